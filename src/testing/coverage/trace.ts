// Reads the trace that recorder.c writes.
import { type CommandOfTest, TestFinder } from './test-finder.js';

/** A harness that starts each test itself sets this to the test's position in the batch. */
export const TEST_VARIABLE = 'SYCL_WINDOWS_CI_TEST';
const NINJA = /^("[^"]*|\S*)\bninja(\.exe)?"?( |$)/i;

/** Each figure is the largest of all launches, so the two may come from different ones. */
export interface LaunchSize {
  /** In work-items. It is 0 if the driver chose the size. */
  workGroup: number;
  /** The bytes of the local accessors. */
  localMemory: number;
}

/** All the launches of one kernel by one program. */
export interface KernelLaunch extends LaunchSize {
  /** The mangled name. */
  readonly kernel: string;
  /** The full path. */
  readonly program: string;
}

export interface Launches {
  /**
   * Has an entry for each test that started the runtime. The key is the test's label, or `undefined` for processes that
   * belong to no single test.
   */
  readonly byTest: ReadonlyMap<string | undefined, ReadonlySet<KernelLaunch>>;
  /** The tests with launches that do not count, because their ONEAPI_DEVICE_SELECTOR differed from the batch's. */
  readonly onOtherDevices: ReadonlySet<string | undefined>;
  readonly isOverLimit: boolean;
}

export interface Tested {
  readonly device?: string;
  readonly results: readonly CommandOfTest[];
}

interface TracedProcess {
  readonly isOnDevice: boolean;
  program: string;
  test?: string;
  /** The harness named the test, so its commands need no search. */
  isNamed?: boolean;
  isBelowNinja?: boolean;
}

/**
 * A process writes `start` with its device selector, `program`, `test`, a `command` for itself and for each ancestor, and
 * then a `kernel` with its sizes. The records of several processes are interleaved, and a process id may be used again.
 */
export async function readTrace(
  chunks: AsyncIterable<string> | Iterable<string>,
  { device, results }: Tested,
): Promise<Omit<Launches, 'isOverLimit'>> {
  const finder = new TestFinder(results);
  const processes = new Map<string, TracedProcess>();
  const distinct = new Map<string, KernelLaunch>();
  const byTest = new Map<string | undefined, Set<KernelLaunch>>();
  const onOtherDevices = new Set<string | undefined>();
  const launchesOf = ({ test }: TracedProcess): Set<KernelLaunch> => {
    const launches = byTest.get(test) ?? new Set();
    byTest.set(test, launches);
    return launches;
  };
  const finish = (traced: TracedProcess | undefined): void => {
    if (traced && !belongsToBuild(traced)) launchesOf(traced);
  };

  for await (const [id, kind, text] of recordsOf(chunks)) {
    if (kind === 'start') {
      finish(processes.get(id));
      processes.set(id, { isOnDevice: device === undefined || text === device, program: '' });
    }
    const traced = processes.get(id);
    if (traced === undefined) continue;
    if (kind === 'program') traced.program = text;
    if (kind === 'test' && text !== '')
      Object.assign(traced, { test: results[Number(text)]?.test.label, isNamed: true });
    if (kind === 'command' && !traced.isNamed) {
      // The outermost command decides, since one test may run the command of another.
      traced.test = finder.find(text) ?? traced.test;
      traced.isBelowNinja ||= NINJA.test(text);
    }
    if (kind !== 'kernel' || belongsToBuild(traced)) continue;
    if (!traced.isOnDevice) {
      onOtherDevices.add(traced.test);
      continue;
    }
    const [workGroup, localMemory, kernel = ''] = text.split(' ');
    const key = `${traced.program} ${kernel}`;
    const launch = distinct.get(key) ?? { kernel, program: traced.program, workGroup: 0, localMemory: 0 };
    launch.workGroup = Math.max(launch.workGroup, Number(workGroup));
    launch.localMemory = Math.max(launch.localMemory, Number(localMemory));
    distinct.set(key, launch);
    launchesOf(traced).add(launch);
  }
  processes.forEach(finish);
  return { byTest, onOtherDevices };
}

export function allLaunches(batches: readonly { readonly launches?: Launches }[]): KernelLaunch[] {
  const ofTests = batches.flatMap(({ launches }) => [...(launches?.byTest.values() ?? [])]);
  return [...new Set(ofTests.flatMap((launches) => [...launches]))];
}

/** Meson builds before it tests, and a build may run a program. */
function belongsToBuild({ isBelowNinja = false, test }: TracedProcess): boolean {
  return isBelowNinja && test === undefined;
}

async function* recordsOf(
  chunks: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<[id: string, kind: string, text: string]> {
  let pending = '';
  for await (const chunk of chunks) {
    const records = (pending + chunk).split('\0');
    pending = records.pop() ?? '';
    for (const record of records) {
      // Text cut from a chunk would keep the whole of it in memory.
      const [, id, kind = '', text = ''] = /^(\d+) (\w+) (.*)/s.exec(Buffer.from(record).toString()) ?? [];
      if (id !== undefined) yield [id, kind, text];
    }
  }
}
