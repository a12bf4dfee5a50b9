import path from 'node:path';
import type { Context } from '../../core/context.js';
import type { EnvironmentChange } from '../../core/environment.js';
import { Failure } from '../../core/errors.js';
import { isSamePath } from '../../system/files.js';
import { namesIn } from '../../system/folders.js';
import { findProgram } from '../../system/programs.js';
import { effectOfScripts } from '../script-environment.js';
import type { Toolset } from './toolsets.js';

/** Returns what vcvarsall.bat sets up for the toolset. Its linker comes first on PATH, ahead of Git's `link`. */
export async function msvcEnvironment({ version, bin, studio }: Toolset, context: Context): Promise<EnvironmentChange> {
  if (studio === undefined) return { prepend: { PATH: [bin] } };

  const vcvarsall = path.join(studio, 'VC', 'Auxiliary', 'Build', 'vcvarsall.bat');
  const call = [vcvarsall, 'x64', `-vcvars_ver=${version}`] as const;
  const noTelemetry = { VSCMD_SKIP_SENDTELEMETRY: '1' };
  const { set, prepend, appendedToPath, output } = await effectOfScripts([call], noTelemetry, context);
  const { PATH = [] } = prepend;
  const others = PATH.filter((folder) => !isSamePath(folder, bin));
  if (output.includes('[ERROR:') || others.length === PATH.length) {
    const advice = 'Repair Visual Studio, or set "toolset" to another version.';
    throw new Failure('activation-failed', `${vcvarsall} did not activate MSVC ${version}. ${advice}\n${output}`);
  }
  // Visual Studio offers its own vcpkg, CMake and Ninja. They must not replace the job's.
  const variables = Object.entries(set).filter(([name]) => name !== 'VCPKG_ROOT' || !context.env.get(name));
  const extras = appendedToPath.filter((folder) => !hidesProgram(folder, context));
  return { set: Object.fromEntries(variables), prepend: { ...prepend, PATH: [bin, ...others, ...extras] } };
}

function hidesProgram(folder: string, context: Context): boolean {
  return namesIn(folder).some((name) => /\.exe$/i.test(name) && findProgram(name, context) !== undefined);
}
