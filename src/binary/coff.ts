// Microsoft's "PE Format" specification; the bigobj header is ANON_OBJECT_HEADER_BIGOBJ in winnt.h.
import { decodeText } from '../core/text.js';
import type { Bytes } from './bytes.js';

export const MACHINE_X64 = 0x8664;
/** x64, x86, ARM64 and ARM64EC. The machine type is the only magic number that an object has. */
const MACHINES = [MACHINE_X64, 0x14c, 0xaa64, 0xa641];
const BIGOBJ_CLASS = 'c7a1bad1eebaa94baf20faf66aa4dcb8';
export const SECTION_HEADER_BYTES = 40;
const RELOCATION_BYTES = 10;
const UNINITIALIZED_DATA = 0x80;
const RELOCATIONS_OVERFLOW = 0x0100_0000;
export const STORAGE_EXTERNAL = 2;
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export interface CoffSection {
  readonly name: string;
  readonly characteristics: number;
  readonly content: Bytes;
  /** Where its header lies in the file. */
  readonly headerOffset: number;
}

export interface CoffSymbol {
  /** Its index in the symbol table, where auxiliary records count too. */
  readonly index: number;
  readonly name: string;
  readonly value: number;
  /** Sections count from 1. 0 means undefined, and a negative number marks an absolute or a debugging symbol. */
  readonly sectionNumber: number;
  readonly storageClass: number;
  readonly auxiliaryCount: number;
}

interface CoffRelocation {
  readonly offset: number;
  readonly symbolIndex: number;
  readonly type: number;
}

/** Short import records and /GL objects start as a bigobj does, but are not COFF. */
export function isCoffObject(bytes: Bytes): boolean {
  return isBigObject(bytes) || (bytes.size >= 20 && MACHINES.includes(bytes.u16(0)) && bytes.u16(16) === 0);
}

function isBigObject(bytes: Bytes): boolean {
  return bytes.size >= 56 && bytes.startsWith('\0\0\xff\xff') && bytes.read(12, 16).toString('hex') === BIGOBJ_CLASS;
}

export class CoffObject {
  readonly bigobj: boolean;
  readonly machine: number;
  readonly sections: readonly CoffSection[];
  readonly symbolTableOffset: number;
  /** The count includes auxiliary records. */
  readonly symbolCount: number;
  readonly symbolBytes: number;
  /** The string table follows the symbols, and starts with its own size. */
  readonly stringTable: Bytes;

  constructor(readonly bytes: Bytes) {
    const big = isBigObject(bytes);
    this.bigobj = big;
    this.machine = bytes.u16(big ? 6 : 0);
    this.symbolTableOffset = bytes.u32(big ? 48 : 8);
    this.symbolCount = bytes.u32(big ? 52 : 12);
    this.symbolBytes = big ? 20 : 18;
    const strings = this.symbolTableOffset + this.symbolCount * this.symbolBytes;
    this.stringTable = bytes.slice(strings, this.symbolTableOffset === 0 ? 0 : bytes.u32(strings));

    const first = big ? 56 : 20;
    const headers = bytes.slice(first, (big ? bytes.u32(44) : bytes.u16(2)) * SECTION_HEADER_BYTES);
    this.sections = Array.from(headers.records(SECTION_HEADER_BYTES), (header, index) => {
      const characteristics = header.u32(36);
      const stored = (characteristics & UNINITIALIZED_DATA) === 0 && header.u32(20) !== 0;
      return {
        name: this.sectionName(header.paddedString(0, 8)),
        characteristics,
        content: stored ? bytes.slice(header.u32(20), header.u32(16)) : bytes.slice(0, 0),
        headerOffset: first + index * SECTION_HEADER_BYTES,
      };
    });
  }

  *symbols(): Generator<CoffSymbol> {
    for (let index = 0; index < this.symbolCount;) {
      const symbol = this.symbol(index);
      yield symbol;
      index += 1 + symbol.auxiliaryCount;
    }
  }

  symbol(index: number): CoffSymbol {
    if (index >= this.symbolCount) throw this.bytes.damaged(`it refers to symbol ${index} of ${this.symbolCount}`);
    const record = this.bytes.slice(this.symbolTableOffset + index * this.symbolBytes, this.symbolBytes);
    const short = record.u16(12);
    return {
      index,
      name: record.u32(0) === 0 ? this.stringTable.cString(record.u32(4)) : record.paddedString(0, 8),
      value: record.u32(8),
      sectionNumber: this.bigobj ? record.i32(12) : short >= 0xff00 ? short - 0x10000 : short,
      storageClass: record.u8(this.symbolBytes - 2),
      auxiliaryCount: record.u8(this.symbolBytes - 1),
    };
  }

  *relocations(section: CoffSection): Generator<CoffRelocation> {
    const { table, first } = this.relocationTable(section);
    for (const record of table.slice(first * RELOCATION_BYTES).records(RELOCATION_BYTES)) {
      yield { offset: record.u32(0), symbolIndex: record.u32(4), type: record.u16(8) };
    }
  }

  /** A count that does not fit into the header takes the place of the first record, and `first` is then 1. */
  relocationTable({ headerOffset, characteristics }: CoffSection): { table: Bytes; first: number } {
    const start = this.bytes.u32(headerOffset + 24);
    const listed = this.bytes.u16(headerOffset + 32);
    const overflows = (characteristics & RELOCATIONS_OVERFLOW) !== 0 && listed === 0xffff;
    const count = overflows ? this.bytes.u32(start) : listed;
    return { table: this.bytes.slice(count === 0 ? 0 : start, count * RELOCATION_BYTES), first: overflows ? 1 : 0 };
  }

  /** Returns the linker options in `.drectve` without their quotes, such as `/DEFAULTLIB:sycl8.lib`. */
  directives(): string[] {
    return this.sections
      .filter(({ name }) => name === '.drectve')
      .flatMap(({ content }) => decodeText(content.read()).match(/(?:[^\s"\0]+|"[^"]*"?)+/g) ?? [])
      .map((option) => option.replaceAll('"', ''));
  }

  /** A long name is `/` and a decimal offset into the string table, or `//` and one in base 64. */
  private sectionName(field: string): string {
    if (!field.startsWith('/')) return field;
    const offset = field.startsWith('//')
      ? Array.from(field.slice(2)).reduce((value, digit) => value * 64 + BASE64.indexOf(digit), 0)
      : Number.parseInt(field.slice(1), 10);
    return this.stringTable.cString(offset);
  }
}
