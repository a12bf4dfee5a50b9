// What the logs on GitHub and in a terminal share.
import type { Context, Log } from '../core/context.js';
import type { Problem } from '../core/problem.js';
import { splitLines } from '../core/text.js';
import { formatBytes } from '../core/wording.js';
import { showPath } from '../system/files.js';

/** Puts `file:line: ` before the message, for places that have no field for the location. */
export function withLocation({ message, location }: Problem, where: Pick<Context, 'workspace'>): string {
  if (location === undefined) return message;
  return `${showPath(location.file, where)}${location.line ? `:${location.line}` : ''}: ${message}`;
}

/** Returns the short text that stands for a problem in a list. */
export function titleOf({ title, message }: Problem): string {
  return title ?? splitLines(message.slice(0, 100))[0] ?? '';
}

/** Passes on at most one report each `intervalMs`, and always the last. */
export function thinnedProgress(intervalMs: number, show: (text: string, finished: boolean) => void): Log['progress'] {
  let shownAt = -Infinity;
  return (label, doneBytes, totalBytes) => {
    const finished = doneBytes === totalBytes;
    if (!finished && performance.now() - shownAt < intervalMs) return;
    shownAt = performance.now();
    const share = totalBytes ? ` of ${formatBytes(totalBytes)} (${Math.floor((100 * doneBytes) / totalBytes)}%)` : '';
    show(`${label}: ${formatBytes(doneBytes)}${share}`, finished);
  };
}
