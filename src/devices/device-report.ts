import type { Environment } from '../core/environment.js';
import { messageOf } from '../core/errors.js';
import { type Problem, warning } from '../core/problem.js';
import type { Block } from '../core/report.js';
import { listSome, plural } from '../core/wording.js';
import { type DisplayAdapter, videoMemoryOf } from './display-adapters.js';
import { identifyGpu, isIntelGpu, sameCardOnLevelZero } from './identify.js';
import { selectDevices } from './selector.js';
import type { Device } from './sycl-ls-output.js';

const GIB = 2 ** 30;

/** An element of the output `devices`. Its keys are public, and an unknown value is null. */
interface DeviceRecord extends Pick<Device, 'backend' | 'type' | 'name' | 'driver' | 'selector'> {
  readonly ocloc: string | null;
  readonly ipVersion: string | null;
  readonly memoryBytes: number | null;
  readonly openclOnly: boolean;
  readonly subDevices: number;
  readonly aspects: readonly string[];
}

export function toRecords(devices: readonly Device[], adapters: readonly DisplayAdapter[]): DeviceRecord[] {
  return devices.map((device) => {
    const { backend, type, name, driver, selector, subDevices, aspects } = device;
    const onLevelZero = sameCardOnLevelZero(device, devices);
    const gpu = identifyGpu(onLevelZero ?? device);
    return {
      backend,
      type,
      name,
      driver,
      selector,
      ocloc: gpu?.name ?? null,
      ipVersion: gpu?.ipVersion ?? null,
      memoryBytes: videoMemoryOf(device, adapters) ?? null,
      openclOnly: backend === 'opencl' && isIntelGpu(device) && onLevelZero === undefined,
      subDevices,
      aspects,
    };
  });
}

/** Counts a card once, though two back ends list it. */
export function devicesHeadline(devices: readonly Device[]): string {
  const names = devices.filter((device) => !sameCardOnLevelZero(device, devices)).map(({ name }) => name);
  return names.length === 0 ? 'No SYCL device' : `${plural(names.length, 'device')}: ${listSome(names, 4)}`;
}

export function deviceTable(records: readonly DeviceRecord[]): Block[] {
  const rows = records.map(({ selector, backend, type, name, driver, ocloc, memoryBytes, openclOnly }) => {
    const memory = memoryBytes === null ? '' : `${Number((memoryBytes / GIB).toFixed(1))} GiB`;
    const backendCell = openclOnly ? 'opencl, no Level Zero' : backend;
    return [{ code: selector }, backendCell, type, name, driver, ocloc ?? '', memory];
  });
  const columns = ['Selector', 'Back end', 'Type', 'Name', 'Driver', 'ocloc name', 'Video memory'];
  return rows.length > 0 ? [{ columns, rows }] : [];
}

export function deviceWarnings(
  devices: readonly Device[],
  records: readonly DeviceRecord[],
  env: Environment,
): Problem[] {
  return [...records.filter(({ openclOnly }) => openclOnly).map(openclOnlyWarning), ...selectorWarnings(devices, env)];
}

function openclOnlyWarning({ name, selector }: DeviceRecord): Problem {
  const message =
    `${name} (${selector}) has OpenCL only. Without Level Zero it has no command graphs ` +
    'and no free-memory query. A newer GPU driver may add Level Zero.';
  return warning('no-level-zero', message);
}

/** The list ignores the job's own selector, but the steps that follow will not. */
function selectorWarnings(devices: readonly Device[], env: Environment): Problem[] {
  const selector = env.get('ONEAPI_DEVICE_SELECTOR');
  if (selector === undefined) return [];
  try {
    if (devices.length === 0 || selectDevices(selector, devices).length > 0) return [];
    const message = `ONEAPI_DEVICE_SELECTOR is "${selector}", which hides all these devices from programs.`;
    return [warning('bad-device-selector', message)];
  } catch (error) {
    const message = `Programs cannot use this job's ONEAPI_DEVICE_SELECTOR. ${messageOf(error)}`;
    return [warning('bad-device-selector', message)];
  }
}
