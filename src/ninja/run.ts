// What we ask of Ninja itself, and what it records of a build.
import path from 'node:path';
import type { Context } from '../core/context.js';
import { splitLines } from '../core/text.js';
import { isFile, isInside, readTextFile, removeFile, statOf } from '../system/files.js';
import { runProcess } from '../system/process.js';
import { findProgram } from '../system/programs.js';
import { type Edge, MAX_NINJA_BYTES, readNinjaFile } from './build-file.js';

const OBJECT = /\.(o|obj)$/i;
const SOURCE = /\.(c|cc|cpp|cxx|c\+\+|sycl)$/i;

export interface CompileTime {
  readonly source: string;
  readonly milliseconds: number;
}

async function runNinja(
  buildDir: string,
  args: readonly string[],
  context: Context,
  onLine?: (line: string) => void,
): Promise<boolean> {
  const names = [context.env.get('NINJA') ?? 'ninja', 'ninja-build'];
  const ninja = names.map((name) => findProgram(name, context)).find(Boolean);
  if (ninja === undefined) return false;
  const result = await runProcess([ninja, '-C', buildDir, ...args], context, { output: 'quiet', onLine });
  return result.exitCode === 0;
}

/** Configures again if the project has changed. If that fails, so will the build, which reports it. */
export function updateNinjaFile(buildDir: string, context: Context): Promise<boolean> {
  return runNinja(buildDir, ['build.ninja'], context);
}

/** Returns the headers of all the objects in the directory, or undefined if Ninja cannot list them. */
export async function recordedHeaders(buildDir: string, context: Context): Promise<string[] | undefined> {
  const headers = new Set<string>();
  const onLine = (line: string): void => {
    if (line.startsWith('    ')) headers.add(line.slice(4));
  };
  return (await runNinja(buildDir, ['-t', 'deps'], context, onLine)) ? [...headers] : undefined;
}

export async function compileEdges(buildDir: string): Promise<Edge[]> {
  const { edges } = await readNinjaFile(buildDir);
  const compiles = ({ rule, inputs, outputs }: Edge): boolean =>
    rule !== 'phony' && OBJECT.test(outputs[0] ?? '') && inputs.some((input) => SOURCE.test(input));
  return edges.filter(compiles);
}

export async function removeObjects(buildDir: string): Promise<void> {
  const objects = (await compileEdges(buildDir)).map(({ outputs: [object = ''] }) => path.resolve(buildDir, object));
  for (const object of objects.filter((it) => isInside(it, buildDir))) await removeFile(object);
}

/** Returns a function that gives the times of the sources that have been compiled since, the slowest first. */
export function watchCompileTimes(buildDir: string): () => Promise<CompileTime[]> {
  const log = path.join(buildDir, '.ninja_log');
  const started = Date.now();
  return async () => {
    // The fields are start, end, the file's time, the output and a hash. An output's last line counts.
    const rows = splitLines(isFile(log) ? await readTextFile(log, MAX_NINJA_BYTES) : '').map((line) =>
      line.split('\t'),
    );
    const times = new Map(rows.map(([start, end, , output]) => [output, Number(end) - Number(start)]));
    const compiled = (await compileEdges(buildDir)).flatMap(({ inputs, outputs: [object = ''] }) => {
      const milliseconds = times.get(object.replaceAll('\\', '/'));
      const isNew = (statOf(path.resolve(buildDir, object))?.mtimeMs ?? 0) >= started;
      const source = path.resolve(buildDir, inputs.find((input) => SOURCE.test(input)) ?? '');
      return isNew && milliseconds !== undefined ? { source, milliseconds } : [];
    });
    return compiled.sort((a, b) => b.milliseconds - a.milliseconds);
  };
}
