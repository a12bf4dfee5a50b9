// A generated project for each build system, and the plain build of it.
import { cmakeLists } from '../cmake-project.js';
import { CROSS_FILE, SYCL_HPP_ARGS, TOOLCHAIN_FILE } from '../lab.js';
import type { HostedRunner } from '../stand-ins/hosted-runner.js';
import type { GeneratedProject } from './generate.js';

export interface Platform {
  system: 'meson' | 'cmake';
  windows: boolean;
  /** The build runs here, with the Windows programs, in place of a cross build. */
  runner?: HostedRunner;
}

const TARGETS = '-fsycl-targets=spir64_gen,spir64';
/** The lab has no C++ library for Windows, so these programs are read and never started. */
const UNRESOLVED = ['/FORCE:UNRESOLVED', '/NODEFAULTLIB:libc++.lib'];

/** `plain` holds what the inputs `fp-model` and `gpus` stand for, which only the plain build is given. */
function flagsOf({ flags, gpus }: GeneratedProject, { windows, runner }: Platform) {
  const precise = windows ? '/fp:precise' : '-fp-model=precise';
  const backend = ['-Xsycl-target-backend=spir64_gen', `-device ${gpus}`, '--offload-compress'];
  const translator = ['-Xspirv-translator=spir64_gen', '--spirv-debug-info-version=ocl-100'];
  const sycl = ['-fsycl', ...(windows && !runner ? SYCL_HPP_ARGS : [])];
  return {
    all: flags,
    sycl,
    c: [windows ? '/QxHost' : '-xHost'],
    custom: ['-fsycl', '-O2', ...(windows ? ['/MD'] : ['-fPIC']), '-I../near', '-I../far', '-c', '../custom.cpp'],
    plain: {
      all: [precise],
      sycl: [TARGETS],
      link: [precise, TARGETS, ...backend, ...translator],
    },
  };
}

function mesonFiles(project: GeneratedProject, platform: Platform) {
  const { windows } = platform;
  const list = (words: string[]) => `[${words.map((word) => `'${word}'`).join(', ')}]`;
  const { all, sycl, c, custom, plain } = flagsOf(project, platform);
  const ifPlain = (words: string[]) => `(get_option('plain') ? ${list(words)} : [])`;
  return {
    'meson.options': "option('plain', type: 'boolean', value: false)",
    'meson.build': `project('generated', 'c', 'cpp', default_options: ['buildtype=release', 'b_pie=${!windows}'])
add_project_arguments(${ifPlain(plain.all)}, ${list(all)}, language: ['c', 'cpp'])
folders = include_directories('near', 'far')
sycl = ${list(sycl)} + ${ifPlain(plain.sycl)}
custom = custom_target(input: 'custom.cpp', output: 'custom.${windows ? 'obj' : 'o'}',
  command: [find_program('${windows ? 'icx-cl' : 'icpx'}'), ${ifPlain([...plain.all, ...plain.sycl])}, ${list(custom)}, '-o', '@OUTPUT@'])
kernels = static_library('kernels', ${list(project.library)}, cpp_args: sycl, include_directories: folders)
host = static_library('host', 'plain.c', 'main.cpp', c_args: ${list(c)}, include_directories: folders)
executable('app', ${list(project.program)}, custom, objects: host.extract_all_objects(recursive: false), link_with: kernels,
  cpp_args: sycl, include_directories: folders, link_args: ${windows ? list(UNRESOLVED) : `['-fsycl'] + ${ifPlain(plain.link)}`})
`,
  };
}

function cmakeFiles(project: GeneratedProject, platform: Platform) {
  const { windows } = platform;
  const list = (words: string[]) => words.map((word) => `"${word}"`).join(' ');
  const { all, sycl, c, custom, plain } = flagsOf(project, platform);
  const object = `custom.${windows ? 'obj' : 'o'}`;
  const targets = `if(PLAIN)
  set(all ${list(plain.all)})
  set(sycl ${list(plain.sycl)})
  set(link ${list(plain.link)})
endif()
add_compile_options(\${all} ${list(all)})
include_directories(near far)
set_property(SOURCE ${list([...project.library, ...project.program])} PROPERTY COMPILE_OPTIONS ${list(sycl)} \${sycl})
set_property(SOURCE plain.c PROPERTY COMPILE_OPTIONS ${list(c)})
add_custom_command(OUTPUT ${object} DEPENDS custom.cpp VERBATIM
  COMMAND \${CMAKE_CXX_COMPILER} \${all} \${sycl} ${list(custom)} -o ${object})
add_library(kernels STATIC ${list(project.library)})
add_executable(app main.cpp plain.c ${object} ${list(project.program)})
target_link_libraries(app kernels)
target_link_options(app PRIVATE -fsycl \${link} ${windows ? `LINKER:${UNRESOLVED}` : ''})`;
  return { 'CMakeLists.txt': cmakeLists(targets, 'C CXX') };
}

export const buildFiles = (project: GeneratedProject, platform: Platform) =>
  (platform.system === 'meson' ? mesonFiles : cmakeFiles)(project, platform);

export function inputsOf({ gpus }: GeneratedProject, { system, windows, runner }: Platform) {
  const cross = system === 'meson' ? { 'cross-file': CROSS_FILE } : { 'toolchain-file': TOOLCHAIN_FILE };
  return { gpus, jobs: '2', ...(windows && !runner && cross) };
}

export function plainConfigure({ system, windows, runner }: Platform) {
  const isCross = windows && !runner;
  return system === 'meson'
    ? ['meson', 'setup', 'plain', '-Dplain=true', ...(isCross ? ['--cross-file', CROSS_FILE] : [])]
    : ['cmake', '-B', 'plain', '-G', 'Ninja', '-DCMAKE_BUILD_TYPE=Release', '-DPLAIN=ON'].concat(
        isCross ? ['--toolchain', TOOLCHAIN_FILE] : [],
      );
}

/** Meson's own link for Windows loses the kernels. This is the compiler's, of the same inputs in the same order. */
export function plainMesonLink(project: GeneratedProject, platform: Platform) {
  const objects = [
    ...['custom.obj', 'libhost.a.p/plain.c.obj', 'libhost.a.p/main.cpp.obj'],
    ...project.program.map((source) => `app.exe.p/${source}.obj`),
  ];
  const flags = ['-fsycl', '/MD', ...flagsOf(project, platform).plain.link];
  return ['icx-cl', ...flags, ...objects, 'libkernels.a', '-o', 'app.exe', '/link', '/OPT:REF', ...UNRESOLVED];
}
