import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import type { Block } from '../../../src/core/report.js';
import { toMarkdown } from '../../../src/runner/github/markdown.js';
import { toPlainText } from '../../../src/runner/terminal/plain-text.js';

const markdown = new MarkdownIt({ html: true });
const render = (block: Block) => markdown.render(toMarkdown([block]));
const tagsOf = (html: string) => html.match(/<[^>]*>/g)?.filter((tag) => tag !== '<br>');
const textOf = (html: string) =>
  markdown.utils.unescapeAll(html.replaceAll('\\', '\\\\').replace(/<[^>]*>/g, '')).replace(/\s/g, '');

const markup = fc
  .array(fc.constantFrom(...'\\`*_[]()|~$#+-=!<>&;:.1a \n\r', '```', '&amp;', '<b>', '</details>', '1.', '---'), {
    maxLength: 12,
  })
  .map((parts) => `${parts.join('')}x`);

test.each<[string, (text: string) => Block]>([
  ['heading', (heading) => ({ heading })],
  ['paragraph', (paragraph) => ({ paragraph })],
  ['preformatted text', (preformatted) => ({ preformatted })],
  ['list item', (item) => ({ list: [item] })],
  ['cell', (cell) => ({ columns: [''], rows: [[cell]] })],
  ['code cell', (code) => ({ columns: [''], rows: [[{ code }]] })],
  ['title of folded details', (details) => ({ details, blocks: [] })],
])('any text in a %s is rendered as that text, and adds no markup', (_, block) => {
  fc.assert(
    fc.property(markup, (text) => {
      expect(tagsOf(render(block(text)))).toEqual(tagsOf(render(block('x'))));
      expect(textOf(render(block(text)))).toBe(text.replace(/\s/g, ''));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a block past the size limit is left out whole, and the summary says so', () => {
  const text = toMarkdown([{ heading: 'Verdict' }, { preformatted: 'é'.repeat(300) }, { paragraph: 'Last' }], 500);
  expect(text).toMatch(/^### Verdict\n\nLast\n\n_Some details are left out/);
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(500);
});

test('a long table is cut with a count of the rest', () => {
  const table = { columns: ['n'], rows: Array.from({ length: 250 }, (_, n) => [n]) };
  expect(toMarkdown([table])).toMatch(/\| 199 \|\n\n… and 50 more\n$/);
});

test('a terminal gets aligned columns, no colour codes and no folded details', () => {
  const table = { columns: ['File', 'Kernels'], rows: [[{ code: '\x1b[31mapp.exe' }, 3]] };
  expect(toPlainText([table, { details: 'More', blocks: [table] }])).toBe('File     Kernels\napp.exe  3');
});
