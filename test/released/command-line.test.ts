// A script written against the CLI of any release.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { cli, DIST } from '../support/bundle.js';
import { RELEASED_ACTIONS, workspace } from './workspace.js';

const typed = (line: string, cwd = workspace()) => cli(line.split(' ').filter(Boolean), { cwd });

test.each([
  ['check-kernels --path windows/good.exe', 0],
  ['check-kernels --path=windows/good.exe --count=3', 0],
  ['check-kernels --path=windows/good.exe --count=2', 1],
  ['check-kernels --path windows/good.exe --require add_one --require twice', 0],
  ['check-kernels --path windows/good.exe --require thrice --require twice', 1],
  ['check-kernels --path windows/good.exe --require twice --require thrice', 1],
  // A value may start with a dash, and hold an equals sign. These fail later, over the missing project.
  ['meson-build --options -Dx=1', 1],
  ['meson-build --options --buildtype=release', 1],
  ['meson-build --options=-Dx=1', 1],
  ['cmake-build --options -DX=1', 1],
  ['cmake-test --args -LE', 1],
  ['sum-coverage --reports coverage/meson-1.json --reports coverage/meson-2.json --min-kernel-coverage=75%', 0],
  ['env', 1],
  ['env --help', 0],
  ['', 2],
  ['abacus', 2],
  ['check-kernels --abacus 1', 2],
  ['check-kernels --path', 2],
  ['env --shell abacus', 2],
])('`%s` exits with %i', async (line, exitCode) => {
  expect((await typed(line)).status).toBe(exitCode);
});

test.each([
  ['--update-baseline', true],
  ['--update-baseline --json', true],
  ['--update-baseline --min 1', true],
  ['--update-baseline true', true],
  ['--update-baseline=false', false],
  ['--update-baseline off', false],
])('`%s` means %s', async (flags, isWritten) => {
  const cwd = workspace();
  const { status } = await typed(`check-kernels --path windows/good.exe --baseline new.txt ${flags}`, cwd);
  expect([status, existsSync(`${cwd}/new.txt`)]).toEqual([isWritten ? 0 : 1, isWritten]);
});

test.each(['--help', '-h', 'help'])('`%s` lists the commands', async (line) => {
  const commands = [...RELEASED_ACTIONS.map(({ action }) => action), 'env'];
  const { status, stdout } = await typed(line);
  expect([status, stdout.split(/\s+/)]).toEqual([0, expect.arrayContaining(commands)]);
});

test.each(['check-parity --help', 'check-parity -h', 'help check-parity'])('`%s` lists its flags', async (line) => {
  expect(await typed(line)).toMatchObject({ status: 0, stdout: expect.stringContaining('--tolerances') });
});

test('--version prints the version alone', async () => {
  const { version } = JSON.parse(readFileSync(path.join(DIST, '..', 'package.json'), 'utf8'));
  expect(await typed('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('--verbose says more, and with --json stdout still holds only the outputs', async () => {
  const line = 'compare-speed --reference true --candidate true --runs 3 --json';
  const [plain, verbose] = [await typed(line), await typed(`${line} --verbose`)];
  expect(Object.keys(JSON.parse(verbose.stdout))).toEqual(expect.arrayContaining(['ratio', 'verdict', 'report']));
  expect(verbose.stderr.split('\n').length).toBeGreaterThan(plain.stderr.split('\n').length);
});
