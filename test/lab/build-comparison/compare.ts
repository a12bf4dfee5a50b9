// Compares a plain build directory with ours. It reads only the files that the two builds made.
import { Bytes } from '../../../src/binary/bytes.js';
import { SpirvGraph } from '../../../src/binary/spirv-graph.js';
import { groupBy } from '../../../src/core/collections.js';
import { digest } from '../../../src/system/hashes.js';
import { COMPILERS } from '../lab.js';
import { type DeviceImage, deviceImagesOf, instructionsOf, sectionsOf } from './binaries.js';
import { BuildDirectory, hasRandomPrefix } from './directory.js';
import { addPart, type Parts, partsOfObject } from './objects.js';

export const noCounts = () => ({
  objects: 0,
  /** One for each target of each object. */
  bitcodes: 0,
  binaries: 0,
  /** Binaries whose images lie otherwise, so that their host code was compared without its addresses. */
  moved: 0,
  /** One for each target of each binary. */
  kernels: 0,
  /** Kernels whose image has other entries in ours, or another order of them, and those that only ours registers. */
  regrouped: 0,
  added: 0,
});

class Comparison {
  readonly differences: string[] = [];
  readonly counts = noCounts();
  /** All that the plain build made, by which a caller tells whether a change had an effect. */
  readonly seen: string[] = [];

  constructor(
    private readonly plain: BuildDirectory,
    private readonly ours: BuildDirectory,
    private readonly compiler: string,
  ) {}

  async run() {
    // The objects come first, since they give the prefixes their names.
    for (const file of this.inBoth('objects')) {
      const [expected, found] = await Promise.all(this.each((it) => partsOfObject(it, file, this.compiler)));
      this.expectEqual(file, expected, found);
      this.counts.objects++;
      this.counts.bitcodes += [...expected.keys()].filter((name) => name.startsWith('the bitcode')).length;
    }
    for (const file of this.inBoth('binaries')) {
      const [expected, found] = this.each((it) => deviceImagesOf(it, file));
      await this.compareHostCode(file, expected.length + found.length > 0);
      this.compareImages(file, expected, found);
      this.counts.binaries++;
    }
  }

  private each<T>(read: (directory: BuildDirectory) => T) {
    return [read(this.plain), read(this.ours)];
  }

  private inBoth(kind: 'objects' | 'binaries') {
    const [expected, found] = this.each((it) => new Set(it[kind]));
    for (const file of expected) if (!found.has(file)) this.differences.push(`${file} is missing`);
    for (const file of found) if (!expected.has(file)) this.differences.push(`${file} is ours alone`);
    return [...expected].filter((file) => found.has(file));
  }

  private expectEqual(subject: string, expected: Parts, found: Parts) {
    this.seen.push(digest([...expected.values()]));
    const names = unequalParts(expected, found);
    const more = names.length > 4 ? ` and ${names.length - 4} more` : '';
    if (names.length > 0) this.differences.push(`${subject} differs in ${names.slice(0, 4).join(', ')}${more}`);
  }

  private async compareHostCode(file: string, hasImages: boolean) {
    const [expected, found] = this.each((it) => sectionsOf(it, file));
    if (!hasImages) return this.expectEqual(file, expected, found);
    if (unequalParts(expected, found).length === 0) return;
    this.counts.moved++;
    const [theirs, ours] = await Promise.all(this.each((it) => instructionsOf(it.path(file))));
    const odd = [...theirs, ...ours].filter((run) => !theirs.has(run) || !ours.has(run));
    if (odd.length > 0) this.differences.push(`${file} differs in ${odd.length} runs of host instructions`);
  }

  private compareImages(file: string, expected: DeviceImage[], found: DeviceImage[]) {
    const [theirs, ours] = [expected, found].map((images) =>
      groupBy(
        images.flatMap((image) => namesOf(image).map((name) => ({ name, image }))),
        ({ name, image }) => `${image.target} ${name}`,
      ),
    );
    this.counts.added += [...ours.keys()].filter((key) => !theirs.has(key)).length;
    for (const [key, copies] of theirs) {
      const others = ours.get(key) ?? [];
      if (others.length !== copies.length) {
        this.differences.push(`${file}: ${key} is registered ${others.length} times, and not ${copies.length}`);
        continue;
      }
      if (copies[0].image.entries.length > 0) this.counts.kernels++;
      for (const [index, { name, image }] of copies.entries()) {
        const other = others[index].image;
        const isWhole = image.entries.join() === other.entries.join();
        if (!isWhole) this.counts.regrouped++;
        // An image with the same entries is compared once, as a whole.
        if (isWhole && name !== namesOf(image)[0]) continue;
        const parts = (it: DeviceImage) => (isWhole ? partsOfImage(it) : partsOfKernel(it, name));
        this.expectEqual(`${file}: ${isWhole ? 'the image of ' : ''}${key}`, parts(image), parts(other));
      }
    }
  }
}

/** A device library has no entries, and is known by its properties. */
const namesOf = ({ entries, properties }: DeviceImage) =>
  entries.length > 0 ? entries : [`library ${digest(properties)}`];

const unequalParts = (one: Parts, other: Parts) =>
  [...new Set([...one.keys(), ...other.keys()])].filter((name) => one.get(name) !== other.get(name));

function partsOfImage({ spirv, options, compressed, properties, native }: DeviceImage) {
  const parts: Parts = new Map([
    ['the SPIR-V', spirv.toString('latin1')],
    ['the options', `${options} ${compressed}`],
    ['the properties', [...properties].sort().join()],
  ]);
  // ocloc puts a hash of its input into each kernel, so after a random prefix only the sizes can agree.
  const isStable = !hasRandomPrefix(parts.get('the SPIR-V')!);
  for (const { name, content } of native)
    addPart(parts, 'the native code', name + (isStable ? content : content.length));
  return parts;
}

/** The SPIR-V is reduced to the instructions and constants that the kernel reaches, since ids depend on the rest. */
function partsOfKernel(image: DeviceImage, kernel: string) {
  const isAboutOther = (text: string) => image.entries.some((it) => it !== kernel && text.includes(`/${it}=`));
  const parts = partsOfImage({
    ...image,
    properties: image.properties.filter((text) => !isAboutOther(text)),
    native: [],
  });
  const body = new SpirvGraph(Bytes.of(image.spirv, kernel)).bodyOf(kernel);
  return parts.set('the SPIR-V', JSON.stringify([body?.code, body?.settings, body?.imports]));
}

/** The paths are absolute. `compiler` is the release whose tools read the device code. */
export async function compareDirectories(plain: string, ours: string, compiler = COMPILERS[0]) {
  const comparison = new Comparison(new BuildDirectory(plain), new BuildDirectory(ours), compiler);
  await comparison.run();
  return { differences: comparison.differences, counts: comparison.counts, result: digest(comparison.seen) };
}
