// Stands in for lib.exe.
import { expandResponseFiles } from '../../compiler/response-file.js';
import { makeLibrary } from '../link/library.js';
import { optionValues, possibleCompilerFlags } from '../link/linker-command.js';
import { runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export async function run(given: readonly string[], wrapper: Wrapper): Promise<number> {
  const args = expandResponseFiles(given, 'linker', wrapper);
  const runArchiver = async (changed: readonly string[]): Promise<number> =>
    (await runTool(wrapper.settings.archiver, changed, wrapper, { syntax: 'linker' })).status;
  const output = optionValues('OUT', args).at(-1);
  if (output === undefined) return runArchiver(args);
  return makeLibrary({ output, args, compilerFlagsOfLink: possibleCompilerFlags, run: runArchiver }, wrapper);
}
