import path from 'node:path';
import { expect, test } from '@jest/globals';
import { ask, outputOf } from '../../src/system/ask.js';
import { testContext } from '../support/context.js';
import { scratch } from '../support/folders.js';

const script = (body: string) => `#!/bin/sh\n${body}\n`;
const withTool = (body: string) => testContext({ env: { PATH: `${scratch({ tool: script(body) })}:/usr/bin:/bin` } });

test.each(['Program Files', 'back\\slash and space', 'two\\\\backslashes', 'a "quote"'])(
  'a program in the folder %s is started',
  async (name) => {
    const folder = path.join(scratch({ [`${name}/tool`]: script('printf %s "$0"') }), name);
    expect(await outputOf(['tool'], testContext({ env: { PATH: folder } }))).toBe(path.join(folder, 'tool'));
  },
);

test('a program runs in the workspace, and its answer has both streams', async () => {
  const context = withTool('echo err >&2; pwd');
  const stdout = `${context.workspace}\n`;
  expect(await ask(['tool'], context)).toEqual({ exitCode: 0, stdout, output: `${stdout}err\n` });
  expect(context.log.text).toBe('');
});

test.each([
  ['no-such-program', 'it is not on PATH'],
  ['./absent', 'it does not exist'],
  ['./no-interpreter', 'ENOENT'],
])('%s cannot start, and is reported as a missing tool', async (program, reason) => {
  const context = testContext({ workspace: scratch({ 'no-interpreter': '#!/no/such/shell\n' }) });
  const failure = { id: 'tool-missing', message: expect.stringContaining(reason) };
  await expect(ask([program], context)).rejects.toMatchObject(failure);
});

test('a failing program is an answer for ask, and a failure with its last lines for outputOf', async () => {
  const context = withTool('echo the cause >&2; exit 3');
  expect(await ask(['tool'], context)).toEqual({ exitCode: 3, stdout: '', output: 'the cause\n' });
  const failure = { id: 'tool-failed', message: 'tool --version exited with 3.\nthe cause' };
  await expect(outputOf(['tool', '--version'], context)).rejects.toMatchObject(failure);
});

test('a program that a signal kills has failed, whatever it printed', async () => {
  const context = withTool('echo 1.0; kill -KILL $$');
  expect(await ask(['tool'], context)).toMatchObject({ exitCode: 128, stdout: '1.0\n' });
  await expect(outputOf(['tool'], context)).rejects.toMatchObject({ id: 'tool-failed' });
});

test('a program that reads standard input finds it empty', async () => {
  expect(await outputOf(['tool'], withTool('cat; echo end'))).toBe('end\n');
});

test('a program may exit before its standard input is closed', async () => {
  const context = testContext();
  for (let run = 0; run < 100; run++) expect((await ask(['true'], context)).exitCode).toBe(0);
});

test("a program gets the context's variables, but not the runner's tokens", async () => {
  const context = withTool('echo "$GITHUB_SHA,$ACTIONS_RUNTIME_TOKEN,$GITHUB_ENV"');
  const env = context.env.with({ GITHUB_SHA: 'abc', ACTIONS_RUNTIME_TOKEN: 'token', GITHUB_ENV: 'file' });
  expect(await outputOf(['tool'], { ...context, env })).toBe('abc,,\n');
});
