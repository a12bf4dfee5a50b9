import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { AllowList } from '../../src/inputs/allow.js';
import { packTests } from '../../src/testing/pack/pack.js';
import { testContext } from '../support/context.js';
import { scratch, writeFiles } from '../support/folders.js';
import { exe } from '../support/pe.js';

const SECTION_NAME_OFFSET = 0x58 + 240;

/** Packs a program that has the paths of two data files in its read-only data. */
async function packAllowing(allow: string[]) {
  const sourceDir = scratch({ 'a.dat': '', 'b.dat': '' });
  const folder = path.join(sourceDir, 'build');
  const paths = ['a.dat', 'b.dat'].map((name) => path.join(sourceDir, name));
  const program = exe([], { mark: `${paths.join('\0')}\0` });
  program.write('.rdata', SECTION_NAME_OFFSET);
  writeFiles(folder, { 'app.exe': program });
  const tests = {
    system: 'cmake',
    sourceDir,
    build: { folder, readTargets: async () => [] },
    count: 1,
    describe: (collector) => collector.command([path.join(folder, 'app.exe')], folder),
  };
  const to = path.join(sourceDir, 'pack');
  const context = testContext({ workspace: sourceDir, allow: new AllowList(allow).apply });
  const { problems } = await packTests(tests, { to, include: [], search: [], exclude: [] }, context);
  return { problems, isPacked: existsSync(path.join(to, 'source/build/app.exe')) };
}

test.each([
  [[], 'error', false],
  [['path-compiled-into-test: a.dat'], 'error', false],
  [['path-compiled-into-test: *.dat'], 'warning', true],
  [['path-compiled-into-test: app.exe'], 'warning', true],
])('with allow %j, a path that is compiled into a program has the severity %s', async (allow, severity, isPacked) => {
  expect(await packAllowing(allow)).toMatchObject({
    problems: [{ id: 'path-compiled-into-test', severity }],
    isPacked,
  });
});
