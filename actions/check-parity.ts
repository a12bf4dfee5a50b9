import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { isError, warning } from '../src/core/problem.js';
import { matchesWildcard } from '../src/core/text.js';
import { plural } from '../src/core/wording.js';
import { findGpu } from '../src/devices/gpus.js';
import { comparePair, type FileComparison } from '../src/parity/compare-files.js';
import { pairFiles } from '../src/parity/file-pairs.js';
import { withFileName } from '../src/parity/readers/malformed.js';
import { jsonNumber, parityBlocks, parityHeadline, parityReport } from '../src/parity/report.js';
import { ruleProblems } from '../src/parity/rule-review.js';
import { Rulebook } from '../src/parity/rulebook.js';
import { parseTolerances, type ToleranceRule } from '../src/parity/tolerances-file.js';
import { comparisonErrors, comparisonWarnings, totalsOf } from '../src/parity/verdict.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { writeJsonReport } from '../src/system/files.js';
import { readUserFile } from '../src/system/user-files.js';

export interface Options {
  readonly reference: string;
  readonly candidate: string;
  readonly tolerance: number;
  readonly tolerances?: string;
  readonly device?: string;
}

const MAX_TOLERANCES_BYTES = 1_000_000;

export function readInputs(inputs: Inputs): Options {
  return {
    reference: inputs.path('reference'),
    candidate: inputs.path('candidate'),
    tolerance: inputs.number('tolerance'),
    tolerances: inputs.ifGiven('tolerances', 'path'),
    device: inputs.optional('device'),
  };
}

export async function run(options: Options, context: Context): Promise<ActionResult> {
  const { tolerances, device } = options;
  const rulebook = new Rulebook(await readRules(options, context), { absolute: options.tolerance });
  const files: FileComparison[] = [];
  for (const pair of await pairFiles(options.reference, options.candidate, context)) {
    context.signal.throwIfAborted();
    files.push(await comparePair(pair, rulebook, context));
  }

  const errors = comparisonErrors(files, context.allow);
  // A rule's keys may be in a file that was not compared, so the review waits while the step is red anyway.
  const isIncomplete = errors.errorCount > 0 && files.some(({ kind }) => kind === 'not-compared');
  const ofRules = tolerances && !isIncomplete ? context.allow(ruleProblems(rulebook, files, tolerances)) : [];
  const errorCount = ofRules.filter(isError).length + errors.errorCount;
  const totals = totalsOf(files);
  const report = await writeJsonReport('parity', parityReport(files, totals, errorCount === 0), context);
  return {
    headline: parityHeadline(totals, errorCount) + (device ? ` on ${device}` : ''),
    outputs: { compared: totals.values + totals.bytes, worst: jsonNumber(totals.worst), report },
    problems: [...ofRules, ...errors.problems, ...comparisonWarnings(files)],
    details: parityBlocks(files),
  };
}

/** Reads the tolerances file, and leaves out the rules for other devices. */
async function readRules({ tolerances, device }: Options, context: Context): Promise<ToleranceRule[]> {
  if (tolerances === undefined) return [];
  const text = await readUserFile(tolerances, MAX_TOLERANCES_BYTES);
  const all = withFileName(tolerances, context, () => parseTolerances(text));
  const fits = (names: readonly string[]): boolean => names.length === 0 || names.some((it) => isDevice(it, device));
  const rules = all.filter(({ patterns }) => fits(patterns.device));
  const skipped = plural(all.length - rules.length, 'rule');
  if (rules.length === all.length) return rules;
  if (device !== undefined) context.log.info(`Left out ${skipped} for devices other than ${device}.`);
  else context.report(warning('device-rules-skipped', `Left out ${skipped} for certain devices: "device" is not set.`));
  return rules;
}

/** A device can have any label. A known GPU also matches its other names, so `Arc B580` matches `bmg-g21`. */
function isDevice(pattern: string, device: string | undefined): boolean {
  if (device === undefined) return false;
  const gpu = findGpu(device);
  if (gpu !== undefined && gpu.ipVersion === findGpu(pattern)?.ipVersion) return true;
  return matchesWildcard(device.toLowerCase(), pattern.toLowerCase());
}
