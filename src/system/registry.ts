import path from 'node:path';
import type { Context } from '../core/context.js';
import { splitLines } from '../core/text.js';
import { type Answer, ask } from './ask.js';
import { isFile, readTextOrEmpty, withScratchFolder } from './files.js';
import { systemProgram } from './programs.js';

type RegistryContext = Pick<Context, 'env' | 'platform' | 'workspace' | 'signal' | 'log' | 'tempDir'>;

/** A key's strings and its numbers of up to 64 bits, by their names in lower case. */
export type RegistryValues = ReadonlyMap<string, string | number>;

/** Returns the subkeys' full names. `key` must start with the hive's long name, as `reg query` prints it. */
export async function listSubkeys(key: string, context: RegistryContext): Promise<string[]> {
  if (!hasRegistry(context)) return [];
  const lines = splitLines((await runReg(['query', key], context)).stdout);
  return lines.filter((line) => line.toLowerCase().startsWith(`${key.toLowerCase()}\\`));
}

/** Returns no values if the key is missing, or if this account may not read it. */
export function readValues(key: string, context: RegistryContext): Promise<RegistryValues> {
  return withScratchFolder(context, async (folder) => {
    // An export is in Unicode, whereas a query is in the console's code page and loses accents in paths.
    const file = path.join(folder, 'key.reg');
    if (hasRegistry(context)) await runReg(['export', key, file, '/y'], context);
    return parseExport(await readTextOrEmpty(file));
  });
}

export async function runReg(args: readonly string[], context: RegistryContext): Promise<Answer> {
  const answer = await ask([systemProgram('reg.exe', context), ...args], context);
  // A cancelled query must not be mistaken for a missing key.
  context.signal.throwIfAborted();
  return answer;
}

function hasRegistry(context: RegistryContext): boolean {
  return isFile(systemProgram('reg.exe', context));
}

/** Returns the values of the first key in a .reg file. The other keys in the file are its subkeys. */
export function parseExport(text: string): RegistryValues {
  const [, firstKey = ''] = text.replace(/,\\\r?\n +/g, ',').split(/^\[/m);
  const values = new Map<string, string | number>();
  for (const line of splitLines(firstKey)) {
    const [, name, data = ''] = /^"((?:[^"\\]|\\.)*)"=(.*)$/.exec(line) ?? [];
    const value = decodeValue(data);
    if (name !== undefined && value !== undefined) values.set(removeEscapes(name).toLowerCase(), value);
  }
  return values;
}

function decodeValue(data: string): string | number | undefined {
  if (data.startsWith('"')) return removeEscapes(data.slice(1, -1));
  const [type = '', digits = ''] = data.split(':');
  // A dword is one group of digits. Binary data (hex) and a qword (hex(b)) are lists of bytes, lowest first.
  const groups = digits.split(',');
  const isNumber = ['dword', 'hex', 'hex(b)'].includes(type) && digits !== '' && groups.length <= 8;
  return isNumber ? Number.parseInt(groups.reverse().join(''), 16) : undefined;
}

function removeEscapes(text: string): string {
  return text.replace(/\\(.)/g, '$1');
}
