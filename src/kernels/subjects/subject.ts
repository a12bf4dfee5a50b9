import { readdirSync } from 'node:fs';
import { mkdir, mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import { Bytes } from '../../binary/bytes.js';
import { ElfFile, isLinkedX64Elf } from '../../binary/elf.js';
import { hasPeSignature } from '../../binary/pe.js';
import { Failure } from '../../core/errors.js';
import type { Problem } from '../../core/problem.js';
import { hasModuleName } from '../../dlls/modules.js';
import { selectPaths } from '../../system/globs.js';
import { judgeRuntime } from '../rules/runtime.js';
import { registeredKernels } from '../scan/contents.js';
import { findLeftOut, type LeftOut } from '../gpus/left-out.js';
import { judgeHostSide, judgeLinked } from '../rules/registration.js';
import { ObjectBodies } from '../rules/same-name.js';
import type { ScannedFile, Scanner } from '../scan/scanner.js';
import { judgeLibrary } from './static-library.js';
import type { ToolVersions } from './tools-record.js';

/** What `min` and `count` judge as one: a file with the libraries that it loads, or a folder. */
export interface Subject {
  readonly name: string;
  readonly files: readonly ScannedFile[];
  /** The mangled names. */
  readonly kernels: ReadonlySet<string>;
  readonly leftOut: readonly LeftOut[];
  /** The faults that do not depend on any input. */
  readonly problems: readonly Problem[];
  readonly tools?: ToolVersions;
}

export function fileSubject(path: string, scanner: Scanner): Subject {
  const file = scanner.scan(path);
  const files = [file, ...scanner.loadedWith(file)];
  const judged = file.kind === 'library' ? [judgeByItself(file)] : files.map((each) => judgeLinked(each, files));
  return {
    name: file.name,
    files,
    kernels: registeredKernels(files.flatMap(({ parts }) => parts)),
    leftOut: judged.flatMap(({ leftOut }) => leftOut),
    problems: [
      ...judged.flatMap(({ problems }) => problems),
      ...files.flatMap(judgeHostSide),
      ...files.flatMap((it) => judgeRuntime(it)),
    ],
  };
}

function judgeByItself(library: ScannedFile): Pick<Subject, 'leftOut' | 'problems'> {
  const { leftOut, kept } = findLeftOut(library);
  return {
    leftOut,
    problems: [...judgeLibrary({ ...library, parts: kept }), ...new ObjectBodies().judge(library.parts)],
  };
}

/** Returns each file once, although several programs may load it. */
export function filesOf(subjects: readonly Subject[]): ScannedFile[] {
  return [...new Set(subjects.flatMap(({ files }) => files))];
}

/** Matches hidden folders, and the folders where build systems keep their compiler checks. */
const SKIPPED_FOLDER = /^(CMakeFiles|meson-private|\..*)$/;

/** Treats any folder as one subject, such as a Visual Studio build, an install tree or an unpacked release. */
export function folderSubject(
  folder: string,
  name: string,
  scanner: Scanner,
  isExcluded: (file: string) => boolean,
  skippedFolder = SKIPPED_FOLDER,
): Subject {
  const members = linkedFilesUnder(folder, isExcluded, skippedFolder)
    .sort()
    .map((file) => fileSubject(file, scanner));
  if (members.length === 0) {
    const message = `${name} holds no program or shared library. Build it first, or name a static library or an archive in "path".`;
    throw new Failure('no-binaries', message);
  }
  return joinSubjects(name, members);
}

/**
 * Checks the very files that a `.zip` or a wheel holds. They are unpacked below `scratch`, and must stay there. `exclusions` are
 * the lines of `path` that start with `!`. They see the archive as a folder of the same name.
 */
export async function archiveSubject(
  archive: string,
  name: string,
  exclusions: readonly string[],
  scratch: string,
  scanner: Scanner,
): Promise<Subject> {
  const workspace = await mkdtemp(path.join(scratch, 'archive-'));
  const isInWorkspace = !path.isAbsolute(name) && !name.startsWith('..');
  const folder = path.join(workspace, isInWorkspace ? name : path.basename(name));
  await mkdir(folder, { recursive: true });
  const { unzip } = await import('../../system/zip.js');
  await unzip(archive, folder, name, { verifies: true });
  scanner.nameAfter(folder, archive);
  const { isExcluded } = await selectPaths([folder, ...exclusions], { workspace });
  // A wheel may keep libraries in a hidden folder. macOS adds files with the same names as the real ones.
  return folderSubject(folder, name, scanner, isExcluded, /^__MACOSX$/);
}

export function joinSubjects(name: string, members: readonly Subject[]): Subject {
  return {
    name,
    files: filesOf(members),
    kernels: new Set(members.flatMap((subject) => [...subject.kernels])),
    leftOut: members.flatMap(({ leftOut }) => leftOut),
    problems: members.flatMap(({ problems }) => problems),
  };
}

/** Links are not followed, so a library and its version links are one file. */
function linkedFilesUnder(folder: string, isExcluded: (file: string) => boolean, skippedFolder: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (isExcluded(file)) return [];
    if (entry.isDirectory())
      return skippedFolder.test(entry.name) ? [] : linkedFilesUnder(file, isExcluded, skippedFolder);
    return entry.isFile() && (hasModuleName(file) || Bytes.withFile(file, isLinked)) ? file : [];
  });
}

/** Looks at the content, since a plug-in may have any extension. */
function isLinked(bytes: Bytes): boolean {
  return hasPeSignature(bytes) || (isLinkedX64Elf(bytes) && !new ElfFile(bytes).isDebugFile);
}
