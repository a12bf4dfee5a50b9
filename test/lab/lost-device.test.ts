// No GPU can be lost here, so a stand-in for sycl-ls stops listing one. Meson and ctest are real.
import { expect, test } from '@jest/globals';
import { writeFiles } from '../support/folders.js';
import { B580, CPU, syclLsFolder, verboseListing } from '../support/sycl-ls.js';
import * as cmake from './cmake-test/project.js';
import { CMAKE, MESON } from './lab.js';
import * as meson from './meson-test/project.js';

const SCRIPTS = {
  harmless: 'kill -ABRT $$',
  good: 'sleep 2',
  culprit: 'cp $LS/gone $LS/listing.txt; sleep 600',
  // It ends while the devices are being asked, as a test does that falls back to the CPU.
  spoiled: 'true',
  hangs: 'sleep 600',
  last: 'true',
};
const linesOf = (shellTest, timeout: string) =>
  Object.entries(SCRIPTS).map(([name, script]) => shellTest(name, script, ...(name === 'culprit' ? [timeout] : [])));

test.each([
  ['Meson', () => meson.configure(MESON.newest, linesOf(meson.shellTest, 'timeout: 1'))],
  ['ctest', () => cmake.configure(CMAKE.newest, linesOf(cmake.shellTest, 'TIMEOUT 1'))],
])('%s is stopped, the test that hung is blamed, and the rest did not run', async (_, configure) => {
  const project = await configure();
  const LS = syclLsFolder([B580, CPU]);
  writeFiles(LS, { gone: verboseListing([CPU]) });
  const { problems, junit } = await project.test({ args: '-j1' }, { env: { LS, PATH: `${LS}:${project.env.PATH}` } });
  expect(problems![0]).toMatchObject({
    id: 'device-lost',
    title: expect.stringMatching(/^A device was lost after (p:)?culprit$/),
  });
  expect(['passed', 'failure', 'error'].map((kind) => meson.namesIn(junit, kind))).toEqual([
    ['good'],
    ['harmless', 'culprit'],
    ['spoiled', 'hangs', 'last'],
  ]);
});

test('a test that still hangs when another one crashes is named too', async () => {
  const lines = [
    meson.shellTest('hangs', 'cp $LS/gone $LS/listing.txt; touch down; sleep 600', 'timeout: 0'),
    meson.shellTest('victim', 'until test -f down; do sleep 0.1; done; kill -ABRT $$'),
  ];
  const project = await meson.configure(MESON.newest, lines);
  const LS = syclLsFolder([B580]);
  writeFiles(LS, { gone: verboseListing([CPU]) });
  const { errors } = await project.test({ args: '-j2' }, { env: { LS, PATH: `${LS}:${project.env.PATH}` } });
  expect(errors).toMatch(/after p:victim.*one that ran at about the same time: p:hangs\./);
});
