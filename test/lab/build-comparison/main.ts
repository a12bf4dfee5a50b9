// npm run compare-builds -- --plain DIR --ours DIR [--compiler 2025.1.0]
import { realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { removeScratchFolders } from '../../support/folders.js';
import { compareDirectories } from './compare.js';

const { values } = parseArgs({
  options: { plain: { type: 'string' }, ours: { type: 'string' }, compiler: { type: 'string' } },
});
const { differences, counts } = await compareDirectories(
  realpathSync(values.plain!),
  realpathSync(values.ours!),
  values.compiler,
);
console.log([...differences, JSON.stringify({ ...counts, differences: differences.length })].join('\n'));
removeScratchFolders();
process.exitCode = differences.length > 0 || counts.objects === 0 ? 1 : 0;
