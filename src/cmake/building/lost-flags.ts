// Two ways in which a CMake project asks for native code or its options, and the compiler makes neither and says nothing.
import type { BuildPlan } from '../../building/build-system.js';
import { locatorFor, readNinjaFile, wordsOf } from '../../ninja/build-file.js';
import type { Context } from '../../core/context.js';
import type { Problem } from '../../core/problem.js';
import { listSome } from '../../core/wording.js';
import { readContents } from '../../kernels/scan/contents.js';
import { isFile, showPath } from '../../system/files.js';
import { GPU_TARGET, isGpuTarget, takeTargetFlags } from '../../wrapper/device-flags.js';
import { LINK_RULE } from '../links.js';

/** Options of ocloc, and of the compiler behind it. */
const FOR_BACK_END = /^-((internal_|device_)?options|device)\s|^-(cl|ze)-/;

export async function findLostFlags({ folder: { buildDir } }: BuildPlan, context: Context): Promise<Problem[]> {
  const locate = locatorFor(buildDir, buildDir);
  const links = (await readNinjaFile(buildDir)).edges.filter(({ rule }) => LINK_RULE.test(rule));
  const stranded = new Set<string>();
  const portable: string[] = [];
  for (const edge of links) {
    const file = locate(edge.outputs[0] ?? '');
    if (!isFile(file)) continue;
    const { flags, rest } = takeTargetFlags(wordsOf(edge, ['FLAGS', 'LINK_FLAGS', 'LINK_LIBRARIES']));
    const passesOn = flags.devices.length > 0 || flags.others.length > 0;
    for (const word of rest) if (passesOn && FOR_BACK_END.test(word)) stranded.add(word);
    if (flags.targets.some(isGpuTarget) && hasOnlyPortableKernels(file)) portable.push(showPath(file, context));
  }
  return [...[...stranded].map(strandedOption), ...(portable.length > 0 ? [linkedOnly(portable)] : [])];
}

function hasOnlyPortableKernels(file: string): boolean {
  const images = readContents(file).parts.flatMap((part) => part.images.filter(({ kernels }) => kernels.length > 0));
  return images.length > 0 && images.every(({ target }) => target !== GPU_TARGET);
}

function strandedOption(word: string): Problem {
  const message =
    `The link option "${word}" never reaches the GPU's compiler: CMake drops an option that is given twice, here the ` +
    `-Xsycl-target-backend before it. Write the two as one option: "SHELL:-Xsycl-target-backend=${GPU_TARGET} \\"${word}\\"".`;
  return { severity: 'error', title: 'CMake dropped a repeated option', message };
}

function linkedOnly(files: readonly string[]): Problem {
  const message =
    `The link of ${listSome(files)} asks for native GPU code, but no kernel was compiled for it, so there is none. ` +
    'Give the compile options the same -fsycl-targets, or name the GPUs in gpus.';
  return { severity: 'error', title: 'GPU targets are only on the link', message };
}
