// Commands that Windows treats in ways of its own: long ones, precompiled headers, resources and headers in odd places.
import { readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { cmakeLists } from '../cmake-project.js';
import { kernel, native, portable } from '../meson-project.js';
import type { HostedRunner } from '../stand-ins/hosted-runner.js';
import { LAUNCH, registeredIn, sharedRunner, SYSTEMS } from './project.js';

const folders = (count: number, stem: string) =>
  Array.from(
    { length: count },
    (_, index) => `third party/a-library-with-a-long-name-as-vcpkg-makes-them/${stem}${index}`,
  );
/** cmd.exe takes 8,191 characters, and CMake moves a custom command of over 4,095 into a batch file, which garbles accents. */
const [PAST_CMD, PAST_BATCH] = [folders(130, 'n°'), folders(50, 'number ')];
const DEEP = 'a-folder-with-a-name-of-forty-characters/'.repeat(7);
const VENDOR = 'C:\\Program Files (x86)\\vendor\\include';
const list = (words: string[], quote: string, between: string) => words.map((it) => quote + it + quote).join(between);

/** The program's exit code has a digit for the macro with a backslash, the header of the precompiled one, and the vendor's. */
const SOURCES = {
  ...LAUNCH,
  ...Object.fromEntries(PAST_CMD.map((folder) => [`${folder}/.keep`, ''])),
  [`${DEEP}deep.h`]: '#define DEEP 0\n',
  'pch/pch.hpp': '#include "../value.h"\n',
  'value.h': '#define VALUE 1\n',
  'near/.keep': '',
  'long.cpp': kernel('along'),
  'custom.cpp': kernel('custom', '*value /= 3.f;'),
  'plain.cpp': '#include <vendor.h>\nint plain() { return sizeof TEXT * 100 + VENDOR; }\n',
  'precompiled.cpp': 'int precompiled() { return VALUE * 10; }\n',
  'deep.cpp': '#include <deep.h>\nint deep() { return DEEP; }\n',
  'app.rc': '1 RCDATA { "a resource of the program" }\n',
  'main.cpp': `extern "C" void along(int *), custom(int *);\nint plain(), precompiled();
    int main() { int value = 0; along(&value); custom(&value); return plain() + precompiled(); }\n`,
};

const MESON = `project('p', 'cpp', default_options: ['buildtype=release'])
many = include_directories(${list(PAST_CMD, "'", ', ')})
flags = []
foreach folder : [${list(PAST_BATCH, "'", ', ')}]
  flags += '-I' + meson.current_source_dir() / folder
endforeach
search = []
foreach folder : [${list(PAST_CMD, "'", ', ')}]
  search += '/LIBPATH:' + meson.current_source_dir() / folder
endforeach
custom = custom_target(input: 'custom.cpp', output: 'custom.obj',
  command: [find_program('icx-cl'), '-fsycl', '/MD', flags, '-c', '@INPUT@', '-o', '@OUTPUT@'])
along = static_library('long', 'long.cpp', cpp_args: '-fsycl', include_directories: many)
plain = static_library('plain', 'plain.cpp', include_directories: [many, 'near', '${VENDOR.replaceAll('\\', '/')}'],
  cpp_args: '-DTEXT="a\\\\n"')
precompiled = static_library('precompiled', 'precompiled.cpp', cpp_pch: 'pch/pch.hpp', include_directories: 'pch')
executable('app', 'main.cpp', custom, import('windows').compile_resources('app.rc'),
  link_with: [along, plain, precompiled], link_args: search)
`;

const CMAKE = cmakeLists(
  `set(many ${list(PAST_CMD, '"', ' ')})
set(flags ${list(PAST_BATCH, '"', ' ')})
list(TRANSFORM flags PREPEND "-I\${CMAKE_SOURCE_DIR}/")
add_custom_command(OUTPUT custom.obj DEPENDS custom.cpp VERBATIM
  COMMAND \${CMAKE_CXX_COMPILER} -fsycl /MD \${flags} -c \${CMAKE_SOURCE_DIR}/custom.cpp /Focustom.obj)
add_library(long STATIC long.cpp)
target_compile_options(long PRIVATE -fsycl)
target_include_directories(long PRIVATE \${many})
add_library(plain STATIC plain.cpp)
target_include_directories(plain PRIVATE \${many} near "${VENDOR.replaceAll('\\', '/')}")
target_compile_definitions(plain PRIVATE [[TEXT="a\\n"]])
add_library(precompiled STATIC precompiled.cpp)
target_precompile_headers(precompiled PRIVATE pch/pch.hpp)
add_library(deep STATIC deep.cpp)
target_include_directories(deep PRIVATE ${DEEP})
add_executable(app main.cpp custom.obj app.rc)
target_link_libraries(app long plain precompiled)
target_link_directories(app PRIVATE \${many})`,
  'CXX RC',
);

const runner = sharedRunner();

describe.each(SYSTEMS)('with %s', (system) => {
  // Meson doubles a backslash in a macro.
  const text = system === 'meson' ? 400 : 300;
  let job: ReturnType<HostedRunner['workspace']>;
  const buildAndStart = async () => {
    const { output, summary } = await job.step(`${system}-build`, { gpus: 'Arc B580' });
    expect(output.match(/^::warning.*|.*a shortcut was not taken.*/gm)).toBeNull();
    // Linux keeps the low byte of the exit code.
    const { stdout } = await job.run('cmd', '/v:on', '/c', 'build\\app.exe & echo status !errorlevel!');
    return { status: Number(/status (\d+)/.exec(stdout)![1]), registered: registeredIn(stdout), summary };
  };

  test('long commands, a precompiled header and a resource give the right program', async () => {
    runner.write(VENDOR, { 'vendor.h': '#define VENDOR 1\n' });
    job = runner.workspace('long lines', { ...SOURCES, 'meson.build': MESON, 'CMakeLists.txt': CMAKE });
    runner.calls.length = 0;
    const registered = [...portable('along', 'custom'), ...native('along', 'custom')];
    expect(await buildAndStart()).toMatchObject({ status: text + 11, registered });
    expect(readFileSync(`${job.cwd}/build/app.exe`).includes('a resource of the program')).toBe(true);
    const custom = runner.callsOf('icx-cl.exe').filter(({ args }) => args.some((it) => it.endsWith('custom.cpp')));
    expect(custom.map(({ args }) => args.includes('/fp:precise'))).toEqual([true]);
    const lengths = runner.callsOf('clang.exe').map(({ args }) => args.join(' ').length);
    expect(Math.max(...lengths)).toBeGreaterThan(8191);
  });

  test('a new build directory takes the long commands from the cache, but not a header that is now hidden', async () => {
    rmSync(`${job.cwd}/build`, { recursive: true });
    job.write({ 'near/vendor.h': '#define VENDOR 2\n', 'value.h': '#define VALUE 4\n' });
    const { status, summary } = await buildAndStart();
    expect(status).toBe(text + 42);
    expect(summary).toMatch(
      system === 'meson' ? /Compile cache: 3 hits, 1 miss, 2 not/ : /cache: 4 hits, 1 miss, 2 not/,
    );
  });
});
