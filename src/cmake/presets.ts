import path from 'node:path';
import type { Context } from '../core/context.js';
import { UsageError } from '../core/errors.js';
import { didYouMean } from '../core/wording.js';
import { outputOf } from '../system/ask.js';
import { isFile, readTextFile } from '../system/files.js';

export async function hasTestPreset(name: string, source: string, context: Context): Promise<boolean> {
  const listing = await outputOf(['cmake', '--list-presets=test'], { ...context, workspace: source });
  return listing.includes(`\n  "${name}"`);
}

interface PresetsFile {
  readonly include?: unknown;
  readonly configurePresets?: readonly { readonly name: string }[];
}

/** Catches a wrong name before there is a CMake. Files that include others, or that are not plain JSON, are left to it. */
export async function requirePreset(name: string, source: string): Promise<void> {
  const files = ['CMakePresets.json', 'CMakeUserPresets.json'].map((file) => path.join(source, file)).filter(isFile);
  const names = await Promise.all(files.map((file) => configurePresetsIn(file).catch(() => undefined)));
  const known = names.flatMap((some) => some ?? name);
  if (known.includes(name)) return;
  throw new UsageError(
    `The input "preset" is "${name}", but ${source} has no such configure preset.${didYouMean(name, known)} ` +
      (files.length === 0 ? 'It has no CMakePresets.json.' : `It has: ${known.join(', ') || 'none'}.`),
  );
}

async function configurePresetsIn(file: string): Promise<string[] | undefined> {
  const { include, configurePresets = [] } = JSON.parse(await readTextFile(file)) as PresetsFile;
  return include === undefined ? configurePresets.map(({ name }) => name) : undefined;
}
