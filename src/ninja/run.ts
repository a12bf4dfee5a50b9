// What we ask of Ninja itself.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { withScratchFolder } from '../system/files.js';
import { runProcess } from '../system/process.js';
import { findProgram } from '../system/programs.js';
import { NINJA_FILE, readNinjaText } from './build-file.js';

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
