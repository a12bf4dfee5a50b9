// Divides a plan into batches, by shard and by device.
import type { Context } from '../core/context.js';
import { Failure } from '../core/errors.js';
import { plural } from '../core/wording.js';
import { sameCardOnLevelZero } from '../devices/identify.js';
import { selectDevices, unmatchedParts } from '../devices/selector.js';
import type { Device } from '../devices/sycl-ls-output.js';
import { listDevices } from '../devices/sycl-ls.js';
import type { ProcessContext } from '../system/process.js';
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

/** Returns the machine's devices, and throws if a selector asks for one that is missing. */
export async function requireDevices(selectors: readonly string[], context: ProcessContext): Promise<Device[]> {
  const { devices, adapterFailures } = await listDevices(context);
  const absent = [...new Set(selectors.flatMap((selector) => unmatchedParts(selector, devices)))];
  if (absent.length === 0) return devices;
  const present = devices.map(({ selector, type, name }) => `\n  ${selector} (${type}): ${name}`).join('');
  throw new Failure(
    'test-device-not-found',
    `No device matches ${absent.join(' or ')}. Check the input "devices", the machine and its driver. ` +
      (present === '' ? 'This machine has no SYCL device.' : `This machine has:${present}`) +
      adapterFailures.map(({ message }) => `\n${message}`).join(''),
  );
}

/** Returns a selector for each device or tile that `selectors` name. No two of them share hardware. */
export function separateDevices(selectors: readonly string[], devices: readonly Device[]): string[] {
  const chosen = selectors.flatMap((selector) => selectDevices(selector, devices));
  const cards = new Set(chosen.map(({ device }) => device));
  const isSecondName = (device: Device): boolean => {
    const sameCard = sameCardOnLevelZero(device, devices);
    return sameCard !== undefined && cards.has(sameCard);
  };
  const separate = [...new Set(chosen.filter(({ device }) => !isSecondName(device)).map(({ selector }) => selector))];
  for (const whole of separate) {
    const part = separate.find((selector) => selector.startsWith(`${whole}.`));
    if (part === undefined) continue;
    const message = `${part} is a part of ${whole}, so two tests at once would share it. Leave one out of "devices".`;
    throw new Failure('bad-input', message);
  }
  return separate;
}
