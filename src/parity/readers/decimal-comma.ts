import { excerpt, Malformed } from './malformed.js';
import type { TableRow } from './delimited.js';

export type Mark = 'point' | 'comma';

/** The numbers that fit each decimal mark, and the characters that group their thousands. */
const NOTATIONS = {
  point: { number: /^[+-]?(\d+|[1-9]\d{0,2}([,\s']\d{3}){1,6})(\.\d+)?(e[+-]?\d+)?$/i, grouping: /[,\s']/g },
  comma: { number: /^[+-]?(\d+|[1-9]\d{0,2}([.\s']\d{3}){1,6})(,\d+)?(e[+-]?\d+)?$/i, grouping: /[.\s']/g },
};

/** How one table would read one of its columns by itself. */
export interface ColumnNotation {
  /** It is undefined if the column is in doubt, or if it has both marks and is therefore left as it is. */
  readonly mark?: Mark;
  /** The first cell like 1,234 and the first like 1.234, keyed by the comma or the point. */
  readonly ambiguous: ReadonlyMap<string, AmbiguousCell>;
  /** The character of the ambiguous cells whose meaning the table does not settle. */
  readonly doubt?: string;
}

interface AmbiguousCell {
  readonly line: number;
  readonly text: string;
}

/** The other numbers of its column, or else of the table, decide what 1,234 means. */
export function surveyColumns(rows: Iterable<TableRow>, width: number, hasCommas: boolean): ColumnNotation[] {
  const columns = Array.from({ length: width }, () => ({
    marks: new Set<Mark>(),
    ambiguous: new Map<string, AmbiguousCell>(),
  }));
  for (const { line, cells } of rows) {
    for (const [column, { marks, ambiguous }] of columns.entries()) {
      const text = cells[column] ?? '';
      const point = fitsMark('point', text);
      const comma = fitsMark('comma', text);
      if (point !== comma) marks.add(point ? 'point' : 'comma');
      const character = point && comma ? /[.,]/.exec(text)?.[0] : undefined;
      if (character !== undefined && !ambiguous.has(character)) ambiguous.set(character, { line, text });
    }
  }
  const [tableMark, second] = new Set(columns.flatMap(({ marks }) => [...marks]));
  const usual = second === undefined ? tableMark : undefined;
  // Even among decimal commas, 1.234 is too often a plain number to be taken for a thousand on that evidence.
  const doubt = usual === 'comma' ? '.' : ',';
  return columns.map(({ marks, ambiguous }) => {
    if (!hasCommas) return { mark: 'point', ambiguous };
    if (marks.size > 0) return { mark: marks.size === 1 ? [...marks][0] : undefined, ambiguous };
    return usual !== 'point' && ambiguous.has(doubt) ? { ambiguous, doubt } : { mark: usual ?? 'point', ambiguous };
  });
}

/** Chooses a column's decimal mark. A spelling that occurs in both files must mean the same in both. */
export function chooseMark({ mark, ambiguous, doubt }: ColumnNotation, other?: ColumnNotation): Mark | undefined {
  for (const [character, { line, text }] of ambiguous) {
    const theirs = other?.ambiguous.has(character) ? other.mark : undefined;
    const isUndecided = character === doubt && theirs === undefined;
    if (!isUndecided && (mark === undefined || theirs === undefined || mark === theirs)) continue;
    const message =
      `${excerpt(text)} may be ${withPoint(text, 'comma')} or ${withPoint(text, 'point')}, and the other numbers ` +
      `${isUndecided ? 'do not tell which' : 'of the two files disagree'}. ` +
      'Write the file with decimal points and no thousands separators.';
    throw new Malformed('ambiguous-number', line, message);
  }
  return doubt === undefined ? mark : other?.mark;
}

/** Rewrites 12,5 and 1.234,5 and 1,234.5 with a bare decimal point. */
export function withPoint(cell: string, mark: Mark): string {
  return fitsMark(mark, cell) ? cell.replace(NOTATIONS[mark].grouping, '').replace(',', '.') : cell;
}

function fitsMark(mark: Mark, cell: string): boolean {
  return NOTATIONS[mark].number.test(cell);
}
