// Records which files of a folder were staged. Only those may be replaced or deleted, and only if they are unchanged.
import path from 'node:path';
import * as v from 'valibot';
import { isFile, isSamePath, readTextFile, writeAtomically } from '../../system/files.js';
import { hashFile } from '../../system/hashes.js';
import { parseStoredJson } from '../../system/stored-json.js';
import type { StagedFile } from './copies.js';

export const RECORD_NAME = '.sycl-windows-ci-staged.json';

/** Paths are relative, so that the folder can be moved. `for` lists the programs and plug-ins that need the file. */
const ENTRY = v.object({ sha256: v.optional(v.string()), source: v.string(), for: v.array(v.string()) });
const FORMAT = {
  version: 1,
  schema: v.object({ files: v.record(v.string(), ENTRY) }),
  ifDamaged: 'is damaged. Delete it with the files that were staged there.',
};

export class StagingRecord {
  private constructor(
    readonly folder: string,
    /** The keys are paths in lower case. */
    private readonly entries: ReadonlyMap<string, v.InferOutput<typeof ENTRY>>,
  ) {}

  static async read(folder: string): Promise<StagingRecord> {
    const file = path.join(folder, RECORD_NAME);
    const files = isFile(file) ? parseStoredJson(file, await readTextFile(file), FORMAT).files : {};
    return new StagingRecord(folder, new Map(Object.entries(files)));
  }

  /** Whether a file of this name was staged, even if it has since been changed or deleted. */
  lists(file: string): boolean {
    return this.entries.has(this.keyOf(file));
  }

  /** Returns the source of a staged file, or undefined if the file was not staged or has changed. */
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

  /**
   * A rebuilt file always replaces its copy. A file from another source must not replace one that another program
   * needs.
   */
  async mayReplace({ source, target }: StagedFile, staged: readonly string[]): Promise<boolean> {
    const earlier = await this.sourceOf(target);
    return earlier !== undefined && (isSamePath(earlier, source) || !this.servesOthers(target, staged));
  }

  /** `files` are all the files that `programs` need here. `copied` has the targets that were just written. */
  async update(files: readonly StagedFile[], copied: ReadonlySet<string>, programs: readonly string[]): Promise<void> {
    const entries = new Map(this.entries);
    for (const { source, target } of files) {
      const earlier = entries.get(this.keyOf(target));
      const copy = copied.has(target) ? { sha256: await hashFile(target), source: this.relative(source) } : earlier;
      const users = new Set([...(earlier?.for ?? []), ...programs.map((program) => this.relative(program))]);
      if (copy !== undefined) entries.set(this.keyOf(target), { ...copy, for: [...users] });
    }
    if (JSON.stringify([...entries]) === JSON.stringify([...this.entries])) return;
    const record = { version: FORMAT.version, files: Object.fromEntries(entries) };
    await writeAtomically(path.join(this.folder, RECORD_NAME), `${JSON.stringify(record, undefined, 2)}\n`);
  }

  private keyOf(file: string): string {
    return this.relative(file).toLowerCase();
  }

  private relative(file: string): string {
    return path.relative(this.folder, file).replaceAll(path.sep, '/');
  }
}
