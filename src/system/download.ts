import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import { withoutSecretsOfUrls } from '../core/secrets.js';
import { formatDuration } from '../core/wording.js';
import { createAtomically } from './files.js';
import { ensureFreeSpace } from './folders.js';
import { hashFile } from './hashes.js';
import { Transfer, TransferError, TransientError } from './transfer.js';

const ALGORITHMS = ['sha256', 'sha384', 'sha512'] as const;

export interface Download extends Partial<Readonly<Record<(typeof ALGORITHMS)[number], string | null>>> {
  /** The mirrors of one file, which are tried in order. */
  readonly urls: readonly string[];
  readonly bytes?: number | null;
  /** What the user can do if no mirror serves it. */
  readonly advice?: string;
}

export interface RetryOptions {
  /** How long a server may stay silent. */
  readonly stallMs: number;
  readonly retryDelayMs: number;
  /** How long one mirror may take in all, even while it makes progress. */
  readonly deadlineMs: number;
}

const DEFAULT_RETRY: RetryOptions = { stallMs: 30_000, retryDelayMs: 2000, deadlineMs: 2 * 3_600_000 };
const MAX_TRIES_WITHOUT_PROGRESS = 3;
/** The last mirror is retried for about four minutes, if it has answered at all. */
const MAX_TRIES_OF_LAST_MIRROR = 8;
const MAX_DELAY_FACTOR = 30;
const MAX_RETRY_AFTER_MS = 600_000;

type DownloadContext = Pick<Context, 'log' | 'signal'>;

class HashMismatch extends TransferError {}

/** Downloads a file. `destination` appears only once the file is complete and matches every hash in `source`. */
export async function download(
  source: Download,
  destination: string,
  context: DownloadContext,
  retry: Partial<RetryOptions> = {},
): Promise<{ sha256: string }> {
  if (source.bytes) await ensureFreeSpace(path.dirname(destination), source.bytes);
  const failures: string[] = [];
  let hasWrongHash = false;
  for (const url of source.urls) {
    context.log.info(`Downloading ${withoutSecretsOfUrls(url)}`);
    try {
      let sha256 = '';
      await createAtomically(destination, async (temporary) => {
        const options = { ...DEFAULT_RETRY, ...retry, isLastMirror: url === source.urls.at(-1) };
        await fetchWithRetries(url, temporary, path.basename(destination), context, options);
        sha256 = await verify(temporary, source);
      });
      return { sha256 };
    } catch (error) {
      if (!(error instanceof TransferError)) throw error;
      hasWrongHash ||= error instanceof HashMismatch;
      failures.push(`${withoutSecretsOfUrls(url)}: ${error.message}`);
      if (failures.length < source.urls.length) context.log.info(`That source failed: ${error.message}`);
    }
  }
  const summary = `Could not download ${path.basename(destination)}. ${source.advice ?? ''}`;
  throw new Failure(hasWrongHash ? 'hash-mismatch' : 'download-failed', [summary.trim(), ...failures].join('\n'));
}

async function fetchWithRetries(
  url: string,
  file: string,
  label: string,
  { log, signal }: DownloadContext,
  { stallMs, retryDelayMs, deadlineMs, isLastMirror }: RetryOptions & { isLastMirror: boolean },
): Promise<void> {
  const deadline = AbortSignal.timeout(deadlineMs);
  const transfer = new Transfer(url, file, stallMs, (done, total) => log.progress(label, done, total));
  let triesWithoutProgress = 0;
  let furthest = 0;
  for (;;) {
    try {
      await transfer.resume(AbortSignal.any([signal, deadline]));
      return;
    } catch (error) {
      signal.throwIfAborted();
      if (deadline.aborted) throw new TransferError(`it was not done after ${formatDuration(deadlineMs)}`);
      if (!(error instanceof TransientError)) throw error;
      triesWithoutProgress = transfer.doneBytes > furthest ? 0 : triesWithoutProgress + 1;
      furthest = Math.max(furthest, transfer.doneBytes);
      const maxTries = isLastMirror && transfer.wasAnswered ? MAX_TRIES_OF_LAST_MIRROR : MAX_TRIES_WITHOUT_PROGRESS;
      if (triesWithoutProgress >= maxTries) throw error;
      if (error.retryAfterMs > MAX_RETRY_AFTER_MS) {
        throw new TransferError(`${error.message}, and asks for a wait of ${formatDuration(error.retryAfterMs)}`);
      }
      const backoffMs = retryDelayMs * Math.min(2 ** triesWithoutProgress, MAX_DELAY_FACTOR);
      const delayMs = Math.max(backoffMs, error.retryAfterMs);
      log.info(`Trying again in ${formatDuration(delayMs)}: ${error.message}`);
      await sleep(delayMs, undefined, { signal });
    }
  }
}

/** Returns the file's SHA-256, even if `source` has none to compare it with. */
async function verify(file: string, source: Download): Promise<string> {
  const sha256 = await hashFile(file);
  for (const algorithm of ALGORITHMS) {
    const expected = source[algorithm]?.toLowerCase();
    if (!expected) continue;
    const found = algorithm === 'sha256' ? sha256 : await hashFile(file, algorithm);
    if (expected === found) continue;
    throw new HashMismatch(
      `expected the ${algorithm} ${expected}, but the file has ${found}. It was discarded. ` +
        'Check the hash, and that no proxy answers with a page of its own.',
    );
  }
  return sha256;
}
