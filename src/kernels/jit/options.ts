// The options with which the runtime has a driver compile an image. They follow appendCompileOptionsFromImage in intel/llvm
// (sycl/source/detail/program_manager), and the Level Zero adapter's translation of them.
import type { Gpu } from '../../devices/gpus.js';
import type { ScannedImage } from '../scan/scanner.js';

const IS_PVC = /^12\.6[01]\./;
const CORRECTLY_ROUNDED = '-ze-fp32-correctly-rounded-divide-sqrt';

type Image = Pick<
  ScannedImage,
  'options' | 'isEsimd' | 'registers' | 'optimisationLevel' | 'imports' | 'virtualFunctions'
>;

export function jitOptions(image: Image, gpu: Gpu): string {
  const { options, isEsimd, registers, optimisationLevel, imports, virtualFunctions } = image;
  const own = options
    .replace(/-ftarget-register-alloc-mode=pvc:(\S+)/g, IS_PVC.test(gpu.ipVersion) ? '$1' : '')
    .replaceAll('-ftarget-compile-fast', "-igc_opts 'PartitionUnit=1,SubroutineThreshold=50000'")
    .replace(/-foffload-fp32-prec-(div|sqrt)/g, CORRECTLY_ROUNDED);
  const added = isEsimd ? ['-vc-codegen', '-disable-finalizer-msg'] : [];
  if (registers === 256) added.push(isEsimd ? '-doubleGRF' : '-ze-opt-large-register-file');
  if (registers === 0) added.push('-ze-intel-enable-auto-large-GRF-mode');
  if (!isEsimd && optimisationLevel !== undefined)
    added.push(optimisationLevel === 0 ? '-ze-opt-disable' : '-ze-opt-level=2');
  // With this, a function may stay undefined. Another rule has looked for those.
  if (imports.length > 0 || virtualFunctions) added.push('-library-compilation');
  return [own, ...added].join(' ').replace(/\s+/g, ' ').trim();
}
