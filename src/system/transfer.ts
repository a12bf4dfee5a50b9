import { once } from 'node:events';
import { open } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { addAbortSignal, PassThrough } from 'node:stream';
import type { HttpClient } from '@actions/http-client';
import { messageOf } from '../core/errors.js';
import { formatDuration } from '../core/wording.js';
import { ensureFreeSpace } from './folders.js';

const REDIRECTS = [301, 302, 303, 307, 308];
const MAX_REDIRECTS = 20;

/** An error of the server or the network, which another mirror may not have. Its message is part of a sentence. */
export class TransferError extends Error {}

/** An error that may be gone at the next try. `retryAfterMs` is how long the server asked us to wait. */
export class TransientError extends TransferError {
  retryAfterMs = 0;
}

/** Downloads one URL into one file. Unlike @actions/tool-cache, it resumes after an interruption. */
export class Transfer {
  doneBytes = 0;
  wasAnswered = false;
  private validator: string | undefined;

  constructor(
    private readonly url: string,
    private readonly file: string,
    private readonly stallMs: number,
    private readonly onProgress: (doneBytes: number, totalBytes?: number) => void,
  ) {}

  async resume(stop: AbortSignal): Promise<void> {
    // This client follows the runner's proxy settings. We follow redirects ourselves, as it fails on a relative one.
    const { HttpClient } = await import('@actions/http-client');
    const options = { keepAlive: true, socketTimeout: 2 * this.stallMs, allowRedirects: false };
    const client = new HttpClient('sycl-windows-ci', [], options);
    const ended = new AbortController();
    const silence = setTimeout(() => ended.abort(), this.stallMs);
    const signal = AbortSignal.any([stop, ended.signal]);
    const throwTransferError = (error: unknown): never => {
      if (error instanceof TransferError) throw error;
      const silent = `the server was silent for ${formatDuration(this.stallMs)}`;
      throw new TransientError(ended.signal.aborted ? silent : `the connection failed (${messageOf(error)})`);
    };
    try {
      const aborted = once(signal, 'abort').then(() => Promise.reject(new Error('aborted')));
      const message = await Promise.race([this.request(client), aborted]).catch(throwTransferError);
      this.wasAnswered = true;
      // An interrupted response discards what it has buffered, so its data is moved to another stream at once.
      const body = addAbortSignal(signal, message.pipe(new PassThrough({ highWaterMark: 1 << 20 }), { end: false }));
      message.on('error', () => undefined).on('close', () => body.end());
      const chunks = body.on('error', () => undefined)[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
      await this.receive(message, async () => {
        silence.refresh();
        return (await chunks.next().catch(throwTransferError)).value;
      });
      if (!message.complete) throwTransferError('it was cut');
    } finally {
      clearTimeout(silence);
      ended.abort();
      client.dispose();
    }
  }

  private async request(client: HttpClient): Promise<IncomingMessage> {
    const first = new URL(this.url);
    let address = first;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      // A password is sent only to the server whose address contains it.
      const headers = { ...this.rangeHeaders(), ...authorization(address.origin === first.origin ? first : address) };
      const { message } = await client.get(address.href, headers);
      const { location } = message.headers;
      if (!REDIRECTS.includes(message.statusCode ?? 0) || location === undefined) return message;
      message.destroy();
      address = redirectTarget(address, location);
    }
    throw new TransferError(`it redirects more than ${MAX_REDIRECTS} times`);
  }

  private rangeHeaders(): Record<string, string> {
    if (this.doneBytes === 0) return {};
    return { range: `bytes=${this.doneBytes}-`, ...(this.validator && { 'if-range': this.validator }) };
  }

  private async receive(response: IncomingMessage, nextChunk: () => Promise<Buffer | undefined>): Promise<void> {
    this.accept(response);
    const remaining = Number(response.headers['content-length']) || undefined;
    const totalBytes = remaining && this.doneBytes + remaining;
    if (remaining) await ensureFreeSpace(path.dirname(this.file), remaining);
    const output = await open(this.file, this.doneBytes === 0 ? 'w' : 'a');
    try {
      for (let chunk = await nextChunk(); chunk !== undefined; chunk = await nextChunk()) {
        await output.writeFile(chunk);
        this.doneBytes += chunk.length;
        this.onProgress(this.doneBytes, totalBytes);
      }
    } finally {
      await output.close();
    }
  }

  private accept({ statusCode = 0, headers }: IncomingMessage): void {
    if (statusCode === 206 && headers['content-range']?.startsWith(`bytes ${this.doneBytes}-`)) return;
    if ([200, 206, 416].includes(statusCode)) this.doneBytes = 0;
    if (statusCode === 200) {
      this.validator = headers.etag?.startsWith('"') ? headers.etag : headers['last-modified'];
      return;
    }
    const reason = `the server answered ${statusCode}`;
    if (statusCode < 500 && ![206, 408, 416, 429].includes(statusCode)) throw new TransferError(reason);
    throw Object.assign(new TransientError(reason), { retryAfterMs: parseRetryAfter(headers['retry-after']) });
  }
}

function authorization({ username, password }: URL): Record<string, string> {
  if (username === '' && password === '') return {};
  return { authorization: `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString('base64')}` };
}

export function redirectTarget(from: URL, location: string): URL {
  const target = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  if (target?.protocol === 'https:' || target?.protocol === from.protocol) return target;
  throw new TransferError('it redirects to an address that is not https');
}

/** The header holds a number of seconds or a date. Returns milliseconds. */
function parseRetryAfter(header = ''): number {
  return (/^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now()) || 0;
}
