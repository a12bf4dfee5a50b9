import { lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { useHardLinks } from '../../../../src/toolchain/oneapi/store/archiving.js';
import type { Installation } from '../../../../src/toolchain/oneapi/installation.js';
import { pruneAndActivate } from '../../../../src/toolchain/oneapi/store/pruning.js';
import { testContext } from '../../../support/context.js';
import { scratch } from '../../../support/folders.js';

async function prune(installation: Installation, platform: NodeJS.Platform) {
  await pruneAndActivate(installation, () => Promise.resolve(), testContext({ platform }));
  await useHardLinks(installation.root, platform);
}

test('pruning drops the tools that no build needs, and keeps one copy of equal files', async () => {
  const [a, b] = [Buffer.alloc(8_000_000, 1), Buffer.alloc(8_000_000, 2)];
  const root = scratch({
    'bin/compiler/clang': a,
    'bin/compiler/clang-21': a,
    'bin/compiler/lld': b,
    'bin/compiler/clangd': '',
  });
  await prune({ root, home: root } as Installation, 'linux');
  const folder = `${root}/bin/compiler`;
  const links = readdirSync(folder).map((name) => [name, statSync(`${folder}/${name}`).nlink]);
  expect(Object.fromEntries(links)).toEqual({ clang: 2, 'clang-21': 2, lld: 1 });
});

test('pruning on Windows leaves no symbolic link to a file', async () => {
  const root = scratch({
    'umf/1.0/bin/umf.dll': 'umf',
    'compiler/2025.3/bin/icx.exe': '',
    '2025.3/oneapi-vars.bat': '',
  });
  const home = `${root}/compiler/2025.3`;
  symlinkSync(`${root}/umf/1.0/bin/umf.dll`, `${home}/bin/umf.dll`);
  await prune({ root, home } as Installation, 'win32');
  expect(lstatSync(`${home}/bin/umf.dll`)).toMatchObject({ size: 3, nlink: 2 });
  expect(readdirSync(root).sort()).toEqual(['compiler', 'umf']);
});
