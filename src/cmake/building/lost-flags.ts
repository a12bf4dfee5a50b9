// Finds two ways in which a CMake project asks for native code or its options, and the compiler silently ignores that.
import type { BuildPlan } from '../../building/build-system.js';
import { parseArguments } from '../../compiler/options.js';
import { locatorFor, readNinjaFile, argumentsOf } from '../../ninja/build-file.js';
import type { Context } from '../../core/context.js';
import { error, type Problem } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { readContents } from '../../kernels/scan/contents.js';
import { isFile, showPath } from '../../system/files.js';
import { GPU_TARGET, deviceFlagsOf, isBackendOption, isGpuTarget } from '../../compiler/device-flags.js';
import { LINK_RULE } from '../links.js';

export async function findLostFlags({ folder: { buildDir } }: BuildPlan, context: Context): Promise<Problem[]> {
  const locate = locatorFor(buildDir, buildDir);
  const links = (await readNinjaFile(buildDir)).edges.filter(({ rule }) => LINK_RULE.test(rule));
  const stranded = new Set<string>();
  const portable: string[] = [];
  for (const edge of links) {
    const file = locate(edge.outputs[0] ?? '');
    if (!isFile(file)) continue;
    const parsed = parseArguments(argumentsOf(edge, ['FLAGS', 'LINK_FLAGS', 'LINK_LIBRARIES']), 'msvc');
    const flags = deviceFlagsOf(parsed);
    const passesOn = flags.devices.length > 0 || flags.others.length > 0;
    const options = parsed.map(({ args: [arg = ''] }) => arg).filter(isBackendOption);
    if (passesOn) for (const option of options) stranded.add(option);
    if (flags.targets.some(isGpuTarget) && hasOnlyPortableKernels(file)) portable.push(showPath(file, context));
  }
  return [...[...stranded].map(strandedOption), ...(portable.length > 0 ? [linkedOnly(portable)] : [])];
}

function hasOnlyPortableKernels(file: string): boolean {
  const images = readContents(file).parts.flatMap((part) => part.images.filter(({ kernels }) => kernels.length > 0));
  return images.length > 0 && images.every(({ target }) => target !== GPU_TARGET);
}

function strandedOption(option: string): Problem {
  const message =
    `The link option "${option}" never reaches the GPU's compiler: CMake drops an option that is given twice, here the ` +
    `-Xsycl-target-backend before it. Write the two as one option: "SHELL:-Xsycl-target-backend=${GPU_TARGET} \\"${option}\\"".`;
  return error('link-option-dropped', message, { title: 'CMake dropped a repeated option' });
}

function linkedOnly(files: readonly string[]): Problem {
  const message =
    `The link of ${listSome(files)} asks for native GPU code, but no kernel was compiled for it, so there is none. ` +
    'Add the same -fsycl-targets to the compile options, or name the GPUs in gpus.';
  return error('gpu-targets-only-on-link', message, {
    title: 'GPU targets are only on the link',
    subjects: files.map((file) => [file]),
  });
}
