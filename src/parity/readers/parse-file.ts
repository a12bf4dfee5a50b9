import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { showPath } from '../../system/files.js';
import { readUserFile } from '../../system/user-files.js';
import { Malformed } from './data-tree.js';

/** Reads and parses a text file, and puts its name and the line before any error in it. */
export async function parseFile<T>(
  file: string,
  parse: (text: string) => T,
  maxBytes: number,
  context: Context,
): Promise<T> {
  const text = await readUserFile(file, maxBytes);
  return withFileName(file, context, () => parse(text));
}

export function withFileName<T>(file: string, context: Context, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    throw new Failure(error.id, `${showPath(file, context)}, line ${error.line}: ${error.message}`);
  }
}
