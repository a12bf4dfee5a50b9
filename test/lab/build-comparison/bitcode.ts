// An object's device bitcode, in a form that two builds can share.
import { readFileSync } from 'node:fs';
import { type BitcodeBlock, readBlockInfo, recordsOf, topBlocks } from '../../../src/binary/bitstream.js';
import { Bytes } from '../../../src/binary/bytes.js';
import { succeed } from '../../support/bundle.js';
import { scratch } from '../../support/folders.js';
import { linuxEnv, oneapiRoot } from '../lab.js';

const BLOCK_INFO = 0;

/** The bytes of a module depend on whether it was read back once, as one is whose triple was rewritten. */
export async function rewritten(input: Buffer, triple: string, compiler: string) {
  const cwd = scratch({ input });
  const clang = [`${oneapiRoot(compiler)}/bin/compiler/clang`, '-cc1', '-triple', triple];
  const flags = ['-emit-llvm-bc', '-emit-llvm-uselists', '-disable-llvm-passes', '-x', 'ir'];
  await succeed([...clang, ...flags, 'input', '-o', 'output'], { cwd, env: linuxEnv(compiler) });
  return readFileSync(`${cwd}/output`);
}

/** Every record, with small numbers as characters, since packed strings cannot be searched for the random prefix. */
export function unpacked(bitcode: Buffer) {
  let shared: ReturnType<typeof readBlockInfo> = new Map();
  const spelled = (value: number) => (value >= 32 && value < 256 ? String.fromCharCode(value) : `\0${value}\0`);
  const textOf = (outer: BitcodeBlock): string => {
    if (outer.id === BLOCK_INFO) shared = readBlockInfo(outer);
    const records = Array.from(recordsOf(outer, shared.get(outer.id)), ({ values, blob, block }) =>
      block ? textOf(block) : values.map(spelled).join('') + (blob?.read().toString('latin1') ?? ''),
    );
    return `${outer.id}{${records.join('\n')}}`;
  };
  return [...topBlocks(Bytes.of(bitcode, 'bitcode')).values()].map(textOf).join('\n');
}
