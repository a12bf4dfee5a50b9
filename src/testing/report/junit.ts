import xmlbuilder from 'xmlbuilder';
import type { Context } from '../../core/context.js';
import type { Location } from '../../core/problem.js';
import { printable, splitLines } from '../../core/text.js';
import { showPath, writeReport } from '../../system/files.js';
import type { TestResult, TestRun } from '../results.js';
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

/** Writes a file that has a failure or an error exactly if the verdict is red, and returns its path. */
export function writeJunit(
  { batches, spread }: TestRun,
  { runErrors }: TestVerdict,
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
    const status = { kind: 'error', message: splitLines(message)[0] ?? '', text: message } as const;
    return { name: `problem ${index + 1}`, className: testAction, seconds: 0, status };
  });
  if (errorCases.length > 0) suites.push({ name: 'the run', cases: errorCases });
  return writeReport('junit.xml', junitXml(suites), context);
}

function caseOf({ test, outcome, reason, detail, seconds }: TestResult, device: string | undefined): JunitCase {
  const className = device === undefined ? test.project : `${test.project} on ${device}`;
  const status = outcome === 'passed' ? undefined : { kind: KINDS[outcome], message: reason, text: detail };
  return { name: test.label, className, seconds, status };
}

/** The cases inside a test, as far as its output names them. */
function suiteOfCases({ test, cases }: TestResult, device: string | undefined, context: Context): JunitSuite {
  const className = device === undefined ? test.label : `${test.label} on ${device}`;
  return {
    name: `cases of ${className}`,
    cases: (cases?.named ?? []).map(({ name, outcome, seconds = 0, message = '', location }) => ({
      name,
      className,
      seconds,
      location: location && { ...location, file: showPath(location.file, context) },
      status:
        outcome === 'passed'
          ? undefined
          : { kind: KINDS[outcome], message: splitLines(message)[0] ?? '', text: message },
    })),
  };
}

/** A JUnit file, a case at a time. It is well-formed whatever the names and texts hold. */
export function* junitXml(suites: readonly JunitSuite[]): Generator<string> {
  const pending: string[] = [];
  // The line ends are ours, since the library's pretty mode would indent a test's output as well.
  const xml = xmlbuilder.begin({ invalidCharReplacement: '\ufffd' }, (chunk: string) => pending.push(chunk));
  xml.declaration('1.0', 'UTF-8');
  xml.element('testsuites', totals(suites.flatMap(({ cases }) => cases))).text('\n');
  for (const { name, cases } of suites) {
    // The schema has "skipped" for a suite only.
    xml.element('testsuite', { name: printable(name), ...totals(cases), skipped: count(cases, 'skipped') }).text('\n');
    for (const { name, className, seconds, location, status } of cases) {
      const place = location && { file: printable(location.file), line: location.line };
      xml.element('testcase', {
        name: printable(name),
        classname: printable(className),
        time: seconds.toFixed(3),
        ...place,
      });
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
