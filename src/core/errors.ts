import { types } from 'node:util';
import { error, type Problem, type ProblemId } from './problem.js';

/** A fault that stops the work, and that the user can fix. It is shown without a stack trace; any other error is our bug. */
export class Failure extends Error {
  constructor(
    readonly id: ProblemId,
    message: string,
  ) {
    super(message);
  }
}

/** A wrong input or flag. The CLI exits with 2. */
export class UsageError extends Failure {
  constructor(message: string, id: ProblemId = 'bad-input') {
    super(id, message);
  }
}

export function messageOf(thrown: unknown): string {
  return types.isNativeError(thrown) ? thrown.message : String(thrown);
}

/** Returns the code of a system error, such as `ENOENT`. */
export function codeOf(thrown: unknown): string | undefined {
  return types.isNativeError(thrown) && 'code' in thrown && typeof thrown.code === 'string' ? thrown.code : undefined;
}

/** Turns anything that was thrown into the problem that the user sees. */
export function problemOf(thrown: unknown): Problem {
  if ((thrown as Partial<Error> | undefined)?.name === 'AbortError') return error('cancelled', 'Cancelled.');
  if (thrown instanceof Failure) return error(thrown.id, thrown.message);
  if (!types.isNativeError(thrown)) return error('internal-error', messageOf(thrown));
  // A full disk or a refused write is not our bug, and Node's message names the path.
  if ('syscall' in thrown) return error('system-error', `The system refused an operation: ${thrown.message}`);
  const trace = thrown.stack ?? thrown.message;
  return error('internal-error', `This is a bug in sycl-windows-ci.\n${trace}`);
}
