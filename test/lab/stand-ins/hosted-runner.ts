// A machine that is laid out as GitHub's Windows runners are: the tools under C:\Program Files, the workspace on D:.
// Node, Meson, Ninja, CMake and ctest are the real Windows programs. Intel's and Microsoft's hand each call to the lab's.
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execute, step, succeed, type Where } from '../../support/bundle.js';
import { scratch, writeFiles } from '../../support/folders.js';
import { crossRoot, LAB, MESON, oneapiRoot, WINDOWS_NODE, WINDOWS_PYTHON, windowsPath, wine } from '../lab.js';
import { COMPILER_VARS, USUAL_ROOT } from './intel-for-windows.js';
import { LinuxTools } from './linux-tools.js';
import type { Call } from './relay.js';
import { installVisualStudio, INTEL_LIBRARY, labLibraries, linkerFolder, STUDIO } from './visual-studio.js';
import { batch, startWindowsMachine } from './windows-machine.js';

export type HostedRunner = Awaited<ReturnType<typeof startHostedRunner>>;

const TOOLSET = '14.44.35207';
const MSVC = `${STUDIO}\\VC\\Tools\\MSVC\\${TOOLSET}`;
export const INTEL = `${USUAL_ROOT}\\compiler\\2025.3`;
export const MSVC_BIN = linkerFolder(TOOLSET);
const PROGRAM_FILES = 'C:\\Program Files';
/** Only the first two are ever loaded, but a pack needs all. */
const RUNTIME_DLLS = ['sycl8', 'sycl8d', 'ur_loader', 'ur_adapter_level_zero', 'ur_adapter_opencl'];
const NODE = `${PROGRAM_FILES}\\nodejs\\node.exe`;
const IMAGE_PATH = ['Meson', 'Ninja', 'CMake\\bin', 'NASM', 'Git\\usr\\bin'].map((it) => `${PROGRAM_FILES}\\${it}`);

/** A job's environment before any step. */
export const BARE = { WINEPATH: IMAGE_PATH.join(';') };
/** The same after setup-oneapi. */
export const SET_UP = {
  WINEPATH: [`${INTEL}\\bin`, `${INTEL}\\lib\\ocloc`, MSVC_BIN, ...IMAGE_PATH].join(';'),
  INCLUDE: `${INTEL}\\include;${MSVC}\\include`,
  LIB: `${INTEL}\\lib;${MSVC}\\lib\\x64`,
  VSINSTALLDIR: `${STUDIO}\\`,
  CC: 'icx-cl',
  CXX: 'icx-cl',
};

// Meson takes its path for MSVC only after these answers. An error's number is the exit code.
const LINK_WITHOUT_INPUT = {
  status: 1561,
  stdout: [
    'Microsoft (R) Incremental Linker Version 14.44.35211.0',
    "LINK : warning LNK4044: unrecognized option '/-version'; ignored",
    'LINK : fatal error LNK1561: entry point must be defined\r\n',
  ].join('\r\n'),
};
const LIB_USAGE = { status: 1100, stdout: 'usage: LIB [options] [files]\r\n      /OUT:filename\r\n' };
/** With this status mt.exe says that it has updated a manifest. On Linux, llvm-mt has another. */
const MANIFEST_UPDATED = 0x4102_0001;
const MANIFEST_UPDATED_ON_LINUX = 0xbb;

