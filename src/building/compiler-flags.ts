// The flags that every command of the compiler gets.
import { type FpModel, fpModelFlags, intelSyntax } from '../compiler/intel-compiler.js';
import { isWithin } from '../core/version.js';
import type { Command } from './tools/choose.js';

/** The flags follow the compiler's name, so the project's and the user's come later and win. */
export function withFpModel(command: Command, fpModel: FpModel, platform: NodeJS.Platform): Command {
  const [syntax] = command.flatMap((word) => intelSyntax(word, platform) ?? []);
  return syntax === undefined ? command : [...command, ...fpModelFlags(fpModel, syntax)];
}

/** Keeps werror from stopping the build at flags that are ours or the build system's, and not the project's. */
export function quietFlags(version: string, fpModel: FpModel, isWindows: boolean): string[] {
  const overridden = isWithin(version, '2024.0') ? '-Wno-overriding-t-option' : '-Wno-overriding-option';
  return [
    ...(fpModel === 'none' ? [] : [overridden]),
    // Devices have no strict mode, and ignore the /traceback of debug builds.
    ...(fpModel === 'strict' ? ['-Wno-unsupported-floating-point-opt'] : []),
    ...(isWindows ? ['-Wno-option-ignored'] : []),
  ];
}

/** Our own device link knows the old offload model, whatever a compiler's default. On Linux the compiler links. */
export function offloadModelFlags(version: string, isWindows: boolean): string[] {
  if (!isWindows || isWithin(version, '2024.0') || isWithin(version, '2024.1')) return [];
  return ['--start-no-unused-arguments', '--no-offload-new-driver', '--end-no-unused-arguments'];
}
