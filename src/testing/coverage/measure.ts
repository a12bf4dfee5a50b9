// Compares a run's launches with the kernels of its build. Without `min-kernel-coverage`, what cannot be known is no error.
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { error, type Problem, warning } from '../../core/problem.js';
import { formatBytes, listSome, plural } from '../../core/wording.js';
import type { BuildContents } from '../build-contents.js';
import type { KernelInventory } from '../harness.js';
import type { TestOptions } from '../options.js';
import { type BatchResult, onDevice, type TestRun } from '../results.js';
import { foldRuntimeKernels, KernelList } from './kernel-list.js';
import { warnOfLargeLaunches } from './launch-sizes.js';
import { judgeNoKernel } from './no-kernel.js';
import { MAX_TRACE_BYTES } from './recorder.js';
import { type CoverageVerdict, judgeCoverage } from './report.js';
import { type CoverageFile, type DeviceCoverage, writeCoverageFile } from './report-file.js';
import { allLaunches, type LaunchSize } from './trace.js';

export const OTHER_TRACER =
  'XPTI_FRAMEWORK_DISPATCHER is set, so another tool traces the SYCL runtime, and only one can.';
const NO_TRACE =
  "no test started a SYCL runtime that can be traced. Tracing needs oneAPI 2025.0 or newer, in a program for this machine's " +
  'own system, and tests that keep XPTI_FRAMEWORK_DISPATCHER, UR_ENABLE_LAYERS and SYCL_WINDOWS_CI_TRACE in their ' +
  'environment. If all that holds and the tests do use SYCL, the runtime is newer than this action: update it.';
const NOTHING = { outputs: {}, problems: [], details: [] };

type Run = Pick<TestRun, 'batches' | 'leftOut' | 'spread'>;

/** The batches that make one figure. */
interface Group {
  readonly device?: string;
  readonly batches: readonly BatchResult[];
  /** The number of kernels that ran, whether or not they are the build's. */
  readonly launched: number;
}

export async function measureCoverage(
  run: Run,
  contents: BuildContents,
  tracingWorks: boolean,
  options: TestOptions,
  context: Context,
): Promise<CoverageVerdict> {
  const { minKernelCoverage, shard } = options;
  const groups = groupsOf(run);
  try {
    const inventory = await readInventory(contents, minKernelCoverage !== undefined);
    // With a minimum, a missing trace is likelier than tests that need no SYCL. A shard may well have only such tests.
    const acceptsNoTrace = tracingWorks && !inventory.isForOtherSystem && (!minKernelCoverage || shard.count > 1);
    for (const group of groups) requireTrace(group, acceptsNoTrace, minKernelCoverage === undefined);

    const list = new KernelList(inventory);
    const hasTotal = list.kernels.length > 0 && inventory.unbuilt.length === 0;
    const verdict = hasTotal ? await compare(groups, list, options, context) : countLaunches(run);
    const isShard = shard.count > 1;
    const isWholeSuite = list.kernels.length > 0 && run.leftOut.length === 0 && !isShard;
    const idle = minKernelCoverage === undefined ? groups.filter(({ launched }) => launched === 0) : [];
    const problems = [
      ...verdict.problems,
      ...idle.flatMap(({ batches, device }) => judgeNoKernel(batches, { device, isWholeSuite, isShard })),
      ...warnOfLargeLaunches(allLaunches(run.batches), inventory.limits ?? []),
      ...(minKernelCoverage === undefined ? [] : warnOfOtherDevices(run.batches)),
    ];
    return { ...verdict, problems };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    if (minKernelCoverage !== undefined) {
      const problem = error(thrown.id, `Kernel coverage is unknown: ${thrown.message}`);
      return { ...NOTHING, headlines: ['kernel coverage is unknown'], problems: [problem] };
    }
    const paragraph = `Kernel launches were not recorded: ${thrown.message}`;
    return { ...NOTHING, headlines: ['kernel launches were not recorded'], details: [{ paragraph }] };
  }
}

/** Gives the headline where the kernels of the build are unknown, or the run did not finish. */
export function countLaunches(run: Run): CoverageVerdict {
  const headlines = groupsOf(run).map(
    ({ launched, device }) => `${launched === 0 ? 'no kernel' : plural(launched, 'kernel')} ran${onDevice(device)}`,
  );
  return { ...NOTHING, headlines };
}

