// Stands in for lib.exe.
import path from 'node:path';
import { isFile } from '../../system/files.js';
import type { DeviceFlags } from '../device-flags.js';
import { type HostArchive, makeLibrary } from '../link/library.js';
import { optionValues, possibleCompilerFlags, splitLinkCommand } from '../link/link-command.js';
import { expandResponseFiles, runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

export async function archive(given: readonly string[], wrapper: Wrapper): Promise<number> {
  const { cwd, settings } = wrapper;
  const args = expandResponseFiles(given, 'linker', wrapper);
  const run: HostArchive['run'] = async (replaced, added) => {
    const changed = [...args.map((arg) => replaced.get(path.resolve(cwd, arg)) ?? arg), ...added];
    return (await runTool(settings.archiver, changed, wrapper, { syntax: 'linker' })).status;
  };
  const output = optionValues('OUT', args).at(-1);
  if (output === undefined) return run(new Map(), []);

  const usersFlags = async (): Promise<DeviceFlags[]> => {
    const commands = (await wrapper.project()).linkCommandsUsing(path.resolve(cwd, output));
    const distinct = new Map(commands.map(possibleCompilerFlags).map((words) => [words.join('\0'), words]));
    const all: DeviceFlags[] = [];
    for (const words of distinct.values()) all.push((await splitLinkCommand(words, wrapper)).flags);
    return all;
  };
  const inputs = args.map((arg) => path.resolve(cwd, arg)).filter(isFile);
  return makeLibrary({ output, inputs, usersFlags, run }, wrapper);
}
