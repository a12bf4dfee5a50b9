// Where the build flow meets an adapter such as src/meson/.
import type { FpModel } from '../compiler/intel-compiler.js';
import type { Context } from '../core/context.js';
import { Environment } from '../core/environment.js';
import type { Problem } from '../core/problem.js';
import type { Gpu } from '../devices/gpus.js';
import type { Target } from '../kernels/subjects/build-directory.js';
import type { Project, WrapperSettings } from '../wrapper/wrapper.js';
import { BuildFolder } from './build-folder.js';
import type { CompileCache } from './cache/ccache-setup.js';
import type { NamedTools, Tools } from './tools/choose.js';

/** Reads a configured build directory, whoever made it, and needs no build system to do so. */
export interface BuildDirectoryReader {
  isBuildDirectory(folder: string): boolean;
  /** For the kernel check and for staging. */
  readTargets(folder: string): Promise<Target[]>;
  /** For the wrapper. */
  readProject(folder: string): Promise<Project>;
}

/** One project's build system, with the options that the user gave it. */
export interface BuildSystem {
  /** What messages call the action and the commands. */
  readonly names: Readonly<Record<'action' | 'configure' | 'build' | 'install', string>>;
  readonly reader: BuildDirectoryReader;
  /** Whether the project is built for Windows, which in a cross build is not this machine's system. */
  readonly isWindows: boolean;
  readonly namedTools: NamedTools;
  /** The names of the folders in which it tries the tools. */
  readonly probeFolders: readonly string[];
  /** What tells this job from others of the repository, so that each keeps a cache of its own. */
  readonly options: readonly string[];
  isConfigured(buildDir: string): boolean;
  /** Puts the wrapper in the place of the tools. It does nothing to a directory that was configured in this way. */
  configure(plan: BuildPlan, context: Context): Promise<Problem[]>;
  /** No `targets` means the default ones. */
  buildCommand(buildDir: string, targets: readonly string[], ninjaArgs: readonly string[]): string[];
  /** The command that installs without building, and the file in which it lists what it installed. */
  installation(buildDir: string): { command: string[]; manifest: string };
  /** Corrects the files that the build system writes for other tools, each time that it may have configured. */
  tidy?(buildDir: string): Promise<void>;
  /** What the project looked for and went on without. Asked after the build too, which may configure again. */
  checkRequirements(plan: BuildPlan): Promise<Problem[]>;
  /** After the build: what the project's flags ask for, and its binaries lack. */
  findLostFlags?(plan: BuildPlan, context: Context): Promise<Problem[]>;
}

/** All that is decided, and written into the build directory, before the build system runs. */
export interface BuildPlan {
  readonly folder: BuildFolder;
  /** The wrapper's script. Node starts it, with a role as its first argument. */
  readonly wrapper: string;
  readonly settings: WrapperSettings;
  readonly compileCache?: CompileCache;
  readonly tools: Tools;
  readonly fpModel: FpModel;
  readonly gpus: readonly Gpu[];
  /** The optional ones that ocloc does not know. */
  readonly refusedGpus: readonly Gpu[];
  /** The folder that keeps the results of device links. */
  readonly store: string;
  /** For the build system's commands. */
  readonly env: Environment;
}
