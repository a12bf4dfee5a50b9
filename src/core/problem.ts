import type problems from '../../data/problems.json';

/**
 * Users write ids in `allow`, so a released id is never renamed. Its `kind` is `error` if `allow` can turn it into a
 * warning, `fatal` if it cannot, or `warning`.
 */
export type ProblemId = keyof typeof problems;

/** Where in the user's sources a message belongs. */
export interface Location {
  readonly file: string;
  readonly line?: number;
}

/** Something to tell the user: what was expected, what was found and what to do. An error makes the step red. */
export interface Problem extends ProblemDetails {
  readonly id: ProblemId;
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export interface ProblemDetails {
  readonly title?: string;
  readonly location?: Location;
  /** The kernels, tests or files that it is about. Each is a list of the names that a pattern in `allow` may match. */
  readonly subjects?: readonly (readonly string[])[];
}

export function error(id: ProblemId, message: string, details?: ProblemDetails): Problem {
  return { id, severity: 'error', message, ...details };
}

export function warning(id: ProblemId, message: string, details?: ProblemDetails): Problem {
  return { id, severity: 'warning', message, ...details };
}

export function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

export function isWarning({ severity }: Problem): boolean {
  return severity === 'warning';
}

const OUR_BUGS: readonly ProblemId[] = [
  'internal-error',
  'edited-object-refused',
  'link-shortcut-failed',
  'smoke-test-kernel-miscounted',
];

/** With such a problem, a step leaves a file to attach to a report. */
export function mayBeOurBug({ id }: Problem): boolean {
  return OUR_BUGS.includes(id);
}

/** Drops repeats. For example, a faulty DLL is reported for each program that loads it. */
export function distinctProblems(problems: readonly Problem[]): Problem[] {
  const keyOf = ({ id, severity, message, location }: Problem): string =>
    JSON.stringify([id, severity, message, location]);
  return [...new Map(problems.map((problem) => [keyOf(problem), problem])).values()];
}
