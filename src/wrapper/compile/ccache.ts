// How ccache is driven, for a command of Ninja's and for one of the wrapper's. docs/caches.md gives the reasons.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from '../../compiler/command.js';
import type { Syntax } from '../../compiler/options.js';
import { warning } from '../../core/problem.js';
import { isFile } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { compileSource } from './source.js';
import { readCommand } from '../driver/find-compiler.js';
import { droppingHeaders, listingHeaders } from './headers.js';
import { record } from '../journal.js';
import { withScratchBeside } from '../scratch.js';
import { relay, runTool, type ToolResult } from '../tool.js';
import { oclocIdentity } from '../cache/toolchain-identity.js';
import { isProbe, type Wrapper } from '../wrapper.js';

/** The files of the compile cache in the build directory's `sycl-windows-ci/`. */
export const CCACHE_FILES = {
  /** A `CacheKey`, which is part of every hash. It is there only while the action builds; without it ccache stands aside. */
  key: 'compile-cache.json',
  /** What came of each command. */
  log: 'compile-cache.log',
  /** The headers of the sources that the wrapper had to compile, one a line. */
  headers: 'compile-cache.headers',
  temporary: 'compile-cache.tmp',
};

export interface CacheKey {
  readonly cacheDir: string;
  /** Changes with the build's C and C++ compilers. */
  readonly compiler: string;
}

const MAX_SIZE = '1GB';
const PENDING_VARIABLE = 'SYCL_WINDOWS_CI_PENDING_COMPILE';
/** The ending of a file that tells a failure of the compiler from one of ccache. */
const STARTED = '.started';

export function ccacheProgram(folder: string, platform: NodeJS.Platform): string {
  return path.join(folder, platform === 'win32' ? 'ccache.exe' : 'ccache');
}

interface CcacheUse {
  readonly syntax: Syntax;
  /** Whether the `CacheKey` covers this compiler. If not, ccache hashes it for each source. */
  readonly isCompilerInKey?: boolean;
  readonly prefixCommand?: string;
}

/**
 * On the command line these win over the machine's own configuration, and do not reach a project's own ccache.
 * `folder` is relative, since ccache would split a list at the colon of a path.
 */
export function ccacheOptions(folder: string, cacheDir: string, use: CcacheUse): string[] {
  const { syntax, isCompilerInKey = false, prefixCommand = '' } = use;
  const options = {
    cache_dir: cacheDir,
    max_size: MAX_SIZE,
    temporary_dir: path.join(folder, CCACHE_FILES.temporary),
    stats_log: path.join(folder, CCACHE_FILES.log),
    extra_files_to_hash: path.join(folder, CCACHE_FILES.key),
    compiler_type: syntax === 'msvc' ? 'clang-cl' : 'clang',
    compiler_check: isCompilerInKey ? 'none' : 'content',
    prefix_command: prefixCommand,
    direct_mode: 'true',
    depend_mode: 'true',
    hash_dir: 'true',
    hard_link: 'false',
    inode_cache: 'false',
    base_dir: '',
    compiler: '',
    ignore_headers_in_manifest: '',
    ignore_options: '',
    remote_storage: '',
    sloppiness: '',
  };
  return Object.entries(options).map(([name, value]) => `${name}=${value.replaceAll('$', '$$$$')}`);
}

interface PendingCompile {
  readonly commandLine: readonly string[];
  readonly path?: string;
}

/** Returns undefined if the cache is off, or cannot serve this command. */
export async function compileThroughCache(given: Command, wrapper: Wrapper): Promise<ToolResult | undefined> {
  const { program, output: object } = given;
  const { syntax } = given.compiler;
  const { cwd, env } = wrapper;
  const folder = path.relative(cwd, path.dirname(wrapper.folder));
  const keyFile = path.resolve(cwd, folder, CCACHE_FILES.key);
  const isCacheable =
    given.mode === 'compile' && given.launchers.length === 0 && !given.has('device-link', 'uses-other-files');
  // ccache splits its prefix command at spaces.
  if (!isCacheable || object === undefined || /[ :]/.test(folder) || isProbe(wrapper) || !isFile(keyFile)) {
    return undefined;
  }

  return withScratchBeside(object, wrapper, async (scratch) => {
    const list = syntax === 'msvc' ? (listingHeaders(given, cwd) ?? droppingHeaders(given)) : undefined;
    const lacksList = list === undefined && given.dependencyFile === undefined;
    const ownList = lacksList ? ['-MD', '-MF', path.relative(cwd, path.join(scratch, 'headers.d'))] : [];
    const args = [...(list?.command ?? given).args, ...ownList];
    const pendingFile = path.join(scratch, 'command.json');
    const pending: PendingCompile = { commandLine: [...program, ...args], path: env.get('PATH') };
    writeFileSync(pendingFile, JSON.stringify(pending));

    const ocloc = given.has('no-rdc') ? await oclocIdentity(undefined, scratch, wrapper) : '';
    // ccache takes some of SYCL's options for others, such as "-options" for -o. What it makes of them is never run.
    const corrections = [
      `-DCOMMAND=${digest([ocloc, ...args])}`,
      ...(syntax === 'msvc' ? [`-Fo${object}`] : ['-o', object]),
    ];
    const { cacheDir } = JSON.parse(readFileSync(keyFile, 'utf8')) as CacheKey;
    const script = path.join(folder, path.basename(wrapper.folder), 'wrapper.cjs');
    const prefixCommand = `${path.basename(process.execPath)} ${script} cache-miss`;
    const options = ccacheOptions(folder, cacheDir, { syntax, prefixCommand });
    const ccache = [path.resolve(cwd, ccacheProgram(folder, wrapper.platform)), ...options, ...program];
    const withNode = env
      .with({ [PENDING_VARIABLE]: pendingFile })
      .apply({ prepend: { PATH: [path.dirname(process.execPath)] } });
    const result = await runTool(
      ccache,
      [...args, ...corrections],
      { ...wrapper, env: withNode },
      { syntax, capture: true },
    );

    if (result.status === 0 || isFile(pendingFile + STARTED)) return list?.finish(result) ?? result;
    relay(result);
    record(
      warning('cache-unavailable', 'ccache failed, as the log shows, so some sources were compiled without the cache.'),
      wrapper,
    );
    return undefined;
  });
}

/** What ccache runs in place of the compiler. It then reads a complete list of headers, and may run this again. */
export async function run(_rewritten: readonly string[], wrapper: Wrapper): Promise<number> {
  const pendingFile = wrapper.env.get(PENDING_VARIABLE);
  if (pendingFile === undefined) throw new Error('The role cache-miss is only for ccache to run');
  const pending = JSON.parse(readFileSync(pendingFile, 'utf8')) as PendingCompile;
  writeFileSync(pendingFile + STARTED, '');

  const result = await compileSource(await readCommand(pending.commandLine, wrapper), {
    ...wrapper,
    env: wrapper.env.with({ PATH: pending.path }),
  });
  const lines = result.headers.map((header) => `${path.resolve(wrapper.cwd, header)}\n`);
  appendFileSync(path.join(path.dirname(wrapper.folder), CCACHE_FILES.headers), lines.join(''));
  return relay(result);
}
