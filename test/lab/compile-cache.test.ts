// The compile cache: a cached build must be what a fresh one is.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readBinary } from '../../src/binary/binary.js';
import { Bytes } from '../../src/binary/bytes.js';
import { digest } from '../../src/system/hashes.js';
import { execute } from '../support/bundle.js';
import { cmakeLists, CmakeProject } from './cmake-project.js';
import { COMPILERS, crossEnv, linuxEnv, oneapiRoot } from './lab.js';
import { imagesOf } from './link-comparison/images.js';
import { kernel, mainCalling, mesonBuild, Project } from './meson-project.js';

const ON_DEVICE = '#ifdef __SYCL_DEVICE_ONLY__\n#include <device.h>\n#else\n#define DEVICE 0\n#endif';
const OPTIONAL = '#if __has_include(<optional.h>)\n#define OPTIONAL 7\n#else\n#define OPTIONAL 0\n#endif';
const SOURCES = {
  'one.cpp': kernel('one', '*value += DEVICE + FLAG;', ON_DEVICE),
  'custom.cpp': kernel('custom', '*value *= DEVICE + 2;', ON_DEVICE),
  'plain.c': `#include <sub/host.h>\n${OPTIONAL}\nvoid plain(int *value) { *value += HOST + OPTIONAL + FLAG; }\n`,
  'main.cpp': mainCalling('one', 'custom', 'plain'),
  'first/README': '',
  'second/device.h': '#define DEVICE 1\n',
  'second/sub/host.h': '#define HOST 1\n',
  'generate.txt': 'unused.h',
  'generated.in': '#define DEVICE 900\n',
};

const MESON = mesonBuild(
  `flags = ['-DFLAG=' + get_option('flag')]
  folders = include_directories('first', 'second')
  generated = custom_target(input: 'generated.in', output: import('fs').read('generate.txt'), command: ['cp', '@INPUT@', '@OUTPUT@'])
  custom = custom_target(input: 'custom.cpp', output: 'custom.o', depends: generated,
    command: [find_program('icpx'), '-fsycl', '-O2', '-I.', '-I../first', '-I../second', '-c', '@INPUT@', '-o', '@OUTPUT@'])
  kernels = static_library('kernels', 'one.cpp', generated, dependencies: sycl, cpp_args: flags, include_directories: folders)
  executable('app.exe', 'main.cpp', 'plain.c', custom, link_with: kernels, c_args: flags, include_directories: folders)`,
  "'c', 'cpp', default_options: ['buildtype=release']",
);
const CMAKE = cmakeLists(
  `include_directories(\${CMAKE_BINARY_DIR} first second)
  add_compile_definitions(FLAG=\${flag})
  file(READ generate.txt generated)
  add_custom_command(OUTPUT \${generated} COMMAND cp \${CMAKE_SOURCE_DIR}/generated.in \${generated})
  add_custom_command(OUTPUT custom.obj DEPENDS custom.cpp \${generated}
    COMMAND \${CMAKE_CXX_COMPILER} -fsycl -O2 -MD -I. -I../first -I../second -c ../custom.cpp -Focustom.obj)
  add_library(kernels STATIC one.cpp \${generated})
  target_compile_options(kernels PRIVATE -fsycl)
  add_executable(app main.cpp plain.c custom.obj)
  target_link_libraries(app kernels)`,
  'C CXX',
);

/** The host's instructions and all the device code. */
function contentOf(program: string) {
  const host = Bytes.withFile(program, (bytes) =>
    digest([
      readBinary(bytes)!
        .sections.find(({ name }) => name === '.text')!
        .content.read(),
    ]),
  );
  return { host, device: imagesOf(program).map((image) => ({ ...image, spirv: digest([image.spirv]) })) };
}

const countsOf = ({ summary }: { summary: string }) => /Compile cache: (.*?)\\?\.$/m.exec(summary)?.[1];
const warningsOf = ({ stdout }: { stdout: string }) => stdout.match(/^::warning.*/gm) ?? [];

