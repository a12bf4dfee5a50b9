import path from 'node:path';
import { Failure } from '../core/errors.js';
import { outputOf } from '../system/ask.js';
import { isFile } from '../system/files.js';
import { type ProcessContext } from '../system/process.js';
import { findProgram, findPythons } from '../system/programs.js';

/** Names the Python of a Meson that setup-tools unpacked. */
export const MESON_PYTHON = 'SYCL_WINDOWS_CI_MESON_PYTHON';

/** Returns the command that starts Meson: `meson` on PATH, else the module of a Python whose Scripts folder is not on PATH. */
export async function findMeson(context: ProcessContext): Promise<string[]> {
  const program = findProgram('meson', context);
  if (program !== undefined) return withoutLauncher(program, context);
  for (const python of findPythons(context)) {
    const command = [python, '-m', 'mesonbuild.mesonmain'];
    if (await mesonVersion(command, context).catch(() => undefined)) return command;
  }
  throw new Failure('tool-missing', 'Meson is not on PATH. Add the setup-tools action before this step.');
}

export async function mesonVersion(meson: readonly string[], context: ProcessContext): Promise<string> {
  return (await outputOf([...meson, '--version'], context)).trim();
}

/** cmd would limit the length and the characters of the arguments. */
function withoutLauncher(program: string, { env }: ProcessContext): string[] {
  const [python, script] = [env.get(MESON_PYTHON), path.join(path.dirname(program), 'meson.py')];
  return python !== undefined && isFile(script) ? [python, script] : [program];
}
