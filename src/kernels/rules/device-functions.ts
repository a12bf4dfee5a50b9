// Does every device function that a kernel calls exist? The device link only warns about a missing one.
import { groupBy, indexBy } from '../../core/collections.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { listSome, plural } from '../../core/wording.js';
import { listKernels, namesForAllow } from '../names.js';
import { type HeldImage, imagesIn, type Process } from './processes.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';
import { isInDeviceLibrary } from './supplied.js';

const FLAG = '-fsycl-allow-device-image-dependencies';

/** The advice for each cause. `holders` names the files that do export the functions. */
const ADVICE = {
  undefined: () =>
    'Define it with SYCL_EXTERNAL in a source that is compiled with -fsycl and linked into this file. ' +
    `If a DLL or shared library defines it, link both with ${FLAG}.`,
  notExported: () =>
    `Define it with SYCL_EXTERNAL, and link the DLL or shared library that has it with ${FLAG}. ` +
    'If that library is in another folder, add it to "path".',
  notImported: (holders: string) => `${holders} exports it, but this file was linked without ${FLAG}. Add that flag.`,
  otherTarget: (holders: string) =>
    `${holders} exports it for another target. Build both with the same -fsycl-targets.`,
  notLoaded: (holders: string) =>
    `${holders} exports it, so the kernels run only once the program has loaded that library.`,
};

type Cause = keyof typeof ADVICE;

interface MissingFunction {
  readonly name: string;
  readonly kernels: readonly string[];
  readonly cause: Cause;
  readonly holders: readonly HeldImage[];
}

export function judgeFunctions(processes: readonly Process[]): Problem[] {
  const files = processes.flatMap(([file]) => file ?? []);
  const exporters = indexBy(imagesIn(files), ({ image }) => image.exports);
  // A library may also call a function of the program that loads it.
  const processesWith = indexBy(processes, (process) => process);
  return files.flatMap((file) => {
    const sharesProcess = (other: ScannedFile): boolean =>
      processesWith.get(file)?.some((it) => it.includes(other)) ?? false;
    const missing = imagesOf(file).flatMap((image) => missingFrom(image, exporters, sharesProcess));
    // The program that links a static library may still provide what the runtime looks for.
    const unresolvable = missing.filter(
      ({ cause }) => file.kind === 'linked' || ['undefined', 'notImported'].includes(cause),
    );
    const byCause = groupBy(unresolvable, ({ cause }) => cause);
    return Array.from(byCause, ([cause, functions]) => describe(file, cause, functions));
  });
}

function missingFrom(
  image: ScannedImage,
  exporters: ReadonlyMap<string, readonly HeldImage[]>,
  sharesProcess: (file: ScannedFile) => boolean,
): MissingFunction[] {
  const missing: MissingFunction[] = [];
  const seen = new Set<string>();
  const own = new Set(image.kernels);
  if (own.size === 0) return [];
  // As the runtime does, take the images that provide what it imports, and then those that they need.
  const linked = new Set([image]);
  for (const member of linked) {
    const imports = new Set(member.imports);
    for (const name of [...imports, ...member.undefinedFunctions.keys()]) {
      if (seen.has(name) || isInDeviceLibrary(name)) continue;
      seen.add(name);
      const holders = exporters.get(name) ?? [];
      const usable = holders.filter((holder) => holder.image.target === image.target);
      const provider = imports.has(name) ? usable.find(({ file }) => sharesProcess(file)) : undefined;
      if (provider) {
        linked.add(provider.image);
        continue;
      }
      const callers = image.undefinedFunctions.get(name)?.filter((kernel) => own.has(kernel)) ?? [];
      const cause = causeOf(imports.has(name), holders, usable);
      missing.push({ name, kernels: callers.length > 0 ? callers : image.kernels, cause, holders });
    }
  }
  return missing;
}

function causeOf(isImported: boolean, holders: readonly HeldImage[], usable: readonly HeldImage[]): Cause {
  if (!isImported) return holders.length > 0 ? 'notImported' : 'undefined';
  if (holders.length === 0) return 'notExported';
  if (usable.length === 0) return 'otherTarget';
  return usable.some(({ file }) => file.parts.some(({ isShared }) => isShared)) ? 'notLoaded' : 'notExported';
}

function describe(file: ScannedFile, cause: Cause, missing: readonly MissingFunction[]): Problem {
  const functions = new Set(missing.map(({ name }) => name));
  const holders = new Set(missing.flatMap(({ holders }) => holders.map(({ file }) => file.name)));
  const message =
    `${file.name} needs ${plural(functions.size, 'device function')} that nothing in it or its libraries provides:\n` +
    `${listKernels(functions)}\nThese kernels cannot launch, nor can others in their images:\n` +
    `${listKernels(new Set(missing.flatMap(({ kernels }) => kernels)))}\n${ADVICE[cause](listSome([...holders]))}`;
  const details = { title: 'A device function is missing', subjects: namesForAllow(functions, file.name) };
  return (cause === 'notLoaded' ? warning : error)('undefined-device-function', message, details);
}
