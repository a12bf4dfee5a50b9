// Writes COFF objects, after Microsoft's "PE Format" specification.
import { Bytes } from './bytes.js';
import { CoffObject, type CoffSection, MACHINE_X64, SECTION_HEADER_BYTES, STORAGE_EXTERNAL } from './coff.js';

const HEADER_BYTES = { plain: 20, bigobj: 56 };
const STORAGE_STATIC = 3;
/** These flags mark linker information that is left out of the image and aligned to one byte. */
const DIRECTIVES = 0x0010_0a00;

export interface NewSection {
  readonly name: string;
  readonly characteristics: number;
  readonly content: Buffer;
}

/** Sections and symbols keep their numbers, so relocations and debug information stay valid. */
interface CoffEdit {
  /** A new name has at most 8 characters. Relocations stay as they are. */
  readonly replace?: ReadonlyMap<CoffSection, { readonly name?: string; readonly content: Buffer }>;
  readonly add?: readonly NewSection[];
  /** Adds an external symbol at the start of a section. */
  readonly define?: { readonly name: string; readonly section: CoffSection };
}

export function createCoff(sections: readonly NewSection[]): Buffer {
  const empty = Buffer.alloc(HEADER_BYTES.plain);
  empty.writeUInt16LE(MACHINE_X64);
  return editCoff(new CoffObject(Bytes.of(empty, 'an empty object')), { add: sections });
}

/** Returns the edit that makes an object pass `option` to the linker, as `#pragma comment(linker, …)` does. */
export function withDirective(object: CoffObject, option: string, edit: CoffEdit = {}): CoffEdit {
  // lld-link reads only one such section.
  const section = object.sections.findLast(({ name }) => name === '.drectve');
  const before = section?.content.read().toString('latin1').replaceAll('\0', ' ') ?? '';
  const content = Buffer.from(`${before} ${option}`, 'latin1');
  if (section) return { ...edit, replace: new Map(edit.replace).set(section, { content }) };
  return { ...edit, add: [...(edit.add ?? []), { name: '.drectve', characteristics: DIRECTIVES, content }] };
}

export function editCoff(object: CoffObject, edit: CoffEdit): Buffer {
  const strings = new StringTable(object.stringTable.read());
  const sections = [
    ...object.sections.map((section) => keptSection(object, section, edit)),
    ...(edit.add ?? []).map((section) => addedSection(section, strings)),
  ];
  const header = Buffer.from(object.bytes.read(0, HEADER_BYTES[object.bigobj ? 'bigobj' : 'plain']));
  let offset = header.length + sections.length * SECTION_HEADER_BYTES;
  for (const section of sections) {
    section.header.writeUInt32LE(section.content.length > 0 ? offset : 0, 20);
    offset += section.content.length;
    section.header.writeUInt32LE(section.relocations.length > 0 ? offset : 0, 24);
    offset += section.relocations.length;
  }

  const symbols = symbolTable(object, edit, strings);
  if (object.bigobj) header.writeUInt32LE(sections.length, 44);
  else header.writeUInt16LE(sections.length, 2);
  header.writeUInt32LE(offset, object.bigobj ? 48 : 8);
  header.writeUInt32LE(symbols.length / object.symbolBytes, object.bigobj ? 52 : 12);
  return Buffer.concat([
    header,
    ...sections.map((section) => section.header),
    ...sections.flatMap(({ content, relocations }) => [content, relocations]),
    symbols,
    strings.toBuffer(),
  ]);
}

interface SectionParts {
  readonly header: Buffer;
  readonly content: Buffer;
  readonly relocations: Buffer;
}

function keptSection(object: CoffObject, section: CoffSection, edit: CoffEdit): SectionParts {
  const header = Buffer.from(object.bytes.read(section.headerOffset, SECTION_HEADER_BYTES));
  const { name, content = section.content.read() } = edit.replace?.get(section) ?? {};
  if (name !== undefined) header.fill(0, 0, 8).write(name, 0, 8);
  // The size of uninitialized data is kept, though the file stores none of it.
  if (edit.replace?.has(section)) header.writeUInt32LE(content.length, 16);
  return { header, content, relocations: object.relocationTable(section).table.read() };
}

function addedSection({ name, characteristics, content }: NewSection, strings: StringTable): SectionParts {
  const header = Buffer.alloc(SECTION_HEADER_BYTES);
  header.write(name.length <= 8 ? name : `/${strings.add(name)}`);
  header.writeUInt32LE(content.length, 16);
  header.writeUInt32LE(characteristics, 36);
  return { header, content, relocations: Buffer.alloc(0) };
}

function symbolTable(object: CoffObject, { replace, define }: CoffEdit, strings: StringTable): Buffer {
  const { symbolBytes, symbolCount } = object;
  const table = Buffer.alloc((symbolCount + (define ? 1 : 0)) * symbolBytes);
  object.bytes.read(object.symbolTableOffset, symbolCount * symbolBytes).copy(table);

  // A section's own symbol repeats its name and length, and may have a checksum.
  for (const { index, sectionNumber, storageClass, auxiliaryCount } of replace ? object.symbols() : []) {
    const section = object.sections[sectionNumber - 1];
    const replacement = section && replace?.get(section);
    if (replacement === undefined || storageClass !== STORAGE_STATIC || auxiliaryCount === 0) continue;
    const record = table.subarray(index * symbolBytes);
    if (replacement.name) record.fill(0, 0, 8).write(replacement.name, 0, 8);
    record.writeUInt32LE(replacement.content.length, symbolBytes);
    record.writeUInt32LE(0, symbolBytes + 8);
  }
  if (define) {
    const record = table.subarray(symbolCount * symbolBytes);
    record.writeUInt32LE(strings.add(define.name), 4);
    record.writeUIntLE(object.sections.indexOf(define.section) + 1, 12, object.bigobj ? 4 : 2);
    record.writeUInt8(STORAGE_EXTERNAL, symbolBytes - 2);
  }
  return table;
}

/** The table starts with its own size. Names are added at the end, so that existing offsets stay valid. */
class StringTable {
  private table: Buffer;

  constructor(existing: Buffer) {
    this.table = existing.length < 4 ? Buffer.alloc(4) : Buffer.from(existing);
  }

  add(name: string): number {
    const offset = this.table.length;
    this.table = Buffer.concat([this.table, Buffer.from(`${name}\0`)]);
    return offset;
  }

  toBuffer(): Buffer {
    this.table.writeUInt32LE(this.table.length);
    return this.table;
  }
}
