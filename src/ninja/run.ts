// What we ask of Ninja itself, and what it records of a build.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { splitLines } from '../core/text.js';
import { isFile, statOf, withScratchFolder } from '../system/files.js';
import { runProcess } from '../system/process.js';
import { findProgram } from '../system/programs.js';
import { type Edge, NINJA_FILE, readNinjaFile, readNinjaText } from './build-file.js';

const OBJECT = /\.(o|obj)$/i;
const SOURCE = /\.(c|cc|cpp|cxx|c\+\+|sycl)$/i;

export interface CompileTime {
  readonly source: string;
  readonly milliseconds: number;
}

function findNinja(context: Context): string | undefined {
  return [context.env.get('NINJA') ?? 'ninja', 'ninja-build'].map((name) => findProgram(name, context)).find(Boolean);
}

/** Returns the end of Ninja's output, or undefined if Ninja is missing or fails. */
async function runNinja(buildDir: string, args: readonly string[], context: Context): Promise<string | undefined> {
  const ninja = findNinja(context);
  const result = ninja && (await runProcess([ninja, '-C', buildDir, ...args], context, { output: 'quiet' }));
  return result && result.exitCode === 0 ? result.tail : undefined;
}

/** Whether Ninja would build anything for `target`, or configure again, because a file has changed. */
export function isStale(buildDir: string, target: string, context: Context): Promise<boolean> {
  return withScratchFolder(context, async (folder) => {
    // What is always stale, as vcs_tag is, depends on PHONY. A dry run would take all that follows from it for stale.
    const copy = path.join(folder, NINJA_FILE);
    await writeFile(
      copy,
      (await readNinjaText(path.join(buildDir, NINJA_FILE))).replace(/^(build .*[^$]) PHONY(?= |\r?$)/gm, '$1'),
    );
    const output = await runNinja(buildDir, ['-f', copy, '-n', target, NINJA_FILE], context);
    return output?.includes('no work to do') === false;
  });
}

/** Configures again if the project has changed. If that fails, so will the build, which reports it. */
export async function updateNinjaFile(buildDir: string, context: Context): Promise<boolean> {
  return (await runNinja(buildDir, [NINJA_FILE], context)) !== undefined;
}

async function compileEdges(buildDir: string): Promise<Edge[]> {
  const { edges } = await readNinjaFile(buildDir);
  const compiles = ({ rule, inputs, outputs }: Edge): boolean =>
    rule !== 'phony' && OBJECT.test(outputs[0] ?? '') && inputs.some((input) => SOURCE.test(input));
  return edges.filter(compiles);
}

/** Returns a function that gives the times of the sources that have been compiled since, the slowest first. */
export function watchCompileTimes(buildDir: string): () => Promise<CompileTime[]> {
  const log = path.join(buildDir, '.ninja_log');
  const started = Date.now();
  return async () => {
    // The fields are start, end, the file's time, the output and a hash. An output's last line counts.
    const rows = splitLines(isFile(log) ? await readNinjaText(log) : '').map((line) => line.split('\t'));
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
