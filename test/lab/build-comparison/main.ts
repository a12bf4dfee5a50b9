// The long run: npm run compare-builds -- [--seeds 8] [--first 0] [--changes 6] [--only cheap|real] [--dist FOLDER] [--keep]
// Any two builds of one source folder: npm run compare-builds -- --plain DIR --ours DIR [--compiler 2025.1.0]
// Those must be without debug information, which records the directory and the command line.
import { realpathSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { removeScratchFolders } from '../../support/folders.js';
import { CHANGES } from './changes.js';
import { compareDirectories, noCounts } from './compare.js';
import { diceOf } from './dice.js';
import { ALL_FEATURES } from './features.js';
import { type History, runHistory } from './history.js';

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: {
    ...{ plain: text, ours: text, compiler: text },
    ...{ seeds: text, first: text, changes: text, only: text, dist: text, keep: { type: 'boolean' } },
  },
});
const total = { ...noCounts(), differences: 0 };

function report(title: string, differences: string[], counts: Record<string, number>) {
  console.log([title, ...differences].join('\n  '));
  for (const [name, count] of Object.entries({ ...counts, differences: differences.length }))
    total[name] = (total[name] ?? 0) + count;
}

/** Four seeds in a row cover the platforms. A project on the real header is slow, so it gets one change. */
function historiesOf(seed: number): History[] {
  const dice = diceOf(seed);
  const common = { seed, system: seed % 2 ? 'cmake' : 'meson', windows: seed % 4 > 1, dist: values.dist } as const;
  const changes = dice.shuffled(Object.keys(CHANGES)).slice(0, Number(values.changes ?? 6));
  const features = ALL_FEATURES.filter(() => dice.below(3) > 0);
  return [
    ...(values.only === 'real' ? [] : [{ ...common, changes }]),
    ...(values.only === 'cheap' ? [] : [{ ...common, changes: changes.slice(0, 1), features }]),
  ];
}

if (values.plain && values.ours) {
  const [plain, ours] = [realpathSync(values.plain), realpathSync(values.ours)];
  const { differences, counts } = await compareDirectories(plain, ours, values.compiler);
  report(`${ours} against ${plain}`, differences, counts);
  removeScratchFolders();
} else {
  const seeds = Array.from({ length: Number(values.seeds ?? 8) }, (_, index) => Number(values.first ?? 0) + index);
  for (const history of seeds.flatMap(historiesOf)) {
    report(JSON.stringify(history), [], { projects: 1, changes: history.changes!.length });
    for await (const { change, directories, hadEffect, hits, errors, differences, counts, cwd } of runHistory(
      history,
    )) {
      const title = `${change}, ${directories}: ${hits} hits${hadEffect ? '' : ', no effect'}${values.keep ? `, in ${cwd}` : ''}`;
      report(title, [...errors, ...differences], { ...counts, rounds: 1, hits });
    }
    if (!values.keep) removeScratchFolders();
  }
}
console.log(JSON.stringify(total));
process.exitCode = total.differences > 0 || total.objects === 0 ? 1 : 0;
