import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../../core/context.js';
import type { EnvironmentChange } from '../../../core/environment.js';
import { Failure } from '../../../core/errors.js';
import { createAtomically, isFile, isFolder, withScratchFolder } from '../../../system/files.js';
import { namesIn } from '../../../system/folders.js';
import { withInstallLock } from '../../../system/lock.js';
import { createCondaPrefix } from '../../conda.js';
import { condaHome } from '../installation.js';

export const LEVEL_ZERO_VERSION = '1.29.0';

const REQUIRED_FILES = {
  windows: ['include/level_zero/ze_api.h', 'lib/ze_loader.lib', 'bin/ze_loader.dll'],
  linux: ['include/level_zero/ze_api.h', 'lib/libze_loader.so'],
};

/** Level Zero always comes from conda-forge. Intel's SDK lacks the loader, which otherwise only a GPU driver brings. */
export async function setUpLevelZero(version: string, context: Context): Promise<EnvironmentChange> {
  const sdk = path.join(context.toolsDir, `level-zero-${version}`);
  await withInstallLock(sdk, context, async () => {
    if (!isFolder(sdk)) await createAtomically(sdk, (temporary) => fetchSdk(version, temporary, context));
  });
  const inSdk = (folder: string): string[] => [path.join(sdk, folder)];
  const lists: EnvironmentChange['prepend'] =
    context.platform === 'win32'
      ? { PATH: inSdk('bin'), LIB: inSdk('lib'), INCLUDE: inSdk('include') }
      : { LD_LIBRARY_PATH: inSdk('lib'), LIBRARY_PATH: inSdk('lib'), CPATH: inSdk('include') };
  return { set: { LEVEL_ZERO_V1_SDK_PATH: sdk }, prepend: { ...lists, CMAKE_PREFIX_PATH: [sdk] } };
}

/** Only Level Zero's own files are kept, so that the prefix's C++ runtime cannot hide the machine's. */
function fetchSdk(version: string, sdk: string, context: Context): Promise<void> {
  return withScratchFolder(context, async (scratch) => {
    const prefix = path.join(scratch, 'prefix');
    const advice = 'Set "level-zero" to another version, or set "level-zero: false".';
    await createCondaPrefix(prefix, [`level-zero-devel=${version}`], context, advice);
    const home = condaHome(prefix, context);
    for (const folder of ['include', 'lib', 'bin']) {
      for (const name of namesIn(path.join(home, folder)).filter((entry) => /^(level_zero$|(lib)?ze_)/.test(entry))) {
        const file = path.join(folder, name);
        await cp(path.join(home, file), path.join(sdk, file), { recursive: true, verbatimSymlinks: true });
      }
    }
    const required = context.platform === 'win32' ? REQUIRED_FILES.windows : REQUIRED_FILES.linux;
    const missing = required.find((file) => !isFile(path.join(sdk, file)));
    if (missing === undefined) return;
    throw new Failure('level-zero-unusable', `Level Zero ${version} of conda-forge has no ${missing}. ${advice}`);
  });
}
