// Finds the files that tests name, and rewrites their commands so that they contain no path of this machine.
import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { secretsIn } from '../../core/secrets.js';
import { isFile, isFolder, isInside, isSamePath, showPath, statOf } from '../../system/files.js';
import { pathsIn } from '../../system/folders.js';
import { programName } from '../../system/programs.js';
import { isPack, programPlaceholder, ROOT } from './pack-file.js';

/** Every machine has these programs, or setup-tools installs them. */
const COMMON_PROGRAM =
  /^(sh|bash|dash|env|true|false|test|cat|cmp|diff|grep|sed|cmd|powershell|python[\d.]*|cmake|ctest|meson)$/;
const SYSTEM_FOLDER = /^(\/usr)?\/s?bin\/|^[a-z]:[\\/]windows[\\/]/i;
const DEVICE = /^\/(dev|proc|sys)(\/|$)/;
const SEARCH_PATH = /^(PATH|(LD_|DYLD_)?LIBRARY_PATH|PYTHONPATH|WINEPATH)$/i;
/** These are left out when a whole folder is packed. */
const BUILD_SYSTEM_FILE =
  /^(\.git|__pycache__|CMakeFiles|Testing|meson-(info|logs|private)|sycl-windows-ci|CMakeCache\.txt|CTestTestfile\.cmake|build\.ninja|.*\.p)$/;
