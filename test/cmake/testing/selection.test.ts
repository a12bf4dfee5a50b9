import { expect, test } from '@jest/globals';
import { checkFixtures } from '../../../src/cmake/testing/selection.js';
import { AllowList } from '../../../src/inputs/allow.js';
import { testContext } from '../../support/context.js';

const NO_FIXTURES = { fixturesSetUp: [], fixturesCleanedUp: [], fixturesRequired: [] };
const TESTS = [
  { ...NO_FIXTURES, name: 'start', fixturesSetUp: ['server1'] },
  { ...NO_FIXTURES, name: 'a', fixturesRequired: ['server2'] },
  { ...NO_FIXTURES, name: 'b', fixturesRequired: ['server2'] },
];

function checkAllowing(entry: string) {
  const context = testContext({ allow: new AllowList([entry]).apply });
  checkFixtures(TESTS, TESTS, context);
  return context.warnings;
}

test('a fixture that looks misspelt is only a warning when it is allowed', () => {
  expect(checkAllowing('fixture-not-set-up: server2')).toEqual([expect.stringContaining('Did you mean "server1"?')]);
});

test('a fixture that looks misspelt stops the run if only one of its tests is allowed', () => {
  expect(() => checkAllowing('fixture-not-set-up: a')).toThrow('No test sets up the fixture "server2"');
});
