// The inputs that every build action has.
import { FP_MODELS } from '../compiler/compiler.js';
import { resolveGpus } from '../devices/gpus.js';
import type { Inputs } from '../inputs/inputs.js';
import { splitPatterns } from '../kernels/rules/expectations.js';
import { isSamePath } from '../system/files.js';
import { DEVICE_LINK_MODES } from '../wrapper/wrapper.js';
import type { BuildOptions } from './build.js';

export function readBuildOptions(inputs: Inputs): BuildOptions {
  const source = inputs.path('source');
  const buildDir = inputs.path('build-dir');
  if (isSamePath(source, buildDir)) throw inputs.invalid('build-dir', 'another folder than source');
  const targets = inputs.words('targets');
  if (targets.some((name) => name.startsWith('-'))) throw inputs.invalid('targets', 'names of targets, not options');
  const compiles = inputs.boolean('compile');
  const install = inputs.ifGiven('install', 'path');
  if (install !== undefined && !compiles) throw inputs.invalid('compile', 'true when "install" is set');
  if (/^(true|false)$/i.test(inputs.optional('install') ?? '')) {
    throw inputs.invalid('install', 'the folder to install into');
  }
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
    compileCache: inputs.boolean(inputs.optional('compile-cache') === undefined ? 'cache' : 'compile-cache'),
    saveCache: inputs.booleanOrAuto('save-cache'),
  };
}
