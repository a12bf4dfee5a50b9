// A device_global with device_image_scope lives inside its image, so with two images there are two variables.
// The compiler puts a copy in every image of a link, used or not. That is harmless until two of them are used.
import { error, type Problem } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { readImageGraph } from '../scan/image-code.js';
import { listKernels, sourceName } from '../names.js';
import { type HeldImage, type Process, sharedNames } from './processes.js';
import { examineImages } from '../scan/reopen.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';

/** The device sanitizers add such a variable to every image on purpose. */
const SANITIZER_VARIABLE = /__([AMT]san|Sanitizer)KernelMetadata/;

/** Maps each image to its variables, and each variable to the kernels that use it. */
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
    return sharedNames(process, (image) => image.imageScopedVariables).flatMap(([variable, holders]) => {
      if (SANITIZER_VARIABLE.test(variable)) return [];
      const users = holders.map((holder) => kernelsUsing(variable, holder)).filter((kernels) => kernels.length > 0);
      // Images with the same kernels are alternatives, of which the runtime takes one.
      const distinct = new Set(users.map((kernels) => kernels.toSorted().join()));
      // The host may copy to or from any of the images, so one use is then enough for a fault.
      return distinct.size > (hostCopies ? 0 : 1) ? describe(variable, holders, users.flat()) : [];
    });
  });
}

/** If an image's code cannot be read, all its kernels count as users. */
function readUses(file: ScannedFile): Uses {
  const holders = new Set(imagesOf(file).filter(({ imageScopedVariables }) => imageScopedVariables.length > 0));
  return examineImages(file, holders, (image) => {
    const graph = readImageGraph(image);
    return new Map(image.imageScopedVariables.map((name) => [name, graph?.kernelsUsing(name) ?? image.kernels]));
  });
}

function describe(id: string, holders: readonly HeldImage[], kernels: readonly string[]): Problem {
  // The id of a static variable starts with an id of its source file.
  const name = sourceName(id.replace(/^uid[\da-f]+___/, ''));
  const files = [...new Set(holders.map(({ file }) => file.name))];
  const message =
    `The device_global ${name} has device_image_scope, and is in ${holders.length} images of ${listSome(files)}. ` +
    `Each has its own copy, so a write by the host or by one of these kernels can be lost to the others:\n` +
    `${listKernels(new Set(kernels))}\n` +
    'Drop device_image_scope, or keep to one image: one device link with -fsycl-device-code-split=off, ' +
    'of kernels that need the same aspects.';
  const title = 'A device variable is in several images';
  return error('device-global-duplicated', message, { title, subjects: [[name, id]] });
}
