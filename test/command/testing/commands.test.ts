import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseCommands } from '../../../src/command/testing/commands.js';
import { UsageError } from '../../../src/core/errors.js';

const parsed = (text: string) => parseCommands(text).map(({ name, command, env }) => [name, command, env]);

test.each([
  ['build/app --size 4', 'build/app --size 4', ['build/app', '--size', '4'], {}],
  ['vector add: build/app', 'vector add', ['build/app'], {}],
  ['- größe:\t"my build/app" \'a b\'', 'größe', ['my build/app', 'a b'], {}],
  ['C:\\b\\app.exe --title x: y', 'C:\\b\\app.exe --title x: y', ['C:\\b\\app.exe', '--title', 'x:', 'y'], {}],
  ['app --title x: y', 'app --title x: y', ['app', '--title', 'x:', 'y'], {}],
  ['cpu: A=opencl:cpu B="x y" app C=1', 'cpu', ['app', 'C=1'], { A: 'opencl:cpu', B: 'x y' }],
  ['app --filter="a|b" A.* #why > this', 'app --filter="a|b" A.*', ['app', '--filter=a|b', 'A.*'], {}],
  ['unit/a: app', 'unit/a', ['app'], {}],
  ['"my: test": app', 'my: test', ['app'], {}],
  ['t: sh -c "a && b > c # d"', 't', ['sh', '-c', 'a && b > c # d'], {}],
  ['\ufeff# a comment\r\n\r\nt: app \\\r\n  --long\r\n', 't', ['app', '--long'], {}],
])('%j is one test', (text, ...expected) => {
  expect(parsed(text)).toEqual([expected]);
});

test.each([
  ['./a && ./b', '&& needs a shell'],
  ['./a; ./b', '; needs a shell'],
  ['./app | tee log', '| needs a shell'],
  ['./app || true', '|| needs a shell'],
  ['./app 2>&1', '> needs a shell'],
  ['./a x;./b', '; needs a shell'],
  ['./app --size=4|grep PASS', '| needs a shell'],
  ['./app ${HOME}/x', '${HOME} needs a shell'],
  ['app %TEMP%', '%TEMP% needs a shell'],
  ['cd tests', 'cd needs a shell'],
  ['tests/*', 'tests/* needs a shell'],
  ['app -k"a b"', 'Quote the whole argument'],
  ['./app <input', '< needs a shell'],
  ['./app &', '& needs a shell'],
  ['name:', 'a line has no program'],
  ['A=1', 'a line has no program'],
  ['./app "open', 'is never closed'],
])('%j is refused', (text, message) => {
  expect(() => parseCommands(text)).toThrow(message);
});

test('any quoted arguments arrive unchanged', () => {
  const argument = fc.stringMatching(/^[ -!#-~é]*$/);
  const property = fc.property(fc.array(argument), (args) => {
    const line = `name: app ${args.map((arg) => `"${arg}"`).join(' ')}`;
    expect(parsed(line)).toEqual([['name', ['app', ...args], {}]]);
  });
  fc.assert(property, { seed: 1 });
});

test('any text gives tests or a usage error', () => {
  const pieces = fc.array(fc.constantFrom(...'a :"\'=\\/#-&;[\n\r'), { maxLength: 30 });
  const property = fc.property(pieces, (characters) => {
    try {
      return parseCommands(characters.join('')).every(({ command }) => command.length > 0);
    } catch (error) {
      return error instanceof UsageError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
