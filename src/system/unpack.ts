import path from 'node:path';
import type { Context } from '../core/context.js';
import { Failure, messageOf } from '../core/errors.js';

/** Unpacks a `.zip` or `.tar.gz` whose hash has been checked. */
export async function unpack(archive: string, folder: string, { log }: Pick<Context, 'log'>): Promise<void> {
  log.debug(`Unpacking ${archive} into ${folder}`);
  if (archive.endsWith('.zip')) return (await import('./zip.js')).unzip(archive, folder, path.basename(archive));
  try {
    await (await import('@actions/tool-cache')).extractTar(archive, folder);
  } catch (error) {
    throw new Failure('damaged-file', `Could not unpack ${path.basename(archive)}: ${messageOf(error)}`);
  }
}
