import type { EnvironmentChange } from './environment.js';
import type { Problem } from './problem.js';
import type { Block } from './report.js';

export interface ActionResult {
  /** The outcome in one line: "96 kernels registered in 3 files". */
  readonly headline: string;
  readonly outputs: Readonly<Record<string, string | number | boolean>>;
  /** The most important problem comes first. Each becomes an annotation and leads the summary. */
  readonly problems?: readonly Problem[];
  /** What the summary shows first, after the problems. The one-step action does not fold it away. */
  readonly opening?: readonly Block[];
  /** The rest of the summary, with the most important block first. */
  readonly details?: readonly Block[];
  /** The changes that later steps get, in order. */
  readonly environment?: readonly EnvironmentChange[];
  /** A child's non-zero exit code, which we pass on as our own. */
  readonly exitCode?: number;
}
