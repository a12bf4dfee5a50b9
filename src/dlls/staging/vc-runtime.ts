import path from 'node:path';
import { Bytes } from '../../binary/bytes.js';
import { PeFile } from '../../binary/pe.js';
import type { Environment } from '../../core/environment.js';
import { type Problem, warning } from '../../core/problem.js';
import { compareVersions, isWithin } from '../../core/version.js';
import { pathsIn, versionFoldersIn } from '../../system/folders.js';
import type { WindowsModule } from '../modules.js';

const ARCHITECTURES = ['x64', 'x86', 'arm64'];
/** How VS_FIXEDFILEINFO starts. The minor and major parts of the file's version follow 8 bytes later. */
const VERSION_SIGNATURE = Buffer.from([0xbd, 0x04, 0xef, 0xfe]);

/** Returns the folders of Visual Studio's redistributable DLLs, then those of the debug runtime. */
export function vcRuntimeFolders(env: Environment): string[] {
  const activated = env.get('VCToolsRedistDir');
  const sdk = env.get('WindowsSdkVerBinPath');
  return [
    ...(activated ? [activated] : installedRedists(env))
      .flatMap((redist) => [redist, path.join(redist, 'debug_nonredist')])
      .flatMap((kind) => ARCHITECTURES.flatMap((architecture) => pathsIn(path.join(kind, architecture)))),
    ...(sdk ? ARCHITECTURES.map((architecture) => path.join(sdk, architecture, 'ucrt')) : []),
  ];
}

/** The newest comes first, since a newer runtime serves every older toolset. */
function installedRedists(env: Environment): string[] {
  return ['ProgramFiles', 'ProgramFiles(x86)']
    .flatMap((variable) => env.get(variable) ?? [])
    .flatMap((programs) => pathsIn(path.join(programs, 'Microsoft Visual Studio')))
    .flatMap(pathsIn)
    .flatMap((edition) => versionFoldersIn(path.join(edition, 'VC', 'Redist', 'MSVC')))
    .sort((a, b) => compareVersions(path.basename(b), path.basename(a)));
}

/** Warns about a package that may not be shipped, or that would crash. */
export function vcRuntimeWarnings(files: readonly WindowsModule[]): Problem[] {
  const debug = files.filter(({ file }) => /debug_nonredist|ucrtbased\.dll$/i.test(file)).map(({ name }) => name);
  const notShippable = `Microsoft does not allow shipping ${debug.join(', ')}. Use this folder for tests only.`;
  return [...(debug.length > 0 ? [warning('not-redistributable', notShippable)] : []), ...outdatedLibrary(files)];
}

/** Code from a newer toolset crashes inside an older msvcp140.dll without a message. */
function outdatedLibrary(files: readonly WindowsModule[]): Problem[] {
  const isLibrary = (name: string): boolean => name.toLowerCase() === 'msvcp140.dll';
  const library = files.find(({ name }) => isLibrary(name));
  const version = library && fileVersion(library.file);
  if (version === undefined) return [];
  const newer = files
    .filter(({ imports }) => imports.some(({ dll }) => isLibrary(dll)))
    .find(({ linkerVersion = '' }) => isWithin(linkerVersion, '14') && compareVersions(linkerVersion, version) > 0);
  if (newer?.linkerVersion === undefined) return [];
  const message =
    `${newer.name} was linked by MSVC ${newer.linkerVersion} and may crash in the older msvcp140.dll ${version}. ` +
    'Set VCToolsRedistDir to the redistributables of that toolset or a newer one.';
  return [warning('vc-runtime-too-old', message)];
}

function fileVersion(file: string): string | undefined {
  return Bytes.withFile(file, (bytes) => {
    const resources = new PeFile(bytes).sections.find(({ name }) => name === '.rsrc')?.content;
    const at = resources?.read().indexOf(VERSION_SIGNATURE) ?? -1;
    return resources && at >= 0 ? `${resources.u16(at + 10)}.${resources.u16(at + 8)}` : undefined;
  });
}
