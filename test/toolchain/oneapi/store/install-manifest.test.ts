import { describe, expect, test } from '@jest/globals';
import { findDamage } from '../../../../src/toolchain/oneapi/store/install-manifest.js';
import { scratch } from '../../../support/folders.js';

describe('the install manifest', () => {
  const VERSION_1 = '{"version":1,"files":{"bin/icpx":5}}';

  test.each([
    ['of version 1 is read', VERSION_1, 'hello', undefined],
    ['finds a file of another size', VERSION_1, 'hell', 'bin/icpx has 4 bytes instead of 5'],
    [
      'of a later version is a miss',
      VERSION_1.replace('1', '2'),
      'hello',
      'it has no list of files that this release can read',
    ],
    [
      'that is cut short is a miss',
      VERSION_1.slice(0, 20),
      'hello',
      'it has no list of files that this release can read',
    ],
  ])('%s', async (_, manifest, content, damage) => {
    const root = scratch({ '.sycl-windows-ci-id.json': manifest, 'bin/icpx': content });
    expect(await findDamage(root, 'id')).toBe(damage);
  });
});
