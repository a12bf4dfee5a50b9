import { expect, test } from '@jest/globals';
import { requireDevices, separateDevices } from '../../src/testing/schedule.js';
import { testContext } from '../support/context.js';
import { B580, CPU, MAX_1550, overOpenCl, syclLsFolder } from '../support/sycl-ls.js';

const MACHINE = [B580, MAX_1550, CPU, overOpenCl(B580)];

async function separated(selectors: string[], machine = MACHINE) {
  const context = testContext({ env: { PATH: syclLsFolder(machine) } });
  return separateDevices(selectors, await requireDevices(selectors, context));
}

test.each([
  [['*:gpu'], ['level_zero:0', 'level_zero:1']],
  [
    ['level_zero:0', 'level_zero:gpu'],
    ['level_zero:0', 'level_zero:1'],
  ],
  [['level_zero:0,1.*'], ['level_zero:0', 'level_zero:1.0', 'level_zero:1.1']],
  [['opencl:*'], ['opencl:0', 'opencl:1']],
  [['level_zero:*;!level_zero:0;!cuda:*'], ['level_zero:1']],
])('%j is divided into %j', async (selectors, expected) => {
  expect(await separated(selectors)).toEqual(expected);
});

test.each([
  [['level_zero:0,2'], MACHINE, /No device matches level_zero:2\.[^]*level_zero:0 \(gpu\): Intel\(R\) Arc/],
  [['level_zero:0.1'], MACHINE, 'No device matches level_zero:0.1.'],
  [['level_zero:0;!*:gpu'], MACHINE, 'No device matches level_zero:0;!*:gpu.'],
  [['*:gpu'], [], 'This machine has no SYCL device.'],
  [['level_zero:1', 'level_zero:1.0'], MACHINE, 'level_zero:1.0 is a part of level_zero:1'],
])('%j is refused', async (selectors, machine, message) => {
  await expect(separated(selectors, machine)).rejects.toThrow(message);
});
