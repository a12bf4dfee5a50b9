// The string constants of a SPIR-V module. Each is an array with one constant for each character.
import type { Bytes } from './bytes.js';
import { ALL_OPCODES, forEachInstruction } from './spirv-instructions.js';

const OP = { constant: 43, constantComposite: 44 };

export function constantStringsOf(module: Bytes): Set<string> {
  const characters = new Map<number, number>();
  const strings = new Set<string>();
  forEachInstruction(module, ALL_OPCODES, (instruction) => {
    if (instruction.opcode === OP.constant) characters.set(instruction.operand(1), instruction.operand(2));
    if (instruction.opcode !== OP.constantComposite) return;
    // The final NUL may be a null constant, which has no value.
    const codes = instruction.operands(2).map((id) => characters.get(id) ?? 0);
    if (codes.every((code) => code <= 0xff)) strings.add(Buffer.from(codes).toString().replace(/\0$/, ''));
  });
  return strings;
}
