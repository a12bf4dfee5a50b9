// Runs the compiler's steps ourselves, which lets us skip a step whose result is known.
// If anything goes wrong, the caller runs the real command, which also reports the error.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Command } from '../../compiler/command.js';
import { messagesBesideSteps, parseSteps, type Step, valueInStep } from '../../compiler/steps.js';
import { Failure } from '../../core/errors.js';
import { decodeText } from '../../core/text.js';
import { pathAsOpened } from '../cache/identity.js';
import { tryShortcut } from '../shortcut.js';
import { joinResults, runCommand, runTool, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export class DriverSteps {
  constructor(
    readonly steps: readonly Step[],
    /** The steps pass their files through this folder. */
    readonly scratch: string,
    readonly wrapper: Wrapper,
  ) {}

  isTemporary(arg: string): boolean {
    return arg.includes(path.basename(this.scratch));
  }

  resolve(name: string): string {
    return pathAsOpened(this.wrapper.cwd, name);
  }

  /** Returns what the steps printed. It throws if one of them fails. */
  async run(steps: readonly Step[], wrapper = this.wrapper): Promise<ToolResult> {
    const results: ToolResult[] = [];
    for (const step of steps) {
      // Without a response file, a step that is too long for the system fails, rather than being misread.
      const result = await runTool(step, [], wrapper, { capture: true });
      if (result.status !== 0) throw new Failure('tool-failed', `${step[0] ?? ''} exited with ${result.status}.`);
      results.push(result);
    }
    return joinResults(results);
  }
}

/** Returns undefined if the driver refuses the command, anything fails or `work` declines. */
export async function withDriverSteps<Result extends ToolResult>(
  command: Command,
  wrapper: Wrapper,
  work: (driver: DriverSteps) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  // A project's launcher must see the real command.
  if (command.launchers.length > 0 || command.has('shows-steps', 'driver-writes-files')) return undefined;
  return tryShortcut(async () => {
    const scratch = mkdtempSync(path.join(wrapper.tempDir, 'sycl-windows-ci-'));
    try {
      const env = wrapper.env.with({ TMPDIR: scratch, TMP: scratch, TEMP: scratch });
      const question = command.withArgs(['-###', ...command.args]);
      const answer = await runCommand(question, { ...wrapper, env }, { capture: true });
      const text = decodeText(answer.stderr);
      if (answer.status !== 0 || /^\S+: error: /m.test(text)) return undefined;

      const driver = new DriverSteps(parseSteps(text).map(asInRealCommand), scratch, wrapper);
      // The driver has already removed the folder that it made for the steps' outputs.
      for (const output of driver.steps.map((step) => valueInStep(step, '-o'))) {
        if (output !== undefined && driver.isTemporary(output)) mkdirSync(path.dirname(output), { recursive: true });
      }
      const result = driver.steps.length > 0 ? await work(driver) : undefined;
      const lines = messagesBesideSteps(text).map((line) => `${line}\n`);
      return result && { ...result, ...joinResults([{ ...answer, stderr: Buffer.from(lines.join('')) }, result]) };
    } finally {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
  });
}

/** Debug information records the driver's arguments. */
function asInRealCommand(step: Step): Step {
  return step.map((arg, index) => (step[index - 1] === '-dwarf-debug-flags' ? arg.replace(' -###', '') : arg));
}
