import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import type { Manifest, Manifests } from '../src/inputs/manifest.js';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function folderOf(action: string): string {
  return action === 'run' ? ROOT : path.join(ROOT, action);
}

/** Every action.yml, the root's first. */
export function readManifests(): Manifests {
  const fileOf = (action: string): string => path.join(folderOf(action), 'action.yml');
  const actions = ['run', ...readdirSync(ROOT).sort()].filter((action) => existsSync(fileOf(action)));
  return Object.fromEntries(
    actions.map((action) => {
      const { description, inputs, outputs } = parse(readFileSync(fileOf(action), 'utf8')) as Manifest;
      return [action, { description, inputs, outputs }];
    }),
  );
}
