// The container of the "LLVM Bitcode File Format": blocks of records, which abbreviations pack.
import type { Bytes } from './bytes.js';

const ENTRY = { endBlock: 0, enterBlock: 1, defineAbbreviation: 2, unabbreviated: 3, firstAbbreviation: 4 };
const ENCODING = { fixed: 1, variable: 2, array: 3, char6: 4, blob: 5 };
const SET_BLOCK_ID = 1;
const CHAR6 = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._';

type Operand = { readonly literal: number } | { readonly encoding: number; readonly width: number };
export type Abbreviation = readonly Operand[];

export interface BitcodeBlock {
  readonly id: number;
  readonly entryWidth: number;
  readonly content: Bytes;
}

export interface BitcodeRecord {
  /** The record's code, then its operands. */
  readonly values: number[];
  readonly blob?: Bytes;
  /** A block inside this one, in place of a record. */
  readonly block?: BitcodeBlock;
}

/** Returns the top-level blocks by id. */
export function topBlocks(bytes: Bytes): Map<number, BitcodeBlock> {
  const blocks = new Map<number, BitcodeBlock>();
  const top = new Bits(bytes.slice(4));
  // Padding may follow the last block.
  while (top.remaining >= 64 && top.fixed(2) === ENTRY.enterBlock) {
    const block = top.block();
    blocks.set(block.id, block);
  }
  return blocks;
}

/** Yields a block's own records, and leaves its inner blocks unread. `shared` comes from `readBlockInfo`. */
export function recordsOf(block: BitcodeBlock, shared: readonly Abbreviation[] = []): Generator<BitcodeRecord> {
  const abbreviations = [...shared];
  return readEntries(block, abbreviations, (defined) => abbreviations.push(defined));
}

/** Returns the abbreviations that all blocks of one id share. */
export function readBlockInfo(block: BitcodeBlock): Map<number, Abbreviation[]> {
  const byBlock = new Map<number, Abbreviation[]>();
  let current: Abbreviation[] = [];
  for (const { values } of readEntries(block, [], (defined) => current.push(defined))) {
    if (values[0] !== SET_BLOCK_ID) continue;
    current = [];
    byBlock.set(values[1] ?? 0, current);
  }
  return byBlock;
}

function* readEntries(
  { entryWidth, content }: BitcodeBlock,
  abbreviations: readonly Abbreviation[],
  define: (abbreviation: Abbreviation) => void,
): Generator<BitcodeRecord> {
  const bits = new Bits(content);
  for (let entry = bits.fixed(entryWidth); entry !== ENTRY.endBlock; entry = bits.fixed(entryWidth)) {
    if (entry === ENTRY.enterBlock) yield { values: [], block: bits.block() };
    else if (entry === ENTRY.defineAbbreviation) define(bits.repeat(bits.variable(5), () => bits.operand()));
    else if (entry === ENTRY.unabbreviated) {
      const values = [bits.variable(6)];
      yield { values: bits.repeat(bits.variable(6), () => bits.variable(6), values) };
    } else {
      const operands = abbreviations[entry - ENTRY.firstAbbreviation];
      if (operands === undefined) throw content.damaged('its device code uses an undefined abbreviation');
      yield abbreviatedRecord(operands, bits);
    }
  }
}

function abbreviatedRecord(operands: Abbreviation, bits: Bits): BitcodeRecord {
  const values: number[] = [];
  for (const [index, operand] of operands.entries()) {
    const encoding = 'encoding' in operand ? operand.encoding : undefined;
    if (encoding === ENCODING.blob) return { values, blob: bits.alignedBytes(bits.variable(6)) };
    if (encoding === ENCODING.array) {
      const element = operands[index + 1] ?? { literal: 0 };
      return { values: bits.repeat(bits.variable(6), () => bits.scalar(element), values) };
    }
    values.push(bits.scalar(operand));
  }
  return { values };
}

const WINDOW_BYTES = 4096;

class Bits {
  private position = 0;
  private window: Buffer = Buffer.alloc(0);
  private windowStart = 0;

  constructor(private readonly bytes: Bytes) {}

  get remaining(): number {
    return this.bytes.size * 8 - this.position;
  }

  fixed(width: number): number {
    let value = 0;
    for (let done = 0; done < width;) {
      const skipped = this.position % 8;
      const taken = Math.min(8 - skipped, width - done);
      value += ((this.byte((this.position - skipped) / 8) >> skipped) & ((1 << taken) - 1)) * 2 ** done;
      this.position += taken;
      done += taken;
    }
    return value;
  }

  /** Reads a number from chunks of `width` bits. A chunk's top bit says that another follows. */
  variable(width: number): number {
    const more = 2 ** (width - 1);
    for (let value = 0, scale = 1; ; scale *= more) {
      const chunk = this.fixed(width);
      value += (chunk % more) * scale;
      if (!(chunk >= more)) return value;
    }
  }

  repeat<T>(count: number, read: () => T, into: T[] = []): T[] {
    if (!(count <= this.remaining)) throw this.bytes.damaged('a record of its device code is longer than its block');
    for (let left = count; left > 0; left--) into.push(read());
    return into;
  }

  operand(): Operand {
    if (this.fixed(1) === 1) return { literal: this.variable(8) };
    const encoding = this.fixed(3);
    return { encoding, width: encoding === ENCODING.fixed || encoding === ENCODING.variable ? this.variable(5) : 6 };
  }

  scalar(operand: Operand): number {
    if ('literal' in operand) return operand.literal;
    if (operand.encoding === ENCODING.char6) return CHAR6.charCodeAt(this.fixed(6));
    return operand.encoding === ENCODING.variable ? this.variable(operand.width) : this.fixed(operand.width);
  }

  block(): BitcodeBlock {
    const id = this.variable(8);
    const entryWidth = this.variable(4);
    return { id, entryWidth, content: this.alignedBytes(this.alignedBytes(4).u32(0) * 4) };
  }

  /** Reads bytes that start and end on a 32-bit boundary. */
  alignedBytes(length: number): Bytes {
    const start = Math.ceil(this.position / 32) * 4;
    this.position = Math.ceil((start + length) / 4) * 32;
    return this.bytes.slice(start, length);
  }

  private byte(offset: number): number {
    const known = this.window[offset - this.windowStart];
    if (known !== undefined) return known;
    this.window = this.bytes.read(offset, Math.max(1, Math.min(WINDOW_BYTES, this.bytes.size - offset)));
    this.windowStart = offset;
    return this.window.readUInt8(0);
  }
}
