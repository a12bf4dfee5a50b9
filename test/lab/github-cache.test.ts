// How a project's store travels through GitHub's cache.
import { rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { succeed } from '../support/bundle.js';
import { linuxEnv } from './lab.js';
import { mesonBuild, Project } from './meson-project.js';
import { startCacheService } from './stand-ins/cache-service.js';

const [MAIN, PULL] = ['refs/heads/main', 'refs/pull/1/merge'];

async function start() {
  const service = await startCacheService();
  const files = {
    'meson.build': mesonBuild("static_library('l', 'a.c', 'b.c')", "'c'"),
    'a.c': 'int a;',
    'b.c': 'int b;',
  };
  const project = new Project(files, { env: linuxEnv(), cross: false });
  /** Returns the hits, and the kind and number of files of the archive that the run saved. */
  async function onNewRunner(ref: string, inputs = {}, env = {}) {
    for (const folder of [project.inBuild('.'), project.tools]) rmSync(folder, { recursive: true, force: true });
    const before = service.entries.length;
    const { summary } = await project.attempt(inputs, { ...service.envOn(ref), ...env });
    const hits = Number(/Compile cache: (\d+)/.exec(summary)![1]);
    const saved = service.entries.at(before);
    if (saved === undefined) return { hits };
    const names = await succeed(['tar', 'tf', saved.archive], { env: project.env });
    return { hits, saved: /-(whole|added)-/.exec(saved.key)![1], files: names.match(/\/[0-9a-f]{32}$/gm)!.length };
  }
  return { project, onNewRunner };
}

test('the default branch saves the whole, a red build too, and another branch only what it added', async () => {
  const { project, onNewRunner } = await start();
  project.write({ 'b.c': '#error' });
  expect(await onNewRunner(MAIN)).toEqual({ hits: 0, saved: 'whole', files: 2 });
  project.write({ 'b.c': 'int b;' });
  expect(await onNewRunner(MAIN)).toEqual({ hits: 1, saved: 'whole', files: 4 });
  expect([await onNewRunner(MAIN), await onNewRunner(PULL)]).toEqual([{ hits: 2 }, { hits: 2 }]);

  project.write({ 'b.c': 'int changed;' });
  expect(await onNewRunner(PULL, { 'save-cache': 'false' })).toEqual({ hits: 1 });
  expect(await onNewRunner(MAIN, {}, { GITHUB_EVENT_NAME: 'pull_request_target' })).toEqual({ hits: 1 });
  expect(await onNewRunner(PULL)).toEqual({ hits: 1, saved: 'added', files: 2 });
  expect(await onNewRunner(PULL)).toEqual({ hits: 2 });
  expect(await onNewRunner('refs/heads/other', { 'save-cache': 'true' })).toEqual({
    hits: 1,
    saved: 'whole',
    files: 6,
  });
});

test("a job takes its own archive from the default branch before a sibling's from its own, and else a sibling's", async () => {
  const { onNewRunner } = await start();
  const debug = { options: '-Doptimization=0' };
  const release = { options: '-Doptimization=3' };
  await onNewRunner(MAIN, debug);
  await onNewRunner(MAIN, release);
  expect((await onNewRunner(MAIN, { options: '-Doptimization=3 -Dlibdir=other' })).hits).toBe(2);
  await onNewRunner('refs/heads/alone', { options: '-Doptimization=1', 'save-cache': 'true' });
  await onNewRunner(MAIN, { options: '-Doptimization=2' });
  expect((await onNewRunner('refs/heads/alone', { options: '-Doptimization=2' })).hits).toBe(2);
});
