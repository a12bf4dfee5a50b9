import { copyFile, mkdir, symlink, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { compareVersions } from '../../core/version.js';
import { ModuleFinder, readWindowsModule, walkImports, type WindowsModule } from '../../dlls/modules.js';
import { MESON_PYTHON } from '../../meson/program.js';
import { download } from '../../system/download.js';
import { createAtomically, isFile, isFolder, removePath, statOf, withScratchFolder } from '../../system/files.js';
import { findPrograms, findPythons } from '../../system/programs.js';
import { unpack } from '../../system/unpack.js';
import { createCondaPrefix } from '../conda.js';
import { type InstalledTool, queryVersion, type Release, type ToolRequest } from './tools.js';

const OLDEST_PYTHON = '3.10';

/** Installs a tool's own release into the tool cache. */
export async function installRelease(release: Release, context: Context): Promise<InstalledTool> {
  const python = release.tool === 'meson' ? await findPython(context) : undefined;
  const root = path.join(context.toolsDir, `${release.tool}-${release.version}-${release.arch}`);
  const programsIn = (folder: string): string => path.join(folder, folderInArchive(release));

  if (!isFolder(root)) {
    await withScratchFolder(context, async (scratch) => {
      const archive = path.join(scratch, path.posix.basename(release.urls[0] ?? ''));
      await download(release, archive, context);
      await createAtomically(root, async (folder) => {
        await unpack(archive, folder, context);
        if (python) await writeMesonLaunchers(programsIn(folder));
      });
    });
  }
  const folder = programsIn(root);
  const prepend = { PATH: [folder] };
  return python === undefined
    ? { command: [path.join(folder, release.tool)], environment: { prepend } }
    : { command: [python, path.join(folder, 'meson.py')], environment: { prepend, set: { [MESON_PYTHON]: python } } };
}

function folderInArchive({ tool, version, urls }: Release): string {
  const archiveName = path.posix.basename(urls[0] ?? '', '.zip');
  if (tool === 'cmake') return path.join(archiveName, 'bin');
  return tool === 'ninja' ? '' : `${tool}-${version}`;
}

async function findPython(context: Context): Promise<string> {
  for (const python of findPythons(context)) {
    const version = await queryVersion([python, '--version'], context);
    if (version !== undefined && compareVersions(version, OLDEST_PYTHON) >= 0) return python;
  }
  throw new Failure('tool-missing', `Meson's own release needs Python ${OLDEST_PYTHON} or newer, and PATH has none.`);
}

/** Serves cmd, PowerShell and Git Bash. Python's path is in a variable, since a batch file cannot hold every path. */
async function writeMesonLaunchers(folder: string): Promise<void> {
  await writeFile(path.join(folder, 'meson.cmd'), `@"%${MESON_PYTHON}%" "%~dp0meson.py" %*\r\n`);
  const script = `#!/bin/sh\nexec "$${MESON_PYTHON}" "$(dirname "$0")/meson.py" "$@"\n`;
  await writeFile(path.join(folder, 'meson'), script, { mode: 0o755 });
}

export async function installFromConda({ tool, version }: ToolRequest, context: Context): Promise<InstalledTool> {
  // xxd comes with Vim, whose version is not xxd's and whose dependencies xxd does not need.
  const isXxd = tool.name === 'xxd';
  const release = isXxd ? tool.pinned : (version ?? tool.pinned);
  const prefix = path.join(context.toolsDir, 'conda-tools', `${tool.condaPackage}-${release}`);
  const windows = context.platform === 'win32';

  // A conda prefix cannot be renamed into place. So this folder is made last, and marks the prefix as complete.
  const exposed = path.join(prefix, 'exposed');
  if (!isFolder(exposed)) {
    await removePath(prefix);
    await createCondaPrefix(prefix, [...(isXxd ? ['--no-deps'] : []), `${tool.condaPackage}=${release}`], context);
    await createAtomically(exposed, async (folder) => {
      await mkdir(folder);
      // On PATH, the prefix's own bin folder would put another Python ahead of the user's.
      for (const program of windows ? [] : [tool.name, ...(tool.name === 'cmake' ? ['ctest', 'cpack'] : [])]) {
        await symlink(path.join(prefix, 'bin', program), path.join(folder, program));
      }
    });
  }
  const folder = windows ? path.join(prefix, tool.name === 'meson' ? 'Scripts' : 'Library/bin') : exposed;
  return { command: [path.join(folder, tool.name)], environment: { prepend: { PATH: [folder] } } };
}

/** Copies xxd and its DLLs out of Git's `usr\bin`, which must not lead PATH because it has a GNU `link.exe`. */
export async function copyXxdFromGit(context: Context): Promise<InstalledTool> {
  const original = gitFolders(context)
    .map((git) => path.join(git, 'usr', 'bin', 'xxd.exe'))
    .find(isFile);
  if (original === undefined) throw new Failure('tool-missing', 'Git for Windows was not found. xxd comes with it.');

  // The folder's name changes when Git is updated.
  const folder = path.join(context.toolsDir, `xxd-${Math.floor(statOf(original)?.mtimeMs ?? 0)}`);
  if (!isFolder(folder)) {
    await createAtomically(folder, async (temporary) => {
      await mkdir(temporary);
      for (const { file, name } of withAdjacentDlls(original)) await copyFile(file, path.join(temporary, name));
    });
  }
  return { command: [path.join(folder, 'xxd.exe')], environment: { prepend: { PATH: [folder] } } };
}

function gitFolders(context: Context): string[] {
  // git.exe is in cmd, bin or mingw64\bin.
  const onPath = findPrograms('git', context).flatMap((git) => [path.join(git, '../..'), path.join(git, '../../..')]);
  const programFiles = context.env.get('ProgramFiles');
  return programFiles ? [...onPath, path.join(programFiles, 'Git')] : onPath;
}

function withAdjacentDlls(program: string): WindowsModule[] {
  const finder = new ModuleFinder();
  return walkImports(
    [readWindowsModule(program)],
    ({ imports }) => imports,
    ({ dll }) => finder.find(dll, [path.dirname(program)]),
  );
}
