// The interfaces through which the build flow meets an adapter such as src/meson/.
import type { Context } from '../core/context.js';
import type { Environment } from '../core/environment.js';
import type { Problem } from '../core/problem.js';
import type { Gpu } from '../devices/gpus.js';
import type { Target } from '../kernels/subjects/build-directory.js';
import type { Project, WrapperSettings } from '../wrapper/wrapper.js';
import type { BuildFolder } from './build-folder.js';
import type { NamedTools, Tools } from './tools/choose.js';

/** Reads a configured build directory, whoever made it, and needs no build system to do so. */
export interface BuildDirectoryReader {
  isBuildDirectory(folder: string): boolean;
  /** The kernel check and staging use these. */
  readTargets(folder: string): Promise<Target[]>;
  /** The wrapper uses this. */
  readProject(folder: string): Promise<Project>;
}

/** One project's build system, with the options that the user set. */
export interface BuildSystem {
  /** The names that messages use for the action and its commands. */
  readonly names: Readonly<Record<'action' | 'configure' | 'build' | 'install', string>>;
  readonly reader: BuildDirectoryReader;
  /** Whether the project is built for Windows, which in a cross build is not this machine's system. */
  readonly isWindows: boolean;
  readonly namedTools: NamedTools;
  /** The names of the folders in which it tries the tools. */
  readonly probeFolders: readonly string[];
  /** These distinguish this job from the repository's other jobs, so that each keeps a cache of its own. */
  readonly options: readonly string[];
  isConfigured(buildDir: string): boolean;
  /** Puts the wrapper in the place of the tools. It does nothing to a directory that was configured in this way. */
  configure(plan: BuildPlan, context: Context): Promise<Problem[]>;
  /** Puts the wrapper before the custom commands that run the compiler, where `configure` cannot do that by itself. */
  reachCustomCommands?(plan: BuildPlan, context: Context): Promise<void>;
  /** Without `targets`, it builds the default ones. */
  buildCommand(buildDir: string, targets: readonly string[], ninjaArgs: readonly string[]): string[];
  /** Returns the command that installs without building, and the file in which it lists what it installed. */
  installation(buildDir: string): { command: string[]; manifest: string };
  /** Corrects the files that the build system writes for other tools, each time that it may have configured. */
  tidy?(buildDir: string): Promise<void>;
  /** Reports what the project looked for and did not find. It is called after the build too, which may configure again. */
  checkRequirements(plan: BuildPlan): Promise<Problem[]>;
  /** After the build, reports what the project's flags ask for and its binaries lack. */
  findLostFlags?(plan: BuildPlan, context: Context): Promise<Problem[]>;
}

/** Everything that is decided, and written into the build directory, before the build system runs. */
export interface BuildPlan {
  readonly folder: BuildFolder;
  /** The wrapper's script. Node starts it, with a role as its first argument. */
  readonly wrapper: string;
  readonly settings: WrapperSettings;
  readonly tools: Tools;
  readonly gpus: readonly Gpu[];
  /** The optional GPUs that ocloc does not know. */
  readonly refusedGpus: readonly Gpu[];
  /** The environment of the build system's commands. */
  readonly env: Environment;
}
