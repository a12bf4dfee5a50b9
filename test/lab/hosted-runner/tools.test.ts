// What only the user's machine can show: tools that refuse our edited objects, locked files, and the cost of a process.
import { readFileSync, rmSync } from 'node:fs';
import { afterEach, describe, expect, test } from '@jest/globals';
import { portable } from '../meson-project.js';
import { type HostedRunner, SET_UP } from '../stand-ins/hosted-runner.js';
import type { Call } from '../stand-ins/relay.js';
import { PROJECT, registeredIn, sharedRunner } from './project.js';

const runner = sharedRunner();
let job: ReturnType<HostedRunner['workspace']>;

afterEach(() => {
  runner.define('link.exe', runner.link);
  runner.define('lib.exe', runner.lib);
});

const isTrial = ({ args }: Call) => args.some((arg) => /trial\.(lib|exe)$/.test(arg));
const registered = async () => registeredIn((await job.run('build\\app.exe')).stdout);
const remove = (...names: string[]) => names.forEach((name) => rmSync(`${job.cwd}/build/${name}`));

/** Returns the step's result and the tools that it ran from Ninja's first command on. */
async function build(env = {}) {
  runner.calls.length = 0;
  const result = await job.step('meson-build', {}, { ...SET_UP, ...env });
  return { ...result, calls: runner.calls.filter(({ env }) => env.get('SYCL_WINDOWS_CI_BUILD')) };
}

describe("with Microsoft's tools as the lab has them", () => {
  test("the shortcut is tried first, in the build's own configuration", async () => {
    job = runner.workspace('tools', PROJECT);
    const { calls, outputs } = await build();
    const link = calls.find((call) => isTrial(call) && call.program.endsWith('link.exe'))!;
    const compile = calls.find(({ args }) => args.some((arg) => arg.endsWith('library.cpp')))!;
    expect([link.args, compile.args]).toEqual([expect.arrayContaining(['/DEBUG']), expect.arrayContaining(['/MDd'])]);
    expect([outputs['device-links'], await registered()]).toEqual(['2', portable('one', 'own')]);
  });

  test('the answer is remembered, and each command starts few processes', async () => {
    remove('libkernels.a', 'app.exe', 'libkernels.a.p/one.cpp.obj');
    const { calls } = await build();
    const names = calls.map(
      ({ program, args }) => /([^\\]*)\.exe$/.exec(program)![1] + (args.includes('-###') ? '?' : ''),
    );
    // The library asks two questions, marked with ?, whose answers serve all later links of the build.
    const [compile, library, program] = [
      ['icx-cl?', 'clang', 'clang'],
      ['icx-cl?', 'icx-cl?', 'lib'],
      ['link', 'link'],
    ];
    expect(names).toEqual([...compile, ...library, ...program]);
  });

  test('a link and an archive that meet a locked file run again', async () => {
    const lockedOnce = (real: typeof runner.link, stdout: string) => {
      let isLocked = true;
      return (call: Call) => {
        if (!isLocked || !call.args.some((arg) => arg.startsWith('/OUT:'))) return real(call);
        isLocked = false;
        return { status: 1104, stdout };
      };
    };
    runner.define('link.exe', lockedOnce(runner.link, "LINK : fatal error LNK1104: cannot open file 'app.exe'"));
    runner.define(
      'lib.exe',
      lockedOnce(runner.lib, "LINK : fatal error LNK1114: cannot overwrite the original file 'a'"),
    );
    remove('libkernels.a', 'app.exe');
    const { output } = await build();
    expect(output.match(/a file of \S+ is locked/g)).toEqual([
      'a file of libkernels.a is locked',
      'a file of app.exe is locked',
    ]);
    expect(await registered()).toEqual(portable('one', 'own'));
  });
});

describe('with other tools', () => {
  const isEdited = (name: string) =>
    /\.(obj|lib|a)$/.test(name) && readFileSync(`${job.cwd}/build/${name.replaceAll('\\', '/')}`).includes('.sycl.ci');
  const hasEdited = (call: Call) =>
    call.args.some((arg) => /[\\/]|libkernels/.test(arg) && !/^\/|:/.test(arg) && isEdited(arg));

  test.each([
    [
      'a linker that refuses an edited object',
      'link.exe',
      (call: Call) =>
        hasEdited(call) ? { status: 1107, stdout: 'fatal error LNK1107: invalid or corrupt file' } : runner.link(call),
      'The linker exited with 1107.%0Afatal error LNK1107',
    ],
    [
      'an archiver that drops a registering object',
      'lib.exe',
      (call: Call) => runner.lib({ ...call, args: call.args.filter((arg) => !arg.endsWith('kernels-1.obj')) }),
      'The linker exited with 1.',
    ],
    [
      'a linker that silently leaves the registering objects out',
      'link.exe',
      (call: Call) => {
        const library = call.args.find((arg) => arg.endsWith('trial.lib'));
        const bare = call.args.map((arg) => (arg === library ? arg.replace('trial.lib', 'library.obj') : arg));
        return runner.link({ ...call, args: bare });
      },
      'The program registers 0 of its 2 images.',
    ],
  ])('%s gives a warning, a file to report, and a right program', async (what, name, program, reason) => {
    runner.define(name, program);
    remove('libkernels.a', 'app.exe');
    // Another LIB makes another set of tools.
    const { output } = await build({ LIB: `${SET_UP.LIB};C:\\${what}` });
    expect(output).toMatch(/^::warning::These tools failed a trial.*\[link-shortcut-failed\]/m);
    expect(output).toContain(reason);
    expect(readFileSync(`${job.cwd}/build/libkernels.a`).includes('.sycl.ci')).toBe(false);
    expect(await registered()).toEqual(portable('one', 'own'));
    const file = /attach D:(.*?bug-report\.txt)/.exec(output)![1].replaceAll('\\', '/');
    expect(readFileSync(`${runner.drives.D}${file}`, 'utf8')).toMatch(/meson\.cmd.* compile[^]*link\.exe.*trial\.exe/);
  });
});
