import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { codeOf, Failure } from '../core/errors.js';

const PAGE_BYTES = 8192;
const MAX_CACHED_PAGES = 512;
const MAX_STRING_BYTES = 1_000_000;
/** The largest table that is read in one piece. */
const MAX_READ_BYTES = 512_000_000;

interface ByteSource {
  read(offset: number, length: number): Buffer;
  /** Reads an unsigned number directly, since making a buffer for each field would take most of a reader's time. */
  number(offset: number, width: number): number;
}

/** A window on a file or a buffer. Every read is bounds-checked, and a file is read only where it is asked for. */
export class Bytes {
  private constructor(
    /** The name in errors, such as `build/app.exe` or `libx.a(add.obj)`. */
    readonly name: string,
    readonly size: number,
    private readonly source: ByteSource,
    private readonly start = 0,
  ) {}

  static of(content: Uint8Array, name: string): Bytes {
    const buffer = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
    return new Bytes(name, buffer.length, {
      read: (offset, length) => buffer.subarray(offset, offset + length),
      number: (offset, width) => buffer.readUIntLE(offset, width),
    });
  }

  /** Runs `work` on a file. The bytes, and all that was parsed from them, can be read only until it returns. */
  static withFile<T>(file: string, work: (bytes: Bytes) => T, name = file): T {
    const descriptor = open(file, name);
    try {
      const stats = fstatSync(descriptor);
      if (!stats.isFile()) throw new Failure('unreadable-file', `${name} is not a file. Check the path.`);
      return work(new Bytes(name, stats.size, pagedSource(descriptor, stats.size, name)));
    } finally {
      closeSync(descriptor);
    }
  }

  /** Returns a narrower window, without reading anything. */
  slice(offset: number, length = this.size - offset, name = this.name): Bytes {
    this.check(offset, length);
    return new Bytes(name, length, this.source, this.start + offset);
  }

  /** The buffer may be shared: copy it before changing it. */
  read(offset = 0, length = this.size - offset): Buffer {
    this.check(offset, length);
    if (length > MAX_READ_BYTES) throw this.damaged(`a table of ${length} bytes passes the limit of ${MAX_READ_BYTES}`);
    return this.source.read(this.start + offset, length);
  }

  /** All numbers are read as little-endian. */
  u8(offset: number): number {
    return this.number(offset, 1);
  }

  u16(offset: number): number {
    return this.number(offset, 2);
  }

  u32(offset: number): number {
    return this.number(offset, 4);
  }

  i32(offset: number): number {
    return this.number(offset, 4) | 0;
  }

  /** The result is exact below 2^53. A larger value cannot be an address or a size, and fails the next bounds check. */
  u64(offset: number): number {
    return this.u32(offset) + this.u32(offset + 4) * 2 ** 32;
  }

  i64(offset: number): number {
    return this.u32(offset) + this.i32(offset + 4) * 2 ** 32;
  }

  cString(offset: number): string {
    this.check(offset, 1);
    const maxLength = Math.min(this.size - offset, MAX_STRING_BYTES);
    for (let length = 256; ; length *= 8) {
      const piece = this.read(offset, Math.min(length, maxLength));
      const end = piece.indexOf(0);
      if (end >= 0) return piece.toString('utf8', 0, end);
      if (length >= maxLength) throw this.damaged('a name has no end');
    }
  }

  /** Reads text from a field of fixed width that is padded with NULs. */
  paddedString(offset: number, width: number): string {
    const field = this.read(offset, width);
    const end = field.indexOf(0);
    return field.toString('utf8', 0, end < 0 ? width : end);
  }

  /** `magic` has one character for each byte. */
  startsWith(magic: string): boolean {
    return this.size >= magic.length && this.read(0, magic.length).toString('latin1') === magic;
  }

  /** Splits the whole window into records of one size. */
  *records(recordBytes: number): Generator<Bytes> {
    if (this.size % recordBytes !== 0) throw this.damaged('a table ends in the middle of a record');
    for (let offset = 0; offset < this.size; offset += recordBytes) yield this.slice(offset, recordBytes);
  }

  /** Returns the error for content that breaks its format. */
  damaged(what: string): Failure {
    return new Failure('damaged-file', `${this.name} is damaged or cut short: ${what}. Build or download it again.`);
  }

  private number(offset: number, width: number): number {
    this.check(offset, width);
    return this.source.number(this.start + offset, width);
  }

  private check(offset: number, length: number): void {
    if (offset >= 0 && length >= 0 && offset + length <= this.size) return;
    throw this.damaged(`it points to ${length} bytes at offset ${offset} of a part that has ${this.size}`);
  }
}

function open(file: string, name: string): number {
  try {
    // Opening a named pipe would otherwise wait for a writer.
    return openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new Failure('unreadable-file', `${name} does not exist. Check the path, and that it was built.`);
  }
}

function pagedSource(descriptor: number, size: number, name: string): ByteSource {
  const pages = new Map<number, Buffer>();
  const readExactly: ByteSource['read'] = (offset, length) => {
    const buffer = Buffer.allocUnsafe(length);
    if (readSync(descriptor, buffer, 0, length, offset) === length) return buffer;
    throw new Failure('unreadable-file', `${name} shrank while it was read. Let the build finish first.`);
  };
  const pageAt = (start: number): Buffer => {
    let page = pages.get(start);
    if (page === undefined) {
      if (pages.size === MAX_CACHED_PAGES) pages.clear();
      page = readExactly(start, Math.min(PAGE_BYTES, size - start));
      pages.set(start, page);
    }
    return page;
  };
  return {
    read(offset, length) {
      const within = offset % PAGE_BYTES;
      if (within + length > PAGE_BYTES) return readExactly(offset, length);
      return pageAt(offset - within).subarray(within, within + length);
    },
    number(offset, width) {
      const within = offset % PAGE_BYTES;
      if (within + width > PAGE_BYTES) return readExactly(offset, width).readUIntLE(0, width);
      return pageAt(offset - within).readUIntLE(within, width);
    },
  };
}
