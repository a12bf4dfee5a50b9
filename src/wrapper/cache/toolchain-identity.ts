import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../../core/environment.js';
import { isFile } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

/** Variables that add flags to the compiler, or steer ocloc and its back end. */
const COMPILER_VARIABLE = /^(_?CL_?$|CCC_|ICX|ICPX|IGC_|NEO|OCLOC_(?!ROOT))/i;
const COMPILER_CONFIGURATION = /^ic.*\.cfg$/i;
/** On Windows, the libraries that do ocloc's work lie beside it. */
const OCLOC_LIBRARY = /^(ocloc|igc|igdfcl|iga).*\.dll$/i;

export function compilerEnvVars(env: Environment): [string, string][] {
  return Object.entries(env.toObject())
    .filter(([name]) => COMPILER_VARIABLE.test(name))
    .sort();
}

/** A hash that changes with the compiler. It is taken anew each time, since the files can change in place. */
export function compilerIdentity(driver: readonly string[], env: Environment): string {
  return digest([
    ...contentWith(driver[0] ?? '', COMPILER_CONFIGURATION),
    JSON.stringify([driver.slice(1), compilerEnvVars(env)]),
  ]);
}

/** `ocloc` is the one that the driver would run, which in 2024.2 need not be the one on PATH. */
export async function oclocIdentity(ocloc: string | undefined, scratch: string, wrapper: Wrapper): Promise<string> {
  const programs = new Set([ocloc, wrapper.settings.ocloc].filter((it) => it !== undefined));
  const parts: Buffer[] = [];
  for (const ocloc of [...programs].filter(isFile)) {
    for (const question of ['OCL_DRIVER_VERSION', 'IGC_REVISION']) {
      await runTool([ocloc], ['query', question], wrapper, { cwd: scratch, capture: true });
      // It answers in a file named after the question.
      const answer = path.join(scratch, question);
      if (isFile(answer)) parts.push(readFileSync(answer));
    }
    parts.push(...contentWith(ocloc, OCLOC_LIBRARY));
  }
  return digest(parts);
}

function contentWith(program: string, neighbours: RegExp): Buffer[] {
  const folder = path.dirname(realpathSync(program));
  const beside = readdirSync(folder).filter((name) => neighbours.test(name));
  const files = [program, ...beside.sort().map((name) => path.join(folder, name))];
  return files.filter(isFile).map((file) => readFileSync(file));
}
