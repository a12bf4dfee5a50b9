import { findGpu, type Gpu, gpuNameOf, gpuOfPciId } from './gpus.js';
import type { Device } from './sycl-ls-output.js';

export function isIntelGpu({ type, backend, name }: Device): boolean {
  return type === 'gpu' && (backend === 'level_zero' || /\bintel\b/i.test(name));
}

/** Finds out which Intel GPU a device is. The name is tried last, since many different GPUs share one. */
export function identifyGpu(device: Device): Gpu | undefined {
  if (!isIntelGpu(device)) return undefined;
  const { backend, version, name, architecture = '' } = device;
  // Before oneAPI 2025 the version was that of the API, 1.3. ocloc takes an IP version for a GPU without a name.
  if (backend === 'level_zero' && /^\d\d+\.\d+\.\d+$/.test(version)) {
    return { name: gpuNameOf(version), ipVersion: version };
  }
  const pciId = device.pciId ?? Number(/\[(0x[\da-f]{4})\]/i.exec(name)?.[1]);
  return gpuOfPciId(pciId) ?? findGpu(architecture) ?? findGpu(name);
}

type Model = Pick<Device, 'name' | 'pciId'>;

export function isSameModel(left: Model, right: Model): boolean {
  return left.pciId && right.pciId ? left.pciId === right.pciId : left.name === right.name;
}

/** Returns the Level Zero entry for the same card as an OpenCL GPU. Cards of one model are paired in order. */
export function sameCardOnLevelZero(device: Device, devices: readonly Device[]): Device | undefined {
  if (device.backend !== 'opencl' || device.type !== 'gpu') return undefined;
  const under = (backend: string): Device[] =>
    devices.filter((other) => other.backend === backend && isSameModel(other, device));
  return under('level_zero')[under('opencl').indexOf(device)];
}
