import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { readWholeFile, withScratchFolder } from '../system/files.js';
import { runProcess } from '../system/process.js';
import { findProgram } from '../system/programs.js';

const MAX_MANIFEST_BYTES = 500_000_000;

/** Whether Ninja would build anything for `target`, or configure again, because a file has changed. */
export async function isStale(buildDir: string, target: string, context: Context): Promise<boolean> {
  const ninja = findProgram('ninja', context);
  if (ninja === undefined) return false;
  const manifest = (await readWholeFile(path.join(buildDir, 'build.ninja'), MAX_MANIFEST_BYTES)).toString('latin1');
  return withScratchFolder(context, async (folder) => {
    // What is always stale, as vcs_tag is, depends on PHONY. A dry run would take all that follows from it for stale.
    const file = path.join(folder, 'build.ninja');
    await writeFile(file, manifest.replace(/^(build .*[^$]) PHONY(?= |\r?$)/gm, '$1'), 'latin1');
    const command = [ninja, '-C', buildDir, '-f', file, '-n', target, 'build.ninja'];
    const { exitCode, tail } = await runProcess(command, context, { output: 'quiet' });
    return exitCode === 0 && !tail.includes('no work to do');
  });
}
