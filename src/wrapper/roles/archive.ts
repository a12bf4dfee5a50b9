// Stands in for lib.exe.
import { expandResponseFiles } from '../../compiler/response-file.js';
import { makeLibrary } from '../link/library.js';
import { optionValues, possibleCompilerFlags } from '../link/linker-command.js';
import { runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export async function run(given: readonly string[], wrapper: Wrapper): Promise<number> {
  const program = wrapper.settings.archiver;
  const args = expandResponseFiles(given, 'linker', wrapper);
  const output = optionValues('OUT', args).at(-1);
  if (output === undefined) return (await runTool(program, given, wrapper)).status;
  const archive = { output, program, isThroughCompiler: false, args, compilerFlagsOfLink: possibleCompilerFlags };
  return makeLibrary(archive, wrapper);
}
