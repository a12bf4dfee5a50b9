import { rmSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import {
  extendSearch,
  findLostHeader,
  findNewHeader,
  includeFolders,
  NO_SEARCH,
} from '../../../src/building/cache/header-search.js';
import { scratch, writeFiles } from '../../support/folders.js';

function searched() {
  const root = scratch({
    'src/a.c': '#include "../up.h"\n#if __has_include( <maybe.h> ) && __has_include("there.h")',
    'second/lib/used.h': '',
    'second/there.h': '',
    'first/other.h': '',
  });
  const added = { files: ['../src/a.c', `${root}/second/lib/used.h`], folders: ['.', '../first', '../second'] };
  return { root, search: extendSearch(NO_SEARCH, added, `${root}/build`) };
}

test.each(['first/lib/used.h', 'src/lib/used.h', 'first/maybe.h', 'up.h'])('a new %s may change a result', (file) => {
  const { root, search } = searched();
  expect(findNewHeader(search, `${root}/build`)).toBeUndefined();
  writeFiles(root, { [file]: '' });
  expect(findNewHeader(search, `${root}/build`)).toBe(`${root}/${file}`);
});

test('so may one in another build directory, and the loss of a header that is asked about', () => {
  const { root, search } = searched();
  writeFiles(root, { 'fresh/lib/used.h': '' });
  expect([findNewHeader(search, `${root}/fresh`), findLostHeader(search, `${root}/build`)]).toEqual([
    'lib/used.h',
    undefined,
  ]);
  rmSync(`${root}/second/there.h`);
  expect(findLostHeader(search, `${root}/build`)).toBe(`${root}/second/there.h`);
});

test.each(['first/new.h', 'first/deeper/lib/used.h', 'elsewhere/lib/used.h'])('a new %s changes none', (file) => {
  const { root, search } = searched();
  writeFiles(root, { [file]: '' });
  expect(findNewHeader(search, `${root}/build`)).toBeUndefined();
});

test('the folders of a command are found in either syntax', () => {
  const words = ['-Ia', '/I', 'b', '-isystem', 'c', '-imsvcd', '/external:Ie', '-internal-isystem', 'f', '-O2'];
  expect(includeFolders(words).join('')).toBe('abcdef');
});
