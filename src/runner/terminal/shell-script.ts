import { quoteForShell } from '../../core/arguments.js';
import { Failure } from '../../core/errors.js';

export const SHELLS = ['bash', 'powershell', 'cmd'] as const;
export type Shell = (typeof SHELLS)[number];

/** A script that gives `shell` these variables. */
export function shellScript(variables: Record<string, string>, shell: Shell, platform: NodeJS.Platform): string {
  const lines = Object.entries(variables).flatMap(([name, value]) => {
    if (shell === 'bash') return bashLine(name, value, platform);
    if (shell === 'cmd') return cmdLine(name, value);
    // PowerShell takes the typographic single quotes for quotes too.
    return `\${env:${name}} = '${value.replace(/['\u2018-\u201b]/g, '$&$&')}'`;
  });
  return lines.map((line) => line + (shell === 'cmd' ? '\r\n' : '\n')).join('');
}

function bashLine(name: string, value: string, platform: NodeJS.Platform): string[] {
  const quoted = quoteForShell(value);
  // Git Bash keeps PATH in its own form, and cannot name a variable such as ProgramFiles(x86).
  if (platform === 'win32' && name.toUpperCase() === 'PATH') return [`export PATH="$(cygpath -up ${quoted})"`];
  return /^[A-Za-z_]\w*$/.test(name) ? [`export ${name}=${quoted}`] : [];
}

function cmdLine(name: string, value: string): string {
  if (/[\r\n]/.test(value))
    throw new Failure('bad-input', `cmd cannot set ${name}, which holds a line break. Use another shell.`);
  return `@set ${`${name}=${value}`.replace(/[\^&|<>()"]/g, '^$&').replaceAll('%', '%%')}`;
}
