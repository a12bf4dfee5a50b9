// Compares a run's launches with the kernels of its build.
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { error, warning } from '../../core/problem.js';
import { formatBytes, listSome } from '../../core/wording.js';
import { listDevices } from '../../devices/sycl-ls.js';
import type { BuildContents } from '../build-contents.js';
import type { TestOptions } from '../options.js';
import { type BatchResult, onDevice } from '../results.js';
import { KernelList } from './kernel-list.js';
import { type CoverageVerdict, judgeCoverage } from './report.js';
import { type CoverageFile, type DeviceCoverage, writeCoverageFile } from './report-file.js';
import { MAX_TRACE_BYTES, recordLaunches } from './recorder.js';

const NO_TRACE =
  "no test started a SYCL runtime that can be traced. Tracing needs oneAPI 2025.0 or newer, in a program for this machine's " +
  'own system, and tests that keep XPTI_FRAMEWORK_DISPATCHER, UR_ENABLE_LAYERS and SYCL_WINDOWS_CI_TRACE in their ' +
  'environment. If all that holds and the tests do use SYCL, the runtime is newer than this action: update it.';

/** Returns undefined if the user did not ask for kernel coverage. */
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
    const problems = batches
      .filter(({ launches }) => launches?.hasOtherDevice)
      .map(({ device }) => `Kernels that ran under a different ONEAPI_DEVICE_SELECTOR do not count${onDevice(device)}.`)
      .map((message) => warning('device-selector-overridden', message));
    const outputs = { ...coverage.outputs, 'coverage-report': path };
    return { ...coverage, outputs, problems: [...coverage.problems, ...problems] };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    const problem = error(thrown.id, `Kernel coverage is unknown: ${thrown.message}`);
    return { headlines: ['kernel coverage is unknown'], outputs: {}, problems: [problem], details: [] };
  }
}

async function readKernels(contents: BuildContents): Promise<KernelList> {
  const inventory = await contents.inventory();
  if (inventory.unbuilt.length > 0) {
    const message = `these are not built: ${listSome(inventory.unbuilt)}. Build the whole project before the tests.`;
    throw new Failure('coverage-needs-full-build', message);
  }
  const list = new KernelList(inventory);
  if (list.kernels.length > 0) return list;
  throw new Failure('coverage-without-kernels', 'the build registers no kernel. check-kernels shows why.');
}

async function requireTrace(group: readonly BatchResult[], { shard }: TestOptions, context: Context): Promise<void> {
  if (group.some(({ launches }) => launches?.isOverLimit)) {
    const message = `the trace reached its limit of ${formatBytes(MAX_TRACE_BYTES)}. Divide the tests with "shard".`;
    throw new Failure('coverage-trace-too-large', message);
  }
  if (group.some(({ launches }) => launches?.isTraced)) return;
  // A shard may have only tests that do not use SYCL. Accept zero launches if tracing works on this machine.
  if (shard.count === 1 || !(await tracingWorks(context))) throw new Failure('coverage-not-traced', NO_TRACE);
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
