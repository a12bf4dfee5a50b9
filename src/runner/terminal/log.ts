import { stderr, stdout } from 'node:process';
import picocolors from 'picocolors';
import type { Log, Relay } from '../../core/context.js';
import { isError, type Problem } from '../../core/problem.js';
import { printable } from '../../core/text.js';
import { thinnedProgress, withLocation } from '../log.js';

export function colorsFor(stream: NodeJS.WriteStream): ReturnType<typeof picocolors.createColors> {
  // Left undefined, as it is for a pipe, the library would decide by itself.
  return picocolors.createColors(stream.isTTY ? stream.hasColors() : false);
}

/** Logs to stderr, so that stdout holds the result alone. */
export class TerminalLog implements Log {
  readonly progress = thinnedProgress(stderr.isTTY ? 100 : 10_000, (text, finished) => {
    if (!stderr.isTTY || finished) this.info(text);
    else stderr.write(`\x1b[K${text.slice(0, (stderr.columns || Infinity) - 1)}\r`);
  });

  constructor(
    private readonly workspace: string,
    private readonly verbose: boolean,
  ) {}

  debug(message: string): void {
    if (this.verbose) this.info(message);
  }

  info(message: string): void {
    this.writeLine(printable(message));
  }

  show(problem: Problem): void {
    const { red, yellow } = colorsFor(stderr);
    const label = isError(problem) ? red('error:') : yellow('warning:');
    this.writeLine(`${label} ${printable(withLocation(problem, { workspace: this.workspace }))}`);
  }

  group<T>(title: string, work: () => Promise<T>): Promise<T> {
    this.writeLine(colorsFor(stderr).bold(`▸ ${printable(title)}`));
    return work();
  }

  relay(): Relay {
    return { stream: stderr, close: () => undefined };
  }

  /** The @actions packages print workflow commands to stdout even outside a runner. Returns the way past the filter. */
  takeOverStdout(): (text: string) => void {
    const write = stdout.write.bind(stdout);
    stdout.write = (chunk: string | Uint8Array): boolean => {
      const text = Buffer.from(chunk).toString().trimEnd();
      if (text.startsWith('::debug::')) this.debug(text.slice('::debug::'.length));
      else this.info(text.replace(/^::(\w+)::/, '$1: '));
      return true;
    };
    return write;
  }

  private writeLine(line: string): void {
    // A line of progress may be standing there.
    stderr.write(`${stderr.isTTY ? '\x1b[K' : ''}${line}\n`);
  }
}
