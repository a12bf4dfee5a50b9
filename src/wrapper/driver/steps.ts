// Runs the compiler's steps ourselves, which lets us skip a step whose result is known.
// If anything goes wrong, the caller runs the real command, which also reports the error.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Command } from '../../compiler/command.js';
import { parseSteps, type Step, valueInStep } from '../../compiler/steps.js';
import { Failure } from '../../core/errors.js';
import { decodeText, splitLines } from '../../core/text.js';
import { runCommand, runTool, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export class DriverSteps {
  private readonly stdout: Buffer[] = [];

  constructor(
    readonly steps: readonly Step[],
    /** The steps pass their files through this folder. */
    readonly scratch: string,
    private readonly stderr: Buffer[],
    private readonly wrapper: Wrapper,
  ) {}

  isTemporary(arg: string): boolean {
    return arg.includes(path.basename(this.scratch));
  }

  async run(steps: readonly Step[]): Promise<void> {
    for (const [program = '', ...args] of steps) {
      const syntax = args[0] === '-cc1' ? 'gnu' : undefined;
      const { status, stdout, stderr } = await runTool([program], args, this.wrapper, { capture: true, syntax });
      if (status !== 0) throw new Failure('tool-failed', `${program} exited with ${status}.`);
      this.stdout.push(stdout);
      this.stderr.push(stderr);
    }
  }

  /** Everything that the driver and the steps have printed. */
  get result(): ToolResult {
    return { status: 0, stdout: Buffer.concat(this.stdout), stderr: Buffer.concat(this.stderr) };
  }
}

/** Returns undefined if the driver refuses the command, a step fails or `work` declines. */
export async function withDriverSteps<Result>(
  command: Command,
  wrapper: Wrapper,
  work: (steps: DriverSteps) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  // A project's launcher must see the real command, and some flags ask to see the driver at work.
  if (command.launchers.length > 0 || command.has('shows-steps')) return undefined;
  const scratch = mkdtempSync(path.join(wrapper.tempDir, 'sycl-windows-ci-'));
  try {
    const env = wrapper.env.with({ TMPDIR: scratch, TMP: scratch, TEMP: scratch });
    const answer = await runCommand(
      command.withArgs(['-###', ...command.args]),
      { ...wrapper, env },
      { capture: true },
    );
    const text = decodeText(answer.stderr);
    if (answer.status !== 0 || /^\S+: error: /m.test(text)) return undefined;

    const warnings = splitLines(text).filter((line) => /^\S+: (warning|remark): /.test(line));
    const driver = new DriverSteps(
      parseSteps(text),
      scratch,
      warnings.map((line) => Buffer.from(`${line}\n`)),
      wrapper,
    );
    // The driver has already removed the folder that it made for the steps' outputs.
    for (const output of driver.steps.map((step) => valueInStep(step, '-o'))) {
      if (output !== undefined && driver.isTemporary(output)) mkdirSync(path.dirname(output), { recursive: true });
    }
    return await work(driver);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}
