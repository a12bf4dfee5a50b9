// One small project for both build systems, and the runner that the tests of a file share.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll } from '@jest/globals';
import { cmakeLists } from '../cmake-project.js';
import { SAMPLE } from '../lab.js';
import { kernel } from '../meson-project.js';
import { type HostedRunner, startHostedRunner } from '../stand-ins/hosted-runner.js';

export const SYSTEMS = ['meson', 'cmake'] as const;
export const LAUNCH = { 'launch.hpp': readFileSync(`${SAMPLE}/launch.hpp`, 'utf8') };

const ON_DEVICE = '#ifdef __SYCL_DEVICE_ONLY__\n#include "device.h"\n#else\n#define STEP 1\n#endif';

/** Its program exits with STATUS, which a plain C source takes from a header. */
export const PROJECT = {
  ...LAUNCH,
  'include/device.h': '#define STEP 1\n',
  'include/status.h': '#define STATUS 0\n',
  'one.cpp': kernel('one', '*value += STEP;', ON_DEVICE),
  'status.c': '#include "status.h"\nint status(void) { return STATUS; }\n',
  'main.cpp': `${kernel('own')}extern "C" void one(int *);\nextern "C" int status();
    int main() { int value = 0; one(&value); own(&value); return status(); }\n`,
  'meson.build': `project('p', 'c', 'cpp')
    sycl = declare_dependency(compile_args: '-fsycl', include_directories: 'include')
    kernels = static_library('kernels', 'one.cpp', dependencies: sycl)
    plain = static_library('plain', 'status.c', include_directories: 'include')
    test('app', executable('app', 'main.cpp', link_with: [kernels, plain], dependencies: sycl))\n`,
  'CMakeLists.txt': cmakeLists(
    `include_directories(include)
    add_library(kernels STATIC one.cpp)
    target_compile_options(kernels PUBLIC -fsycl)
    add_library(plain STATIC status.c)
    add_executable(app main.cpp)
    target_link_libraries(app kernels plain)
    enable_testing()
    add_test(NAME app COMMAND app)`,
    'C CXX',
  ),
};

/** The result is filled in before the first test. */
export function sharedRunner() {
  const runner = {} as HostedRunner;
  beforeAll(async () => void Object.assign(runner, await startHostedRunner()));
  afterAll(() => runner.stop());
  return runner;
}

/** Returns what a program has handed to the runtime, as sorted lines such as `spir64 one_k`. */
export const registeredIn = (stdout: string) =>
  (stdout.match(/^spir64.*/gm) ?? []).map((line) => line.replace(/ _ZTS.*\d([A-Za-z_]+)$/, ' $1')).sort();
