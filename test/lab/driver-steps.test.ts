// Where the wrapper runs the compiler's steps itself, the result must be the compiler's.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { digest } from '../../src/system/hashes.js';
import { execute } from '../support/bundle.js';
import { COMPILERS, linuxEnv, withCurrentOcloc } from './lab.js';
import { generateProject } from './link-comparison/generate.js';
import { imagesOf } from './link-comparison/images.js';
import { meson } from './link-comparison/meson.js';
import { kernel, mainCalling, mesonBuild, native, portable, Project } from './meson-project.js';

const NATIVE = ['-fsycl-targets=spir64_gen,spir64', '--offload-compress'];
const DEVICE = [
  '-Xsycl-target-backend=spir64_gen',
  '-device bmg-g21',
  '-Xspirv-translator=spir64_gen',
  '--spirv-debug-info-version=ocl-100',
];

const deviceCodeOf = (file: string) => imagesOf(file).map((image) => ({ ...image, spirv: digest([image.spirv]) }));

test("a source on the real headers gets the device code of the compiler's own build", async () => {
  const source = readFileSync(new URL('kernels/healthy.cpp', import.meta.url), 'utf8');
  const project = new Project(
    { 'healthy.cpp': source, 'meson.build': mesonBuild("shared_library('k', 'healthy.cpp', dependencies: sycl)") },
    { env: withCurrentOcloc(linuxEnv()), cross: false },
  );
  const flags = ['-fsycl', '-fp-model=precise', '-fPIC', '-O2', ...NATIVE];
  await Promise.all([
    project.build({ gpus: 'bmg-g21', options: '-Doptimization=2 -Ddebug=false' }),
    project.run('icpx', '-w', ...flags, ...DEVICE, '-shared', 'healthy.cpp', '-o', 'driver.so'),
  ]);
  expect(deviceCodeOf(project.inBuild('libk.so'))).toEqual(deviceCodeOf(`${project.folder}/driver.so`));
});

test('on Linux, generated programs get from the cache the device code that the compiler links', async () => {
  const projects = [1, 3, 12, 16].map((seed) => generateProject(seed, COMPILERS[0]));
  const forLinux = (text: string) =>
    text
      .replaceAll('/FORCE:UNRESOLVED', '-Wl,--unresolved-symbols=ignore-all')
      .replace(/__declspec\(dllexport\)|'\/[^']*', /g, '');
  const sources = projects.flatMap(({ name, files }) =>
    Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]),
  );
  const buildFiles = Object.entries(meson.files(projects)).map(([file, text]) => [file, forLinux(text)]);
  const project = new Project(Object.fromEntries([...sources, ...buildFiles]), { env: linuxEnv(), cross: false });
  cpSync(new URL('link-comparison/parts.hpp', import.meta.url), `${project.folder}/parts.hpp`);

  const programs = projects.flatMap(({ name }) => [`${name}/${name}x`, `${name}/${name}y`]);
  const inputs = { compile: 'false', gpus: 'tgllp', options: '--buildtype=release -Db_lundef=false' };
  const link = async () => {
    for (const program of programs) rmSync(project.inBuild(program), { force: true });
    await execute(['ninja', '-k0', '-C', 'build'], { cwd: project.folder, env: project.env });
    return programs.map((program) => existsSync(project.inBuild(program)) && deviceCodeOf(project.inBuild(program)));
  };
  await project.build(inputs);
  const [first, cached] = [await link(), await link()];
  expect(await project.run('sh', '-c', 'cat build/sycl-windows-ci/*/journal.jsonl')).toContain('"reused"');
  // The objects must stay, since each compile draws a new id for a source's own variables.
  await project.run('sh', '-c', 'sed -i s/auto/per-program/ build/sycl-windows-ci/*/settings.json');
  const driver = await link();
  expect(driver.filter((images) => images && images.length > 0).length).toBeGreaterThan(4);
  expect([first, cached]).toEqual([driver, driver]);
});

test('on Linux, programs over one library share a device link, and ocloc sees only the source that changed', async () => {
  const targets = `kernels = static_library('k', 'one.cpp', 'two.cpp', dependencies: sycl)
    foreach name : ['a', 'b', 'part']
      executable(name, name + '.cpp', link_with: kernels, dependencies: sycl)
    endforeach`;
  const both = mainCalling('one', 'two');
  const project = new Project(
    {
      ...{ 'meson.build': mesonBuild(targets), 'one.cpp': kernel('one'), 'two.cpp': kernel('two') },
      ...{ 'a.cpp': both, 'b.cpp': `${both}int other;`, 'part.cpp': mainCalling('one') },
      'bin/ocloc': '#!/bin/sh\n[ "$1" = -output ] && echo >> "$0.runs"\nexec /usr/bin/ocloc "$@"\n',
    },
    { env: linuxEnv(), cross: false },
  );
  const build = async () => {
    const inputs = { gpus: 'tgllp', options: '--buildtype=release' };
    const { outputs } = await project.build(inputs, { PATH: `${project.folder}/bin:${project.env.PATH}` });
    return [Number(outputs['device-links']), readFileSync(`${project.folder}/bin/ocloc.runs`).length];
  };
  expect(await build()).toEqual([2, 2]);
  expect(imagesOf(project.inBuild('part')).flatMap(({ kernels }) => kernels)).toHaveLength(2);
  project.write({ 'two.cpp': kernel('two', '*value += 2;') });
  expect(await build()).toEqual([2, 3]);
});

test("a project's own -fsycl-link is reused until its device code changes", async () => {
  const targets = `cl = find_program('icx-cl')
    object = custom_target(input: 'one.cpp', output: 'one.obj', command: [cl, '-fsycl', '/MD', '-c', '@INPUT@', '-Fo@OUTPUT@'])
    linked = custom_target(input: object, output: 'linked.obj', command: [cl, '-fsycl', '-fsycl-link', '@INPUT@', '-o', '@OUTPUT@'])
    executable('app', 'main.cpp', object, linked)`;
  const project = new Project({
    'meson.build': mesonBuild(targets),
    'one.cpp': kernel('one'),
    'main.cpp': mainCalling('one'),
  });
  const links = async (source: string) => {
    project.write({ 'one.cpp': source });
    return (await project.build({ gpus: 'tgllp' })).outputs['device-links'];
  };
  expect(await links(kernel('one'))).toBe('1');
  expect(await links(`${kernel('one')}int host_only = 1;`)).toBe('0');
  expect(await project.registered('app.exe')).toEqual([...portable('one'), ...native('one')]);
  expect(await links(kernel('one', '*value += 2;'))).toBe('1');
});
