// What an object holds, as named parts.
import { readFileSync } from 'node:fs';
import { isBitcode } from '../../../src/binary/bitcode.js';
import { CoffObject } from '../../../src/binary/coff.js';
import { rewritten, unpacked } from './bitcode.js';
import { type BuildDirectory, hasRandomPrefix } from './directory.js';

/** A part's name, and its content. */
export type Parts = Map<string, string>;

export function addPart(parts: Parts, name: string, content: string) {
  parts.set(name, `${parts.get(name) ?? ''}${content}\n`);
}

export async function partsOfObject(directory: BuildDirectory, file: string, compiler: string) {
  const raw: Parts = new Map();
  const add = (name: string, content: Buffer | string) => addPart(raw, name, content.toString('latin1'));
  const object = directory.read(file);
  if (object === undefined) add('the content', readFileSync(directory.path(file)));
  for (const { name, content } of object?.sections ?? []) {
    const triple = /^__CLANG_OFFLOAD_BUNDLE__sycl-(\w+-\w+-\w+)/.exec(name)?.[1];
    if (triple && isBitcode(content)) {
      const bitcode = await rewritten(content.read(), triple, compiler);
      const records = unpacked(bitcode);
      // The records round numbers of over 53 bits, so the bytes are taken where they will do.
      const isStable = !hasRandomPrefix(records) && directory.normalised(records) === records;
      add(`the bitcode for ${triple}`, isStable ? bitcode : records);
    } else add(`the section ${name}`, content.read());
  }
  // An ELF file has its symbols and relocations in sections.
  if (object?.system === 'windows') {
    const coff = new CoffObject(object.bytes);
    add('the symbols', JSON.stringify([...coff.symbols()]));
    add('the relocations', JSON.stringify(coff.sections.map((it) => [it.characteristics, ...coff.relocations(it)])));
  }
  directory.notePrefixes(file, [...raw.values()].join());
  return new Map([...raw].map(([name, content]) => [name, directory.normalised(content)]));
}
