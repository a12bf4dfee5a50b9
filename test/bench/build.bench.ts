// The whole build step, configure included, in a fresh build directory. One run each of the SYCL project, which takes minutes.
// The plain builds get the flags that the actions add. For Windows only CMake has a plain build with kernels, and the
// programs are linked with unresolved symbols, since the lab has no C++ library for them.
import { rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { cmakeLists, CmakeProject } from '../lab/cmake-project.js';
import { CCACHE, linuxEnv, SYCL_HPP_ARGS, TOOLCHAIN_FILE, withCurrentOcloc } from '../lab/lab.js';
import { mesonBuild, Project } from '../lab/meson-project.js';
import { startCacheService } from '../lab/stand-ins/cache-service.js';
import { cli, succeed } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { stopServers } from '../support/server.js';
import { against, faster, type Figure, race, seconds } from './measure.js';

const GPUS = 'bmg-g21,dg2-g10';
const numbered = (stem: string, count: number) => Array.from({ length: count }, (_, index) => `${stem}${index}`);
const [KERNELS, PROGRAMS, C_SOURCES] = [numbered('filter', 20), numbered('test', 10), numbered('unit', 300)];

const filter = (name: string, weight: number) => `#include <sycl/sycl.hpp>
void ${name}(void *queue, const float *in, float *out, int width) {
  static_cast<sycl::queue *>(queue)->parallel_for<class ${name}_k>(sycl::range<2>(width, width), [=](sycl::id<2> at) {
    float sum = 0;
    for (int y = -2; y <= 2; y++)
      for (int x = -2; x <= 2; x++)
        sum += in[sycl::clamp(int(at[0]) + y, 0, width - 1) * width + sycl::clamp(int(at[1]) + x, 0, width - 1)] * (x * y + ${weight});
    out[at[0] * width + at[1]] = sum;
  });
}\n`;

const SYCL_SOURCES = Object.fromEntries([
  ...KERNELS.map((name, index) => [`${name}.cpp`, filter(name, index)]),
  ...PROGRAMS.map((name, index) => [
    `${name}.cpp`,
    `${KERNELS.map((it) => `void ${it}(void *, const float *, float *, int);`).join('\n')}
    int main(int count, char **) { if (count > 1) { ${KERNELS.map((it) => `${it}(0, 0, 0, ${index});`).join(' ')} } }\n`,
  ]),
]);

/** Ten loops over the C library's headers: 150 lines, as a small source of a codec has. */
const unit = (name: string) =>
  ['#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>']
    .concat(
      numbered(`${name}_`, 10).map(
        (it, step) => `double ${it}(const float *in, int width, int height) {
          float *row = malloc(width * sizeof *row);
          double sum = 0;
          for (int y = 0; y < height; y++) {
            memcpy(row, in + y * width, width * sizeof *row);
            for (int x = ${step + 1}; x < width; x++) {
              float change = row[x] - row[x - ${step + 1}];
              sum += change > 0 ? sqrt(change) : change * change;
            }
          }
          if (sum < 0) fprintf(stderr, "%s: %f\\n", __func__, sum);
          free(row);
          return sum;
        }`,
      ),
    )
    .join('\n');

const files = (names: string[], ending: string) => names.map((name) => name + ending);
const TARGETS = '-fsycl-targets=spir64_gen,spir64';
const BACKEND = ['-Xsycl-target-backend=spir64_gen', `-device ${GPUS}`, '--offload-compress'];
const PRECISE = 'CFLAGS=-fp-model=precise CXXFLAGS=-fp-model=precise';

interface System {
  name: string;
  project(sources: Record<string, string>, isSycl: boolean): Project;
  /** A shell command that configures `plain`. */
  configure(launcher: string): string;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
}

const cmakeProject = (sources: Record<string, string>, isSycl: boolean, cross: boolean) => {
  const cSources = Object.keys(sources).filter((name) => name.endsWith('.c'));
  const sycl = `add_library(k STATIC ${files(KERNELS, '.cpp').join(' ')})
    target_compile_options(k PRIVATE -fsycl)
    target_link_options(k PUBLIC -fsycl)
    ${PROGRAMS.map((name) => `add_executable(${name} ${name}.cpp \${EXTRA})\ntarget_link_libraries(${name} k)`).join('\n')}
    if(PLAIN)
      target_compile_options(k PRIVATE ${TARGETS})
      target_link_options(k PUBLIC ${TARGETS} ${BACKEND.map((word) => `"${word}"`).join(' ')})
    endif()`;
  const lists = isSycl ? cmakeLists(sycl) : cmakeLists(`add_library(k STATIC ${cSources.join(' ')})`, 'C');
  const epoch = { 'epoch.cpp': 'extern "C" { __declspec(thread) int _Init_thread_epoch; }' };
  return new CmakeProject({ ...sources, ...epoch, 'CMakeLists.txt': lists }, { cross });
};
const cmake = (launcher: string) =>
  `cmake -B plain -G Ninja -DCMAKE_BUILD_TYPE=Release -DPLAIN=ON -DCMAKE_CXX_COMPILER_LAUNCHER=${launcher}`;
const UNRESOLVED =
  '-DEXTRA=epoch.cpp -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY ' +
  '-DCMAKE_EXE_LINKER_FLAGS=/Qoption,link,/FORCE:UNRESOLVED,/NODEFAULTLIB:libc++.lib';

const SYSTEMS: Record<string, System> = {
  meson: {
    name: 'Meson',
    project: (sources, isSycl) => {
      const list = (names: string[]) => names.map((name) => `'${name}'`).join(', ');
      const sycl = `native = get_option('plain') ? [${list([TARGETS])}] : []
        link_args = ['-fsycl', native, get_option('plain') ? [${list(BACKEND)}] : []]
        k = static_library('k', ${list(files(KERNELS, '.cpp'))}, dependencies: sycl, cpp_args: native)
        ${PROGRAMS.map((name) => `executable('${name}', '${name}.cpp', link_with: k, link_args: link_args)`).join('\n')}`;
      const options = { 'meson.options': "option('plain', type: 'boolean', value: false)" };
      const build = isSycl ? mesonBuild(sycl) : mesonBuild(`static_library('k', ${list(Object.keys(sources))})`, "'c'");
      return new Project({ ...sources, ...options, 'meson.build': build }, { env: linuxEnv(), cross: false });
    },
    configure: (launcher) =>
      `CC=icx CXX='${launcher} icpx' ${PRECISE} meson setup plain --buildtype=release -Dplain=true`,
    inputs: { options: '--buildtype=release' },
  },
  cmake: {
    name: 'CMake',
    project: (sources, isSycl) => cmakeProject(sources, isSycl, false),
    configure: (launcher) => `CC=icx CXX=icpx ${PRECISE} ${cmake(launcher)}`,
  },
  windows: {
    name: 'CMake for Windows',
    project: (sources, isSycl) => cmakeProject(sources, isSycl, true),
    configure: (launcher) =>
      `CFLAGS=/fp:precise CXXFLAGS="$CXXFLAGS /fp:precise" ${cmake(launcher)} --toolchain ${TOOLCHAIN_FILE} ${UNRESOLVED}`,
    inputs: { options: UNRESOLVED },
    env: { CXXFLAGS: SYCL_HPP_ARGS.join(' ') },
  },
};

function builders(system: System, sources: Record<string, string>, isSycl: boolean) {
  const project = system.project(sources, isSycl);
  const env = { ...withCurrentOcloc(project.env as { PATH: string }), ...system.env, CCACHE_DIR: scratch() };
  const remove = (folder: string) => rmSync(path.join(project.folder, folder), { recursive: true, force: true });
  return {
    project,
    ours: (more = {}) => {
      remove('build');
      return seconds(() => project.build({ ...system.inputs, gpus: isSycl ? GPUS : '' }, { ...env, ...more }));
    },
    plain: (launcher = '', targets = '') => {
      remove('plain');
      const command = `${system.configure(launcher)} && ninja -C plain ${targets}`;
      return seconds(() => succeed(['/bin/sh', '-ec', command], { cwd: project.folder, env }));
    },
  };
}

async function measureSycl(system: System): Promise<Figure[]> {
  const { project, ours, plain } = builders(system, SYCL_SOURCES, true);
  const slow = await plain();
  const [first, unchanged] = [await ours(), await ours()];
  const counts = ['plain', 'build'].map(async (folder) => {
    const { status, output } = await cli(['check-kernels', `--path=${folder}`, '--min=20', `--gpus=${GPUS}`], {
      cwd: project.folder,
    });
    if (status !== 0) throw new Error(output);
    return /(\d+) kernels registered/.exec(output)![1];
  });
  if (new Set(await Promise.all(counts)).size > 1) throw new Error('The two builds have different kernels');
  await plain(CCACHE, system.name === 'Meson' ? 'libk.a' : 'k');
  const withCcache = await plain(CCACHE);
  project.write({ 'filter7.cpp': filter('filter7', 99) });
  const oneChanged = await ours();

  // The default branch saves the store as it is. Then a branch changes another source.
  const service = await startCacheService();
  await ours(service.envOn('refs/heads/main'));
  project.write({ 'filter8.cpp': filter('filter8', 99) });
  await ours(service.envOn('refs/heads/branch'));
  stopServers();
  const [whole, added] = service.entries.map(({ archive }) => statSync(archive).size / 1000);
  return [
    faster(`${system.name}: first run, faster than the plain build`, slow, first, 1.8),
    faster(`${system.name}: nothing changed, faster than the plain build`, slow, unchanged, 10),
    faster(`${system.name}: nothing changed, faster than the plain build with ccache`, withCcache, unchanged, 4),
    faster(`${system.name}: one source changed, faster than the plain build`, slow, oneChanged, 5),
    {
      what: `${system.name}: bytes saved by a branch that changes one source, over the default branch's`,
      value: added / whole,
      unit: '×',
      target: { atMost: 0.1 },
      basis: `${Math.round(added)} kB against ${Math.round(whole)} kB`,
    },
  ];
}

async function measureC(system: System): Promise<Figure[]> {
  const sources = Object.fromEntries(C_SOURCES.map((name) => [`${name}.c`, unit(name)]));
  const { ours, plain } = builders(system, sources, false);
  const [slow, first, unchanged] = [await plain(), await ours(), await ours()];
  const what = `${system.name}: first run on 300 plain C sources, slower than the plain build`;
  return [
    { what, value: first / slow, unit: '×', target: { atMost: 1.25 }, basis: against(first, slow) },
    faster(`${system.name}: the same with nothing changed, faster than the plain build`, slow, unchanged, 2),
  ];
}

/** Only the run with nothing to do is timed, so the sources are empty and the compiler is the quickest at hand. */
async function measureScale(system: System): Promise<Figure> {
  const builds = [1500, 150].map((count) => {
    const project = system.project(Object.fromEntries(numbered('unit', count).map((name) => [`${name}.c`, ''])), false);
    return () => project.build({ ...system.inputs }, system.name.includes('Windows') ? {} : { CC: 'gcc' });
  });
  for (const build of builds) await build();
  const [large, small] = await race(3, ...builds);
  const what = `${system.name}: nothing to do, with 1,500 sources over 150`;
  return { what, value: large / small, unit: '×', target: { atMost: 12 }, basis: against(large, small) };
}

/** `BUILD_SYSTEMS=meson,cmake` takes fewer. */
export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of process.env.BUILD_SYSTEMS?.split(',') ?? Object.keys(SYSTEMS)) {
    figures.push(
      ...(await measureSycl(SYSTEMS[name])),
      ...(await measureC(SYSTEMS[name])),
      await measureScale(SYSTEMS[name]),
    );
  }
  return figures;
}
