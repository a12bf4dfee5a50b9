import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { readCtestArguments, wildcardExpression } from '../../../src/cmake/testing/arguments.js';
import { branchesOf, matchesExpression } from '../../../src/cmake/testing/expressions.js';

test.each([
  ['-N', 'nothing shows that they ran'],
  ['--show-only=json-v1', 'nothing shows that they ran'],
  ['-S script.cmake', 'nothing shows that they ran'],
  ['--rerun-failed', 'test numbers of an older run'],
  ['-I 1,2', '"shard"'],
  ['--test-dir=x', '"build-dir"'],
  ['--no-tests=ignore', 'The action sets it'],
  ['-R a --tests-regex=b', 'only the last -R'],
])('args cannot be %s', (args, message) => {
  expect(() => readCtestArguments([], args.split(' '), [])).toThrow(message);
});

test('a value is not taken for an option', () => {
  expect(readCtestArguments([], ['-R', '-N', '-j4', '-CDebug', '--timeout', '5'], [])).toMatchObject({
    ...{ options: ['-R', '-j', '-C', '--timeout'], nameExpressions: ['-N'], configuration: 'Debug' },
  });
});

test.each([
  ['a|b(c|d)', ['a', 'b(c|d)']],
  ['^(a|b)$', ['^(a)$', '^(b)$']],
  ['(a|b)*c', ['(a|b)*c']],
  ['a\\|b|[|]', ['a\\|b', '[|]']],
])('the branches of %s are %j', (expression, branches) => {
  expect(branchesOf(expression)).toEqual(branches);
});

test.each([
  ['\\d', 'd', true],
  ['\\d', '1', false],
  ['a{2}', 'a{2}', true],
  ['[]x]', ']', true],
  ['[\\]', '\\', true],
  ['a.b', 'a\nb', true],
])("in CMake's dialect, %s on %j is %s", (expression, text, matches) => {
  expect(matchesExpression(expression, text)).toBe(matches);
});

test('any name selects itself, and no longer one', () => {
  const property = fc.property(fc.string({ minLength: 1 }), (name) => {
    const expression = wildcardExpression(name);
    return matchesExpression(expression, name) && matchesExpression(expression, `${name}~`) === /\*[*?~]*$/.test(name);
  });
  fc.assert(property, { seed: 1 });
});
