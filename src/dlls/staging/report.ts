import path from 'node:path';
import type { Context } from '../../core/context.js';
import type { Problem } from '../../core/problem.js';
import type { Block } from '../../core/report.js';
import { formatBytes, listSome, plural } from '../../core/wording.js';
import { isSamePath, showPath, statOf } from '../../system/files.js';
import type { Conflict, StagedFile } from './copies.js';
import type { MissingExports } from '../dependencies.js';
import { isIntelRuntime, isRuntime, isSyclBackend, isVcRuntime } from '../dll-names.js';
import { type MissingFile, pathFolders } from '../missing-dlls.js';
import { ModuleFinder } from '../modules.js';
import type { Sources } from '../sources.js';
import type { StagingPlan } from './staging.js';
import type { RuntimeClash } from '../sycl-runtimes.js';

export function stagingProblems(plan: StagingPlan, sources: Sources, context: Context): Problem[] {
  const { missing, missingExports, conflicts, folders } = plan;
  return [
    ...(missing.length > 0 ? [missingProblem(missing, sources, context)] : []),
    ...(missingExports.length > 0 ? [exportsProblem(missingExports, context)] : []),
    ...folders.flatMap(({ clash }) => (clash ? [clashProblem(clash, context)] : [])),
    ...(conflicts.length > 0 ? [conflictProblem(conflicts, context)] : []),
  ];
}

function exportsProblem(missing: readonly MissingExports[], context: Context): Problem {
  const lacks = (kind: (name: string) => boolean): boolean => missing.some(({ file }) => kind(path.basename(file)));
  const message = [
    'The package would end with 0xC0000139, since imported functions are not exported:',
    ...missing.map(
      ({ file, importer, symbols }) =>
        `  ${showPath(file, context)} lacks ${plural(symbols.length, 'function')} for ${importer}: ${listSome(symbols, 5)}`,
    ),
    ...(lacks(isIntelRuntime)
      ? [
          'Stage from the oneAPI release that built the program: run setup-oneapi first, or name that install in "search".',
        ]
      : []),
    ...(lacks(isVcRuntime) ? ['Set VCToolsRedistDir to the redistributables of the toolset that built it.'] : []),
    ...(lacks((name) => !isRuntime(name))
      ? ['Build the program and its DLLs together, or name the folder of the right DLL in "search".']
      : []),
  ];
  return { severity: 'error', title: 'Missing functions', message: message.join('\n') };
}

function clashProblem({ folder, runtimes }: RuntimeClash, context: Context): Problem {
  const message = [
    `${showPath(folder, context)} would hold ${runtimes.length} SYCL runtimes, but a package works with only one:`,
    ...runtimes.map(
      ({ name, neededBy }) =>
        `  ${name}, ${neededBy.length > 0 ? `needed by ${listSome(neededBy)}` : 'which is there already'}`,
    ),
    'Build all with one oneAPI release and one of /MD and /MDd, or give each runtime a folder of its own.',
  ];
  return { severity: 'error', title: 'Several SYCL runtimes', message: message.join('\n') };
}

function missingProblem(missing: readonly MissingFile[], sources: Sources, context: Context): Problem {
  const finder = new ModuleFinder();
  const folders = pathFolders(context).filter((folder) => !sources.system.some((own) => isSamePath(own, folder)));
  const lines = missing.map(({ name, neededBy }) => {
    const onPath = isVcRuntime(name) ? undefined : folders.find((folder) => finder.entry(folder, name));
    return `  ${name}, needed by ${listSome(neededBy)}${onPath ? ` (there is one in ${onPath})` : ''}`;
  });
  const lacks = (kind: (name: string) => boolean): boolean => missing.some(({ name }) => kind(name));
  const oneapi =
    sources.oneapi.length > 0
      ? `oneAPI was searched in ${listSome(sources.oneapi)}.`
      : 'No oneAPI install was found: run setup-oneapi first, or set ONEAPI_ROOT.';
  const visualStudio = 'The VC++ runtime comes from Visual Studio: run setup-oneapi first, or set VCToolsRedistDir.';
  const message = [
    `Cannot find ${plural(missing.length, 'file')}:`,
    ...lines,
    ...(lacks(isIntelRuntime) ? [oneapi] : []),
    ...(lacks(isSyclBackend) ? ['A loader or an adapter must be in the same folder as its SYCL runtime.'] : []),
    ...(lacks(isVcRuntime) ? [visualStudio] : []),
    'Add the folders that hold them to "search", or name in "exclude" what the target machine provides.',
    'Empty files, and files for another processor, are ignored.',
  ];
  return { severity: 'error', title: 'Missing files', message: message.join('\n') };
}

function conflictProblem(conflicts: readonly Conflict[], context: Context): Problem {
  const show = (file: string): string => showPath(file, context);
  const keepsOwn = conflicts.some(({ target }) => isRuntime(path.basename(target)));
  const message = [
    `${plural(conflicts.length, 'file')} would take the place of a different file:`,
    ...conflicts.map(({ source, other }) => `  ${show(source)} differs from ${show(other)}`),
    'Only a copy that this action made is replaced, if it is unchanged and no other program there needs it. ' +
      'Delete the file that you do not want, or stage into an empty folder.',
    ...(keepsOwn ? ['To keep your own copy of a runtime file, name it in "exclude".'] : []),
  ];
  return { severity: 'error', title: 'Different files of one name', message: message.join('\n') };
}

export function stagingHeadline({ files }: StagingPlan, folders: readonly string[], context: Context): string {
  const bytes = files.reduce((sum, file) => sum + sizeOf(file), 0);
  const where = folders.map((folder) => showPath(folder, context));
  return `${plural(files.length, 'file')} (${formatBytes(bytes)}) staged in ${listSome(where, 3)}`;
}

export function stagingDetails({ files, leftOut }: StagingPlan, context: Context): Block[] {
  const staged = files.map((file) => [
    { code: showPath(file.target, context) },
    formatBytes(sizeOf(file)),
    listSome(file.neededBy, 3),
    { code: showPath(path.dirname(file.source), context) },
  ]);
  const absent = leftOut.map(({ name, neededBy }) => [{ code: name }, listSome(neededBy, 3)]);
  return [
    ...(absent.length > 0 ? [{ columns: ['Not staged', 'Loaded by'], rows: absent }] : []),
    { details: 'Staged files', blocks: [{ columns: ['File', 'Size', 'Needed by', 'From'], rows: staged }] },
  ];
}

function sizeOf({ source }: StagedFile): number {
  return statOf(source)?.size ?? 0;
}