export async function startHostedRunner() {
  const machine = await startWindowsMachine();
  const { exe, unix, WINEPREFIX } = machine;
  const drives = { C: `${WINEPREFIX}/drive_c`, D: tmpdir() };
  symlinkSync(drives.D, `${WINEPREFIX}/dosdevices/d:`);
  const ocloc = `${LAB}/current-ocloc/bin/ocloc.exe`;
  const PATH = [path.dirname(ocloc), `${LAB}/windows/bin`, `${LAB}/bin`, MESON.newest, '/usr/bin', '/bin'].join(':');
  const tools = new LinuxTools(
    drives,
    {
      PATH,
      LANG: 'C.UTF-8',
      LD_LIBRARY_PATH: `${oneapiRoot()}/lib`,
      OCL_ICD_VENDORS: `${oneapiRoot()}/etc/OpenCL/vendors`,
    },
    { [ocloc]: `${INTEL}\\lib\\ocloc\\ocloc.exe` },
  );
  /** A hard link would change the ctime of the lab's file, and another test's compile would then not be cached. */
  const copy = async (from: string, to: string) => {
    await succeed(['mkdir', '-p', path.dirname(unix(to))]);
    await succeed(['cp', '-aT', '--remove-destination', from, unix(to)]);
  };
  const install = (folder: string, name: string, program: Parameters<typeof machine.define>[1]) => {
    machine.write(folder, { [`${name}.exe`]: exe });
    machine.define(`${name}.exe`, program);
  };
  const inLab =
    (...command: string[]) =>
    (call: Call) =>
      tools.run(command, call);

  await copy(WINDOWS_NODE, NODE);
  await copy(`${LAB}/windows/ninja`, `${PROGRAM_FILES}\\Ninja`);
  await copy(`${LAB}/windows/cmake`, `${PROGRAM_FILES}\\CMake`);
  machine.write(PROGRAM_FILES, {
    'Meson/meson.cmd': batch(`"${windowsPath(WINDOWS_PYTHON)}" -m mesonbuild.mesonmain %*`),
  });
  install(`${PROGRAM_FILES}\\NASM`, 'nasm', inLab('nasm'));
  install(`${PROGRAM_FILES}\\Git\\usr\\bin`, 'xxd', ({ args, env }) =>
    execute(['/bin/sh', '-c', 'printf %s "$0" | xxd "$@"', env.get('<input>') ?? '', ...args]),
  );

  installVisualStudio(machine, { [TOOLSET]: 19 });
  machine.write(
    MSVC,
    labLibraries('lib/x64', (name) => !INTEL_LIBRARY.test(name), `${LAB}/windows/lib`),
  );
  const wineHeaders = `${LAB}/debs/usr/include/wine/wine`;
  for (const headers of [`${wineHeaders}/windows`, `${wineHeaders}/msvcrt`, `${LAB}/sysroot`])
    await copy(headers, `${MSVC}\\include`);
  for (const headers of [`${LAB}/debs/usr/lib/llvm-19/include/c++/v1`, `${LAB}/sysroot`])
    await copy(headers, `${MSVC}\\include\\c++`);
  // In a debug build, Wine's <stdint.h> and Intel's <corecrt.h> would include each other. The compiler's own needs neither.
  const freestanding = `#pragma push_macro("__STDC_HOSTED__")
    #undef __STDC_HOSTED__
    #undef __CLANG_STDINT_H
    #include "${unix(INTEL)}/lib/clang/21/include/stdint.h"
    #pragma pop_macro("__STDC_HOSTED__")\n`;
  machine.write(MSVC, { 'include/stdint.h': freestanding });
  const link = (call: Call) =>
    call.args.every((it) => /^(--version|-v|\/logo)$/.test(it)) ? LINK_WITHOUT_INPUT : tools.run(['link'], call);
  const lib = (call: Call) => (call.args.includes('/?') ? LIB_USAGE : tools.run(['lib'], call));
  install(MSVC_BIN, 'link', link);
  install(MSVC_BIN, 'lib', lib);
  install(MSVC_BIN, 'rc', inLab('llvm-rc-19', '/no-preprocess'));
  install(MSVC_BIN, 'mt', async (call) => {
    const result = await tools.run(['llvm-mt-19'], call);
    return result.status === MANIFEST_UPDATED_ON_LINUX ? { ...result, status: MANIFEST_UPDATED } : result;
  });

  // Each of Intel's programs lies beside its Linux twin, so the compiler finds its headers under Program Files.
  await copy(crossRoot(), INTEL);
  machine.write(INTEL, {
    ...labLibraries('lib', (name) => INTEL_LIBRARY.test(name)),
    ...Object.fromEntries(RUNTIME_DLLS.map((name) => [`bin/${name}.dll`, readFileSync(`${LAB}/dll/sycl8.dll`)])),
    'env/vars.bat': COMPILER_VARS,
  });
  const steps = `${INTEL}\\bin\\compiler`;
  for (const name of readdirSync(unix(steps))) install(steps, name, inLab(`${unix(steps)}/${name}`));
  // libc++ must come before the compiler's own headers, which Microsoft's library need not.
  const library = ['-Xclang', '-cxx-isystem', '-Xclang', unix(`${MSVC}\\include\\c++`)];
  const compiler = (call: Call) => {
    // On Linux the driver does not read INCLUDE.
    const folders = [
      ...library,
      `-imsvc${tools.driveLinks}`,
      ...call.env.list('INCLUDE').map((folder) => `-imsvc${tools.unix(folder)}`),
    ];
    const flags = ['-Wno-msvc-not-found', '--start-no-unused-arguments', ...folders, '--end-no-unused-arguments'];
    return tools.run([unix(`${INTEL}\\bin\\icx-cl`), ...flags], call);
  };
  for (const name of ['icx-cl', 'icx']) install(`${INTEL}\\bin`, name, compiler);
  install(`${INTEL}\\bin`, 'sycl-ls', inLab(`${oneapiRoot()}/bin/sycl-ls`));
  install(`${INTEL}\\lib\\ocloc`, 'ocloc', inLab(ocloc));

  const spell = (file: string) => (file.startsWith(`${drives.D}/`) ? tools.windows(file) : windowsPath(file));
  const run = (command: string[], { cwd, env }: Where = {}) =>
    wine(command, { cwd, env: { WINEPREFIX, ...SET_UP, ...env } });
  return {
    ...machine,
    drives,
    link,
    lib,
    spell,
    run,
    /** Runs a bundled action. `env` is the job's whole environment. */
    step(action: string, inputs: Record<string, string>, { cwd, env = SET_UP }: Where = {}) {
      const node = (script: string, where: Where) => wine([NODE, script], where);
      return step(action, inputs, { cwd, env: { WINEPREFIX, ...env }, node, spell });
    },
    /** Returns a workspace with these files, whose steps share a tool cache. */
    workspace(name: string, files: Record<string, string | Uint8Array>) {
      const [cwd, RUNNER_TOOL_CACHE] = [path.join(scratch(), 'a', name), spell(scratch())];
      writeFiles(cwd, files);
      const attempt = (action: string, inputs = {}, env: Record<string, string> = SET_UP) =>
        this.step(action, inputs, { cwd, env: { RUNNER_TOOL_CACHE, ...env } });
      return {
        cwd,
        attempt,
        async step(...args: Parameters<typeof attempt>) {
          const result = await attempt(...args);
          if (result.status !== 0) throw new Error(result.output);
          return result;
        },
        run: (...command: string[]) => run(command, { cwd }),
        write: (more: Record<string, string>) => writeFiles(cwd, more),
      };
    },
  };
}
