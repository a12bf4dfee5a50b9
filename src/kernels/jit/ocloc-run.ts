// Compiles one image with ocloc, and finds the kernel that is to blame for a failure.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { Bytes } from '../../binary/bytes.js';
import { demangle } from '../../binary/demangle.js';
import { withOnlyKernels } from '../../binary/spirv.js';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { splitLines } from '../../core/text.js';
import type { Gpu } from '../../devices/gpus.js';
import { withScratchFolder } from '../../system/files.js';
import { pathsIn } from '../../system/folders.js';
import { describeEnd, runProcess } from '../../system/process.js';
import type { JitResult } from '../gpus/support.js';
import { shorten } from '../names.js';
import { type NativeCode, readNativeCode } from '../scan/image-code.js';

const TIMEOUT_MS = 3_600_000;
/** The system ends a process with this signal when memory runs out, which says nothing about the image. */
const KILLED = 137;
const IN_KERNEL = /in kernel '(?:typeinfo name for )?(.*)': /;

export interface JitJob {
  readonly ocloc: string;
  readonly gpu: Gpu;
  readonly options: string;
  readonly kernels: readonly string[];
  readonly spirv: Buffer;
}

interface OclocFailure {
  readonly reason: string;
  /** The kernel that ocloc names, which some releases demangle. */
  readonly kernel?: string;
}

/**
 * The runtime links an image with those that define its imports, which are the files `providers`. Alone, its calls of them
 * would each reserve a large stack. If that link fails, the image is judged alone, since the fault may be ocloc's or another image's.
 */
export async function compileImage(job: JitJob, providers: readonly string[], context: Context): Promise<JitResult> {
  const linked = providers.length > 0 ? await runOcloc(job, context, providers) : undefined;
  if (linked && !('reason' in linked)) return { code: linked };
  const result = await runOcloc(job, context);
  if (!('reason' in result)) return { code: result };
  const named = job.kernels.filter((kernel) => [kernel, demangle(kernel)].includes(result.kernel ?? ''));
  const culprits = named.length > 0 ? named : await bisect(job, job.kernels, context);
  return { failures: new Map(culprits.map((kernel) => [kernel, result.reason])) };
}

/** A crash names no kernel, so halves of the image are compiled. Returns all the `suspects` if no half fails alone. */
async function bisect(job: JitJob, suspects: readonly string[], context: Context): Promise<readonly string[]> {
  if (suspects.length === 1) return suspects;
  const middle = suspects.length >> 1;
  const failing: (readonly string[])[] = [];
  for (const half of [suspects.slice(0, middle), suspects.slice(middle)]) {
    const spirv = withOnlyKernels(Bytes.of(job.spirv, 'The image'), half);
    if ('reason' in (await runOcloc({ ...job, spirv }, context))) failing.push(half);
  }
  const [only, other] = failing;
  return only === undefined || other !== undefined ? suspects : bisect(job, only, context);
}

function runOcloc(
  { ocloc, gpu, options, spirv }: JitJob,
  context: Context,
  providers: readonly string[] = [],
): Promise<NativeCode | OclocFailure> {
  return withScratchFolder(context, async (cwd) => {
    await writeFile(path.join(cwd, 'image.spv'), spirv);
    if (providers.length > 0) {
      const files = ['image.spv', ...providers].flatMap((file) => ['-file', file]);
      await runProcess([ocloc, 'link', ...files, '-out', 'linked.bc'], context, {
        cwd,
        output: 'quiet',
        timeoutMs: TIMEOUT_MS,
      });
    }
    const input = providers.length > 0 ? ['linked.bc', '-llvm_input'] : ['image.spv', '-spirv_input'];
    const args = ['-file', ...input, '-device', gpu.name, '--format', 'zebin', '-exclude_ir'];
    const command = [
      ocloc,
      'compile',
      ...args,
      '-output',
      'native',
      '-output_no_suffix',
      ...(options ? ['-options', options] : []),
    ];
    const run = await runProcess(command, context, { cwd, output: 'quiet', timeoutMs: TIMEOUT_MS });
    context.signal.throwIfAborted();
    const ending = `ocloc ${describeEnd(run, TIMEOUT_MS)}`;
    if (run.stoppedBy || run.exitCode === KILLED) {
      throw new Failure('tool-failed', `${ending} on an image for ${gpu.name}. If memory ran out, set fewer "jobs".`);
    }
    // Releases differ in the extension that they add.
    const output = pathsIn(cwd).find((file) => /^native(\.bin)?$/.test(path.basename(file)));
    if (run.exitCode === 0 && output !== undefined) {
      const [code] = readNativeCode(
        Bytes.of(await readFile(output), `The code that ocloc made for ${gpu.name}`),
      ).native;
      if (code) return code;
    }
    const lines = splitLines(run.tail).filter((line) => line.trim() !== '');
    const position = lines.findIndex((line) => /error|assert|abort/i.test(line) && !/^Build failed/.test(line));
    // A line that ends in a colon goes on in the next.
    const complaint = lines[position]?.replace(/:\s*$/, () => `: ${lines[position + 1] ?? ''}`);
    const how = run.exitCode === 0 ? 'ocloc made no code' : ending;
    const [where = '', kernel] = IN_KERNEL.exec(complaint ?? '') ?? [];
    return {
      reason: complaint === undefined ? how : `${how}: ${shorten(complaint.replace(where, '').trim())}`,
      kernel,
    };
  });
}
