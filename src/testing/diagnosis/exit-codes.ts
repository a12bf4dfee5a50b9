// Interprets the exit codes of tests.
import { showCommand } from '../../core/arguments.js';
import type { Context } from '../../core/context.js';
import { error } from '../../core/problem.js';
import { describeStatus, isCrash } from '../../system/exit-status.js';
import { runProcess } from '../../system/process.js';
import { stopUnlessAllowed } from '../harness.js';

/** A shell or the Linux loader gives 126 and 127 for a program that cannot start, and 128 plus a fatal signal. */
const CRASHES_BEHIND_A_SHELL = [126, 127, 132, 134, 135, 136, 137, 139];
const TRIAL_TIMEOUT_MS = 60_000;
/** A test that catches this error of the runtime ends with an ordinary code, but counts like a crash. */
export const DEVICE_LOST = /UR_RESULT_ERROR_DEVICE_LOST/;

/** Completes a sentence whose subject is the test. */
export function describeExit(code: number): string {
  return `${isCrash(code) ? 'crashed with' : 'exited with'} ${describeStatus(code)}`;
}

/** A harness accepts any code but 0 as an expected failure. These codes must not count as one. */
export function crashedOrDidNotStart(code: number): boolean {
  return isCrash(code) || CRASHES_BEHIND_A_SHELL.includes(code);
}

/** Tries the test wrapper on a program that fails. If it hides the failure, as `gdb -batch` does, every test passes. */
export async function checkTestWrapper(wrapper: readonly string[], cwd: string, context: Context): Promise<void> {
  let exitCode: number;
  try {
    const command = [...wrapper, process.execPath, '--no-such-option'];
    ({ exitCode } = await runProcess(command, context, { cwd, output: 'quiet', timeoutMs: TRIAL_TIMEOUT_MS }));
  } catch {
    // The harness reports a test wrapper that cannot start.
    return;
  }
  if (exitCode !== 0) return;
  const found = `The test wrapper "${showCommand(wrapper)}" exits with 0 when its program fails, so no test could fail.`;
  const message = `${found} Make it pass on the program's exit code.`;
  stopUnlessAllowed([error('test-wrapper-hides-failures', message)], context);
}
