// The recorder's binaries. No Windows SYCL runtime is in the lab, so under Wine runtime.c makes the calls.
import { readFileSync, truncateSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../../scripts/manifests.js';
import { MAX_TRACE_BYTES, recordLaunches } from '../../../src/testing/coverage/recorder.js';
import { statOf } from '../../../src/system/files.js';
import { succeed } from '../../support/bundle.js';
import { testContext } from '../../support/context.js';
import { scratch, writeFiles } from '../../support/folders.js';
import {
  COMPILERS,
  crossEnv,
  linuxEnv,
  oneapiRoot,
  SAMPLE,
  WINDOWS_PYTHON,
  windowsPath,
  windowsStep,
  wine,
} from '../lab.js';

const BINARIES = ['recorder.dll', 'recorder.so'];
const committed = (name: string) => path.join(ROOT, 'src/testing/coverage', name);

test('the committed binaries are what their source builds', async () => {
  const folder = scratch();
  await succeed(['bash', path.join(ROOT, 'scripts/build-recorder.sh'), folder]);
  for (const name of BINARIES)
    expect(readFileSync(path.join(folder, name)).equals(readFileSync(committed(name)))).toBe(true);
});

test.each(COMPILERS)('both have every function that the runtime of %s looks up', (compiler) => {
  const namesIn = (file: string) => new Set(readFileSync(file, 'latin1').match(/(?<=\0)xpti[A-Z]\w+(?=\0)/g));
  const wanted = namesIn(`${oneapiRoot(compiler)}/lib/libur_loader.so.0`);
  // That one is the runtime's own.
  wanted.delete('xptiTraceTryToEnable');
  expect(wanted.size).toBeGreaterThan(40);
  for (const name of BINARIES) {
    const text = readFileSync(committed(name), 'latin1');
    expect([...wanted].filter((symbol) => !text.includes(`${symbol}\0`))).toEqual([]);
  }
});

test('a trace stops growing at its limit, and the launches are then unknown', async () => {
  const { launches } = await recordLaunches(testContext({ env: linuxEnv() }), async ({ env }) => {
    const trace = env.get('SYCL_WINDOWS_CI_TRACE')!;
    truncateSync(trace, MAX_TRACE_BYTES - 1);
    await succeed(['sycl-ls'], { env: env.toObject() });
    expect(statOf(trace)!.size).toBe(MAX_TRACE_BYTES - 1 + '0000000000 start \0'.length);
    return { results: [] };
  });
  expect(launches.isOverLimit).toBe(true);
});

test('on Windows, each test gets its launches and those of its children', async () => {
  const kernels = ['Plain', 'Child', 'Graph', 'Never', 'Wrong'];
  const create = (name: string) => `create=_ZTS5${name}`;
  const tests = {
    plain: [
      create('Never'),
      create('Plain'),
      'group=8',
      'launch',
      'group=2',
      'local=99',
      'launch',
      create('Wrong'),
      'refuse',
    ],
    parent: [`child=runtime ${create('Child')} launch`],
    replayed: [create('Graph'), 'group=3', 'record', 'group=4', create('Never'), 'replay'],
    recorded: [create('Never'), 'record'],
  };
  const lines = Object.entries(tests).map(
    ([name, args]) =>
      `test('${name}', find_program('runtime.exe'), args: [${args.map((arg) => `'${arg}'`)}], workdir: meson.project_source_root())`,
  );
  const cwd = path.join(scratch(), 'my projé');
  writeFiles(cwd, {
    'meson.build': ["project('p')", ...lines].join('\n'),
    'app.cpp': `#include "launch.hpp"\n${kernels.map((name) => `class ${name};`).join('')}
      int main() { ${kernels.map((name) => `launch<${name}>([] {});`).join('')} }`,
    'launch.hpp': readFileSync(path.join(SAMPLE, 'launch.hpp'), 'utf8'),
    'ur_api.h': readFileSync(`${oneapiRoot()}/include/ur_api.h`, 'utf8'),
  });
  const source = fileURLToPath(new URL('runtime.c', import.meta.url));
  await succeed(['x86_64-w64-mingw32-gcc', '-I.', source, '-o', 'runtime.exe'], { cwd });
  await succeed(['icx-cl', '-fsycl', 'app.cpp', '-o', 'app.exe'], { cwd, env: crossEnv() });
  const setup = await wine([WINDOWS_PYTHON, '-m', 'mesonbuild.mesonmain', 'setup', 'build', '--backend=none'], {
    cwd,
    env: { LANG: 'C.UTF-8', PYTHONIOENCODING: 'utf-8' },
  });
  expect(setup).toMatchObject({ status: 0 });
  // Without a Windows Ninja, Meson can have no target of its own.
  const target = { type: 'executable', filename: [windowsPath(`${cwd}/app.exe`)], build_by_default: true };
  writeFiles(cwd, { 'build/meson-info/intro-targets.json': JSON.stringify([target]) });

  const env = { WINEPATH: windowsPath(path.dirname(WINDOWS_PYTHON)), LANG: 'C.UTF-8' };
  const { stdout, outputs } = await windowsStep(
    'meson-test',
    { 'min-kernel-coverage': '60', args: '-j4' },
    { cwd, env },
  );
  expect(stdout).toContain('4 tests passed; 3 of 5 kernels ran');
  const report = JSON.parse(readFileSync(outputs['coverage-report'].slice(2).replaceAll('\\', '/'), 'utf8'));
  expect(
    report.devices[0].tests.map((each) => [each.test, ...each.kernels.map((at) => report.kernels[at].name)]),
  ).toEqual([['p:plain', 'Plain'], ['p:parent', 'Child'], ['p:replayed', 'Graph'], ['p:recorded']]);
  expect(report.devices[0].largest.map((it) => [report.kernels[it.kernel].name, it.workGroup, it.localMemory])).toEqual(
    [
      ['Child', 1, 0],
      ['Graph', 9, 0],
      ['Plain', 64, 99],
    ],
  );

  writeFiles(cwd, {
    'run me.bat': `@runtime ${create('Plain')} launch`,
    'fail.py': 'import ctypes; ctypes.windll.kernel32.ExitProcess(-1073741819)',
  });
  const commands = `batch: "run me"\n.\\runtime ${create('Child')} launch\nscript: fail.py`;
  const asCommands = await windowsStep('command-test', { commands, path: 'app.exe' }, { cwd, env });
  expect(asCommands.summary).toContain('2 of 3 tests passed: 1 failed; 2 of 5 kernels ran');
  expect(asCommands.stdout).toContain('script crashed with 0xC0000005 (an access violation)');
});
