import path from 'node:path';
import { Writable } from 'node:stream';
import { readManifests, ROOT } from '../../scripts/manifests.js';
import type { Context, Log } from '../../src/core/context.js';
import { Environment } from '../../src/core/environment.js';
import { isError, isWarning } from '../../src/core/problem.js';
import { type Action, attempt, perform as performAction } from '../../src/runner/action.js';
import { Inputs } from '../../src/inputs/inputs.js';
import { scratch } from './folders.js';

export class RecordingLog implements Log {
  /** All that a user would have seen, children's output included. */
  text = '';
  progressed: number[] = [];

  debug() {}
  info(message: string) {
    this.text += `${message}\n`;
  }
  progress(_label: string, doneBytes: number) {
    this.progressed.push(doneBytes);
  }
  group<T>(title: string, work: () => Promise<T>) {
    this.info(title);
    return work();
  }
  relay() {
    const write = (chunk: Buffer, _encoding: string, done: () => void) => {
      this.text += chunk.toString();
      done();
    };
    return { stream: new Writable({ write }), close() {} };
  }
}

export type TestContext = Context & { log: RecordingLog; warnings: string[] };
export type ContextOptions = Partial<Omit<Context, 'env' | 'log'>> & { env?: Record<string, string | undefined> };

/** A context in new, empty folders. `env` is the whole environment. */
export function testContext({ env = { PATH: process.env.PATH }, ...overrides }: ContextOptions = {}): TestContext {
  const home = scratch();
  const warnings: string[] = [];
  return {
    log: new RecordingLog(),
    warnings,
    report: ({ message }) => void warnings.push(message),
    allow: (problems) => [...problems],
    platform: process.platform,
    arch: process.arch,
    env: new Environment(env, overrides.platform ?? process.platform),
    workspace: overrides.workspace ?? scratch(),
    tempDir: path.join(home, 'tmp'),
    toolsDir: path.join(home, 'tools'),
    distDir: path.join(ROOT, 'dist'),
    signal: new AbortController().signal,
    ...overrides,
  };
}

const manifests = readManifests();

/** Runs an action from source, as a runner would. `errors` is one text, empty when green; warnings go to `context`. */
export async function perform(
  name: string,
  action: Action<unknown>,
  given: Record<string, string>,
  context: TestContext,
) {
  const result = await attempt(async (report) => {
    const inputs = new Inputs(name, given, manifests, context.workspace);
    return performAction(action, inputs, { ...context, report });
  });
  const problems = result.problems ?? [];
  problems.filter(isWarning).forEach(context.report);
  const errors = problems.filter(isError).map(({ message }) => message);
  return { ...result, errors: errors.join('\n'), warnings: context.warnings };
}
