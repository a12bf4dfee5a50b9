// Programs and DLLs, after Microsoft's "PE Format" specification.
import type { Bytes } from './bytes.js';
import { SECTION_HEADER_BYTES } from './coff.js';

const PE32_PLUS = 0x20b;
const IS_DLL = 0x2000;
const IMPORTS = { directory: 1, recordBytes: 20, name: 12, names: 0, slots: 16, delayed: false };
const DELAY_IMPORTS = { directory: 13, recordBytes: 32, name: 4, names: 16, slots: 12, delayed: true };
const EXPORTS_DIRECTORY = 0;
const EXCEPTIONS_DIRECTORY = 3;
const MAX_IMPORTED_DLLS = 4096;
const MAX_IMPORTED_SYMBOLS = 65_536;

interface PeSection {
  /** The name has at most 8 characters. */
  readonly name: string;
  /** All addresses here are relative to the image base. */
  readonly address: number;
  readonly characteristics: number;
  /** The part that the file stores. */
  readonly content: Bytes;
}

interface ImportedSymbol {
  /** `#12` for an import by ordinal. */
  readonly name: string;
  /** Where the loader writes the symbol's address. */
  readonly slot: number;
}

interface PeImport {
  /** The name is spelled as in the file, but Windows ignores its case. */
  readonly dll: string;
  /** Whether the DLL is loaded at the first call, and not at start-up. */
  readonly delayed: boolean;
  symbols(): ImportedSymbol[];
}

/** An export that another DLL supplies. */
interface Forwarder {
  readonly dll: string;
  readonly symbol: string;
}

/** Each export is listed under its name, and under its ordinal, such as `#12`. */
export type PeExports = ReadonlyMap<string, Forwarder | 'own'>;

export function isPe(bytes: Bytes): boolean {
  return bytes.startsWith('MZ');
}

/** Stricter than `isPe`, for a file that may be anything. */
export function hasPeSignature(bytes: Bytes): boolean {
  return isPe(bytes) && bytes.size >= 64 && bytes.slice(Math.min(bytes.u32(0x3c), bytes.size)).startsWith('PE\0\0');
}

export class PeFile {
  readonly machine: number;
  readonly isDll: boolean;
  readonly imageBase: number;
  /** This is 0 for a DLL that was linked with /NOENTRY. */
  readonly entryPoint: number;
  readonly sections: readonly PeSection[];
  private readonly pointerBytes: number;
  private readonly directories: Bytes;

  constructor(readonly bytes: Bytes) {
    const header = bytes.slice(bytes.u32(0x3c));
    if (!header.startsWith('PE\0\0')) throw bytes.damaged('it has no PE signature');
    this.machine = header.u16(4);
    this.isDll = (header.u16(22) & IS_DLL) !== 0;
    const optional = header.slice(24, header.u16(20));
    const wide = optional.u16(0) === PE32_PLUS;
    this.pointerBytes = wide ? 8 : 4;
    this.entryPoint = optional.u32(16);
    this.imageBase = wide ? optional.u64(24) : optional.u32(28);
    this.directories = optional.slice(wide ? 112 : 96);

    const table = header.slice(24 + optional.size, header.u16(6) * SECTION_HEADER_BYTES);
    this.sections = Array.from(table.records(SECTION_HEADER_BYTES), (section) => {
      const stored = bytes.slice(section.u32(20), section.u32(16));
      return {
        name: section.paddedString(0, 8),
        address: section.u32(12),
        characteristics: section.u32(36),
        content: stored.slice(0, Math.min(stored.size, section.u32(8) || stored.size)),
      };
    });
  }

  /** Returns the bytes from an address to the end of its section, or undefined if the file does not store them. */
  find(address: number): Bytes | undefined {
    const section = this.sections.find(
      ({ address: start, content }) => start <= address && address < start + content.size,
    );
    return section?.content.slice(address - section.address);
  }

  imports(): PeImport[] {
    return [IMPORTS, DELAY_IMPORTS].flatMap((layout) => {
      const { address } = this.directory(layout.directory);
      return address === 0 ? [] : this.importTable(this.at(address), layout);
    });
  }

