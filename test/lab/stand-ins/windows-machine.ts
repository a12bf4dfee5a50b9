// A Windows machine of a test file's own: a copy of the lab's Wine prefix, since C:\ and the registry are changed.
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execute, succeed, type Where } from '../../support/bundle.js';
import { scratch, writeFiles } from '../../support/folders.js';
import { LAB, windowsPath, windowsStep, wine } from '../lab.js';
import { type Call, type Program, startRelay } from './relay.js';

export type WindowsMachine = Awaited<ReturnType<typeof startWindowsMachine>>;

const REGISTRY_KEYS = ['HKLM\\SOFTWARE\\Khronos', 'HKLM\\SOFTWARE\\Intel'];

export async function startWindowsMachine() {
  // No scratch folder: those go before `stop` runs, and Wine's server is found through its prefix.
  const WINEPREFIX = mkdtempSync(path.join(tmpdir(), 'sycl-ci-wine-'));
  await succeed(['cp', '-aT', `${LAB}/wine-template`, WINEPREFIX]);
  // Wine's own stands where a hosted runner has none.
  rmSync(`${WINEPREFIX}/drive_c/windows/system32/opencl.dll`, { force: true });
  const programs = new Map<string, Program>();
  const calls: Call[] = [];
  const made: string[] = [];
  const relay = await startRelay((call) => {
    calls.push(call);
    return programs.get(path.win32.basename(call.program))!(call);
  });

  const step = (action: string, inputs: Record<string, string>, { cwd, env }: Where) =>
    windowsStep(action, inputs, { cwd, env: { WINEPREFIX, ...env } });

  const machine = {
    WINEPREFIX,
    exe: relay.exe,
    calls,
    /** Where Linux has a Windows path. */
    unix: (file: string) => file.replaceAll('\\', '/').replace(/^Z:/i, '').replace(/^C:/i, `${WINEPREFIX}/drive_c`),
    /** Gives every copy of `exe` with this name its behaviour. */
    define: (name: string, program: Program) => void programs.set(name, program),
    callsOf: (name: string) => calls.filter(({ program }) => path.win32.basename(program) === name),
    write(folder: string, files: Record<string, string | Uint8Array>) {
      made.push(...Object.keys(files).map((name) => path.join(machine.unix(folder), name.split('/')[0])));
      writeFiles(machine.unix(folder), files);
    },
    run: (command: string[], env = {}) => wine(command, { env: { WINEPREFIX, ...env } }),
    step,
    setUp: (inputs: Record<string, string>, env: Record<string, string> = {}) => step('setup-oneapi', inputs, { env }),
    /** Removes folders and the registry's keys, as on the next hosted runner. */
    async forget(...folders: string[]) {
      for (const folder of folders) rmSync(machine.unix(folder), { recursive: true, force: true });
      await machine.run(['cmd', '/c', ...REGISTRY_KEYS.flatMap((key) => ['reg', 'delete', key, '/f', '&']), 'exit']);
    },
    async reset(...folders: string[]) {
      programs.clear();
      calls.length = 0;
      await machine.forget(...folders, ...made.splice(0));
    },
    /** Windows has a tar, which @actions/cache calls; Wine has none. */
    addTar() {
      machine.write('C:\\windows\\system32', { 'tar.exe': relay.exe });
      machine.define('tar.exe', ({ args, cwd }) => {
        const [folder, list] = [machine.unix(cwd), path.join(machine.unix(cwd), 'manifest.txt')];
        if (existsSync(list)) writeFileSync(list, readFileSync(list, 'utf8').replace(/.+/g, machine.unix));
        return execute(['tar', ...args.map(machine.unix)], { cwd: folder });
      });
    },
    /** While `work` runs, reg.exe answers as it does to a user who is no administrator. */
    async withLockedRegistry<T>(work: () => Promise<T>) {
      const overrides = ['HKCU\\Software\\Wine\\DllOverrides', '/v', 'reg.exe', '/d', 'native,builtin', '/f'];
      await machine.run(['reg', 'add', ...overrides]);
      const reg = machine.unix('C:\\windows\\system32\\reg.exe');
      const original = readFileSync(reg);
      writeFileSync(reg, relay.exe);
      machine.define('reg.exe', () => ({ status: 1, stderr: 'ERROR: Access is denied.' }));
      return work().finally(() => writeFileSync(reg, original));
    },
    async stop() {
      relay.stop();
      await execute([`${LAB}/bin/stop-wine`], { env: { WINEPREFIX } });
      rmSync(WINEPREFIX, { recursive: true });
    },
  };
  return machine;
}

/** A new folder on the drive Z:. */
export const windowsScratch = () => windowsPath(scratch());

/** cmd wants CRLF. */
export const batch = (text: string) => `@echo off\n${text.trim().replace(/^ +/gm, '')}\n`.replaceAll('\n', '\r\n');
