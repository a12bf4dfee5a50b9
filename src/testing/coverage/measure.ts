// Sets a run's launches against the kernels of its build.
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { formatBytes, listSome } from '../../core/wording.js';
import { listDevices } from '../../devices/sycl-ls.js';
import type { BuildContents } from '../build-contents.js';
import type { TestOptions } from '../options.js';
import type { BatchResult } from '../results.js';
import { KernelList } from './kernel-list.js';
import { type CoverageVerdict, judgeCoverage } from './report.js';
import { type CoverageFile, type DeviceCoverage, writeCoverageFile } from './report-file.js';
import { MAX_TRACE_BYTES, recordLaunches } from './recorder.js';

const NO_TRACE =
  "no test started a SYCL runtime that can be traced. That takes oneAPI 2025.0 or newer, in a program for this machine's " +
  'own system, and tests that keep XPTI_FRAMEWORK_DISPATCHER, UR_ENABLE_LAYERS and SYCL_WINDOWS_CI_TRACE in their ' +
  'environment. If all that holds and the tests do use SYCL, the runtime is newer than this action: update it.';

/** Nothing if the user did not ask for it. */
export async function measureCoverage(
  batches: readonly BatchResult[],
  contents: BuildContents,
  options: TestOptions,
  context: Context,
): Promise<CoverageVerdict | undefined> {
  const { minKernelCoverage, shard, spread } = options;
  if (minKernelCoverage === undefined) return undefined;
  try {
    const list = await readKernels(contents);
    const groups = spread ? [batches] : batches.map((batch) => [batch]);
    for (const group of groups) await requireTrace(group, options, context);
    const devices = groups.map((group) => coverageOf(group, spread ? undefined : group[0]?.device, list));
    const file: CoverageFile = { shard, kernels: list.kernels, devices };
    const coverage = judgeCoverage(file, minKernelCoverage);
    const path = await writeCoverageFile(file, context);
    context.log.info(`Kernel coverage report: ${path}`);
    const elsewhere = batches.flatMap(({ launches, device = '' }) => (launches?.hasOtherDevice ? device : []));
    const problems = elsewhere.map((device) =>
      warning(`Kernels that ran under another ONEAPI_DEVICE_SELECTOR than ${device} do not count for it.`),
    );
    const outputs = { ...coverage.outputs, 'coverage-report': path };
    return { ...coverage, outputs, problems: [...coverage.problems, ...problems] };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const problem = { severity: 'error', message: `Kernel coverage is unknown: ${error.message}` } as const;
    return { headlines: ['kernel coverage is unknown'], outputs: {}, problems: [problem], details: [] };
  }
}

async function readKernels(contents: BuildContents): Promise<KernelList> {
  const inventory = await contents.inventory();
  if (inventory.unbuilt.length > 0) {
    throw new Failure(`these are not built: ${listSome(inventory.unbuilt)}. Build the whole project before the tests.`);
  }
  const list = new KernelList(inventory);
  if (list.kernels.length === 0) throw new Failure('the build registers no kernel. check-kernels shows why.');
  return list;
}

async function requireTrace(group: readonly BatchResult[], { shard }: TestOptions, context: Context): Promise<void> {
  if (group.some(({ launches }) => launches?.isOverLimit)) {
    throw new Failure(`the trace reached its limit of ${formatBytes(MAX_TRACE_BYTES)}. Divide the tests with "shard".`);
  }
  if (group.some(({ launches }) => launches?.isTraced)) return;
  // A shard may well have only tests that need no SYCL. Its 0 then stands if tracing works here.
  if (shard.count === 1 || !(await tracingWorks(context))) throw new Failure(NO_TRACE);
}

async function tracingWorks(context: Context): Promise<boolean> {
  const { launches } = await recordLaunches(context, async (traced) => {
    await listDevices(traced);
    return { results: [] };
  });
  return launches.isTraced;
}

function coverageOf(group: readonly BatchResult[], device: string | undefined, list: KernelList): DeviceCoverage {
  const labels = group.flatMap(({ results }) => results.map(({ test }) => test.label));
  const byTest = new Map([...labels, undefined].map((label) => [label, new Set<number>()]));
  for (const [label, launches] of group.flatMap((batch) => [...(batch.launches?.byTest ?? [])])) {
    for (const launch of launches) {
      const position = list.positionOf(launch);
      if (position !== undefined) byTest.get(label)?.add(position);
    }
  }
  const tests = Array.from(byTest, ([test, ran]) => ({ test, kernels: [...ran].sort((a, b) => a - b) }));
  return { device, tests: tests.filter(({ test, kernels }) => test !== undefined || kernels.length > 0) };
}
