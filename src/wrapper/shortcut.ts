import { Failure, messageOf } from '../core/errors.js';

/** A shortcut cannot fail a build. If `work` throws, this returns undefined, and the caller takes the slow way. */
export async function tryShortcut<T>(work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    // A tool that failed will fail again in the real command, which reports it.
    if (!(error instanceof Failure))
      process.stderr.write(`sycl-windows-ci: a shortcut was not taken: ${messageOf(error)}\n`);
    return undefined;
  }
}
