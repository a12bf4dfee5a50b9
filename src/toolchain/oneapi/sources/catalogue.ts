import conda from '../../../../data/conda-compilers.json' with { type: 'json' };
import installers from '../../../../data/installers.json' with { type: 'json' };
import type { Context } from '../../../core/context.js';
import { UsageError } from '../../../core/errors.js';
import { warning } from '../../../core/problem.js';
import { compareVersions, isWithin } from '../../../core/version.js';
import { librariesOf, type Library, type Request } from '../request.js';
import { DEFAULT_VERSION, seriesOf } from '../version.js';

export interface Installer {
  readonly url: string;
  /** The release. Absent for a URL that the user gave. */
  readonly version?: string;
  /** The version of the compiler in it, where that is known. A toolkit's own often differs. */
  readonly compiler?: string;
  readonly sha256?: string;
  readonly sha384?: string;
  readonly bytes?: number;
}

type Where = Pick<Context, 'platform' | 'report'>;

/** Newest first. */
export function listedInstallers(platform: NodeJS.Platform): readonly (Installer & { version: string })[] {
  return platform === 'win32' ? installers.windows : installers.linux;
}

/** Intel's stand-alone compiler installer has oneTBB and oneDPL with it, and takes no list of components. */
export function isStandalone({ url }: Installer): boolean {
  return url.includes('dpcpp-cpp-compiler');
}

export function hasHash({ sha256, sha384 }: Pick<Installer, 'sha256' | 'sha384'>): boolean {
  return (sha256 ?? sha384) !== undefined;
}

export function chooseInstaller(request: Pick<Request, 'version' | 'components' | 'sha256'>, where: Where): Installer {
  const libraries = librariesOf(request.components);
  // A Linux installer has no signature. And those who name no version get the bytes that we know.
  const needsHash = !hasHash(request) && (where.platform !== 'win32' || request.version === undefined);
  const listed = listedInstallers(where.platform).filter((installer) => !needsHash || hasHash(installer));
  const fitting = listed.filter((installer) => libraries.every((library) => holds(installer, library)));
  const source = `The list of ${where.platform === 'win32' ? 'Windows' : 'Linux'} installers`;
  const title = fitting.length < listed.length ? `${source} with ${libraries.join(' and ')}` : source;
  return choose(request.version ?? DEFAULT_VERSION, fitting, title, where);
}

function holds(installer: Installer, library: Library): boolean {
  if (isStandalone(installer)) return library !== 'mkl' && library !== 'dnnl';
  return library !== 'dnnl' || !installer.url.includes('deep-learning-essentials-2026');
}

export function chooseCondaRelease(wanted: string, where: Where): string {
  const releases = conda.versions.map((version) => ({ version }));
  return choose(wanted, releases, 'The list of compilers on conda-forge', where).version;
}

/** One workflow serves Windows and Linux, whose sources have different patches: a release that this one lacks falls back to its series. */
function choose<Release extends { readonly version: string }>(
  wanted: string,
  releases: readonly Release[],
  source: string,
  { report, platform }: Where,
): Release {
  const newestWithin = (range: string): Release | undefined =>
    releases.find(({ version }) => range === 'latest' || isWithin(version, range));
  const exact = newestWithin(wanted);
  if (exact) return exact;

  const has = (rows: readonly { version: string }[]): boolean => rows.some(({ version }) => isWithin(version, wanted));
  const isKnownRelease = conda.versions.includes(wanted) || has([...installers.windows, ...installers.linux]);
  const sibling = isKnownRelease ? newestWithin(seriesOf(wanted)) : undefined;
  if (sibling) {
    report(warning(`${source} has no oneAPI ${wanted}, so ${sibling.version}, its newest of that series, is used.`));
    return sibling;
  }
  const advice = has(listedInstallers(platform))
    ? 'An installer of it is listed: see "from" and "components".'
    : 'For another release, give its installer as "url" and "sha256".';
  throw new UsageError(`${source} has no oneAPI ${wanted}. The nearest are ${nearest(wanted, releases)}. ${advice}`);
}

function nearest(wanted: string, releases: readonly { readonly version: string }[]): string {
  const versions = [...new Set(releases.map(({ version }) => version))];
  const newer = versions.filter((version) => compareVersions(version, wanted) > 0);
  return [...newer.slice(-2), ...versions.slice(newer.length, newer.length + 2)].reverse().join(', ');
}
