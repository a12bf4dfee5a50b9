// The folder that we keep inside a build directory. With it, a later build needs nothing more of the action.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import type { Target } from '../kernels/subjects/build-directory.js';
import { isFile, removePath, writeAtomically } from '../system/files.js';
import { isEmptyOrAbsent } from '../system/folders.js';
import { digest } from '../system/hashes.js';
import { SETTINGS_FILE, type WrapperSettings } from '../wrapper/wrapper.js';

const WRAPPER_FOLDER = /^[0-9a-f]{8}$/;
const TARGETS = 'targets.txt';

export class BuildFolder {
  readonly path: string;

  constructor(readonly buildDir: string) {
    this.path = path.join(buildDir, 'sycl-windows-ci');
  }

  /** Meson does this too, but only for a directory that it finds empty. CMake never does. */
  async hideFromGit(): Promise<void> {
    if (isEmptyOrAbsent(this.buildDir)) await writeAtomically(path.join(this.buildDir, '.gitignore'), '*\n');
  }

  /** Returns the script. Its folder is named after its settings, so that Ninja sees new settings as new commands. */
  async installWrapper(settings: WrapperSettings, { distDir }: Context): Promise<string> {
    const code = await readFile(path.join(distDir, 'link-wrapper.cjs'));
    const start = await readFile(path.join(distDir, 'wrapper-start.cjs'));
    const json = JSON.stringify(settings, undefined, 2);
    // Where results are kept changes no result, so it must not make Ninja build again.
    const decisive = JSON.stringify({ ...settings, store: undefined, objectStore: undefined, trialStore: undefined });
    const name = digest([code, start, decisive]).slice(0, 8);
    await writeAtomically(path.join(this.path, name, SETTINGS_FILE), json);
    await writeAtomically(path.join(this.path, name, 'link-wrapper.cjs'), code);
    await writeAtomically(path.join(this.path, name, 'wrapper.cjs'), start);
    for (const other of await readdir(this.path)) {
      if (WRAPPER_FOLDER.test(other) && other !== name) await removePath(path.join(this.path, other));
    }
    return path.join(this.path, name, 'wrapper.cjs');
  }

  async recordTargets(names: readonly string[]): Promise<void> {
    await this.write(TARGETS, names.join('\n'));
  }

  async hasChosenTargets(): Promise<boolean> {
    return Boolean(await this.read(TARGETS));
  }

  /** After a build of some targets, the others are not missing. */
  async withoutDeselected(targets: Target[]): Promise<Target[]> {
    return (await this.hasChosenTargets()) ? targets.filter(({ file }) => isFile(file)) : targets;
  }

  read(name: string): Promise<string | undefined> {
    return readFile(path.join(this.path, name), 'utf8').catch(() => undefined);
  }

  /** Leaves an unchanged file alone, since the build system would configure again. Returns its path. */
  async write(name: string, text: string): Promise<string> {
    const file = path.join(this.path, name);
    if ((await this.read(name)) !== text) await writeAtomically(file, text);
    return file;
  }
}
