// The `coverage-report` file, and the sum of several.
import * as v from 'valibot';
import { groupBy } from '../../core/collections.js';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { listSome } from '../../core/wording.js';
import { writeReport } from '../../system/files.js';
import { parseStoredJson } from '../../system/stored-json.js';
import { readUserFile } from '../../system/user-files.js';
import { onDevice } from '../results.js';
import type { Slice } from '../harness.js';

const VERSION = 1;

export type CoverageFile = v.InferOutput<typeof SCHEMA>;
export type DeviceCoverage = v.InferOutput<typeof DEVICE>;

const NATURAL = v.pipe(v.number(), v.integer(), v.minValue(0));
const DEVICE = v.object({
  /** Undefined if the input `devices` is not set, or if `spread` is. */
  device: v.optional(v.string()),
  /** `kernels` are positions in the file's list. An entry without `test` has the launches of no single test. */
  tests: v.array(v.object({ test: v.optional(v.string()), kernels: v.array(NATURAL) })),
  /** The largest launch of each kernel that ran. Earlier releases did not write this. */
  largest: v.optional(v.array(v.object({ kernel: NATURAL, workGroup: NATURAL, localMemory: NATURAL }))),
});
const SCHEMA = v.pipe(
  v.object({
    shard: v.object({ index: NATURAL, count: NATURAL }),
    kernels: v.pipe(v.array(v.object({ id: v.string(), name: v.string() })), v.nonEmpty(), v.readonly()),
    devices: v.pipe(v.array(DEVICE), v.nonEmpty()),
  }),
  v.check(({ shard }) => shard.index >= 1 && shard.index <= shard.count && shard.count < 1_000_000),
  v.check(({ kernels, devices }) =>
    devices.every(({ tests }) => tests.every((test) => test.kernels.every((position) => position < kernels.length))),
  ),
);

export function writeCoverageFile(file: CoverageFile, context: Pick<Context, 'tempDir'>): Promise<string> {
  return writeReport('kernel-coverage.json', `${JSON.stringify({ version: VERSION, ...file })}\n`, context);
}

export async function readCoverageFile(file: string): Promise<CoverageFile> {
  const ifDamaged = 'is not a whole kernel coverage report. Name only files from the output "coverage-report".';
  return parseStoredJson(file, await readUserFile(file), { version: VERSION, schema: SCHEMA, ifDamaged });
}

/** `files` maps names to reports. They must come from one build, and include every shard for each device. */
export function sumCoverage(files: ReadonlyMap<string, CoverageFile>): CoverageFile {
  const [firstName = ''] = files.keys();
  const kernels = files.get(firstName)?.kernels ?? [];
  for (const [name, { kernels: others }] of files) {
    if (others.length === kernels.length && others.every(({ id }, at) => id === kernels[at]?.id)) continue;
    const message = `${name} and ${firstName} list different kernels. Sum only the reports of one build.`;
    throw new Failure('coverage-reports-differ', message);
  }
  const parts = [...files.values()].flatMap(({ shard, devices }) => devices.map((each) => ({ ...each, shard })));
  const devices = [...groupBy(parts, ({ device }) => device)].map(([device, ofDevice]) => {
    const shards = ofDevice.map(({ shard }) => shard);
    requireAllShards(shards, device);
    return { device, tests: ofDevice.flatMap(({ tests }) => tests) };
  });
  return { shard: { index: 1, count: 1 }, kernels, devices };
}

function requireAllShards(shards: readonly Slice[], device: string | undefined): void {
  for (const [count, ofCount] of groupBy(shards, (shard) => shard.count)) {
    const present = new Set(ofCount.map(({ index }) => index));
    const absent = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !present.has(index));
    if (absent.length === 0) continue;
    const found = `There is no report of shard ${listSome(absent.map((index) => `${index}/${count}`))}`;
    const advice = 'Check that each job uploads its report under a different name.';
    throw new Failure('coverage-shard-missing', `${found}${onDevice(device)}. ${advice}`);
  }
}
