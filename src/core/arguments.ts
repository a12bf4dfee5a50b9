import { UsageError } from './errors.js';

/**
 * Splits arguments as people type them in YAML for either system. No shell is involved.
 * Backslashes are literal. A quote opens only at the start of an argument or after `=`, so `O'Brien` survives,
 * and a Meson array (`-Dx=['a', 'b']`) is kept as written. A shell's continuation mark that ends a line is dropped.
 */
export function splitArguments(text: string): string[] {
  const args: string[] = [];
  let arg: string | undefined;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    const afterEquals = text.charAt(at - 1) === '=';
    const isQuote = (character === '"' || character === "'") && (arg === undefined || afterEquals);
    if (isQuote || (character === '[' && afterEquals)) {
      const end = text.indexOf(isQuote ? character : ']', at + 1);
      if (end < 0) throw new UsageError(`the ${character} at character ${at + 1} is never closed`);
      arg = (arg ?? '') + (isQuote ? text.slice(at + 1, end) : text.slice(at, end + 1));
      at = end;
    } else if (/\s/.test(character)) {
      if (arg !== undefined) args.push(arg);
      arg = undefined;
    } else if (arg !== undefined || !isContinuationMark(text, at)) {
      arg = (arg ?? '') + character;
    }
  }
  return arg === undefined ? args : [...args, arg];
}

function isContinuationMark(text: string, at: number): boolean {
  const mark = /[\\^`][ \t]*\r?\n/y;
  mark.lastIndex = at;
  return mark.test(text);
}

/** Quotes one argument for a POSIX shell. */
export function quoteForShell(arg: string): string {
  return `'${arg.replaceAll("'", `'\\''`)}'`;
}

/** Formats a command for people to read. The result is never run. */
export function showCommand(command: readonly string[]): string {
  return command.map((arg) => (arg === '' || /\s/.test(arg) ? `"${arg}"` : arg)).join(' ');
}
