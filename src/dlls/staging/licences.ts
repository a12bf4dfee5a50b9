import { readdirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { RUNTIME_COMPONENTS } from '../../compiler/oneapi-folders.js';
import { groupBy } from '../../core/collections.js';
import { type Problem, warning } from '../../core/problem.js';
import { matchesWildcard } from '../../core/text.js';
import { listSome } from '../../core/wording.js';
import { isFile, isFolder, readTextFile } from '../../system/files.js';
import { isIntelRuntime } from '../dll-names.js';
import type { WindowsModule } from '../modules.js';
import type { StagedFile } from './copies.js';

/** Finds the licence texts to stage with `files`, and warns about files that Intel may not allow to be shipped. */
export async function findLicences(
  files: readonly WindowsModule[],
  folder: string,
): Promise<{ texts: StagedFile[]; warnings: Problem[] }> {
  const texts = new Map<string, StagedFile>();
  const warnings: Problem[] = [];
  for (const [home, group] of groupBy(files.filter(isFromIntel), componentHome)) {
    const names = group.map(({ name }) => name);
    const own = licenceTexts(home);
    for (const [text, source] of own) {
      if (!texts.has(text)) texts.set(text, { source, target: path.join(folder, text), neededBy: [] });
    }
    const lacksText = `${home} has no licence text for ${listSome(names)}. Add Intel's yourself.`;
    if (own.length === 0) warnings.push(warning('licence-missing', lacksText));
    else warnings.push(...(await redistributionWarnings(home, names)));
  }
  return { texts: [...texts.values()], warnings };
}

function isFromIntel(binary: WindowsModule): boolean {
  return isIntelRuntime(binary.name) || componentName(path.dirname(realFolder(binary))) !== undefined;
}

/** A component's home is the folder above its `bin`. */
function componentHome(binary: WindowsModule): string {
  const folder = realFolder(binary);
  return path.basename(folder).toLowerCase() === 'bin' ? path.dirname(folder) : folder;
}

/** Links are resolved, since the compiler's folder links to other components' DLLs. */
function realFolder({ file }: WindowsModule): string {
  return path.dirname(realpathSync(file));
}

/** In Intel's layout a component's home is `<name>/<version>`. */
function componentName(home: string): string | undefined {
  const name = path.basename(path.dirname(home));
  return RUNTIME_COMPONENTS.includes(name) && /^\d{1,4}\.\d/.test(path.basename(home)) ? name : undefined;
}

function licenceTexts(home: string): [target: string, source: string][] {
  // On Windows a conda prefix keeps some of its files above Library.
  const bases = path.basename(home) === 'Library' ? [home, path.dirname(home)] : [home];
  return bases.flatMap((base) => [
    ...textsBelow(path.join(base, 'licensing'), componentName(home) ?? '', /./),
    ...RUNTIME_COMPONENTS.flatMap((name) =>
      textsBelow(path.join(base, 'share', 'doc', name), name, /licens|redist|third-party/i),
    ),
  ]);
}

function textsBelow(folder: string, label: string, wanted: RegExp): [target: string, source: string][] {
  if (!isFolder(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((text) => wanted.test(text) && isFile(path.join(folder, text)))
    .map((text) => [path.join('licenses', 'intel', label, text), path.join(folder, text)]);
}

/** credist.txt belongs to the compiler. It has one `<installdir>/bin/<name>` a line, among prose. */
async function redistributionWarnings(home: string, names: readonly string[]): Promise<Problem[]> {
  const list = path.join(home, 'share', 'doc', 'compiler', 'credist.txt');
  if (!isFile(list)) {
    const hasSycl = names.some((name) => /^sycl\d/i.test(name));
    const message = `${home} has no credist.txt, so the right to ship its files was not checked.`;
    return hasSycl ? [warning('licence-missing', message)] : [];
  }
  const tokens = (await readTextFile(list)).toLowerCase().split(/\s+/);
  const listed = tokens.map((token) => path.win32.basename(token)).filter((name) => name.includes('.'));
  const unlisted = names.filter((name) => !listed.some((pattern) => matchesWildcard(name.toLowerCase(), pattern)));
  if (unlisted.length === 0) return [];
  const message =
    `Intel's credist.txt does not list ${listSome(unlisted, 30)} as redistributable. ` +
    'Check the licence before you ship, or name the files in "exclude".';
  return [warning('not-redistributable', message)];
}
