import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { describe, expect, test } from '@jest/globals';
import type { Context } from '../../src/core/context.js';
import { Failure } from '../../src/core/errors.js';
import { ask } from '../../src/system/ask.js';
import { childEnvironment } from '../../src/system/launch.js';
import { Tail } from '../../src/system/output.js';
import { describeEnd, mustRun, runProcess } from '../../src/system/process.js';
import { testContext } from '../support/context.js';
import { scratch } from '../support/folders.js';

const node = (script: string, ...args: string[]) => [process.execPath, '-e', script, '--', ...args];
const FOREVER = 'setInterval(() => {}, 1000)';
/** A script that leaves `script` behind in a session of its own, and prints its process id. */
const leaving = (script: string, stdio = 'inherit') => `
  const orphan = child_process.spawn(process.execPath, ['-e', ${JSON.stringify(script)}], { detached: true, stdio: '${stdio}' });
  orphan.unref();
  console.log(orphan.pid);`;

function isRunning(pid: number) {
  try {
    if (process.platform === 'linux') return !/\) [ZX] /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function expectGone(pid: number) {
  expect(pid).toBeGreaterThan(1);
  for (let tries = 0; isRunning(pid) && tries < 200; tries++) await new Promise((wake) => setTimeout(wake, 25));
  expect(isRunning(pid)).toBe(false);
}

describe('output', () => {
  test('is relayed while the child still runs', async () => {
    const controller = new AbortController();
    const context = testContext({ signal: controller.signal });
    const onLine = () => controller.abort();
    await runProcess(node(`console.error('early'); ${FOREVER}`), context, { onLine });
    expect(context.log.text).toBe('early\n');
  });

  test.each([
    ['capture', 'out\n'],
    ['quiet', ''],
  ] as const)('is not shown under %s, and the tail has both streams', async (output, stdout) => {
    const context = testContext();
    const result = await runProcess(node(`console.log('out'); console.error('err')`), context, { output });
    expect(result.stdout).toBe(stdout);
    expect(result.tail.split('\n').sort()).toEqual(['', 'err', 'out']);
    expect(context.log.text).toBe('');
  });

  test('comes in lines: CRLF, a split character, a huge line and an unfinished one', async () => {
    const script = `
      process.stdout.write(Buffer.from([0x61, 0x0d, 0x0a, 0xc3]));
      setTimeout(() => { process.stdout.write(Buffer.from([0xa9, 0x0a])); process.stdout.write('x'.repeat(1e6) + '\\nlast') }, 50)`;
    const lines: string[] = [];
    await runProcess(node(script), testContext(), { output: 'quiet', onLine: (line) => lines.push(line) });
    expect(lines).toEqual(['a', 'é', 'x'.repeat(65_536), 'last']);
  });

  test.each([
    ['is slow', (done) => setTimeout(done, 5), 2_000_000],
    ['has left', (done) => done(new Error('EPIPE')), undefined],
  ])('is read to its end when the reader %s', async (_, finish, expected) => {
    let received = 0;
    const stream = new Writable({ write: (chunk, _encoding, done) => ((received += chunk.length), finish(done)) });
    const context = testContext();
    context.log.relay = () => ({ stream: stream.on('error', () => {}), close() {} });
    const result = await runProcess(node(`process.stdout.write('x'.repeat(2e6 - 3) + 'end')`), context);
    await new Promise((flushed) => stream.end(flushed));
    expect(result.tail.slice(-4)).toBe('xend');
    if (expected) expect(received).toBe(expected);
  });

  test('a tail keeps the last bytes only', () => {
    const tail = new Tail(5);
    for (const text of ['abc', 'defg', 'hi']) tail.add(Buffer.from(text));
    expect([tail.bytes().toString(), tail.overflowed]).toEqual(['efghi', true]);
  });
});

describe.each([
  ['runProcess', async (command, context) => (await runProcess(command, context, { output: 'capture' })).stdout],
  ['ask', async (command, context) => (await ask(command, context)).stdout],
] satisfies [string, (command: string[], context: Context) => Promise<string>][])('a child of %s', (_, outputOf) => {
  test('gets its arguments as text, and an empty stdin', async () => {
    const args = ['a b', '"; echo $HOME', '%PATH%', '', 'é\\'];
    const script = `console.log(JSON.stringify([fs.readFileSync(0, 'utf8'), ...process.argv.slice(1)]))`;
    expect(JSON.parse(await outputOf(node(script, ...args), testContext()))).toEqual(['', ...args]);
  });

  test("does not get the runner's tokens or files", async () => {
    const hidden = ['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'GITHUB_ENV', 'GITHUB_OUTPUT'];
    const kept = ['GITHUB_SHA', 'RUNNER_TRACKING_ID'];
    const context = testContext({ env: Object.fromEntries([...hidden, ...kept].map((name) => [name, 'x'])) });
    const names = (await outputOf(node(`console.log(Object.keys(process.env).join(' '))`), context)).split(/\s/);
    expect([...hidden, ...kept].filter((name) => names.includes(name))).toEqual(kept);
  });
});

describe('the child', () => {
  test.each([
    ['process.exit(7)', 7],
    [`process.kill(process.pid, 'SIGKILL')`, 137],
  ])('ends with %s as exit code %i', async (script, exitCode) => {
    expect(await runProcess(node(script), testContext())).toMatchObject({ exitCode, stoppedBy: undefined });
  });

  test.each([
    [['no-such-program'], {}, 'it is not on PATH'],
    [['./absent'], {}, 'it does not exist'],
    [node(''), { cwd: '/no/such/folder' }, 'in /no/such/folder'],
    [node('', 'a\0b'), {}, 'null bytes'],
  ])('that cannot start is a failure that the user can fix: %j %j', async (command, options, message) => {
    const running = runProcess(command, testContext(), options);
    await expect(running).rejects.toThrow(Failure);
    await expect(running).rejects.toThrow(message);
  });

  test('that must succeed and does not is reported with its last lines', async () => {
    const running = mustRun(node(`console.error('the ' + 'cause'); process.exit(3)`), testContext());
    await expect(running).rejects.toThrow('exited with 3.\nthe cause');
  });

  test.each([
    [{ exitCode: 0xc0000005 }, 'exited with 0xC0000005 (an access violation)'],
    [{ exitCode: 1, stoppedBy: 'timeout' }, 'was stopped after 2 s'],
    [{ exitCode: 1, stoppedBy: 'cancellation' }, 'was cancelled'],
  ] as const)('ending in %j is put into words', (ending, words) => {
    expect(describeEnd(ending, 2000)).toBe(words);
  });
});

describe('stopping', () => {
  test('the deadline ends a child', async () => {
    const result = await runProcess(node(FOREVER), testContext(), { timeoutMs: 100 });
    expect(result).toMatchObject({ exitCode: 143, stoppedBy: 'timeout' });
  });

  test.each([
    ['a child that then exits with 0', `process.on('SIGTERM', () => process.exit(0)); console.log(process.pid)`],
    ['a child that ignores SIGTERM', `process.on('SIGTERM', () => {}); console.log(process.pid)`],
    ['a grandchild in another session', leaving(FOREVER, 'ignore')],
  ])('cancellation ends %s, and is no success', async (_, script) => {
    const controller = new AbortController();
    const context = testContext({ signal: controller.signal });
    const result = await runProcess(node(`${script}; ${FOREVER}`), context, { onLine: () => controller.abort() });
    expect(result.stoppedBy).toBe('cancellation');
    expect(result.exitCode).not.toBe(0);
    await expectGone(Number(result.tail));
  });

  test('nothing starts once the job is cancelled', async () => {
    const context = testContext({ signal: AbortSignal.abort() });
    const result = await runProcess(node(`fs.writeFileSync('ran', '')`), context);
    expect([result.stoppedBy, existsSync(path.join(context.workspace, 'ran'))]).toEqual(['cancellation', false]);
  });
});

describe('an orphan', () => {
  test('that holds the pipes is not waited for, and is left alone', async () => {
    const { exitCode, tail } = await runProcess(node(leaving(FOREVER)), testContext());
    expect(tail).toMatch(/^[1-9]\d*\s*$/);
    expect([exitCode, isRunning(Number(tail))]).toEqual([0, true]);
    process.kill(Number(tail));
  });

  test('is heard out under waitForOrphans', async () => {
    const command = node(leaving(`setTimeout(() => console.log('late'), 2500)`));
    expect((await runProcess(command, testContext(), { waitForOrphans: true })).tail).toMatch(/late\n$/);
  });

  test('without pipes is waited for under waitWhile', async () => {
    const workspace = scratch();
    const command = node(leaving(`setTimeout(() => fs.writeFileSync('done', ''), 300)`, 'ignore'));
    const waitWhile = () => !existsSync(path.join(workspace, 'done'));
    expect((await runProcess(command, testContext({ workspace }), { waitWhile })).exitCode).toBe(0);
    expect(waitWhile()).toBe(false);
  });

  test('is ended by a cancellation that comes after its parent has gone', async () => {
    const controller = new AbortController();
    const waitWhile = () => (controller.abort(), true);
    const context = testContext({ signal: controller.signal });
    const result = await runProcess(node(leaving(FOREVER)), context, { waitWhile });
    expect(result).toMatchObject({ exitCode: 1, stoppedBy: 'cancellation' });
    await expectGone(Number(result.tail));
  });
});

test("a job that turns on sccache's back end for GitHub gives its programs the cache, and nothing else", () => {
  const variables = { ACTIONS_RUNTIME_TOKEN: 'x', ACTIONS_RESULTS_URL: 'x', ACTIONS_ID_TOKEN_REQUEST_TOKEN: 'x' };
  const namesWith = (SCCACHE_GHA_ENABLED: string) =>
    Object.keys(childEnvironment(testContext({ env: { ...variables, SCCACHE_GHA_ENABLED } }).env));
  expect(namesWith('true')).toEqual(['ACTIONS_RUNTIME_TOKEN', 'ACTIONS_RESULTS_URL', 'SCCACHE_GHA_ENABLED']);
  expect(namesWith('false')).toEqual(['SCCACHE_GHA_ENABLED']);
});
