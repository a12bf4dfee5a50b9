import path from 'node:path';
import { findCpuDriver } from '../../../compiler/oneapi-folders.js';
import type { Context } from '../../../core/context.js';
import type { EnvironmentChange } from '../../../core/environment.js';
import { isFolder, isSamePath, writeAtomically } from '../../../system/files.js';
import { shortHash } from '../../../system/hashes.js';
import { findProgram } from '../../../system/programs.js';
import type { Installation } from '../installation.js';
import type { Library } from '../request.js';

const LINUX_TARGET = 'x86_64-conda-linux-gnu';

/** Replaces the prefix's own activation, which leaves LIB unset on Windows, and sets CFLAGS and hides /usr on Linux. */
export async function condaEnvironment(
  installation: Installation,
  libraries: readonly Library[],
  context: Context,
): Promise<EnvironmentChange[]> {
  const { root, home, cxx } = installation;
  // An environment that the user activated keeps its place on PATH. Further forward, its Python would hide the job's.
  const isActive =
    isSamePath(context.env.get('CONDA_PREFIX') ?? '', root) && findProgram(path.basename(cxx), context) === cxx;
  const common: EnvironmentChange = {
    set: libraries.includes('mkl') ? { MKLROOT: home } : {},
    prepend: {
      ...(isActive ? {} : { PATH: [path.join(home, 'bin')] }),
      CMAKE_PREFIX_PATH: [home],
      ...(libraries.length > 0 ? { PKG_CONFIG_PATH: [path.join(home, 'lib', 'pkgconfig')] } : {}),
    },
  };
  if (context.platform === 'win32') return [common, windowsFolders(installation)];
  return [...(await gccFallback(root, context)), common, linuxFolders(root, libraries)];
}

function windowsFolders({ root, home, clang }: Installation): EnvironmentChange {
  const inHome = (...folders: string[]): string[] => folders.map((folder) => path.join(home, folder)).filter(isFolder);
  const driver = findCpuDriver(home);
  return {
    prepend: {
      LIB: inHome('lib', 'opt/compiler/lib', `lib/clang/${clang ?? ''}/lib/windows`),
      // The SYCL headers are outside Library.
      INCLUDE: [path.join(root, 'include'), ...inHome('include')],
      ...(driver ? { OCL_ICD_FILENAMES: [driver] } : {}),
    },
  };
}

function linuxFolders(root: string, libraries: readonly Library[]): EnvironmentChange {
  const lib = [path.join(root, 'lib')];
  const forLibraries = libraries.length > 0 && { LIBRARY_PATH: lib, CPATH: [path.join(root, 'include')] };
  return { prepend: { LD_LIBRARY_PATH: lib, ...forLibraries } };
}

/** Falls back to the prefix's GCC files. The system's GCC is preferred, since it sees the job's libraries. */
async function gccFallback(root: string, context: Context): Promise<EnvironmentChange[]> {
  if (findProgram('g++', context)) return [];
  context.log.info("There is no g++ on PATH, so conda-forge's C++ library, C library headers and linker are used.");
  // The prefix has its own configuration file, but that lacks the quotes that a path with a space needs.
  const options = [`--gcc-toolchain=${root}`, `--sysroot=${path.join(root, LINUX_TARGET, 'sysroot')}`];
  const text = `${options.map((option) => JSON.stringify(option)).join(' ')} --target=${LINUX_TARGET}\n`;
  const file = path.join(context.toolsDir, 'oneapi', `${shortHash(text)}.cfg`);
  await writeAtomically(file, text);
  return [{ set: { ICXCFG: file, ICPXCFG: file }, prepend: { PATH: [path.join(root, LINUX_TARGET, 'bin')] } }];
}
