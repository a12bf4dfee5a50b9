// With -###, the compiler prints the commands that it would run, and runs none. We call them its steps.
import { splitLines } from '../core/text.js';
import { programName } from '../system/programs.js';

export type Step = readonly string[];

const QUOTED_ARGUMENT = /"((?:[^"\\]|\\.)*)"/g;

export function parseSteps(output: string): Step[] {
  const lines = splitLines(output).filter((line) => line.startsWith(' "'));
  return lines.map((line) => Array.from(line.matchAll(QUOTED_ARGUMENT), ([, arg = '']) => arg.replace(/\\(.)/g, '$1')));
}

export function toolOf([program = '']: Step): string {
  return programName(program);
}

/** Returns the argument that follows `option`. */
export function valueInStep(step: Step, option: string): string | undefined {
  return step.includes(option) ? step[step.indexOf(option) + 1] : undefined;
}

export function isDevicePass(step: Step): boolean {
  return step.includes('-fsycl-is-device');
}
