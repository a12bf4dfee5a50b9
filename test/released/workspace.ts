// What the tests of the releases share. test/fixtures/released/README.md says how their files were made.
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { succeed } from '../support/bundle.js';
import { scratch } from '../support/folders.js';

const FIXTURES = fileURLToPath(new URL('../fixtures', import.meta.url));

export const released = (name: string) => path.join(FIXTURES, 'released', name);

/** Every action of every release, with the copy of its action.yml. */
export const RELEASED_ACTIONS = Object.entries({ f16de6f: 'manifests', c85513e: 'c85513e/manifests' }).flatMap(
  ([release, folder]) =>
    readdirSync(released(folder)).map((file) => ({
      release,
      action: path.parse(file).name,
      manifest: released(`${folder}/${file}`),
    })),
);

/** Extracts a stored archive into `folder`, and returns that. */
export async function extracted(archive: string, folder = scratch()) {
  await succeed(['tar', '-xf', released(archive), '-C', folder]);
  return folder;
}

/** A new folder with `files`, the binaries of fixtures/kernels, and the releases' small stored files. */
export function workspace(files: Record<string, string | Uint8Array> = {}) {
  const folder = scratch(files);
  const copy = (from: string) => cpSync(from, path.join(folder, path.basename(from)), { recursive: true });
  for (const system of ['windows', 'linux']) copy(path.join(FIXTURES, 'kernels', system));
  for (const name of ['results', 'baseline.txt', 'tolerances.yml', 'c85513e/coverage']) copy(released(name));
  return folder;
}

export const flagsOf = (inputs: Record<string, string>) =>
  Object.entries(inputs).flatMap(([name, value]) => [`--${name}`, value]);

/** The kernels of the lab's sample, and the lines by which a program shows that it registers them. */
export const KERNELS = ['add_one', 'add_two', 'twice'];
export const forTarget = (target: string, names = KERNELS) => names.map((name) => `${target} ${name}`);

const PARITY = { reference: 'results/cpu', candidate: 'results/gpu' };

/** The run that wrote each file in fixtures/released/reports. */
export const REPORTED_RUNS: Record<string, [action: string, inputs: Record<string, string>]> = {
  'kernels-green.json': ['check-kernels', { path: 'windows/two-gpus.exe\nlinux/good' }],
  'kernels-red.json': ['check-kernels', { path: 'windows/partial.exe\nwindows/two-gpus.exe', gpus: 'dg2-g10' }],
  'parity-green.json': ['check-parity', { ...PARITY, tolerances: 'tolerances.yml', device: 'Arc B580' }],
  'parity-red.json': ['check-parity', { ...PARITY, tolerance: '0.2' }],
  'speed.json': [
    'compare-speed',
    { reference: 'sleep 0.{n}', candidate: 'sleep 0.{n}', sizes: '0, 4', runs: '3', 'max-ratio': '1000' },
  ],
};
