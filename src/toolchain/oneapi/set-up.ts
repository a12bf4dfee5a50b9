import path from 'node:path';
import type { Context } from '../../core/context.js';
import type { EnvironmentChange } from '../../core/environment.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { msvcEnvironment } from '../msvc/environment.js';
import { chooseToolset, findToolsets } from '../msvc/toolsets.js';
import { condaEnvironment } from './activation/conda-environment.js';
import { registerCpuDriver, restoreOpenClLoader } from './activation/cpu-runtime.js';
import { intelEnvironment } from './activation/intel-environment.js';
import { BrokenInstall, type Installation } from './installation.js';
import { librariesOf, type OneapiRequest } from './request.js';
import { smokeTest } from './smoke-test.js';
import { condaSource } from './sources/conda.js';
import { findExisting } from './sources/existing.js';
import { installerSource } from './sources/installer.js';
import { setUpLevelZero } from './sources/level-zero.js';
import { type Activate, InstallDirectory, type InstallSource, type Origin } from './store/install-directory.js';

/** A compiler that has passed the smoke test in `environment`. */
export interface Toolchain {
  readonly installation: Installation;
  readonly origin: Origin;
  /** The version of MSVC, on Windows. */
  readonly toolset?: string;
  readonly environment: readonly EnvironmentChange[];
}

/** cmd.exe treats a longer variable as empty. */
const MAX_CMD_VARIABLE = 8191;

export async function setUpOneapi(request: OneapiRequest, context: Context): Promise<Toolchain> {
  // Everything that can fail quickly is done before the long download.
  const toolsets = context.platform === 'win32' ? await findToolsets(request.toolset, context) : undefined;
  const existing = mayUseExisting(request) ? await findExisting(request, context) : undefined;
  const existingOrSource = existing ?? chooseSource(request, context);
  const levelZero = request.levelZero ? await setUpLevelZero(request.levelZero, context) : undefined;
  const activate: Activate<Toolchain> = async (installation, origin) => {
    const toolset = toolsets && chooseToolset(toolsets, installation, context);
    const environment = toolset ? [await msvcEnvironment(toolset, context)] : [];
    const activated = (): Context => ({ ...context, env: context.env.apply(...environment) });
    try {
      environment.push(...(await compilerEnvironment(installation, request, activated())), levelZero ?? {});
      if (context.platform === 'win32') await provideCpuDevice(installation, origin, request, context);
      await smokeTest(installation, request, origin === 'cache' || origin === 'earlier run', activated());
    } catch (error) {
      // Whatever is wrong with a restored install, a fresh one may fix it.
      throw origin === 'cache' && error instanceof Failure ? new BrokenInstall(error.id, error.message) : error;
    }
    warnIfPathTooLong(activated());
    return { installation, origin, toolset: toolset?.version, environment: [combine(environment)] };
  };
  if ('cxx' in existingOrSource) return activate(existingOrSource, 'existing');
  return new InstallDirectory(existingOrSource, request, activate, context).provide();
}

function mayUseExisting({ from, url, version }: OneapiRequest): boolean {
  // With only `url` the version is unknown, so no existing install can match.
  return from === 'existing' || (from === 'auto' && (url === undefined || version !== undefined));
}

function chooseSource(request: OneapiRequest, context: Context): InstallSource {
  const prefersInstaller = context.platform === 'win32' || (request.url ?? request.sha256) !== undefined;
  const isInstaller = request.from === 'installer' || (request.from === 'auto' && prefersInstaller);
  return isInstaller ? installerSource(request, context) : condaSource(request, context);
}

/** Intel's installer always sets up the CPU device, and a cache hit must result in the same devices. */
async function provideCpuDevice(
  installation: Installation,
  origin: Origin,
  { components }: OneapiRequest,
  context: Context,
): Promise<void> {
  const isRestored = origin === 'cache' && installation.layout === 'intel';
  if (isRestored) await restoreOpenClLoader(installation, context);
  if (isRestored || components.includes('cpu-runtime')) await registerCpuDriver(installation, context);
}

async function compilerEnvironment(
  installation: Installation,
  request: OneapiRequest,
  context: Context,
): Promise<EnvironmentChange[]> {
  const { layout, root, cc, cxx } = installation;
  // These are names and not paths, because build systems would split a path at the space in "Program Files".
  const names = { set: { CC: path.parse(cc).name, CXX: path.parse(cxx).name, ONEAPI_ROOT: root } };
  const libraries = librariesOf(request.components);
  if (layout === 'intel') return [await intelEnvironment(installation, libraries, context), names];
  return [...(layout === 'conda' ? await condaEnvironment(installation, libraries, context) : []), names];
}

/** A combined change has no effect when it is applied again. Separate ones would each move their folders forward. */
function combine(changes: readonly EnvironmentChange[]): EnvironmentChange {
  const prepend: Record<string, string[]> = {};
  for (const [name, folders] of changes.flatMap((change) => Object.entries(change.prepend ?? {}))) {
    if (folders.length > 0) prepend[name] = [...new Set([...folders, ...(prepend[name] ?? [])])];
  }
  return { set: Object.fromEntries(changes.flatMap(({ set = {} }) => Object.entries(set))), prepend };
}

function warnIfPathTooLong({ env, platform, report }: Context): void {
  const { length } = env.get('PATH') ?? '';
  if (platform !== 'win32' || length <= MAX_CMD_VARIABLE) return;
  const message = `PATH now has ${length} characters, and cmd.exe ignores one over ${MAX_CMD_VARIABLE}.`;
  report(warning('path-variable-too-long', `${message} Shorten it if a step uses cmd.`));
}
