// Time: the bundled meson-test on one test with 20,000 launches on the CPU device, with and without
// the recorder; the medians of nine interleaved runs.
// Memory: the action's own peak resident size with a million launches, plus what the recorder adds to the test's.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { execute, step, succeed } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { linuxEnv } from '../lab/lab.js';
import { against, type Figure, race } from './measure.js';

const env = linuxEnv();
const FILES = {
  'meson.build': `project('p', 'cpp')
app = executable('app', 'app.cpp', cpp_args: '-fsycl', link_args: '-fsycl')
test('some', app, args: '20000')
test('million', app, args: '1000000', timeout: 0)`,
  'app.cpp': `#include <fstream>
#include <sycl/sycl.hpp>
int main(int, char **words) {
  sycl::queue queue{sycl::property::queue::in_order{}};
  int *count = sycl::malloc_shared<int>(1, queue), launches = std::atoi(words[1]);
  *count = 0;
  for (int done = 1; done <= launches; done++) {
    queue.single_task([=] { ++*count; });
    if (done % 1000 == 0) queue.wait();
  }
  std::ofstream("../test-status") << std::ifstream("/proc/self/status").rdbuf();
  return *count != launches;
}`,
  'peak.cjs': `const fs = require('fs');
process.on('exit', () => fs.writeFileSync('action-status', fs.readFileSync('/proc/self/status')));`,
};

export async function measure(): Promise<Figure[]> {
  const cwd = scratch(FILES);
  await succeed(['meson', 'setup', 'build', '--buildtype=release'], { cwd, env: { ...env, CXX: 'icpx' } });
  await succeed(['ninja', '-C', 'build'], { cwd, env });
  const node = (script: string, where) => execute([process.execPath, '--require', './peak.cjs', script], where);
  const run = async (tests: string, minimum: string) => {
    // The action records nothing beside another tracer, and the runtime loads none that is not enabled.
    const own = minimum === '' ? { ...env, XPTI_FRAMEWORK_DISPATCHER: 'another' } : env;
    const { status, output } = await step(
      'meson-test',
      { tests, 'min-kernel-coverage': minimum },
      { cwd, env: own, node },
    );
    if (status !== 0) throw new Error(output.slice(-2000));
  };
  const peakOf = (file: string) =>
    (Number(/VmHWM:\s*(\d+)/.exec(readFileSync(path.join(cwd, file), 'utf8'))![1]) * 1024) / 1e6;

  const [traced, plain] = await race(
    9,
    () => run('some', '100'),
    () => run('some', ''),
  );
  await run('million', '');
  const plainTest = peakOf('test-status');
  await run('million', '100');
  const [action, added] = [peakOf('action-status'), Math.max(0, peakOf('test-status') - plainTest)];
  return [
    {
      what: 'meson-test with the recorder against without, 20,000 launches',
      value: traced / plain,
      unit: '×',
      target: { atMost: 1.3 },
      basis: against(traced, plain),
    },
    {
      what: 'kernel coverage, peak memory with a million launches',
      value: action + added,
      unit: 'MB',
      target: { atMost: 200 },
      basis: `${action.toFixed(0)} MB in the action, ${added.toFixed(1)} MB more in the test`,
    },
  ];
}
