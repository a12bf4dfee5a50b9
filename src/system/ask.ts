// Short questions to tools, such as --version. Anything that may hang needs `runProcess`, which has a deadline.
import { getExecOutput } from '@actions/exec';
import { showCommand } from '../core/arguments.js';
import type { Context } from '../core/context.js';
import { Failure, messageOf } from '../core/errors.js';
import { logCommand } from './command-log.js';
import { childEnvironment, locateProgram } from './launch.js';
import { describeFailedRun } from './process.js';

/** The tool runs in `workspace`. */
export type AskContext = Pick<Context, 'env' | 'platform' | 'workspace'>;

export interface Answer {
  readonly exitCode: number;
  readonly stdout: string;
  /** Standard output, followed by standard error. */
  readonly output: string;
}

// The library closes standard input only by calling `end(input)`. Writing even an empty buffer there crashes us with
// EPIPE if the tool has already exited. `end` takes a function for its callback, and then writes nothing.
const NO_INPUT = (() => undefined) as unknown as Buffer;

export async function ask([name = '', ...args]: readonly string[], context: AskContext): Promise<Answer> {
  const { workspace: cwd, env } = context;
  const program = locateProgram(name, cwd, context);
  logCommand([program, ...args]);
  // The library parses its first argument as a command line.
  const quoted = `"${program.replaceAll('"', '\\"')}"`;
  const options = { cwd, env: childEnvironment(env), input: NO_INPUT, silent: true, ignoreReturnCode: true };
  const { exitCode, stdout, stderr } = await getExecOutput(quoted, args, options).catch((error: unknown) => {
    throw new Failure('tool-missing', `Cannot run ${program} in ${cwd}: ${messageOf(error)}`);
  });
  // A tool that a signal killed has no exit code.
  return { exitCode: Number.isInteger(exitCode) ? exitCode : 128, stdout, output: stdout + stderr };
}

/** Returns the standard output of a tool that must succeed. */
export async function outputOf(command: readonly string[], context: AskContext): Promise<string> {
  const { exitCode, stdout, output } = await ask(command, context);
  if (exitCode === 0) return stdout;
  throw new Failure('tool-failed', describeFailedRun(showCommand(command), { exitCode, stdout, tail: output }));
}
