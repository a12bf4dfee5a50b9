import { expect, test } from '@jest/globals';
import { findSignatureFault } from '../../../../src/toolchain/oneapi/sources/authenticode.js';

test.each([
  ['status=Valid\r\nsigner=Intel Corporation\r\n', undefined],
  ['', 'PowerShell gave no verdict on its Authenticode signature'],
  ['status=\r\n', 'PowerShell gave no verdict on its Authenticode signature'],
  ['status=NotSigned\r\n', 'the status of its Authenticode signature is NotSigned'],
  ['status=HashMismatch\r\nsigner=Intel Corporation\r\n', 'the status of its Authenticode signature is HashMismatch'],
  ['status=Valid\r\n', 'it is signed by "", not by Intel Corporation'],
  [
    'status=Valid\r\nsigner=Intel Corporation Fans\r\n',
    'it is signed by "Intel Corporation Fans", not by Intel Corporation',
  ],
])('the reason of %j is: %s', (output, reason) => {
  expect(findSignatureFault(output)).toBe(reason);
});
