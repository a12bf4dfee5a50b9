// Divides a plan into batches, by shard and by device.
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import { plural } from '../core/wording.js';
import { requireDevices, separateDevices } from './devices.js';
import type { TestOptions } from './options.js';
import type { Batch, PlannedTest, Slice } from './harness.js';

/** Returns a batch for each device, or a single one. With `spread` they divide the shard; otherwise each runs all of it. */
export async function schedule<Test extends PlannedTest>(
  selected: readonly Test[],
  { shard, devices, spread }: Pick<TestOptions, 'shard' | 'devices' | 'spread'>,
  context: Context,
): Promise<Batch<Test>[]> {
  const total = selected.length;
  if (shard.count > total) {
    const message = `${plural(total, 'test')} cannot fill ${shard.count} shards. Use ${total} or fewer.`;
    throw new Failure('too-many-shards', message);
  }
  const batchOf = (slice: Slice, device?: string): Batch<Test> => {
    const tests = selected.filter((_, position) => position % slice.count === slice.index - 1);
    return { slice, tests, device, concurrent: spread };
  };

  if (spread) {
    const selectors = devices.length > 0 ? devices : ['*:gpu'];
    const available = separateDevices(selectors, await requireDevices(selectors, context));
    // No slice may be empty, in any shard.
    const used = available.slice(0, Math.floor(total / shard.count));
    const count = shard.count * used.length;
    return used.map((device, position) => batchOf({ index: shard.index + position * shard.count, count }, device));
  }
  if (devices.length === 0) return [batchOf(shard)];
  await requireDevices(devices, context);
  return devices.map((device) => batchOf(shard, device));
}
