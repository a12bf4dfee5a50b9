// For a GPU target, the front end gives a kernel with a kernel_handler one more argument: the buffer of constants.
import { expect, test } from '@jest/globals';
import { crossEnv, linuxEnv, SYCL_HPP_ARGS } from './lab.js';
import { imagesOf } from './link-comparison/images.js';
import { kernel, mainCalling, mesonBuild, native, portable, Project } from './meson-project.js';

const SOURCE = `#include <sycl/sycl.hpp>
constexpr sycl::specialization_id<int> factor(3);
class Scale;
void scale(sycl::handler &handler, int *value) {
  handler.single_task<Scale>([=](sycl::kernel_handler kernel) { *value *= kernel.get_specialization_constant<factor>(); });
}`;
const [OP_ENTRY_POINT, OP_FUNCTION, OP_FUNCTION_PARAMETER] = [15, 54, 55];

function argumentsOfKernel(spirv: Buffer) {
  let entryPoint;
  let current;
  let count = 0;
  for (let at = 20; at < spirv.length; at += 4 * spirv.readUInt16LE(at + 2)) {
    const opcode = spirv.readUInt16LE(at);
    if (opcode === OP_ENTRY_POINT) entryPoint = spirv.readUInt32LE(at + 8);
    if (opcode === OP_FUNCTION) current = spirv.readUInt32LE(at + 8);
    if (opcode === OP_FUNCTION_PARAMETER && current === entryPoint) count++;
  }
  return count;
}

test.each([
  ['Linux', linuxEnv(), false, [], 'libk.so'],
  ['Windows', crossEnv(), true, SYCL_HPP_ARGS, 'libk.a'],
])(
  'on %s, a native kernel takes the buffer of its specialization constants',
  async (_system, env, cross, args, file) => {
    const library = `${cross ? 'static' : 'shared'}_library('k', 'scale.cpp', dependencies: sycl, cpp_args: ${JSON.stringify(args).replaceAll('"', "'")})`;
    const project = new Project({ 'scale.cpp': SOURCE, 'meson.build': mesonBuild(library) }, { env, cross });
    await project.build({ gpus: 'tgllp', options: '--buildtype=release' });
    if (cross) await project.run('llvm-ar-19', 'x', `build/${file}`, 'kernels-0.obj');
    const images = imagesOf(cross ? `${project.folder}/kernels-0.obj` : project.inBuild(file));
    const image = images.find(({ target, kernels }) => target === 'spir64_gen' && kernels.includes('_ZTS5Scale'));
    expect(argumentsOfKernel(image!.spirv)).toBe(2);
  },
);

test('a kernel that was compiled only to portable code gets no native code, and the step says so', async () => {
  const project = new Project({
    'meson.build': mesonBuild("executable('app', 'main.cpp', 'one.cpp', objects: 'two.obj', dependencies: sycl)"),
    'main.cpp': mainCalling('one', 'two'),
    'one.cpp': kernel('one'),
    'two.cpp': kernel('two'),
  });
  await project.run('icx-cl', '-fsycl', '/MD', '-c', 'two.cpp');
  const { status, stdout } = await project.attempt({ gpus: 'tgllp', options: '--buildtype=release' });
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^::error.*no native code for tgllp for 1 kernel.*two_k/m),
  ]);
  expect(await project.registered('app.exe')).toEqual([...portable('one', 'two'), ...native('one')]);
});
