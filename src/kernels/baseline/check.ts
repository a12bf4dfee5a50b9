// The inputs `baseline` and `update-baseline`.
import { realpath } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { type Problem, warning } from '../../core/problem.js';
import { plural } from '../../core/wording.js';
import { showPath, statOf, writeAtomically, writeReport } from '../../system/files.js';
import { readUserFile } from '../../system/user-files.js';
import { baselineEntries, compareEntries, entriesToReplace, formatBaseline, parseBaseline } from './file.js';
import { listKernels } from '../names.js';

export interface BaselineChange {
  readonly lost: readonly string[];
  readonly added: readonly string[];
  /** The path of a file that would pass, if this one differs. */
  readonly proposed?: string;
  readonly problems: readonly Problem[];
}

/** One that does not exist is empty: the check then proposes its content. */
export async function readBaseline(file: string, isReplaced: boolean, context: Context): Promise<ReadonlySet<string>> {
  if (statOf(file) === undefined) return new Set();
  return (isReplaced ? entriesToReplace : parseBaseline)(await readUserFile(file), showPath(file, context));
}

export async function compareBaseline(
  file: string,
  kernels: ReadonlySet<string>,
  context: Context,
): Promise<BaselineChange> {
  const name = showPath(file, context);
  const exists = statOf(file) !== undefined;
  const expected = await readBaseline(file, false, context);
  const { lost, added } = compareEntries(expected, baselineEntries(kernels));
  if (exists && lost.length + added.length === 0) return { lost, added, problems: [] };

  const proposed = await writeReport(path.basename(file), formatBaseline(changed(expected, lost, added)), context);
  if (!exists) {
    const message = `The baseline ${name} does not exist. Write it once with update-baseline, or take the output proposed-baseline, and commit it.`;
    return { lost, added, proposed, problems: [{ severity: 'error', title: 'There is no baseline', message }] };
  }
  const problems: Problem[] = [];
  if (lost.length > 0) {
    const message =
      `The build lacks ${plural(lost.length, 'kernel')} of the baseline ${name}:\n${listKernels(lost)}\n` +
      'If they were removed or renamed on purpose, commit the file that update-baseline or the output proposed-baseline gives.';
    problems.push({ severity: 'error', title: 'Kernels were lost', message, location: { file } });
  }
  if (added.length > 0) {
    const message =
      `The baseline ${name} does not list ${plural(added.length, 'new kernel')}:\n${listKernels(added)}\n` +
      'Run check-kernels with update-baseline to guard them too.';
    problems.push(warning(message));
  }
  return { lost, added, proposed, problems };
}

export async function updateBaseline(file: string, kernels: ReadonlySet<string>, context: Context): Promise<void> {
  const name = showPath(file, context);
  const exists = statOf(file) !== undefined;
  const old = await readBaseline(file, true, context);
  const { lost, added } = compareEntries(old, baselineEntries(kernels));
  const entries = changed(old, lost, added);
  // A rename would replace a symbolic link, and leave the real file as it was.
  await writeAtomically(exists ? await realpath(file) : file, formatBaseline(entries));
  context.log.info(`Wrote ${plural(entries.size, 'kernel')} to ${name}.`);
}

/** The other entries keep their spelling, so the file is the same whichever system updates it. */
function changed(entries: ReadonlySet<string>, lost: readonly string[], added: readonly string[]): Set<string> {
  const result = new Set([...entries, ...added]);
  for (const entry of lost) result.delete(entry);
  return result;
}
