// Reads the reports of Intel's device sanitizers (unified-runtime, source/loader/layers/sanitizer/*/*_report.cpp).
// An overrun aborts its program, but a race or a leak only prints.
import type { Location } from '../../core/problem.js';
import { splitLines } from '../../core/text.js';

const HEADING = /====(?:ERROR|WARNING): DeviceSanitizer: (.*)/g;
/** Matches the lines of a report that we read. */
export const SANITIZER_OUTPUT = /====(?:ERROR|WARNING): DeviceSanitizer: | (?:at|in) kernel <|^ +#\d+ .*:\d/m;
/** `#0 function /my project/a.cpp:9`. Both the function and the path may have spaces. */
const FRAME = /^ +#\d+.*? (\.{0,2}\/.*?|\S+?):(\d+)(?::\d+)?$/;
const LIBRARY_HEADER = /\/include\/(sycl|c\+\+)\//;
const REPORT_LINES = 8;
const LINE_LENGTH = 500;

export interface SanitizerReport {
  /** Such as `data race on Global Memory`. */
  readonly kind: string;
  readonly text: string;
  /** The file is spelled as the sanitizer printed it. */
  readonly location?: Location;
}

/** Returns the first report of each sort. A race is reported again for many work-items. */
export function readSanitizerReports(output: string): { fault?: SanitizerReport; leak?: SanitizerReport } {
  const found: Partial<Record<'fault' | 'leak', SanitizerReport>> = {};
  for (const { 1: heading = '', index } of output.matchAll(HEADING)) {
    const sort = heading.startsWith('detected memory leaks') ? 'leak' : 'fault';
    found[sort] ??= readReport(heading, output.slice(index, index + 20_000));
  }
  return found;
}

function readReport(heading: string, rest: string): SanitizerReport {
  const following = splitLines(rest).slice(1, REPORT_LINES);
  const end = following.findIndex((line) => line === '' || line.startsWith('===='));
  const lines = following.slice(0, end < 0 ? undefined : end);
  const frames = lines.map((line) => FRAME.exec(line.length > 4000 ? '' : line)).filter((frame) => frame !== null);
  const [, file, line] = frames.find(([, it = '']) => !LIBRARY_HEADER.test(it)) ?? [];
  // The lines after the last frame are the test's own.
  const length = lines.findLastIndex((it) => /^ +#\d/.test(it)) + 1;
  return {
    kind: heading.slice(0, LINE_LENGTH).replace(/ \(0x\w+\)$| on address 0x\w+$/, ''),
    text: lines
      .slice(0, length)
      .map((it) => it.replaceAll('typeinfo name for ', '').slice(0, LINE_LENGTH))
      .join('\n'),
    location: file === undefined ? undefined : { file, line: Number(line) },
  };
}
