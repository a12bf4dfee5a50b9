// A pack's plan. pack-tests/README.md gives the format.
import { chmod } from 'node:fs/promises';
import path from 'node:path';
import { Failure } from '../../core/errors.js';
import { isFile, readTextFile } from '../../system/files.js';
import type { KernelInventory } from '../harness.js';

export const PACK_FILE = 'sycl-test-pack.json';
export const PACK_VERSION = 1;
/** The test actions put the files here, as the tests expect them. */
export const RUN_FOLDER = 'run';
/** The folders of sycl-ls, and on Linux of the libraries that are not the project's. */
export const RUNTIME = { bin: 'runtime/bin', lib: 'runtime/lib' };
/** Stands for the folder that the files are put in. */
export const ROOT = '${pack}';
const PLACEHOLDER = /\$\{(?:pack|program:([^}]+))\}/g;
const MAX_BYTES = 500_000_000;

/** Every path is relative, with forward slashes. */
export interface Pack {
  readonly version: number;
  readonly system: 'meson' | 'cmake';
  readonly platform: 'windows' | 'linux';
  readonly buildDir: string;
  /** In the form of the build system's adapter. */
  readonly tests: unknown;
  readonly files: readonly PackedFile[];
  /** Those that may be empty. */
  readonly folders: readonly string[];
  /** Those of the project's shared libraries. */
  readonly libraryFolders: readonly string[];
  /** The programs that the machine must have. */
  readonly programs: readonly string[];
  /** Of the whole build, so that kernel coverage has the same total. */
  readonly inventory: KernelInventory;
}

export interface PackedFile {
  readonly path: string;
  /** Where the pack has its content, if that is elsewhere: a copy is stored once, and artifacts leave out some names. */
  readonly stored?: string;
  readonly sha256: string;
  readonly executable?: boolean;
  /** It is text with placeholders. */
  readonly template?: boolean;
}

export function programPlaceholder(name: string): string {
  return `\${program:${name}}`;
}

export function fillIn(text: string, root: string, programs: ReadonlyMap<string, string>): string {
  return text.replace(PLACEHOLDER, (whole, name?: string) =>
    name === undefined ? root : (programs.get(name) ?? whole),
  );
}

export function isPack(folder: string): boolean {
  return isFile(path.join(folder, PACK_FILE));
}

/** For a pack, the folder of its sycl-ls, made ready to run. Any other folder is itself. */
export async function withSyclLs(folder: string): Promise<string> {
  if (!isPack(folder)) return folder;
  const program = path.join(folder, RUNTIME.bin, 'sycl-ls');
  if (isFile(program)) await chmod(program, 0o755);
  return path.dirname(program);
}

export async function readPack(folder: string): Promise<Pack> {
  const file = path.join(folder, PACK_FILE);
  const text = await readTextFile(file, MAX_BYTES);
  let version: unknown;
  try {
    const pack = JSON.parse(text) as Pack;
    version = pack.version;
    if (version === PACK_VERSION && isWhole(pack)) return pack;
  } catch {
    // A value of another shape throws too.
  }
  throw new Failure(
    typeof version === 'number' && version > PACK_VERSION
      ? `${file} has format version ${version}, and this release reads ${PACK_VERSION}. Update sycl-windows-ci.`
      : `${file} is damaged. Run pack-tests again.`,
  );
}

function isWhole({ buildDir, files, folders, libraryFolders, programs, inventory, tests }: Pack): boolean {
  const places = [
    buildDir,
    ...folders,
    ...libraryFolders,
    ...files.flatMap(({ path, stored = path }) => [path, stored]),
  ];
  const staysInside = (place: string): boolean => !path.win32.isAbsolute(place) && !place.split(/[\\/]/).includes('..');
  return places.every(staysInside) && [programs, inventory.kernels].every(Array.isArray) && tests !== undefined;
}
