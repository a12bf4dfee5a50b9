import { expect, test } from '@jest/globals';
import { resolveGpu } from '../../../src/devices/gpus.js';
import { jitOptions } from '../../../src/kernels/jit/options.js';

const FOR_PVC = '-ftarget-register-alloc-mode=pvc:-ze-opt-large-register-file';

test.each([
  ['bmg-g21', { options: `-g ${FOR_PVC} `, optimisationLevel: 0 }, '-g -ze-opt-disable'],
  ['pvc', { options: FOR_PVC, optimisationLevel: 3 }, '-ze-opt-large-register-file -ze-opt-level=2'],
  ['bmg-g21', { registers: 256 }, '-ze-opt-large-register-file'],
  ['bmg-g21', { registers: 0 }, '-ze-intel-enable-auto-large-GRF-mode'],
  ['bmg-g21', { isEsimd: true, registers: 256, optimisationLevel: 2 }, '-vc-codegen -disable-finalizer-msg -doubleGRF'],
  ['bmg-g21', { imports: ['f'] }, '-library-compilation'],
])('for %s, an image with %j is compiled with %j', (gpu, image, options) => {
  expect(jitOptions({ options: '', isEsimd: false, imports: [], ...image }, resolveGpu(gpu))).toBe(options);
});
