import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/manifests.js';
import { shellScript } from '../../src/runner/terminal/shell-script.js';
import { execute } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { WINDOWS_NODE, windowsPath, wine } from './lab.js';

test('the script for cmd sets exact values', async () => {
  const VALUE = `C:\\Program Files (x86)\\a&b;"quoted" 100% %PATH% ^ <x> | y=z`;
  const print = `@"${windowsPath(WINDOWS_NODE)}" -p process.env.VALUE\r\n`;
  const cwd = scratch({ 'env.cmd': shellScript({ VALUE }, 'cmd', 'win32') + print });
  expect((await wine(['cmd', '/c', 'env.cmd'], { cwd })).stdout).toBe(`${VALUE}\n`);
});

test('a terminal gets colour and a line of progress that is rewritten; a pipe gets neither', async () => {
  const program = `import { TerminalLog } from '${ROOT}/src/runner/terminal/log.ts';
    const log = new TerminalLog('/', false);
    log.progress('oneapi.exe', 5e8, 2e9);
    log.show({ severity: 'warning', message: 'slow' });`;
  const command = `${process.execPath} --import tsx ${scratch({ 'log.mjs': program })}/log.mjs`;
  const where = { cwd: ROOT, env: { PATH: '/usr/bin:/bin', TERM: 'xterm-256color' } };
  const onTerminal = await execute(['script', '-qec', command, '/dev/null'], where);
  expect(onTerminal.stdout).toBe('\x1b[Koneapi.exe: 500.0 MB of 2.0 GB (25%)\r\x1b[K\x1b[33mwarning:\x1b[39m slow\r\n');
  const piped = await execute(['sh', '-c', command], where);
  expect(piped.stderr).toBe('oneapi.exe: 500.0 MB of 2.0 GB (25%)\nwarning: slow\n');
});
