import { programName } from '../system/programs.js';
import type { Syntax } from './response-file.js';

/** Microsoft's <stdatomic.h> needs this flag. */
export const C11_ATOMICS = '/experimental:c11atomics';

/** How a program takes its arguments, if it is one of Intel's compilers. Plain `icx` follows the system it runs on. */
export function intelSyntax(program: string, platform: NodeJS.Platform): Syntax | undefined {
  const name = programName(program);
  if (name === 'icx-cl' || (name === 'icx' && platform === 'win32')) return 'msvc';
  return ['icx', 'icx-cc', 'icpx'].includes(name) ? 'gnu' : undefined;
}

export const FP_MODELS = ['precise', 'strict', 'fast', 'none'] as const;
export type FpModel = (typeof FP_MODELS)[number];

export function fpModelFlags(fpModel: FpModel, syntax: Syntax): string[] {
  if (fpModel === 'none') return [];
  return [syntax === 'msvc' ? `/fp:${fpModel}` : `-fp-model=${fpModel}`];
}

/** The version in the output of `--version`, such as 2025.3.2. Nothing if another compiler printed it. */
export function parseCompilerVersion(output: string): string | undefined {
  return /DPC\+\+\/C\+\+ Compiler .{0,80}?\b(\d{4}\.\d+\.\d+)/.exec(output)?.[1];
}
