import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { createAtomically, statOf } from '../../system/files.js';
import { hashFile } from '../../system/hashes.js';
import type { ModuleFinder } from '../modules.js';

export interface StagedFile {
  readonly source: string;
  readonly target: string;
  readonly neededBy: readonly string[];
}

export interface Conflict extends StagedFile {
  /** The different file that is at the target, or that would be copied there too. */
  readonly other: string;
}

export interface CopyPlan {
  /** Lists each target once. An existing target is spelled as it is on disk. */
  readonly files: readonly StagedFile[];
  readonly toCopy: readonly StagedFile[];
  readonly conflicts: readonly Conflict[];
}

/** Decides everything before the first copy, so that an error leaves the folders as they were. */
export async function planCopies(
  wanted: readonly StagedFile[],
  finder: ModuleFinder,
  mayReplace: (file: StagedFile) => Promise<boolean>,
): Promise<CopyPlan> {
  const files = new Map<string, StagedFile>();
  const toCopy: StagedFile[] = [];
  const conflicts: Conflict[] = [];
  for (const file of wanted) {
    const existing = finder.entry(path.dirname(file.target), path.basename(file.target));
    const earlier = files.get(file.target.toLowerCase());
    const other = earlier?.source ?? existing;
    const staged = earlier ?? { ...file, target: existing ?? file.target };
    if (other === undefined) toCopy.push(staged);
    else if (!(await haveSameContent(file.source, other))) {
      if (earlier === undefined && (await mayReplace(staged))) toCopy.push(staged);
      else conflicts.push({ ...file, other });
    }
    files.set(file.target.toLowerCase(), staged);
  }
  return { files: [...files.values()], toCopy, conflicts };
}

export async function copyStagedFile({ source, target }: StagedFile, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  await createAtomically(target, (temporary) => copyFile(source, temporary));
}

export async function haveSameContent(left: string, right: string): Promise<boolean> {
  if (left === right) return true;
  const stats = statOf(right);
  if (!stats?.isFile() || stats.size !== statOf(left)?.size) return false;
  return (await hashFile(left)) === (await hashFile(right));
}