describe.each([
  {
    name: 'Meson for Linux',
    seed: 1,
    envOf: linuxEnv,
    create: () =>
      new Project(
        { ...SOURCES, 'meson.build': MESON, 'meson.options': "option('flag', type: 'string')" },
        { env: linuxEnv(), cross: false, within: 'größe 1' },
      ),
  },
  {
    name: 'CMake for Windows',
    seed: 2,
    envOf: crossEnv,
    create: () => new CmakeProject({ ...SOURCES, 'CMakeLists.txt': CMAKE }, { within: 'größe 1' }),
  },
])('$name', ({ seed, envOf, create }) => {
  const project = create();
  let [inputs, env] = [{ options: '-Dflag=1', gpus: '' }, {}];
  const buildAfresh = (more = {}) => {
    rmSync(project.inBuild('.'), { recursive: true, force: true });
    return project.build({ ...inputs, ...more }, env);
  };

  test('takes every object from the cache in a fresh directory, and Ninja still knows their headers', async () => {
    const first = await buildAfresh();
    expect([countsOf(first), warningsOf(first)]).toEqual(['0 hits, 4 misses', []]);
    expect(first.summary).toMatch(/The slowest sources[^]*one\.cpp/);
    const second = await buildAfresh();
    expect([countsOf(second), second.outputs['device-links']]).toEqual(['4 hits, 0 misses', '0']);

    expect(await project.run('ninja', '-C', 'build', '-n')).toContain('no work to do');
    project.write({ 'second/device.h': '#define DEVICE 2\n', 'second/sub/host.h': '#define HOST 2\n' });
    const stale = await project.run('ninja', '-C', 'build', '-n');
    expect([/one\.cpp/, /plain\.c/, /main\.cpp/].map((source) => source.test(stale))).toEqual([true, true, false]);
  });

  test('gives what a fresh build gives, after each of these edits in a seeded order', async () => {
    const edits: Record<string, (value: number) => unknown> = {
      'a header of device code': (value) => {
        const visible = existsSync(`${project.folder}/first/device.h`) ? 'first' : 'second';
        project.write({
          [`${visible}/device.h`]: `#define DEVICE ${value}\n`,
          'generated.in': `#define DEVICE ${value + 1}\n`,
        });
      },
      flags: (value) => (inputs = { ...inputs, options: `-Dflag=${value}` }),
      gpus: () => (inputs = { ...inputs, gpus: 'tgllp' }),
      'the compiler': () =>
        (env = { ...envOf(COMPILERS[1]), PATH: project.env.PATH.replaceAll(COMPILERS[0], COMPILERS[1]) }),
      'a header that hides one of a C source': (value) =>
        project.write({ 'first/sub/host.h': `#define HOST ${value}\n` }),
      'a header that is asked about': () => project.write({ 'first/optional.h': '' }),
    };
    const [order] = fc.sample(fc.shuffledSubarray(Object.keys(edits), { minLength: 6 }), { seed, numRuns: 1 });
    const last: typeof edits = {
      'a header that hides one of device code': (value) =>
        project.write({ 'first/device.h': `#define DEVICE ${value}\n` }),
      'a generated header that hides it': () => project.write({ 'generate.txt': 'device.h' }),
      'the loss of a header that is asked about': () => rmSync(`${project.folder}/first/optional.h`),
    };

    await buildAfresh();
    let before = contentOf(project.inBuild('app.exe'));
    for (const [index, name] of [...order, ...Object.keys(last)].entries()) {
      ({ ...edits, ...last })[name](100 + 10 * index);
      await buildAfresh();
      const cached = contentOf(project.inBuild('app.exe'));
      await project.run('ninja', '-C', 'build', '-t', 'clean');
      rmSync(project.store, { recursive: true });
      await project.run('env', ...Object.entries(env).map((pair) => pair.join('=')), 'ninja', '-C', 'build');
      expect([name, cached]).toEqual([name, contentOf(project.inBuild('app.exe'))]);
      expect([name, cached]).not.toEqual([name, before]);
      before = cached;
    }
  });
});

