import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { unpack } from '../../src/system/unpack.js';
import { testContext } from '../support/context.js';
import { scratch } from '../support/folders.js';

test('an archive cannot write outside its folder', async () => {
  const folder = scratch({ 'a.zip': zipSync({ '..\\escaped': Buffer.from('x') }) });
  await expect(unpack(`${folder}/a.zip`, `${folder}/out`, testContext())).rejects.toThrow('invalid relative path');
  expect(readdirSync(folder)).toEqual(['a.zip']);
});
