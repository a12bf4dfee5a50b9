// Makes a fresh install smaller, so that it is quicker to save and to restore.
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { movePath, removePath } from '../../../system/files.js';
import { versionFoldersIn } from '../../../system/folders.js';
import type { Installation } from '../installation.js';

/** These are large, and a build never runs them. */
const UNUSED_TOOLS = ['clang-tidy', 'clangd', 'clang-include-fixer', 'modularize', 'llvm-dwp', 'llvm-profgen'];
const UNUSED_FOLDERS = ['debugger', 'dev-utilities', 'logs', 'x86_64-conda-linux-gnu/sysroot/usr/lib64/locale'];

/** The files are only moved aside, until the smoke test has shown that the compiler works without them. */
export class Pruning {
  private readonly aside: string;
  private readonly moved: string[] = [];

  constructor(
    private readonly installation: Installation,
    private readonly platform: NodeJS.Platform,
  ) {
    this.aside = path.join(installation.root, '.sycl-windows-ci-pruned');
  }

  async start(): Promise<void> {
    await mkdir(this.aside, { recursive: true });
    for (const target of this.unusedPaths().filter(existsSync)) {
      await movePath(target, this.placeOf(this.moved.length));
      this.moved.push(target);
    }
  }

  async undo(): Promise<void> {
    for (const [index, target] of this.moved.entries()) await movePath(this.placeOf(index), target);
    await this.finish();
  }

  finish(): Promise<void> {
    return removePath(this.aside);
  }

  private placeOf(index: number): string {
    return path.join(this.aside, String(index));
  }

  private unusedPaths(): string[] {
    const { root, home } = this.installation;
    const tools = UNUSED_TOOLS.flatMap((name) => [name, `${name}.exe`]);
    return [
      ...tools.map((name) => path.join(home, 'bin', 'compiler', name)),
      ...UNUSED_FOLDERS.map((name) => path.join(root, name)),
      // Intel's unified layout, `<root>\2025.3`, consists of links, which tar cannot restore on Windows.
      ...(this.platform === 'win32' ? versionFoldersIn(root) : []),
    ];
  }
}
