// How the compiler is asked for the GPUs' native code.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { compareVersions } from '../../core/version.js';
import { compilerTarget, type Gpu } from '../../devices/gpus.js';
import { withScratchFolder, writeAtomically } from '../../system/files.js';
import { runProcess } from '../../system/process.js';
import type { NativeCodeSettings } from '../../wrapper/device-flags.js';
import type { Tools } from './choose.js';

const FIRST_TO_COMPRESS = '2025.1';
const FIRST_TO_LEAVE_KERNELS_OUT = '2025.1';
const PROBE_TIMEOUT_MS = 120_000;

/**
 * One target for all GPUs takes one pass of the compiler, but ocloc then fails on a kernel that a GPU cannot run.
 * So a project that guards such kernels gets a target for each GPU, where the compiler has one.
 */
export async function nativeCodeSettings(
  gpus: readonly Gpu[],
  hasGuardedKernels: boolean,
  tools: Tools,
  context: Context,
): Promise<NativeCodeSettings> {
  const leavesKernelsOut = hasGuardedKernels && compareVersions(tools.version, FIRST_TO_LEAVE_KERNELS_OUT) >= 0;
  const [together, gpuTargets]: [string[], string[]] = [[], []];
  for (const gpu of gpus) {
    const target = leavesKernelsOut ? compilerTarget(gpu) : undefined;
    if (target !== undefined && (await knowsTarget(tools, target, context))) gpuTargets.push(target);
    else together.push(gpu.name);
  }
  const compress = compareVersions(tools.version, FIRST_TO_COMPRESS) >= 0;
  return { gpus: together, gpuTargets, toleratesFp64: hasGuardedKernels, compress };
}

function knowsTarget({ driver }: Tools, target: string, context: Context): Promise<boolean> {
  return withScratchFolder(context, async (cwd) => {
    await writeAtomically(path.join(cwd, 'probe.cpp'), '');
    const command = [...driver, '-###', '-fsycl', `-fsycl-targets=${target}`, '-c', 'probe.cpp'];
    const { exitCode, tail } = await runProcess(command, context, {
      cwd,
      output: 'quiet',
      timeoutMs: PROBE_TIMEOUT_MS,
    });
    return exitCode === 0 && !tail.includes(': error: ');
  });
}
