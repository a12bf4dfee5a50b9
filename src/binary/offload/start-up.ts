// Finds the descriptors of a linked x86-64 file. It has no symbols to go by, but the compiler gives each descriptor a
// start-up function that loads its address as the first argument and calls __sycl_register_lib.
import type { Bytes } from '../bytes.js';
import { MACHINE_X64 } from '../coff.js';
import { DT, type ElfFile, EM_X86_64, readRelocations, readSymbol, SYMBOL_BYTES } from '../elf.js';
import type { PeFile } from '../pe.js';
import { REGISTER_FUNCTION, type Registration, unknownLayout } from './descriptor.js';

const MAX_FUNCTION_BYTES = 64;
const R_X86_64 = { globalData: 6, jumpSlot: 7, relative: 8 };

// Instructions, as hexadecimal text.
/** endbr64, push rax, push rbp, mov rbp,rsp and sub rsp,n. */
const PROLOGUE = /^(f30f1efa|50|55|4889e5|4883ec..)*/;
/** A stub of the linkage table may start with endbr64, mold's mov r11d,n and the bnd prefix. */
const STUB_PROLOGUE = /^(f30f1efa)?(41bb.{8})?(f2)?/;

type AddressSpace = Pick<Registration, 'find'>;

interface Call {
  readonly argument?: number;
  /** Where the address of the called function is stored. */
  readonly slot?: number;
}

export function peRegistration(pe: PeFile): Registration {
  const find = (address: number): Bytes | undefined => pe.find(address - pe.imageBase);
  const slots = pe
    .imports()
    .flatMap((dll) => dll.symbols())
    .filter(({ name }) => name === REGISTER_FUNCTION)
    .map(({ slot }) => pe.imageBase + slot);
  // Nothing in a PE points to its table of initializers, but the unwind table lists each function that makes a call.
  function* smallFunctions(): Generator<number> {
    if (pe.machine !== MACHINE_X64) return;
    for (const { begin, end } of pe.functions()) if (end - begin <= MAX_FUNCTION_BYTES) yield pe.imageBase + begin;
  }
  return {
    find,
    pointerAt: (address) => storedPointer(address, { find }, pe.bytes),
    descriptors: descriptorsPassedTo(slots, smallFunctions(), { find }, pe.bytes),
  };
}

export function elfRegistration(elf: ElfFile): Registration {
  const find = (address: number): Bytes | undefined => elf.find(address);
  let addends: Map<number, number> | undefined;
  // lld and mold leave a pointer zero, and put its value in the relocation alone.
  const pointerAt = (address: number): number =>
    storedPointer(address, elf, elf.bytes) || ((addends ??= relativeAddends(elf)).get(address) ?? 0);
  function* initializers(): Generator<number> {
    if (elf.machine !== EM_X86_64) return;
    const [start = 0] = elf.dynamic(DT.initArray);
    const { size } = elf.dynamicTable(DT.initArray, DT.initArraySize);
    for (let offset = 0; offset < size; offset += 8) yield pointerAt(start + offset);
  }
  return { find, pointerAt, descriptors: descriptorsPassedTo(elfSlots(elf), initializers(), elf, elf.bytes) };
}

function storedPointer(address: number, code: AddressSpace, file: Bytes): number {
  const field = code.find(address);
  if (field === undefined) throw file.damaged('its SYCL descriptor runs past the end of a section');
  return field.u64(0);
}

function relativeAddends(elf: ElfFile): Map<number, number> {
  const addends = new Map<number, number>();
  for (const { type, offset, addend } of readRelocations(elf.dynamicTable(DT.rela, DT.relaSize))) {
    if (type === R_X86_64.relative) addends.set(offset, addend);
  }
  return addends;
}

