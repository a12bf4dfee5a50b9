import xmlbuilder from 'xmlbuilder';
import type { Context } from '../../core/context.js';
import type { Location } from '../../core/problem.js';
import { printable, splitLines } from '../../core/text.js';
import { showPath, writeReport } from '../../system/files.js';
import { onDevice, type TestResult } from '../results.js';
import type { HarnessWording } from '../harness.js';
import type { TestVerdict } from '../verdict.js';

export interface JunitSuite {
  readonly name: string;
  readonly cases: readonly JunitCase[];
}

export interface JunitCase {
  readonly name: string;
  readonly className: string;
  readonly seconds: number;
  readonly location?: Location;
  /** Absent for a test that passed. */
  readonly status?: { readonly kind: StatusKind; readonly message: string; readonly text: string };
}

type StatusKind = 'failure' | 'error' | 'skipped';

const KINDS = { failed: 'failure', missing: 'error', skipped: 'skipped' } as const;

/** Writes the JUnit file and returns its path. The file has a failure or an error only if the verdict is red. */
export function writeJunit(
  { run: { batches, spread }, runErrors }: TestVerdict,
  { command, testAction }: HarnessWording,
  context: Context,
): Promise<string> {
  // Viewers tell tests apart by class and name. With `spread` a test has no fixed device.
  const classNamesDevice = batches.length > 1 && !spread;
  const suites: JunitSuite[] = batches.map(({ device, results }) => ({
    name: device ?? command,
    cases: results.map((result) => caseOf(result, classNamesDevice ? device : undefined)),
  }));
  for (const { device, results } of batches) {
    for (const result of results.filter(({ cases }) => cases?.named.length)) {
      suites.push(suiteOfCases(result, classNamesDevice ? device : undefined, context));
    }
  }
  const errorCases = runErrors.map(({ message }, index) => {
    return { name: `problem ${index + 1}`, className: testAction, seconds: 0, status: statusOf('error', message) };
  });
  if (errorCases.length > 0) suites.push({ name: 'the run', cases: errorCases });
  return writeReport('junit.xml', junitXml(suites), context);
}

function caseOf({ test, outcome, reason, detail, seconds }: TestResult, device: string | undefined): JunitCase {
  const className = test.project + onDevice(device);
  const status = outcome === 'passed' ? undefined : { kind: KINDS[outcome], message: reason, text: detail };
  return { name: test.label, className, seconds, status };
}

/** Returns the cases that a test's output names. If `allow` let the test pass, its failed cases appear as skipped. */
function suiteOfCases(result: TestResult, device: string | undefined, context: Context): JunitSuite {
  const className = result.test.label + onDevice(device);
  const cases = (result.cases?.named ?? []).map(({ name, outcome, seconds = 0, message = '', location }): JunitCase => {
    const kind = outcome === 'failed' && result.outcome === 'failed' ? 'failure' : 'skipped';
    const status = outcome === 'passed' ? undefined : statusOf(kind, message);
    const place = location && { ...location, file: showPath(location.file, context) };
    return { name, className, seconds, location: place, status };
  });
  return { name: `cases of ${className}`, cases };
}

function statusOf(kind: StatusKind, text: string): JunitCase['status'] {
  return { kind, message: splitLines(text)[0] ?? '', text };
}

/** Yields a JUnit file one case at a time. It is well-formed whatever the names and texts contain. */
export function* junitXml(suites: readonly JunitSuite[]): Generator<string> {
  const pending: string[] = [];
  // We write the line ends ourselves, since the library's pretty mode would indent a test's output as well.
  const xml = xmlbuilder.begin({ invalidCharReplacement: '\ufffd' }, (chunk: string) => pending.push(chunk));
  xml.declaration('1.0', 'UTF-8');
  xml.element('testsuites', totals(suites.flatMap(({ cases }) => cases))).text('\n');
  for (const { name, cases } of suites) {
    // The schema has "skipped" for a suite only.
    xml.element('testsuite', { name: printable(name), ...totals(cases), skipped: count(cases, 'skipped') }).text('\n');
    for (const { name, className, seconds, location, status } of cases) {
      const place = location && { file: printable(location.file), line: location.line };
      const names = { name: printable(name), classname: printable(className) };
      xml.element('testcase', { ...names, time: seconds.toFixed(3), ...place });
      if (status !== undefined) {
        xml.element(status.kind, { message: printable(status.message) }, printable(status.text)).up();
      }
      xml.up().text('\n');
      yield pending.splice(0).join('');
    }
    xml.up().text('\n');
  }
  xml.end();
  yield `${pending.join('')}\n`;
}

function totals(cases: readonly JunitCase[]): Record<string, string | number> {
  const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  return { tests: cases.length, failures: count(cases, 'failure'), errors: count(cases, 'error'), time };
}

function count(cases: readonly JunitCase[], kind: StatusKind): number {
  return cases.filter(({ status }) => status?.kind === kind).length;
}
