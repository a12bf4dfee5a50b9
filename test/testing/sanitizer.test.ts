// The reports are those of oneAPI 2025.3.2 on the CPU device. The lab makes new ones.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { inspect, notableOutput } from '../../src/testing/cases/inspect.js';
import { readSanitizerReports } from '../../src/testing/diagnosis/sanitizer.js';
import { OutputBuffer } from '../../src/testing/output.js';

const RACE = `====WARNING: DeviceSanitizer: data race on Global Memory
When write of size 4 at 0x8585790 in kernel <typeinfo name for main::race> LID(3, 0, 0) GID(11, 0, 0)
  #0 typeinfo name for main::race /my projé/k.cpp:10
`;
const LEAK = `
====ERROR: DeviceSanitizer: detected memory leaks of Device USM
Direct leak of 256 byte(s) at 0x2dfe9690 allocated from:
 #0 in int* sycl::_V1::malloc_device<int>(unsigned long) /oneapi/bin/compiler/../../include/sycl/usm.hpp:182
 #1 in main /p/k.cpp:6
`;
const logged = (stderr: string, outcome = 'passed') => ({ outcome, reason: 'r', seconds: 0, cwd: '/', stderr });

test.each([
  ['passed', 'sanitizer-report'],
  ['skipped', 'sanitizer-report'],
  // That id could be allowed.
  ['failed', undefined],
])('a race fails a test that is logged as %s, at its line', (outcome, id) => {
  const result = inspect(logged(`==== DeviceSanitizer: TSAN\n${RACE}done\n`, outcome), undefined, '/');
  expect([result.outcome, result.id, result.sanitizerFault!.location]).toEqual([
    'failed',
    id,
    { file: '/my projé/k.cpp', line: 10 },
  ]);
  expect(result.sanitizerFault!.text).toMatch(/in kernel <main::race>.*\n.*k\.cpp:10$/);
});

test("a leak fails nothing, and its place is the project's own", () => {
  const { outcome, sanitizerLeak } = inspect(logged(`==== DeviceSanitizer: ASAN\n${LEAK}`), undefined, '/');
  expect([outcome, sanitizerLeak!.location]).toEqual(['passed', { file: '/p/k.cpp', line: 6 }]);
});

test('a report in the middle of a huge output is kept', () => {
  const output = new OutputBuffer(notableOutput(undefined));
  for (const piece of ['x\n'.repeat(300_000), RACE, 'y\n'.repeat(600_000)]) output.add(piece);
  expect(output.text().length).toBeLessThan(100_000);
  expect(readSanitizerReports(output.text()).fault).toEqual(readSanitizerReports(RACE).fault);
});

test('whatever surrounds or cuts a report, a fault is found exactly if its heading is there', () => {
  const property = fc.property(fc.string(), fc.nat(RACE.length), fc.string(), (before, length, after) => {
    const { fault } = readSanitizerReports(`${before}${LEAK}${RACE.slice(0, length)}\n${after}`);
    expect(fault !== undefined).toBe(length >= '====WARNING: DeviceSanitizer: '.length);
  });
  fc.assert(property, { seed: 1 });
});

test("the sanitizer's banner is no sign that a test did any work", () => {
  expect(inspect(logged('==== DeviceSanitizer: ASAN\n[SKIP] no fp64'), /SKIP/, '/').outcome).toBe('skipped');
});

test('a use after free keeps the sentence that explains it', () => {
  const { fault } = readSanitizerReports(`====ERROR: DeviceSanitizer: invalid-argument on kernel <typeinfo name for K>
 #0 in submit<K>() /oneapi/include/sycl/queue.hpp:9
 #1 in main /p/k.cpp:8

The 2th argument 0x10 is a released USM pointer
freed here:
 #0 in main /p/k.cpp:7
the test's own words`);
  expect([fault!.kind, fault!.location!.line]).toEqual(['invalid-argument on kernel <K>', 8]);
  expect(fault!.text).toMatch(/released USM pointer\nfreed here:\n.*k\.cpp:7$/);
});
