// Visual Studio as vswhere and vcvarsall.bat show it. Its libraries are the lab's.
import { readdirSync, readFileSync } from 'node:fs';
import { LAB } from '../lab.js';
import { batch, type WindowsMachine } from './windows-machine.js';

export const STUDIO = 'C:\\Program Files\\Microsoft Visual Studio\\18\\Enterprise';
export const linkerFolder = (toolset: string) => `${STUDIO}\\VC\\Tools\\MSVC\\${toolset}\\bin\\Hostx64\\x64`;

/** The lab's libraries that come with Intel's compiler, and not with MSVC. */
export const INTEL_LIBRARY = /^(sycl|svml|libircmt|libmm|libdecimal)/;

export function labLibraries(folder: string, wanted: (name: string) => boolean, from = `${LAB}/lib`) {
  const names = readdirSync(from).filter((name) => name.endsWith('.lib') && wanted(name));
  return Object.fromEntries(names.map((name) => [`${folder}/${name}`, readFileSync(`${from}/${name}`)]));
}

// Like the real one, it exits 0 after an error, and puts its own Ninja and CMake at the end of PATH.
const VCVARSALL = batch(`
  for %%F in ("%~dp0..\\..\\..") do set "VSINSTALLDIR=%%~fF\\"
  set "VCToolsInstallDir=%VSINSTALLDIR%VC\\Tools\\MSVC\\%3\\"
  if not exist "%VCToolsInstallDir%lib" goto missing
  set "__VSCMD_PREINIT_PATH=%PATH%"
  set "VSCMD_VER=18.12.0"
  set "VSCMD_ARG_TGT_ARCH=%1"
  set "VCToolsRedistDir=%VSINSTALLDIR%VC\\Redist\\MSVC\\%3\\"
  set "VCPKG_ROOT=%VSINSTALLDIR%VC\\vcpkg"
  set "A=x=y"
  set "PATH=%VCToolsInstallDir%bin\\HostX64\\x64;%PATH%;%VSINSTALLDIR%Ninja;%VSINSTALLDIR%CMake"
  set "INCLUDE=%VCToolsInstallDir%include;%INCLUDE%"
  set "LIB=%VCToolsInstallDir%lib\\x64;%LIB%"
  exit /b 0
  :missing
  echo [ERROR:vcvars.bat] Toolset directory for version '%3' was not found.
  exit /b 0`);

/** `toolsets` gives the lowest Clang of each. */
export function installVisualStudio(machine: WindowsMachine, toolsets: Record<string, number>) {
  machine.write('C:\\Program Files (x86)', { 'Microsoft Visual Studio/Installer/vswhere.exe': machine.exe });
  machine.define('vswhere.exe', () => ({
    stdout: JSON.stringify([{ installationPath: STUDIO, isPrerelease: false }]),
  }));
  machine.write(STUDIO, {
    'VC/Auxiliary/Build/vcvarsall.bat': VCVARSALL,
    'Ninja/ninja.exe': '',
    'CMake/cmake.exe': '',
  });
  for (const [version, clang] of Object.entries(toolsets)) {
    machine.write(`${STUDIO}\\VC\\Tools\\MSVC\\${version}`, {
      'bin/Hostx64/x64/link.exe': machine.exe,
      'include/yvals_core.h': `#if __clang_major__ < ${clang}\r\n#error STL1000: Unexpected compiler version\r\n#endif\r\n`,
      ...labLibraries('lib/x64', (name) => !INTEL_LIBRARY.test(name)),
    });
  }
}
