import { readdirSync } from 'node:fs';
import path from 'node:path';
import { reachableFrom } from '../../core/collections.js';
import type { Context } from '../../core/context.js';
import { isFile, showPath } from '../../system/files.js';
import { pathsIn } from '../../system/folders.js';
import { copyStagedFile, haveSameContent } from './copies.js';
import { isProjectDll } from './originals.js';
import { RECORD_NAME, StagingRecord } from './record.js';

/** Updates the staged copies of rebuilt DLLs, which tests would otherwise load. Returns the paths of those copies. */
export async function refreshStagedDlls(buildDir: string, context: Context): Promise<string[]> {
  const refreshed: string[] = [];
  const folders = reachableFrom([buildDir], subfoldersOf).filter((folder) => isFile(path.join(folder, RECORD_NAME)));
  for (const folder of folders) {
    for (const target of pathsIn(folder).filter(isProjectDll)) {
      const record = await StagingRecord.read(folder);
      const source = record.servesOnlyCopies(target) ? undefined : await record.sourceOf(target);
      if (source === undefined || !isFile(source) || (await haveSameContent(source, target))) continue;
      const copy = { source, target, neededBy: [] };
      await copyStagedFile(copy, context.signal);
      await record.update([copy], new Set([target]), []);
      context.log.info(`Refreshed ${showPath(target, context)}, which stage-runtime copied before the last build.`);
      refreshed.push(showPath(target, context));
    }
  }
  return refreshed;
}

/** Symbolic links are not followed. */
function subfoldersOf(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
  } catch {
    // No test loads a DLL from a folder that cannot be read.
    return [];
  }
}
