import path from 'node:path';
import * as v from 'valibot';
import type { Context } from '../../core/context.js';
import type { EnvironmentChange } from '../../core/environment.js';
import { isFile, readTextFile, writeAtomically } from '../../system/files.js';
import { shortHash } from '../../system/hashes.js';
import { parseStoredJson } from '../../system/stored-json.js';

const CHANGE = v.object({
  set: v.optional(v.record(v.string(), v.string())),
  prepend: v.optional(v.record(v.string(), v.array(v.string()))),
});
const FORMAT = {
  version: 1,
  schema: v.object({ entries: v.array(v.object({ action: v.string(), changes: v.array(CHANGE) })) }),
  ifDamaged: 'is damaged. Delete this record of the environment, and set up again.',
};

type Entry = v.InferOutput<typeof FORMAT.schema>['entries'][number];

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
    const record = { version: FORMAT.version, workspace, entries };
    await writeAtomically(this.fileFor(workspace), JSON.stringify(record, undefined, 2));
  }

  /** A set-up command replaces what it set up before, so it must not start from that. */
  private async entriesBesides(action: string): Promise<Entry[]> {
    return (await this.entriesFrom(this.places.workspace)).filter((entry) => entry.action !== action);
  }

  private async entriesFrom(folder: string): Promise<Entry[]> {
    const file = this.fileFor(folder);
    if (!isFile(file)) return path.dirname(folder) === folder ? [] : this.entriesFrom(path.dirname(folder));
    return parseStoredJson(file, await readTextFile(file), FORMAT).entries;
  }

  private fileFor(folder: string): string {
    return path.join(this.places.toolsDir, 'environments', `${shortHash(folder)}.json`);
  }
}
