import { expect, test } from '@jest/globals';
import { readInputs } from '../../../actions/meson-test.js';
import { readManifests } from '../../../scripts/manifests.js';
import { UsageError } from '../../../src/core/errors.js';
import { Inputs } from '../../../src/inputs/inputs.js';

const manifests = readManifests();
const read = (given: Record<string, string>) => readInputs(new Inputs('meson-test', given, manifests, '/work'));

test.each([
  [
    {},
    { shard: { index: 1, count: 1 }, devices: [], spread: false, launcher: undefined, args: { argv: [], repeat: 1 } },
  ],
  [{ shard: ' 2 / 4' }, { shard: { index: 2, count: 4 } }],
  [{ command: '"C:\\Program Files\\py.exe" run.py' }, { launcher: ['C:\\Program Files\\py.exe', 'run.py'] }],
  [{ devices: 'level_zero:0,1\r\n\r\nOpenCL:CPU\r\nopencl:cpu,' }, { devices: ['level_zero:0,1', 'opencl:cpu'] }],
  [
    { devices: 'level_zero:0,1, *:cpu,opencl:*;!opencl:0' },
    { devices: ['level_zero:0,1', '*:cpu', 'opencl:*;!opencl:0'] },
  ],
  [{ suites: 'a, b', args: '--suite c --su=d' }, { args: { suites: ['a', 'b', 'c', 'd'] } }],
  [{ args: '--repeat 2 --rep=3 --bench --no-reb' }, { args: { repeat: 3, benchmarks: true, rebuilds: false } }],
  [{ args: '--test-args "--repeat 0 -i" -vj2 -t 0' }, { args: { repeat: 1 } }],
  [{ suites: 'a', args: '-v', tests: '-x\ny z' }, { args: { argv: ['--suite=a', '-v', ':-x', 'y z'] } }],
])('%j is understood', (given, expected) => {
  expect(read(given)).toMatchObject(expected);
});

test.each([
  ...['0/4', '5/4', '2', '2 of 4', '1/0', '-1/2'].map((shard) => [{ shard }, 'must be like 2/4']),
  [{ devices: 'gpu' }, 'is not a device selector'],
  [{ timeout: 'soon' }, 'a duration'],
  [{ 'max-skipped': '-1' }, 'a whole number'],
  [{ 'min-tests': '0' }, '1 or more'],
  [{ args: '--repeat 0' }, '--repeat must be a whole number from 1'],
  [{ args: '--repeat' }, '--repeat must be a whole number from 1'],
  [{ args: '-j0' }, '-j must be a whole number from 1'],
  [{ args: '--num-processes 0' }, '--num-processes must be'],
  [{ args: '-vi' }, 'must not contain -i. Meson then writes no log'],
  [{ args: '--gdb' }, 'writes no log'],
  [{ args: '--list' }, 'writes no log'],
  [{ args: "--logb ''" }, 'must not contain --logbase'],
  [{ args: '-Cother' }, 'Use the input "build-dir"'],
  [{ args: '--slice=1/2' }, 'Use the input "shard"'],
  [{ args: '-- a' }, 'Name tests in the input "tests"'],
])('%j is refused', (given, message) => {
  expect(() => read(given)).toThrow(UsageError);
  expect(() => read(given)).toThrow(message);
});
