// Where setup.sh put things, and the environments that use them.
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execute, type Finished, step, type Where } from '../support/bundle.js';
import { scratch } from '../support/folders.js';

const HERE = fileURLToPath(new URL('.', import.meta.url));

export const LAB = process.env.SYCL_LAB ?? path.join(homedir(), '.cache', 'sycl-windows-ci-lab');
export const COMPILERS = ['2025.3.2', '2025.1.0'];
/** For crossEnv() only: it comes without a CPU device. Its runtime is sycl7. */
export const OLDEST_COMPILER = '2024.2.1';
export const SAMPLE = path.join(HERE, 'sample');
export const CROSS_FILE = path.join(HERE, 'windows.ini');
export const TOOLCHAIN_FILE = path.join(HERE, 'windows.cmake');
export const WINE = `${LAB}/bin/wine`;
export const WINDOWS_NODE = `${LAB}/windows/node.exe`;
/** It has Meson, as `-m mesonbuild.mesonmain`. */
export const WINDOWS_PYTHON = `${LAB}/windows/python/python.exe`;
/** The bin folders of Meson 1.12 and of Meson 1.9. */
export const MESON = { newest: `${LAB}/tools/bin`, old: `${LAB}/old-meson/bin` };
/** The bin folders of conda-forge's newest CMake, and of Debian's 3.25. */
export const CMAKE = { newest: `${LAB}/cmake/bin`, old: '/usr/bin' };
export const CCACHE = `${LAB}/ccache/bin/ccache`;
/** The bin folder of act, actionlint and Node 24. */
export const WORKFLOW_TOOLS = `${LAB}/workflow-tools/bin`;
/** What a cross build needs to compile a source that includes <sycl/sycl.hpp>. Only the hosted runner can link that. */
export const SYCL_HPP_ARGS = ['/EHsc', `-I${LAB}/debs/usr/lib/llvm-19/include/c++/v1`];

export const oneapiRoot = (compiler = COMPILERS[0]) => `${LAB}/oneapi/${compiler}`;
/** The same compiler, with device libraries that fit Windows code. */
export const crossRoot = (compiler = COMPILERS[0]) => `${LAB}/cross/${compiler}/root`;

/** For Linux builds with icpx, whose kernels run on the CPU device. */
export function linuxEnv(compiler = COMPILERS[0], meson = MESON.newest) {
  const root = oneapiRoot(compiler);
  return {
    HOME: homedir(),
    LANG: 'C.UTF-8',
    PATH: [`${root}/bin`, meson, path.dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
    LD_LIBRARY_PATH: `${root}/lib`,
    OCL_ICD_VENDORS: `${root}/etc/OpenCL/vendors`,
    // An earlier release's bundle needs it.
    SYCL_WINDOWS_CI_CCACHE: CCACHE,
  };
}

/** Debian's GPU driver pretends to have a Tiger Lake GPU, which is the only device. It leaves a file in the current folder. */
export function pretendGpuEnv() {
  return {
    ...linuxEnv(),
    OCL_ICD_VENDORS: scratch({ 'gpu.icd': '/usr/lib/x86_64-linux-gnu/intel-opencl/libigdrcl.so\n' }),
    NEOReadDebugKeys: '1',
    SetCommandStreamReceiver: '1',
    ProductFamilyOverride: 'tgllp',
    HardwareInfoOverride: '1x6x16',
  };
}

/** For Windows builds with icx-cl, link and lib. Under `wine` their programs print the kernels that they register. */
export function crossEnv(compiler = COMPILERS[0], meson = MESON.newest) {
  const linux = linuxEnv(compiler, meson);
  return {
    ...linux,
    PATH: `${LAB}/cross/${compiler}:${LAB}/bin:${linux.PATH}`,
    LIB: `${LAB}/lib`,
    WINEPATH: windowsPath(`${LAB}/dll`),
  };
}

/**
 * `env` with an ocloc that knows today's GPUs, such as bmg-g21, in place of Debian 12's. The oldest compiler looks in
 * OCLOCROOT, LIB and its own lib/ocloc before PATH; crossEnv() has no ocloc in those.
 */
export function withCurrentOcloc<Env extends { PATH: string }>(env: Env): Env {
  return { ...env, PATH: `${LAB}/current-ocloc/bin:${env.PATH}` };
}

export const windowsPath = (file: string) => `Z:${file.replaceAll('/', '\\')}`;

/** Runs a Windows program. Wine builds PATH itself: WINEPATH in `env` is put in front of it. */
export async function wine(command: string[], { cwd, env }: Where = {}): Promise<Finished> {
  // Windows Node cannot write to a Unix pipe.
  const logs = scratch();
  const redirected = ['/bin/bash', '-c', 'logs=$1; shift; exec "$@" >"$logs/out" 2>"$logs/err"', 'sh', logs];
  const { status } = await execute([...redirected, WINE, ...command], { cwd, env: { HOME: homedir(), ...env } });
  const [stdout, stderr] = ['out', 'err'].map((name) =>
    readFileSync(path.join(logs, name), 'utf8').replaceAll('\r\n', '\n'),
  );
  return { status, stdout, stderr, output: stdout + stderr };
}

/** Runs a bundled action on Windows Node. */
export function windowsStep(action: string, inputs: Record<string, string>, { cwd, env = {} }: Where = {}) {
  const node = (script: string, where: Where) => wine([WINDOWS_NODE, script], where);
  return step(action, inputs, { cwd, env, node, spell: windowsPath });
}
