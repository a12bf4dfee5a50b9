import path from 'node:path';
import { Environment } from '../../core/environment.js';
import { Failure } from '../../core/errors.js';
import type { ProblemId } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { findMissingDlls } from '../../dlls/missing-dlls.js';
import { DLL_NOT_FOUND } from '../../system/exit-status.js';
import type { LoggedResult } from '../harness.js';
import type { LostKernel } from './lost-kernel.js';

export function causeOf({ exitCode }: LoggedResult, lostKernel: LostKernel | undefined): ProblemId {
  if (exitCode === DLL_NOT_FOUND) return 'test-dll-not-found';
  return lostKernel ? 'no-kernel-named' : 'test-failed';
}

/** Returns what to do about a failure, or undefined if its log entry shows no cause. */
export function adviseOn(logged: LoggedResult): string | undefined {
  return logged.exitCode === DLL_NOT_FOUND ? adviseOnDlls(logged) : logged.advice;
}

/** Windows does not say which DLL it was, so the loader's search is done again with the test's own PATH. */
function adviseOnDlls({ command = [], cwd, env = {} }: LoggedResult): string {
  const where = { env: new Environment(env, 'win32'), platform: 'win32' } as const;
  // The program may be an argument of a test wrapper or a script.
  const programs = command.filter((arg) => /\.exe$/i.test(arg));
  const missing = programs.flatMap((program) => {
    try {
      return findMissingDlls(path.resolve(cwd, program), where, cwd);
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  });
  const names = missing.map(
    ({ name, neededBy }) => `${name} (needed by ${listSome(neededBy.map((file) => path.basename(file)))})`,
  );
  const found = names.length > 0 ? `Not found: ${listSome(names)}. ` : '';
  return `${found}Run setup-oneapi before the tests, or copy the DLLs beside the program with stage-runtime.`;
}
