// A path that is compiled into a program cannot be moved with the pack.
import path from 'node:path';
import { readBinary } from '../../binary/binary.js';
import { Bytes } from '../../binary/bytes.js';
import { isLinkedX64Elf } from '../../binary/elf.js';
import { hasPeSignature } from '../../binary/pe.js';
import type { Context } from '../../core/context.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { isFile, isFolder, showPath } from '../../system/files.js';
import { namesIn } from '../../system/folders.js';
import type { Collector } from './collector.js';

const READ_ONLY_DATA = /^\.(rodata|rdata)/;
/** `__FILE__` and debug information name such files, but the program does not open them. */
const SOURCE_OR_OBJECT = /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|inc|inl|ipp|tcc|def|asm|s|pdb|o|obj)$/i;
const BUILD_FILES = ['meson.build', 'CMakeLists.txt', 'build.ninja'];

export function findBuiltInPaths(collector: Collector, context: Context): Problem[] {
  const { sourceDir, buildDir } = collector;
  const own = new Set([...collector.files.values()].map(({ source }) => source).filter((it) => collector.placeOf(it)));
  return [...own].flatMap((program): Problem[] => {
    const paths = pathsWithin(program, [sourceDir, buildDir]);
    const data = paths.filter((it) => (isFile(it) ? !SOURCE_OR_OBJECT.test(it) : isFolder(it) && !holdsSources(it)));
    const named = data.length > 0 ? data : paths.filter(isFolder);
    if (named.length === 0) return [];
    const shown = showPath(program, context);
    const message =
      `${shown} has ${listSome(named, 3)} compiled into it, which the test machine will not have. ` +
      'Pass paths to a test as arguments or in its environment, or leave the test out.';
    const subjects = named.map((file) => [shown, file]);
    if (data.length === 0) return [warning('path-compiled-into-test', message, { subjects })];
    return [error('path-compiled-into-test', message, { title: 'A test cannot be moved', subjects })];
  });
}

/** A program may name a folder of sources only to shorten the file names in its messages. */
function holdsSources(folder: string): boolean {
  return namesIn(folder).some((name) => SOURCE_OR_OBJECT.test(name) || BUILD_FILES.includes(name));
}

function pathsWithin(file: string, folders: readonly string[]): string[] {
  const starts = new Set(folders.flatMap((folder) => [folder, folder.replaceAll(path.sep, '/')]));
  return Bytes.withFile(file, (bytes) => {
    const sections = hasPeSignature(bytes) || isLinkedX64Elf(bytes) ? (readBinary(bytes)?.sections ?? []) : [];
    const found = new Set<string>();
    for (const { content } of sections.filter(({ name }) => READ_ONLY_DATA.test(name))) {
      const data = content.read();
      for (const start of starts) {
        for (let at = data.indexOf(start); at >= 0; at = data.indexOf(start, at + 1)) {
          found.add(path.resolve(data.toString('utf8', at, Math.max(at, data.indexOf(0, at)))));
        }
      }
    }
    return [...found];
  });
}
