// The proof that parts may be device-linked apart. The objects are descriptions of their symbols, or real fixtures.
import { expect, test } from '@jest/globals';
import { ProgramCode } from '../../../src/wrapper/link/program-code.js';
import {
  findConflictWithUnusedMembers,
  findDoubleDefinition,
  findSharing,
} from '../../../src/wrapper/link/shortcut-proof.js';
import { readDeviceInputs } from '../../../src/wrapper/objects/device-object.js';
import { FIXTURES } from '../../support/kernel-fixtures.js';

const PLAN = { digest: 'plan', splitsBySource: true, keepsOnlyKernels: true, linksObjectsTogether: true } as never;

function object(file: string, { kernels = [], exports = [], inline = [], imports = [], obstacle, ...more } = {}) {
  const symbols = (names: string[], role: string) => names.map((name) => ({ name, role, isStrong: role === 'export' }));
  const defined = [...symbols(kernels, 'kernel'), ...symbols(exports, 'export'), ...symbols(inline, 'inline')];
  return { file, kernels, listed: [...kernels, ...exports], symbols: () => ({ defined, imports, obstacle }), ...more };
}

const A = object('a.obj', { kernels: ['A'] });
const B = object('b.obj', { kernels: ['B'] });

test.each([
  ['share nothing', [[A], [B]], {}, undefined],
  ['use only the device libraries', [[object('c.obj', { kernels: ['C'], imports: ['sinf'] })], [B]], {}, undefined],
  ['are one part', [[A, object('c.obj', { kernels: ['A'] })]], { splitsBySource: false }, undefined],
  ['have device code in one part only', [[A], [object('main.obj')]], { splitsBySource: false }, undefined],
  ['define one kernel', [[A], [object('c.obj', { kernels: ['A'] })]], {}, 'a.obj and c.obj both define A'],
  ['define one inline function', ['c', 'd'].map((it) => [object(it, { inline: ['f'] })]), {}, 'c and d both define f'],
  [
    'call each other',
    [[object('c', { kernels: ['C'], imports: ['f'] })], [object('d', { exports: ['f'] })]],
    {},
    'c uses f of d',
  ],
  ['hold an obstacle', [[A], [object('c', { obstacle: 'is odd' })]], {}, 'c is odd'],
  [
    'go into one image',
    [[A], [B]],
    { splitsBySource: false },
    'its flags put the code of several sources in one image',
  ],
  [
    'make images that depend on each other',
    [[A], [B]],
    { keepsOnlyKernels: false },
    'its flags let images depend on each other',
  ],
])('parts that %s', (_what, parts, plan, reason) => {
  expect(findSharing(parts, { ...PLAN, ...plan })).toBe(reason);
});

test.each([
  [['add.obj', 'scale.obj'], undefined],
  [['add.obj', 'add.obj'], expect.stringMatching(/both define _ZTS/)],
  [['scale.obj', 'spirv.obj'], 'spirv.obj has device code whose symbols cannot be read'],
])('the real objects %j', (names, reason) => {
  const { objects } = readDeviceInputs(names.map((name) => `${FIXTURES}/windows/${name}`));
  expect(
    findSharing(
      objects.map((it) => [it]),
      PLAN,
    ),
  ).toEqual(reason);
});

test('an unused member is a conflict only if it comes first with a function that the program needs', () => {
  const used = object('used', { kernels: ['U'], inline: ['f'] });
  const unused = object('unused', { kernels: ['N'], inline: ['f'] });
  const conflictIn = (...members) => findConflictWithUnusedMembers(members, new Set([used]), PLAN);
  expect([conflictIn(unused, used), conflictIn(used, unused), conflictIn(B, used)]).toEqual([
    'unused and used both define f',
    undefined,
    undefined,
  ]);
});

test('two members may define one inline function, but not one exported function', () => {
  const twice = (symbols: object) => findDoubleDefinition([object('a', symbols), object('b', symbols)]);
  expect([twice({ inline: ['f'] }), twice({ exports: ['f'] })]).toEqual([undefined, 'two of its members define f']);
});

const registration = { symbol: 's', plan: 'plan' };
const member = (more = {}) => object('k.lib', { member: 'k.obj', kernels: ['K'], registration, ...more });

test.each([
  ['a library that registers its kernels', {}, undefined],
  [
    'a library that does not',
    { members: [member({ registration: undefined })], registered: [] },
    'k.lib leaves its device link to programs',
  ],
  [
    'a library that was linked with other flags',
    { plan: { digest: 'other' } },
    'k.lib was device-linked with other flags',
  ],
  [
    'a kernel of its own that the library has too',
    { objects: [object('own.obj', { kernels: ['K'] })] },
    'own.obj and k.lib(k.obj) both define K',
  ],
  [
    'a device link of its own over the library',
    { byProject: ['K'] },
    "the project's own device link registers K of k.lib",
  ],
  [
    '-fno-sycl-rdc and an unused member',
    { members: [member(), member({ kernels: ['L'] })], plan: { linksObjectsTogether: false } },
    'its flags take all the kernels of k.lib, used or not',
  ],
])(
  'a program with %s',
  (_what, { objects = [A], members = [member()], registered = ['K'], byProject = [], plan = {} }, reason) => {
    const inputs = { objects, libraries: [{ file: 'k.lib', members }], registered: new Set(byProject) };
    const taken = new Set(['K', ...objects.flatMap(({ kernels }) => kernels)]);
    const code = new ProgramCode('app.exe', inputs, {
      listed: taken,
      compiled: taken,
      registered: new Set(registered),
    });
    expect(code.fullLinkReason({ ...PLAN, ...plan })).toBe(reason);
  },
);
