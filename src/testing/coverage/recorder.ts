// Makes the SYCL runtime load our recorder (recorder.c) in every process that the harness starts.
import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { withScratchFolder } from '../../system/files.js';
import { type Launches, readTrace, TEST_VARIABLE, type Tested } from './trace.js';

/** recorder.c has the same limit, and stops writing when it is reached. */
export const MAX_TRACE_BYTES = 100_000_000;
const TRACING_LAYER = 'UR_LAYER_TRACING';

/** The runtime loads only one dispatcher. */
export function hasOtherTracer({ env }: Pick<Context, 'env'>): boolean {
  return Boolean(env.get('XPTI_FRAMEWORK_DISPATCHER'));
}

/** Whether a test's own variables have left the recorder in place. */
export function keepsRecorder(env: Readonly<Record<string, string | undefined>>): boolean {
  const isOurs = /[\\/]recorder\.(so|dll)$/.test(env.XPTI_FRAMEWORK_DISPATCHER ?? '');
  return isOurs && layersIn(env.UR_ENABLE_LAYERS).includes(TRACING_LAYER);
}

/** The result has no `launches` if another tool traces the runtime. */
export function recordLaunches<Result extends Tested>(
  context: Context,
  run: (context: Context) => Promise<Result>,
): Promise<Result & { launches?: Launches }> {
  if (hasOtherTracer(context)) return run(context);
  return withScratchFolder(context, async (folder) => {
    const trace = path.join(folder, 'trace');
    await writeFile(trace, '');
    const recorder = context.platform === 'win32' ? 'recorder.dll' : 'recorder.so';
    const env = context.env.with({
      XPTI_FRAMEWORK_DISPATCHER: path.join(context.distDir, recorder),
      UR_ENABLE_LAYERS: withTracingLayer(context.env.get('UR_ENABLE_LAYERS')),
      SYCL_WINDOWS_CI_TRACE: trace,
      SYCL_WINDOWS_CI_TRACE_ROOT: String(process.pid),
      [TEST_VARIABLE]: undefined,
    });
    const result = await run({ ...context, env });
    const isOverLimit = (await stat(trace)).size >= MAX_TRACE_BYTES;
    const launches = await readTrace(isOverLimit ? [] : createReadStream(trace, 'utf8'), result);
    return { ...result, launches: { ...launches, isOverLimit } };
  });
}

function layersIn(list = ''): string[] {
  return list.split(/[,;'\s]+/).filter((layer) => layer !== '');
}

/**
 * Runtimes up to 2025.3 split this list at semicolons. Later ones split it at commas, and throw on a semicolon outside
 * quotes (parseEnvEnabledLayers in the Unified Runtime). Both ignore unknown names, so `A,B,';A;B;'` serves all.
 */
function withTracingLayer(list: string | undefined): string {
  const layers = [...new Set([...layersIn(list), TRACING_LAYER])];
  return layers.length === 1 ? TRACING_LAYER : `${layers.join(',')},';${layers.join(';')};'`;
}
