import { describe, expect, test } from '@jest/globals';
import { toPlainText } from '../../../src/runner/terminal/plain-text.js';
import { check } from '../../support/kernel-fixtures.js';
import { mesonDirectory } from '../../support/meson-directory.js';

const STRAY = '_ZTSZ5needsPfE5stray';
const CLEAN = { errors: '', warnings: '' };

describe('a kernel that needs what a GPU lacks', () => {
  test.each([
    ['Arc A770', STRAY, 'needs(float*)::stray: needs fp64\nA constant such as 0.1'],
    ['Arc B580', '_ZTS6Narrow', 'Narrow: needs sub-group size 8\nChange the kernels'],
  ])('cannot run on %s, and is not JIT', async (gpus, kernel, reason) => {
    const { errors, report } = await check({ path: 'windows/needs.obj', gpus });
    expect(errors).toMatch(/^windows\/needs.obj has 1 kernel that cannot run on/);
    expect(errors).toContain(reason);
    const [{ cannotRun, jit, reasons }] = report().gpus;
    expect([cannotRun, Object.keys(reasons), jit.length]).toEqual([[kernel], [kernel], 3]);
  });

  test.each(['mtl-h', '40.1.0'])('is not said of %s, which has both or is unknown', async (gpus) => {
    const { errors, report } = await check({ path: 'windows/needs.obj', gpus });
    expect([errors.includes('cannot run'), report().gpus[0].jit.length]).toEqual([false, 4]);
  });

  test('is no fault without gpus', async () => {
    expect(await check({ path: 'windows/needs.obj' })).toMatchObject(CLEAN);
  });

  test("is a warning where the compiler's table is silent", async () => {
    const { warnings } = await check({ path: 'windows/needs.obj', gpus: 'mtl-h' });
    expect(warnings).toMatch(/^Only its driver knows.*\n {2}needs\(float\*\)::shared: needs usm_system_allocations\n/);
  });

  test('is a warning for a GPU that is newer than that table', async () => {
    const { warnings } = await check({ path: 'windows/needs.obj', gpus: '40.1.0' });
    expect(warnings).toMatch(/^Only its driver knows[^]*stray: needs fp64/);
  });

  test('cannot run even if ocloc was made to accept it', async () => {
    const { errors, report } = await check({ path: 'windows/poisoned.dll', gpus: 'dg1' });
    expect(errors).toContain('stray: needs fp64');
    expect(report().gpus).toMatchObject([{ native: 1, jit: [], cannotRun: [STRAY] }]);
  });

  test('does not count if require leaves it out', async () => {
    expect(await check({ path: 'windows/poisoned.dll', gpus: 'dg1', require: 'plain' })).toMatchObject(CLEAN);
  });
});

describe('a kernel that the compiler left out', () => {
  const build = mesonDirectory({ 'app.exe': { is: 'windows/left-out.dll', from: 'for-dg2.obj' } });
  const CASES = [
    ['its SPIR-V', { path: 'windows/left-out-jit.dll' }, {}, 'needs fp64'],
    ['its object', {}, { workspace: build }, 'needs fp64'],
    ['nothing', { path: 'windows/left-out.dll' }, {}, 'may need fp64 or a sub-group size'],
  ] as const;

  test.each(CASES.slice(1))(
    'and that no device has code for fails, explained by %s',
    async (_by, inputs, where, reason) => {
      for (const more of [{}, { gpus: 'Arc A770', require: 'plain' }]) {
        const { errors, problems } = await check({ ...inputs, ...more }, where);
        expect(errors).toMatch(/has no code for any device for 1 kernel, so each launch throws/);
        expect([errors.includes(`needs(float*)::stray: ${reason}\n`), problems?.length]).toEqual([true, 1]);
      }
    },
  );

  test.each(CASES.slice(0, 1))(
    'is a warning, explained by %s, that does not blame the link',
    async (_by, inputs, where, reason) => {
      const { errors, warnings, problems } = await check(inputs, where);
      expect(warnings).toMatch(/has no code for acm-g10 for 1 kernel. The compiler leaves out/);
      expect(warnings).toContain(`needs(float*)::stray: ${reason}\n`);
      expect([errors, problems?.length]).toEqual(['', 1]);
    },
  );

  test.each(CASES)('fails with gpus, explained by %s', async (_by, inputs, where, reason) => {
    const { errors, problems } = await check({ ...inputs, gpus: 'Arc A770' }, where);
    expect(errors).toContain(`cannot run on acm-g10:\n  needs(float*)::stray: ${reason}\n`);
    expect(problems).toHaveLength(1);
  });

  test.each(CASES)('passes if it is guarded, explained by %s', async (_by, inputs, where) => {
    for (const gpus of ['', 'Arc A770']) {
      expect(await check({ ...inputs, gpus, 'guarded-kernels': 'stray' }, where)).toMatchObject(CLEAN);
    }
  });

  test('is not confused with an object that missed the device link', async () => {
    const workspace = mesonDirectory({ 'app.exe': { is: 'windows/only-dg1.obj', from: 'for-dg2.obj' } });
    expect((await check({}, { workspace })).errors).toMatch(/Not registered:\n {2}needs\(float\*\)::plain\n\w/);
  });
});

describe('guarded-kernels', () => {
  test('has a column and a field of its own', async () => {
    const result = await check({ path: 'windows/poisoned.dll', gpus: 'dg1', 'guarded-kernels': 'needs(*' });
    expect(result).toMatchObject(CLEAN);
    expect(result.report().gpus).toMatchObject([{ native: 1, cannotRun: [], guarded: [STRAY] }]);
    expect(toPlainText(result.details ?? [])).toMatch(/Guarded\n.* dg1 +1 +0 +0 +1/);
  });

  test('does not excuse missing native code on a GPU that could run the kernel', async () => {
    const { errors } = await check({ path: 'windows/poisoned.dll', gpus: 'mtl-h', 'guarded-kernels': '*' });
    expect(errors).toContain('no native code for mtl-h for 2 kernels');
  });

  test('with a typo excuses nothing, and says so', async () => {
    const { errors, warnings } = await check({ path: 'windows/poisoned.dll', gpus: 'dg1', 'guarded-kernels': 'strey' });
    expect(errors).toContain('needs fp64');
    expect(warnings).toContain('No kernel matches "strey" in "guarded-kernels". Did you mean "stray"?');
  });
});

test('GPU targets at the link alone give no native code, and the table claims none', async () => {
  const { details, report } = await check({ path: 'windows/empty-native.dll' });
  expect(report().files[0].images).toContainEqual(
    expect.objectContaining({ target: 'spir64_gen', gpus: [], kernels: [] }),
  );
  expect(toPlainText(details ?? [])).toContain('none (JIT)');
});
