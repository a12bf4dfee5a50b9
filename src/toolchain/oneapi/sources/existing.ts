import { realpathSync } from 'node:fs';
import path from 'node:path';
import { usualRoots } from '../../../compiler/oneapi-folders.js';
import type { Context } from '../../../core/context.js';
import { Failure } from '../../../core/errors.js';
import { warning } from '../../../core/problem.js';
import { compareVersions, isWithin } from '../../../core/version.js';
import { isFile, isFolder } from '../../../system/files.js';
import { findProgram } from '../../../system/programs.js';
import { listedInstallers } from './catalogue.js';
import { cxxNames, type Installation, installationsIn, missingLibraries, readInstallation } from '../installation.js';
import { librariesOf, type Request } from '../request.js';
import { DEFAULT_VERSION, seriesOf } from '../version.js';

/** An install on this machine that has all that is asked for. With `from: existing`, none is a failure. */
export async function findExisting(request: Request, context: Context): Promise<Installation | undefined> {
  const found = await listInstallations(request, context);
  if (request.version === 'latest') found.sort((a, b) => compareVersions(b.version, a.version));
  const ranges = acceptedVersions(request, context);
  const lacking = (installation: Installation): string[] =>
    missingLibraries(installation, librariesOf(request.components));
  const complete = found.filter((installation) => lacking(installation).length === 0);
  const isRightVersion = ({ version }: Installation): boolean => ranges?.some((one) => isWithin(version, one)) ?? true;
  const match = complete.find(isRightVersion) ?? toolkitsCompiler(complete, request, context);
  if (match) return match;

  const mismatches = found.map((installation) => {
    const reason = isRightVersion(installation)
      ? `lacks ${lacking(installation).join(' and ')}`
      : `is not ${ranges?.join(' or ') ?? ''}`;
    return `The compiler ${installation.version} in ${installation.root} ${reason}.`;
  });
  if (request.from !== 'existing') {
    for (const mismatch of mismatches) context.log.info(mismatch);
    return undefined;
  }
  const places = request.installDir ?? `PATH, ONEAPI_ROOT, CONDA_PREFIX or ${usualRoots(context).join(' or ')}`;
  throw new Failure(
    `${mismatches.join('\n') || `There is no Intel DPC++/C++ compiler in ${places}.`}\n` +
      'Name the root of a fitting install in "install-dir", or let "from: auto" install one.',
  );
}

/** The releases or series that the compiler may report. Nothing if any will do. */
function acceptedVersions({ version, from }: Request, { platform }: Context): string[] | undefined {
  if (from === 'existing' && (version === undefined || version === 'latest')) return undefined;
  const listed = listedInstallers(platform);
  if (version === 'latest') return [seriesOf(listed[0]?.version ?? DEFAULT_VERSION)];
  const compilers = listed.flatMap((installer) => (installer.version === version && installer.compiler) || []);
  return [...new Set([version ?? DEFAULT_VERSION, ...compilers])];
}

/** A toolkit's compiler may have another patch number, which we do not always know. `auto` installs rather than guess. */
function toolkitsCompiler(
  found: readonly Installation[],
  request: Request,
  context: Context,
): Installation | undefined {
  const toolkit = listedInstallers(context.platform).find((row) => row.version === request.version && !row.compiler);
  if (toolkit === undefined || request.from !== 'existing') return undefined;
  const sibling = found.find(
    ({ layout, version }) => layout === 'intel' && isWithin(version, seriesOf(toolkit.version)),
  );
  if (sibling === undefined) return undefined;
  context.report(
    warning(
      `The compiler ${sibling.version} is taken for that of the toolkit ${toolkit.version}, whose number may differ. ` +
        `To be sure of it, give version: "${sibling.version}".`,
    ),
  );
  return sibling;
}

/** The compiler that the job has on PATH comes first. */
async function listInstallations({ installDir }: Request, context: Context): Promise<Installation[]> {
  if (installDir !== undefined) return installationsIn(installDir, context);
  const named = ['ONEAPI_ROOT', 'CONDA_PREFIX'].flatMap((name) => context.env.get(name) || []);
  const onPath = await installationOnPath(context);
  const roots = [...(onPath ? [onPath.root] : []), ...named, ...usualRoots(context)].filter(isFolder);
  const found = onPath ? [onPath] : [];
  for (const root of new Set(roots.map((folder) => path.resolve(folder)))) {
    if (root === onPath?.root && onPath.layout !== 'intel') continue;
    found.push(...(await installationsIn(root, context)).filter(({ home }) => home !== onPath?.home));
  }
  return found;
}

async function installationOnPath(context: Context): Promise<Installation | undefined> {
  const program = cxxNames(context)
    .map((name) => findProgram(name, context))
    .find(Boolean);
  if (program === undefined) return undefined;
  // PATH leads to it through `latest`, or through the links of Intel's unified layout.
  const home = path.dirname(path.dirname(realpathSync(program)));
  const prefix = [home, path.dirname(home)].find((folder) => isFolder(path.join(folder, 'conda-meta')));
  if (prefix !== undefined) return readInstallation({ layout: 'conda', root: prefix, home }, context);
  if (['vars.bat', 'vars.sh'].some((script) => isFile(path.join(home, 'env', script)))) {
    return readInstallation({ layout: 'intel', root: path.dirname(path.dirname(home)), home }, context);
  }
  return readInstallation({ layout: 'bare', root: home, home }, context, path.dirname(program));
}
