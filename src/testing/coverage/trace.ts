// Reads the trace that recorder.c writes.
import path from 'node:path';
import { type CommandOfTest, TestFinder } from './test-finder.js';

const NINJA = /^("[^"]*|\S*)\bninja(\.exe)?"?( |$)/i;

export interface KernelLaunch {
  /** The mangled name. */
  readonly kernel: string;
  /** The file name of the process's program. */
  readonly program: string;
}

export interface Launches {
  /** The key is the test's label. Launches that belong to no single test are under `undefined`. */
  readonly byTest: ReadonlyMap<string | undefined, ReadonlySet<KernelLaunch>>;
  /** Whether any process started the runtime with tracing. */
  readonly isTraced: boolean;
  /** Some launches were left out, because their ONEAPI_DEVICE_SELECTOR differed from the batch's. */
  readonly hasOtherDevice: boolean;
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
  isBelowNinja?: boolean;
}

/**
 * A process writes `start` with its device selector, `program`, a `command` for itself and for each ancestor, and then
 * each `kernel`. The records of several processes are interleaved, and a process id may be used again.
 */
export async function readTrace(
  chunks: AsyncIterable<string> | Iterable<string>,
  { device, results }: Tested,
): Promise<Omit<Launches, 'isOverLimit'>> {
  const finder = new TestFinder(results);
  const processes = new Map<string, TracedProcess>();
  const distinct = new Map<string, KernelLaunch>();
  const byTest = new Map<string | undefined, Set<KernelLaunch>>();
  let hasOtherDevice = false;
  for await (const [id, kind, text] of recordsOf(chunks)) {
    if (kind === 'start') processes.set(id, { isOnDevice: device === undefined || text === device, program: '' });
    const traced = processes.get(id);
    if (traced === undefined) continue;
    if (kind === 'program') traced.program = path.win32.basename(text);
    if (kind === 'command') {
      // The outermost command decides, since one test may run the command of another.
      traced.test = finder.find(text) ?? traced.test;
      traced.isBelowNinja ||= NINJA.test(text);
    }
    if (kind !== 'kernel' || belongsToBuild(traced)) continue;
    hasOtherDevice ||= !traced.isOnDevice;
    if (!traced.isOnDevice) continue;
    const key = `${traced.program}/${text}`;
    const launch = distinct.get(key) ?? { kernel: text, program: traced.program };
    distinct.set(key, launch);
    byTest.set(traced.test, (byTest.get(traced.test) ?? new Set<KernelLaunch>()).add(launch));
  }
  return { byTest, isTraced: ![...processes.values()].every(belongsToBuild), hasOtherDevice };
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
