import type { Readable, Writable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';

const MAX_LINE_LENGTH = 65_536;

/** Keeps the last bytes of a stream of any length. */
export class Tail {
  private readonly chunks: Buffer[] = [];
  private held = 0;
  private seen = 0;

  constructor(private readonly limit: number) {}

  get overflowed(): boolean {
    return this.seen > this.limit;
  }

  add(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.held += chunk.length;
    this.seen += chunk.length;
    while (this.held - (this.chunks[0]?.length ?? 0) >= this.limit) {
      const oldest = this.chunks.shift();
      this.held -= oldest?.length ?? 0;
    }
  }

  bytes(): Buffer {
    return Buffer.concat(this.chunks).subarray(-this.limit);
  }
}

/** Reports each line, including an unterminated last one. Very long lines are truncated to limit memory use. */
export function watchLines(stream: Readable, onLine: (line: string) => void): void {
  const decoder = new StringDecoder();
  let pending = '';
  stream.on('data', (chunk: Buffer) => {
    const lines = (pending + decoder.write(chunk)).split('\n');
    pending = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
    // CMake passes a linker's output on in text mode, which doubles each carriage return.
    for (const line of lines) onLine(line.slice(0, MAX_LINE_LENGTH).replace(/\r\r?$/, ''));
  });
  stream.on('close', () => {
    if (pending !== '') onLine(pending);
  });
}

/** Copies at the reader's pace. Unlike `pipe`, it continues after the reader has closed, so the child never blocks. */
export function forward(source: Readable, reader: Writable): void {
  source.on('data', (chunk: Buffer) => {
    if (!reader.write(chunk, () => source.resume())) source.pause();
  });
}
