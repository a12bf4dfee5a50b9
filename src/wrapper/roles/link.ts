// Stands in for link.exe.
import { expandResponseFiles } from '../../compiler/response-file.js';
import {
  IGNORE_SECTION_ATTRIBUTES,
  inputFiles,
  optionValues,
  splitLinkCommand,
  wholeArchives,
  withUnpacked,
} from '../link/linker-command.js';
import { type HostLink, linkProgram } from '../link/program.js';
import { runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export async function run(given: readonly string[], wrapper: Wrapper): Promise<number> {
  const { linker } = wrapper.settings;
  const expanded = expandResponseFiles(given, 'linker', wrapper);
  const output = optionValues('OUT', expanded).at(-1);
  // The build system is asking which linker this is.
  if (output === undefined) return (await runTool(linker, given, wrapper)).status;

  const { args, flags, libraries } = await splitLinkCommand(expanded, wrapper, true);
  const runLinker: HostLink['run'] = (unpacked, added) => {
    const changed = [...withUnpacked(args, unpacked, wrapper), ...added, IGNORE_SECTION_ATTRIBUTES];
    return runTool(linker, changed, wrapper, { syntax: 'linker', capture: true });
  };
  const inputs = inputFiles([...args, ...libraries], wrapper);
  return linkProgram({ output, inputs, wholeArchives: wholeArchives(args, wrapper), flags, run: runLinker }, wrapper);
}
