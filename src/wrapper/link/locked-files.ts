// On Windows a virus scanner holds a new file for a while, and a program stays locked after it ends.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { decodeText, splitLines } from '../../core/text.js';
import { isFile } from '../../system/files.js';
import type { ToolResult } from '../tool.js';

const PAUSES_MS = [250, 500, 1000, 2000, 4000, 8000];
/** With these, link.exe, lib.exe, mt.exe and lld-link say that they cannot write. The numbers hold in any language. */
const CANNOT_WRITE = /\bLNK(1114|1168|1201)\b|\bc101008d\b|failed to write.*permission denied/i;
/** With these, a file may as well be missing. */
const CANNOT_OPEN = /\bLNK(1104|1181)\b[^'"]*['"](.+)['"]/;

/** Runs a linker or an archiver, and runs it again while it fails on a locked file. `run` must capture the output. */
export async function retryingLockedFiles(
  output: string,
  cwd: string,
  run: () => Promise<ToolResult>,
): Promise<ToolResult> {
  const isAboutLock = (line: string): boolean => {
    const file = CANNOT_OPEN.exec(line)?.[2];
    if (file === undefined) return CANNOT_WRITE.test(line);
    // A file that is being deleted cannot be seen, but still keeps another from being created.
    return isFile(path.resolve(cwd, file)) || path.win32.basename(file) === path.win32.basename(output);
  };
  let result = await run();
  for (const pause of PAUSES_MS) {
    const lines = result.status === 0 ? [] : splitLines(decodeText(Buffer.concat([result.stdout, result.stderr])));
    if (!lines.some(isAboutLock)) break;
    process.stderr.write(`sycl-windows-ci: a file of ${output} is locked, so the command will run again.\n`);
    await sleep(pause);
    result = await run();
  }
  return result;
}
