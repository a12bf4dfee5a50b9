// Finds the descriptors of an object, by giving its sections addresses and applying relocations as a linker would.
import type { Bytes } from '../bytes.js';
import type { CoffObject } from '../coff.js';
import { type ElfFile, readRelocations, SHT } from '../elf.js';
import { REGISTER_FUNCTION, type Registration, unknownLayout } from './descriptor.js';

/** Section n starts at (n + 1) × this, which leaves 0 for the null pointer. */
const SECTION_SPAN = 2 ** 32;
const IMAGE_REL_AMD64_ADDR64 = 1;
const R_X86_64_PC32 = 2;

interface Reference {
  readonly offset: number;
  readonly symbol: string;
  readonly address: number;
}

export function coffRegistration(coff: CoffObject, imported: readonly string[]): Registration {
  return registrationOf(coff, imported, (index) => {
    const section = coff.sections[index];
    if (section === undefined) return [];
    return Array.from(coff.relocations(section), ({ offset, symbolIndex, type }) => {
      const { name, sectionNumber, value } = coff.symbol(symbolIndex);
      const addend = type === IMAGE_REL_AMD64_ADDR64 ? section.content.i64(offset) : fieldAt(section.content, offset);
      return { offset, symbol: name, address: sectionNumber * SECTION_SPAN + value + addend };
    });
  });
}

/** Debugging sections have narrower fields, whose values do not matter here. */
function fieldAt(content: Bytes, offset: number): number {
  return offset + 4 <= content.size ? content.i32(offset) : 0;
}

export function elfObjectRegistration(elf: ElfFile, imported: readonly string[]): Registration {
  const symbols = elf.symbols();
  const tables = new Map(elf.sections.filter(({ type }) => type === SHT.relocations).map((s) => [s.info, s.content]));
  return registrationOf(elf, imported, (index) =>
    Array.from(readRelocations(tables.get(index) ?? elf.bytes.slice(0, 0)), ({ offset, symbolIndex, type, addend }) => {
      const symbol = symbols[symbolIndex];
      if (symbol === undefined) throw elf.bytes.damaged(`it refers to symbol ${symbolIndex} of ${symbols.length}`);
      // A distance is measured from the end of its 4-byte field, which the addend makes up for.
      const within = symbol.value + addend + (type === R_X86_64_PC32 ? 4 : 0);
      return { offset, symbol: symbol.name, address: (symbol.sectionIndex + 1) * SECTION_SPAN + within };
    }),
  );
}

function registrationOf(
  { sections, bytes }: CoffObject | ElfFile,
  imported: readonly string[],
  referencesOf: (section: number) => Reference[],
): Registration {
  const sectionOf = (address: number): number => Math.floor(address / SECTION_SPAN) - 1;
  const pointers = new Map<number, Map<number, number>>();
  const registers = imported.includes(REGISTER_FUNCTION);
  const descriptors = sections.flatMap(({ name }, index) =>
    registers && name.startsWith('.text') ? argumentsOfRegister(referencesOf(index)) : [],
  );
  if (registers && descriptors.length === 0)
    throw unknownLayout(bytes, `a call of ${REGISTER_FUNCTION} in an unknown form`);
  return {
    descriptors,
    find(address) {
      const content = sections[sectionOf(address)]?.content;
      const offset = address % SECTION_SPAN;
      return content !== undefined && offset < content.size ? content.slice(offset) : undefined;
    },
    pointerAt(address) {
      const section = sectionOf(address);
      const known = pointers.get(section) ?? new Map(referencesOf(section).map((it) => [it.offset, it.address]));
      pointers.set(section, known);
      return known.get(address % SECTION_SPAN) ?? 0;
    },
  };
}

/** The code loads the descriptor's address just before each call. */
function argumentsOfRegister(references: readonly Reference[]): number[] {
  const sorted = references.toSorted((a, b) => a.offset - b.offset);
  return sorted.filter((_, index) => sorted[index + 1]?.symbol === REGISTER_FUNCTION).map(({ address }) => address);
}
