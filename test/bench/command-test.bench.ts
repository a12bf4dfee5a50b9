// 1,000 commands that each sleep 50 ms, four at once, under the bundled action and under `xargs -P`; the medians of three
// interleaved runs. oneAPI is on PATH, so the action also lists the devices and records launches.
import { linuxEnv } from '../lab/lab.js';
import { step, succeed } from '../support/bundle.js';
import { against, type Figure, race } from './measure.js';

export async function measure(): Promise<Figure[]> {
  const env = linuxEnv();
  const [ours, bare] = await race(
    3,
    async () => {
      const { outputs, output } = await step(
        'command-test',
        { commands: 'sleep 0.05\n'.repeat(1000), jobs: '4' },
        { env },
      );
      if (outputs.passed !== '1000') throw new Error(output.slice(-2000));
    },
    () => succeed(['sh', '-c', 'yes 0.05 | head -n 1000 | xargs -P4 -n1 sleep'], { env }),
  );
  const what = 'command-test against `xargs -P`, 1,000 commands of 50 ms';
  return [{ what, value: ours / bare, unit: '×', target: { atMost: 1.1 }, basis: against(ours, bare) }];
}
