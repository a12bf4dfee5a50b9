import { splitLines } from '../core/text.js';

/** A device as one back end offers it. A GPU usually appears twice: under Level Zero and under OpenCL. */
export interface Device {
  /** As ONEAPI_DEVICE_SELECTOR spells it: `level_zero`, `opencl`, `cuda`, `hip` or `native_cpu`. */
  readonly backend: string;
  /** `cpu`, `gpu` or `fpga`. */
  readonly type: string;
  /** Counts from 0 within the back end. */
  readonly index: number;
  /** The ONEAPI_DEVICE_SELECTOR value that leaves only this device. */
  readonly selector: string;
  readonly name: string;
  /** Under Level Zero, from oneAPI 2025 on, this is the GPU's IP version. */
  readonly version: string;
  readonly driver: string;
  /** The number of tiles of a GPU, or of NUMA nodes of a CPU. */
  readonly subDevices: number;
  /** The total over all sub-devices. */
  readonly subSubDevices: number;
  readonly aspects: readonly string[];
  /** Such as `intel_gpu_bmg_g21`. */
  readonly architecture?: string;
  readonly pciId?: number;
}

/** `[backend:type:index]` in early 2024, then `[backend:type][backend:index]`. A filter drops the index. */
const TAGS = /^\[(?:ext_oneapi_)?(\w+):(\w+)(?::(\d+))?\](?:\[\w+:(\d+)\])? /;

/** Reads the output of `sycl-ls`, plain or verbose, from oneAPI 2024 on. */
export function parseSyclLs(text: string): Device[] {
  const lines = splitLines(text);
  const sections = deviceSections(lines);
  const counts = new Map<string, number>();
  const devices: Device[] = [];
  for (const line of lines) {
    const match = TAGS.exec(line);
    if (match === null) continue;
    const [tags, backend = '', type = '', oldIndex, newIndex] = match;
    const index = Number(oldIndex ?? newIndex ?? counts.get(backend) ?? 0);
    counts.set(backend, index + 1);
    const plain = splitDescription(line.slice(tags.length).trimEnd());
    const fields = sections[devices.length] ?? new Map<string, string>();
    const number = (key: string): number => Number(fields.get(key)) || 0;
    const architecture = fields.get('Architecture');
    devices.push({
      backend,
      type: type === 'acc' ? 'fpga' : type,
      index,
      selector: `${backend}:${index}`,
      name: fields.get('Name') ?? plain.name,
      version: fields.get('Version') ?? plain.version,
      driver: fields.get('Driver') ?? plain.driver,
      subDevices: number('Num SubDevices'),
      subSubDevices: number('Num SubSubDevices'),
      aspects: fields.get('Aspects')?.match(/\S+/g) ?? [],
      architecture: architecture === 'unknown' ? undefined : architecture,
      // A CPU reports its CPUID signature there.
      pciId: fields.get('Type') === 'gpu' ? number('DeviceID') || undefined : undefined,
    });
  }
  return devices;
}

/** Reads the `Key : value` lines that `--verbose` prints for each device, in the order of the plain lines. */
function deviceSections(lines: readonly string[]): Map<string, string>[] {
  const sections: Map<string, string>[] = [];
  let current: Map<string, string> | undefined;
  for (const line of lines) {
    const [key = '', ...value] = line.split(':');
    if (key.trim() === 'Type') {
      current = new Map();
      sections.push(current);
    } else if (key.startsWith('Platform')) {
      current = undefined;
    }
    current?.set(key.trim(), value.join(':').trim());
  }
  return sections;
}

/** Splits `platform, name version [driver]`. No separator marks the end of the name. */
function splitDescription(text: string): Pick<Device, 'name' | 'version' | 'driver'> {
  const driverAt = text.endsWith(']') ? text.lastIndexOf(' [') : -1;
  const driver = driverAt < 0 ? '' : text.slice(driverAt + 2, -1);
  const device = text.slice(text.indexOf(', ') + 1, driverAt < 0 ? undefined : driverAt).trim();
  const openClAt = device.search(/ OpenCL \d/);
  const versionAt = openClAt < 0 ? device.lastIndexOf(' ') : openClAt;
  if (versionAt < 0) return { name: device, version: '', driver };
  return { name: device.slice(0, versionAt).trim(), version: device.slice(versionAt + 1), driver };
}
