// A device_global with device_image_scope lives inside its image, so with two images there are two variables.
// The compiler puts a copy in every image of a link, used or not. That is harmless until two of them are used.
import { groupBy, indexBy } from '../../core/collections.js';
import type { Problem } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { readImageGraph } from '../scan/image-code.js';
import { listKernels, sourceName } from '../names.js';
import { type HeldImage, imagesIn, type Process, targetOf } from './processes.js';
import { examineImages } from '../scan/reopen.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';

/** The device sanitizers give each image one of its own. */
const SANITIZER_VARIABLE = /__([AMT]san|Sanitizer)KernelMetadata/;

/** For each image, the kernels that use each of its variables. */
type Uses = ReadonlyMap<ScannedImage, ReadonlyMap<string, readonly string[]>>;

export function judgeVariables(processes: readonly Process[]): Problem[] {
  const known = new Map<ScannedFile, Uses>();
  const kernelsUsing = (variable: string, { file, image }: HeldImage): readonly string[] => {
    const uses = known.get(file) ?? readUses(file);
    known.set(file, uses);
    return uses.get(image)?.get(variable) ?? [];
  };
  return processes.flatMap((process) => {
    const hostCopies = process.some(({ parts }) => parts.some(({ copiesVariables }) => copiesVariables));
    return sharedVariables(process).flatMap(([variable, holders]) => {
      const users = holders.map((holder) => kernelsUsing(variable, holder)).filter((kernels) => kernels.length > 0);
      // Images with the same kernels are alternatives, of which the runtime takes one.
      const distinct = new Set(users.map((kernels) => kernels.toSorted().join()));
      // The host copies to or from any one of the images.
      return distinct.size > (hostCopies ? 0 : 1) ? describe(variable, holders, users.flat()) : [];
    });
  });
}

function sharedVariables(process: Process): [string, HeldImage[]][] {
  return [...groupBy(imagesIn(process), ({ image }) => targetOf(image)).values()]
    .flatMap((images) => [...indexBy(images, ({ image }) => new Set(image.imageScopedVariables))])
    .filter(([variable, holders]) => holders.length > 1 && !SANITIZER_VARIABLE.test(variable));
}

/** Where the code cannot tell, every kernel of the image counts. */
function readUses(file: ScannedFile): Uses {
  const holders = new Set(imagesOf(file).filter(({ imageScopedVariables }) => imageScopedVariables.length > 0));
  return examineImages(file, holders, (image) => {
    const [graph, { imageScopedVariables, kernels }] = [readImageGraph(image), image];
    return new Map(imageScopedVariables.map((variable) => [variable, graph?.kernelsUsing(variable) ?? kernels]));
  });
}

function describe(id: string, holders: readonly HeldImage[], kernels: readonly string[]): Problem {
  // A static variable's id starts with one for its source.
  const name = sourceName(id.replace(/^uid[\da-f]+___/, ''));
  const files = [...new Set(holders.map(({ file }) => file.name))];
  const message =
    `The device_global ${name} has device_image_scope, and is in ${holders.length} images of ${listSome(files)}. ` +
    `Each has its own copy, so a write by the host or by one of these kernels can be lost to the others:\n` +
    `${listKernels(new Set(kernels))}\n` +
    'Drop device_image_scope, or keep to one image: one device link with -fsycl-device-code-split=off, ' +
    'of kernels that need the same aspects.';
  return { severity: 'error', title: 'A device variable is in several images', message };
}
