import { Failure } from '../core/errors.js';
import { error, type Problem } from '../core/problem.js';

export function noProject(source: string, file: string): Failure {
  const message = `${source} has no ${file}. Check the input "source", and that the repository is checked out.`;
  return new Failure('no-project', message);
}

/** The problem for an entry of `require-programs`. `searched` is what the message says that the project looked for. */
export function programNotFound(name: string, buildSystem: string, searched = name): Problem {
  const message =
    `The project looked for ${searched}, and ${buildSystem} went on without it, so whatever needs ${name} is left out ` +
    'of the build. Install it before this step (setup-tools has nasm and xxd), or take it out of require-programs.';
  return error('program-not-found', message, { title: `${name} is missing`, subjects: [[name]] });
}
