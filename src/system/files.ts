import { type Stats, statSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../core/context.js';
import { codeOf, Failure } from '../core/errors.js';
import { decodeText } from '../core/text.js';
import { formatBytes } from '../core/wording.js';

const LOCKED_CODES = ['EPERM', 'EACCES', 'EBUSY', 'ENOTEMPTY'];
const LOCKED_WAIT_MS = 60_000;

export function isFile(file: string): boolean {
  return statOf(file)?.isFile() ?? false;
}

export function isFolder(folder: string): boolean {
  return statOf(folder)?.isDirectory() ?? false;
}

/** Returns undefined if the path is missing or inaccessible, as entries of PATH often are. */
export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Resolves a path as a user typed it. A backslash is a separator on Linux too, so one workflow serves both systems. */
export function resolveUserPath(typed: string, base: string): string {
  return path.resolve(base, typed.replace(/^"(.*)"$/, '$1').replaceAll('\\', '/'));
}

/** The comparison ignores letter case on Windows, and does not resolve links. */
export function isSamePath(left: string, right: string): boolean {
  return path.relative(left, right) === '';
}

/** Whether `file` is `folder` or is below it. */
export function isInside(file: string, folder: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

/** Formats a path for a message. A path inside the workspace is shown relative to it. */
export function showPath(file: string, { workspace }: Pick<Context, 'workspace'>): string {
  if (!isInside(file, workspace)) return file;
  return path.relative(workspace, file).replaceAll(path.sep, '/') || '.';
}

/** Reads a file that we or a tool wrote. It is read as UTF-8 unless it has a byte order mark. */
export async function readTextFile(file: string, maxBytes?: number): Promise<string> {
  return decodeText(await readWholeFile(file, maxBytes));
}

/** A file that does not exist counts as empty. */
export async function readTextOrEmpty(file: string, maxBytes?: number): Promise<string> {
  return isFile(file) ? readTextFile(file, maxBytes) : '';
}

export async function readWholeFile(file: string, maxBytes = 64_000_000): Promise<Buffer> {
  const stats = statOf(file);
  if (stats === undefined) throw new Failure('unreadable-file', `${file} does not exist. Check the path.`);
  if (!stats.isFile()) throw new Failure('unreadable-file', `${file} is not a file. Check the path.`);
  if (stats.size <= maxBytes) return readFile(file);
  const message = `${file} has ${formatBytes(stats.size)}, over the limit of ${formatBytes(maxBytes)}.`;
  throw new Failure('unreadable-file', message);
}

/** On Windows a virus scanner holds a new file for a while, and a program stays locked after it ends. */
async function retryWhileLocked(operation: () => Promise<void>): Promise<void> {
  const deadline = performance.now() + (process.platform === 'win32' ? LOCKED_WAIT_MS : 0);
  for (;;) {
    try {
      await operation();
      return;
    } catch (error) {
      if (!LOCKED_CODES.includes(codeOf(error) ?? '') || performance.now() >= deadline) throw error;
      await sleep(100);
    }
  }
}

/** Removes a file or a whole folder, if it exists. */
export function removePath(target: string): Promise<void> {
  return retryWhileLocked(() => rm(target, { recursive: true, force: true }));
}

/** Removes a file, if it exists. Fails if the path is a folder. */
export function removeFile(file: string): Promise<void> {
  return retryWhileLocked(() => rm(file, { force: true }));
}

export function movePath(from: string, to: string): Promise<void> {
  return retryWhileLocked(() => rename(from, to));
}

/** `make` builds a file or folder under a temporary name. It is then renamed, so that no one sees it half finished. */
export async function createAtomically(target: string, make: (temporary: string) => Promise<void>): Promise<void> {
  await mkdir(path.dirname(target), { recursive: true });
  const temporary = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  try {
    await make(temporary);
    await movePath(temporary, target);
  } finally {
    await removePath(temporary);
  }
}

export function writeAtomically(file: string, content: string | Uint8Array | Iterable<string>): Promise<void> {
  return createAtomically(file, (temporary) => writeFile(temporary, content));
}

async function makeTempFolder(name: string, { tempDir }: Pick<Context, 'tempDir'>): Promise<string> {
  await mkdir(tempDir, { recursive: true });
  return mkdtemp(path.join(tempDir, `${name}-`));
}

/** Runs `work` in a new folder, and removes that afterwards. */
export async function withScratchFolder<T>(
  context: Pick<Context, 'tempDir'>,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = await makeTempFolder('scratch', context);
  try {
    return await work(folder);
  } finally {
    // `removePath` may wait for a minute, which a scratch folder is not worth.
    await rm(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 500 }).catch(() => undefined);
  }
}

/** Writes a file that outlives the step, and returns its path for use as an output. */
export async function writeReport(
  name: string,
  content: string | Iterable<string>,
  context: Pick<Context, 'tempDir'>,
): Promise<string> {
  const file = path.join(await makeTempFolder(path.parse(name).name, context), name);
  await writeAtomically(file, content);
  return file;
}

export function writeJsonReport(name: string, report: object, context: Pick<Context, 'tempDir'>): Promise<string> {
  return writeReport(`${name}.json`, `${JSON.stringify(report, undefined, 2)}\n`, context);
}
