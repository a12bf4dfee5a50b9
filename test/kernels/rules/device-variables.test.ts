import { expect, test } from '@jest/globals';
import { scratch } from '../../support/folders.js';
import { check, fixture, patched } from '../../support/kernel-fixtures.js';

const hex = (text: string) => Buffer.from(text).toString('hex');
const checkBytes = (app: Buffer) => check({ path: 'app' }, { workspace: scratch({ app }) });

test('an image-scoped variable that two images use fails, with its kernels', async () => {
  const { errors } = await check({ path: 'windows/two-variables.dll' });
  expect(errors).toMatch(/^The device_global counter has device_image_scope, and is in 2 images of windows\/two-var/);
  expect(errors).toContain(':\n  read(int*)::reads\n  write(int*)::writes\nDrop');
});

test('a copy that no kernel uses is harmless', async () => {
  const { errors, warnings, report } = await check({ path: 'windows/one-variable.obj' });
  expect([errors, warnings, report().files[0].images.length]).toEqual(['', '', 2]);
});

test('that copy is a fault once the host copies variables, since it may pick either image', async () => {
  const copies = patched(
    fixture('windows/one-variable.obj'),
    hex('__sycl_unregister_lib'),
    hex('memcpyToDeviceGlobal\0'),
  );
  expect((await checkBytes(copies)).errors).toMatch(/counter has device_image_scope[^]*::reads\n.*::writes\nDrop/);
});

test('a variable without image scope may be in any number of images', async () => {
  // The property's value: its length in bits, the variable's size, and its scope.
  const [scoped, loose] = ['40000000000000000400000001000000', '40000000000000000400000000000000'];
  const bytes = Buffer.from(fixture('windows/two-variables.dll').toString('hex').replaceAll(scoped, loose), 'hex');
  expect((await checkBytes(bytes)).errors).toBe('');
});