  exports(): PeExports {
    const { address, size } = this.directory(EXPORTS_DIRECTORY);
    const found = new Map<string, Forwarder | 'own'>();
    if (address === 0) return found;
    const header = this.at(address);
    const firstOrdinal = header.u32(16);
    const slots = header.u32(20);
    const names = header.u32(24);
    const table = (field: number, bytes: number): Buffer =>
      bytes === 0 ? Buffer.alloc(0) : this.at(header.u32(field)).read(0, bytes);
    const targets = table(28, 4 * slots);
    const nameAddresses = table(32, 4 * names);
    const nameSlots = table(36, 2 * names);
    for (let slot = 0; slot < slots; slot++) {
      const target = targets.readUInt32LE(4 * slot);
      const isForwarded = target >= address && target < address + size;
      // An ordinal that is not in use has the address 0.
      if (target !== 0) found.set(`#${firstOrdinal + slot}`, isForwarded ? this.forwarderAt(target) : 'own');
    }
    for (let index = 0; index < names; index++) {
      const target = found.get(`#${firstOrdinal + nameSlots.readUInt16LE(2 * index)}`);
      if (target !== undefined) found.set(this.at(nameAddresses.readUInt32LE(4 * index)).cString(0), target);
    }
    return found;
  }

  /** Lists the functions of an x64 file that have unwind information. Every function that makes a call has it. */
  *functions(): Generator<{ begin: number; end: number }> {
    const { address, size } = this.directory(EXCEPTIONS_DIRECTORY);
    const table = size === 0 ? Buffer.alloc(0) : this.at(address).read(0, size);
    for (let offset = 0; offset + 12 <= size; offset += 12) {
      yield { begin: table.readUInt32LE(offset), end: table.readUInt32LE(offset + 4) };
    }
  }

  private directory(index: number): { address: number; size: number } {
    if (index * 8 >= this.directories.size) return { address: 0, size: 0 };
    return { address: this.directories.u32(index * 8), size: this.directories.u32(index * 8 + 4) };
  }

  /** `OTHER.name` or `OTHER.#12`. The loader adds `.dll` to a file name that has no dot. */
  private forwarderAt(address: number): Forwarder {
    const text = this.at(address).cString(0);
    const dot = text.lastIndexOf('.');
    if (dot < 1) throw this.bytes.damaged('an export is forwarded to no DLL');
    const file = text.slice(0, dot);
    return { dll: file.includes('.') ? file : `${file}.dll`, symbol: text.slice(dot + 1) };
  }

  private importTable(table: Bytes, layout: typeof IMPORTS): PeImport[] {
    const found: PeImport[] = [];
    for (let offset = 0; table.u32(offset + layout.name) !== 0; offset += layout.recordBytes) {
      if (found.length === MAX_IMPORTED_DLLS) throw this.bytes.damaged('its list of imported DLLs has no end');
      const slots = table.u32(offset + layout.slots);
      const names = table.u32(offset + layout.names) || slots;
      found.push({
        dll: this.at(table.u32(offset + layout.name)).cString(0),
        delayed: layout.delayed,
        symbols: () => (names === 0 ? [] : this.importedSymbols(this.at(names), slots)),
      });
    }
    return found;
  }

  private importedSymbols(names: Bytes, slots: number): ImportedSymbol[] {
    const found: ImportedSymbol[] = [];
    for (let offset = 0; ; offset += this.pointerBytes) {
      const byOrdinal = names.i32(offset + this.pointerBytes - 4) < 0;
      if (!byOrdinal && names.u32(offset) === 0) return found;
      if (found.length === MAX_IMPORTED_SYMBOLS) throw this.bytes.damaged('a list of imported symbols has no end');
      const name = byOrdinal ? `#${names.u16(offset)}` : this.at(names.u32(offset)).cString(2);
      found.push({ name, slot: slots + offset });
    }
  }

  private at(address: number): Bytes {
    const found = this.find(address);
    if (found === undefined) throw this.bytes.damaged(`address 0x${address.toString(16)} lies in no section`);
    return found;
  }
}
