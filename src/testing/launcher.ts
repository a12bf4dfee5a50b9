// A project's launcher may exit long before the harness that it started, and may have redirected the harness's output.
import { renameSync } from 'node:fs';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { codeOf } from '../core/errors.js';
import { isHeldOpen, processesWith } from '../system/process-tree.js';

/** How long a launcher may take to start the harness. Only Linux lets us see its arguments meanwhile. */
const START_GRACE_MS = { linux: 3000, windows: 15_000 };

/**
 * Returns a `waitWhile` function. A harness keeps its log open until it exits. Until that log exists, the harness is
 * recognized by `logName` in its arguments.
 */
export function watchForHarness(
  logName: string,
  logFiles: () => readonly string[],
  { platform }: Pick<Context, 'platform'>,
): () => boolean {
  const isWindows = platform === 'win32';
  let lastSeen: number | undefined;
  return () => {
    const files = logFiles();
    if (files.length > 0) return files.some((file) => (isWindows ? isLocked(file) : isHeldOpen(path.basename(file))));
    if (lastSeen === undefined || (!isWindows && processesWith('cmdline', logName).length > 0)) {
      lastSeen = performance.now();
    }
    return performance.now() - lastSeen < START_GRACE_MS[isWindows ? 'windows' : 'linux'];
  };
}

/** Windows does not rename a file that the C runtime has open. */
function isLocked(file: string): boolean {
  try {
    renameSync(file, file);
    return false;
  } catch (error) {
    return codeOf(error) !== 'ENOENT';
  }
}
