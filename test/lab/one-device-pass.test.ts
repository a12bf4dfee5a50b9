// The portable pass is skipped only where the source proves that the triple decided nothing.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseSteps } from '../../src/compiler/steps.js';
import { readDeviceInputs } from '../../src/wrapper/objects/device-object.js';
import { execute, succeed } from '../support/bundle.js';
import { COMPILERS, crossEnv, oneapiRoot, OLDEST_COMPILER, SYCL_HPP_ARGS } from './lab.js';
import { kernel, mesonBuild, Project } from './meson-project.js';

const COUNTING = '#ifdef __SYCL_DEVICE_ONLY__\n#pragma message("a device pass")\n#endif\n';
const ALL = [...COMPILERS, OLDEST_COMPILER];
const PREFIX = ['-Xclang', '-fsycl-unique-prefix=uid0'];

async function compile(compiler: string, source: string, flags: string[], headers = {}) {
  const targets = `static_library('k', 'k.cpp', dependencies: sycl, cpp_args: [${flags.map((it) => `'${it}'`)}])`;
  const project = new Project(
    { 'meson.build': mesonBuild(targets), 'k.cpp': COUNTING + source, ...headers },
    { env: crossEnv(compiler) },
  );
  await project.build({ gpus: 'tgllp', compile: 'false', options: '--buildtype=release' });
  const output = await project.run('ninja', '-C', 'build', 'libk.a.p/k.cpp.obj');
  return { project, passes: output.match(/warning: .*a device pass/g)!.length };
}

test.each([
  ['nothing of note', '', [], 1],
  ['debug information', '', ['/Z7'], 1],
  ['a flag for one pass', '', ['-fsycl-targets=spir64_gen', '-Xsycl-target-frontend=spir64_gen', '-DNATIVE'], 2],
  [
    'a question about the triple, under a pasted name',
    '#define IS(a) __is_target##_arch(a)\n#if IS(spir64_gen)\n#endif\n',
    [],
    2,
  ],
  ['a mention of private_alloca', '// private_alloca\n', [], 2],
])('a source with %s takes the passes that it needs', async (_what, before, flags, passes) => {
  expect((await compile(COMPILERS[0], kernel('one', undefined, before), flags)).passes).toBe(passes);
});

test("private_alloca in a project's own include/sycl takes both passes", async () => {
  const source = kernel('one', undefined, '#include "include/sycl/own.hpp"');
  const headers = { 'include/sycl/own.hpp': '// private_alloca\n' };
  expect((await compile(COMPILERS[0], source, [], headers)).passes).toBe(2);
});

test('a kernel that takes a kernel_handler and never uses it takes both passes', async () => {
  const source =
    '#include <sycl/sycl.hpp>\nvoid f(sycl::handler &h) { h.single_task<class K>([](sycl::kernel_handler) {}); }';
  expect((await compile(COMPILERS[0], source, SYCL_HPP_ARGS)).passes).toBe(2);
});

test.each(ALL)("with compiler %s, one pass gives the bitcode of the compiler's two", async (compiler) => {
  const source = readFileSync(new URL('kernels/healthy.cpp', import.meta.url), 'utf8');
  const { project, passes } = await compile(compiler, source, [...SYCL_HPP_ARGS, ...PREFIX]);
  const where = { cwd: project.inBuild('.'), env: project.env };
  const [ours] = (await succeed(['ninja', '-t', 'commands', 'libk.a.p/k.cpp.obj'], where)).match(/(?<=compile ).*/)!;
  await succeed(['sh', '-c', `${ours} -fsycl-targets=spir64_gen,spir64 /Foplain.obj`], where);

  // Reading a module changes the attributes of its intrinsics, so both are read once.
  const bitcodeOf = async (object: string) => {
    const modules = [];
    for (const [bundle, code] of readDeviceInputs([project.inBuild(object)]).objects[0].bundles) {
      project.write({ 'build/in.bc': code });
      const args = [
        '-cc1',
        '-triple',
        bundle,
        '-Werror',
        '-emit-llvm-bc',
        '-disable-llvm-passes',
        '-x',
        'ir',
        'in.bc',
        '-o',
        'out.bc',
      ];
      await succeed([`${oneapiRoot(compiler)}/bin/compiler/clang`, ...args], where);
      modules.push([bundle, readFileSync(project.inBuild('out.bc')).toString('base64')]);
    }
    return modules;
  };
  const plain = await bitcodeOf('plain.obj');
  expect([passes, plain.length]).toEqual([1, 2]);
  expect(await bitcodeOf('libk.a.p/k.cpp.obj')).toEqual(plain);
});

test.each(ALL)('compiler %s predefines the same macros for both triples', async (compiler) => {
  const where = { cwd: new Project({ 'empty.cpp': '' }).folder, env: crossEnv(compiler) };
  const { stderr } = await execute(
    ['icx-cl', '-###', '-fsycl', '-fsycl-targets=spir64_gen,spir64', '-c', 'empty.cpp'],
    where,
  );
  const macrosOf = (pass: readonly string[]) => {
    const args = pass
      .filter((arg) => !arg.startsWith('-fsycl-int-'))
      .map((arg) => (arg === '-emit-llvm-bc' ? '-E' : arg));
    return succeed([...args, '-dM', '-o', '-'], where);
  };
  const [native, portable] = await Promise.all(parseSteps(stderr).slice(0, 2).map(macrosOf));
  expect(native).toContain('__SYCL_DEVICE_ONLY__');
  expect(portable).toBe(native);
});
