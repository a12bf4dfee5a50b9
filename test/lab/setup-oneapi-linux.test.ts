import { readdirSync, readFileSync, realpathSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/manifests.js';
import { execute, step, succeed } from '../support/bundle.js';
import { scratch } from '../support/folders.js';
import { machineEnv } from '../workflows/act.js';
import { linuxEnv, MESON, oneapiRoot, SAMPLE } from './lab.js';
import { startCacheService } from './stand-ins/cache-service.js';
import { offerLinuxInstaller } from './stand-ins/intel-for-linux.js';

type Env = Record<string, string | undefined>;

async function green(inputs: Record<string, string>, env: Env) {
  const finished = await step('setup-oneapi', inputs, { env });
  if (finished.status !== 0) throw new Error(finished.output);
  const next = { ...env, ...finished.exported, PATH: [...finished.addedPaths, env.PATH].join(':') };
  return { ...finished, next };
}

describe('conda-forge', () => {
  test('on a machine without g++, the defaults give a compiler with which CMake and Meson build', async () => {
    const machine = machineEnv();
    const env = { ...machine, PATH: machine.PATH.split(':')[0], RUNNER_TOOL_CACHE: scratch() };
    const first = await green({ components: 'tbb, cpu-runtime' }, env);
    expect(first.outputs).toMatchObject({ version: '2025.3.2', cxx: `${first.outputs.root}/bin/icpx` });
    expect(first.output).toContain('Its kernel ran on the CPU device');
    expect(readdirSync(`${first.outputs.root}/bin`).filter((name) => /zstd|xml|hwloc|icu/.test(name))).toEqual([]);

    const cwd = scratch({
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.25)
        project(app CXX)
        find_package(TBB REQUIRED)
        add_executable(app app.cpp)
        target_link_libraries(app TBB::tbb)`,
      'app.cpp': '#include <oneapi/tbb/info.h>\nint main() { return tbb::info::default_concurrency() < 1; }',
    });
    const rmOnly = scratch({ rm: '#!/bin/sh\nexec /bin/rm "$@"' });
    const builder = { cwd, env: { ...first.next, PATH: `${first.next.PATH}:${MESON.newest}:${rmOnly}` } };
    await succeed(['/usr/bin/cmake', '-B', 'cmake', '-G', 'Ninja'], builder);
    await succeed(['ninja', '-C', 'cmake'], builder);
    await succeed([`${cwd}/cmake/app`], builder);
    await succeed(['meson', 'setup', 'meson', SAMPLE], builder);
    await succeed(['meson', 'test', '-C', 'meson'], builder);

    const second = await green({ from: 'conda', version: '2025.3.0', components: 'tbb' }, first.next);
    expect(second.summary).toContain('installed by an earlier run');
    expect(second.output).toMatch(/::warning::.*has no oneAPI 2025\.3\.0, so 2025\.3\.2/);
    expect([second.exported, second.addedPaths]).toEqual([{}, []]);
  });

  test('a package that the channel lacks is named, and leaves nothing behind', async () => {
    const env = { ...linuxEnv(), PATH: `${linuxEnv().PATH}:${machineEnv().PATH}`, RUNNER_TOOL_CACHE: scratch() };
    const inputs = { from: 'existing', 'level-zero': '0.0.1' };
    const { status, summary } = await step('setup-oneapi', inputs, { env: { ...machineEnv(), ...env } });
    expect([status, summary]).toEqual([
      1,
      expect.stringMatching(/"level-zero: false"[^]*level-zero-devel.*does not exist/),
    ]);
    expect(readdirSync(`${env.RUNNER_TOOL_CACHE}/sycl-windows-ci`)).toEqual([]);
  });
});

test('an active conda environment is used where it stands on PATH, with Level Zero beside it', async () => {
  const micromamba = `#!/bin/sh
    while [ "$1" != --prefix ]; do shift; done
    mkdir -p "$2/include/level_zero" "$2/lib" && cd "$2"
    echo 'extern "C" int zeInit(int);' > include/level_zero/ze_api.h
    echo 'int zeInit(int flags) { return flags; }' | gcc -shared -xc - -Wl,-soname,libze_loader.so.1 -o lib/libze_loader.so.1
    ln -s libze_loader.so.1 lib/libze_loader.so`;
  const root = oneapiRoot('2025.1.0');
  const env = { PATH: `${scratch({ micromamba })}:${root}/bin:/usr/bin:/bin`, CONDA_PREFIX: root };
  const { outputs, exported, addedPaths, output } = await green({ from: 'existing', 'level-zero': 'true' }, env);
  expect(outputs).toMatchObject({ version: '2025.1.0', root });
  expect(addedPaths).toEqual([]);
  expect(exported).toMatchObject({ CC: 'icx', CXX: 'icpx', ONEAPI_ROOT: root });
  expect(exported.LD_LIBRARY_PATH).toBe(`${exported.LEVEL_ZERO_V1_SDK_PATH}/lib:${root}/lib`);
  expect(output).toContain('The test program starts with the Level Zero loader');
});

describe("Intel's installer", () => {
  const machine = () => ({
    PATH: '/usr/bin:/bin',
    HOME: '/home/user',
    USERS_HOME: '/home/user',
    RUNNER_TOOL_CACHE: scratch(),
  });

  test('installs what a later auto finds on PATH, and a kernel runs', async () => {
    const { inputs } = await offerLinuxInstaller({ realHeaders: true });
    const folder = path.join(scratch(), 'Zoë $(x)');
    const first = await green({ ...inputs, components: 'cpu-runtime', 'install-dir': folder }, machine());
    expect(first.addedPaths).toEqual([`${folder}/compiler/2025.3/bin`]);
    // With this variable, a later `source setvars.sh` fails its step.
    expect(first.exported.SETVARS_COMPLETED).toBeUndefined();
    const second = await green({}, first.next);
    expect([second.outputs.root, second.exported, second.addedPaths]).toEqual([folder, {}, []]);
  });

  test('an installer of another version than the one named is red', async () => {
    const { inputs } = await offerLinuxInstaller();
    const { status, summary } = await step('setup-oneapi', { ...inputs, version: '2026.3' }, { env: machine() });
    expect([status, summary]).toEqual([
      1,
      expect.stringMatching(/Expected oneAPI 2026\.3 in .*, but found 2025\.3\.2/),
    ]);
  });

  test('a folder whose name looks like a glob is cached', async () => {
    const [cache, { inputs }] = await Promise.all([startCacheService(), offerLinuxInstaller()]);
    const tools = path.join(scratch(), 'runner [1]');
    const env = { ...machine(), ...cache.env, GITHUB_WORKSPACE: scratch(), RUNNER_TOOL_CACHE: tools };
    await green(inputs, env);
    rmSync(tools, { recursive: true });
    expect((await green(inputs, env)).outputs['cache-hit']).toBe('true');
  });

  /** Fills the cache, lets `spoil` change the tree in it, and gives a function that runs on a new machine. */
  async function afterSaving(spoil: (root: string) => void = () => undefined) {
    const [cache, installer] = await Promise.all([startCacheService(), offerLinuxInstaller()]);
    const env = { ...machine(), ...cache.env, GITHUB_WORKSPACE: scratch() };
    const runAgain = (inputs = {}) => {
      rmSync(`${env.RUNNER_TOOL_CACHE}/sycl-windows-ci`, { recursive: true, force: true });
      return green({ ...installer.inputs, components: 'mkl', ...inputs }, env);
    };
    const { root } = (await runAgain()).outputs;
    const cwd = env.GITHUB_WORKSPACE;
    const [programs, rest] = cache.entries.sort((a, b) => a.key.localeCompare(b.key)).map(({ archive }) => archive);
    expect(await succeed(['tar', '-tf', rest])).not.toMatch(/latest|compiler\/2025\.3\/bin/);
    expect(realpathSync(`${root}/compiler/latest`)).toBe(`${root}/compiler/2025.3`);
    spoil(root);
    const tar = (archive: string, ...words: string[]) => succeed(['tar', '--zstd', '-Pcf', archive, ...words], { cwd });
    const bin = path.relative(cwd, `${root}/compiler/2025.3/bin`);
    await tar(programs, bin);
    await tar(rest, `--exclude=${bin}`, path.relative(cwd, root));
    return { runAgain, root, archive: rest, entries: cache.entries, downloads: installer.requests, env };
  }

  test('the one entry that release 1.0.0 saved is a miss, and oneAPI is installed afresh', async () => {
    const { runAgain, root, entries, downloads, env } = await afterSaving();
    const key = entries.splice(0)[0].key.replace('-part1', '');
    const save = `import { saveCache } from '@actions/cache'; await saveCache(${JSON.stringify([root])}, '${key}')`;
    await succeed([process.execPath, '--input-type=module', '-e', save], { cwd: ROOT, env });
    expect((await runAgain()).outputs['cache-hit']).toBe('false');
    expect(downloads).toHaveLength(2);
    expect(entries).toHaveLength(3);
  });

  test.each([0, 1])('with entry %i of the two evicted, it is a miss, and the next run hits', async (index) => {
    const { runAgain, entries } = await afterSaving();
    entries[index].key = 'evicted';
    const runs = [await runAgain(), await runAgain()];
    expect(runs.map(({ outputs }) => outputs['cache-hit'])).toEqual(['false', 'true']);
  });

  test.each([
    ['is missing', (link: string) => rmSync(link)],
    ['became a file', (link: string) => (rmSync(link), writeFileSync(link, '2025.3'))],
  ])('a restored `latest` that %s is made again', async (_, spoil) => {
    const { runAgain, root, downloads } = await afterSaving((root) => spoil(`${root}/mkl/latest`));
    expect((await runAgain()).outputs['cache-hit']).toBe('true');
    expect(realpathSync(`${root}/mkl/latest`)).toBe(`${root}/mkl/2025.3`);
    expect(downloads).toHaveLength(1);
  });

  const rewrite = (file: string, from: string, to: string) =>
    writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

  test.each([
    [
      'an empty library',
      (root: string) => rmSync(`${root}/mkl/2025.3/include`, { recursive: true }),
      'mkl.hpp is missing',
    ],
    [
      'a compiler spoilt at the same size',
      (root: string) => rewrite(`${root}/compiler/2025.3/bin/icpx`, 'exec', 'exit'),
      'lacks the component compiler',
    ],
    [
      'a script spoilt at the same size',
      (root: string) => rewrite(`${root}/compiler/2025.3/env/vars.sh`, ' PATH=', ' PATX='),
      'did not put',
    ],
  ])('an entry with %s is a miss, and the next run hits its successor', async (_, spoil, reason) => {
    const { runAgain } = await afterSaving(spoil);
    const miss = await runAgain();
    expect(miss.output).toMatch(new RegExp(`::warning::The cache entry is damaged.*${reason}`));
    expect([miss, await runAgain()].map(({ outputs }) => outputs['cache-hit'])).toEqual(['false', 'true']);
  });

  test('an archive that is cut short is a miss', async () => {
    const { runAgain, archive } = await afterSaving();
    truncateSync(archive, 300);
    expect((await runAgain()).outputs['cache-hit']).toBe('false');
  });

  test('other components get other entries, and `cache: false` none', async () => {
    const { runAgain, entries } = await afterSaving();
    const runs = [
      await runAgain({ components: 'tbb, mkl' }),
      await runAgain({ components: 'MKL\ntbb' }),
      await runAgain({ cache: 'false' }),
    ];
    expect(runs.map(({ outputs }) => outputs['cache-hit'])).toEqual(['false', 'true', 'false']);
    expect(entries).toHaveLength(4);
  });

  test('a cache service that refuses is only a warning', async () => {
    const { inputs } = await offerLinuxInstaller();
    // The installer's server answers 404 to all else.
    const env = { ...machine(), ACTIONS_CACHE_URL: `${new URL(inputs.url).origin}/`, ACTIONS_RUNTIME_TOKEN: 'test' };
    const { outputs, next } = await green(inputs, env);
    expect(outputs['cache-hit']).toBe('false');
    expect((await execute(['icpx', '--version'], { env: next })).stdout).toContain('2025.3.2');
  });
});
