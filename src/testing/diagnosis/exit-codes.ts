// What a test's exit code is worth.
import { splitArguments } from '../../core/arguments.js';
import { Failure } from '../../core/errors.js';
import { describeStatus, isCrash } from '../../system/exit-status.js';
import { type ProcessContext, runProcess } from '../../system/process.js';

/** A shell or the Linux loader gives 126 and 127 for a program that cannot start, and 128 plus a fatal signal. */
const CRASHES_BEHIND_A_SHELL = [126, 127, 132, 134, 135, 136, 137, 139];
const TRIAL_TIMEOUT_MS = 60_000;

/** Completes a sentence whose subject is the test. */
export function describeExit(code: number): string {
  return `${isCrash(code) ? 'crashed with' : 'exited with'} ${describeStatus(code)}`;
}

/** Such a test has not failed as expected, though harnesses count any code but 0 so. */
export function crashedOrDidNotStart(code: number): boolean {
  return isCrash(code) || CRASHES_BEHIND_A_SHELL.includes(code);
}

/** Tries the tests' wrapper on a program that fails. If it hides that, as `gdb -batch` does, every test passes. */
export async function checkTestWrapper(wrapper: string, cwd: string, context: ProcessContext): Promise<void> {
  let exitCode: number;
  try {
    const command = [...splitArguments(wrapper), process.execPath, '--no-such-option'];
    ({ exitCode } = await runProcess(command, context, { cwd, output: 'quiet', timeoutMs: TRIAL_TIMEOUT_MS }));
  } catch {
    // A wrapper that cannot start is for the harness to report.
    return;
  }
  if (exitCode === 0) {
    throw new Failure(
      `The wrapper "${wrapper}" exits with 0 when its program fails, so no test could fail. ` +
        "Make it pass on the program's exit code.",
    );
  }
}
