// Does a static library give its kernels to the programs that link it?
import { isError, type Problem, warning } from '../../core/problem.js';
import { plural } from '../../core/wording.js';
import { compiledKernels, registeredKernels } from '../scan/contents.js';
import { type Deferral, readDeferral } from './deferral.js';
import { LinkerSearch } from './linker-search.js';
import { listKernels } from '../names.js';
import { droppedNativeCode } from '../rules/registration.js';
import type { ScannedFile, ScannedPart } from '../scan/scanner.js';

/** What a build directory knows of one of its libraries. */
export interface BuiltLibrary {
  readonly installed: boolean;
}

/** `isUsed` says whether a program or shared library of the build is linked from it. */
export function judgeBuiltLibrary(file: ScannedFile, { installed }: BuiltLibrary, isUsed: boolean): Problem[] {
  const isUnlinked = registeredKernels(file.parts).size === 0;
  if (isUnlinked && file.parts.some(isForLinux)) return [];
  const deferral = isUnlinked ? readDeferral(file.file) : undefined;
  const isProduct = installed || !isUsed;
  if (deferral) return isProduct || !deferral.isAskedFor ? [deferralWarning(file, deferral)] : [];
  // What the programs over a library register is the proof that it works for them.
  if (!isProduct) return [];
  const problems = judgeLibrary(file);
  if (!isUsed) return problems;
  // One with no device link at all still serves those who link it through the compiler.
  return problems.filter(isError).map((problem) => (isUnlinked ? { ...problem, severity: 'warning' } : problem));
}

function deferralWarning({ name }: ScannedFile, { reason }: Deferral): Problem {
  return warning(
    `${name} cannot register its kernels itself: ${reason}. ` +
      'They are linked with each program of this build; any other program must link the library with icx-cl -fsycl.',
  );
}

/** On Linux a library that is the build's product stays as it was compiled, for its users to device-link. */
export function kernelsOfBuiltLibrary(
  { parts }: ScannedFile,
  { installed }: BuiltLibrary,
  isUsed: boolean,
): Set<string> {
  const awaiting = installed || !isUsed ? parts.filter(isForLinux) : [];
  return new Set([...registeredKernels(parts), ...compiledKernels(awaiting)]);
}

function isForLinux({ system }: ScannedPart): boolean {
  return system === 'linux';
}

/** Would a program that links this library with a plain linker get the kernels of the members that it uses? */
export function judgeLibrary({ name, parts }: ScannedFile): Problem[] {
  const registered = registeredKernels(parts);
  const compiled = compiledKernels(parts);
  const lost = [...compiled].filter((kernel) => !registered.has(kernel));
  if (lost.length > 0) {
    const state = registered.size === 0 ? 'was never device-linked' : 'has members that missed its device link';
    const advice =
      parts[0]?.system === 'linux'
        ? 'Only a program linked with icpx -fsycl will have them. Check that program, or its build directory, instead.'
        : 'A program linked with link.exe, which ignores -fsycl, will not have them. Build it with the meson-build or cmake-build action.';
    const message = `${name} ${state}, and does not register ${lost.length} of its ${plural(compiled.size, 'kernel')}:\n${listKernels(lost)}\n${advice}`;
    return [{ severity: 'error', title: 'A library is not device-linked', message }];
  }
  return [...judgeTies(name, parts), ...droppedNativeCode(name, parts, parts)];
}

function judgeTies(library: string, members: readonly ScannedPart[]): Problem[] {
  const search = new LinkerSearch(members);
  const needed = new Set(members.flatMap((member) => search.neededBy(member).filter((other) => other !== member)));
  // A registering object has at most the one symbol that was added to tie it. With more, it was merged into real code.
  const reachable = registeredKernels(members.filter((it) => needed.has(it) || it.linkage.defines.length > 1));
  const stranded = [...registeredKernels(members)].filter((kernel) => !reachable.has(kernel));
  if (stranded.length > 0) {
    const message =
      `${library} has a registering object that no linker would pull in, since no member refers to it. ` +
      `Programs will lack:\n${listKernels(stranded)}\n` +
      'Build it with the meson-build or cmake-build action, or give that object an external symbol that the other members need ' +
      '(for link.exe, by an /INCLUDE: directive).';
    return [{ severity: 'error', title: 'A library would lose its kernels', message }];
  }
  const untied = new Set(untiedKernels(members, search));
  if (untied.size === 0) return [];
  const message =
    `${library} registers these kernels only if the program also uses another of its members:\n` +
    `${listKernels(untied)}\nMake each member that has kernels refer to the registering object.`;
  return [warning(message)];
}

/** Kernels whose member does not lead, directly or through others, to a member that registers them. */
function untiedKernels(members: readonly ScannedPart[], search: LinkerSearch<ScannedPart>): string[] {
  const registeredBy = new Map(members.map((member) => [member, registeredKernels([member])]));
  const missingFrom = (taken: readonly ScannedPart[], kernels: readonly string[]): string[] => {
    const registering = taken.filter(({ images }) => images.length > 0);
    return kernels.filter((kernel) => !registering.some((member) => registeredBy.get(member)?.has(kernel)));
  };
  return members.flatMap((member) => {
    const indirect = missingFrom([member, ...search.neededBy(member)], [...compiledKernels([member])]);
    return indirect.length === 0 ? [] : missingFrom(search.pulledInBy([member]), indirect);
  });
}