/** Returns the slots into which the loader writes the address of the register function. */
function elfSlots(elf: ElfFile): number[] {
  const symbols = elf.dynamicTable(DT.symbols);
  const strings = elf.dynamicTable(DT.strings);
  const slots: number[] = [];
  for (const table of [elf.dynamicTable(DT.jumpRel, DT.pltRelSize), elf.dynamicTable(DT.rela, DT.relaSize)]) {
    for (const { type, symbolIndex, offset } of readRelocations(table)) {
      if (elf.machine === EM_X86_64 && type !== R_X86_64.jumpSlot && type !== R_X86_64.globalData) continue;
      const { name, sectionIndex } = readSymbol(symbols.slice(symbolIndex * SYMBOL_BYTES), strings);
      if (name === REGISTER_FUNCTION && sectionIndex === 0) slots.push(offset);
    }
  }
  return slots;
}

function descriptorsPassedTo(slots: number[], functions: Iterable<number>, code: AddressSpace, file: Bytes): number[] {
  if (slots.length === 0) return [];
  const descriptors: number[] = [];
  for (const address of functions) {
    const cursor = new InstructionCursor(address, code).skip(PROLOGUE);
    const { argument, slot } = callThroughTable(cursor) ?? plainCall(cursor, code);
    if (argument !== undefined && slots.includes(slot ?? NaN)) descriptors.push(argument);
  }
  if (descriptors.length === 0) throw unknownLayout(file, `a call of ${REGISTER_FUNCTION} in an unknown form`);
  return descriptors;
}

function plainCall(cursor: InstructionCursor, code: AddressSpace): Call {
  // lea rcx (Windows) or rdi (Linux); movabs rdi; mov edi.
  const argument = cursor.relative('488d0d', '488d3d') ?? cursor.absolute('48bf', 8) ?? cursor.absolute('bf', 4);
  return argument === undefined ? {} : { argument, slot: calledSlot(cursor, code) };
}

/** With -mcmodel=large and -fPIC, the code adds offsets to the global offset table for the argument and the slot. */
function callThroughTable(cursor: InstructionCursor): Call | undefined {
  const here = cursor.relative('488d05');
  if (here === undefined) return undefined;
  const offset = (opcodes: string): number => cursor.absolute(opcodes, 8) ?? NaN;
  const table = here + offset('48b9');
  return { argument: table + offset('4801c848b9'), slot: table + offset('4889c74801cf48b9') };
}

/** Follows a call through the linker's stubs, of which an incremental link adds one more. */
function calledSlot(cursor: InstructionCursor, code: AddressSpace, hops = 3): number | undefined {
  // call or jmp through a slot; call or jmp to a stub; movabs rax, for the large code model.
  const slot = cursor.relative('ff15', 'ff25', '48ff15', '48ff25');
  const stub = cursor.relative('e8', '67e8', 'e9') ?? cursor.absolute('48b8', 8);
  if (slot !== undefined || stub === undefined || hops === 0) return slot;
  return calledSlot(new InstructionCursor(stub, code).skip(STUB_PROLOGUE), code, hops - 1);
}

/** Steps over the instructions that it is asked for, if they come next. */
class InstructionCursor {
  private readonly bytes: Buffer;
  private offset = 0;

  constructor(
    private readonly address: number,
    code: AddressSpace,
  ) {
    const found = code.find(address);
    this.bytes = found?.read(0, Math.min(found.size, MAX_FUNCTION_BYTES)) ?? Buffer.alloc(0);
  }

  skip(instructions: RegExp): this {
    this.offset += (instructions.exec(this.bytes.toString('hex', this.offset))?.[0].length ?? 0) / 2;
    return this;
  }

  /** Returns the address of an operand that is relative to the next instruction. */
  relative(...opcodes: string[]): number | undefined {
    for (const opcode of opcodes) {
      const distance = this.operand(opcode, 4)?.readInt32LE();
      if (distance !== undefined) return this.address + this.offset + distance;
    }
    return undefined;
  }

  absolute(opcode: string, width: 4 | 8): number | undefined {
    const field = this.operand(opcode, width);
    return field && (width === 4 ? field.readUInt32LE() : Number(field.readBigInt64LE()));
  }

  private operand(opcode: string, width: number): Buffer | undefined {
    const start = this.offset + opcode.length / 2;
    if (start + width > this.bytes.length || this.bytes.toString('hex', this.offset, start) !== opcode)
      return undefined;
    this.offset = start + width;
    return this.bytes.subarray(start, this.offset);
  }
}
