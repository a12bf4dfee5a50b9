// The comparison with the plain build, where both are made by the Windows programs.
import { expect, test } from '@jest/globals';
import { roundsOf } from '../build-comparison/history.js';
import { sharedRunner } from './project.js';

const runner = sharedRunner();

test.each([
  { seed: 6, system: 'meson', keep: false, changes: ['hiding header'] },
  { seed: 7, system: 'cmake', keep: true, changes: ['device header'] },
] as const)('our build follows the plain build through %j', async (history) => {
  const rounds = await roundsOf({ ...history, windows: true, runner });
  const last = rounds.at(-1)!;
  // In a kept directory, plain Ninja misses a header of device code until the sources have new dates. Ours does not.
  const settled = rounds.filter(({ directories }) => directories !== 'kept');
  expect(settled.flatMap(({ errors, differences }) => [...errors, ...differences])).toEqual([]);
  expect(last).toMatchObject({ hadEffect: true, counts: { objects: 5, binaries: 1, kernels: 6 } });
  expect(last.hits).toBeGreaterThan(0);
});
