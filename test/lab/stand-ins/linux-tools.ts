// Runs one of the lab's Linux tools for a Windows caller. Paths are translated wherever a tool reads or writes them: in
// arguments, variables, response files, dependency files, messages and the steps that -### prints.
import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execute } from '../../support/bundle.js';
import { scratch } from '../../support/folders.js';
import type { Call } from './relay.js';

/** The folder of each drive. A longer one comes before one that holds it. */
export type Drives = Record<string, string>;

/** On Linux the compiler would take these options of Meson's for files. */
const NOT_ON_LINUX = /^"?\/(Qdiag-error:|release"?$)/;
const MACRO = /^"?[-/]D(?!EF|LL\b|EBUG\b|ELAY)/;
const WORD_OF_RESPONSE_FILE = /(?:"(?:\\.|[^"\\])*"|\S)+/g;
const QUOTED = /"((?:[^"\\]|\\.)*)"/g;
const OWN_VARIABLE = /^(PATH|HOME|TMPDIR|LD_.*|LANG|LC_.*|<input>)$/i;

export class LinuxTools {
  /** With this folder on its include path, the compiler finds `#include "D:/a.h"`, as CMake writes it. */
  readonly driveLinks = scratch();
  private readonly roots: RegExp;

  constructor(
    private readonly drives: Drives,
    /** The tools' own environment. */
    private readonly env: Record<string, string>,
    /** The programs that a step may name, and that Windows has in another place. */
    private readonly moved: Record<string, string>,
  ) {
    for (const [letter, root] of Object.entries(drives)) symlinkSync(root, `${this.driveLinks}/${letter}:`);
    this.roots = new RegExp(`(${Object.values(drives).join('|')})/`, 'g');
  }

  /** A backslash before a quote is an escape. */
  unix(text: string) {
    const drive = (all: string, letter: string) => `${this.drives[letter.toUpperCase()] ?? ''}/`;
    return text.replace(/([CDZ]):[\\/]+/gi, drive).replace(/\\(?!\\*")/g, '/');
  }

  windows(given: string) {
    const text = given.replace(new RegExp(`${this.driveLinks}/(\\w):`), (all, letter: string) => this.drives[letter]);
    const start = text.search(this.roots);
    if (start < 0) return text;
    const drive = (all: string, root: string) => `${Object.keys(this.drives).find((it) => this.drives[it] === root)}:/`;
    return text.slice(0, start) + text.slice(start).replace(this.roots, drive).replaceAll('/', '\\');
  }

  async run(command: string[], { args, cwd, env }: Call) {
    const folder = this.unix(cwd);
    const copies: string[] = [];
    const translated = args.flatMap((arg, index) => {
      const file = path.resolve(folder, this.unix(arg.slice(1)));
      if (!arg.startsWith('@') || !existsSync(file)) return args[index - 1] === '-D' ? arg : this.argument(arg);
      copies.push(this.copyOfResponseFile(file));
      return `@${copies.at(-1)}`;
    });
    const variables = Object.entries(env.toObject()).filter(([name]) => !OWN_VARIABLE.test(name));
    const result = await execute([...command, ...translated], {
      cwd: folder,
      env: {
        ...Object.fromEntries(variables.map(([name, value]) => [name, this.unix(value)])),
        TMPDIR: this.unix(env.get('TMP')!),
        ...this.env,
      },
    });
    for (const copy of copies) rmSync(copy);

    const list = translated[translated.findLastIndex((arg) => /^-(QMF|dependency-file)$/.test(arg)) + 1 || -1];
    if (list !== undefined && !args.includes('-###')) this.translateDependencies(path.resolve(folder, list), args);
    return { status: result.status ?? 3, stdout: this.output(result.stdout), stderr: this.output(result.stderr) };
  }

  private argument(arg: string) {
    if (NOT_ON_LINUX.test(arg)) return [];
    return [MACRO.test(arg) ? arg : this.unix(arg).replace('/traceback', '-traceback')];
  }

  /** Only the paths change, so that the real tool still judges the encoding and the quoting. */
  private copyOfResponseFile(file: string) {
    const content = readFileSync(file);
    const encoding = content[0] === 0xff ? 'utf16le' : 'latin1';
    const copy = path.join(tmpdir(), `${crypto.randomUUID()}.rsp`);
    const text = content.toString(encoding).replace(WORD_OF_RESPONSE_FILE, (word) => this.argument(word).join());
    writeFileSync(copy, text, encoding);
    return copy;
  }

  private translateDependencies(file: string, args: string[]) {
    if (!existsSync(file)) return;
    // -MV asks for NMake's form, which quotes where Make's escapes.
    const name = args.includes('-MV') ? /"[^"]*"|[^\s\\]+/g : /(?:\\ |[^\s\\])+/g;
    const text = readFileSync(file, 'utf8').replace(name, (it) => this.fileName(it));
    writeFileSync(file, text.replaceAll('\n', '\r\n'));
  }

  private fileName(text: string) {
    return this.windows(text).replaceAll('/', '\\');
  }

  private output(text: string) {
    const lines = text.split('\n').map((line) => {
      if (line.startsWith(' "')) return this.step(line);
      const file = /(?<=^Note: including file: +)\S.*|^.*?(?=\(\d+,\d+\): )|^\/.*/;
      return line.replace(file, (it) => this.fileName(it));
    });
    return lines.join('\r\n');
  }

  private step(line: string) {
    return line.replace(QUOTED, (all, quoted: string, at: number) => {
      const arg = quoted.replace(/\\(.)/g, '$1');
      const translated = this.moved[arg] ?? this.windows(at === 1 ? `${arg}.exe` : arg);
      return `"${translated.replace(/["\\$]/g, '\\$&')}"`;
    });
  }
}
