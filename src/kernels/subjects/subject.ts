import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Bytes } from '../../binary/bytes.js';
import { ElfFile, isLinkedX64Elf } from '../../binary/elf.js';
import { hasPeSignature } from '../../binary/pe.js';
import { Failure } from '../../core/errors.js';
import type { Problem } from '../../core/problem.js';
import { hasModuleName } from '../../dlls/modules.js';
import { registeredKernels } from '../scan/contents.js';
import { findLeftOut, type LeftOut } from '../gpus/left-out.js';
import { judgeHostSide, judgeLinked } from '../rules/registration.js';
import { ObjectBodies } from '../rules/same-name.js';
import type { ScannedFile, Scanner } from '../scan/scanner.js';
import { judgeLibrary } from './static-library.js';

/** What `min` and `count` judge as one: a file with the libraries that it loads, or a folder. */
export interface Subject {
  readonly name: string;
  readonly files: readonly ScannedFile[];
  /** The mangled names. */
  readonly kernels: ReadonlySet<string>;
  readonly leftOut: readonly LeftOut[];
  /** The faults that do not depend on any input. */
  readonly problems: readonly Problem[];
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
    problems: [...judged.flatMap(({ problems }) => problems), ...files.flatMap(judgeHostSide)],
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
): Subject {
  const members = linkedFilesUnder(folder, isExcluded)
    .sort()
    .map((file) => fileSubject(file, scanner));
  if (members.length === 0) {
    const message = `${name} holds no program or shared library. Build it first, or name a static library in "path".`;
    throw new Failure('no-binaries', message);
  }
  return joinSubjects(name, members);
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
function linkedFilesUnder(folder: string, isExcluded: (file: string) => boolean): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (isExcluded(file)) return [];
    if (entry.isDirectory()) return SKIPPED_FOLDER.test(entry.name) ? [] : linkedFilesUnder(file, isExcluded);
    return entry.isFile() && (hasModuleName(file) || Bytes.withFile(file, isLinked)) ? file : [];
  });
}

/** Looks at the content, since a plug-in may have any extension. */
function isLinked(bytes: Bytes): boolean {
  return hasPeSignature(bytes) || (isLinkedX64Elf(bytes) && !new ElfFile(bytes).isDebugFile);
}
