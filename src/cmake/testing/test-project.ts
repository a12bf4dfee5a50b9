// A build directory as ctest is to see it: with a preset, and in one configuration.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { isFile, readTextFile, showPath, withScratchFolder } from '../../system/files.js';
import type { TestOptions } from '../../testing/options.js';
import { requireOriginalPlace } from '../../testing/moved-build.js';
import type { TestedBuild } from '../../testing/harness.js';
import { cmakeReader } from '../targets.js';
import type { CtestArguments } from './arguments.js';
import { Ctest, inDirectory, type CtestDefinition } from './ctest.js';
import { TEST_FILE, writeEnvironmentProbe } from './test-files.js';

export interface CtestOptions extends TestOptions {
  readonly args: CtestArguments;
  readonly preset?: string;
  /** The folder of the presets. */
  readonly source: string;
  /** Without it, a preset's own folder goes before the default one. */
  readonly isBuildDirSet: boolean;
}

export class TestProject {
  private constructor(
    readonly ctest: Ctest,
    readonly buildDir: string,
    readonly build: TestedBuild,
    readonly name: string,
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
    const cache = await readCacheAround(buildDir);
    if (!isFile(path.join(buildDir, TEST_FILE))) {
      const shown = showPath(buildDir, context);
      throw new Failure(
        cache?.folder === buildDir
          ? `${shown} defines no tests. Call enable_testing() in the top CMakeLists.txt, and check BUILD_TESTING.`
          : `${shown} is not a CMake build directory with tests. Check "build-dir", or run cmake-build first.`,
      );
    }
    if (cache) requireOriginalPlace(cache.folder, cache.valueOf('CMAKE_CACHEFILE_DIR') ?? cache.folder);

    const several = cache?.valueOf('CMAKE_CONFIGURATION_TYPES');
    if (several && args.configuration === undefined && preset === undefined) {
      throw new Failure(`This build has several configurations (${several}). Choose one with -C in "args".`);
    }
    // Without -C, a test with CONFIGURATIONS is left out even of a build in that configuration.
    const configuration = args.configuration ?? (several ? undefined : cache?.valueOf('CMAKE_BUILD_TYPE'));
    const name = cache?.valueOf('CMAKE_PROJECT_NAME') ?? path.basename(buildDir);
    const build = testedBuild(cache?.folder ?? buildDir);
    return new TestProject(
      ctest,
      buildDir,
      build,
      name,
      preset === undefined ? [] : ['--preset', preset],
      configuration,
    );
  }

  /** The arguments that every start of ctest needs. */
  baseArgs(folder = this.buildDir): string[] {
    return [...this.presetArgs, ...inDirectory(folder), ...configurationArgs(this.configuration)];
  }

  list(selection: readonly string[], context: Context): Promise<CtestDefinition[]> {
    return this.ctest.list([...this.baseArgs(), ...selection], context);
  }

  /** With those that the preset's filter leaves out. */
  async listAll(context: Context): Promise<CtestDefinition[]> {
    const filtered = await this.list([], context);
    if (this.presetArgs.length === 0) return filtered;
    const configuration = configurationArgs(filtered[0]?.configuration ?? this.configuration);
    // A program that is asked for its tests may not start without the preset's environment.
    return this.ctest.list([...inDirectory(this.buildDir), ...configuration], context).catch(() => filtered);
  }

  /** The variables that ctest hands to tests, as far as the flow reads them. A preset's beat the caller's. */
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
async function readCacheAround(
  folder: string,
): Promise<{ folder: string; valueOf: (name: string) => string | undefined } | undefined> {
  const file = path.join(folder, 'CMakeCache.txt');
  if (!isFile(file)) return path.dirname(folder) === folder ? undefined : readCacheAround(path.dirname(folder));
  const text = await readTextFile(file);
  return { folder, valueOf: (name) => new RegExp(`^${name}:\\w+=(.*?)\\r?$`, 'm').exec(text)?.[1] };
}
