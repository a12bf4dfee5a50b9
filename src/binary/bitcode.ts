// Just enough of the "LLVM Bitcode File Format" to list a module's symbols.
import { type Abbreviation, type BitcodeBlock, readBlockInfo, recordsOf, topBlocks } from './bitstream.js';
import type { Bytes } from './bytes.js';

const BLOCK = { info: 0, module: 8, attributeGroups: 10, constants: 11, stringTable: 23 };
export const GLOBAL = { variable: 7, function: 8, alias: 14 };
const C_STRING = 9;
const EXTERNAL_LINKAGE = 0;
/** These are the external, weak and weak ODR linkages. */
const EXPORTED_LINKAGES = [EXTERNAL_LINKAGE, 16, 17];
/** These are the appending, internal and private linkages. The compiler's own lists are appending. */
const LOCAL_LINKAGES = [2, 3, 9];
const SPIR_KERNEL = 76;
const PTX_KERNEL = 71;
const AMDGPU_KERNEL = 91;

export interface BitcodeSymbol {
  readonly name: string;
  /**
   * An `import` is used and not defined. Other modules can use an `export`. An `inline` definition is copied into each
   * module that uses it, and a link keeps one copy.
   */
  readonly role: 'kernel' | 'import' | 'export' | 'inline' | 'local';
  readonly isVariable: boolean;
  /** Whether a second definition of the name would fail a link. */
  readonly isStrong: boolean;
}

export function isBitcode(bytes: Bytes): boolean {
  return bytes.startsWith('BC\xc0\xde');
}

export function symbolsOfBitcode(bytes: Bytes): BitcodeSymbol[] {
  const { module, strings } = readModule(bytes);
  return Array.from(recordsOf(module)).flatMap(({ values: [code = 0, nameOffset = 0, nameSize = 0, , ...fields] }) => {
    if (!Object.values(GLOBAL).includes(code)) return [];
    const role = roleOf(code, fields);
    const name = strings.read(nameOffset, nameSize).toString();
    const isStrong = role !== 'import' && fields[2] === EXTERNAL_LINKAGE;
    return { name, role, isVariable: code === GLOBAL.variable, isStrong };
  });
}

/** Returns the names and values of a module's string attributes, such as `referenced-indirectly`, as one text. */
export function attributesOfBitcode(bytes: Bytes): string {
  const records = Array.from(recordsOf(readModule(bytes).module));
  const groups = records.flatMap(({ block }) => (block?.id === BLOCK.attributeGroups ? [...recordsOf(block)] : []));
  return groups.map(({ values }) => Buffer.from(values).toString('latin1')).join('\n');
}

/** Returns the string literals of a module. */
export function stringsOfBitcode(bytes: Bytes): string[] {
  const strings: string[] = [];
  let shared = new Map<number, Abbreviation[]>();
  for (const { block } of recordsOf(readModule(bytes).module)) {
    if (block?.id === BLOCK.info) shared = readBlockInfo(block);
    if (block?.id !== BLOCK.constants) continue;
    for (const { values } of recordsOf(block, shared.get(block.id))) {
      if (values[0] === C_STRING) strings.push(Buffer.from(values.slice(1)).toString());
    }
  }
  return strings;
}

export function readModule(bytes: Bytes): { module: BitcodeBlock; strings: Bytes } {
  const blocks = topBlocks(bytes);
  const module = blocks.get(BLOCK.module);
  const table = blocks.get(BLOCK.stringTable);
  const strings = table && Array.from(recordsOf(table))[0]?.blob;
  if (module === undefined || strings === undefined) throw bytes.damaged('its device code is incomplete');
  return { module, strings };
}

/** For a function, the second field says that it is only declared. For a variable, it names the initializer. */
function roleOf(code: number, [convention = 0, second, linkage = 0]: number[]): BitcodeSymbol['role'] {
  if ((code === GLOBAL.function && second !== 0) || (code === GLOBAL.variable && second === 0)) return 'import';
  if (code === GLOBAL.function && [SPIR_KERNEL, PTX_KERNEL, AMDGPU_KERNEL].includes(convention)) return 'kernel';
  if (EXPORTED_LINKAGES.includes(linkage)) return 'export';
  return LOCAL_LINKAGES.includes(linkage) ? 'local' : 'inline';
}
