// Stands in for ocloc in the compiler's own link, and keeps its result for each image.
import { readFileSync, writeFileSync } from 'node:fs';
import { valueInStep } from '../../compiler/steps.js';
import { digest } from '../../system/hashes.js';
import { Store } from '../../system/store/store.js';
import { mustRunTool, relay, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export async function run([identity = '', ...step]: readonly string[], wrapper: Wrapper): Promise<number> {
  const [input, output] = ['-file', '-output'].map((option) => valueInStep(step, option));
  if (input === undefined || output === undefined) throw new Error('The step for ocloc names no file');
  const key = digest([identity, readFileSync(input), ...step.filter((arg) => arg !== input && arg !== output)]);
  const runOcloc = async (): Promise<ToolResult & { code: Buffer }> => ({
    ...(await mustRunTool(step, [], wrapper)),
    code: readFileSync(output),
  });
  // After a failure the real link runs, and reports it.
  const result = await new Store(wrapper.settings.store).getOrCreate(key, wrapper, runOcloc).catch(() => undefined);
  if (result === undefined) return 1;
  writeFileSync(output, result.code);
  return relay(result);
}
