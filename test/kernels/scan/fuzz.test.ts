import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../../scripts/manifests.js';
import { scratch } from '../../support/folders.js';

test('a mutated binary is read or refused by name, within a cap on time and memory', () => {
  const script = path.join(ROOT, 'test', 'kernels', 'scan', 'fuzz.ts');
  const args = ['--max-old-space-size=128', '--import', 'tsx', script, scratch(), '2000'];
  const output = execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8', timeout: 120_000 });
  const { read, refused, peakBytes } = JSON.parse(output);
  expect(read).toBeGreaterThan(200);
  expect(refused).toBeGreaterThan(200);
  expect(peakBytes).toBeLessThan(400_000_000);
}, 150_000);
