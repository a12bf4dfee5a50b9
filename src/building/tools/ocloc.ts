import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import type { Gpu } from '../../devices/gpus.js';
import { ask } from '../../system/ask.js';
import { describeEnd } from '../../system/process.js';
import { findProgram } from '../../system/programs.js';

export interface GpuRequest {
  readonly required: readonly Gpu[];
  readonly optional: readonly Gpu[];
}

interface AcceptedGpus {
  readonly gpus: readonly Gpu[];
  readonly refused: readonly Gpu[];
  readonly ocloc?: string;
}

/** Asks ocloc about each GPU. The set that it accepts changes in both directions from release to release. */
export async function acceptedGpus({ required, optional }: GpuRequest, context: Context): Promise<AcceptedGpus> {
  const ocloc = findOcloc(context);
  const asked = [...required, ...optional].filter((gpu, index, all) => all.findIndex(isSameAs(gpu)) === index);
  const gpus: Gpu[] = [];
  for (const gpu of asked) if (ocloc !== undefined && (await accepts(ocloc, gpu, context))) gpus.push(gpu);

  const refused = asked.filter((gpu) => !gpus.includes(gpu));
  const needed = refused.filter((gpu) => !optional.some(isSameAs(gpu)));
  const reason = (some: readonly Gpu[]): string => {
    const names = some.map(({ name }) => name).join(', ');
    return ocloc === undefined
      ? `ocloc is not on PATH, so ${names} can get no native code.`
      : `The installed ocloc (${ocloc}) refuses ${names}.`;
  };
  if (needed.length > 0) {
    const advice =
      ocloc === undefined ? MISSING_OCLOC_ADVICE : 'Use a release of ocloc that has it, or list it in optional-gpus.';
    throw new Failure(ocloc === undefined ? 'ocloc-missing' : 'gpu-refused', `${reason(needed)} ${advice}`);
  }
  if (refused.length > 0)
    context.report(
      warning('optional-gpu-left-out', `${reason(refused)} The build goes on without that, as optional-gpus allows.`),
    );
  return { gpus, refused, ocloc };
}

export const MISSING_OCLOC_ADVICE =
  "On Windows it comes with Intel's installer (setup-oneapi with from: installer), on Linux with Intel's compute runtime.";

/** In a cross build, icx-cl asks for ocloc.exe on Linux too. */
function findOcloc(context: Context): string | undefined {
  const candidates = context.env
    .list('PATH')
    .flatMap((folder) => ['ocloc', 'ocloc.exe'].map((name) => path.resolve(folder.replaceAll('"', ''), name)));
  return candidates.map((candidate) => findProgram(candidate, context)).find(Boolean);
}

function isSameAs({ ipVersion }: Gpu): (other: Gpu) => boolean {
  return (other) => other.ipVersion === ipVersion;
}

async function accepts(ocloc: string, { name }: Gpu, context: Context): Promise<boolean> {
  const result = await ask([ocloc, 'ids', name], context);
  if (result.exitCode === 0 && /Matched ids:\s*\d/.test(result.output)) return true;
  if (result.exitCode === 0 || /Unknown acronym|Invalid command line/i.test(result.output)) return false;
  // A broken ocloc must not pass for one that merely lacks an optional GPU.
  throw new Failure(
    'tool-failed',
    `${ocloc} ids ${name} ${describeEnd(result)}. Install ocloc again.\n${result.output}`.trim(),
  );
}
