import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Command, parseCommand } from '../../src/compiler/command.js';
import { Compiler } from '../../src/compiler/compiler.js';
import { Environment } from '../../src/core/environment.js';
import { scratch } from '../support/folders.js';

const compiler = (syntax, more = {}) => new Compiler({ program: '/bin/cc', syntax, hasSycl: true, ...more });
const command = (syntax, line: string, more = {}) => new Command([], compiler(syntax, more), line.split(' '));

test.each([
  ['gnu', '-c a.cpp -o a.o', { mode: 'compile', inputs: ['a.cpp'], output: 'a.o', dependencyFile: undefined }],
  ['gnu', '-MD -MQ t -MF d -o a.o -c a.cpp', { inputs: ['a.cpp'], dependencyFile: 'd' }],
  ['gnu', '-MMD -c a.cpp -o x/a.o', { dependencyFile: 'x/a.d' }],
  ['gnu', '-c -E a.cpp -o -', { mode: 'no-object', output: undefined }],
  ['gnu', '-P -c a.cpp', { mode: 'compile' }],
  ['gnu', '-x c++ -c - -o a.o', { inputs: ['-'] }],
  ['gnu', '-D -c -include -E -Xlinker -S /c a.o', { mode: 'link', inputs: ['/c', 'a.o'] }],
  ['gnu', '-fsycl -fsycl-link a.o -o b.o', { mode: 'device-link', isSycl: true, output: 'b.o' }],
  ['gnu', '-fsycl -c a.cpp -fno-sycl', { isSycl: false }],
  ['gnu', '-Xs -o -options a.o', { output: undefined, inputs: ['a.o'] }],
  ['msvc', '/c /Foa.obj /Feb.exe /tmp/a.cpp /O2', { mode: 'compile', inputs: ['/tmp/a.cpp'], output: 'a.obj' }],
  ['msvc', '-c a.cpp /Fo: x/a.obj', { inputs: ['a.cpp'], output: 'x/a.obj' }],
  ['msvc', '-c a.cpp /Foobjects\\', { output: undefined }],
  ['msvc', '-MD -QMD -QMT t -QMF d -c a.cpp', { inputs: ['a.cpp'], dependencyFile: 'd' }],
  ['msvc', '/P a.cpp', { mode: 'no-object' }],
  ['msvc', 'a.obj -fuse-ld=llvm-lib -o a.lib', { mode: 'archive', output: 'a.lib' }],
  [
    'msvc',
    'a.obj /Fea.exe /link /c /fsycl b.lib',
    { mode: 'link', isSycl: false, linkerArgs: ['/c', '/fsycl', 'b.lib'] },
  ],
])('in %s syntax, %s', (syntax, line, expected) => {
  const parsed = command(syntax, line);
  expect(Object.fromEntries(Object.keys(expected).map((key) => [key, parsed[key]]))).toEqual(expected);
});

test('a compiler that compiles SYCL by default needs no flag, and obeys -fno-sycl', () => {
  const isSycl = (line: string) => command('gnu', line, { syclByDefault: true }).isSycl;
  expect([isSycl('-c a.cpp'), isSycl('-fno-sycl -c a.cpp')]).toEqual([true, false]);
});

test('device flags are the targets, the GPUs and what is passed on to their tools', () => {
  const args = ['-fsycl-targets=spir64_gen-unknown-unknown', '-Xs', '-device dg1,pvc -x', '-O2'];
  const parsed = new Command([], compiler('gnu'), args);
  expect(parsed.deviceFlags).toEqual({
    targets: ['spir64_gen'],
    devices: ['dg1', 'pvc'],
    others: [['-Xsycl-target-backend=spir64_gen', '-x']],
  });
  expect(parsed.argsWithout('targets', 'tool-options')).toEqual(['-O2']);
});

test('parsing loses no argument, and changes neither one nor their order', () => {
  const known = [
    '-c',
    '/c',
    '-o',
    '/Fo',
    '/Fo:',
    '/link',
    '-Xs',
    '-MF',
    '-D',
    '-I',
    '-Wl,',
    '-Xlinker',
    '-',
    '',
    'a.cpp',
  ];
  const args = fc.array(fc.oneof(fc.constantFrom(...known), fc.string()));
  fc.assert(
    fc.property(fc.constantFrom('gnu', 'msvc'), args, (syntax, all) => {
      expect(new Command([], compiler(syntax), all).argsWithout()).toEqual(all);
    }),
    { seed: 1 },
  );
});

describe('finding the compiler', () => {
  const programs = ['icx', 'gcc', 'renamed', 'ccache', 'env', 'sh', 'app'];
  const cwd = scratch({
    ...Object.fromEntries(programs.map((name) => [`bin/${name}`, '#!/bin/sh\n'])),
    'build/icx/file': '',
    'flags.rsp': '-c "a b.cpp"',
  });
  const known = [new Compiler({ program: `${cwd}/bin/icx`, syntax: 'gnu', hasSycl: true })];
  async function find(line: string) {
    const asked: string[] = [];
    const ask = async (program: string) => {
      asked.push(program.slice(`${cwd}/bin/`.length));
      const isCompiler = /gcc$|renamed$/.test(program);
      return isCompiler ? new Compiler({ program, syntax: 'gnu', hasSycl: program.endsWith('renamed') }) : undefined;
    };
    const env = new Environment({ PATH: `${cwd}/bin` }, 'linux');
    const found = await parseCommand(line.split(' '), { cwd, env, platform: 'linux', known, ask });
    return {
      launchers: found.launchers.join(' '),
      name: found.compiler.program.split('/').at(-1),
      args: found.args,
      asked,
    };
  }

  test.each([
    ['icx -c a.c', { launchers: '', name: 'icx', args: ['-c', 'a.c'], asked: [] }],
    [
      'env A=1 ccache bin/icx @flags.rsp',
      { launchers: 'env A=1 ccache', name: 'icx', args: ['-c', 'a b.cpp'], asked: [] },
    ],
    ['ccache renamed -c a.c', { launchers: 'ccache', name: 'renamed', asked: ['renamed'] }],
    ['gcc -I build/icx -c a.c -o icx', { launchers: '', name: 'gcc' }],
    ['sh -c script icx -c a.c', { launchers: 'sh -c script', name: 'icx' }],
    ['unknown a.o -o app', { launchers: 'unknown a.o -o app', name: '', args: [], asked: [] }],
  ])('%s', async (line, expected) => {
    expect(await find(line)).toMatchObject(expected);
  });
});
