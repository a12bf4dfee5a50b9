import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { junitXml } from '../../../src/testing/report/junit.js';

test('the totals agree with the cases', () => {
  const caseWith = (kind) => ({
    name: kind,
    className: 'p',
    seconds: 0.25,
    status: { kind, message: 'a\n"b"', text: '<c>\n' },
  });
  const suites = [
    { name: 'one', cases: [{ name: 'good', className: 'p', seconds: 1 }, caseWith('failure')] },
    { name: 'two', cases: [caseWith('error'), caseWith('skipped')] },
  ];
  expect([...junitXml(suites)].join(''))
    .toBe(`<?xml version="1.0" encoding="UTF-8"?><testsuites tests="4" failures="1" errors="1" time="1.750">
<testsuite name="one" tests="2" failures="1" errors="0" time="1.250" skipped="0">
<testcase name="good" classname="p" time="1.000"/>
<testcase name="failure" classname="p" time="0.250"><failure message="a&#xA;&quot;b&quot;">&lt;c&gt;\n</failure></testcase>
</testsuite>
<testsuite name="two" tests="2" failures="0" errors="1" time="0.500" skipped="1">
<testcase name="error" classname="p" time="0.250"><error message="a&#xA;&quot;b&quot;">&lt;c&gt;\n</error></testcase>
<testcase name="skipped" classname="p" time="0.250"><skipped message="a&#xA;&quot;b&quot;">&lt;c&gt;\n</skipped></testcase>
</testsuite>
</testsuites>
`);
});

test('no text adds markup, or a character that XML forbids', () => {
  const hostile = fc.string({
    unit: fc.constantFrom('<', '>', '&', '"', ']]>', '\0', '\x07', '\x1b', '\uffff', '\ud83d', 'é'),
  });
  const xmlOf = (text: string) => {
    const cases = [
      { name: text, className: text, seconds: 0, status: { kind: 'failure' as const, message: text, text } },
    ];
    return Buffer.from([...junitXml([{ name: text, cases }])].join('')).toString();
  };
  fc.assert(
    fc.property(hostile, (text) => {
      // Within quotes ">" is plain text, and so is a quote between tags.
      const emptied = xmlOf(text)
        .replace(/ (name|classname|message)="(&(amp|lt|quot);|[>\]é\ufffd])*"/g, ' $1=""')
        .replace(/>(&(amp|lt|gt);|["\]é\ufffd])*<\/failure>/, '></failure>');
      expect(emptied).toBe(xmlOf(''));
    }),
    { seed: 1 },
  );
});
