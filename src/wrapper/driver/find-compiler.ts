// Finds the compiler in the commands that reach the wrapper.
import { type Command, parseCommand } from '../../compiler/command.js';
import { Compiler, type CompilerAnswers } from '../../compiler/compiler.js';
import { remembered } from '../cache/identity.js';
import type { Wrapper } from '../wrapper.js';

export function readCommand(commandLine: readonly string[], wrapper: Wrapper): Promise<Command> {
  const known = wrapper.settings.compilers.map((answers) => new Compiler(answers));
  const ask = async (program: string): Promise<Compiler | undefined> => {
    const answers = await remembered<CompilerAnswers | undefined>(program, [], wrapper, async () => {
      const { askCompiler } = await import(/* webpackMode: "eager" */ '../../compiler/ask-compiler.js');
      return askCompiler(program, wrapper);
    });
    return answers && new Compiler(answers);
  };
  return parseCommand(commandLine, { ...wrapper, known, ask });
}
