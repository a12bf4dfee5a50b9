import path from 'node:path';
import type { Context } from '../core/context.js';
import { statOf } from './files.js';

export type ProgramContext = Pick<Context, 'env' | 'platform'>;

/** Returns the first program of this name on PATH. The current folder is never searched. */
export function findProgram(name: string, context: ProgramContext): string | undefined {
  return findPrograms(name, context)[0];
}

/** Returns every program of this name on PATH, in order. For an absolute path, only the extension is searched for. */
export function findPrograms(name: string, { env, platform }: ProgramContext): string[] {
  const windows = platform === 'win32';
  const extensions = windows && !/\.(exe|com|bat|cmd)$/i.test(name) ? ['.com', '.exe', '.bat', '.cmd'] : [''];
  const stems = path.isAbsolute(name)
    ? [name]
    : env.list('PATH').map((folder) => path.resolve(windows ? folder.replaceAll('"', '') : folder, name));
  return stems
    .flatMap((stem) => extensions.map((extension) => stem + extension))
    .filter((file) => {
      const stats = statOf(file);
      return stats?.isFile() && (windows || (stats.mode & 0o111) !== 0);
    });
}

/** The order matters: on Windows `python3` may just open the Store, and elsewhere `python` may be Python 2. */
export function findPythons(context: ProgramContext): string[] {
  const names = context.platform === 'win32' ? ['python', 'python3'] : ['python3', 'python'];
  return names.flatMap((name) => findPrograms(name, context));
}

/** Returns the full path of one of Windows' own programs, so that another program on PATH cannot hide it. */
export function systemProgram(name: string, { env }: Pick<Context, 'env'>): string {
  return path.win32.join(env.get('SystemRoot') ?? 'C:\\Windows', 'System32', name);
}

/** Returns `icx` for `C:\bin\ICX.exe`. */
export function programName(program: string): string {
  return (program.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.(exe|bat|cmd)$/, '');
}
