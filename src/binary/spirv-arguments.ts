// How many bytes the arguments of each kernel take, counted as the GPU's compiler counts them.
import type { Instruction } from './spirv-instructions.js';

export const TYPE_OP = {
  bool: 20,
  int: 21,
  float: 22,
  vector: 23,
  array: 28,
  struct: 30,
  pointer: 32,
  functionType: 33,
  constant: 43,
};
const STORAGE = { workGroup: 4, function: 7 };

/** Reads a module's types in their order. A type that it does not know counts as empty, so no size is too large. */
export class ArgumentSizes {
  /** By id: the size of a type or of a function type's parameters, or the value of a constant. */
  private readonly sizes: Float64Array;
  private readonly alignments: Uint16Array;
  /** The pointers that take more or less room as an argument than in memory. */
  private readonly asArgument = new Map<number, number>();
  private readonly packed = new Set<number>();

  constructor(ids: number) {
    this.sizes = new Float64Array(ids);
    this.alignments = new Uint16Array(ids);
  }

  sizeOf(type: number): number {
    return this.sizes[type] ?? 0;
  }

  pack(struct: number): void {
    this.packed.add(struct);
  }

  read(it: Instruction): void {
    const id = it.operand(0);
    switch (it.opcode) {
      case TYPE_OP.constant:
        this.sizes[it.operand(1)] = it.operand(2);
        break;
      case TYPE_OP.bool:
        this.define(id, 1);
        break;
      case TYPE_OP.int:
      case TYPE_OP.float:
        this.define(id, it.operand(1) / 8);
        break;
      case TYPE_OP.vector:
        this.define(id, this.sizeOf(it.operand(1)) * (it.operand(2) === 3 ? 4 : it.operand(2)));
        break;
      case TYPE_OP.array:
        this.define(id, this.sizeOf(it.operand(1)) * this.sizeOf(it.operand(2)), this.alignments[it.operand(1)]);
        break;
      case TYPE_OP.struct:
        this.defineStruct(id, it);
        break;
      case TYPE_OP.pointer:
        this.define(id, 8);
        // A kernel takes a struct by value through such a pointer. One into local memory may have only 32 bits.
        if (it.operand(1) === STORAGE.function) this.asArgument.set(id, this.sizeOf(it.operand(2)));
        if (it.operand(1) === STORAGE.workGroup) this.asArgument.set(id, 4);
        break;
      case TYPE_OP.functionType:
        this.sizes[id] = this.sizeOfParameters(it);
    }
  }

  private define(id: number, size: number, alignment = size): void {
    this.sizes[id] = size;
    this.alignments[id] = alignment;
  }

  private sizeOfParameters(it: Instruction): number {
    let size = 0;
    for (let index = 2; index < it.operandCount; index++) {
      size += this.asArgument.get(it.operand(index)) ?? this.sizeOf(it.operand(index));
    }
    return size;
  }

  private defineStruct(id: number, it: Instruction): void {
    const roundUp = (size: number, step: number): number => Math.ceil(size / step) * step;
    let size = 0;
    let widest = 1;
    for (let index = 1; index < it.operandCount; index++) {
      const member = it.operand(index);
      const alignment = this.packed.has(id) ? 1 : Math.max(1, this.alignments[member] ?? 1);
      size = roundUp(size, alignment) + this.sizeOf(member);
      widest = Math.max(widest, alignment);
    }
    this.define(id, roundUp(size, widest), widest);
  }
}
