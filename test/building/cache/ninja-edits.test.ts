// The lab runs these edits through the real build systems on Linux. Here they are in the quoting of Windows.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { type NinjaEdits, withEdits } from '../../../src/building/cache/ninja-edits.js';
import { Environment } from '../../../src/core/environment.js';

const WRAPPER = String.raw`"C$:\Program$ Files\node.exe" "D$:\b\sycl-windows-ci\0\wrapper.cjs" "compile"`;
const COMPILER = String.raw`"C$:\Program$ Files$ (x86)\icx-cl.exe"`;
const EDITS = {
  platform: 'win32',
  env: new Environment({}, 'win32'),
  settings: {
    quietFlags: [],
    fpModel: 'precise',
    compilers: [String.raw`C:\Program Files (x86)\icx-cl.exe`, String.raw`C:\a b\icx.exe`].map((program) => ({
      program,
      syntax: 'msvc',
      hasSycl: true,
    })),
  },
  wrapper: [String.raw`C:\Program Files\node.exe`, String.raw`D:\$b\wrapper.cjs`],
  ccache: {
    folder: 'ours',
    cacheDir: String.raw`C:\tool cache`,
  },
} as unknown as NinjaEdits;

const rule = (command: string) => `rule cpp_COMPILER\r\n command = ${command} $ARGS /c $in\r\n deps = msvc\r\n\r\n`;
const edge = (name: string, args: string) =>
  `build ${name}.obj: cpp_COMPILER D$:/${name}.cpp\r\n ARGS = ${args}\r\n\r\n`;
const ruleOf = (text: string, name: string) => new RegExp(`build ${name}\\.obj: (\\S+)`).exec(text)![1];

test('a source without device code gets a rule with ccache and without Node', () => {
  const text = withEdits(rule(`${WRAPPER} ${COMPILER}`) + edge('plain', '/O2') + edge('kernel', '"-fsycl"'), '', EDITS);
  expect(['plain', 'kernel'].map((name) => ruleOf(text, name))).toEqual([
    'cpp_COMPILER_WITHOUT_WRAPPER',
    'cpp_COMPILER',
  ]);
  const [, command] = /_WITHOUT_WRAPPER\n command = (.*)/.exec(text)!;
  expect(command).toMatch(/^ours.ccache\.exe "cache_dir=C:\\tool cache" .* compiler_type=clang-cl /);
  expect(command.endsWith(`${COMPILER} -nologo /fp:precise $ARGS /c $in`)).toBe(true);
});

test('ccache does not hash a compiler that the key covers', () => {
  expect(withEdits(rule(`${WRAPPER} ${COMPILER}`) + edge('plain', '/O2'), '', EDITS)).toContain(
    ' compiler_check=none ',
  );
});

test.each([
  ['flags in a file', `${WRAPPER} ${COMPILER}`, '@flags.rsp'],
  ['a list of headers without those of the system', `${WRAPPER} ${COMPILER}`, '-MMD'],
  ["the project's own launcher", `${WRAPPER} "sccache" ${COMPILER}`, '/O2'],
  ['a compiler that the key does not cover', String.raw`${WRAPPER} "C$:\another\icx-cl.exe"`, '/O2'],
  ['no wrapper', COMPILER, '/O2'],
])('a command with %s stays as it is', (_what, command, args) => {
  const text = rule(command) + edge('a', args);
  expect(withEdits(text, '', EDITS)).toBe(text);
});

test('the compiler in a custom command gets the wrapper, and its name as an argument does not', () => {
  const command = (start: string) =>
    `  COMMAND = cmd.exe /C "cd /D D:\\b && ${start}"C:\\a b\\icx.exe" -c a.cpp && echo icx"\n`;
  expect(withEdits(command(''), '', EDITS)).toBe(
    command(String.raw`"C:\Program Files\node.exe" "D:\$$b\wrapper.cjs" compile `),
  );
});

test('editing again changes nothing, and other settings leave no trace of the first', () => {
  const args = fc.constantFrom('/O2', '-fsycl', '"-DA=$$x"', '');
  fc.assert(
    fc.property(fc.array(args), (all) => {
      const text = rule(`${WRAPPER} ${COMPILER}`) + all.map((it, index) => edge(`s${index}`, it)).join('');
      const [edited, other] = [withEdits(text, '', EDITS), { ...EDITS, ccache: undefined }];
      expect([withEdits(edited, '', EDITS), withEdits(edited, '', other)]).toEqual([
        edited,
        withEdits(text, '', other),
      ]);
    }),
    { seed: 1 },
  );
});
