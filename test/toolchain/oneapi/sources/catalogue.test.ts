import { describe, expect, test } from '@jest/globals';
import conda from '../../../../data/conda-compilers.json' with { type: 'json' };
import installers from '../../../../data/installers.json' with { type: 'json' };
import { compareVersions } from '../../../../src/core/version.js';
import { chooseCondaRelease, chooseInstaller, hasHash } from '../../../../src/toolchain/oneapi/sources/catalogue.js';
import { installerSource } from '../../../../src/toolchain/oneapi/sources/installer.js';
import type { OneapiRequest } from '../../../../src/toolchain/oneapi/request.js';
import { testContext } from '../../../support/context.js';

const windows = () => testContext({ platform: 'win32' });
const linux = () => testContext({ platform: 'linux' });

describe('the data', () => {
  test.each([
    ['Windows installers', installers.windows.map(({ version }) => version)],
    ['Linux installers', installers.linux.map(({ version }) => version)],
    ['conda-forge releases', conda.versions],
  ])('the %s are newest first', (_, versions) => {
    expect(versions).toEqual(versions.toSorted((a, b) => compareVersions(b, a)));
    expect(versions.filter((version) => !/^\d{4}\.\d\.\d$/.test(version))).toEqual([]);
  });

  test.each([
    ['windows', 'exe'],
    ['linux', 'sh'],
  ] as const)("each row for %s is an offline installer of Intel's, with its version and a source", (system, ending) => {
    for (const { url, version, source, sha256 } of installers[system]) {
      expect(new URL(url).origin).toBe('https://registrationcenter-download.intel.com');
      expect(url).toMatch(new RegExp(`[-_]${version}\\.\\d+_offline\\.${ending}$`));
      expect(source).toMatch(/\w/);
      if (sha256 !== undefined) expect(sha256).toMatch(/^[0-9a-f]{64}$/);
    }
  });
});

test.each([[[]], [['mkl']], [['mkl', 'dnnl']]] as const)('with no version and %j, the hash is known', (components) => {
  expect([windows(), linux()].map((system) => hasHash(chooseInstaller({ components }, system)))).toEqual([true, true]);
});

test('on Linux, where nothing is signed, an installer without a listed hash needs a given one', () => {
  const request = { version: '2025.3.2', components: ['mkl'] } as const;
  expect(chooseInstaller(request, linux()).url).toContain('base-toolkit-2025.3.1.36');
  expect(chooseInstaller({ ...request, sha256: 'ab'.repeat(32) }, linux()).url).toContain('base-toolkit-2025.3.2.21');
});

test.each([
  ['2025.3.0', [], 'base-toolkit-2025.3.0.372'],
  ['2025.1', [], 'base-toolkit-2025.1.3.8'],
  ['2025.0', ['tbb'], 'dpcpp-cpp-compiler-2025.0.4'],
  ['2025.0', ['mkl'], 'base-toolkit-2025.0.1'],
  ['2026.1', ['mkl'], 'deep-learning-essentials-2026.1.3'],
  ['2026.1', ['dnnl'], 'toolkit-2026.1.1'],
  ['2026.0.0', [], 'toolkit-2026.0.0'],
  ['2024.0.0', [], 'BaseKit_p_2024.0.0'],
  ['latest', [], installers.windows[0].url],
] as const)('on Windows, %s with %j is %s', (version, components, file) => {
  const context = windows();
  expect(chooseInstaller({ version, components }, context).url).toContain(file);
  expect(context.warnings).toEqual([]);
});

test('a release that a source lacks gives way to the newest of its series, with a warning', () => {
  const context = linux();
  expect(chooseCondaRelease('2025.1.3', context)).toBe('2025.1.0');
  expect(context.warnings).toEqual([expect.stringContaining('conda-forge has no oneAPI 2025.1.3, so 2025.1.0')]);
});

test.each([
  ['2025.1.9', 'The nearest are 2025.1.2, 2025.1.3, 2025.2.0, 2025.2.1. For another release, set "url"'],
  ['2023.2', 'The nearest are 2024.0.0, 2024.0.2.'],
])('the unknown version %s lists its neighbours', (version, message) => {
  expect(() => chooseInstaller({ version, components: [] }, windows())).toThrow(message);
});

test('a series that only the installer has says so', () => {
  expect(() => chooseCondaRelease('2026.0', linux())).toThrow('An installer of it is listed');
});

describe('the content of an install', () => {
  const source = (request: Partial<OneapiRequest>) =>
    installerSource({ from: 'installer', components: [], cache: true, ...request }, windows());
  const listed = installers.windows.find(({ version }) => version === '2025.3.0')!;

  test('a listed address brings its hash and its release along', () => {
    expect(source({ url: listed.url })).toMatchObject({
      release: '2025.3.0',
      content: [listed.sha256, 'intel.oneapi.win.cpp-dpcpp-common'],
    });
  });

  test.each([
    ['https://example.com/intel-deep-learning-essentials-2027.1.0.5_offline.exe', undefined, '2027.1.0'],
    ['https://example.com/2027.1.0/toolkit.exe', undefined, undefined],
    ['https://example.com/toolkit.exe', '2027.1', '2027.1'],
  ])('%s with the version %s is taken for the release %s', (url, version, release) => {
    expect(source({ url, version }).release).toBe(release);
  });

  test('a hash pins a listed installer that has none', () => {
    expect(source({ version: '2025.3.1', sha256: 'ab'.repeat(32) }).content[0]).toBe('ab'.repeat(32));
  });

  test('a hash that contradicts the list is refused', () => {
    expect(() => source({ version: '2025.3.0', sha256: 'ab'.repeat(32) })).toThrow(`has ${listed.sha256}`);
  });
});
