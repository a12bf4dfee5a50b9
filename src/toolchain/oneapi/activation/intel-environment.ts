import path from 'node:path';
import type { Context } from '../../../core/context.js';
import type { EnvironmentChange } from '../../../core/environment.js';
import { isFile, isFolder, isSamePath } from '../../../system/files.js';
import { effectOfScripts } from '../../script-environment.js';
import { BrokenInstall, componentFolder, type Installation } from '../installation.js';
import type { Library } from '../request.js';

/** These are separate components that the compiler and its runtime need. */
const COMPILER_DEPENDENCIES = ['tcm', 'umf', 'tbb', 'ocloc'];
/** With these set, Intel's scripts leave Visual Studio alone. Their own search misses some of its versions. */
const MSVC_VARIABLES = ['VSCMD_VER', 'VSCMD_ARG_TGT_ARCH', 'VisualStudioVersion', 'VSINSTALLDIR', 'VCToolsInstallDir'];

/** Runs each component's own script. setvars would activate every installed component, at its `latest` version. */
export async function intelEnvironment(
  installation: Installation,
  libraries: readonly Library[],
  context: Context,
): Promise<EnvironmentChange> {
  const { root, home } = installation;
  const components = [...new Set([...COMPILER_DEPENDENCIES, ...libraries])];
  const others = components.map((name) => componentFolder(name, installation)).filter((folder) => folder !== undefined);
  const scriptName = context.platform === 'win32' ? 'vars.bat' : 'vars.sh';
  const scripts = [...others, home].map((folder) => path.join(folder, 'env', scriptName)).filter(isFile);
  const calls = scripts.map((script) => [script] as const);
  const msvc = Object.fromEntries(MSVC_VARIABLES.map((name) => [name, context.env.get(name)]));
  const variables = { ONEAPI_ROOT: root, ...msvc };
  const { set, prepend, appendedToPath, output } = await effectOfScripts(calls, variables, context);
  const bin = path.join(home, 'bin');
  const folders = [...(prepend.PATH ?? []), ...appendedToPath];
  if (!folders.some((folder) => isSamePath(folder, bin))) {
    const message = `${path.join(home, 'env', scriptName)} did not put ${bin} on PATH.`;
    throw new BrokenInstall('activation-failed', `${message} Install oneAPI again, or set "from: conda".\n${output}`);
  }
  // ocloc has moved between releases, and the scripts have not always followed.
  const programs = [bin, ...others.map((folder) => path.join(folder, 'bin')), path.join(home, 'lib', 'ocloc')];
  // This variable makes a later setvars.bat do nothing. On Linux, it would make a later setvars.sh fail its step.
  const completed = context.platform === 'win32' && { SETVARS_COMPLETED: '1' };
  return { set: { ...set, ...completed }, prepend: { ...prepend, PATH: [...programs, ...folders].filter(isFolder) } };
}
