import { type Block, cappedRows, type Cell, MAX_ROWS } from '../../core/report.js';
import { printable, splitLines } from '../../core/text.js';

/** Renders blocks for a terminal. */
export function toPlainText(blocks: readonly Block[]): string {
  return printable(blocks.flatMap(plainBlock).join('\n\n'));
}

function plainBlock(block: Block): string[] {
  if ('heading' in block) return [block.heading];
  if ('paragraph' in block) return [block.paragraph];
  if ('preformatted' in block) return [block.preformatted.replace(/^/gm, '    ')];
  if ('list' in block) return [cappedRows(block.list, (item) => `- ${plainCell(item)}`).join('\n')];
  if ('details' in block) return [];
  const measured = [block.columns, ...block.rows.slice(0, MAX_ROWS)];
  const widths = block.columns.map((_, column) => Math.max(...measured.map((row) => plainCell(row[column]).length)));
  const line = (cells: readonly Cell[]): string =>
    widths
      .map((width, column) => plainCell(cells[column]).padEnd(width))
      .join('  ')
      .trimEnd();
  return [[line(block.columns), ...cappedRows(block.rows, line)].join('\n')];
}

function plainCell(cell: Cell = ''): string {
  return splitLines(printable(typeof cell === 'object' ? cell.code : String(cell))).join(' ');
}
