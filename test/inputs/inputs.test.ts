import { expect, test } from '@jest/globals';
import { UsageError } from '../../src/core/errors.js';
import { parseCommandLine } from '../../src/runner/terminal/command-line.js';
import { Inputs } from '../../src/inputs/inputs.js';

const manifests = {
  demo: {
    description: '',
    inputs: {
      value: { description: '', default: '7' },
      options: { description: '' },
      cache: { description: '', default: 'false' },
    },
    outputs: {},
  },
  strict: { description: '', inputs: { path: { description: 'What to check.', required: true } }, outputs: {} },
};
const given = (value: string) => new Inputs('demo', { value }, manifests, '/work space');

test.each([
  ['boolean', 'True', true],
  ['boolean', 'off', false],
  ['integer', ' 96\r\n', 96],
  ['integer', '', 7],
  ['number', '1E-6', 1e-6],
  ['duration', '90', 90_000],
  ['duration', '1.5 h', 5_400_000],
  ['path', 'build\\é x', '/work space/build/é x'],
  ['lines', '\ufeffa, b\r\n\r\n c \n', ['a, b', 'c']],
  ['words', 'Arc B580, dg1,\ndg1', ['Arc B580', 'dg1']],
] as const)('the %s %j is %j', (kind, text, value) => {
  expect(given(text)[kind]('value')).toEqual(value);
});

test.each([
  ['boolean', 'ture', 'must be true or false, but is "ture"'],
  ['integer', '9.5', 'a whole number'],
  ['integer', '-1', 'a whole number'],
  ['number', '1,5', 'such as 1.5'],
  ['number', '1e999', 'a number'],
  ['duration', '0', 'such as 90s'],
  ['duration', '5 d', 'such as 90s'],
  ['arguments', '-Da="b', 'the " at character 5 is never closed'],
] as const)('the %s %j is refused', (kind, text, message) => {
  expect(() => given(text)[kind]('value')).toThrow(UsageError);
  expect(() => given(text)[kind]('value')).toThrow(message);
});

test('a required input is enforced, since the runner does not', () => {
  expect(() => new Inputs('strict', { path: ' ' }, manifests, '/')).toThrow('"path" is required. What to check.');
});

const parse = (line: string) => parseCommandLine(line.split(' ').filter(Boolean), manifests, 'linux');

test.each([
  ['demo --options -Da=1 --options=--wipe', { options: '-Da=1\n--wipe' }],
  ['demo --options --buildtype=debug', { options: '--buildtype=debug' }],
  ['demo --cache --value 3', { cache: 'true', value: '3' }],
  ['demo --cache false --json', { cache: 'false' }],
])('the command line "%s" gives %j', (line, inputs) => {
  expect(parse(line)).toEqual(expect.objectContaining({ action: 'demo', inputs }));
});

test.each([
  ['', 'No command was given'],
  ['dmeo --value 1', 'There is no command "dmeo"'],
  ['constructor', 'There is no command'],
  ['demo --valeu 1', 'Did you mean "--value"?'],
  ['demo --value --json', '--value needs a value'],
  ['demo -C build', 'but found "-C". --help lists them.'],
  ['demo stray', 'but found "stray"'],
  ['env --shell fish', 'one of bash, powershell, cmd'],
])('the command line "%s" is bad usage', (line, message) => {
  expect(() => parse(line)).toThrow(UsageError);
  expect(() => parse(line)).toThrow(message);
});
