import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import * as v from 'valibot';
import { statOf, writeAtomically } from '../../../system/files.js';
import { parseStoredJson } from '../../../system/stored-json.js';

/** A manifest maps each file's relative path to its size. An install without one is unfinished, or not ours. */
const FORMAT = { version: 1, schema: v.object({ files: v.record(v.string(), v.number()) }), ifDamaged: 'is damaged.' };

/** Call this once the install has passed the smoke test. It lists `folder`, which is the root or is inside it. */
export async function writeInstallManifest(root: string, id: string, folder = root): Promise<void> {
  const nameOf = (file: string): string => path.relative(root, file).replaceAll(path.sep, '/');
  const files = Object.fromEntries(filesIn(folder).map(({ file, size }) => [nameOf(file), size]));
  await writeAtomically(manifestFile(root, id), JSON.stringify({ version: FORMAT.version, files }));
}

/** Returns what is wrong with the install `id` in `root`, or undefined if it is intact. */
export async function findDamage(root: string, id: string): Promise<string | undefined> {
  const file = manifestFile(root, id);
  const manifest = await readFile(file, 'utf8')
    .then((text) => parseStoredJson(file, text, FORMAT))
    .catch(() => undefined);
  if (manifest === undefined) return 'it has no list of files that this release can read';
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
