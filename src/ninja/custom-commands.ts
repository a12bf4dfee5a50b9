// The shell commands that an edge runs for a project's custom command or build event.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText, splitLines } from '../core/text.js';
import { isFile } from '../system/files.js';
import { type Edge, splitCommandLine } from './build-file.js';

const IN_CMD = /^\S*cmd(?:\.exe)? \/C "(.*)"$/i;
/** CMake moves a long command into a script, and passes that script its hash. */
const SCRIPT = /^(?:\/bin\/sh )?"?([^"]*CMakeFiles[\\/][^"]+\.(?:bat|sh))"? \w+$/;
const LINE_OF_BATCH_FILE = /^(.*) \|\| \(set FAIL_LINE=/;

/** Returns the arguments of each command. The `cd` with which CMake starts and ends them is left out. */
export function customCommandsOf({ variables }: Edge, buildDir: string): string[][] {
  return ['COMMAND', 'PRE_LINK', 'POST_BUILD'].flatMap((name) => {
    const commands: string[][] = [[]];
    for (const arg of splitCommandLine(shellText(variables[name] ?? '', buildDir))) {
      if (arg === '&&') commands.push([]);
      else commands.at(-1)?.push(arg);
    }
    const isAddedByCmake = ([program = ':']: readonly string[], index: number): boolean =>
      program === ':' || (program === 'cd' && (index === 0 || index === commands.length - 1));
    return commands.filter((command, index) => !isAddedByCmake(command, index));
  });
}

function shellText(value: string, buildDir: string): string {
  const text = IN_CMD.exec(value)?.[1] ?? value;
  const script = path.resolve(buildDir, SCRIPT.exec(text)?.[1] ?? '');
  if (!isFile(script)) return text;
  const lines = splitLines(decodeText(readFileSync(script)));
  const commands = script.endsWith('.bat') ? lines.map((line) => LINE_OF_BATCH_FILE.exec(line)?.[1]) : lines.slice(1);
  return commands.filter(Boolean).join(' && ');
}
