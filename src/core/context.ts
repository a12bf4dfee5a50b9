import type { Writable } from 'node:stream';
import type { Environment } from './environment.js';
import type { Problem } from './problem.js';

/** A channel for a child's raw output, in which workflow commands have no effect. */
export interface Relay {
  readonly stream: Writable;
  close(): void;
}

/** Any text is safe to pass: it is shown, never obeyed. */
export interface Log {
  debug(message: string): void;
  info(message: string): void;
  /** It may be called at any rate; the runner thins the reports out. */
  progress(label: string, doneBytes: number, totalBytes?: number): void;
  group<T>(title: string, work: () => Promise<T>): Promise<T>;
  relay(): Relay;
}

/** Everything that the code below the runner may know of the outside. These are values, so Windows logic can be tested anywhere. */
export interface Context {
  readonly log: Log;
  /** Adds a problem to the step's result, from work that goes on. */
  readonly report: (problem: Problem) => void;
  /** Turns the errors that the input `allow` names into warnings. A gate calls it before it decides anything. */
  readonly allow: (problems: readonly Problem[]) => Problem[];
  readonly platform: NodeJS.Platform;
  readonly arch: NodeJS.Architecture;
  readonly env: Environment;
  /** The folder that users' relative paths start from. */
  readonly workspace: string;
  /** The folder for files that need not outlive the job. It may not exist yet. */
  readonly tempDir: string;
  /** The folder for installs and caches that later runs on this machine reuse. It may not exist yet. */
  readonly toolsDir: string;
  /** The folder of the running bundle. */
  readonly distDir: string;
  /** It is aborted when the job is cancelled. */
  readonly signal: AbortSignal;
}
