// Reads the reports of Intel's device sanitizers (unified-runtime, source/loader/layers/sanitizer/*/*_report.cpp).
// An overrun aborts its program, but a race or a leak only prints.
import type { Location } from '../../core/problem.js';
import { splitLines } from '../../core/text.js';

const HEADING = /====(?:ERROR|WARNING): DeviceSanitizer: (.*)/g;
/** The lines of a report besides its heading and its stacks. */
const EXPLANATION =
  / (?:at|in) kernel <|^The \d+th argument | is located inside of |(?:allocated|freed) (?:here|from):$/m;
/** Matches the lines of a report that we read. */
export const SANITIZER_OUTPUT = new RegExp(
  `====(?:ERROR|WARNING): DeviceSanitizer: |^ +#\\d+ .*:\\d|${EXPLANATION.source}`,
  'm',
);
/** Every sanitized program prints this. */
export const SANITIZER_BANNER = /^==== DeviceSanitizer: /;
/** `#0 function /my project/a.cpp:9`. Both the function and the path may have spaces. */
const FRAME = /^ +#\d+.*? (\.{0,2}\/.*?|\S+?):(\d+)(?::\d+)?$/;
const LIBRARY_HEADER = /\/include\/(sycl|c\+\+)\//;
const REPORT_LINES = 12;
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
    found[sort] ??= readReport(heading, output.slice(index, index + 50_000));
  }
  return found;
}

/** Keeps the explanations, and the frames in the project's own code. */
function readReport(heading: string, rest: string): SanitizerReport {
  const following = splitLines(rest).slice(1);
  const end = following.findIndex((line) => line.startsWith('===='));
  const ownFrame = (line: string): RegExpExecArray | null =>
    line.length > 4000 || LIBRARY_HEADER.test(line) ? null : FRAME.exec(line);
  const lines = following
    .slice(0, end < 0 ? undefined : end)
    .filter((line) => EXPLANATION.test(line) || ownFrame(line))
    .slice(0, REPORT_LINES);
  const [, file, line] = lines.map(ownFrame).find((frame) => frame !== null) ?? [];
  const shown = (text: string): string => text.replaceAll('typeinfo name for ', '').slice(0, LINE_LENGTH);
  return {
    kind: shown(heading).replace(/ \(0x\w+\)$| on address 0x\w+$/, ''),
    text: lines.map(shown).join('\n'),
    location: file === undefined ? undefined : { file, line: Number(line) },
  };
}
