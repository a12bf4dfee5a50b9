// Decides whether enough kernels ran, and lists those that did not.
import { error, type Problem } from '../../core/problem.js';
import type { Block } from '../../core/report.js';
import { formatCount, listSome, plural } from '../../core/wording.js';
import { shorten } from '../../kernels/names.js';
import type { CoverageFile, DeviceCoverage } from './report-file.js';

export interface CoverageVerdict {
  /** There is one headline for each device. */
  readonly headlines: readonly string[];
  readonly outputs: Readonly<Record<string, string | number>>;
  readonly problems: readonly Problem[];
  readonly details: readonly Block[];
}

export function judgeCoverage({ shard, kernels, devices }: CoverageFile, minimum: number): CoverageVerdict {
  const advice =
    shard.count > 1
      ? 'This is one shard: set the minimum to 0 in each, and judge them together with sum-coverage.'
      : 'Check that the tests have the device that they need, add tests, or lower the minimum.';
  const judged = devices.map((coverage) => {
    const ran = new Set(coverage.tests.flatMap((test) => test.kernels));
    const unlaunched = kernels.filter((_, position) => !ran.has(position));
    const unused = unlaunched.map(({ name }) => shorten(name));
    const where = coverage.device === undefined ? '' : ` on ${coverage.device}`;
    const headline = `${formatCount(ran.size)} of ${plural(kernels.length, 'kernel')} ran${where}`;
    // Round down, so that 100 means that every kernel ran.
    const percentage = Math.floor((10_000 * ran.size) / kernels.length) / 100;
    const problems: Problem[] = [];
    if ((100 * ran.size) / kernels.length < minimum) {
      const found = `Only ${headline} (${percentage}%), but "min-kernel-coverage" is ${minimum}.`;
      const message = `${found} ${advice}\nNever launched: ${listSome(unused)}`;
      const subjects = unlaunched.map(({ name, id }) => [name, id]);
      problems.push(error('low-kernel-coverage', message, { title: 'Too few kernels ran', subjects }));
    }
    const details: Block[] = [
      { paragraph: `${headline} (${percentage}%).${unused.length > 0 ? ' These never did:' : ''}` },
      ...(unused.length > 0 ? [{ list: unused.map((code) => ({ code })) }] : []),
      { details: `The kernels of each test${where}`, blocks: [testsTable(coverage, kernels)] },
      ...sizesTable(coverage, kernels, where),
    ];
    return { headline, percentage, problems, details };
  });
  return {
    headlines: judged.map(({ headline }) => headline),
    outputs: { 'kernel-coverage': Math.min(...judged.map(({ percentage }) => percentage)) },
    problems: judged.flatMap(({ problems }) => problems),
    details: judged.flatMap(({ details }) => details),
  };
}

function testsTable({ tests }: DeviceCoverage, all: CoverageFile['kernels']): Block {
  const rows = tests.map(({ test, kernels }) => {
    const names = kernels.map((position) => shorten(all[position]?.name ?? '', 80));
    return [test === undefined ? 'not traced to one test' : { code: test }, kernels.length, listSome(names, 3)];
  });
  return { columns: ['Test', 'Kernels', 'Names'], rows };
}

function sizesTable({ largest = [] }: DeviceCoverage, all: CoverageFile['kernels'], where: string): Block[] {
  const rows = largest
    .filter(({ workGroup, localMemory }) => workGroup > 1 || localMemory > 0)
    .sort((a, b) => b.workGroup - a.workGroup || b.localMemory - a.localMemory)
    .map(({ kernel, workGroup, localMemory }) => [{ code: shorten(all[kernel]?.name ?? '') }, workGroup, localMemory]);
  const table = { columns: ['Kernel', 'Work-group', 'Bytes of local accessors'], rows };
  return rows.length > 0 ? [{ details: `The largest launches${where}`, blocks: [table] }] : [];
}
