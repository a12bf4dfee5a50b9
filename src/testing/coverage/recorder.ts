// Makes the SYCL runtime load our recorder (recorder.c) in every process that the harness starts.
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { withScratchFolder } from '../../system/files.js';
import { type Launches, readTrace, type Tested } from './trace.js';

/** recorder.c has the same limit, and stops writing when it is reached. */
export const MAX_TRACE_BYTES = 100_000_000;
const TRACING_LAYER = 'UR_LAYER_TRACING';

export function recordLaunches<Result extends Tested>(
  context: Context,
  run: (context: Context) => Promise<Result>,
): Promise<Result & { launches: Launches }> {
  if (context.env.get('XPTI_FRAMEWORK_DISPATCHER')) {
    const found = 'XPTI_FRAMEWORK_DISPATCHER is set, so another tool traces the SYCL runtime, and only one can.';
    throw new Failure('coverage-tracer-conflict', `${found} Unset it, or leave out "min-kernel-coverage".`);
  }
  return withScratchFolder(context, async (folder) => {
    const trace = path.join(folder, 'trace');
    await writeFile(trace, '');
    const layers = (context.env.get('UR_ENABLE_LAYERS') ?? '').split(',').filter((layer) => layer !== '');
    const recorder = context.platform === 'win32' ? 'recorder.dll' : 'recorder.so';
    const env = context.env.with({
      XPTI_FRAMEWORK_DISPATCHER: path.join(context.distDir, recorder),
      UR_ENABLE_LAYERS: [...new Set([...layers, TRACING_LAYER])].join(','),
      SYCL_WINDOWS_CI_TRACE: trace,
      SYCL_WINDOWS_CI_TRACE_ROOT: String(process.pid),
    });
    const result = await run({ ...context, env });
    const isOverLimit = (await stat(trace)).size >= MAX_TRACE_BYTES;
    const launches = await readTrace(isOverLimit ? [] : createReadStream(trace, 'utf8'), result);
    return { ...result, launches: { ...launches, isOverLimit } };
  });
}
