import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { Failure, messageOf } from '../core/errors.js';

/** Unpacks a small `.zip` or `.tar.gz` whose hash has been checked. */
export async function unpack(archive: string, folder: string, { log }: Pick<Context, 'log'>): Promise<void> {
  log.debug(`Unpacking ${archive} into ${folder}`);
  try {
    if (archive.endsWith('.zip')) await unzip(archive, folder);
    else await (await import('@actions/tool-cache')).extractTar(archive, folder);
  } catch (error) {
    throw new Failure('damaged-file', `Could not unpack ${path.basename(archive)}: ${messageOf(error)}`);
  }
}

/** @actions/tool-cache is not used for this, because it needs PowerShell on Windows and unzip on Linux. */
async function unzip(archive: string, folder: string): Promise<void> {
  const { unzipSync } = await import('fflate');
  for (const [entry, content] of Object.entries(unzipSync(await readFile(archive)))) {
    const parts = entry.split(/[\\/]/);
    if (parts.includes('..')) throw new Error(`its entry ${entry} leads out of the folder`);
    if (parts.at(-1) === '') continue;
    const file = path.join(folder, ...parts);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, content);
  }
}
