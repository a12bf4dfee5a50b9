import { splitLines } from '../../core/text.js';
import { programName } from '../../system/programs.js';

/** A subproject's lines start with its name. `find_program` may have been given several names. */
const PROGRAM = /^(?:[^\s|]+\| )?Program (.+?) found: (YES|NO)\b/;
const NO_LANGUAGE = /^(?:[^\s|]+\| )?Compiler for language (\S+) for the host machine not found/;

/** Returns the `required` programs that the project looked for and never found, according to the log of `meson setup`. */
export function programsNotFound(required: readonly string[], log: string): string[] {
  const found = new Set<string>();
  const missed = new Set<string>();
  for (const line of splitLines(log)) {
    const [, names = '', answer] = PROGRAM.exec(line) ?? NO_LANGUAGE.exec(line) ?? [];
    for (const name of names.split(' ')) (answer === 'YES' ? found : missed).add(programName(name));
  }
  return required.filter((name) => missed.has(programName(name)) && !found.has(programName(name)));
}
