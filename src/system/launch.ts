import path from 'node:path';
import type { Context } from '../core/context.js';
import type { Environment } from '../core/environment.js';
import { Failure } from '../core/errors.js';
import { findProgram, systemProgram } from './programs.js';

export interface Launch {
  readonly file: string;
  readonly args: string[];
  readonly env: Record<string, string>;
  readonly verbatim: boolean;
}

// With these a child could use the job's cache and identity, or write to later steps' environment.
const RUNNER_ONLY =
  /^(ACTIONS_(RUNTIME_.*|ID_TOKEN_.*|CACHE_URL|RESULTS_URL)|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/i;

export function childEnvironment(env: Environment): Record<string, string> {
  return Object.fromEntries(Object.entries(env.toObject()).filter(([name]) => !RUNNER_ONLY.test(name)));
}

export function locateProgram(name: string, cwd: string, where: Pick<Context, 'env' | 'platform'>): string {
  const isPath = /[\\/]/.test(name);
  const file = findProgram(isPath ? path.resolve(cwd, name.replaceAll('\\', '/')) : name, where);
  if (file === undefined) {
    throw new Failure(
      'tool-missing',
      isPath
        ? `Cannot run ${name}: it does not exist or is not executable. Check the path.`
        : `Cannot run ${name}: it is not on PATH. Install it, or give its path.`,
    );
  }
  return file;
}

/** Turns a command into what `spawn` needs, such that every argument arrives as the text it is. */
export function planLaunch(command: readonly string[], cwd: string, where: Pick<Context, 'env' | 'platform'>): Launch {
  const [name = '', ...args] = command;
  const file = locateProgram(name, cwd, where);
  const env = childEnvironment(where.env);
  if (where.platform !== 'win32' || !/\.(bat|cmd)$/i.test(file)) return { file, args, env, verbatim: false };

  // cmd has no escape for %, but it expands a variable only once: so the words travel in variables.
  const words = [file, ...args].map((word, index) => {
    if (/["\r\n]/.test(word)) throw new Failure(`A batch file cannot be given a quote or a line break, as in: ${word}`);
    if (word === '') return '""';
    if (/^[\w./:\\=+-]+$/.test(word) && index > 0) return word;
    // A backslash before the closing quote would escape it.
    env[`SYCL_WINDOWS_CI_ARG${index}`] = word.replace(/(?<!\\)\\+$/, '$&$&');
    return `"%SYCL_WINDOWS_CI_ARG${index}%"`;
  });
  const shell = systemProgram('cmd.exe', where);
  return { file: shell, args: ['/d', '/v:off', '/s', '/c', `"${words.join(' ')}"`], env, verbatim: true };
}
