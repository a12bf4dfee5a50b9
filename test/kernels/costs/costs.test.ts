import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { describeChanges } from '../../../src/kernels/costs/changes.js';
import { toPlainText } from '../../../src/runner/terminal/plain-text.js';
import { step } from '../../support/bundle.js';
import { scratch } from '../../support/folders.js';
import { check, fixture, FIXTURES } from '../../support/kernel-fixtures.js';

const [BEFORE, AFTER] = ['windows/costs-before.obj', 'windows/costs-after.obj'];
const CLEAN = { errors: '', warnings: '' };
const reportOf = async (path: string) => String((await check({ path })).outputs.report);

test('the report has the figures of each kernel on each GPU', async () => {
  const { kernels } = (await check({ path: AFTER })).report();
  const common = { simd: 32, registers: 128, scratch: 8192, localMemory: 0, digest: expect.any(String) };
  expect(kernels.find(({ name }) => name.endsWith('busy')).gpus).toEqual([
    { gpu: 'bmg-g21', ...common, spill: 6144, codeBytes: expect.any(Number) },
    { gpu: 'tgllp', ...common, spill: 7616, codeBytes: expect.any(Number) },
  ]);
});

test('the summary has the dearest kernel first, with bars', async () => {
  const text = toPlainText((await check({ path: AFTER })).details!);
  expect(text).toMatch(
    /used by 2 of 3 kernels[^]*::sorted .* █{8} 65.5 kB .*\n.*::busy .* 7.6 kB +█ 8.2 kB +█{8} .*\n.*::small/,
  );
});

describe('max-scratch', () => {
  test.each([
    [BEFORE, '0', []],
    [AFTER, '0', ['busy', 'sorted']],
    [AFTER, '8192', ['sorted']],
    [AFTER, '65536', []],
  ])('for %s at %s fails %j', async (path, budget, names) => {
    const { errors } = await check({ path, gpus: 'Arc B580', 'max-scratch': budget });
    expect(errors.match(/(?<=::)\w+(?=: )/g) ?? []).toEqual(names);
  });

  test.each(['windows/good.exe', 'windows/two-gpus.exe'])('fails where %s has no figures', async (path) => {
    expect((await check({ path, 'max-scratch': '0' })).problems).toMatchObject([{ id: 'scratch-not-checked' }]);
  });
});

describe('previous', () => {
  test('opens the summary with what changed, and alone is never red', async () => {
    const inputs = { path: AFTER, previous: await reportOf(BEFORE) };
    const { status, summary } = await step('check-kernels', inputs, { cwd: FIXTURES });
    expect(status).toBe(0);
    // `small` lies in the image that changed, but has the same instructions.
    expect(summary).toMatch(/^### .*\n\n#+ Changes since .*\n\n1 kernel added, 1 lost, 1 recompiled/);
    expect(summary).toMatch(
      /busy.* tgllp \| now spills 7.6 kB; code grew[^]*wide.* lost [^]*sorted.* added [^]*Native code for/,
    );
  });

  test.each([
    [BEFORE, '10%', 'device-code-grew'],
    [BEFORE, '200', undefined],
    [AFTER, '0', undefined],
  ])('from %s, with max-growth %s, gives %s', async (path, limit, id) => {
    const { problems } = await check({ path: AFTER, previous: await reportOf(path), 'max-growth': limit });
    expect(problems?.[0]?.id).toBe(id);
  });

  test('does not take one more program over the same images for growth', async () => {
    const workspace = scratch({ 'a.obj': fixture(AFTER), 'b.obj': fixture(AFTER) });
    const inputs = { path: '*.obj', previous: await reportOf(AFTER), 'max-growth': '0' };
    expect(await check(inputs, { workspace })).toMatchObject(CLEAN);
  });

  test('may be a report of version 1, however it was saved', async () => {
    const text = readFileSync(`${FIXTURES}/report-1.json`, 'utf8');
    const saved = scratch({ 'a.json': Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le') });
    for (const previous of ['report-1.json', `${saved}/a.json`]) {
      const { errors, opening } = await check({ path: 'windows/add.dll', previous });
      expect([errors, toPlainText(opening!)]).toEqual([
        '',
        expect.stringMatching(/0 kernels added, 1 lost\.[^]*not compared/),
      ]);
    }
  });

  test.each([
    [{ previous: 'missing.json' }, /missing.json does not exist/],
    [{ previous: 'baseline-1.txt' }, /is not a whole report of check-kernels/],
    [{ 'max-growth': '5' }, /"max-growth" needs "previous"/],
    [{ 'max-growth': 'a lot', previous: 'report-1.json' }, /must be a percentage/],
  ])('%j is refused', async (inputs, message) => {
    expect((await check({ path: AFTER, ...inputs })).errors).toMatch(message);
  });

  test('names narrowed kernels, and tools that differ', () => {
    const snapshot = (simd: number, gpu: string, tools: object) => ({
      kernels: new Set(['k']),
      costs: [
        { kernel: 'k', gpu, simd, registers: 128, spill: 0, scratch: 0, localMemory: 0, codeBytes: 9, digest: gpu },
      ],
      images: [],
      tools,
    });
    const before = snapshot(32, 'dg2-g10', { compiler: '2025.1.0', ocloc: '25.1', nativeFormat: '1.50' });
    const now = snapshot(16, 'acm-g10', { compiler: '2025.3.2', ocloc: '26.2', nativeFormat: '1.73' });
    expect(toPlainText(describeChanges(before, now, 'then'))).toMatch(
      /compiler differs: it was 2025.1.0, and is 2025.3.2. The ocloc differs: it was 25.1, and is 26.2.\n[^]*narrowed from SIMD32 to SIMD16/,
    );
  });
});
