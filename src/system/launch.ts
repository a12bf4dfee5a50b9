import path from 'node:path';
import type { Environment } from '../core/environment.js';
import { Failure } from '../core/errors.js';
import { parseBoolean } from '../core/text.js';
import { logCommand } from './command-log.js';
import { findProgram, type ProgramContext, systemProgram } from './programs.js';

export interface SpawnPlan {
  readonly file: string;
  readonly args: string[];
  readonly env: Record<string, string>;
  readonly verbatim: boolean;
}

// With these variables, a child could use the job's cache and identity, or write to later steps' environment.
const RUNNER_ONLY = /^(ACTIONS_ID_TOKEN_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/i;
const CACHE_SERVICE = /^ACTIONS_(RUNTIME_.*|CACHE_URL|RESULTS_URL)$/i;

export function childEnvironment(env: Environment): Record<string, string> {
  // A job that turns on sccache's back end for GitHub has chosen to give its programs the cache.
  const sharesCache = parseBoolean(env.get('SCCACHE_GHA_ENABLED') ?? '') ?? Boolean(env.get('SCCACHE_GHA_VERSION'));
  const isHidden = (name: string): boolean => RUNNER_ONLY.test(name) || (!sharesCache && CACHE_SERVICE.test(name));
  return Object.fromEntries(Object.entries(env.toObject()).filter(([name]) => !isHidden(name)));
}

export function locateProgram(name: string, cwd: string, context: ProgramContext): string {
  const isPath = /[\\/]/.test(name);
  const file = findProgram(isPath ? path.resolve(cwd, name.replaceAll('\\', '/')) : name, context);
  if (file !== undefined) return file;
  const reason = isPath
    ? 'it does not exist or is not executable. Check the path.'
    : 'it is not on PATH. Install it, or use its full path.';
  throw new Failure('tool-missing', `Cannot run ${name}: ${reason}`);
}

/** Turns a command into what `spawn` needs, so that the program receives every argument unchanged. */
export function planLaunch(command: readonly string[], cwd: string, context: ProgramContext): SpawnPlan {
  const [name = '', ...args] = command;
  const file = locateProgram(name, cwd, context);
  logCommand([file, ...args]);
  const env = childEnvironment(context.env);
  if (context.platform !== 'win32' || !/\.(bat|cmd)$/i.test(file)) return { file, args, env, verbatim: false };

  // cmd has no escape for %, but it expands a variable only once. So the arguments are passed in variables.
  const quoted = [file, ...args].map((argument, index) => {
    if (/["\r\n]/.test(argument)) {
      throw new Failure('bad-batch-argument', `A batch file cannot be given a quote or a line break: ${argument}`);
    }
    if (argument === '') return '""';
    if (/^[\w./:\\=+-]+$/.test(argument) && index > 0) return argument;
    // A backslash before the closing quote would escape it.
    env[`SYCL_WINDOWS_CI_ARG${index}`] = argument.replace(/(?<!\\)\\+$/, '$&$&');
    return `"%SYCL_WINDOWS_CI_ARG${index}%"`;
  });
  const shell = systemProgram('cmd.exe', context);
  return { file: shell, args: ['/d', '/v:off', '/s', '/c', `"${quoted.join(' ')}"`], env, verbatim: true };
}
