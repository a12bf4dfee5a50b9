// The runtime finds a kernel by name alone, and a device link keeps one body for each. So where two different kernels
// have one name, a launch of one runs the other. The same template in two sources also shares a name, and is no fault.
import { createHash } from 'node:crypto';
import type { KernelBody } from '../../binary/kernel-body.js';
import type { DeviceImage } from '../../binary/offload/descriptor.js';
import { groupBy, indexBy } from '../../core/collections.js';
import type { Problem } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { compiledKernels } from '../scan/contents.js';
import { readImageGraph } from '../scan/image-code.js';
import { isLocalToSource, listKernels, sourceName } from '../names.js';
import { type HeldImage, imagesIn, type Process, targetOf } from './processes.js';
import { examineBundles, examineImages, graphsOf } from '../scan/reopen.js';
import type { ScannedImage, ScannedPart } from '../scan/scanner.js';
import { isSupplied } from './supplied.js';

/** NDEBUG and -fsycl-id-queries-fit-in-int add these calls, and leave no other trace. */
const ADDED_BY_OPTIONS = /assert|^llvm\.assume|^__[amt]san_/;
/** A library may hold a kernel hundreds of times, and each copy is compared with so many different ones. */
const MAX_VARIANTS = 8;

interface Copy {
  /** The object or file that holds it. */
  readonly holder: string;
  readonly body?: KernelBody;
}

interface Clash {
  readonly kernel: string;
  readonly holders: readonly string[];
  readonly certain: boolean;
}

/** Bodies are remembered, since a project's many programs share their objects. */
export class ObjectBodies {
  private readonly known = new Map<ScannedPart, Map<string, KernelBody | undefined>>();

  /** `doubtful` are members that the link may not have taken. */
  judge(linked: readonly ScannedPart[], doubtful: readonly ScannedPart[] = []): Problem[] {
    const holders = indexBy(new Set([...linked, ...doubtful]), (part) => compiledKernels([part]));
    const shared = [...holders].filter(([, parts]) => parts.length > 1);
    this.read(shared);
    const unsure = new Set(doubtful.map(({ name }) => name));
    const clashes = shared.flatMap(([kernel, parts]) =>
      findClash(
        kernel,
        parts.map((part) => ({ holder: part.name, body: this.known.get(part)?.get(kernel) })),
      ),
    );
    return describe(
      clashes.map((it) => ({ ...it, certain: it.certain && !it.holders.some((name) => unsure.has(name)) })),
    );
  }

  private read(shared: readonly (readonly [string, readonly ScannedPart[]])[]): void {
    const unread = indexBy(shared, ([kernel, parts]) => parts.filter((part) => !this.known.get(part)?.has(kernel)));
    examineBundles(unread.keys(), (bundles, part) => {
      // One target is enough; the portable one sorts first.
      const [bundle] = bundles.toSorted((a, b) => (a.target < b.target ? -1 : 1));
      const graphs = bundle ? graphsOf(bundle.code) : [];
      const bodies = this.known.get(part) ?? new Map<string, KernelBody | undefined>();
      for (const [kernel] of unread.get(part) ?? []) {
        const [body] = graphs.flatMap((graph) => graph.bodyOf(kernel) ?? []);
        bodies.set(kernel, body && { ...body, settings: `${bundle?.target ?? ''} ${body.settings}` });
      }
      this.known.set(part, bodies);
    });
  }
}

/** A program and a DLL may each launch only their own, or the runtime may know them apart, so that is a warning. */
export function judgeImageBodies(processes: readonly Process[]): Problem[] {
  const sharedIn = (process: Process): [string, HeldImage[]][] =>
    [...groupBy(imagesIn(process), ({ image }) => targetOf(image)).values()]
      .flatMap((images) => [...indexBy(images, ({ image }) => new Set(image.kernels))])
      .filter(([, holders]) => holders.length > 1);
  const sharing = processes.map(sharedIn);
  // Copies of one image, as a static library leaves in a program and its DLL, need no closer look.
  const hashes = examineHolders(sharing.flat(), ({ code }) => createHash('sha1').update(code.read()).digest('base64'));
  const shared = sharing.map((kernels) =>
    kernels.filter(([, holders]) => new Set(holders.map(({ image }) => hashes.get(image))).size > 1),
  );
  const names = new Set(shared.flat().map(([kernel]) => kernel));
  const bodies = examineHolders(shared.flat(), (image) => bodiesIn(image, names));
  const clashesAmong = (kernel: string, holders: readonly HeldImage[]): Clash[] =>
    findClash(
      kernel,
      holders.map(({ file, image }) => ({ holder: file.name, body: bodies.get(image)?.get(kernel) })),
    );
  return shared.flatMap((kernels) =>
    describe(
      kernels.flatMap(([kernel, holders]) => {
        const within = [...groupBy(holders, ({ file }) => file).values()].flatMap((own) => clashesAmong(kernel, own));
        return within.length > 0 ? within : clashesAmong(kernel, holders).map((it) => ({ ...it, certain: false }));
      }),
    ),
  );
}

