// The inputs that every build action has.
import { FP_MODELS } from '../compiler/intel-compiler.js';
import { resolveGpus } from '../devices/gpus.js';
import { splitPatterns } from '../kernels/rules/expectations.js';
import { isSamePath } from '../system/files.js';
import { DEVICE_LINK_MODES } from '../wrapper/wrapper.js';
import type { BuildOptions } from './build.js';

/** The part of an action's `Inputs` that is used here. That class lies above this folder in the import order. */
interface InputReader {
  optional(name: string): string | undefined;
  boolean(name: string): boolean;
  choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice;
  integer(name: string, min?: number): number;
  path(name: string): string;
  lines(name: string): string[];
  words(name: string): string[];
  invalid(name: string, expected: string): Error;
}

export function readBuildOptions(inputs: InputReader, provideCcache: BuildOptions['provideCcache']): BuildOptions {
  const [source, buildDir] = [inputs.path('source'), inputs.path('build-dir')];
  if (isSamePath(source, buildDir)) throw inputs.invalid('build-dir', 'another folder than source');
  const targets = inputs.words('targets');
  if (targets.some((name) => name.startsWith('-'))) throw inputs.invalid('targets', 'names of targets, not options');
  const compiles = inputs.boolean('compile');
  const install = inputs.optional('install') === undefined ? undefined : inputs.path('install');
  if (install !== undefined && !compiles) throw inputs.invalid('compile', 'true when "install" is given');
  if (/^(true|false)$/i.test(inputs.optional('install') ?? '')) {
    throw inputs.invalid('install', 'the folder to install into');
  }
  const cachesCompiles = inputs.boolean(inputs.optional('compile-cache') === undefined ? 'cache' : 'compile-cache');
  return {
    source,
    buildDir,
    targets,
    install,
    jobs: inputs.optional('jobs') === undefined ? undefined : inputs.integer('jobs', 1),
    gpus: { required: resolveGpus(inputs.lines('gpus')), optional: resolveGpus(inputs.lines('optional-gpus')) },
    guardedKernels: inputs.lines('guarded-kernels').flatMap(splitPatterns),
    fpModel: inputs.choice('fp-model', FP_MODELS),
    requiredPrograms: inputs.words('require-programs').filter((name) => name.toLowerCase() !== 'none'),
    deviceLink: inputs.choice('device-link', DEVICE_LINK_MODES),
    lastStep: compiles ? 'check' : 'configure',
    cache: inputs.boolean('cache'),
    provideCcache: cachesCompiles && compiles ? provideCcache : undefined,
  };
}
