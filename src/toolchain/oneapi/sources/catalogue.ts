import conda from '../../../../data/conda-compilers.json' with { type: 'json' };
import installers from '../../../../data/installers.json' with { type: 'json' };
import type { Context } from '../../../core/context.js';
import { UsageError } from '../../../core/errors.js';
import { warning } from '../../../core/problem.js';
import { compareVersions, isWithin } from '../../../core/version.js';
import { librariesOf, type Library, type OneapiRequest } from '../request.js';
import { DEFAULT_VERSION, seriesOf } from '../version.js';

export interface Installer {
  readonly url: string;
  /** The release. It is undefined for a URL that is not listed. */
  readonly version?: string;
  /** The version of the compiler in it, if that is known. It often differs from a toolkit's version. */
  readonly compiler?: string;
  readonly sha256?: string;
  readonly sha384?: string;
  readonly bytes?: number;
}

type InstallerRequest = Pick<OneapiRequest, 'version' | 'components' | 'sha256'>;
type CatalogueContext = Pick<Context, 'platform' | 'report'>;

/** The newest installer comes first. */
export function listedInstallers(platform: NodeJS.Platform): readonly (Installer & { version: string })[] {
  return platform === 'win32' ? installers.windows : installers.linux;
}

/** Intel's stand-alone compiler installer includes oneTBB and oneDPL, and takes no list of components. */
export function isStandalone({ url }: Installer): boolean {
  return url.includes('dpcpp-cpp-compiler');
}

export function hasHash({ sha256, sha384 }: Pick<Installer, 'sha256' | 'sha384'>): boolean {
  return (sha256 ?? sha384) !== undefined;
}

export function chooseInstaller(request: InstallerRequest, context: CatalogueContext): Installer {
  const libraries = librariesOf(request.components);
  // A Linux installer has no signature to check. A user who sets no version gets a file whose hash we know.
  const needsHash = !hasHash(request) && (context.platform !== 'win32' || request.version === undefined);
  const listed = listedInstallers(context.platform).filter((installer) => !needsHash || hasHash(installer));
  const suitable = listed.filter((installer) => libraries.every((library) => hasLibrary(installer, library)));
  const source = `The list of ${context.platform === 'win32' ? 'Windows' : 'Linux'} installers`;
  const title = suitable.length < listed.length ? `${source} with ${libraries.join(' and ')}` : source;
  return choose(request.version ?? DEFAULT_VERSION, suitable, title, context);
}

function hasLibrary(installer: Installer, library: Library): boolean {
  if (isStandalone(installer)) return library !== 'mkl' && library !== 'dnnl';
  return library !== 'dnnl' || !installer.url.includes('deep-learning-essentials-2026');
}

export function chooseCondaRelease(wanted: string, context: CatalogueContext): string {
  const releases = conda.versions.map((version) => ({ version }));
  return choose(wanted, releases, 'The list of compilers on conda-forge', context).version;
}

/** Sources have different patches, and one workflow serves them all. So a missing release falls back to its series. */
function choose<Listed extends { readonly version: string }>(
  wanted: string,
  releases: readonly Listed[],
  source: string,
  { report, platform }: CatalogueContext,
): Listed {
  const newestWithin = (range: string): Listed | undefined =>
    releases.find(({ version }) => range === 'latest' || isWithin(version, range));
  const exact = newestWithin(wanted);
  if (exact) return exact;

  const has = (rows: readonly { version: string }[]): boolean => rows.some(({ version }) => isWithin(version, wanted));
  const isKnownRelease = conda.versions.includes(wanted) || has([...installers.windows, ...installers.linux]);
  const sibling = isKnownRelease ? newestWithin(seriesOf(wanted)) : undefined;
  if (sibling) {
    const message = `${source} has no oneAPI ${wanted}, so ${sibling.version}, its newest of that series, is used.`;
    report(warning('version-substituted', message));
    return sibling;
  }
  const advice = has(listedInstallers(platform))
    ? 'An installer of it is listed: see "from" and "components".'
    : 'For another release, set "url" and "sha256" to those of its installer.';
  const message = `${source} has no oneAPI ${wanted}. The nearest are ${nearest(wanted, releases)}. ${advice}`;
  throw new UsageError(message, 'version-not-listed');
}

function nearest(wanted: string, releases: readonly { readonly version: string }[]): string {
  const versions = [...new Set(releases.map(({ version }) => version))];
  const newer = versions.filter((version) => compareVersions(version, wanted) > 0);
  return [...newer.slice(-2), ...versions.slice(newer.length, newer.length + 2)].reverse().join(', ');
}
