// The one test here that imports the source. Earlier releases may have stored wrong native code.
import { cpSync, readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Store } from '../../src/system/store/store.js';
import { scratch } from '../support/folders.js';
import { released } from './workspace.js';

test('an entry that an earlier release left in the device-code store is a miss', async () => {
  const folder = scratch();
  cpSync(released('device-code'), folder, { recursive: true });
  const [name] = readdirSync(folder);
  expect(await new Store(folder).read(name)).toBeUndefined();
});
