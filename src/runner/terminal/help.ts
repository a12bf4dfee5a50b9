import type { Manifest, Manifests } from '../../inputs/manifest.js';
import { SHELLS } from './shell-script.js';

const WIDTH = 100;

type Row = readonly [name: string, meaning: string];

export function helpText(manifests: Manifests, action = ''): string {
  const manifest = Object.hasOwn(manifests, action) ? manifests[action] : undefined;
  return `${(manifest ? actionHelp(action, manifest) : overview(manifests)).join('\n\n')}\n`;
}

function overview(manifests: Manifests): string[] {
  const actions = Object.entries(manifests).map(([name, { description }]): Row => [name, description]);
  const env: Row = ['env', `Print the environment that set-up commands recorded: env --shell ${SHELLS.join('|')}`];
  return [
    'Usage: sycl-windows-ci <command> [--<input> <value>]... [--json] [--verbose]',
    section('Commands', [...actions, env]),
    '<command> --help lists its inputs. Exit codes: 0 when all holds, 1 when a check fails, 2 on bad usage.',
  ];
}

function actionHelp(action: string, { description, inputs, outputs }: Manifest): string[] {
  const flags = Object.entries(inputs).map(([name, input]): Row => {
    const remark = input.required ? ' Required.' : input.default ? ` Default: ${input.default}` : '';
    return [`--${name}`, input.description + remark];
  });
  return [
    `Usage: sycl-windows-ci ${action} [--<input> <value>]... [--json] [--verbose]`,
    wrap(description, 0),
    section('Inputs (repeat a flag to give a list)', flags),
    section(
      'Outputs (printed by --json)',
      Object.entries(outputs).map(([name, output]) => [name, output.description]),
    ),
  ];
}

function section(title: string, rows: readonly Row[]): string {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  return [`${title}:`, ...rows.map(([name, meaning]) => `  ${name}`.padEnd(indent) + wrap(meaning, indent))].join('\n');
}

function wrap(text: string, indent: number): string {
  const lines = text.replace(/\s+/g, ' ').match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? [];
  return lines.join(`\n${' '.repeat(indent)}`);
}
