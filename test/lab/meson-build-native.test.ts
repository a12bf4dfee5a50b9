// A native build, as a Windows runner makes it: Windows Node, Windows Meson and no cross file. See stand-ins/.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { kernel, mainCalling, mesonBuild, portable, Project } from './meson-project.js';
import { installBuildTools, INTEL_BIN, MSVC_BIN } from './stand-ins/build-tools.js';
import { startWindowsMachine, type WindowsMachine } from './stand-ins/windows-machine.js';

let machine: WindowsMachine;
let project: Project;
let build: Awaited<ReturnType<WindowsMachine['step']>>;

const programsRun = (name: string) => [...new Set(machine.callsOf(name).map(({ program }) => program))];

beforeAll(async () => {
  machine = await startWindowsMachine();
  const targets = `kernels = static_library('kernels', 'one.cpp', dependencies: sycl)
    executable('app', 'main.cpp', link_with: kernels, dependencies: sycl)`;
  project = new Project(
    {
      'meson.build': mesonBuild(targets),
      'one.cpp': kernel('one'),
      'main.cpp': kernel('own') + mainCalling('one', 'own'),
    },
    { within: 'my project' },
  );
  const env = { WINEPATH: [...installBuildTools(machine), project.env.WINEPATH].join(';') };
  // This compiler's steps name programs for Linux. link-on-windows.test.ts has the compile cache.
  const inputs = { options: '--buildtype=release', 'compile-cache': 'false' };
  build = await machine.step('meson-build', inputs, { cwd: project.folder, env });
  if (build.status !== 0) throw new Error(build.output);
});

afterAll(() => machine.stop());

test("Meson makes a native build with Microsoft's linker, and the tools run from Program Files", () => {
  expect(build.output).toContain('Build type: native build');
  expect(build.output).toMatch(/C\+\+ linker for the host machine: .*link 14\.44/);
  expect(readFileSync(project.inBuild('meson-private/cmd_line.txt'), 'utf8')).toContain('native_file');
  expect(['icx-cl.exe', 'link.exe', 'lib.exe'].map(programsRun)).toEqual([
    [`${INTEL_BIN}\\icx-cl.exe`],
    [`${MSVC_BIN}\\link.exe`],
    [`${MSVC_BIN}\\lib.exe`],
  ]);
});

test('Ninja is told of the headers of a source, but not of those that the compiler deletes', () => {
  expect(build.output).toMatch(/^Note: including file: .*launch\.hpp$/m);
  expect(build.output).not.toMatch(/-(header|footer)-/);
});

test('check-kernels finds the kernels of the library and of the program', async () => {
  const check = (inputs: Record<string, string>) => machine.step('check-kernels', inputs, { cwd: project.folder });
  expect(await check({ count: '2', require: 'one_k\nown_k' })).toMatchObject({ status: 0 });
  expect(await check({ count: '3' })).toMatchObject({ status: 1 });
});

test('the program registers them', async () => {
  expect(await project.registered('app.exe')).toEqual(portable('one', 'own'));
});
