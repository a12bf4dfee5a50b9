// Results of device links, kept between builds. Each file starts with a mark and a hash of the rest, so one that is
// cut short, or was written by a release with another layout, is a miss.
import { createHash } from 'node:crypto';
import { readdir, readFile, utimes } from 'node:fs/promises';
import path from 'node:path';
import { codeOf, messageOf } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { isFile, isFolder, removeFile, statOf, writeAtomically } from '../../system/files.js';
import { record } from '../journal.js';
import type { Wrapper } from '../wrapper.js';

const MARK = 'sycl-windows-ci device code 2\n';
const HEADER_BYTES = MARK.length + 32;

export class Store {
  constructor(readonly folder: string) {}

  async read(name: string): Promise<Buffer | undefined> {
    const file = path.join(this.folder, name);
    const entry = await readFile(file).catch(() => Buffer.alloc(0));
    const content = entry.subarray(HEADER_BYTES);
    if (!entry.subarray(0, HEADER_BYTES).equals(headerOf(content))) return undefined;
    // The time tells `trim` what is in use. A store that cannot be written to still serves.
    await utimes(file, new Date(), new Date()).catch(() => undefined);
    return content;
  }

  has(name: string): boolean {
    return isFile(path.join(this.folder, name));
  }

  write(name: string, content: Buffer): Promise<void> {
    return writeAtomically(path.join(this.folder, name), Buffer.concat([headerOf(content), content]));
  }

  async names(): Promise<string[]> {
    return isFolder(this.folder) ? (await readdir(this.folder)).sort() : [];
  }

  /** Removes the entries that were used longest ago, until the rest fit. */
  async trim(maxBytes: number): Promise<void> {
    const entries = (await this.names()).flatMap((name) => {
      const stats = statOf(path.join(this.folder, name));
      return stats?.isFile() ? { name, size: stats.size, used: stats.mtimeMs } : [];
    });
    let room = maxBytes;
    for (const { name, size } of entries.sort((a, b) => b.used - a.used)) {
      room -= size;
      if (room < 0) await removeFile(path.join(this.folder, name));
    }
  }
}

/** Keeps a result in the wrapper's store. If that cannot be written to, the build goes on. */
export async function keep(name: string, content: Buffer, wrapper: Wrapper): Promise<void> {
  const { store } = wrapper.settings;
  await new Store(store).write(name, content).catch((error: unknown) => {
    const reason = codeOf(error) ?? messageOf(error);
    record(
      warning(`Device links cannot be kept in ${store} (${reason}), so the next build will repeat them.`),
      wrapper,
    );
  });
}

function headerOf(content: Buffer): Buffer {
  return Buffer.concat([Buffer.from(MARK), createHash('sha256').update(content).digest()]);
}
