// A SPIR-V module, after the Khronos specification ("Physical Layout" and "Logical Layout").
import type { Bytes } from './bytes.js';

const HEADER_BYTES = 20;
/** The window is well above the size of the longest instruction, which is 256 kB. */
const WINDOW_BYTES = 1_048_576;
export const OP = { extension: 10, entryPoint: 15, function: 54, functionEnd: 56, decorate: 71 };
const DECORATION = { builtIn: 11, linkage: 41 };
const LINKAGE_IMPORT = 1;
/** From the Khronos registry of generators, spir-v.xml. */
const GENERATORS: Readonly<Record<number, SpirvModule['generator']>> = { 6: 'khronos-translator', 43: 'llvm-backend' };

/** A table that holds 1 for each wanted opcode. */
type Opcodes = Readonly<Uint8Array>;
export const ALL_OPCODES: Opcodes = new Uint8Array(0x10000).fill(1);
const OUTLINE = new Uint8Array(0x10000);
for (const opcode of Object.values(OP)) OUTLINE[opcode] = 1;

export interface SpirvModule {
  readonly generator: 'khronos-translator' | 'llvm-backend' | 'other';
  readonly extensions: readonly string[];
  /** The kernels' names, by id. */
  readonly entryPoints: ReadonlyMap<number, string>;
  /** The functions and variables that it uses and does not define, by id. Built-in variables are the driver's. */
  readonly imports: ReadonlyMap<number, string>;
}

export function isSpirv(bytes: Bytes): boolean {
  return bytes.startsWith('\x03\x02\x23\x07');
}

/** Steps over every instruction, so damage anywhere in the module's outline is found. */
export function readSpirv(bytes: Bytes): SpirvModule {
  const extensions: string[] = [];
  const entryPoints = new Map<number, string>();
  const imports = new Map<number, string>();
  const builtIns: number[] = [];
  let openFunctions = 0;
  forEachInstruction(bytes, OUTLINE, (it) => {
    if (it.opcode === OP.function) openFunctions++;
    else if (it.opcode === OP.functionEnd) openFunctions--;
    else if (it.opcode === OP.extension) extensions.push(it.text(0));
    else if (it.opcode === OP.entryPoint) entryPoints.set(it.operand(1), it.text(2));
    else if (it.operand(1) === DECORATION.builtIn) builtIns.push(it.operand(0));
    else if (it.operand(1) === DECORATION.linkage && it.operand(it.operandCount - 1) === LINKAGE_IMPORT) {
      imports.set(it.operand(0), it.text(2));
    }
  });
  if (openFunctions !== 0) throw bytes.damaged('a SPIR-V function has no end');
  for (const id of builtIns) imports.delete(id);
  return { generator: GENERATORS[bytes.u16(10)] ?? 'other', extensions, entryPoints, imports };
}

export function importsOfSpirv(bytes: Bytes): string[] {
  return [...readSpirv(bytes).imports.values()];
}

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
