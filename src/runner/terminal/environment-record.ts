import path from 'node:path';
import type { Context } from '../../core/context.js';
import type { EnvironmentChange } from '../../core/environment.js';
import { Failure } from '../../core/errors.js';
import { isFile, readTextFile, writeAtomically } from '../../system/files.js';
import { shortHash } from '../../system/hashes.js';

const FORMAT_VERSION = 1;

interface Entry {
  readonly action: string;
  readonly changes: readonly EnvironmentChange[];
}

/**
 * A CLI cannot change its caller's environment, so set-up commands record theirs here for later commands.
 * A record serves the folder that it was made in and those below it.
 */
export class EnvironmentRecord {
  constructor(private readonly places: Pick<Context, 'workspace' | 'toolsDir'>) {}

  async changesFor(action: string): Promise<EnvironmentChange[]> {
    return (await this.entriesBesides(action)).flatMap(({ changes }) => changes);
  }

  async save(action: string, changes: readonly EnvironmentChange[]): Promise<void> {
    const { workspace } = this.places;
    const entries = [...(await this.entriesBesides(action)), { action, changes }];
    const record = { version: FORMAT_VERSION, workspace, entries };
    await writeAtomically(this.fileFor(workspace), JSON.stringify(record, undefined, 2));
  }

  /** A set-up command replaces what it set up before, so it must not start from that. */
  private async entriesBesides(action: string): Promise<Entry[]> {
    return (await this.entriesFrom(this.places.workspace)).filter((entry) => entry.action !== action);
  }

  private async entriesFrom(folder: string): Promise<Entry[]> {
    const file = this.fileFor(folder);
    if (!isFile(file)) return path.dirname(folder) === folder ? [] : this.entriesFrom(path.dirname(folder));
    try {
      const record = JSON.parse(await readTextFile(file)) as { version?: number; entries?: Entry[] };
      if (record.version === FORMAT_VERSION && Array.isArray(record.entries)) return record.entries;
    } catch {
      // Reported below, like any other unknown content.
    }
    throw new Failure(
      `The recorded environment ${file} is damaged or from a newer release. Delete it and set up again.`,
    );
  }

  private fileFor(folder: string): string {
    return path.join(this.places.toolsDir, 'environments', `${shortHash(folder)}.json`);
  }
}
