// The one file that a user attaches when a step has met a bug of ours. It is meant for a public issue.
import os from 'node:os';
import type { ActionResult } from '../core/action-result.js';
import { showCommand } from '../core/arguments.js';
import type { Context } from '../core/context.js';
import { mayBeOurBug } from '../core/problem.js';
import { secretsIn, withoutSecretsOfUrls } from '../core/secrets.js';
import { loggedCommands } from '../system/command-log.js';
import { writeReport } from '../system/files.js';

/** No other variable is shown. These tell the runner's image and the toolchain. */
const VARIABLES = [
  'ImageOS',
  'ImageVersion',
  'RUNNER_ENVIRONMENT',
  'VCToolsVersion',
  'WindowsSDKVersion',
  'CMPLR_ROOT',
];
/** These reach the user's own programs. A workflow can put a secret there under any name, or none. */
const FREE_TEXT_INPUTS = ['options', 'args', 'command', 'commands', 'reference', 'candidate'];
const PLAIN_VALUE = /^(.{0,3}|true|false|enabled|disabled|debug\w*|release|relwithdebinfo|minsize\w*)$/i;
const HIDDEN = '***';

interface Step extends Pick<Context, 'env' | 'tempDir'> {
  readonly action: string;
  readonly version: string;
  readonly inputs: Readonly<Record<string, string>>;
}

/** Writes the file if a problem may be our bug, and names it in that problem. */
export async function withBugReport(result: ActionResult, step: Step): Promise<ActionResult> {
  const first = result.problems?.find(mayBeOurBug);
  if (first === undefined) return result;
  const file = await writeReport('bug-report.txt', formatReport(result, step), step).catch(() => undefined);
  const advice = file === undefined ? 'Please report it.' : `Please report it, and attach ${file}.`;
  const problems = result.problems?.map((it) => (it === first ? { ...it, message: `${it.message}\n${advice}` } : it));
  return { ...result, problems };
}

function formatReport({ headline, problems = [] }: ActionResult, step: Step): string {
  const { action, version, inputs, env } = step;
  const hide = hider(step);
  const pairs = (entries: [string, string | undefined][]): string[] =>
    entries.filter(([, value]) => value).map(([name, value = '']) => `${name}: ${hide(value)}`);
  const sections = {
    Versions: [
      `sycl-windows-ci: ${version}, ${action}`,
      `Node: ${process.version}`,
      `System: ${os.type()} ${os.release()} ${os.arch()}`,
      ...pairs(VARIABLES.map((name) => [name, env.get(name)])),
    ],
    Inputs: pairs(Object.entries(inputs)),
    Result: [headline, ...problems.map(({ id, message }) => `[${id}] ${message}`)].map(hide),
    'The last commands': loggedCommands().map((command) => showCommand(command.map(hide).map(withoutValue))),
  };
  return Object.entries(sections)
    .map(([title, lines]) => `# ${title}\n${lines.join('\n')}\n`)
    .join('\n');
}

/** A definition may come from the project's own files, so no list of secrets would have its value. */
function withoutValue(arg: string, index: number, args: readonly string[]): string {
  const isDefinition = /^[-/]D/.test(arg) || /^[-/]D$/.test(args[index - 1] ?? '');
  return isDefinition ? arg.replace(/(?<==).*/s, (value) => (PLAIN_VALUE.test(value) ? value : HIDDEN)) : arg;
}

function hider({ env, inputs }: Step): (text: string) => string {
  const typed = FREE_TEXT_INPUTS.flatMap((name) => inputs[name]?.split(/\s+/) ?? [])
    .map((word) => word.replace(/^-[^=]*(=|$)/, '').replace(/^["']|["']$/g, ''))
    .filter((value) => !PLAIN_VALUE.test(value));
  const secrets = [...secretsIn(env).map(([, value]) => value), ...typed].sort((a, b) => b.length - a.length);
  return (text) => withoutSecretsOfUrls(secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text));
}
