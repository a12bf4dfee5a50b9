// A folder of results that are slow to make. Each file starts with a mark and a hash of the rest, so a file that was cut
// short, or that another release wrote, is a miss.
import { createHash } from 'node:crypto';
import { readFile, utimes } from 'node:fs/promises';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Context } from '../../core/context.js';
import { codeOf, messageOf } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { removeFile, statOf, writeAtomically } from '../files.js';
import { namesIn } from '../folders.js';
import { digest } from '../hashes.js';
import { withLock } from '../lock.js';

const MARK = 'sycl-windows-ci store 4\n';
const HEADER_BYTES = MARK.length + 32;
/** A compressed image, SPIR-V and a GPU binary start with these. A false match only makes one more piece. */
const IMAGE_STARTS = ['28b52ffd', '03022307', '7f454c46'].map((hex) => Buffer.from(hex, 'hex'));
const MIN_PIECE_BYTES = 2048;

interface StoreUser extends Pick<Context, 'platform' | 'report'> {
  /** The folder for its locks. */
  readonly folder: string;
}

export class Store {
  constructor(readonly folder: string) {}

  /** Returns the stored value, or else creates and stores it. Processes that want one key at once wait for the first. */
  async getOrCreate<Value>(key: string, user: StoreUser, create: () => Promise<Value>): Promise<Value> {
    const stored = await this.get<{ value: Value }>(key);
    if (stored) return stored.value;
    return withLock(digest([this.folder, key]), user, async () => {
      const storedMeanwhile = await this.get<{ value: Value }>(key);
      if (storedMeanwhile) return storedMeanwhile.value;
      const value = await create();
      await this.put(key, { value }, user);
      return value;
    });
  }

  async get<Value>(key: string): Promise<Value | undefined> {
    try {
      const list = await this.read(key);
      if (list === undefined) return undefined;
      const pieces: (Buffer | undefined)[] = [];
      for (const piece of deserialize(list) as (Buffer | string)[])
        pieces.push(typeof piece === 'string' ? await this.read(piece) : piece);
      return pieces.every((piece) => piece !== undefined) ? (deserialize(Buffer.concat(pieces)) as Value) : undefined;
    } catch {
      // An older Node cannot read what a newer one has serialized.
      return undefined;
    }
  }

  /** If the store cannot be written, that is a warning. */
  async put(key: string, value: unknown, user: StoreUser): Promise<void> {
    await this.writeInPieces(key, serialize(value)).catch((error: unknown) => {
      const reason = codeOf(error) ?? messageOf(error);
      const message = `Results cannot be kept in ${this.folder} (${reason}), so the next build will repeat the work.`;
      user.report(warning('cache-unavailable', message));
    });
  }

  /** A device link holds every image of a program, and most outlive a change. So each image is a file, named by its hash. */
  private async writeInPieces(key: string, content: Buffer): Promise<void> {
    const list: (Buffer | string)[] = [];
    const pieces = splitAtImages(content);
    for (const piece of pieces) {
      const name = pieces.length > 1 && piece.length >= MIN_PIECE_BYTES ? digest([piece]) : undefined;
      if (name !== undefined && !(await this.read(name))) await this.write(name, piece);
      list.push(name ?? piece);
    }
    await this.write(key, serialize(list));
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

  /** The entry that was used last comes first. */
  entries(): { name: string; size: number; usedAt: number }[] {
    const all = namesIn(this.folder).map((name) => {
      const { size = 0, mtimeMs = 0 } = statOf(path.join(this.folder, name)) ?? {};
      return { name, size, usedAt: mtimeMs };
    });
    return all.sort((a, b) => b.usedAt - a.usedAt);
  }

  /** Removes the entries that have not been used since `oldest`, and then those used longest ago until the rest fit. */
  async trim(maxBytes: number, oldest = 0): Promise<void> {
    let room = maxBytes;
    for (const { name, size, usedAt } of this.entries()) {
      room -= size;
      if (room < 0 || usedAt < oldest) await removeFile(path.join(this.folder, name));
    }
  }
}

function headerOf(content: Buffer): Buffer {
  return Buffer.concat([Buffer.from(MARK), createHash('sha256').update(content).digest()]);
}

function splitAtImages(content: Buffer): Buffer[] {
  const starts = [0];
  for (const magic of IMAGE_STARTS) {
    for (let at = content.indexOf(magic); at >= 0; at = content.indexOf(magic, at + 1)) starts.push(at);
  }
  return starts.sort((a, b) => a - b).map((start, index) => content.subarray(start, starts[index + 1]));
}
