// Whatever goes wrong inside a shortcut, the build gives what the real command gives.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { digest } from '../../src/system/hashes.js';
import { crossEnv, linuxEnv } from './lab.js';
import { imagesOf } from './link-comparison/images.js';
import { kernel, mainCalling, mesonBuild, Project } from './meson-project.js';

/** Makes each of these functions of Node throw in the wrapper, when its first argument fits the pattern. */
const INJECTOR = `if (process.argv[1].endsWith('wrapper.cjs')) {
  const [module, name, pattern] = process.env.FAULT.split(' ');
  const real = require(module)[name];
  require(module)[name] = function (...args) {
    if (!new RegExp(pattern).test(String(args[0]))) return real.apply(this, args);
    require('fs').appendFileSync(__dirname + '/injected', process.env.FAULT + '\\n');
    throw new Error('injected');
  };
}`;
const TARGETS = "executable('app.exe', 'main.cpp', link_with: static_library('k', 'one.cpp', dependencies: sycl))";
const FOR_ALL = [
  'fs mkdtempSync sycl-windows-ci-',
  'fs readFileSync \\.files$',
  'fs readFileSync -header-',
  'fs readFileSync launch\\.hpp$',
  'fs/promises rename build-cache',
  'child_process spawn clang-offload-bundler$',
];

describe.each([
  [
    'Linux',
    { env: linuxEnv(), cross: false },
    'app.exe',
    [...FOR_ALL, 'child_process spawn sycl-post-link$', 'fs readFileSync \\.spv$'],
  ],
  [
    'Windows',
    { env: crossEnv() },
    'app.exe.exe',
    ['fs/promises mkdir libk\\.a\\.device-link$', 'fs/promises writeFile libk\\.a.*kernels-0'],
  ],
])('for %s', (_system, where, program, faults) => {
  const files = {
    'meson.build': mesonBuild(TARGETS),
    'one.cpp': kernel('one'),
    'main.cpp': mainCalling('one'),
    'inject.cjs': INJECTOR,
  };
  const project = new Project(files, where);
  const deviceCode = () =>
    imagesOf(project.inBuild(program))
      .map(({ target, kernels, spirv }) => `${target} ${kernels} ${digest([spirv])}`)
      .sort();
  let expected: string[];

  test('a build without faults has portable and native code', async () => {
    await project.build({ gpus: 'tgllp', options: '--buildtype=release' });
    expected = deviceCode();
    expect(expected).toHaveLength(2);
  });

  test.each(faults)('so has one in which %s fails', async (FAULT) => {
    await project.run('ninja', '-C', 'build', '-t', 'clean');
    for (const name of readdirSync(project.store)) rmSync(`${project.store}/${name}`);
    await project.run('env', `FAULT=${FAULT}`, `NODE_OPTIONS=-r ${project.folder}/inject.cjs`, 'ninja', '-C', 'build');
    expect(readFileSync(`${project.folder}/injected`, 'utf8')).toContain(FAULT);
    expect(deviceCode()).toEqual(expected);
  });
});