function groupsOf({ batches, spread }: Run): Group[] {
  const groups = spread ? [{ batches }] : batches.map((batch) => ({ device: batch.device, batches: [batch] }));
  return groups.map((group) => {
    const launches = allLaunches(group.batches);
    const folded = foldRuntimeKernels(new Set(launches.map(({ kernel }) => kernel)));
    // A range-rounding kernel that ran alone is known only by the source name of its original.
    const names = launches.flatMap(({ kernel, program }) => {
      const name = folded.get(kernel)?.name;
      return name?.startsWith('main::') ? `${name} ${program}` : (name ?? []);
    });
    return { ...group, launched: new Set(names).size };
  });
}

async function readInventory(contents: BuildContents, isRequired: boolean): Promise<KernelInventory> {
  const inventory = await contents.inventory().catch((thrown: unknown) => {
    if (isRequired || !(thrown instanceof Failure)) throw thrown;
    return { kernels: [], binaries: [], unbuilt: [] };
  });
  if (isRequired && inventory.unbuilt.length > 0) {
    const message = `these are not built: ${listSome(inventory.unbuilt)}. Build the whole project before the tests.`;
    throw new Failure('coverage-needs-full-build', message);
  }
  if (isRequired && foldRuntimeKernels(inventory.kernels).size === 0) {
    throw new Failure('coverage-without-kernels', 'the build registers no kernel. check-kernels shows why.');
  }
  return inventory;
}

function requireTrace({ batches, launched }: Group, acceptsNoTrace: boolean, isDefault: boolean): void {
  if (batches.some(({ launches }) => launches === undefined))
    throw new Failure('coverage-tracer-conflict', OTHER_TRACER);
  if (batches.some(({ launches }) => launches?.isOverLimit)) {
    const message = `the trace reached its limit of ${formatBytes(MAX_TRACE_BYTES)}. Divide the tests with "shard".`;
    throw new Failure('coverage-trace-too-large', message);
  }
  const untraced = batches.flatMap(({ results }) => results).filter(({ droppedRecorder }) => droppedRecorder);
  if (isDefault && launched === 0 && untraced.length > 0) {
    const tests = listSome(untraced.map(({ test }) => test.label));
    throw new Failure(
      'coverage-not-traced',
      `these tests change XPTI_FRAMEWORK_DISPATCHER or UR_ENABLE_LAYERS: ${tests}.`,
    );
  }
  if (acceptsNoTrace || batches.some(({ launches }) => launches?.byTest.size)) return;
  throw new Failure('coverage-not-traced', NO_TRACE);
}

async function compare(
  groups: readonly Group[],
  list: KernelList,
  { shard, minKernelCoverage }: TestOptions,
  context: Context,
): Promise<CoverageVerdict> {
  const file: CoverageFile = { shard, kernels: list.kernels, devices: groups.map((group) => coverageOf(group, list)) };
  const { details, outputs, ...verdict } = judgeCoverage(file, minKernelCoverage ?? 0);
  const path = await writeCoverageFile(file, context);
  context.log.info(`Kernel coverage report: ${path}`);
  return {
    ...verdict,
    outputs: { ...outputs, 'coverage-report': path },
    details: minKernelCoverage === undefined ? [{ details: 'Which kernels ran', blocks: details }] : details,
  };
}

function coverageOf({ batches, device }: Group, list: KernelList): DeviceCoverage {
  const labels = batches.flatMap(({ results }) => results.map(({ test }) => test.label));
  const byTest = new Map([...labels, undefined].map((label) => [label, new Set<number>()]));
  const sizes = new Map<number, LaunchSize>();
  for (const [label, launches] of batches.flatMap((batch) => [...(batch.launches?.byTest ?? [])])) {
    for (const launch of launches) {
      const position = list.positionOf(launch);
      if (position === undefined) continue;
      byTest.get(label)?.add(position);
      const { workGroup = 0, localMemory = 0 } = sizes.get(position) ?? {};
      sizes.set(position, {
        workGroup: Math.max(workGroup, launch.workGroup),
        localMemory: Math.max(localMemory, launch.localMemory),
      });
    }
  }
  const tests = Array.from(byTest, ([test, ran]) => ({ test, kernels: [...ran].sort((a, b) => a - b) }));
  return {
    device,
    tests: tests.filter(({ test, kernels }) => test !== undefined || kernels.length > 0),
    largest: Array.from(sizes, ([kernel, size]) => ({ kernel, ...size })).sort((a, b) => a.kernel - b.kernel),
  };
}

function warnOfOtherDevices(batches: readonly BatchResult[]): Problem[] {
  return batches
    .filter(({ launches }) => launches?.onOtherDevices.size)
    .map(({ device }) => `Kernels that ran under a different ONEAPI_DEVICE_SELECTOR do not count${onDevice(device)}.`)
    .map((message) => warning('device-selector-overridden', message));
}
