// The table of all problems at the end of the troubleshooting page.
import PROBLEMS from '../data/problems.json' with { type: 'json' };

const GENERATED = /(<!-- generated from problems\.json -->\n)[^]*?(<!-- end of generated -->)/;
const KINDS: Readonly<Record<string, string>> = { error: 'error; can be allowed', fatal: 'error', warning: 'warning' };

/** An id with a section of its own links to it. Any other id's anchor is its row. */
export function withProblemTable(page: string): string {
  if (!GENERATED.test(page)) throw new Error('The troubleshooting page lacks the markers for its table');
  const rows = Object.entries(PROBLEMS).map(([id, { kind, meaning }]) => {
    const name = page.includes(`\n### ${id}\n`) ? `[\`${id}\`](#${id})` : `<a id="${id}"></a>\`${id}\``;
    return `| ${name} | ${KINDS[kind] ?? kind} | ${meaning} |`;
  });
  const table = ['| Id | Kind | Meaning |', '| --- | --- | --- |', ...rows].join('\n');
  return page.replace(GENERATED, (_, start: string, end: string) => `${start}\n${table}\n\n${end}`);
}
