// Stands before every custom command of a CMake directory in which one of them runs the compiler.
import { startsWithCompiler } from '../../compiler/command.js';
import { runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';
import { run as compile } from './compile.js';

export async function run(commandLine: readonly string[], wrapper: Wrapper): Promise<number> {
  if (startsWithCompiler(commandLine, wrapper.settings.compilers)) return compile(commandLine, wrapper);
  // Without us the shell would run it, and its own echo differs from the program.
  const shell = wrapper.platform === 'win32' ? [] : ['/bin/sh', '-c', '"$@"', 'sh'];
  return (await runTool(shell, commandLine, wrapper)).status;
}
