import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import PROBLEMS from '../../data/problems.json' with { type: 'json' };
import { ROOT } from '../../scripts/manifests.js';
import { withProblemTable } from '../../scripts/problem-table.js';
import { TROUBLESHOOTING_PAGE } from '../../src/runner/troubleshooting.js';
import { cli, step } from '../support/bundle.js';

const page = readFileSync(`${ROOT}/${TROUBLESHOOTING_PAGE}`, 'utf8');
const ids = Object.keys(PROBLEMS);
const textsIn = (folder: string, ending: string) =>
  readdirSync(`${ROOT}/${folder}`, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(`${ROOT}/${folder}/${name}`, 'utf8'));
const source = [...textsIn('src', '.ts'), ...textsIn('actions', '.ts')].join('\n');

test('every id is declared once, and the source uses it', () => {
  expect(readFileSync(`${ROOT}/data/problems.json`, 'utf8').match(/(?<=^ {2}")[^"]+/gm)).toEqual(ids);
  expect(ids.filter((id) => !source.includes(`'${id}'`) || !/^[a-z0-9]+(-[a-z0-9]+)*$/.test(id))).toEqual([]);
});

test('a problem that is thrown cannot be allowed, and one that is only a warning is never an error', () => {
  const kindsAfter = (call: RegExp) => [...source.matchAll(call)].map(([, id]) => `${id}: ${PROBLEMS[id].kind}`);
  expect(kindsAfter(/new \w*Failure\(\s*'([\w-]+)',/g).filter((it) => !it.endsWith(': fatal'))).toEqual([]);
  expect(kindsAfter(/\berror\(\s*'([\w-]+)',/g).filter((it) => it.endsWith(': warning'))).toEqual([]);
});

test('the page has a current row for every id, and each of its sections is about one', () => {
  expect(page).toBe(withProblemTable(page));
  const sections = Array.from(page.matchAll(/^### (.+)$/gm), ([, heading]) => heading);
  expect(sections.filter((id, index) => !ids.includes(id) || sections.indexOf(id) < index)).toEqual([]);
});

test('an error shows its id, and links to its help in the release that runs', async () => {
  const env = { GITHUB_SERVER_URL: 'https://example.com', GITHUB_ACTION_REPOSITORY: 'a/b', GITHUB_ACTION_REF: 'v1' };
  const link = `${TROUBLESHOOTING_PAGE}#bad-input`;
  const { stdout, summary } = await step('setup-oneapi', { from: 'nowhere' }, { env });
  for (const text of [stdout, summary])
    expect(text).toContain(`[bad-input] See https://example.com/a/b/blob/v1/${link}`);
  expect((await cli(['setup-oneapi', '--from=nowhere'])).stderr).toContain(`[bad-input] See ${ROOT}${link}`);
});
