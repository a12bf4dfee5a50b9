// The headers of a compile, for Ninja. The compiler's dependency file has those of the host pass alone, so a change to a
// header that only device code includes would rebuild nothing. The list that it prints has those of every pass.
import { appendFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Syntax } from '../../compiler/response-file.js';
import type { ToolResult } from '../tool.js';

const HEADER_LINE = /^Note: including file: +(.*?)\r?\n$/;
/** The compiler makes these for one run and deletes them, so Ninja would find every object out of date. */
const INTEGRATION_HEADER = /-(header|footer)-[0-9a-f]{6}\.h\r?\n$/;
const PRINTS_HEADERS = { msvc: ['/showIncludes'], gnu: ['-Xclang', '--show-includes', '-Xclang', '-sys-header-deps'] };

export interface HeaderList {
  /** The arguments to run. Their output must be captured. */
  readonly args: readonly string[];
  /** Completes the dependency file, and returns what is left to show. */
  finish(result: ToolResult): ToolResult;
}

/** Nothing for a command that lists no headers, or whose output is the source itself. */
export function listingHeaders(args: readonly string[], syntax: Syntax, cwd: string): HeaderList | undefined {
  if (args.some((arg) => /^[-/]showIncludes/.test(arg))) {
    return { args, finish: (result) => withoutLines(result, INTEGRATION_HEADER) };
  }
  const isMsvc = syntax === 'msvc';
  const file = dependencyFileOf(args, syntax);
  const target = valueOf(isMsvc ? /^[-/]QMT$/ : /^-M[QT](.*)/, args) ?? objectOf(args);
  if (file === undefined || target === undefined || objectOf(args) === undefined) return undefined;

  // With icx-cl's flags, sccache stores nothing, and a hit of ccache writes no dependency file. Both repeat the output.
  const isDropped = (arg: string, index: number): boolean =>
    /^[-/]QM(M?D|F|T)$/.test(arg) || /^[-/]QM[FT]$/.test(args[index - 1] ?? '');
  return {
    args: isMsvc
      ? [...PRINTS_HEADERS.msvc, ...args.filter((arg, index) => !isDropped(arg, index))]
      : [...PRINTS_HEADERS.gnu, ...args],
    finish: (result) => {
      if (result.status === 0) (isMsvc ? writeFileSync : appendFileSync)(path.resolve(cwd, file), rule(target, result));
      return withoutLines(result, HEADER_LINE);
    },
  };
}

/** For icx-cl, where the command asks for no headers and ccache needs them. */
export function droppingHeaders(args: readonly string[]): HeaderList {
  return { args: [...PRINTS_HEADERS.msvc, ...args], finish: (result) => withoutLines(result, HEADER_LINE) };
}

/** Nothing unless the command compiles into a file that it names. */
export function objectOf(args: readonly string[]): string | undefined {
  const named = args.some((arg) => /^[-/]c$/.test(arg)) ? valueOf(/^(?:[-/]Fo:?(.*)|-o)$/, args) : undefined;
  return named === undefined || /(^-|[\\/])$/.test(named) ? undefined : named;
}

export function dependencyFileOf(args: readonly string[], syntax: Syntax): string | undefined {
  if (syntax === 'msvc') return valueOf(/^[-/]QMF$/, args);
  if (!args.some((arg) => /^-MM?D$/.test(arg))) return undefined;
  return valueOf(/^-MF(.*)/, args) ?? objectOf(args)?.replace(/(\.\w+)?$/, '.d');
}

/** The value of the last such option, which is joined to it or else the next word. */
function valueOf(option: RegExp, args: readonly string[]): string | undefined {
  const index = args.findLastIndex((arg) => option.test(arg));
  if (index < 0) return undefined;
  const [, joined = ''] = option.exec(args[index] ?? '') ?? [];
  return joined === '' ? args[index + 1] : joined;
}

export function headersIn({ stdout }: ToolResult): string[] {
  return namesIn(stdout).map((name) => Buffer.from(name, 'latin1').toString());
}

function namesIn(output: Buffer): string[] {
  const lines = linesOf(output).filter((line) => !INTEGRATION_HEADER.test(line));
  return [...new Set(lines.flatMap((line) => HEADER_LINE.exec(line)?.[1] ?? []))];
}

/** Ninja joins several rules for one target. */
function rule(target: string, { stdout }: ToolResult): Buffer {
  const list = namesIn(stdout)
    .map((header) => ` \\\n  ${escape(header)}`)
    .join('');
  return Buffer.concat([Buffer.from(`${escape(target)}:`), Buffer.from(`${list}\n`, 'latin1')]);
}

function escape(file: string): string {
  return file.replace(/[ #]/g, '\\$&').replaceAll('$', '$$$$');
}

function withoutLines(result: ToolResult, pattern: RegExp): ToolResult {
  const kept = linesOf(result.stdout).filter((line) => !pattern.test(line));
  return { ...result, stdout: Buffer.from(kept.join(''), 'latin1') };
}

/** The text is in the console's code page; latin1 keeps every byte. */
function linesOf(output: Buffer): string[] {
  return output.toString('latin1').split(/(?<=\n)/);
}
