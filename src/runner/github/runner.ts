import { appendFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import type { ActionResult } from '../../core/action-result.js';
import type { Context } from '../../core/context.js';
import { Environment, type EnvironmentChange } from '../../core/environment.js';
import { UsageError } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { didYouMean } from '../../core/wording.js';
import type { Runner } from '../action.js';
import { GitHubLog } from './log.js';
import { jobSummary } from './job-summary.js';
import { manifestOf, type Manifests } from '../../inputs/manifest.js';

/** The runner passes inputs and the job's variables alike. Projects use these names for variables, as in INPUT_PATH. */
const EVERYDAY_NAMES = ['candidate', 'path', 'reference', 'report', 'reports', 'size', 'sizes', 'test', 'to'];

export class GitHubRunner implements Runner {
  readonly places: Runner['places'];
  readonly log: GitHubLog;
  private readonly env = new Environment(process.env, process.platform);

  constructor(
    private readonly action: string,
    private readonly manifests: Manifests,
  ) {
    const temp = this.env.get('RUNNER_TEMP') || tmpdir();
    this.places = {
      workspace: this.env.get('GITHUB_WORKSPACE') || process.cwd(),
      tempDir: path.join(temp, 'sycl-windows-ci'),
      toolsDir: path.join(this.env.get('RUNNER_TOOL_CACHE') || temp, 'sycl-windows-ci'),
    };
    this.log = new GitHubLog(this.places.workspace);
  }

  readInputs(report: Context['report']): Record<string, string> {
    const declared = this.declaredInputs();
    const given = Object.keys(process.env).flatMap((name) => /^INPUT_(.+)/.exec(name)?.[1]?.toLowerCase() ?? []);
    const unknown = given.filter((name) => !declared.includes(name));
    for (const typed of unknown) this.refuseIfMeantForUs(typed, declared, report);
    return Object.fromEntries(declared.map((name) => [name, core.getInput(name)]));
  }

  /** Leaves out our inputs, which may hold a password. Any other INPUT_ variable is the user's, for their programs. */
  readEnvironment(): Promise<Environment> {
    const ours = this.declaredInputs().map((name) => [variableOf(name), undefined] as const);
    return Promise.resolve(this.env.with(Object.fromEntries(ours)));
  }

  async publish(result: ActionResult): Promise<void> {
    for (const [name, value] of Object.entries(result.outputs)) core.setOutput(name, value);
    this.exportEnvironment(result.environment ?? []);
    this.log.info(result.headline);
    this.log.annotate(result.problems ?? []);
    const summaryFile = this.env.get('GITHUB_STEP_SUMMARY');
    const name = this.action === 'run' ? 'SYCL' : this.action;
    if (summaryFile) await appendFile(summaryFile, jobSummary(name, result, this.places));
  }

  /**
   * The runner only warns of an unknown input, so a misspelt threshold would pass on its default.
   * Other names are left alone: a job may set such a variable for its own use.
   */
  private refuseIfMeantForUs(typed: string, declared: readonly string[], report: Context['report']): void {
    const [owner] = Object.entries(this.manifests).find(([, { inputs }]) => typed in inputs) ?? [];
    const isOfSingleAction = this.action === 'run' && owner !== undefined;
    const hint = didYouMean(typed, declared);
    if (!isOfSingleAction && hint === '') return;
    const message = isOfSingleAction
      ? `The one-step action has no input "${typed}". Use the single actions: ${owner} has it.`
      : `There is no input "${typed}".${hint}`;
    if (!EVERYDAY_NAMES.includes(typed)) throw new UsageError(message);
    report(
      warning(
        'input-or-variable',
        `${variableOf(typed)} is taken for a variable of your own, and passed on. ${message}`,
      ),
    );
  }

  private declaredInputs(): string[] {
    return Object.keys(manifestOf(this.action, this.manifests).inputs);
  }

  private exportEnvironment(changes: readonly EnvironmentChange[]): void {
    const leadingFolders = changes.toReversed().flatMap(({ prepend }) => prepend?.PATH ?? []);
    for (const [name, value] of Object.entries(this.env.alteredBy(...changes))) {
      // The last folder written comes first.
      if (name.toUpperCase() === 'PATH') leadingFolders.toReversed().forEach(core.addPath);
      else core.exportVariable(name, value);
    }
  }
}

function variableOf(input: string): string {
  return `INPUT_${input.toUpperCase()}`;
}
