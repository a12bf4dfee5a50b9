// One view of COFF, PE and ELF files, so that the code above need not tell them apart.
import { Failure } from '../core/errors.js';
import type { Bytes } from './bytes.js';
import { CoffObject, type CoffSymbol, isCoffObject, STORAGE_EXTERNAL } from './coff.js';
import { DT, ElfFile, isElf } from './elf.js';
import type { Registration } from './offload/descriptor.js';
import { elfRegistration, peRegistration } from './offload/start-up.js';
import { coffRegistration, elfObjectRegistration } from './offload/unlinked.js';
import { isPe, PeFile } from './pe.js';

const STB = { local: 0, weak: 2 };

/** What decides whether a linker takes an object from a library. */
export interface Linkage {
  readonly defines: readonly string[];
  /** The undefined symbols, and those that an `/INCLUDE:` directive forces. */
  readonly needs: readonly string[];
}

export interface Binary {
  readonly bytes: Bytes;
  readonly system: 'windows' | 'linux';
  /** Whether it is a program or a shared library, and not an object. */
  readonly linked: boolean;
  /** Whether it is a DLL or a shared library. */
  readonly isShared?: boolean;
  /** Without an entry point no initializer runs, so no image is registered. */
  readonly lacksEntryPoint?: boolean;
  readonly sections: readonly { readonly name: string; readonly content: Bytes }[];
  /** The shared libraries that are loaded with it. */
  readonly loads: readonly string[];
  /** The libraries that a Windows object asks the linker for. */
  readonly defaultLibraries?: readonly string[];
  /** The folders in which an ELF file looks for those libraries. */
  readonly runPath?: readonly string[];
  /** All the symbols of an object, including static ones. It is empty for a linked file. */
  readonly symbolNames: readonly string[];
  readonly linkage: Linkage;
  /** Whether it needs a symbol with such a name from another file. */
  imports(pattern: RegExp): boolean;
  registration(): Registration;
}

const LINKED = { linked: true, symbolNames: [], linkage: { defines: [], needs: [] } };

/** Returns undefined for a file of another format. */
export function readBinary(bytes: Bytes): Binary | undefined {
  if (isPe(bytes)) return fromPe(new PeFile(bytes));
  if (isElf(bytes)) return fromElf(new ElfFile(bytes));
  return isCoffObject(bytes) ? fromCoff(new CoffObject(bytes)) : undefined;
}

function fromPe(pe: PeFile): Binary {
  const startUpImports = pe.imports().filter(({ delayed }) => !delayed);
  return {
    ...LINKED,
    bytes: pe.bytes,
    system: 'windows',
    isShared: pe.isDll,
    lacksEntryPoint: pe.entryPoint === 0,
    sections: pe.sections,
    loads: startUpImports.map(({ dll }) => dll),
    imports: (pattern) => pe.imports().some((dll) => dll.symbols().some(({ name }) => pattern.test(name))),
    registration: () => peRegistration(pe),
  };
}

function fromCoff(coff: CoffObject): Binary {
  const symbols = [...coff.symbols()];
  const external = symbols.filter(({ storageClass }) => storageClass === STORAGE_EXTERNAL);
  // An undefined symbol with a value is a common block, which defines itself.
  const isUndefined = ({ sectionNumber, value }: CoffSymbol): boolean => sectionNumber === 0 && value === 0;
  const forced = coff.directives().flatMap((option) => /^[-/]include:(.+)$/i.exec(option)?.[1] ?? []);
  const needs = [...namesOf(external.filter(isUndefined)), ...forced];
  const defines = namesOf(external.filter((symbol) => !isUndefined(symbol)));
  const common = objectFields(coff, namesOf(symbols), { defines, needs });
  const defaultLibraries = coff.directives().flatMap((option) => /^[-/]defaultlib:(.+)$/i.exec(option)?.[1] ?? []);
  return { ...common, system: 'windows', defaultLibraries, registration: () => coffRegistration(coff, needs) };
}

function fromLinkedElf(elf: ElfFile): Binary {
  const { bytes, sections } = elf;
  if (elf.isDebugFile) {
    throw new Failure('unsupported-binary', `${bytes.name} holds only debug information. Name the program itself.`);
  }
  return {
    ...LINKED,
    bytes,
    system: 'linux',
    sections,
    isShared: elf.isSharedLibrary,
    loads: elf.needed(),
    runPath: elf.runPath(),
    imports: (pattern) => pattern.test(elf.dynamicTable(DT.strings, DT.stringsSize).read().toString('latin1')),
    registration: () => elfRegistration(elf),
  };
}

function fromElf(elf: ElfFile): Binary {
  if (!elf.isObject) return fromLinkedElf(elf);
  const symbols = elf.symbols();
  const external = symbols.filter(({ binding }) => binding !== STB.local);
  // A weak reference takes nothing from a library.
  const needs = namesOf(external.filter(({ sectionIndex, binding }) => sectionIndex === 0 && binding !== STB.weak));
  const defines = namesOf(external.filter(({ sectionIndex }) => sectionIndex !== 0));
  const common = objectFields(elf, namesOf(symbols), { defines, needs });
  return { ...common, system: 'linux', registration: () => elfObjectRegistration(elf, needs) };
}

function objectFields(
  { bytes, sections }: CoffObject | ElfFile,
  symbolNames: string[],
  linkage: Linkage,
): Omit<Binary, 'system' | 'registration'> {
  const imports = (pattern: RegExp): boolean => linkage.needs.some((name) => pattern.test(name));
  return { bytes, sections, linked: false, loads: [], symbolNames, linkage, imports };
}

function namesOf(symbols: readonly { readonly name: string }[]): string[] {
  return symbols.map(({ name }) => name);
}
