import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { statOf, writeAtomically } from '../../../system/files.js';

const FORMAT_VERSION = 1;

/** Written once an install has passed the smoke test. An install without one is unfinished, or not ours. */
interface InstallManifest {
  readonly version: number;
  /** The size of each file, by its path from the root. */
  readonly files: Readonly<Record<string, number>>;
}

/** Lists the files in `folder`, which is the root or is inside it. */
export async function writeInstallManifest(root: string, id: string, folder = root): Promise<void> {
  const files = filesIn(folder).map(({ file, size }) => [path.relative(root, file).replaceAll(path.sep, '/'), size]);
  const manifest = { version: FORMAT_VERSION, files: Object.fromEntries(files) as InstallManifest['files'] };
  await writeAtomically(manifestFile(root, id), JSON.stringify(manifest));
}

/** What is wrong with the install `id` in `root`. Nothing if it is intact. */
export async function findDamage(root: string, id: string): Promise<string | undefined> {
  const manifest = await readFile(manifestFile(root, id), 'utf8')
    .then((text) => JSON.parse(text) as Partial<InstallManifest> | null)
    .catch(() => undefined);
  if (manifest?.version !== FORMAT_VERSION || !manifest.files)
    return 'it has no list of files that this release can read';
  for (const [name, size] of Object.entries(manifest.files)) {
    const found = statOf(path.join(root, name))?.size;
    if (found === undefined) return `${name} is missing`;
    if (found !== size) return `${name} has ${found} bytes instead of ${size}`;
  }
  return undefined;
}

/** A link to a file counts as that file. A link to a folder is not followed. */
export function filesIn(folder: string): { file: string; size: number; isLink: boolean }[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return filesIn(file);
    const stats = statOf(file);
    return stats?.isFile() ? [{ file, size: stats.size, isLink: entry.isSymbolicLink() }] : [];
  });
}

function manifestFile(root: string, id: string): string {
  return path.join(root, `.sycl-windows-ci-${id}.json`);
}
