import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { customCommandsOf } from '../../src/ninja/custom-commands.js';
import { scratch } from '../support/folders.js';

const BATCH = [
  '@echo off',
  'cd /D D:/b || (set FAIL_LINE=2& goto :ABORT)',
  '"C:/a b/icx.exe" -c a.cpp || (set FAIL_LINE=3& goto :ABORT)',
  'goto :EOF',
  ':ABORT',
  'exit /b %ERROR_CODE%',
].join('\r\n');
const buildDir = scratch({ 'CMakeFiles/a.obj-1.bat': BATCH, 'CMakeFiles/a.o-1.sh': 'set -e\n\ncd /b\nicx -c a.cpp\n' });
const commandsOf = (variables: object) => customCommandsOf({ variables } as never, buildDir);

test.each([
  [{ COMMAND: 'cd /b && icx "a b" && cd x && make' }, [['icx', 'a b'], ['cd', 'x'], ['make']]],
  [
    { COMMAND: 'C:/Windows/system32/cmd.exe /C "cd /D D:/b && "C:/a b/icx.exe" -c a.cpp"' },
    [['C:/a b/icx.exe', '-c', 'a.cpp']],
  ],
  [{ COMMAND: 'CMakeFiles/a.obj-1.bat 0123abcd' }, [['C:/a b/icx.exe', '-c', 'a.cpp']]],
  [{ COMMAND: '/bin/sh CMakeFiles/a.o-1.sh 0123abcd' }, [['icx', '-c', 'a.cpp']]],
  [{ PRE_LINK: 'cd /b/sub && strip x && cd /b', POST_BUILD: ':' }, [['strip', 'x']]],
  [{ PRE_LINK: 'cd .', FLAGS: 'icx' }, []],
])('the commands of %j', (variables, commands) => {
  expect(commandsOf(variables)).toEqual(commands);
});

test('no text gives an empty command', () => {
  const text = fc
    .array(fc.constantFrom('cd', '&&', '"', 'a', ':', '\\', ' ', 'cmd /C "'))
    .map((parts) => parts.join(' '));
  fc.assert(
    fc.property(text, (COMMAND) => commandsOf({ COMMAND }).every(({ length }) => length > 0)),
    { seed: 1 },
  );
});
