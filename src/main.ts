import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadAction } from '../actions/index.js';
import { Environment } from './core/environment.js';
import { Failure, problemOf, UsageError } from './core/errors.js';
import { attempt, exitCodeOf, perform, type Runner } from './runner/action.js';
import { withBugReport } from './runner/bug-report.js';
import { parseCommandLine } from './runner/terminal/command-line.js';
import { EnvironmentRecord } from './runner/terminal/environment-record.js';
import { helpText } from './runner/terminal/help.js';
import { Inputs } from './inputs/inputs.js';
import { manifestOf, type Manifests } from './inputs/manifest.js';
import { type Shell, shellScript } from './runner/terminal/shell-script.js';
import { terminalPlaces, TerminalRunner } from './runner/terminal/runner.js';
import { troubleshootingAddress, withHelp } from './runner/troubleshooting.js';

interface Suite {
  readonly distDir: string;
  readonly version: string;
  readonly manifests: Manifests;
}

/** The entry of each action. `entryUrl` is the file in dist/ that Node started. */
export async function runOnGitHub(action: string, entryUrl: string): Promise<void> {
  await exitWith(entryUrl, async () => {
    const suite = readSuite(entryUrl);
    const { GitHubRunner } = await import('./runner/github/runner.js');
    return runAction(action, new GitHubRunner(action, suite.manifests), suite);
  });
}

/** The entry of the CLI. */
export async function runInTerminal(args: readonly string[], entryUrl: string): Promise<void> {
  await exitWith(entryUrl, async () => {
    const suite = readSuite(entryUrl);
    const request = parseCommandLine(args, suite.manifests, process.platform);
    if (request.kind === 'action') return runAction(request.action, new TerminalRunner(request), suite);
    if (request.kind === 'env') process.stdout.write(await recordedEnvironment(request.shell));
    else if (request.kind === 'help') process.stdout.write(helpText(suite.manifests, request.action));
    else process.stdout.write(`${suite.version}\n`);
    return 0;
  });
}

async function runAction(name: string, runner: Runner, { manifests, distDir, version }: Suite): Promise<number> {
  const { platform, arch } = process;
  const signal = watchForCancellation();
  let env = new Environment(process.env, platform);
  let given: Record<string, string> = {};
  const outcome = await attempt(async (report) => {
    given = runner.readInputs(report);
    const inputs = new Inputs(name, given, manifests, runner.places.workspace);
    env = await runner.readEnvironment();
    const context = { ...runner.places, log: runner.log, report, env, platform, arch, distDir, signal };
    return Promise.race([perform(await loadAction(name), inputs, context), lostRejection()]);
  });
  const step = {
    ...runner.places,
    action: name,
    version,
    inputs: given,
    env: env.apply(...(outcome.environment ?? [])),
  };
  const result = await withBugReport(outcome, step);
  const declared = Object.entries(result.outputs).filter(([output]) => output in manifestOf(name, manifests).outputs);
  const page = troubleshootingAddress({ env, distDir });
  const problems = result.problems?.map((problem) => withHelp(problem, page));
  const details = [...(result.opening ?? []), ...(result.details ?? [])];
  await runner.publish({ ...result, problems, details, outputs: Object.fromEntries(declared) });
  return exitCodeOf(result, platform) || (signal.aborted ? 1 : 0);
}

function helpPage(entryUrl: string): string | undefined {
  const env = new Environment(process.env, process.platform);
  return troubleshootingAddress({ env, distDir: path.dirname(fileURLToPath(entryUrl)) });
}

async function exitWith(entryUrl: string, work: () => Promise<number>): Promise<void> {
  // A reader such as `head` may leave early.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  try {
    process.exitCode = await work();
  } catch (error) {
    process.stderr.write(`error: ${withHelp(problemOf(error), helpPage(entryUrl)).message}\n`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}

/** If a program cannot be started at all, @actions/exec never settles its promise, and the error is lost. */
function lostRejection(): Promise<never> {
  return new Promise((_resolve, reject) => process.once('unhandledRejection', reject));
}

function watchForCancellation(): AbortSignal {
  const controller = new AbortController();
  // A second signal of the same kind ends the process at once.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGBREAK', 'SIGHUP']) process.once(name, () => controller.abort());
  return controller.signal;
}

async function recordedEnvironment(shell: Shell): Promise<string> {
  const changes = await new EnvironmentRecord(terminalPlaces()).changesFor('env');
  if (changes.length === 0)
    throw new Failure('no-environment', 'No environment is recorded for this folder. Run setup-oneapi first.');
  const env = new Environment(process.env, process.platform).apply(...changes);
  const names = changes.flatMap(({ set, prepend }) => Object.keys({ ...set, ...prepend }));
  return shellScript(Object.fromEntries(names.map((name) => [name, env.get(name) ?? ''])), shell, process.platform);
}

function readSuite(entryUrl: string): Suite {
  const distDir = path.dirname(fileURLToPath(entryUrl));
  return { distDir, ...(JSON.parse(readFileSync(path.join(distDir, 'suite.json'), 'utf8')) as Omit<Suite, 'distDir'>) };
}
