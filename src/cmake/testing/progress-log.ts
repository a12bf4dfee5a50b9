// `ctest -O` keeps a copy of its console output. Only this copy has every attempt of a repeated test, and the results
// of a ctest that was killed.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import path from 'node:path';
import { namesIn } from '../../system/folders.js';
import { watchLines } from '../../system/output.js';

export type Ending = 'passed' | 'skipped' | 'failed' | 'timed out' | 'crashed' | 'did not start';

/** One test's runs, in order. */
export interface Attempts {
  readonly name: string;
  readonly endings: Ending[];
  seconds: number;
}

/** `2/7 Test #3: name ......***Failed    0.05 sec` */
const RESULT_LINE = /^ *(?:\d+\/\d+ +)?Test +#(\d+): (.+?) \.{3,}(.*)$/;
const ENDINGS: readonly (readonly [RegExp, Ending])[] = [
  [/^ +Passed/, 'passed'],
  [/^\*{3}(Skipped|Not Run \(Disabled\))/, 'skipped'],
  [/^\*{3}Failed/, 'failed'],
  [/^\*{3}Timeout/, 'timed out'],
  [/^(\*{3}Not Run|$)/, 'did not start'],
];

/** Parses the line that ctest prints as an attempt ends. */
export function parseResultLine(
  line: string,
): { number: string; name: string; ending: Ending; seconds: number } | undefined {
  const [, number, name = '', rest = ''] = RESULT_LINE.exec(line) ?? [];
  if (number === undefined) return undefined;
  const ending = ENDINGS.find(([pattern]) => pattern.test(rest))?.[1] ?? 'crashed';
  return { number, name, ending, seconds: Number(/(\d{1,9}\.\d\d) sec$/.exec(rest)?.[1] ?? 0) };
}

export function isCrashOrTimeout(ending: Ending): boolean {
  return ending === 'crashed' || ending === 'timed out';
}

export class ProgressLog {
  /** The name is unique, so it identifies this run among the arguments and open files of all processes. */
  readonly name = `ctest-${randomUUID().slice(0, 13)}.log`;
  readonly file: string;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, this.name);
  }

  /** Returns the log's current paths. Until ctest ends, the log has a temporary name. */
  files(): string[] {
    const names = namesIn(this.folder).filter((name) => name.startsWith(this.name));
    return names.map((name) => path.join(this.folder, name));
  }

  /** Reads only the tests in `names`, because a failed test's output may hold the lines of another ctest. */
  async read(names: ReadonlySet<string>): Promise<Attempts[]> {
    const byNumber = new Map<string, Attempts>();
    for (const file of this.files()) {
      const stream = createReadStream(file);
      watchLines(stream, (line) => {
        const attempt = parseResultLine(line);
        if (attempt === undefined || !names.has(attempt.name)) return;
        const { number, name, ending, seconds } = attempt;
        // A name cut from a line would keep the output around it in memory.
        const attempts = byNumber.get(number) ?? { name: Buffer.from(name).toString(), endings: [], seconds: 0 };
        attempts.endings.push(ending);
        attempts.seconds = seconds;
        byNumber.set(number, attempts);
      });
      await once(stream, 'close');
    }
    return [...byNumber.values()];
  }
}
