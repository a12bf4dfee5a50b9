import { Failure } from '../core/errors.js';
import { sameCardOnLevelZero } from '../devices/identify.js';
import { selectDevices, unmatchedParts } from '../devices/selector.js';
import type { Device } from '../devices/sycl-ls-output.js';
import { listDevices } from '../devices/sycl-ls.js';
import type { ProcessContext } from '../system/process.js';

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
