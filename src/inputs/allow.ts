// The input `allow`: the problems that the user has accepted, which become warnings.
import PROBLEMS from '../../data/problems.json' with { type: 'json' };
import { UsageError } from '../core/errors.js';
import { type Problem, warning, type ProblemId } from '../core/problem.js';
import { matchesWildcard } from '../core/text.js';
import { didYouMean } from '../core/wording.js';

interface Entry {
  readonly line: string;
  readonly id: ProblemId;
  readonly pattern?: string;
}

export class AllowList {
  private readonly entries: readonly Entry[];
  private readonly used = new Set<Entry>();

  constructor(lines: readonly string[]) {
    this.entries = lines.filter((line) => !line.startsWith('#')).map(parseEntry);
  }

  /** A problem about several kernels, tests or files stays an error unless the entries cover all of them. */
  readonly apply = (problems: readonly Problem[]): Problem[] =>
    problems.map((problem) => {
      const entries = this.entries.filter(({ id }) => id === problem.id);
      if (entries.length === 0) return problem;
      const subjects = problem.subjects?.length ? problem.subjects : [[]];
      const matches = subjects.map((names) => entries.filter((entry) => isMatch(entry, names)));
      for (const entry of matches.flat()) this.used.add(entry);
      return matches.every(({ length }) => length > 0) ? { ...problem, severity: 'warning' } : problem;
    });

  unusedEntries(): Problem[] {
    return this.entries
      .filter((entry) => !this.used.has(entry))
      .map(({ line }) => warning('unused-allow', `"allow" has "${line}", which matched no problem in this run.`));
  }
}

function parseEntry(line: string): Entry {
  const [typed = '', pattern] = line.replace(/\s+#.*/, '').split(/:(.*)/);
  // Messages show the id in brackets, and YAML lists start with a dash.
  const id = typed
    .replace(/^- |[[\]]/g, '')
    .trim()
    .toLowerCase();
  if (!isProblemId(id)) {
    const hint = didYouMean(id, Object.keys(PROBLEMS)) || ' Put one id on each line, as the message shows it.';
    throw new UsageError(`The input "allow" has "${id}", which is not the id of a problem.${hint}`);
  }
  if (PROBLEMS[id].kind === 'fatal') {
    throw new UsageError(`The input "allow" has "${id}", which cannot be allowed. Remove it, and fix its cause.`);
  }
  if (pattern?.trim() === '')
    throw new UsageError(`The input "allow" has "${line}". Add a pattern, or drop the colon.`);
  return { line, id, pattern: pattern?.trim().replace(/^(["'])(.*)\1$/, '$2') };
}

function isProblemId(id: string): id is ProblemId {
  return Object.hasOwn(PROBLEMS, id);
}

/** For a file, the pattern may leave out leading folders, and may use either slash and either letter case. */
function isMatch({ pattern }: Entry, names: readonly string[]): boolean {
  if (pattern === undefined) return true;
  const isFileMatch = (name: string): boolean =>
    /\.[a-z]\w*(\.\d+)*$/i.test(name) && matchesWildcard(`/${fold(name)}`, `*/${fold(pattern)}`);
  return names.some((name) => matchesWildcard(name, pattern) || isFileMatch(name));
}

function fold(text: string): string {
  return text
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '');
}
