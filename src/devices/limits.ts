// The sizes past which the driver of each Intel GPU refuses a kernel. data/gpu-limits.json explains the fields.
import data from '../../data/gpu-limits.json' with { type: 'json' };
import type { NativeKernel } from '../binary/offload/ze-info.js';
import { type Gpu, limitsName } from './gpus.js';

export const MAX_ARGUMENT_BYTES = data.argumentBytes;
const USUAL_THREADS = 64;

export interface GpuLimits {
  readonly workGroup: number;
  readonly halvedAt256Registers: boolean;
  readonly threads?: Readonly<Record<string, number | undefined>>;
  readonly localMemory: number;
  readonly scratch: number;
  readonly tracesRays: boolean;
}

const LIMITS: Readonly<Record<string, GpuLimits>> = data.limits;

/** Returns undefined for a GPU that is older or newer than the table. */
export function limitsOf(gpu: Gpu): GpuLimits | undefined {
  return LIMITS[limitsName(gpu) ?? ''];
}

/** Without the native code, this is the limit of the device. */
export function largestWorkGroup(limits: GpuLimits, kernel?: Pick<NativeKernel, 'simd' | 'registers'>): number {
  if (kernel === undefined) return limits.workGroup;
  const { simd, registers } = kernel;
  const isHalved = limits.halvedAt256Registers && registers === 256 && simd !== 32;
  const threads = limits.threads && (limits.threads[registers] ?? USUAL_THREADS);
  return Math.min(limits.workGroup / (isHalved ? 2 : 1), (threads ?? Infinity) * simd);
}
