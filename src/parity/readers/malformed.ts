import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import type { ProblemId } from '../../core/problem.js';
import { plural } from '../../core/wording.js';
import { showPath } from '../../system/files.js';

/** An error in a file's text. The caller knows the file's name. */
export class Malformed extends Failure {
  constructor(
    id: ProblemId,
    readonly line: number,
    message: string,
  ) {
    super(id, message);
  }
}

/** This limits the time that a comparison takes. */
export const MAX_VALUES = 10_000_000;
export const MAX_DEPTH = 200;

export function tooDeep(line: number): Malformed {
  return new Malformed('unreadable-file', line, `The nesting exceeds the limit of ${MAX_DEPTH} levels.`);
}

export function tooManyValues(line: number): Malformed {
  return new Malformed(
    'unreadable-file',
    line,
    `The file exceeds the limit of ${plural(MAX_VALUES, 'value')}. Split it.`,
  );
}

/** Puts the file's name and the line before any error that `work` finds in its text. */
export function withFileName<T>(file: string, context: Context, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    throw new Failure(error.id, `${showPath(file, context)}, line ${error.line}: ${error.message}`);
  }
}

/** Quotes a user's text for a message, shortened and on one line. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
