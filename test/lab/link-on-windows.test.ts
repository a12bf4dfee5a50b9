// The wrapper on Windows Node under Wine. Its tools are Windows programs that hand each call to the lab's real ones.
import { copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { formatResponseFile, parseResponseFile } from '../../src/compiler/response-file.js';
import { DIST, execute } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { crossEnv, crossRoot, LAB, WINDOWS_NODE, windowsPath, wine } from './lab.js';
import { kernel, mainCalling, portable, Project } from './meson-project.js';
import { startRelay } from './stand-ins/relay.js';

const unix = (text: string) =>
  text.replaceAll('\\', '/').replace(/^Z:/i, '').replace(/^C:/i, `${LAB}/wine-prefix/drive_c`);
const sources = { 'one.cpp': kernel('one'), 'two.cpp': kernel('two'), 'main.cpp': mainCalling('one') };
const responseFiles: Buffer[] = [];
let relay: Awaited<ReturnType<typeof startRelay>>;
let project: Project;
let tool: (name: string) => string[];
const STEP_TOOLS = `${crossRoot()}/bin/compiler`;

const wrapper = (...args: string[]) =>
  wine([WINDOWS_NODE, windowsPath(project.inBuild('sycl-windows-ci/0123abcd/wrapper.cjs')), ...args], {
    cwd: project.inBuild('.'),
  });
const journal = () => readFileSync(project.inBuild('sycl-windows-ci/0123abcd/journal.jsonl'), 'utf8');

beforeAll(async () => {
  relay = await startRelay(async ({ program, args, cwd, env }) => {
    const expanded = args.flatMap((arg) => {
      if (!arg.startsWith('@')) return arg;
      responseFiles.push(readFileSync(unix(arg.slice(1))));
      return parseResponseFile(responseFiles.at(-1)!, 'linker');
    });
    const name = path.win32.basename(program, '.exe');
    const isStep = program.includes('\\compiler\\');
    const where = { cwd: unix(cwd), env: { ...crossEnv(), TMPDIR: env.get('TMPDIR') && unix(env.get('TMPDIR')!) } };
    const inLab = (arg: string) => unix(arg).replace(/=Z:/i, '=');
    const result = await execute([isStep ? `${STEP_TOOLS}/${name}` : name, ...expanded.map(inLab)], where);
    if (args.includes('-print-prog-name=llvm-link')) return { ...result, stdout: tool('compiler/llvm-link')[0] };
    if (!args.includes('-###')) return result;
    // The steps name Windows programs, and a temporary folder with a drive.
    const stderr = result.stderr
      .replace(
        new RegExp(`^ "${STEP_TOOLS}/([\\w-]+)"`, 'gm'),
        (_all, step) => ` ${JSON.stringify(tool(`compiler/${step}`)[0])}`,
      )
      .replace(/(?<=["=])\/[^"]*sycl-windows-ci-\w{6}\/[^"]*/g, (file) => windowsPath(file).replaceAll('\\', '\\\\'));
    return { ...result, stderr: stderr.replaceAll('\n', '\r\n') };
  });
  const tools = scratch(
    Object.fromEntries(
      ['icx-cl', 'link', 'lib', 'compiler/clang', 'compiler/clang-offload-bundler', 'compiler/llvm-link'].map(
        (name) => [`Program Files (x86)/${name}.exe`, relay.exe],
      ),
    ),
  );
  tool = (name) => [windowsPath(`${tools}/Program Files (x86)/${name}.exe`)];
  const settings = {
    compilers: [],
    driver: tool('icx-cl'),
    linker: tool('link'),
    archiver: tool('lib'),
    fpModel: 'none',
    quietFlags: [],
    gpus: [],
    deviceLink: 'auto',
    probeFolders: [],
    store: windowsPath(scratch()),
    trialStore: windowsPath(scratch()),
    objectStore: windowsPath(scratch()),
  };
  project = new Project(
    { ...sources, 'build/sycl-windows-ci/0123abcd/settings.json': JSON.stringify(settings), 'build/a b/.keep': '' },
    { within: 'my project' },
  );
  copyFileSync(path.join(DIST, 'link-wrapper.cjs'), project.inBuild('sycl-windows-ci/0123abcd/link-wrapper.cjs'));
  copyFileSync(path.join(DIST, 'wrapper-start.cjs'), project.inBuild('sycl-windows-ci/0123abcd/wrapper.cjs'));

  for (const name of ['one', 'two', 'main']) {
    const compiled = await wrapper(
      'compile',
      ...tool('icx-cl'),
      '-fsycl',
      '/showIncludes',
      '/c',
      `..\\${name}.cpp`,
      `/Foa b\\${name}.obj`,
    );
    if (compiled.status !== 0 || /-(header|footer)-/.test(compiled.output)) throw new Error(compiled.output);
  }
});

afterAll(() => relay.stop());

test('an object comes from the cache with its headers, until a header of its device code changes', async () => {
  const header = (value: number) => project.write({ 'é d/step.h': `#define STEP ${value}` });
  const onDevice = '#ifdef __SYCL_DEVICE_ONLY__\n#include <step.h>\n#else\n#define STEP 0\n#endif';
  project.write({ 'cached.cpp': kernel('cached', '*value += STEP;', onDevice) });
  const compile = async () => {
    const flags = ['-fsycl', '-QMD', '-QMF', 'cached.d', '-I..\\é d', '/c', '..\\cached.cpp', '/Foa b\\cached.obj'];
    project.write({ 'build/a b/cached.obj': '', 'build/cached.d': '' });
    expect(await wrapper('compile', ...tool('icx-cl'), ...flags)).toMatchObject({ status: 0, output: '' });
    expect(readFileSync(project.inBuild('cached.d'), 'utf8')).toContain('é\\ d/step.h');
    return [JSON.parse(journal().trim().split('\n').at(-1)!).cache, readFileSync(project.inBuild('a b/cached.obj'))];
  };
  header(1);
  const [first, object] = await compile();
  expect([first, await compile()]).toEqual(['miss', ['hit', object]]);
  header(2);
  expect((await compile())[0]).toBe('miss');
});

test('a library and a program are made from paths with backslashes, spaces and any letter case', async () => {
  project.write({
    'build/lib.rsp': formatResponseFile(['/nologo', '-Out:k.lib', 'A B\\ONE.OBJ', 'a b\\two.obj'], 'linker'),
  });
  expect(await wrapper('lib', '@lib.rsp')).toMatchObject({ status: 0, output: '' });
  expect(await wrapper('link', '/out:app.exe', 'a b\\main.obj', 'k.lib', '-fsycl')).toMatchObject({
    status: 0,
    output: '',
  });
  expect(await project.registered('app.exe')).toEqual(portable('one', 'two'));
});

test('links that run side by side share one device link', async () => {
  const link = (name: string) => wrapper('link', `/OUT:${name}.exe`, 'a b\\main.obj', 'a b\\one.obj');
  expect((await Promise.all(['x', 'y', 'z'].map(link))).map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(journal().match(/"linked","output":"[xyz]\.exe"/g)).toHaveLength(1);
  expect(await project.registered('z.exe')).toEqual(portable('one'));
});

test('a command past the limit of Windows reaches the linker in UTF-16', async () => {
  const folders = Array.from({ length: 2000 }, (_, index) => `/LIBPATH:dossier numéro ${index}`);
  project.write({
    'build/link.rsp': formatResponseFile(['/OUT:long.exe', 'a b\\main.obj', 'a b\\one.obj', ...folders], 'msvc'),
  });
  expect(await wrapper('link', '@link.rsp')).toMatchObject({ status: 0 });
  expect(responseFiles.at(-1)!.toString('utf16le')).toMatch(/^\ufeff[^]*"\/LIBPATH:dossier numéro 1999"\r\n/);
  expect(await project.registered('long.exe')).toEqual(portable('one'));
});

test("V8's code is kept for a role's next command, and code that V8 refuses is replaced", async () => {
  const link = () => wrapper('link', '/OUT:again.exe', 'a b\\main.obj', 'a b\\one.obj');
  const file = project.inBuild('sycl-windows-ci/0123abcd/link.v8');
  const cutShort = readFileSync(file).subarray(0, 1000);
  writeFileSync(file, cutShort);
  expect(await link()).toMatchObject({ status: 0, output: '' });
  const { size, mtimeMs } = statSync(file);
  expect(size).toBeGreaterThan(cutShort.length);

  expect(await link()).toMatchObject({ status: 0, output: '' });
  expect(statSync(file).mtimeMs).toBe(mtimeMs);
  expect(await project.registered('again.exe')).toEqual(portable('one'));
});
