// Which files of a folder we staged. Only those may be replaced or deleted, and only while they are unchanged.
import path from 'node:path';
import { Failure } from '../../core/errors.js';
import { isFile, isSamePath, readTextFile, writeAtomically } from '../../system/files.js';
import { hashFile } from '../../system/hashes.js';
import type { StagedFile } from './copies.js';

export const RECORD_NAME = '.sycl-windows-ci-staged.json';
const FORMAT_VERSION = 1;

/** Paths start at the folder, so that the record moves with it. */
interface Entry {
  readonly sha256: string;
  readonly source: string;
  /** The programs and plug-ins that it was staged with. */
  readonly for: readonly string[];
}

export class StagingRecord {
  private constructor(
    readonly folder: string,
    /** By path, in lower case. */
    private readonly entries: ReadonlyMap<string, Entry>,
  ) {}

  static async read(folder: string): Promise<StagingRecord> {
    const file = path.join(folder, RECORD_NAME);
    const entries = isFile(file) ? parseRecord(await readTextFile(file)) : [];
    if (entries !== undefined) return new StagingRecord(folder, new Map(entries));
    throw new Failure(
      `${file} is damaged, or was written by a newer release. Delete it with the files that were staged there.`,
    );
  }

  /** Whether we staged a file of this name, whatever became of it. */
  lists(file: string): boolean {
    return this.entries.has(this.keyOf(file));
  }

  /** What the file is a copy of, if we staged it and it is unchanged. */
  async sourceOf(file: string): Promise<string | undefined> {
    const entry = this.entries.get(this.keyOf(file));
    const isOurs = entry !== undefined && isFile(file) && (await hashFile(file)) === entry.sha256;
    return isOurs ? path.resolve(this.folder, entry.source) : undefined;
  }

  /** Whether it was also staged for a program that is still there, and is not among `staged`. */
  servesOthers(file: string, staged: readonly string[]): boolean {
    return (this.entries.get(this.keyOf(file))?.for ?? [])
      .map((program) => path.resolve(this.folder, program))
      .some((program) => isFile(program) && !staged.some((own) => this.keyOf(own) === this.keyOf(program)));
  }

  /** Whether it belongs to a package of copied programs, which are as old as it is. */
  servesOnlyCopies(file: string): boolean {
    return (this.entries.get(this.keyOf(file))?.for ?? []).every((program) => this.entries.has(program.toLowerCase()));
  }

  /** A rebuilt file always replaces its copy. One from elsewhere must not take it from another program. */
  async mayReplace({ source, target }: StagedFile, staged: readonly string[]): Promise<boolean> {
    const earlier = await this.sourceOf(target);
    return earlier !== undefined && (isSamePath(earlier, source) || !this.servesOthers(target, staged));
  }

  /** `files` are all that `programs` need here, of which `copied` were just written. */
  async update(files: readonly StagedFile[], copied: ReadonlySet<string>, programs: readonly string[]): Promise<void> {
    const entries = new Map(this.entries);
    for (const { source, target } of files) {
      const earlier = entries.get(this.keyOf(target));
      const copy = copied.has(target) ? { sha256: await hashFile(target), source: this.relative(source) } : earlier;
      const users = new Set([...(earlier?.for ?? []), ...programs.map((program) => this.relative(program))]);
      if (copy !== undefined) entries.set(this.keyOf(target), { ...copy, for: [...users] });
    }
    if (JSON.stringify([...entries]) === JSON.stringify([...this.entries])) return;
    const record = { version: FORMAT_VERSION, files: Object.fromEntries(entries) };
    await writeAtomically(path.join(this.folder, RECORD_NAME), `${JSON.stringify(record, undefined, 2)}\n`);
  }

  private keyOf(file: string): string {
    return this.relative(file).toLowerCase();
  }

  private relative(file: string): string {
    return path.relative(this.folder, file).replaceAll(path.sep, '/');
  }
}

function parseRecord(text: string): [string, Entry][] | undefined {
  const isText = (value: unknown): boolean => typeof value === 'string';
  try {
    const { version, files } = JSON.parse(text) as { version: number; files: Record<string, Entry> };
    const entries = Object.entries(files);
    const isWhole = entries.every(([, entry]) => isText(entry.source) && entry.for.every(isText));
    return version === FORMAT_VERSION && isWhole ? entries : undefined;
  } catch {
    return undefined;
  }
}
