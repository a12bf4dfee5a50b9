// The input `driver`. The two rules, and the variable ONEAPI_LTS, are those of JuliaGPU/oneAPI.jl (docs/src/lts.md).
import type { Context } from '../../core/context.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { parseBoolean } from '../../core/text.js';
import { kernelsOf } from '../scan/contents.js';
import { listKernels, namesForAllow } from '../names.js';
import { imagesOf, type ScannedFile, type ScannedImage } from '../scan/scanner.js';

export type GpuDriver = 'lts' | 'rolling';

const REJECTED: readonly {
  applies(spirv: NonNullable<ScannedImage['spirv']>): boolean;
  what: string;
  advice: string;
}[] = [
  {
    applies: ({ generator }) => generator === 'llvm-backend',
    what: "SPIR-V from LLVM's own back end",
    advice: 'Use the Khronos translator: link without -fsycl-use-spirv-backend-for-spirv-gen.',
  },
  {
    applies: ({ extensions }) => extensions.includes('SPV_KHR_bfloat16'),
    what: 'SPIR-V that uses the extension SPV_KHR_bfloat16',
    advice: 'Keep the native bfloat16 type out of these kernels: hold such values in 16-bit integers.',
  },
];

export function driverOfEnvironment({ env, report }: Pick<Context, 'env' | 'report'>): GpuDriver {
  const value = env.get('ONEAPI_LTS')?.trim() || 'false';
  const isLts = parseBoolean(value);
  if (isLts === undefined) {
    const message = `ONEAPI_LTS is "${value}", which is neither true nor false, so the rolling driver is assumed.`;
    report(warning('bad-oneapi-lts', message));
  }
  return isLts ? 'lts' : 'rolling';
}

export function judgeForLts(file: ScannedFile): Problem[] {
  return REJECTED.flatMap((rule) => {
    const images = imagesOf(file).filter(({ spirv }) => spirv !== undefined && rule.applies(spirv));
    const kernels = kernelsOf(images);
    if (kernels.size === 0) return [];
    const message = `${file.name} has ${rule.what}, which Intel's LTS driver rejects. It holds:\n${listKernels(kernels)}\n${rule.advice}`;
    const details = { title: 'The LTS driver would reject an image', subjects: namesForAllow(kernels, file.name) };
    return error('rejected-by-lts-driver', message, details);
  });
}
