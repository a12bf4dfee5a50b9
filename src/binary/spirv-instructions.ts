// The instructions of a SPIR-V module, after the Khronos specification ("Physical Layout").
import type { Bytes } from './bytes.js';

export const HEADER_BYTES = 20;
/** The window is well above the size of the longest instruction, which is 256 kB. */
const WINDOW_BYTES = 1_048_576;

/** A table that holds 1 for each wanted opcode. */
type Opcodes = Readonly<Uint8Array>;
export const ALL_OPCODES: Opcodes = new Uint8Array(0x10000).fill(1);

/** A view that moves from one instruction to the next, since a large module has millions. */
export class Instruction {
  opcode = 0;
  operandCount = 0;
  /** The offset of the first operand. */
  offset = 0;

  constructor(
    private readonly window: Buffer,
    private readonly module: Bytes,
  ) {}

  operand(index: number): number {
    if (index >= this.operandCount) throw this.module.damaged('a SPIR-V instruction lacks an operand');
    return this.window.readUInt32LE(this.offset + index * 4);
  }

  operands(first = 0): number[] {
    return Array.from({ length: this.operandCount - first }, (_, index) => this.operand(first + index));
  }

  /** The whole instruction. */
  bytes(): Buffer {
    return this.window.subarray(this.offset - 4, this.offset + this.operandCount * 4);
  }

  text(index: number): string {
    const field = this.window.subarray(this.offset + index * 4, this.offset + this.operandCount * 4);
    const end = field.indexOf(0);
    if (end < 0) throw this.module.damaged('a name has no end');
    return field.toString('utf8', 0, end);
  }
}

export function forEachInstruction(module: Bytes, wanted: Opcodes, visit: (instruction: Instruction) => void): void {
  for (let start = HEADER_BYTES; start < module.size;) {
    const window = module.read(start, Math.min(WINDOW_BYTES, module.size - start));
    const passed = visitWindow(window, module, wanted, visit);
    if (passed === 0) throw module.damaged('a SPIR-V instruction has no length, or runs past its image');
    start += passed;
  }
}

/** Returns how many bytes the window's whole instructions take. */
function visitWindow(window: Buffer, module: Bytes, wanted: Opcodes, visit: (it: Instruction) => void): number {
  const words = new DataView(window.buffer, window.byteOffset, window.length);
  const instruction = new Instruction(window, module);
  const end = window.length;
  let offset = 0;
  while (offset + 4 <= end) {
    const head = words.getUint32(offset, true);
    const size = (head >>> 16) * 4;
    if (size === 0 || offset + size > end) break;
    if (wanted[head & 0xffff] === 1) {
      instruction.opcode = head & 0xffff;
      instruction.operandCount = size / 4 - 1;
      instruction.offset = offset + 4;
      visit(instruction);
    }
    offset += size;
  }
  return offset;
}
