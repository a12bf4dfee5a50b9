// Today's builds link the Windows static libraries that release c85513e made of the lab's sample.
import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { extracted, forTarget, KERNELS } from '../released/workspace.js';
import { scratch } from '../support/folders.js';
import { CmakeProject, cmakeLists } from './cmake-project.js';
import { COMPILERS, crossEnv, crossRoot, LAB, oneapiRoot, SAMPLE } from './lab.js';
import { mesonBuild, Project } from './meson-project.js';

type Inputs = Record<string, string>;

const LAB_OF_THE_RELEASE = '/root/.cache/sycl-windows-ci-lab';
const PLAN = /"plan":"\w+"/g;
const RELEASE = { options: '--buildtype=release' };
const MAIN = { 'main.cpp': readFileSync(`${SAMPLE}/main.cpp`, 'utf8') };

/** The libraries were made without the device libraries. A link with those has other steps, and takes no shortcut. */
function compilerOfTheRelease() {
  const flags =
    '-Wno-deprecated -Wno-unused-command-line-argument -fno-sycl-device-lib=all -fno-sycl-instrument-device-code';
  const script = readFileSync(`${LAB}/cross/${COMPILERS[0]}/icx-cl`, 'utf8')
    .replace(crossRoot(), oneapiRoot())
    .replace('-Wno-msvc-not-found', `$& ${flags}`);
  return { PATH: `${scratch({ 'icx-cl': script })}:${crossEnv().PATH}` };
}

function edit(library: string, change: (text: string) => string) {
  writeFileSync(library, change(readFileSync(library, 'latin1')), 'latin1');
}

/** The digest of a library's plan covers the compiler's path, so a lab in another folder needs its own. */
async function relocate(library: string, inputs: Inputs) {
  if (LAB === LAB_OF_THE_RELEASE) return;
  const sample = new Project({});
  await sample.build({ source: SAMPLE, ...RELEASE, ...inputs }, compilerOfTheRelease());
  const [plan] = readFileSync(sample.inBuild('libkernels.a'), 'latin1').match(PLAN)!;
  edit(library, (text) => text.replace(PLAN, plan));
}

describe.each<{ kind: string; inputs: Inputs; targets: string[] }>([
  { kind: 'portable', inputs: {}, targets: ['spir64'] },
  { kind: 'native', inputs: { gpus: 'dg1' }, targets: ['spir64', 'spir64_gen'] },
])('the $kind library', ({ kind, inputs, targets }) => {
  const everyKernel = targets.flatMap((target) => forTarget(target, KERNELS));

  async function consumer() {
    const found = `meson.get_compiler('cpp').find_library('kernels', dirs: meson.current_source_dir() / '${kind}')`;
    const project = new Project({
      ...MAIN,
      'meson.build': mesonBuild(`executable('app', 'main.cpp', dependencies: [sycl, ${found}])`),
    });
    await extracted('c85513e/libraries.tar.gz', project.folder);
    return { project, library: `${project.folder}/${kind}/libkernels.a` };
  }

  async function linked(project: Project, more: Inputs, env = {}) {
    const { outputs } = await project.build({ ...inputs, ...more }, env);
    return [outputs['device-links'], await project.registered('app.exe')];
  }

  test('registers its kernels by the shortcut, without a device link', async () => {
    const { project, library } = await consumer();
    await relocate(library, inputs);
    expect(await linked(project, RELEASE, compilerOfTheRelease())).toEqual(['0', everyKernel]);
  });

  test('gives its original code to a whole device link, and no kernel registers twice', async () => {
    const { project } = await consumer();
    expect(await linked(project, { ...RELEASE, 'device-link': 'per-program' })).toEqual(['1', everyKernel]);
  });

  test('is linked by a CMake build too', async () => {
    const lists = `add_executable(app main.cpp)
      target_link_options(app PRIVATE -fsycl)
      target_link_libraries(app \${CMAKE_SOURCE_DIR}/${kind}/libkernels.a)`;
    const project = new CmakeProject({ ...MAIN, 'CMakeLists.txt': cmakeLists(lists) });
    await extracted('c85513e/libraries.tar.gz', project.folder);
    expect(await linked(project, {})).toEqual([expect.any(String), everyKernel]);
  });

  test('is device-linked anew for a program with other flags', async () => {
    const { project } = await consumer();
    const options = `${RELEASE.options} -Dcpp_link_args=-fsycl-device-code-split=per_kernel`;
    expect(await linked(project, { options }, compilerOfTheRelease())).toEqual(['1', everyKernel]);
  });
});
