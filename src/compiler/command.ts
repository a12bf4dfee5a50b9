// One command line of a compiler, parsed once.
import path from 'node:path';
import type { Context } from '../core/context.js';
import { isSamePath } from '../system/files.js';
import { findProgram, programName } from '../system/programs.js';
import { Compiler, type CompilerAnswers } from './compiler.js';
import { type DeviceFlags, deviceFlagsOf } from './device-flags.js';
import { type Argument, type Kind, parseArguments } from './options.js';
import { expandResponseFiles } from './response-file.js';

/** `no-object` covers preprocessing, syntax checks and the like. `device-link` is the project's own -fsycl-link. */
export type Mode = 'compile' | 'no-object' | 'device-link' | 'archive' | 'link';

export class Command {
  readonly parsed: readonly Argument[];

  constructor(
    /** The programs that stand before the compiler, such as ccache, with their arguments. */
    readonly launchers: readonly string[],
    readonly compiler: Compiler,
    /** Response files are expanded. */
    readonly args: readonly string[],
  ) {
    this.parsed = parseArguments(args, compiler.syntax);
  }

  /** The launchers and the compiler. */
  get program(): string[] {
    return this.compiler === Compiler.UNKNOWN ? [...this.launchers] : [...this.launchers, this.compiler.program];
  }

  get commandLine(): string[] {
    return [...this.program, ...this.args];
  }

  get mode(): Mode {
    if (this.has('no-object', 'device-only')) return 'no-object';
    if (this.has('compile-only')) return 'compile';
    if (this.has('device-link')) return 'device-link';
    return this.has('makes-archive') ? 'archive' : 'link';
  }

  get isSycl(): boolean {
    const last = this.parsed.findLast(({ kind }) => kind === 'sycl' || kind === 'no-sycl');
    return last === undefined ? this.compiler.syclByDefault : last.kind === 'sycl';
  }

  /** A command may compile a source and link it at once. */
  get compilesSource(): boolean {
    return this.mode === 'compile' || this.inputs.some((input) => /\.(c|cc|cpp|cxx|c\+\+|sycl)$/i.test(input));
  }

  get inputs(): string[] {
    return this.argsOf('input');
  }

  /** Returns undefined unless the command names a file, rather than a folder or standard output. */
  get output(): string | undefined {
    const named = this.lastValueOf('output', this.mode === 'compile' ? 'object-file' : 'program-file');
    return named === undefined || /(^-|[\\/])$/.test(named) ? undefined : named;
  }

  get dependencyFile(): string | undefined {
    const named = this.lastValueOf('dependency-file');
    if (this.compiler.syntax === 'msvc') return named;
    return this.has('writes-dependencies') ? (named ?? this.output?.replace(/(\.\w+)?$/, '.d')) : undefined;
  }

  /** The arguments after /link. */
  get linkerArgs(): string[] {
    return this.argsOf('linker-arguments').slice(1);
  }

  get deviceFlags(): DeviceFlags {
    return deviceFlagsOf(this.parsed);
  }

  has(...kinds: Kind[]): boolean {
    return this.parsed.some(({ kind }) => kinds.includes(kind));
  }

  lastValueOf(...kinds: Kind[]): string | undefined {
    return this.parsed.findLast(({ kind }) => kinds.includes(kind))?.value;
  }

  argsOf(...kinds: Kind[]): string[] {
    return this.parsed.filter(({ kind }) => kinds.includes(kind)).flatMap(({ args }) => args);
  }

  argsWithout(...kinds: Kind[]): string[] {
    return this.parsed.filter(({ kind }) => !kinds.includes(kind)).flatMap(({ args }) => args);
  }

  withArgs(args: readonly string[]): Command {
    return new Command(this.launchers, this.compiler, args);
  }
}

export interface CompilerSearch extends Pick<Context, 'env' | 'platform'> {
  readonly cwd: string;
  /** A command with one of these needs no question. */
  readonly known: readonly Compiler[];
  ask(program: string): Promise<Compiler | undefined>;
}

/** Finds the compiler in a command line. If there is none, the whole line counts as launchers. */
export async function parseCommand(commandLine: readonly string[], search: CompilerSearch): Promise<Command> {
  const programAt = (position: number): string | undefined => {
    const arg = commandLine[position] ?? '-';
    return arg.startsWith('-')
      ? undefined
      : findProgram(/[\\/]/.test(arg) ? path.resolve(search.cwd, arg) : arg, search);
  };
  const knownAt = (position: number): Compiler | undefined =>
    search.known
      .filter(({ program }) => programName(program) === programName(commandLine[position] ?? ''))
      .find(({ program }) => isSamePath(program, programAt(position) ?? ''));
  const askedAt = (position: number): Promise<Compiler | undefined> | undefined => {
    const program = programAt(position);
    // A program that is followed by another one is a launcher.
    return program === undefined || programAt(position + 1) !== undefined ? undefined : search.ask(program);
  };

  // Past the first of these, a program may be the output of an earlier link, and must not be run.
  const end = commandLine.findIndex((arg) => /^(@|[-/][co]$)|\.(o|obj|a|lib|so)$/.test(arg));
  const all = [...commandLine.keys()];
  const leading = end < 0 ? all : all.slice(0, end);
  for (const [positions, compilerAt] of [
    [leading, knownAt],
    [leading, askedAt],
    [all, knownAt],
  ] as const) {
    for (const position of positions) {
      const compiler = await compilerAt(position);
      if (compiler === undefined) continue;
      const args = expandResponseFiles(commandLine.slice(position + 1), compiler.syntax, search);
      return new Command(commandLine.slice(0, position), compiler, args);
    }
  }
  return new Command(commandLine, Compiler.UNKNOWN, []);
}

/** Returns the position of the first argument that has the name of a known SYCL compiler, or -1. Nothing is asked. */
export function findMention(args: readonly string[], known: readonly CompilerAnswers[]): number {
  const names = known.filter(({ hasSycl }) => hasSycl).map(({ program = '' }) => programName(program));
  return args.findIndex((arg) => names.includes(programName(arg)));
}

/** An arbitrary command may take the compiler as an argument. It runs it only if nothing but a usual launcher precedes it. */
export function startsWithCompiler(args: readonly string[], known: readonly CompilerAnswers[]): boolean {
  const position = findMention(args, known);
  const [first = '', ...rest] = args.slice(0, position);
  const launcher = [programName(first), ...rest.filter((arg) => !arg.includes('='))].join(' ');
  return position >= 0 && /^(|env|s?ccache|cmake -E (env|time))$/.test(launcher);
}
