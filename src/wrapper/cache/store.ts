// A folder of results that are slow to make. Each file starts with a mark and a hash of the rest, so a file that was cut
// short, or that another release wrote, is a miss.
import { createHash } from 'node:crypto';
import { readdir, readFile, utimes } from 'node:fs/promises';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { codeOf, messageOf } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { isFolder, removeFile, statOf, writeAtomically } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { withLock } from '../../system/lock.js';
import { record } from '../journal.js';
import type { Wrapper } from '../wrapper.js';

const MARK = 'sycl-windows-ci device code 2\n';
const HEADER_BYTES = MARK.length + 32;

export class Store {
  constructor(readonly folder: string) {}

  /**
   * Returns the stored value, or else creates and stores it. Processes that want one key at once wait for the first.
   * If the store cannot be written, the build goes on.
   */
  async getOrCreate<Value>(key: string, wrapper: Wrapper, create: () => Promise<Value>): Promise<Value> {
    const stored = await this.read(key);
    if (stored) return deserialize(stored) as Value;
    return withLock(digest([this.folder, key]), wrapper, async () => {
      const storedMeanwhile = await this.read(key);
      if (storedMeanwhile) return deserialize(storedMeanwhile) as Value;
      const value = await create();
      await this.write(key, serialize(value)).catch((error: unknown) => {
        const reason = codeOf(error) ?? messageOf(error);
        const message = `Device links cannot be kept in ${this.folder} (${reason}), so the next build will repeat them.`;
        record(warning('cache-unavailable', message), wrapper);
      });
      return value;
    });
  }

  async read(name: string): Promise<Buffer | undefined> {
    const file = path.join(this.folder, name);
    const entry = await readFile(file).catch(() => Buffer.alloc(0));
    const content = entry.subarray(HEADER_BYTES);
    if (!entry.subarray(0, HEADER_BYTES).equals(headerOf(content))) return undefined;
    // The time tells `trim` what is in use. A store that cannot be written to still serves.
    await utimes(file, new Date(), new Date()).catch(() => undefined);
    return content;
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

function headerOf(content: Buffer): Buffer {
  return Buffer.concat([Buffer.from(MARK), createHash('sha256').update(content).digest()]);
}
