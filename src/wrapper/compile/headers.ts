// The headers of a compile, for Ninja. The compiler's dependency file has those of the host pass alone, so a change to a
// header that only device code includes would rebuild nothing. The list that it prints has those of every pass.
import { appendFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from '../../compiler/command.js';
import type { ToolResult } from '../tool.js';

const HEADER_LINE = /^Note: including file: +(.*?)\r?\n$/;
/** The compiler makes these for one run and deletes them, so Ninja would find every object out of date. */
const INTEGRATION_HEADER = /-(header|footer)-[0-9a-f]{6}\.h\r?\n$/;
const PRINTS_HEADERS = { msvc: ['/showIncludes'], gnu: ['-Xclang', '--show-includes', '-Xclang', '-sys-header-deps'] };

interface HeaderList {
  /** The command to run. Its output must be captured. */
  readonly command: Command;
  /** Completes the dependency file, and returns what is left to show. */
  finish(result: ToolResult): ToolResult;
}

/** Returns undefined for a command that lists no headers, or that makes no object. */
export function listingHeaders(command: Command, cwd: string): HeaderList | undefined {
  if (command.has('shows-includes')) return { command, finish: withoutIntegrationHeaders };
  const { dependencyFile, output } = command;
  if (command.mode !== 'compile' || dependencyFile === undefined || output === undefined) return undefined;

  const target = command.lastValueOf('dependency-target') ?? output;
  const { syntax } = command.compiler;
  // With icx-cl's flags, sccache stores nothing, and a hit of ccache writes no dependency file. Both repeat the output.
  const args =
    syntax === 'msvc'
      ? command.argsWithout('writes-dependencies', 'dependency-file', 'dependency-target')
      : command.args;
  const write = syntax === 'msvc' ? writeFileSync : appendFileSync;
  return {
    command: command.withArgs([...PRINTS_HEADERS[syntax], ...args]),
    finish: (result) => {
      if (result.status === 0) write(path.resolve(cwd, dependencyFile), ruleFor(target, result));
      return withoutLines(result, HEADER_LINE);
    },
  };
}

export function withoutIntegrationHeaders(result: ToolResult): ToolResult {
  return withoutLines(result, INTEGRATION_HEADER);
}

/** Ninja joins several rules for one target. */
function ruleFor(target: string, result: ToolResult): Buffer {
  const headers = linesOf(withoutIntegrationHeaders(result).stdout).flatMap(
    (line) => HEADER_LINE.exec(line)?.[1] ?? [],
  );
  const targetBytes = Buffer.from(escapeForMake(target)).toString('latin1');
  return Buffer.from(formatRule([targetBytes], [...new Set(headers)]), 'latin1');
}

/** The `targets` are already escaped. */
export function formatRule(targets: readonly string[], files: readonly string[]): string {
  return `${targets.join(' ')}:${files.map((file) => ` \\\n  ${escapeForMake(file)}`).join('')}\n`;
}

export function escapeForMake(file: string): string {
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
