// Through the journal the wrapper, which runs deep inside Ninja, tells the action what it did.
import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { mayBeOurBug, type Problem } from '../core/problem.js';
import { splitLines } from '../core/text.js';
import { loggedCommands } from '../system/command-log.js';
import { readTextOrEmpty, removeFile } from '../system/files.js';
import type { Wrapper } from './wrapper.js';

const JOURNAL_FILE = 'journal.jsonl';

export interface DeviceLinkRecord {
  readonly event: 'linked' | 'reused';
  readonly output: string;
  readonly milliseconds: number;
  /** Why all its device code was linked in one piece. */
  readonly fullLinkReason?: string;
}

export interface CompileRecord {
  readonly source: string;
  readonly milliseconds: number;
  /** This is absent if the compile cache is off. */
  readonly cache?: 'hit' | 'miss' | 'uncached';
}

/** What a wrapper had run when it met a bug of ours. */
interface CommandsRecord {
  readonly commands: readonly (readonly string[])[];
}

type JournalEntry = DeviceLinkRecord | CompileRecord | CommandsRecord | { readonly oclocVersion: string } | Problem;

/** Each entry is one append, so parallel links do not mix theirs. */
export function record(entry: JournalEntry, { folder }: Pick<Wrapper, 'folder'>): void {
  if ('severity' in entry) process.stderr.write(`sycl-windows-ci: ${entry.severity}: ${entry.message}\n`);
  if ('severity' in entry && mayBeOurBug(entry)) record({ commands: [process.argv, ...loggedCommands()] }, { folder });
  try {
    appendFileSync(path.join(folder, JOURNAL_FILE), `${JSON.stringify(entry)}\n`);
  } catch {
    // The command's own status decides, and a problem is in the log already.
  }
}

export function clearJournal(folder: string): Promise<void> {
  return removeFile(path.join(folder, JOURNAL_FILE));
}

export async function readJournal(folder: string): Promise<JournalEntry[]> {
  const lines = splitLines(await readTextOrEmpty(path.join(folder, JOURNAL_FILE)));
  // A kill or a full disk may cut an entry short.
  return lines.flatMap((line) => {
    try {
      return [JSON.parse(line) as JournalEntry];
    } catch {
      return [];
    }
  });
}
