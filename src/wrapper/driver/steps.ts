// A command of the compiler is a list of steps, which it prints under -###. Running them here lets us skip one whose
// result is known. If anything goes wrong, the caller runs the real command, which also words the error.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Syntax } from '../../compiler/response-file.js';
import { Failure } from '../../core/errors.js';
import { decodeText, splitLines } from '../../core/text.js';
import { programName } from '../../system/programs.js';
import { commandsIn } from './questions.js';
import { runTool, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export type Step = readonly string[];

export interface DriverCommand {
  /** The compiler, perhaps behind a launcher. */
  readonly program: readonly string[];
  readonly args: readonly string[];
  readonly syntax: Syntax;
}

export class DriverSteps {
  private readonly stdout: Buffer[] = [];

  constructor(
    readonly steps: readonly Step[],
    /** The files between the steps lie below it. */
    readonly scratch: string,
    private readonly stderr: Buffer[],
    private readonly wrapper: Wrapper,
  ) {}

  isTemporary(word: string): boolean {
    return word.includes(path.basename(this.scratch));
  }

  async run(steps: readonly Step[]): Promise<void> {
    for (const [program = '', ...args] of steps) {
      const syntax = args[0] === '-cc1' ? 'gnu' : undefined;
      const { status, stdout, stderr } = await runTool([program], args, this.wrapper, { capture: true, syntax });
      if (status !== 0) throw new Failure(`${program} exited with ${status}.`);
      this.stdout.push(stdout);
      this.stderr.push(stderr);
    }
  }

  /** All that the driver and the steps have printed. */
  get result(): ToolResult {
    return { status: 0, stdout: Buffer.concat(this.stdout), stderr: Buffer.concat(this.stderr) };
  }
}

/** Nothing if the driver refuses the command, a step fails or `work` declines. */
export async function withDriverSteps<Result>(
  { program, args, syntax }: DriverCommand,
  wrapper: Wrapper,
  work: (steps: DriverSteps) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  // A project's launcher must see the real command, and these flags ask to see the driver at work.
  if (program.length > 1 || args.some((arg) => /^[-/]+(v|###|save-temps.*|Qsave-temps|ftime-\w+)$/.test(arg))) {
    return undefined;
  }
  const scratch = mkdtempSync(path.join(wrapper.tempDir, 'sycl-windows-ci-'));
  try {
    const env = wrapper.env.with({ TMPDIR: scratch, TMP: scratch, TEMP: scratch });
    const answer = await runTool(program, ['-###', ...args], { ...wrapper, env }, { syntax, capture: true });
    const text = decodeText(answer.stderr);
    if (answer.status !== 0 || /^\S+: error: /m.test(text)) return undefined;

    const warnings = splitLines(text).flatMap((line) => (/^\S+: (warning|remark): /.test(line) ? `${line}\n` : []));
    const steps = new DriverSteps(commandsIn(text), scratch, [Buffer.from(warnings.join(''))], wrapper);
    // The driver has already removed the folder that it made for them.
    for (const output of steps.steps.map(outputOfStep).filter((file) => steps.isTemporary(file))) {
      mkdirSync(path.dirname(output), { recursive: true });
    }
    return await work(steps);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function toolOf([program = '']: Step): string {
  return programName(program);
}

export function outputOfStep(step: Step): string {
  return step.includes('-o') ? (step[step.indexOf('-o') + 1] ?? '') : '';
}
