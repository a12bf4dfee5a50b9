import { type Block, cappedRows, type Cell } from '../../core/report.js';
import { printable, splitLines } from '../../core/text.js';

/** Renders blocks for a job summary. A block that would pass `maxBytes` is left out, and the text says so. */
export function toMarkdown(blocks: readonly Block[], maxBytes = Infinity): string {
  const notice = '_Some details are left out to fit the size limit of a job summary. The log has them._';
  const kept: string[] = [];
  let room = maxBytes - notice.length - 1;
  for (const markdown of blocks.map(markdownBlock)) {
    const size = Buffer.byteLength(markdown) + 2;
    if (size > room) continue;
    kept.push(markdown);
    room -= size;
  }
  return `${(kept.length < blocks.length ? [...kept, notice] : kept).join('\n\n')}\n`;
}

function markdownBlock(block: Block): string {
  if ('heading' in block) return `### ${escapeMarkdown(block.heading)}`;
  if ('paragraph' in block) return escapeMarkdown(block.paragraph);
  if ('preformatted' in block) {
    const text = printable(block.preformatted);
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}text\n${text}\n${fence}`;
  }
  if ('list' in block) return cappedRows(block.list, (item) => `- ${markdownCell(item)}`).join('\n');
  if ('details' in block) {
    const title = printable(block.details).replace(/[&<>\r\n]/g, characterReference);
    return `<details><summary>${title}</summary>\n\n${toMarkdown(block.blocks)}\n</details>`;
  }
  const line = (cells: readonly Cell[]): string => `| ${cells.map(markdownCell).join(' | ')} |`;
  return [line(block.columns), `|${' --- |'.repeat(block.columns.length)}`, ...cappedRows(block.rows, line)].join('\n');
}

function markdownCell(cell: Cell): string {
  return typeof cell === 'object' ? `<code>${escapeMarkdown(cell.code)}</code>` : escapeMarkdown(String(cell));
}

function escapeMarkdown(text: string): string {
  return splitLines(printable(text).trim())
    .join('\n')
    .replace(/[\\`*[\]|~$]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])|^[#+=-]/g, '\\$&')
    .replace(/[&<>]/g, characterReference)
    .replace(/^(\d+)([.)])(?=\s|$)/, '$1\\$2')
    .replaceAll('\n', '<br>');
}

function characterReference(character: string): string {
  return { '&': '&amp;', '<': '&lt;', '>': '&gt;' }[character] ?? ' ';
}
