// A SPIR-V module, after the Khronos specification ("Logical Layout").
import type { Bytes } from './bytes.js';
import { ArgumentSizes, TYPE_OP } from './spirv-arguments.js';
import { ALL_OPCODES, forEachInstruction, HEADER_BYTES } from './spirv-instructions.js';

export const OP = { extension: 10, entryPoint: 15, function: 54, functionEnd: 56, decorate: 71 };
const DECORATION = { packed: 10, builtIn: 11, linkage: 41 };
const EXECUTION_MODES = [16, 331];
const LINKAGE_IMPORT = 1;
/** From the Khronos registry of generators, spir-v.xml. */
const GENERATORS: Readonly<Record<number, SpirvModule['generator']>> = { 6: 'khronos-translator', 43: 'llvm-backend' };

const OUTLINE = new Uint8Array(0x10000);
for (const opcode of [...Object.values(OP), ...Object.values(TYPE_OP)]) OUTLINE[opcode] = 1;

export interface SpirvModule {
  readonly generator: 'khronos-translator' | 'llvm-backend' | 'other';
  readonly extensions: readonly string[];
  /** The kernels' names, by id. */
  readonly entryPoints: ReadonlyMap<number, string>;
  /** The bytes that each kernel's arguments take, by its name. */
  readonly argumentBytes: ReadonlyMap<string, number>;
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
  // The header says how many ids there are, but each needs an instruction of 8 bytes or more.
  const sizes = new ArgumentSizes(Math.min(bytes.u32(12), bytes.size >> 3));
  const argumentBytes = new Map<string, number>();
  let openFunctions = 0;
  forEachInstruction(bytes, OUTLINE, (it) => {
    if (it.opcode === OP.function) {
      openFunctions++;
      const kernel = entryPoints.get(it.operand(1));
      if (kernel !== undefined) argumentBytes.set(kernel, sizes.sizeOf(it.operand(3)));
    } else if (it.opcode === OP.functionEnd) openFunctions--;
    else if (it.opcode === OP.extension) extensions.push(it.text(0));
    else if (it.opcode === OP.entryPoint) entryPoints.set(it.operand(1), it.text(2));
    else if (it.opcode !== OP.decorate) sizes.read(it);
    else if (it.operand(1) === DECORATION.packed) sizes.pack(it.operand(0));
    else if (it.operand(1) === DECORATION.builtIn) builtIns.push(it.operand(0));
    else if (it.operand(1) === DECORATION.linkage && it.operand(it.operandCount - 1) === LINKAGE_IMPORT) {
      imports.set(it.operand(0), it.text(2));
    }
  });
  if (openFunctions !== 0) throw bytes.damaged('a SPIR-V function has no end');
  for (const id of builtIns) imports.delete(id);
  return { generator: GENERATORS[bytes.u16(10)] ?? 'other', extensions, entryPoints, argumentBytes, imports };
}

export function importsOfSpirv(bytes: Bytes): string[] {
  return [...readSpirv(bytes).imports.values()];
}

/** Returns the module with only these of its kernels. The others remain as functions that nothing calls. */
export function withOnlyKernels(bytes: Bytes, kernels: readonly string[]): Buffer {
  const dropped = new Set(
    [...readSpirv(bytes).entryPoints].filter(([, name]) => !kernels.includes(name)).map(([id]) => id),
  );
  const kept = [bytes.read(0, HEADER_BYTES)];
  forEachInstruction(bytes, ALL_OPCODES, (it) => {
    const isAboutKernel = it.opcode === OP.entryPoint || EXECUTION_MODES.includes(it.opcode);
    if (!isAboutKernel || !dropped.has(it.operand(it.opcode === OP.entryPoint ? 1 : 0))) kept.push(it.bytes());
  });
  return Buffer.concat(kept);
}
