import type { CompilerAnswers, FpModel, Sanitizer } from '../compiler/compiler.js';
import type { NativeCodeSettings } from '../compiler/gpu-flags.js';
import type { Context } from '../core/context.js';

export const SETTINGS_FILE = 'settings.json';

/** `per-program` takes no shortcut, and edits no object. */
export const DEVICE_LINK_MODES = ['auto', 'per-program'] as const;
export type DeviceLinkMode = (typeof DEVICE_LINK_MODES)[number];

/** What the build flow writes beside its copy of the wrapper. Every path is absolute. */
export interface WrapperSettings extends NativeCodeSettings {
  /** The compilers that the action has already asked. The wrapper asks any other that it meets. */
  readonly compilers: readonly CompilerAnswers[];
  /** The compiler that runs our device links, and its flags. */
  readonly driver: readonly string[];
  /** These two are empty on Linux, where the compiler links. */
  readonly linker: readonly string[];
  readonly archiver: readonly string[];
  readonly fpModel: FpModel;
  readonly sanitizer?: Sanitizer;
  /** The wrapper adds these to every command of the compiler. The build system would pass them to rc.exe too. */
  readonly quietFlags: readonly string[];
  readonly ocloc?: string;
  /** The folder that keeps the results of device links. */
  readonly store: string;
  /** The folder that keeps objects. It is absent if the compile cache is off. */
  readonly objectStore?: string;
  /** The folder that keeps this machine's trials of the link shortcut. */
  readonly trialStore: string;
  readonly deviceLink: DeviceLinkMode;
  /** The names of the folders in which the build system tries the tools. What it links there never runs a kernel. */
  readonly probeFolders: readonly string[];
}

/** What the build system knows of commands other than the one at hand. */
export interface Project {
  readonly staticLibraries: readonly string[];
  isInstalled(library: string): boolean;
  /** Whether the project runs `-fsycl-link` itself. */
  linksDeviceCode(): boolean;
  /** Returns the arguments of the commands that made an object, or a member of a library. */
  compileCommands(file: string, member?: string): (readonly string[])[];
  /** Returns the arguments of the links that use a library. */
  linkCommandsUsing(library: string): (readonly string[])[];
}

export const EMPTY_PROJECT: Project = {
  staticLibraries: [],
  isInstalled: () => false,
  linksDeviceCode: () => false,
  compileCommands: () => [],
  linkCommandsUsing: () => [],
};

/** All that the wrapper knows of the outside. */
export interface Wrapper extends Pick<Context, 'env' | 'platform' | 'tempDir' | 'report'> {
  readonly settings: WrapperSettings;
  /** The folder with the wrapper, its settings and its journal. */
  readonly folder: string;
  readonly cwd: string;
  project(): Promise<Project>;
}

export function isProbe({ cwd, settings }: Wrapper): boolean {
  return cwd.split(/[\\/]/).some((folder) => settings.probeFolders.includes(folder));
}
