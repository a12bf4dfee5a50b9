import path from 'node:path';
import type { Context } from '../core/context.js';
import { statOf } from './files.js';

type Where = Pick<Context, 'env' | 'platform'>;

/** The first program of this name on PATH. The current folder is never searched. */
export function findProgram(name: string, where: Where): string | undefined {
  return findPrograms(name, where)[0];
}

/** Every program of this name on PATH, in order. An absolute name is only completed with its extension. */
export function findPrograms(name: string, { env, platform }: Where): string[] {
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

/** Every Python on PATH. On Windows `python3` may only open the Microsoft Store, and elsewhere `python` may be Python 2. */
export function findPythons(where: Where): string[] {
  const names = where.platform === 'win32' ? ['python', 'python3'] : ['python3', 'python'];
  return names.flatMap((name) => findPrograms(name, where));
}

/** A program of Windows itself, by full path, so that PATH cannot hide it. */
export function systemProgram(name: string, { env }: Pick<Context, 'env'>): string {
  return path.win32.join(env.get('SystemRoot') ?? 'C:\\Windows', 'System32', name);
}

/** `C:\bin\ICX.exe` gives `icx`. */
export function programName(program: string): string {
  return (program.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.(exe|bat|cmd)$/, '');
}
