import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';

/** Returns the hash in hexadecimal. The file is streamed, so it may be of any size. */
export async function hashFile(file: string, algorithm = 'sha256'): Promise<string> {
  const hash = createHash(algorithm);
  for await (const chunk of createReadStream(file, { highWaterMark: 1 << 20 })) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

/** Returns a key for a list of values. Each is prefixed with its length, so that `ab`, `c` differs from `a`, `bc`. */
export function digest(parts: readonly (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex').slice(0, 32);
}

/** Users have stored installs, locks and environment records under this hash. New code should use `digest`. */
export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
