// Judges a whole build directory. It shows what was linked into what, which no single file does.
import type { Context } from '../../core/context.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { isFile, showPath } from '../../system/files.js';
import { registeredKernels } from '../scan/contents.js';
import { findLeftOut, type LeftOut, withoutLeftOut } from '../gpus/left-out.js';
import { LinkerSearch } from './linker-search.js';
import { judgeHostSide, judgeLinked, type LinkAdvice } from '../rules/registration.js';
import { ObjectBodies } from '../rules/same-name.js';
import { type ScannedFile, type ScannedPart, Scanner } from '../scan/scanner.js';
import { judgeBuiltLibrary, kernelsOfBuiltLibrary } from './static-library.js';
import type { Subject } from './subject.js';

/** A binary of the build, with the objects and libraries behind it. */
export interface Target {
  /** This path and those below are absolute. The file may not have been built. */
  readonly file: string;
  readonly isStaticLibrary: boolean;
  readonly installed: boolean;
  readonly builtByDefault: boolean;
  /** Whether the user may have built only other targets, without the build system recording that. */
  readonly mayBeDeselected?: boolean;
  readonly objects: readonly string[];
  /** The static libraries of this build that it links, including import libraries. */
  readonly staticLibraries: readonly string[];
  /** Whether it is linked with a shared library of this build. */
  readonly usesSharedLibraries: boolean;
  /** The build system's own advice for a link that registers no kernel. */
  readonly linkAdvice?: LinkAdvice;
}

/** Every default target must have been built, and a library that no target uses must work by itself. */
export function buildSubject(
  buildDir: string,
  targets: readonly Target[],
  scanner: Scanner,
  where: Pick<Context, 'workspace'>,
): Subject {
  const name = showPath(buildDir, where);
  const { problems, ...judged } = new BuildCheck(targets, scanner).judge();
  const unbuilt = targets.filter(({ file, builtByDefault }) => builtByDefault && !isFile(file));
  if (unbuilt.length > 0) {
    const files = unbuilt.map(({ file }) => showPath(file, where));
    const message =
      `${name} is not fully built, so these could not be checked: ${listSome(files)}. ` +
      'Build it first, or name the files to check in "path".';
    const details = { title: 'Targets are not built', subjects: files.map((file) => [file]) };
    const mayBeIntended = unbuilt.every(({ mayBeDeselected }) => mayBeDeselected);
    problems.unshift((mayBeIntended ? warning : error)('targets-not-built', message, details));
  }
  return { name, ...judged, problems };
}

class BuildCheck {
  private readonly built: readonly Target[];
  /** The libraries and objects that some program or shared library is linked from. */
  private readonly used: ReadonlySet<string>;
  /** A search is cached for each list of libraries, since a project's tests often share one list. */
  private readonly searches = new Map<string, LinkerSearch<ScannedPart>>();
  private readonly bodies = new ObjectBodies();
  private readonly leftOut: LeftOut[] = [];

  constructor(
    targets: readonly Target[],
    private readonly scanner: Scanner,
  ) {
    this.built = targets.filter(({ file }) => isFile(file));
    const linked = targets.filter(({ isStaticLibrary }) => !isStaticLibrary);
    const libraries = new Set(linked.flatMap(({ staticLibraries }) => staticLibraries));
    const users = [...linked, ...targets.filter(({ file }) => libraries.has(file))];
    this.used = new Set([...libraries, ...users.flatMap(({ objects }) => objects)]);
  }

  judge(): { files: ScannedFile[]; kernels: Set<string>; leftOut: LeftOut[]; problems: Problem[] } {
    const files = this.built.map(({ file }) => this.scanner.scan(file));
    const problems = this.built.flatMap((target) =>
      target.isStaticLibrary ? this.judgeStaticLibrary(target) : this.judgeProgram(target),
    );
    const kernels = this.built.flatMap((target) => {
      const file = this.scanner.scan(target.file);
      if (!target.isStaticLibrary) return [...registeredKernels(file.parts)];
      return [...kernelsOfBuiltLibrary(file, target.installed, this.isUsed(target))];
    });
    return { files, problems, kernels: new Set(kernels), leftOut: this.leftOut };
  }

  private judgeProgram(target: Target): Problem[] {
    const file = this.scanner.scan(target.file);
    const objects = target.objects.flatMap((object) => this.scanner.scanIfBinary(object) ?? []);
    const parts = objects.flatMap(({ parts }) => parts);
    // A library's member is sure to be linked only if every other source of its symbols is known.
    const allKnown = objects.length === target.objects.length && !parts.some(({ opaque }) => opaque);
    const likely = this.searchOf(target).pulledInBy(parts);
    const isCertain = allKnown && !target.usesSharedLibraries;
    const inputs = isCertain ? [...parts, ...likely] : parts;
    const doubtful = isCertain ? [] : likely;
    const { problems, leftOut } = judgeLinked(file, this.scanner.loadedWith(file), inputs, target.linkAdvice);
    this.leftOut.push(...leftOut);
    return [...problems, ...[file, ...objects].flatMap(judgeHostSide), ...this.bodies.judge(inputs, doubtful)];
  }

  private judgeStaticLibrary(target: Target): Problem[] {
    const file = this.scanner.scan(target.file);
    const leftOut = findLeftOut(file, file.parts, file.parts);
    this.leftOut.push(...leftOut);
    return [
      ...judgeBuiltLibrary(
        { ...file, parts: withoutLeftOut(file.parts, leftOut) },
        target.installed,
        this.isUsed(target),
      ),
      ...judgeHostSide(file),
      ...this.bodies.judge(file.parts),
    ];
  }

  /** `link_whole` and `both_libraries` use a library's objects in its place. */
  private isUsed({ file, objects }: Target): boolean {
    return this.used.has(file) || (objects.length > 0 && objects.every((object) => this.used.has(object)));
  }

  private searchOf({ staticLibraries }: Target): LinkerSearch<ScannedPart> {
    const key = staticLibraries.join('\n');
    const search =
      this.searches.get(key) ??
      new LinkerSearch([...new Set(staticLibraries)].flatMap((file) => this.scanner.scanIfBinary(file)?.parts ?? []));
    this.searches.set(key, search);
    return search;
  }
}
