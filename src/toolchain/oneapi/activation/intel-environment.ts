import path from 'node:path';
import type { Context } from '../../../core/context.js';
import type { EnvironmentChange } from '../../../core/environment.js';
import { isFile, isFolder, isSamePath } from '../../../system/files.js';
import { effectOfScripts } from '../../script-environment.js';
import { BrokenInstall, componentFolder, type Installation } from '../installation.js';
import type { Library } from '../request.js';

/** Separate components that the compiler and its runtime need. */
const COMPILER_DEPENDENCIES = ['tcm', 'umf', 'tbb', 'ocloc'];
/** With these set, Intel's scripts leave Visual Studio alone. Their own finder knows too few versions of it. */
const MSVC_VARIABLES = ['VSCMD_VER', 'VSCMD_ARG_TGT_ARCH', 'VisualStudioVersion', 'VSINSTALLDIR', 'VCToolsInstallDir'];

/** Runs each component's own script. setvars would take whatever `latest` points at, and all that is installed. */
export async function intelEnvironment(
  installation: Installation,
  libraries: readonly Library[],
  context: Context,
): Promise<EnvironmentChange> {
  const { root, home } = installation;
  const others = [...new Set([...COMPILER_DEPENDENCIES, ...libraries])].flatMap(
    (name) => componentFolder(name, installation) ?? [],
  );
  const scriptName = context.platform === 'win32' ? 'vars.bat' : 'vars.sh';
  const scripts = [...others, home].map((folder) => path.join(folder, 'env', scriptName)).filter(isFile);
  const given = {
    ONEAPI_ROOT: root,
    ...Object.fromEntries(MSVC_VARIABLES.map((name) => [name, context.env.get(name)])),
  };
  const { set, prepend, appendedToPath, output } = await effectOfScripts(
    scripts.map((script) => [script]),
    given,
    context,
  );
  const bin = path.join(home, 'bin');
  const folders = [...(prepend.PATH ?? []), ...appendedToPath];
  if (!folders.some((folder) => isSamePath(folder, bin))) {
    throw new BrokenInstall(
      `${path.join(home, 'env', scriptName)} did not put ${bin} on PATH. Install oneAPI again, or give "from: conda".\n${output}`,
    );
  }
  // ocloc has moved between releases, and the scripts have not always followed.
  const programs = [bin, ...others.map((folder) => path.join(folder, 'bin')), path.join(home, 'lib', 'ocloc')];
  // With it, a later setvars.bat does nothing. A later setvars.sh would fail its step.
  const completed = context.platform === 'win32' && { SETVARS_COMPLETED: '1' };
  return { set: { ...set, ...completed }, prepend: { ...prepend, PATH: [...programs, ...folders].filter(isFolder) } };
}