const END_OF_PATH = /[\s"';:,)]|$/g;
const OUTSIDE_ADVICE = 'Add that to "include", or leave the test out.';
const MAX_PATH_LENGTH = 1000;
const MAX_TEMPLATE_BYTES = 1_000_000;

/** A folder or a file of this machine, and its place in the pack. */
interface PackRoot {
  readonly path: string;
  readonly place: string;
}

export interface CollectedFile {
  readonly source: string;
  /** The text with placeholders, if the file is a script that the build wrote its paths into. */
  readonly template?: string;
}

export class Collector {
  /** The key is the file's place in the pack. */
  readonly files = new Map<string, CollectedFile>();
  readonly folders = new Set<string>();
  readonly programs = new Set<string>();
  /** Folders that the tests' environments add to the search for libraries. */
  readonly searched = new Set<string>();
  private readonly roots: PackRoot[] = [];
  private readonly visited = new Set<string>();
  private readonly secrets: [name: string, value: string][];

  constructor(
    readonly sourceDir: string,
    readonly buildDir: string,
    private readonly included: readonly string[],
    private readonly context: Context,
  ) {
    // A relative path from the build directory into the sources keeps its meaning.
    this.roots.push({ path: sourceDir, place: 'source' });
    if (!isInside(buildDir, sourceDir)) this.roots.push({ path: buildDir, place: 'build' });
    for (const file of included.filter((it) => !BUILD_SYSTEM_FILE.test(path.basename(it)))) this.add(file);
    this.secrets = secretsIn(context.env);
  }

  /** Returns undefined for a file that is outside the project and has not been packed. */
  placeOf(file: string): string | undefined {
    const root = this.roots.findLast((it) => isInside(file, it.path));
    return root && path.posix.join(root.place, ...path.relative(root.path, file).split(path.sep));
  }

  /** Packs a file, or a folder with its contents. Returns its place. */
  add(file: string): string {
    const place = this.placeOf(file) ?? `external/${this.roots.length}/${path.basename(file)}`;
    if (this.placeOf(file) === undefined) this.roots.push({ path: file, place });
    if (isFolder(file)) this.addFolder(file, place);
    else if (!this.files.has(place)) this.addFile(file, place);
    return place;
  }

  command(argv: readonly string[], cwd: string): string[] {
    // A script's first line may use env to find its interpreter, and Windows has no env.
    const onlyLooksUp = programName(argv[0] ?? '') === 'env' && /^\w[\w.-]*$/.test(argv[1] ?? '');
    const [program = '', ...args] = argv.slice(onlyLooksUp ? 1 : 0);
    return [this.program(program, cwd), ...args.map((arg) => this.relocate(arg, cwd))];
  }

  private program(file: string, cwd: string): string {
    const isBareName = !/[\\/]/.test(file);
    if (isBareName) return this.machineProgram(file);
    const absolute = path.resolve(cwd, file);
    if (!isFile(absolute)) {
      const message = `Its program ${showPath(absolute, this.context)} does not exist. Build it first.`;
      throw new Failure('test-program-not-built', message);
    }
    return this.placeOf(absolute) === undefined ? this.machineProgram(absolute) : this.relocate(absolute, cwd);
  }

  /** Packs the files that an argument or a variable's value names, and returns the text with placeholders. */
  relocate(text: string, cwd: string): string {
    const [secret] = this.secrets.find(([, value]) => text.includes(value)) ?? [];
    if (secret !== undefined) {
      const message = `It holds the value of ${secret}, which must not be stored in a pack.`;
      throw new Failure('secret-in-pack', `${message} Set that variable on the test machine.`);
    }
    let rewritten = text;
    for (const name of new Set([text, text.slice(text.indexOf('=') + 1), ...text.split(/[\s"';]+/)])) {
      const replacement = name === '' || name.length > MAX_PATH_LENGTH ? undefined : this.replacementFor(name, cwd);
      if (replacement !== undefined) rewritten = rewritten.replace(name, () => replacement);
    }
    return this.withPlaceholders(rewritten);
  }

  /** Packs a source folder whole, since the test may read any file there. A build folder is too large for that. */
  workingDirectory(folder: string): string {
    const place = this.placeOf(folder);
    if (place === undefined) return this.relocate(folder, this.buildDir);
    if (this.isData(folder) && !isInside(folder, this.buildDir)) this.add(folder);
    this.folders.add(place);
    return `${ROOT}/${place}`;
  }

  /** Returns the project's folders in a variable such as PATH, or undefined if the variable is not a search path. */
  searchPath(name: string, values: readonly string[]): string[] | undefined {
    if (!SEARCH_PATH.test(name)) return undefined;
    const folders = values.flatMap((value) => value.split(path.delimiter)).filter((entry) => path.isAbsolute(entry));
    for (const folder of folders.filter(isFolder)) this.searched.add(folder);
    return folders
      .filter((folder) => this.placeOf(folder) !== undefined)
      .map((folder) => {
        const isRunnable = (file: string): boolean => /\.(exe|bat|cmd)$/i.test(file) || isExecutable(file);
        const isWanted = /^PATH$/i.test(name) ? isRunnable : (file: string): boolean => /\.(py|pyd)$/.test(file);
        for (const file of pathsIn(folder).filter(isWanted)) this.add(file);
        return this.workingDirectory(folder);
      });
  }

  /** Returns undefined if the name can stay, or if `withPlaceholders` will replace it. */
  private replacementFor(name: string, cwd: string): string | undefined {
    const file = path.resolve(cwd, name);
    const isAbsolute = path.isAbsolute(name);
    const existsEverywhere = DEVICE.test(name) || isSamePath(file, tmpdir()) || path.dirname(file) === file;
    if (existsEverywhere || !(isFile(file) || isFolder(file))) return undefined;
    if (this.placeOf(file) === undefined) {
      if (isFolder(file)) {
        const message = `It names the folder ${file}, which is outside the project. ${OUTSIDE_ADVICE}`;
        throw new Failure('test-path-outside-project', message);
      }
      return isExecutable(file) || /\.exe$/i.test(file) ? this.machineProgram(file) : `${ROOT}/${this.add(file)}`;
    }
    if (isAbsolute) return undefined;
    const place = this.addNamed(file);
    const keepsMeaning =
      path.posix.join(this.placeOf(cwd) ?? '', name.replaceAll('\\', '/')).replace(/\/$/, '') === place;
    return keepsMeaning ? undefined : `${ROOT}/${place}`;
  }

  /** Replaces the project's folders wherever they stand in the text, and packs what each names. */
  private withPlaceholders(text: string): string {
    return this.roots.reduceRight((rewritten, root) => {
      const spelled = root.path.replace(/[.*+?^${}()|[\]]/g, '\\$&').replaceAll(path.sep, '[\\\\/]+');
      const pattern = new RegExp(`(?<![\\\\/}][\\w.-]*)${spelled}(?![^\\\\/\\s"';:,)])`, path.sep === '/' ? 'g' : 'gi');
      return rewritten.replace(pattern, (found, at: number) => {
        this.addNamed(longestPath(root.path, rewritten.slice(at + found.length, at + MAX_PATH_LENGTH)));
        return `${ROOT}/${root.place}`;
      });
    }, text);
  }

  private addNamed(file: string): string {
    const place = this.placeOf(file) ?? '';
    if (isFile(file) || this.isData(file)) return this.add(file);
    // A path that does not exist is probably the test's output, so only its folder is created.
    this.folders.add(isFolder(file) ? place : path.posix.dirname(place));
    if (isSamePath(file, this.sourceDir) && this.included.length === 0) {
      const message = 'A test is given the whole source folder, which is not packed. Name what it reads in "include".';
      this.context.report(warning('source-folder-not-packed', message));
    }
    return place;
  }

  private isData(folder: string): boolean {
    return isFolder(folder) && !isSamePath(folder, this.sourceDir) && !isInside(this.buildDir, folder);
  }

  private addFolder(folder: string, place: string): void {
    const real = realpathSync(folder);
    // A link may lead to a folder above it.
    if (this.visited.has(real) || isPack(folder)) return;
    this.visited.add(real);
    this.folders.add(place);
    for (const name of readdirSync(folder).filter((it) => !BUILD_SYSTEM_FILE.test(it))) {
      const entry = path.join(folder, name);
      if (isFile(entry) || (isFolder(entry) && !isSamePath(entry, this.buildDir))) this.add(entry);
    }
    this.visited.delete(real);
  }

  private addFile(source: string, place: string): void {
    this.files.set(place, { source });
    const isGenerated = isInside(source, this.buildDir) && (statOf(source)?.size ?? 0) <= MAX_TEMPLATE_BYTES;
    const text = isGenerated ? readFileSync(source, 'utf8') : '\0';
    const template = /[\0\ufffd]/.test(text) ? text : this.withPlaceholders(text);
    if (template !== text) this.files.set(place, { source, template });
    // A Python script imports the modules beside it without naming their files.
    for (const module of source.endsWith('.py') ? pathsIn(path.dirname(source)) : []) {
      if (module.endsWith('.py') && this.placeOf(module) !== undefined) this.add(module);
    }
  }

  private machineProgram(file: string): string {
    const name = programName(file).replace(/^python[\d.]*$/, 'python');
    if (!COMMON_PROGRAM.test(name)) {
      if (path.isAbsolute(file) && !SYSTEM_FOLDER.test(file)) {
        const message = `It runs ${file}, which is neither the project's nor the system's. ${OUTSIDE_ADVICE}`;
        throw new Failure('test-path-outside-project', message);
      }
      const message = `A test runs ${name}, so the test machine must have that on PATH.`;
      if (!this.programs.has(name)) this.context.report(warning('program-not-packed', message));
    }
    this.programs.add(name);
    return programPlaceholder(name);
  }
}

export function isExecutable(file: string): boolean {
  const stats = statOf(file);
  return stats !== undefined && stats.isFile() && (stats.mode & 0o111) !== 0;
}

/** A path may have spaces, and a command may go on after it. If none exists, the shortest counts. */
function longestPath(root: string, rest: string): string {
  const candidates = Array.from(rest.matchAll(END_OF_PATH), ({ index }) => path.join(root, rest.slice(0, index)));
  return candidates.findLast((file) => statOf(file) !== undefined) ?? candidates[0] ?? root;
}

/** Adds the test's name to any failure that `work` throws. */
export function withTestName<T>(test: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) error.message = `The test "${test}" cannot be packed. ${error.message}`;
    throw error;
  }
}
