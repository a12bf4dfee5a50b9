import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Environment } from '../../src/core/environment.js';
import { error } from '../../src/core/problem.js';
import { withBugReport } from '../../src/runner/bug-report.js';
import { logCommand } from '../../src/system/command-log.js';
import { step } from '../support/bundle.js';
import { scratch } from '../support/folders.js';

const fileIn = (text: string) => readFileSync(/attach (.*bug-report\.txt)/.exec(text)![1], 'utf8');

test('the report has versions, inputs and commands, and no secret', async () => {
  const variables = { DEPLOY_TOKEN: 'secret-of-a-variable', OTHER: 'secret-of-no-name', ImageVersion: '20261201.1' };
  const inputs = {
    gpus: 'Arc B580',
    options: '--buildtype=release -Dlicence="secret-in-an-option"',
    args: '--login secret-in-an-argument',
    url: 'https://me:secret-in-an-address@mirror.example/a.exe?signature=secret-in-a-query',
  };
  logCommand(['meson', 'setup', '--buildtype=release', '-Dlicence=secret-in-an-option', '--auth=secret-of-a-variable']);
  logCommand(['icx-cl', '/DKEY="secret of the project"', '-D', 'OTHER=secret-of-the-project', '-DFAST=1', 'a.cpp']);
  const problems = [error('internal-error', 'No secret-in-an-argument here')];
  const where = {
    action: 'run',
    version: '1.2.3',
    inputs,
    env: new Environment(variables, 'linux'),
    tempDir: scratch(),
  };
  const result = await withBugReport({ headline: 'Stopped', outputs: {}, problems }, where);

  const report = fileIn(result.problems![0].message);
  expect(report).not.toContain('secret');
  for (const line of [
    'sycl-windows-ci: 1.2.3, run',
    'ImageVersion: 20261201.1',
    'gpus: Arc B580',
    'url: https://mirror.example/a.exe',
    '[internal-error] No *** here',
    'meson setup --buildtype=release -Dlicence=*** --auth=***',
    'icx-cl /DKEY=*** -D OTHER=*** -DFAST=1 a.cpp',
  ])
    expect(report.split('\n')).toContain(line);
});

test('a bug in an action leaves the file, and a fault of the user does not', async () => {
  const cwd = scratch({
    'a.json': '1',
    'b.json': '1',
    'bug.cjs':
      "const { promises } = require('fs'), { readFile } = promises;" +
      "promises.readFile = (file, ...rest) => { if (/a.json$/.test(file)) throw new TypeError('planted'); return readFile(file, ...rest); };" +
      "require('module').syncBuiltinESMExports();",
  });
  const run = (reference: string, env = {}) => step('check-parity', { reference, candidate: 'b.json' }, { cwd, env });
  const { status, output } = await run('a.json', { NODE_OPTIONS: `-r ${cwd}/bug.cjs` });
  expect([status, fileIn(output)]).toEqual([1, expect.stringMatching(/check-parity\n[^]*TypeError: planted/)]);
  expect(await run('missing.json')).toMatchObject({ status: 1, output: expect.not.stringContaining('bug-report') });
});
