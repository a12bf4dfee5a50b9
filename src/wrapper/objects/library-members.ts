// The edits that make a library's members pull in its registering objects, and how a later link undoes them.
import { mapMembers } from '../../binary/archive.js';
import { type Binary, readBinary } from '../../binary/binary.js';
import { Bytes } from '../../binary/bytes.js';
import { createCoff, editCoff, type NewSection, withDirective } from '../../binary/coff-writer.js';
import { CoffObject, type CoffSection } from '../../binary/coff.js';
import { BUNDLE_MAGIC, bundleTarget } from '../../binary/offload/bundles.js';
import { unknownLayout } from '../../binary/offload/descriptor.js';
import { type DeviceFlags, mergeFlags } from '../../compiler/device-flags.js';
import type { Bundles } from './device-object.js';

export const SYMBOL_PREFIX = '__sycl_windows_ci_kernels_';
/** Such a section is empty, or holds a line of JSON and then one bundle of the member's original device code. */
const KEPT_SECTION = '.sycl.ci';
const KEPT_VERSION = 1;
/** Such a section is readable, and is left out of the program. */
export const BUNDLE_SECTION = 0x4000_0800;
const READ_ONLY_DATA = 0x4010_0040;

/** A member's reference to its library's registering objects, and how those were device-linked. */
export interface RegistrationRef {
  /** This symbol pulls in the first registering object. */
  readonly symbol: string;
  readonly flags: DeviceFlags;
  /** The digest of the driver's plan for those flags. */
  readonly plan: string;
}

/** Makes a registering object fit for a library. With only static symbols, no linker would take it from there. */
export function withSymbol(registering: Buffer, name: string, directives: readonly string[] = []): Buffer {
  const object = new CoffObject(Bytes.of(registering, 'The registering object'));
  const section = object.sections.find((it) => it.name.startsWith('.CRT$XC'));
  if (section === undefined) throw object.bytes.damaged('it has no initializer');
  // The compiler would take its images for bundles, and crash. A program keeps only these 8 characters anyway.
  const images = object.sections.filter((it) => it.name.startsWith(BUNDLE_MAGIC));
  const replace = new Map(images.map((it) => [it, { name: it.name.slice(0, 8), content: it.content.read() }]));
  const edit = { replace, define: { name, section } };
  return editCoff(object, directives.length === 0 ? edit : withDirective(object, directives.join(' '), edit));
}

/**
 * Makes a member pull in its library's registering objects. The compiler sees only `visible` of its device code, or it
 * would register the kernels again. The original is kept for a link that cannot use those objects.
 */
export function withRegistrationRef(registration: RegistrationRef, member: Bytes, visible: Bundles): Buffer {
  const object = new CoffObject(member);
  const replace = new Map<CoffSection, { name?: string; content: Buffer }>();
  const add: NewSection[] = [];
  const emptied = { name: KEPT_SECTION, content: Buffer.alloc(0) };
  for (const section of object.sections) {
    const target = bundleTarget(section);
    if (visible.size === 0 && section.name.startsWith(`${BUNDLE_MAGIC}host-`)) replace.set(section, emptied);
    if (target === undefined) continue;
    const content = visible.get(target);
    replace.set(section, content ? { content } : emptied);
    const header = Buffer.from(
      `${JSON.stringify({ version: KEPT_VERSION, section: section.name, ...registration })}\0`,
    );
    add.push({
      name: KEPT_SECTION,
      characteristics: BUNDLE_SECTION,
      content: Buffer.concat([header, section.content.read()]),
    });
  }
  return editCoff(object, withDirective(object, `/INCLUDE:${registration.symbol}`, { replace, add }));
}

/** Returns an object's sections, with the device code that the compiler gave it. */
export function originalSections({ sections }: CoffObject): {
  sections: Binary['sections'];
  registration?: RegistrationRef;
} {
  const kept = sections.filter(({ name, content }) => name === KEPT_SECTION && content.size > 0).map(readKept);
  if (kept.length === 0) return { sections };
  return {
    sections: [...sections.filter((section) => bundleTarget(section) === undefined), ...kept],
    registration: kept[0]?.registration,
  };
}

function readKept({ content }: CoffSection): { name: string; content: Bytes; registration: RegistrationRef } {
  const header = content.cString(0);
  if (!header.startsWith(`{"version":${KEPT_VERSION},`))
    throw unknownLayout(content, 'device code from a newer release of this action');
  try {
    const { section, symbol, flags, plan } = JSON.parse(header) as RegistrationRef & { section: string };
    const registration = { symbol, flags: mergeFlags([flags]), plan };
    return { name: section.trim(), content: content.slice(Buffer.byteLength(header) + 1), registration };
  } catch {
    throw content.damaged('the record of its device link cannot be read');
  }
}

/** Makes an object that defines a library's symbol, so that the linker leaves the library's registering objects out. */
export function inPlaceOfRegistration({ symbol }: RegistrationRef): Buffer {
  const bare = createCoff([{ name: '.rdata', characteristics: READ_ONLY_DATA, content: Buffer.alloc(1) }]);
  const object = new CoffObject(Bytes.of(bare, symbol));
  const [section] = object.sections;
  return editCoff(object, { define: section && { name: symbol, section } });
}

/** If a library is linked whole, the linker takes its registering objects anyway. So it gets the other members instead. */
export function membersWithoutRegistration(library: string): Buffer[] {
  const isRegistration = (member: Bytes): boolean =>
    readBinary(member)?.linkage.defines.some((name) => name.startsWith(SYMBOL_PREFIX)) ?? false;
  return Bytes.withFile(library, (bytes) =>
    mapMembers(bytes, library, (member) => (isRegistration(member) ? [] : [Buffer.from(member.read())])).flat(),
  );
}
