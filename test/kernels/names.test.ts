import { expect, test } from '@jest/globals';
import { findRequired } from '../../src/kernels/rules/expectations.js';
import { isRuntimeKernel, listKernels, reductionName, sourceName } from '../../src/kernels/names.js';
import { NAMES } from './real-names.js';

test.each([
  [NAMES.named, 'main::Named', false],
  [NAMES.lambda, 'blur(sycl::queue&, int*)::{lambda()#1}', false],
  [NAMES.template, 'ns::Sum<3, float>', false],
  [NAMES.wrapper, 'sycl::detail::__pf_kernel_wrapper<main::Named>', true],
  ['_ZTSN7syclish1KE', 'syclish::K', false],
  ['_ZTSnonsense', '_ZTSnonsense', false],
  ['plain_c_name', 'plain_c_name', false],
])('%s reads as %s', (mangled, name, ofRuntime) => {
  expect(sourceName(mangled)).toBe(name);
  expect(isRuntimeKernel(mangled)).toBe(ofRuntime);
});

test('a reduction goes by the name that the user gave it', () => {
  expect(reductionName(NAMES.reduction)).toBe('ns::Total<3>');
  expect(reductionName(NAMES.wrapper)).toBeUndefined();
});

test("a list puts the user's kernels first, and is cut short", () => {
  const many = Array.from({ length: 10 }, (_, index) => `_ZTSZ4mainE2K${index}`);
  const lines = listKernels([NAMES.wrapper, ...many]).split('\n');
  expect([lines[0], lines[9], lines[10]]).toEqual(['  main::K0', '  main::K9', '  and 1 more']);
});

test.each([
  ['Named', [NAMES.named]],
  ['class Named', [NAMES.named]],
  ['main::Named', [NAMES.named]],
  [NAMES.named, [NAMES.named]],
  ['Sum<3,float>', [NAMES.template]],
  ['ns::Sum<*>', [NAMES.template]],
  ['blur', [NAMES.lambda]],
  ['main', []],
  ['blur(*', [NAMES.lambda]],
  ['blur(sycl::_V1::queue &, int *)::{lambda()#1}', [NAMES.lambda]],
  ['_ZTS*5Named', [NAMES.named]],
  ['*Named*', [NAMES.named, NAMES.wrapper]],
  ['Total<3>', [NAMES.reduction]],
  ['Name', []],
  ['amed', []],
  ['Named*Named', []],
  ['.*', []],
])('the pattern %s matches what it says', (pattern, expected) => {
  const { required, problems } = findRequired([pattern], new Set(Object.values(NAMES)));
  expect([...required]).toEqual(expected);
  expect(problems).toHaveLength(expected.length === 0 ? 1 : 0);
});
