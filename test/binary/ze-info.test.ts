import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Bytes } from '../../src/binary/bytes.js';
import { readZeInfo } from '../../src/binary/offload/ze-info.js';
import { Failure } from '../../src/core/errors.js';

const read = (text: string, code = '') =>
  readZeInfo({
    sections: Object.entries({ '.ze_info': text, '.text.k': code }).map(([name, content]) => ({
      name,
      content: Bytes.of(Buffer.from(content, 'latin1'), 'image'),
    })),
  } as never)!;

const info = (version: string, spill = '') => `---
version:         '${version}'
kernels:
  - name:            k
    user_attributes:
      invalid_kernel:  uses-fp64-math
    execution_env:
      grf_count:       256
      has_rtcalls:     true
      required_work_group_size: [ 16, 4, 2 ]
      simd_size:       16
      slm_size:        4096
      inline_data_payload_size: 32${spill}
    payload_arguments:
      - arg_type:        arg_bypointer
        size:            8
    per_thread_memory_buffers:
      - type:            scratch
        usage:           single_space
        size:            2048
      - type:            scratch
        usage:           private_space
        size:            1024
        slot:            1
      - type:            global
        usage:           private_space
        size:            1000
        is_simt_thread:  true
functions:
  - name:            f
    execution_env:
      simd_size:       8
...
`;

test.each([
  ['1.73', '\n      spill_size:      100', 100],
  ['1.73', '', 0],
  ['1.14', '', 2048],
])('format %s with %j spills %i', (version, line, spill) => {
  for (const text of [info(version, line), info(version, line).replaceAll('\n', '\r\n')]) {
    expect(Object.fromEntries(read(text, 'code').kernels)).toEqual({
      k: {
        ...{ simd: 16, registers: 256, spill, scratch: 19_072, largestScratchBuffer: 2048, localMemory: 4096 },
        ...{
          workGroupSize: 128,
          tracesRays: true,
          invalid: 'uses-fp64-math',
          codeBytes: 4,
          digest: expect.any(String),
        },
      },
    });
  }
});

test('a damaged text is read or refused by name, and never gives a figure that is no number', () => {
  const edit = fc.tuple(fc.nat(1000), fc.nat(20), fc.string({ unit: fc.constantFrom(...'\n -:[]9e.x') }));
  const property = fc.property(fc.array(edit, { minLength: 1 }), (edits) => {
    const text = edits.reduce((old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut), info('1.73'));
    try {
      const figures = [...read(text).kernels.values()].flatMap((kernel) => Object.values(kernel));
      expect(figures.filter((it) => typeof it === 'number' && !(it >= 0))).toEqual([]);
    } catch (error) {
      if (!(error instanceof Failure) || !error.message.startsWith('image is damaged')) throw error;
    }
  });
  fc.assert(property, { seed: 24, numRuns: 2000 });
});
