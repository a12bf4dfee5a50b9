// Puts ccache into a build directory, once it has shown that it works with this compiler.
import { chmod, copyFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { parseSteps } from '../../compiler/steps.js';
import { quoteForShell } from '../../core/arguments.js';
import type { Context } from '../../core/context.js';
import { codeOf, Failure, messageOf } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { createAtomically, isFile, removeFile, writeAtomically } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { mustRun } from '../../system/process.js';
import { type CacheKey, ccacheOptions, ccacheProgram } from '../../wrapper/compile/ccache.js';
import { compilerIdentity } from '../../wrapper/cache/toolchain-identity.js';
import type { BuildFolder } from '../build-folder.js';
import { includeFolders } from './header-search.js';
import type { Tools } from '../tools/choose.js';

const PROBE_TIMEOUT_MS = 120_000;

export interface CompileCache {
  /** Holds ccache's folder, and our record of what it holds. */
  readonly folder: string;
  readonly key: CacheKey;
  /** Those that the compiler searches for headers unasked. */
  readonly systemFolders: readonly string[];
}

export interface CcacheRequest {
  readonly source: string;
  /** Absent if the compile cache is off. */
  readonly provideCcache?: (context: Context) => Promise<string>;
}

/** One for each project, so that a new header in one costs the others nothing. */
export function ccacheFolder(source: string, { toolsDir }: Context): string {
  return path.join(toolsDir, 'compile-cache', digest([source]).slice(0, 8), 'ccache');
}

/** Returns undefined if the cache is off or cannot be had. */
export async function setUpCcache(
  { source, provideCcache }: CcacheRequest,
  folder: BuildFolder,
  tools: Tools,
  context: Context,
): Promise<CompileCache | undefined> {
  const program = ccacheProgram(folder.path, context.platform);
  try {
    if (provideCcache !== undefined) {
      await install(await provideCcache(context), program, context);
      return await tryOut(ccacheFolder(source, context), folder, tools, context);
    }
  } catch (error) {
    if (context.signal.aborted || !(error instanceof Failure || codeOf(error))) throw error;
    context.report(
      warning(
        'cache-unavailable',
        `Going on without the compile cache, as with compile-cache: false. ${messageOf(error)}`,
      ),
    );
    await removeFile(program);
  }
  // env takes ccache's options for variables, and runs the compiler. So Ninja sees the same commands, and rebuilds nothing.
  if (context.platform !== 'win32') await install('env', program, context);
  return undefined;
}

/** Whether commands may name it. On Windows they keep the copy of an earlier build. */
export function hasCcache(folder: BuildFolder, { platform }: Context): boolean {
  return isFile(ccacheProgram(folder.path, platform));
}

/** On Windows, ccache is one file. Elsewhere it may need its libraries beside it. */
async function install(ccache: string, program: string, { platform }: Context): Promise<void> {
  if (platform === 'win32') return createAtomically(program, (temporary) => copyFile(ccache, temporary));
  await writeAtomically(program, `#!/bin/sh\nexec ${quoteForShell(ccache)} "$@"\n`);
  await chmod(program, 0o755);
}

async function tryOut(cacheDir: string, folder: BuildFolder, tools: Tools, context: Context): Promise<CompileCache> {
  const {
    commandLine: driver,
    compiler: { syntax, version },
  } = tools.driver;
  await mkdir(cacheDir, { recursive: true });
  await writeAtomically(path.join(cacheDir, 'writable'), '');

  const relative = path.relative(folder.buildDir, folder.path);
  await folder.write('probe.cpp', 'int probe;\n');
  const args = ['-c', path.join(relative, 'probe.cpp'), '-o', path.join(relative, 'probe.o')];
  const options = { cwd: folder.buildDir, output: 'quiet', timeoutMs: PROBE_TIMEOUT_MS } as const;
  const ccache = [ccacheProgram(folder.path, context.platform), ...ccacheOptions(relative, cacheDir, { syntax })];
  const [{ tail: steps }] = await Promise.all([
    mustRun([...driver, '-###', ...args], context, options),
    mustRun([...ccache, ...driver, ...args], context, options),
  ]);

  const systemFolders = includeFolders(parseSteps(steps).flat());
  const withSycl = tools.compilers.filter(({ hasSycl }) => hasSycl);
  const identities = withSycl.map(({ program }) => compilerIdentity([program, ...tools.driver.args], context.env));
  const compiler = digest([version, ...identities, ...systemFolders]);
  return { folder: path.dirname(cacheDir), key: { cacheDir, compiler }, systemFolders };
}
