import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Failure } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import { isFile } from '../system/files.js';
import type { Syntax } from './options.js';

/** `linker` stands for the rules of link.exe and lib.exe. */
export type Quoting = Syntax | 'linker';

/** Replaces each `@file` by its content. If the file is absent, the tool will report that. */
export function expandResponseFiles(args: readonly string[], syntax: Quoting, { cwd }: { cwd: string }): string[] {
  const expand = (arg: string, within: readonly string[]): string[] => {
    const file = arg.startsWith('@') ? path.resolve(cwd, arg.slice(1)) : undefined;
    if (file === undefined || !isFile(file)) return [arg];
    if (within.includes(file)) throw new Failure('damaged-file', `The response file ${file} includes itself.`);
    return parseResponseFile(readFileSync(file), syntax).flatMap((inner) => expand(inner, [...within, file]));
  };
  return args.flatMap((arg) => expand(arg, []));
}

export function parseResponseFile(content: Uint8Array, syntax: Quoting): string[] {
  return (syntax === 'gnu' ? splitGnu : splitMsvc)(decodeText(content));
}

export function formatResponseFile(args: readonly string[], syntax: Quoting): Buffer {
  if (syntax === 'gnu') return Buffer.from(args.map((arg) => `"${arg.replace(/["\\]/g, '\\$&')}"\n`).join(''));
  // icx-cl ignores a file with a byte order mark, and an option takes no value from the next line.
  if (syntax === 'msvc') return Buffer.from(args.map(quoteMsvc).join(' '));
  // link.exe reads a file without that mark in the ANSI code page, and limits the length of a line (LNK1170).
  return Buffer.from(`\ufeff${args.map((arg) => `${quoteMsvc(arg)}\r\n`).join('')}`, 'utf16le');
}

/** Backslashes are special only before a quote, the closing one too. */
function quoteMsvc(arg: string): string {
  const escaped = arg.replace(/\\+"?|"/g, (run: string, at: number) => {
    if (run.endsWith('"')) return `${run.slice(0, -1).repeat(2)}\\"`;
    return at + run.length === arg.length ? run.repeat(2) : run;
  });
  return `"${escaped}"`;
}

/** The rules of CommandLineToArgvW. */
function splitMsvc(text: string): string[] {
  const args = new ArgumentList();
  let quoted = false;
  for (const [piece] of text.matchAll(/\\+"?|[^]/g)) {
    if (piece.endsWith('"')) {
      const backslashes = piece.length - 1;
      args.add('\\'.repeat(backslashes >> 1) + '"'.repeat(backslashes % 2));
      if (backslashes % 2 === 0) quoted = !quoted;
    } else if (!quoted && isBlank(piece)) args.end();
    else args.add(piece);
  }
  return args.end();
}

/** The rules of libiberty's buildargv: a backslash escapes, even between single quotes. */
function splitGnu(text: string): string[] {
  const args = new ArgumentList();
  let quote: string | undefined;
  for (const [piece] of text.matchAll(/\\?[^]/g)) {
    if (piece === quote || (quote === undefined && (piece === '"' || piece === "'"))) {
      quote = quote === undefined ? piece : undefined;
      args.add('');
    } else if (quote === undefined && isBlank(piece)) args.end();
    else args.add(piece.slice(-1));
  }
  return args.end();
}

function isBlank(piece: string): boolean {
  return ' \t\r\n'.includes(piece);
}

class ArgumentList {
  private readonly finished: string[] = [];
  private current: string | undefined;

  add(text: string): void {
    this.current = (this.current ?? '') + text;
  }

  end(): string[] {
    if (this.current !== undefined) this.finished.push(this.current);
    this.current = undefined;
    return this.finished;
  }
}
