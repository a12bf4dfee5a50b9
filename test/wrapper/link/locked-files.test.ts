import { afterEach, expect, jest, test } from '@jest/globals';
import { retryingLockedFiles } from '../../../src/wrapper/link/locked-files.js';
import { scratch } from '../../support/folders.js';

afterEach(() => void jest.restoreAllMocks());

test.each([
  ["LINK : fatal error LNK1104: cannot open file 'out\\app.exe'", 2],
  ["LINK : fatal error LNK1104: cannot open file 'there.lib'", 2],
  ['LINK : fatal error LNK1104: Datei "there.lib" kann nicht geöffnet werden.', 2],
  ['LINK : fatal error LNK1168: cannot open app.exe for writing', 2],
  ["LINK : fatal error LNK1201: error writing to program database 'app.pdb'", 2],
  ['mt.exe : general error c101008d: Failed to write the updated manifest', 2],
  ["lld-link: error: failed to write output 'app.exe': permission denied", 2],
  ["LINK : fatal error LNK1104: cannot open file 'missing.lib'", 1],
  ['LINK : fatal error LNK1120: 1 unresolved externals', 1],
])('after %j, the command has run %i times', async (text, times) => {
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  let runs = 0;
  const run = async () => ({ status: ++runs === 1 ? 1 : 0, stdout: Buffer.from(text), stderr: Buffer.alloc(0) });
  const { status } = await retryingLockedFiles('out/app.exe', scratch({ 'there.lib': '' }), run);
  expect([runs, status]).toEqual([times, 2 - times]);
});
