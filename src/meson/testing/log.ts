import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rename } from 'node:fs/promises';
import path from 'node:path';
import { namesIn } from '../../system/folders.js';
import { readJsonLines } from '../../testing/json-lines.js';

/** One line of testlog.json. */
export interface LogEntry {
  readonly name: string;
  readonly result: string;
  readonly returncode: number;
  readonly duration: number;
  /** In seconds since 1970. */
  readonly starttime?: number;
  readonly stdout?: string;
  readonly stderr?: string;
  /** Null for a program that Meson cannot run. */
  readonly command?: readonly string[] | null;
  /** The test's whole environment, secrets included. It must never appear in a report. */
  readonly env?: Readonly<Record<string, string>>;
}

/** The logs of one `meson test`, under a name that no earlier run can have had. */
export class TestLogs {
  /** For `--logbase`. Meson appends the name of a test wrapper or a test setup. */
  readonly base = `testlog-${randomUUID().slice(0, 13)}`;
  readonly folder: string;

  constructor(buildDir: string) {
    this.folder = path.join(buildDir, 'meson-logs');
  }

  fileNames(ending = ''): string[] {
    return namesIn(this.folder).filter((name) => name.startsWith(this.base) && name.endsWith(ending));
  }

  /** A huge output is cut to its end and its `notable` lines. */
  async *entries(notable: readonly RegExp[]): AsyncGenerator<LogEntry> {
    for (const name of this.fileNames('.json')) {
      for await (const value of readJsonLines(createReadStream(path.join(this.folder, name), 'utf8'), notable)) {
        if (isEntry(value)) yield value;
      }
    }
  }

  /** Renames the logs to what people and later steps look for. Returns the path of the text log. */
  async renameTo(base: string): Promise<string | undefined> {
    const [text] = this.fileNames('.txt');
    for (const name of this.fileNames()) {
      const target = path.join(this.folder, name.replace(this.base, base));
      // A virus scanner may hold a log. It then keeps the name that Meson printed.
      await rename(path.join(this.folder, name), target).catch(() => undefined);
    }
    return text && path.join(this.folder, this.fileNames('.txt')[0] ?? text.replace(this.base, base));
  }
}

/** `2/7 project:name FAIL 0.05s   exit status 3` */
const PROGRESS_LINE =
  /^ *\d+\/\d+ (?<name>.*\S) +(?<result>[A-Z]+) +(?<seconds>\d+\.\d\d)s(?:$| {3}(?:\(?exit status (?<code>\d+)|killed by signal (?<signal>\d+))?)/;

/** Parses the line that Meson prints as a test ends. A killed Meson loses the end of its log, but not these lines. */
export function parseProgressLine(line: string): LogEntry | undefined {
  const { name, result, seconds, code = '0', signal } = PROGRESS_LINE.exec(line)?.groups ?? {};
  if (name === undefined || result === undefined) return undefined;
  return { name, result, returncode: signal ? -Number(signal) : Number(code), duration: Number(seconds) };
}

function isEntry(value: unknown): value is LogEntry {
  const { name, result, returncode, duration } = (value ?? {}) as Record<string, unknown>;
  return (
    typeof name === 'string' && typeof result === 'string' && Number.isFinite(returncode) && Number.isFinite(duration)
  );
}