function examineHolders<T>(
  shared: readonly [string, HeldImage[]][],
  examine: (image: DeviceImage) => T,
): Map<ScannedImage, T> {
  const byFile = groupBy(
    shared.flatMap(([, holders]) => holders),
    ({ file }) => file,
  );
  return new Map(
    [...byFile].flatMap(([file, held]) => [...examineImages(file, new Set(held.map(({ image }) => image)), examine)]),
  );
}

function bodiesIn(image: DeviceImage, wanted: ReadonlySet<string>): Map<string, KernelBody> {
  const graph = readImageGraph(image);
  const bodies = new Map<string, KernelBody>();
  for (const kernel of image.kernels.filter((it) => wanted.has(it))) {
    const body = graph?.bodyOf(kernel);
    if (body) bodies.set(kernel, { ...body, settings: `${image.optimisationLevel ?? ''} ${body.settings}` });
  }
  return bodies;
}

function findClash(kernel: string, copies: readonly Copy[]): Clash[] {
  const read = copies.flatMap(({ holder, body }) => (body ? { holder, body } : []));
  const variants = [...groupBy(read, ({ body }) => body.code).values()].flatMap(([first]) => first ?? []);
  const clashes = variants.slice(0, MAX_VARIANTS).flatMap((left, index, all) =>
    all.slice(index + 1).flatMap((right) => {
      const verdict = compare(kernel, left.body, right.body);
      return verdict === 'same'
        ? []
        : { kernel, holders: [left.holder, right.holder], certain: verdict === 'different' };
    }),
  );
  return [clashes.find(({ certain }) => certain) ?? clashes[0] ?? []].flat();
}

/** For two bodies whose code differs: could one source have given both? */
function compare(kernel: string, left: KernelBody, right: KernelBody): 'same' | 'unsure' | 'different' {
  const isOfOneSource = isLocalToSource(kernel);
  // C++ makes a type within an inline function or a template one type in all sources. A name class says nothing.
  const isOneType = !isOfOneSource && /^_ZTS(Z|\d+__usm)|Ul/.test(kernel);
  const options = ({ settings, imports }: KernelBody): string =>
    [settings, ...imports.filter((name) => ADDED_BY_OPTIONS.test(name))].join();
  if (options(left) !== options(right)) {
    return isOfOneSource || !(isOneType || sourceName(kernel).includes('<')) ? 'unsure' : 'same';
  }
  // One source may define a function, and so inline it, where the other only declares it.
  const declared = ({ imports }: KernelBody): string => imports.filter((name) => !isSupplied(name)).join();
  const inlinedAlike =
    left.helpers !== undefined && left.helpers === right.helpers && declared(left) === declared(right);
  if (!inlinedAlike) return isOneType ? 'same' : 'unsure';
  // An option that we cannot see may change instructions, but only a macro changes the constants alone.
  return isOneType && left.shape !== right.shape ? 'unsure' : 'different';
}

function describe(clashes: readonly Clash[]): Problem[] {
  const groups = groupBy(clashes, ({ holders, certain }) => JSON.stringify([certain, holders.toSorted()]));
  return Array.from(groups.values(), (group): Problem => {
    const { holders = [], certain = false } = group[0] ?? {};
    const where =
      new Set(holders).size > 1 ? `${listSome(holders.toSorted())} have` : `Two images of ${holders[0] ?? ''} have`;
    const message =
      `${where} different device code under one name, so ` +
      `${certain ? 'a launch of one runs the other' : 'unless it is the same source, a launch of one may run the other'}:\n` +
      `${listKernels(new Set(group.map(({ kernel }) => kernel)))}\n` +
      'Give each kernel a name class of its own, or rename one of the static functions that hold them. ' +
      'If they come from one header, compile it with the same macros everywhere.';
    return { severity: certain ? 'error' : 'warning', title: 'Two kernels have one name', message };
  });
}
