// A build directory, together with the preset and the configuration that ctest must use for it.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { isFile, readTextFile, showPath, withScratchFolder } from '../../system/files.js';
import type { HarnessOptions } from '../../testing/options.js';
import { requireOriginalPlace, type TestedBuild } from '../../testing/harness.js';
import { noneDefined } from '../../testing/selection.js';
import { cacheFile, readCache } from '../cache.js';
import { cmakeReader } from '../targets.js';
import type { CtestArguments } from './arguments.js';
import { Ctest, inDirectory, type CtestDefinition } from './ctest.js';
import { TEST_FILE, writeEnvironmentProbe } from './test-files.js';

export interface CtestOptions extends HarnessOptions {
  readonly args: CtestArguments;
  readonly preset?: string;
  /** The folder of the presets. */
  readonly source: string;
  /** If the user did not set `build-dir`, a preset's own folder replaces the default. */
  readonly isBuildDirSet: boolean;
}

export class TestProject {
  private constructor(
    readonly ctest: Ctest,
    readonly buildDir: string,
    readonly build: TestedBuild,
    readonly name: string,
    /** The command that CMAKE_TEST_LAUNCHER puts before the programs. */
    readonly testLauncher: readonly string[],
    private readonly presetArgs: readonly string[],
    private readonly configuration: string | undefined,
  ) {}

  static async open(options: CtestOptions, context: Context): Promise<TestProject> {
    const { args, preset, source, isBuildDirSet } = options;
    const ctest = await Ctest.find(preset === undefined ? context.workspace : source, context);
    await ctest.requireOptions(args.options, context);
    const buildDir =
      preset === undefined || isBuildDirSet
        ? options.buildDir
        : path.resolve(await ctest.buildDirectoryOf(preset, context));
    const top = findTopFolder(buildDir);
    const cache = top === undefined ? undefined : await readCache(top);
    if (!isFile(path.join(buildDir, TEST_FILE))) {
      const shown = showPath(buildDir, context);
      if (top === buildDir) {
        const advice = 'Call enable_testing() in the top CMakeLists.txt, and check BUILD_TESTING.';
        throw noneDefined(`${shown} defines no tests.`, advice);
      }
      const advice = 'Check "build-dir", or run cmake-build first.';
      throw new Failure('test-build-not-found', `${shown} is not a CMake build directory with tests. ${advice}`);
    }
    if (top !== undefined) requireOriginalPlace(top, cache?.get('CMAKE_CACHEFILE_DIR')?.value ?? top);

    const several = cache?.get('CMAKE_CONFIGURATION_TYPES')?.value;
    if (several && args.configuration === undefined && preset === undefined) {
      const message = `This build has several configurations (${several}). Choose one with -C in "args".`;
      throw new Failure('bad-input', message);
    }
    // Without -C, a test with CONFIGURATIONS is left out even of a build in that configuration.
    const configuration = args.configuration ?? (several ? undefined : cache?.get('CMAKE_BUILD_TYPE')?.value);
    const name = cache?.get('CMAKE_PROJECT_NAME')?.value ?? path.basename(buildDir);
    const presetArgs = preset === undefined ? [] : ['--preset', preset];
    const testLauncher = (cache?.get('CMAKE_TEST_LAUNCHER')?.value ?? '').split(';').filter((arg) => arg !== '');
    return new TestProject(
      ctest,
      buildDir,
      testedBuild(top ?? buildDir),
      name,
      testLauncher,
      presetArgs,
      configuration,
    );
  }

  /** Returns the arguments that every ctest command needs. */
  baseArgs(folder = this.buildDir): string[] {
    return [...this.presetArgs, ...inDirectory(folder), ...configurationArgs(this.configuration)];
  }

  list(selection: readonly string[], context: Context): Promise<CtestDefinition[]> {
    return this.ctest.list([...this.baseArgs(), ...selection], context);
  }

  /** Also lists the tests that the preset's filter leaves out. */
  async listAll(context: Context): Promise<CtestDefinition[]> {
    const filtered = await this.list([], context);
    if (this.presetArgs.length === 0) return filtered;
    const configuration = configurationArgs(filtered[0]?.configuration ?? this.configuration);
    // A program that is asked for its tests may not start without the preset's environment.
    return this.ctest.list([...inDirectory(this.buildDir), ...configuration], context).catch(() => filtered);
  }

  /** Returns the variables that ctest passes to tests. A preset's PATH and device selector override the caller's. */
  async testEnvironment(context: Context): Promise<Record<string, string>> {
    if (this.presetArgs.length === 0) return context.env.toObject();
    return withScratchFolder(context, async (folder) => {
      const file = await writeEnvironmentProbe(folder, ['ONEAPI_DEVICE_SELECTOR', 'PATH']);
      await this.ctest.list(this.baseArgs(folder), context);
      const values = (await readTextFile(file)).matchAll(/^(\w+)=(.*?)\r?$/gm);
      return context.env.with(Object.fromEntries([...values].map(([, name = '', value]) => [name, value]))).toObject();
    });
  }
}

function testedBuild(folder: string): TestedBuild {
  return {
    folder,
    readTargets: async () => (cmakeReader.isBuildDirectory(folder) ? cmakeReader.readTargets(folder) : undefined),
  };
}

function configurationArgs(configuration: string | undefined): string[] {
  return configuration ? ['-C', configuration] : [];
}

/** ctest may be pointed at a subdirectory of the build. */
function findTopFolder(folder: string): string | undefined {
  if (isFile(cacheFile(folder))) return folder;
  return path.dirname(folder) === folder ? undefined : findTopFolder(path.dirname(folder));
}
