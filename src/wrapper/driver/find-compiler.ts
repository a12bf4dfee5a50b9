// Finds the compiler in the commands that reach the wrapper.
import path from 'node:path';
import { type Command, parseCommand } from '../../compiler/command.js';
import { Compiler, type CompilerAnswers } from '../../compiler/compiler.js';
import { statOf } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { Store } from '../cache/store.js';
import type { Wrapper } from '../wrapper.js';

/** The action empties this folder on each run, since the tools may have changed. */
export const ANSWERS_FOLDER = 'answers';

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

/** A project's many commands ask a program the same few questions. */
export function remembered<Answer>(
  program: string,
  question: readonly unknown[],
  wrapper: Wrapper,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  const key = digest([JSON.stringify([program, statOf(program)?.mtimeMs, question])]);
  return new Store(path.join(wrapper.folder, ANSWERS_FOLDER)).getOrCreate(key, wrapper, ask);
}
