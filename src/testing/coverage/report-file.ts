// The `coverage-report` file, and the sum of several.
import { groupBy } from '../../core/collections.js';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { listSome } from '../../core/wording.js';
import { writeReport } from '../../system/files.js';
import { readUserFile } from '../../system/user-files.js';
import type { Slice } from '../harness.js';
import type { Kernel } from './kernel-list.js';

const VERSION = 1;

export interface CoverageFile {
  readonly shard: Slice;
  readonly kernels: readonly Kernel[];
  readonly devices: readonly DeviceCoverage[];
}

export interface DeviceCoverage {
  /** Absent without the input `devices`, and with `spread`. */
  readonly device?: string;
  /** `kernels` are positions in the file's list. An entry without `test` has those that belong to no one test. */
  readonly tests: readonly { readonly test?: string; readonly kernels: readonly number[] }[];
}

export function writeCoverageFile(file: CoverageFile, context: Pick<Context, 'tempDir'>): Promise<string> {
  return writeReport('kernel-coverage.json', `${JSON.stringify({ version: VERSION, ...file })}\n`, context);
}

export async function readCoverageFile(file: string): Promise<CoverageFile> {
  const text = await readUserFile(file);
  let version: unknown;
  try {
    const parsed = JSON.parse(text) as CoverageFile & { version: unknown };
    version = parsed.version;
    if (version === VERSION && isWhole(parsed)) return parsed;
  } catch {
    // A value of another shape throws too.
  }
  throw new Failure(
    typeof version === 'number' && version > VERSION
      ? `${file} has format version ${version}, and this release reads ${VERSION}. Update sycl-windows-ci.`
      : `${file} is not a whole kernel coverage report. Name only files from the output "coverage-report".`,
  );
}

function isWhole({ shard, kernels, devices }: CoverageFile): boolean {
  const isText = (value: unknown): boolean => typeof value === 'string';
  const isBelow = (value: number, end: number): boolean => Number.isInteger(value) && value >= 0 && value < end;
  const isTest = ({ test = '', kernels: ran }: DeviceCoverage['tests'][number]): boolean =>
    isText(test) && ran.every((position) => isBelow(position, kernels.length));
  return (
    isBelow(shard.count, 1_000_000) &&
    isBelow(shard.index - 1, shard.count) &&
    kernels.length > 0 &&
    kernels.every(({ id, name }) => isText(id) && isText(name)) &&
    devices.length > 0 &&
    devices.every(({ device = '', tests }) => isText(device) && tests.every(isTest))
  );
}

/** `files` are by name. They must be of one build, and hold every shard for each device. */
export function sumCoverage(files: ReadonlyMap<string, CoverageFile>): CoverageFile {
  const [[firstName, { kernels }] = ['', { kernels: [] }]] = files;
  for (const [name, other] of files) {
    if (other.kernels.length === kernels.length && other.kernels.every(({ id }, at) => id === kernels[at]?.id))
      continue;
    throw new Failure(`${name} and ${firstName} list other kernels. Sum only the reports of one build.`);
  }
  const parts = [...files.values()].flatMap(({ shard, devices }) => devices.map((each) => ({ ...each, shard })));
  const devices = Array.from(
    groupBy(parts, ({ device }) => device),
    ([device, ofDevice]) => {
      requireAllShards(
        ofDevice.map(({ shard }) => shard),
        device,
      );
      return { device, tests: ofDevice.flatMap(({ tests }) => tests) };
    },
  );
  return { shard: { index: 1, count: 1 }, kernels, devices };
}

function requireAllShards(shards: readonly Slice[], device: string | undefined): void {
  for (const [count, ofCount] of groupBy(shards, (shard) => shard.count)) {
    const present = new Set(ofCount.map(({ index }) => index));
    const absent = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !present.has(index));
    if (absent.length === 0) continue;
    throw new Failure(
      `There is no report of shard ${listSome(absent.map((index) => `${index}/${count}`))}` +
        `${device === undefined ? '' : ` on ${device}`}. Check that each job uploads its own, under a name of its own.`,
    );
  }
}
