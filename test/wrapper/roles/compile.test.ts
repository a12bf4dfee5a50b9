// A Meson that links through icx-cl itself, as mesonbuild/meson#16069 proposes, sends its links to the compiler's wrapper.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { run as compile } from '../../../src/wrapper/roles/compile.js';
import { EMPTY_PROJECT } from '../../../src/wrapper/wrapper.js';
import { testContext } from '../../support/context.js';
import { scratch } from '../../support/folders.js';
import { fixture } from '../../support/kernel-fixtures.js';

async function commandsRunFor(args: string[]) {
  const objects = ['add.obj', 'tied.lib', 'registers-add.obj'].map((name) => [name, fixture(`windows/${name}`)]);
  const cwd = scratch({
    'icx-cl': '#!/bin/sh\n[ "$1" = -### ] || echo "$@" >> commands\n',
    ...Object.fromEntries(objects),
  });
  const settings = {
    compilers: [{ program: `${cwd}/icx-cl`, syntax: 'msvc', hasSycl: true }],
    driver: [],
    linker: [],
    archiver: [],
    fpModel: 'none',
    quietFlags: [],
    gpus: [],
    compress: false,
    store: cwd,
    deviceLink: 'auto',
    probeFolders: [],
  };
  const wrapper = { ...testContext({ tempDir: cwd }), settings, cwd, folder: cwd, project: async () => EMPTY_PROJECT };
  expect(await compile([`${cwd}/icx-cl`, ...args], wrapper)).toBe(0);
  return readFileSync(`${cwd}/commands`, 'utf8').trim();
}

test.each([
  ['a library that registers its kernels', ['/Fea.exe', 'tied.lib', '/link', '/DEBUG']],
  ["a project's own registering object", ['/Fea.exe', 'add.obj', 'registers-add.obj']],
  ["a project's own device link", ['-fsycl', '-fsycl-link', 'add.obj', '-o', 'a.obj']],
])('a command with %s is left alone', async (_what, args) => {
  expect(await commandsRunFor(args)).toBe(args.join(' '));
});

test('a link with kernels gets -fsycl, and the device link is left to the compiler', async () => {
  expect(await commandsRunFor(['/Fea.exe', 'add.obj', '/link', '/DEBUG'])).toBe(
    '-fsycl -fsycl-targets=spir64 /Fea.exe add.obj /link /DEBUG',
  );
});
