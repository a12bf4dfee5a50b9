import path from 'node:path';
import { Environment } from '../../core/environment.js';
import { Failure } from '../../core/errors.js';
import { listSome } from '../../core/wording.js';
import { findMissingDlls } from '../../dlls/missing-dlls.js';
import type { LoggedResult } from '../harness.js';

/** Windows does not say which DLL it was, so the loader's search is done again with the test's own PATH. */
export function adviseOnDlls({ command = [], cwd, env = {} }: LoggedResult): string {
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
