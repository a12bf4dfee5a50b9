// The README's commands, as a new user types them.
import { cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/manifests.js';
import { execute, succeed } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { machineEnv } from '../workflows/act.js';
import { MESON, oneapiRoot } from './lab.js';

const commands = /^```sh\n([^]*?)```/m.exec(readFileSync(`${ROOT}/README.md`, 'utf8'))?.[1].split('\n') ?? [];

test('with only Node, git and micromamba, the first command installs, builds, counts and tests', async () => {
  const [clone, bin, machine] = [scratch(), scratch(), machineEnv()];
  for (const folder of ['dist', 'examples']) cpSync(`${ROOT}/${folder}`, `${clone}/${folder}`, { recursive: true });
  // Meson's build rules call rm, which every machine has.
  const programs = { node: process.execPath, git: '/usr/bin/git', rm: '/bin/rm' };
  for (const [name, file] of Object.entries(programs)) symlinkSync(file, `${bin}/${name}`);
  const env = { ...machine, PATH: `${bin}:${machine.PATH.split(':')[0]}`, SYCL_WINDOWS_CI_HOME: scratch() };
  const shell = (script: string) => execute(['/bin/sh', '-c', script], { cwd: clone, env });

  const { status, output } = await shell(commands[0]);
  const [, counted] = /^✓ (\d+) kernels registered.*; 4 tests passed; 2 of 2 kernels ran$/m.exec(output) ?? [
    output,
    output,
  ];
  const runtime = await shell('eval "$(node dist/cli.js env)" && build/pixel-tests kernels');
  expect([status, counted]).toEqual([0, runtime.stdout.trim()]);
});

test('the second command is the one that .ci/run runs', () => {
  expect(commands[1]).toMatch(/^npm ci && npm test\b/);
  expect(readFileSync(`${ROOT}/.ci/run`, 'utf8')).toMatch(/^npm ci\b[^]* npm test /m);
});

async function gitUrl() {
  const repository = scratch();
  for (const name of ['dist', 'package.json']) cpSync(`${ROOT}/${name}`, `${repository}/${name}`, { recursive: true });
  const git = 'git -c user.name=test -c user.email=test@example.com';
  await succeed(['/bin/sh', '-c', `git init -q && git add . && ${git} commit -qm Start`], { cwd: repository });
  return `git+file://${repository}`;
}

async function packedFile() {
  const folder = scratch();
  return `${folder}/${(await succeed(['npm', 'pack', '--silent', '--pack-destination', folder], { cwd: ROOT })).trim()}`;
}

// Both installs build in one folder, so the sources are compiled once. Each links the tests' program anew.
const [project, home] = [scratch(), scratch()];
cpSync(`${ROOT}/examples/brighten`, project, { recursive: true });

test.each([
  ['npm pack', packedFile],
  ['a git URL', gitUrl],
])('installed from %s, the CLI runs its main job outside the checkout', async (_, source) => {
  const prefix = scratch();
  await succeed(['npm', 'install', '--global', '--prefix', prefix, '--offline', await source()], { cwd: prefix });
  rmSync(`${project}/build/pixel-tests`, { force: true });
  const machine = machineEnv();
  const PATH = `${prefix}/bin:${MESON.newest}:${path.dirname(process.execPath)}:${machine.PATH}`;
  const env = { ...machine, PATH, ONEAPI_ROOT: oneapiRoot(), SYCL_WINDOWS_CI_HOME: home };
  const { status, stdout, stderr } = await execute(['sycl-windows-ci', 'run', '--json'], { cwd: project, env });
  expect({ status, stderr }).toMatchObject({ status: 0, stderr: expect.not.stringContaining('\x1b[') });
  expect(JSON.parse(stdout)).toMatchObject({ count: 2, passed: 4, failed: 0 });
});
