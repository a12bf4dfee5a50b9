// Explains why sycl-ls may not list a device, which it never says itself.
import { CPU_DRIVER, findComponents, findCpuDriver } from '../compiler/oneapi-folders.js';
import type { Context } from '../core/context.js';
import { isFile } from '../system/files.js';
import { readValues } from '../system/registry.js';
import type { DisplayAdapter } from './display-adapters.js';
import type { Device } from './sycl-ls-output.js';

const OPENCL_VENDORS = 'HKEY_LOCAL_MACHINE\\SOFTWARE\\Khronos\\OpenCL\\Vendors';
const GPU_FILTERS = ['ZE_AFFINITY_MASK', 'SYCL_DEVICE_ALLOWLIST'];

export async function missingCpuAdvice(context: Context): Promise<string> {
  const install = 'The CPU device needs Intel\'s OpenCL runtime: add cpu-runtime to the "components" of setup-oneapi.';
  if (context.platform !== 'win32')
    return `${install} If it is installed, check OCL_ICD_VENDORS and OCL_ICD_FILENAMES.`;
  const runtime = findCpuRuntime(context);
  if (runtime === undefined) return install;

  const values = await readValues(OPENCL_VENDORS, context);
  const registered = [...values].find(([file, disabled]) => disabled === 0 && isCpuRuntime(file))?.[0];
  if (registered)
    return `${registered} is registered, but did not load. It needs oneTBB: check that tbb12.dll is on PATH.`;
  return (
    `${runtime} is not in the registry, and in an elevated process, as on hosted runners, ` +
    'the OpenCL loader ignores OCL_ICD_FILENAMES. Run setup-oneapi as an administrator, or have one run:\n' +
    `  reg add ${OPENCL_VENDORS} /v "${runtime}" /t REG_DWORD /d 0 /f`
  );
}

function findCpuRuntime(context: Pick<Context, 'env' | 'platform'>): string | undefined {
  const installed = findComponents(context).flatMap((folder) => findCpuDriver(folder) ?? []);
  return [...context.env.list('OCL_ICD_FILENAMES'), ...installed].find(isCpuRuntime);
}

function isCpuRuntime(file: string): boolean {
  return file.toLowerCase().endsWith(CPU_DRIVER) && isFile(file);
}

export function missingGpuAdvice(
  devices: readonly Device[],
  adapters: readonly DisplayAdapter[],
  { env }: Pick<Context, 'env'>,
): string[] {
  const filters = GPU_FILTERS.filter((name) => env.get(name)).map((name) => `${name} is set, and may hide a GPU.`);
  if (devices.some(({ type }) => type === 'gpu')) return filters;
  const cards = new Set(adapters.map(({ name }) => name).filter((name) => /\b(intel|nvidia|amd)\b/i.test(name)));
  const advice =
    cards.size > 0
      ? `Windows has a driver for ${[...cards].join(', ')}, but SYCL does not see it. Update the GPU driver.`
      : 'Use a runner with a GPU and its driver, or skip the GPU steps with the output "has-gpu".';
  return [...filters, advice];
}