describe('one C source', () => {
  function create(source: string, files = {}, flags = '', cross = false) {
    const lists = cmakeLists(
      `add_executable(app main.c)\ntarget_compile_options(app PRIVATE -I\${CMAKE_SOURCE_DIR} ${flags})`,
      'C CXX',
    );
    const project = new CmakeProject({ 'CMakeLists.txt': lists, 'main.c': source, ...files }, { cross });
    const afresh = (env = {}, inputs = {}) => {
      rmSync(project.inBuild('.'), { recursive: true, force: true });
      return project.build(inputs, env);
    };
    const exitCode = async () => (await execute([project.inBuild('app')], { env: project.env })).status;
    return { project, afresh, exitCode };
  }

  test.each([
    ['the configuration file of the compiler', 'int main() { return V; }', 'icx.cfg', '-DV=1', '-DV=2'],
    [
      'a header that is named through a macro',
      '#define H "h"\nint main() { return 1 +\n#if __has_include(H)\n1\n#else\n0\n#endif\n; }',
      'h',
      undefined,
      '',
    ],
    [
      'a file that the assembler includes',
      '__asm__(".inc" "lude \\"v\\"\\n.data\\nvalue: .byte V\\n.text"); extern char value; int main() { return value; }',
      'v',
      '.set V, 1\n',
      '.set V, 2\n',
    ],
    [
      'the blanks of a header',
      'int main() { return\n#include "h"\n; }',
      'h',
      '__builtin_COLUMN()',
      ' __builtin_COLUMN()',
    ],
  ])('is compiled again after a change to %s', async (_what, source, file, before, after) => {
    const { project, afresh, exitCode } = create(source, {
      'icx.cfg': '',
      ...(before !== undefined && { [file]: before }),
    });
    const env = { ICXCFG: `${project.folder}/icx.cfg` };
    await afresh(env);
    const first = await exitCode();
    project.write({ [file]: after });
    await afresh(env);
    expect([first, await exitCode()]).toEqual([1, 2]);
  });

  test.each([
    [
      'a header behind a symbolic link and ..',
      'mkdir -p v/inc; ln -s v/inc inc; echo \'#include "../c.h"\' > v/inc/a.h; echo +1 > v/c.h; touch c.h b.h; echo \'#include "inc/a.h"\' > a.h',
      'echo +2 > v/c.h',
    ],
    [
      'a link to a header with #pragma once, which becomes a copy',
      'printf "#pragma once\\n+1\\n" > a.h; ln -s a.h b.h',
      'rm b.h; cp a.h b.h',
    ],
  ])('is compiled again after a change to %s', async (_what, before, after) => {
    const { project, afresh, exitCode } = create('int main() { return 0\n#include "a.h"\n#include "b.h"\n; }');
    const codes = [];
    for (const script of [before, after]) {
      await project.run('sh', '-c', script);
      codes.push(await afresh().then(exitCode));
    }
    expect(codes).toEqual([1, 2]);
  });

  test('that uses the time is never served, even if it pastes the name together', async () => {
    const { afresh, exitCode } = create('#define JOIN(a, b) a##b\nint main() { return JOIN(__TI, ME__)[7] - 48; }');
    await afresh({ SOURCE_DATE_EPOCH: '1' });
    await afresh({ SOURCE_DATE_EPOCH: '2' });
    expect(await exitCode()).toBe(2);
  });

  test('gets its warnings from the cache, and those of the driver too', async () => {
    const { afresh } = create('#warning look here\nint main() {}', {}, '-L/unused');
    await afresh();
    const second = await afresh();
    expect(countsOf(second)).toBe('1 hit, 0 misses');
    expect(second.output).toMatch(/argument unused[^]*warning: look here/);
  });

  test.each([
    ['-qopt-report=2', 'optrpt'],
    ['-fstack-usage', 'su'],
    ['-g -gsplit-dwarf', 'dwo'],
    ['-MJmain.c.json', 'json'],
  ])('with %s gets its other output on every run', async (flags, ending) => {
    const { project, afresh } = create('int main() {}', {}, flags);
    await afresh();
    expect(countsOf(await afresh())).toBe('0 hits, 0 misses, 1 not cacheable');
    expect(readdirSync(project.inBuild('.'), { recursive: true })).toContainEqual(
      expect.stringMatching(`main(\\.c)?\\.${ending}$`),
    );
  });

  test('for Windows, with a precompiled header, builds in a second checkout', async () => {
    const { project, afresh } = create(
      'int main() { return V; }',
      { 'pch.h': '#define V 0' },
      ')\ntarget_precompile_headers(app PRIVATE pch.h',
      true,
    );
    await afresh();
    await project.run('touch', 'pch.h');
    expect(countsOf(await afresh())).toBe('0 hits, 0 misses, 2 not cacheable');
  });

  test('is not kept if a header changes while the compiler works', async () => {
    const { project, afresh } = create('#include "h"\nint main() {}', { h: '' });
    project.write({ 'bin/icx': `#!/bin/sh\ntouch '${project.folder}/h'\nexec ${oneapiRoot()}/bin/icx "$@"\n` });
    expect(countsOf(await afresh({ CC: `${project.folder}/bin/icx` }))).toBe('0 hits, 0 misses, 1 not cacheable');
  });

  test('is built again, and right, if the entries are damaged or cannot be written', async () => {
    const { project, afresh, exitCode } = create('int main() { return 7; }');
    await afresh();
    for (const name of readdirSync(project.store)) {
      const file = `${project.store}/${name}`;
      writeFileSync(file, readFileSync(file).fill(1, readFileSync(file).length - 1));
    }
    expect([countsOf(await afresh()), await exitCode()]).toEqual(['0 hits, 1 miss', 7]);
    rmSync(project.store, { recursive: true });
    writeFileSync(project.store, 'in the way');
    expect([warningsOf(await afresh()), await exitCode()]).toEqual([[expect.stringMatching(/cannot be kept/)], 7]);
  });

  test('is not built again for a change of compile-cache alone, and another repository does not see its entries', async () => {
    const { project, afresh } = create('int main() {}');
    await afresh();
    expect((await project.build({ 'compile-cache': 'false' })).output).toContain('no work to do');
    expect(countsOf(await afresh({ GITHUB_REPOSITORY: 'other/project' }))).toBe('0 hits, 1 miss');
  });
});
