export const id = 158;
export const ids = [158];
export const modules = {

/***/ 62030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ Bytes)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);


const PAGE_BYTES = 8192;
const MAX_CACHED_PAGES = 512;
const MAX_STRING_BYTES = 1_000_000;
/** The largest table that is read in one piece. */
const MAX_READ_BYTES = 512_000_000;
/** A window on a file or a buffer. Every read is bounds-checked, and a file is read only where it is asked for. */
class Bytes {
    name;
    size;
    source;
    start;
    constructor(
    /** The name in errors, such as `build/app.exe` or `libx.a(add.obj)`. */
    name, size, source, start = 0) {
        this.name = name;
        this.size = size;
        this.source = source;
        this.start = start;
    }
    static of(content, name) {
        const buffer = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
        return new Bytes(name, buffer.length, {
            read: (offset, length) => buffer.subarray(offset, offset + length),
            number: (offset, width) => buffer.readUIntLE(offset, width),
        });
    }
    /** Runs `work` on a file. The bytes, and all that was parsed from them, can be read only until it returns. */
    static withFile(file, work, name = file) {
        const descriptor = open(file, name);
        try {
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
            if (!stats.isFile())
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('unreadable-file', `${name} is not a file. Check the path.`);
            return work(new Bytes(name, stats.size, pagedSource(descriptor, stats.size, name)));
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    }
    /** Returns a narrower window, without reading anything. */
    slice(offset, length = this.size - offset, name = this.name) {
        this.check(offset, length);
        return new Bytes(name, length, this.source, this.start + offset);
    }
    /** The buffer may be shared: copy it before changing it. */
    read(offset = 0, length = this.size - offset) {
        this.check(offset, length);
        if (length > MAX_READ_BYTES)
            throw this.damaged(`a table of ${length} bytes passes the limit of ${MAX_READ_BYTES}`);
        return this.source.read(this.start + offset, length);
    }
    /** All numbers are read as little-endian. */
    u8(offset) {
        return this.number(offset, 1);
    }
    u16(offset) {
        return this.number(offset, 2);
    }
    u32(offset) {
        return this.number(offset, 4);
    }
    i32(offset) {
        return this.number(offset, 4) | 0;
    }
    /** The result is exact below 2^53. A larger value cannot be an address or a size, and fails the next bounds check. */
    u64(offset) {
        return this.u32(offset) + this.u32(offset + 4) * 2 ** 32;
    }
    i64(offset) {
        return this.u32(offset) + this.i32(offset + 4) * 2 ** 32;
    }
    cString(offset) {
        this.check(offset, 1);
        const maxLength = Math.min(this.size - offset, MAX_STRING_BYTES);
        for (let length = 256;; length *= 8) {
            const piece = this.read(offset, Math.min(length, maxLength));
            const end = piece.indexOf(0);
            if (end >= 0)
                return piece.toString('utf8', 0, end);
            if (length >= maxLength)
                throw this.damaged('a name has no end');
        }
    }
    /** Reads text from a field of fixed width that is padded with NULs. */
    paddedString(offset, width) {
        const field = this.read(offset, width);
        const end = field.indexOf(0);
        return field.toString('utf8', 0, end < 0 ? width : end);
    }
    /** `magic` has one character for each byte. */
    startsWith(magic) {
        return this.size >= magic.length && this.read(0, magic.length).toString('latin1') === magic;
    }
    /** Splits the whole window into records of one size. */
    *records(recordBytes) {
        if (this.size % recordBytes !== 0)
            throw this.damaged('a table ends in the middle of a record');
        for (let offset = 0; offset < this.size; offset += recordBytes)
            yield this.slice(offset, recordBytes);
    }
    /** Returns the error for content that breaks its format. */
    damaged(what) {
        return new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('damaged-file', `${this.name} is damaged or cut short: ${what}. Build or download it again.`);
    }
    number(offset, width) {
        this.check(offset, width);
        return this.source.number(this.start + offset, width);
    }
    check(offset, length) {
        if (offset >= 0 && length >= 0 && offset + length <= this.size)
            return;
        throw this.damaged(`it points to ${length} bytes at offset ${offset} of a part that has ${this.size}`);
    }
}
function open(file, name) {
    try {
        // Opening a named pipe would otherwise wait for a writer.
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK);
    }
    catch (error) {
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) !== 'ENOENT')
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('unreadable-file', `${name} does not exist. Check the path, and that it was built.`);
    }
}
function pagedSource(descriptor, size, name) {
    const pages = new Map();
    const readExactly = (offset, length) => {
        const buffer = Buffer.allocUnsafe(length);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, length, offset) === length)
            return buffer;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('unreadable-file', `${name} shrank while it was read. Let the build finish first.`);
    };
    const pageAt = (start) => {
        let page = pages.get(start);
        if (page === undefined) {
            if (pages.size === MAX_CACHED_PAGES)
                pages.clear();
            page = readExactly(start, Math.min(PAGE_BYTES, size - start));
            pages.set(start, page);
        }
        return page;
    };
    return {
        read(offset, length) {
            const within = offset % PAGE_BYTES;
            if (within + length > PAGE_BYTES)
                return readExactly(offset, length);
            return pageAt(offset - within).subarray(within, within + length);
        },
        number(offset, width) {
            const within = offset % PAGE_BYTES;
            if (within + width > PAGE_BYTES)
                return readExactly(offset, width).readUIntLE(0, width);
            return pageAt(offset - within).readUIntLE(within, width);
        },
    };
}


/***/ }),

/***/ 5011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I9: () => (/* binding */ SECTION_HEADER_BYTES),
/* harmony export */   M9: () => (/* binding */ isCoffObject),
/* harmony export */   Nl: () => (/* binding */ MACHINE_X64),
/* harmony export */   Yr: () => (/* binding */ STORAGE_EXTERNAL),
/* harmony export */   wn: () => (/* binding */ CoffObject)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20652);
// Microsoft's "PE Format" specification; the bigobj header is ANON_OBJECT_HEADER_BIGOBJ in winnt.h.

const MACHINE_X64 = 0x8664;
/** x64, x86, ARM64 and ARM64EC. The machine type is the only magic number that an object has. */
const MACHINES = [MACHINE_X64, 0x14c, 0xaa64, 0xa641];
const BIGOBJ_CLASS = 'c7a1bad1eebaa94baf20faf66aa4dcb8';
const SECTION_HEADER_BYTES = 40;
const RELOCATION_BYTES = 10;
const UNINITIALIZED_DATA = 0x80;
const RELOCATIONS_OVERFLOW = 0x0100_0000;
const STORAGE_EXTERNAL = 2;
const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
/** Short import records and /GL objects start as a bigobj does, but are not COFF. */
function isCoffObject(bytes) {
    return isBigObject(bytes) || (bytes.size >= 20 && MACHINES.includes(bytes.u16(0)) && bytes.u16(16) === 0);
}
function isBigObject(bytes) {
    return bytes.size >= 56 && bytes.startsWith('\0\0\xff\xff') && bytes.read(12, 16).toString('hex') === BIGOBJ_CLASS;
}
class CoffObject {
    bytes;
    bigobj;
    machine;
    sections;
    symbolTableOffset;
    /** The count includes auxiliary records. */
    symbolCount;
    symbolBytes;
    /** The string table follows the symbols, and starts with its own size. */
    stringTable;
    constructor(bytes) {
        this.bytes = bytes;
        const big = isBigObject(bytes);
        this.bigobj = big;
        this.machine = bytes.u16(big ? 6 : 0);
        this.symbolTableOffset = bytes.u32(big ? 48 : 8);
        this.symbolCount = bytes.u32(big ? 52 : 12);
        this.symbolBytes = big ? 20 : 18;
        const strings = this.symbolTableOffset + this.symbolCount * this.symbolBytes;
        this.stringTable = bytes.slice(strings, this.symbolTableOffset === 0 ? 0 : bytes.u32(strings));
        const first = big ? 56 : 20;
        const headers = bytes.slice(first, (big ? bytes.u32(44) : bytes.u16(2)) * SECTION_HEADER_BYTES);
        this.sections = Array.from(headers.records(SECTION_HEADER_BYTES), (header, index) => {
            const characteristics = header.u32(36);
            const stored = (characteristics & UNINITIALIZED_DATA) === 0 && header.u32(20) !== 0;
            return {
                name: this.sectionName(header.paddedString(0, 8)),
                characteristics,
                content: stored ? bytes.slice(header.u32(20), header.u32(16)) : bytes.slice(0, 0),
                headerOffset: first + index * SECTION_HEADER_BYTES,
            };
        });
    }
    *symbols() {
        for (let index = 0; index < this.symbolCount;) {
            const symbol = this.symbol(index);
            yield symbol;
            index += 1 + symbol.auxiliaryCount;
        }
    }
    symbol(index) {
        if (index >= this.symbolCount)
            throw this.bytes.damaged(`it refers to symbol ${index} of ${this.symbolCount}`);
        const record = this.bytes.slice(this.symbolTableOffset + index * this.symbolBytes, this.symbolBytes);
        const short = record.u16(12);
        return {
            index,
            name: record.u32(0) === 0 ? this.stringTable.cString(record.u32(4)) : record.paddedString(0, 8),
            value: record.u32(8),
            sectionNumber: this.bigobj ? record.i32(12) : short >= 0xff00 ? short - 0x10000 : short,
            storageClass: record.u8(this.symbolBytes - 2),
            auxiliaryCount: record.u8(this.symbolBytes - 1),
        };
    }
    *relocations(section) {
        const { table, first } = this.relocationTable(section);
        for (const record of table.slice(first * RELOCATION_BYTES).records(RELOCATION_BYTES)) {
            yield { offset: record.u32(0), symbolIndex: record.u32(4), type: record.u16(8) };
        }
    }
    /** A count that does not fit into the header takes the place of the first record, and `first` is then 1. */
    relocationTable({ headerOffset, characteristics }) {
        const start = this.bytes.u32(headerOffset + 24);
        const listed = this.bytes.u16(headerOffset + 32);
        const overflows = (characteristics & RELOCATIONS_OVERFLOW) !== 0 && listed === 0xffff;
        const count = overflows ? this.bytes.u32(start) : listed;
        return { table: this.bytes.slice(count === 0 ? 0 : start, count * RELOCATION_BYTES), first: overflows ? 1 : 0 };
    }
    /** Returns the linker options in `.drectve` without their quotes, such as `/DEFAULTLIB:sycl8.lib`. */
    directives() {
        return this.sections
            .filter(({ name }) => name === '.drectve')
            .flatMap(({ content }) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(content.read()).match(/(?:[^\s"\0]+|"[^"]*"?)+/g) ?? [])
            .map((option) => option.replaceAll('"', ''));
    }
    /** A long name is `/` and a decimal offset into the string table, or `//` and one in base 64. */
    sectionName(field) {
        if (!field.startsWith('/'))
            return field;
        const offset = field.startsWith('//')
            ? Array.from(field.slice(2)).reduce((value, digit) => value * 64 + BASE64.indexOf(digit), 0)
            : Number.parseInt(field.slice(1), 10);
        return this.stringTable.cString(offset);
    }
}


/***/ }),

/***/ 12168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ readSymbol),
/* harmony export */   DT: () => (/* binding */ DT),
/* harmony export */   F6: () => (/* binding */ SYMBOL_BYTES),
/* harmony export */   GU: () => (/* binding */ readRelocations),
/* harmony export */   HY: () => (/* binding */ isLinkedX64Elf),
/* harmony export */   aB: () => (/* binding */ isElf),
/* harmony export */   aF: () => (/* binding */ SHT),
/* harmony export */   pe: () => (/* binding */ EM_X86_64),
/* harmony export */   wh: () => (/* binding */ ElfFile)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
// 64-bit little-endian ELF, after the System V ABI.

const EM_X86_64 = 62;
const SHT = { symbols: 2, relocations: 4, noBits: 8, symbolSections: 18 };
const DT = {
    needed: 1,
    pltRelSize: 2,
    strings: 5,
    symbols: 6,
    rela: 7,
    relaSize: 8,
    stringsSize: 10,
    jumpRel: 23,
    initArray: 25,
    initArraySize: 27,
    rpath: 15,
    runpath: 29,
};
const ET = { object: 1, program: 2, shared: 3 };
const PT = { load: 1, dynamic: 2, interpreter: 3 };
const SECTION_BYTES = 64;
const SEGMENT_BYTES = 56;
const SYMBOL_BYTES = 24;
const RELOCATION_BYTES = 24;
const FIRST_RESERVED_INDEX = 0xff00;
/** This value means that a section's number is too large for its field, and is stored elsewhere. */
const EXTENDED_INDEX = 0xffff;
function isElf(bytes) {
    return bytes.startsWith('\x7fELF');
}
/** Whether it is a program or a shared library, and not an object, a core dump or GPU code. */
function isLinkedX64Elf(bytes) {
    const fits = bytes.size >= 20 && bytes.startsWith('\x7fELF\x02\x01');
    return fits && [ET.program, ET.shared].includes(bytes.u16(16)) && bytes.u16(18) === EM_X86_64;
}
class ElfFile {
    bytes;
    machine;
    isObject;
    /** This is empty if the section headers were stripped. */
    sections;
    segments;
    constructor(bytes) {
        this.bytes = bytes;
        if (bytes.u16(4) !== 0x0102) {
            const message = `${bytes.name} is not a 64-bit little-endian ELF file, the only kind that SYCL targets.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('unsupported-binary', message);
        }
        this.isObject = bytes.u16(16) === ET.object;
        this.machine = bytes.u16(18);
        this.sections = readSections(bytes);
        this.segments = Array.from(bytes.slice(bytes.u64(32), bytes.u16(56) * SEGMENT_BYTES).records(SEGMENT_BYTES))
            .filter((header) => Object.values(PT).includes(header.u32(0)))
            .map((header) => ({
            type: header.u32(0),
            address: header.u64(16),
            // An empty one may lie past the end of the file.
            content: bytes.slice(header.u64(32) === 0 ? 0 : header.u64(8), header.u64(32)),
        }));
    }
    /** A position-independent program has the same type, but names its loader. */
    get isSharedLibrary() {
        return this.bytes.u16(16) === ET.shared && !this.segments.some(({ type }) => type === PT.interpreter);
    }
    /** `objcopy --only-keep-debug` leaves the headers of a program without its code. */
    get isDebugFile() {
        return this.sections.some(({ name, type }) => name === '.text' && type === SHT.noBits);
    }
    /** Returns the bytes from an address to the end of its segment, or undefined if the file does not store them. */
    find(address) {
        const segment = this.segments.find(({ type, address: start, content }) => type === PT.load && start <= address && address < start + content.size);
        return segment?.content.slice(address - segment.address);
    }
    /** Returns the values of one tag of the dynamic section. */
    dynamic(tag) {
        const values = [];
        for (const entry of this.segments.find(({ type }) => type === PT.dynamic)?.content.records(16) ?? []) {
            if (entry.u64(0) === 0)
                break;
            if (entry.u64(0) === tag)
                values.push(entry.u64(8));
        }
        return values;
    }
    /** Returns the table that a tag of the dynamic section points to, or no bytes if there is none. */
    dynamicTable(addressTag, sizeTag) {
        const [address] = this.dynamic(addressTag);
        const size = sizeTag === undefined ? undefined : (this.dynamic(sizeTag)[0] ?? 0);
        if (address === undefined || size === 0)
            return this.bytes.slice(0, 0);
        const table = this.find(address);
        if (table === undefined)
            throw this.bytes.damaged(`address 0x${address.toString(16)} lies in no segment`);
        return table.slice(0, size);
    }
    /** Names the shared libraries that the file loads at start-up. */
    needed() {
        const strings = this.dynamicTable(DT.strings);
        return this.dynamic(DT.needed).map((offset) => strings.cString(offset));
    }
    /** Returns the folders in which it looks for shared libraries, such as `$ORIGIN/../lib`. */
    runPath() {
        const [offset] = [...this.dynamic(DT.runpath), ...this.dynamic(DT.rpath)];
        return offset === undefined ? [] : this.dynamicTable(DT.strings).cString(offset).split(':');
    }
    /** Reads the full symbol table, which a stripped file lacks. */
    symbols() {
        const table = this.sections.find(({ type }) => type === SHT.symbols);
        if (table === undefined)
            return [];
        const strings = this.sections[table.link]?.content;
        if (strings === undefined)
            throw this.bytes.damaged('its symbols have no names');
        const extended = this.sections.find(({ type }) => type === SHT.symbolSections)?.content;
        return Array.from(table.content.records(SYMBOL_BYTES), (record, index) => readSymbol(record, strings, extended?.u32(index * 4)));
    }
}
function readSymbol(record, strings, extendedIndex = -1) {
    const index = record.u16(6);
    return {
        name: strings.cString(record.u32(0)),
        binding: record.u8(4) >> 4,
        sectionIndex: index === EXTENDED_INDEX ? extendedIndex : index >= FIRST_RESERVED_INDEX ? -1 : index,
        value: record.u64(8),
    };
}
function* readRelocations(table) {
    for (const record of table.records(RELOCATION_BYTES)) {
        yield { offset: record.u64(0), type: record.u32(8), symbolIndex: record.u32(12), addend: record.i64(16) };
    }
}
function readSections(bytes) {
    const start = bytes.u64(40);
    if (start === 0)
        return [];
    // Numbers that are too large for the file header are stored in the first section header.
    const count = bytes.u16(60) || bytes.u64(start + 32);
    const namesIndex = bytes.u16(62) === EXTENDED_INDEX ? bytes.u32(start + 40) : bytes.u16(62);
    const table = bytes.slice(start, count * SECTION_BYTES);
    const contentOf = (header) => [0, SHT.noBits].includes(header.u32(4)) ? bytes.slice(0, 0) : bytes.slice(header.u64(24), header.u64(32));
    const names = contentOf(table.slice(namesIndex * SECTION_BYTES, SECTION_BYTES));
    return Array.from(table.records(SECTION_BYTES), (header) => ({
        name: names.size === 0 ? '' : names.cString(header.u32(0)),
        type: header.u32(4),
        link: header.u32(40),
        info: header.u32(44),
        content: contentOf(header),
    }));
}


/***/ }),

/***/ 26370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ hasPeSignature),
/* harmony export */   cK: () => (/* binding */ isPe),
/* harmony export */   kL: () => (/* binding */ PeFile)
/* harmony export */ });
/* harmony import */ var _coff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5011);

const PE32_PLUS = 0x20b;
const IS_DLL = 0x2000;
const IMPORTS = { directory: 1, recordBytes: 20, name: 12, names: 0, slots: 16, delayed: false };
const DELAY_IMPORTS = { directory: 13, recordBytes: 32, name: 4, names: 16, slots: 12, delayed: true };
const EXPORTS_DIRECTORY = 0;
const EXCEPTIONS_DIRECTORY = 3;
const MAX_IMPORTED_DLLS = 4096;
const MAX_IMPORTED_SYMBOLS = 65_536;
function isPe(bytes) {
    return bytes.startsWith('MZ');
}
/** Stricter than `isPe`, for a file that may be anything. */
function hasPeSignature(bytes) {
    return isPe(bytes) && bytes.size >= 64 && bytes.slice(Math.min(bytes.u32(0x3c), bytes.size)).startsWith('PE\0\0');
}
class PeFile {
    bytes;
    machine;
    isDll;
    imageBase;
    /** This is 0 for a DLL that was linked with /NOENTRY. */
    entryPoint;
    sections;
    pointerBytes;
    directories;
    constructor(bytes) {
        this.bytes = bytes;
        const header = bytes.slice(bytes.u32(0x3c));
        if (!header.startsWith('PE\0\0'))
            throw bytes.damaged('it has no PE signature');
        this.machine = header.u16(4);
        this.isDll = (header.u16(22) & IS_DLL) !== 0;
        const optional = header.slice(24, header.u16(20));
        const wide = optional.u16(0) === PE32_PLUS;
        this.pointerBytes = wide ? 8 : 4;
        this.entryPoint = optional.u32(16);
        this.imageBase = wide ? optional.u64(24) : optional.u32(28);
        this.directories = optional.slice(wide ? 112 : 96);
        const table = header.slice(24 + optional.size, header.u16(6) * _coff_js__WEBPACK_IMPORTED_MODULE_0__/* .SECTION_HEADER_BYTES */ .I9);
        this.sections = Array.from(table.records(_coff_js__WEBPACK_IMPORTED_MODULE_0__/* .SECTION_HEADER_BYTES */ .I9), (section) => {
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
    find(address) {
        const section = this.sections.find(({ address: start, content }) => start <= address && address < start + content.size);
        return section?.content.slice(address - section.address);
    }
    imports() {
        return [IMPORTS, DELAY_IMPORTS].flatMap((layout) => {
            const { address } = this.directory(layout.directory);
            return address === 0 ? [] : this.importTable(this.at(address), layout);
        });
    }
    exports() {
        const { address, size } = this.directory(EXPORTS_DIRECTORY);
        const found = new Map();
        if (address === 0)
            return found;
        const header = this.at(address);
        const firstOrdinal = header.u32(16);
        const slots = header.u32(20);
        const names = header.u32(24);
        const table = (field, bytes) => bytes === 0 ? Buffer.alloc(0) : this.at(header.u32(field)).read(0, bytes);
        const targets = table(28, 4 * slots);
        const nameAddresses = table(32, 4 * names);
        const nameSlots = table(36, 2 * names);
        for (let slot = 0; slot < slots; slot++) {
            const target = targets.readUInt32LE(4 * slot);
            const isForwarded = target >= address && target < address + size;
            // An ordinal that is not in use has the address 0.
            if (target !== 0)
                found.set(`#${firstOrdinal + slot}`, isForwarded ? this.forwarderAt(target) : 'own');
        }
        for (let index = 0; index < names; index++) {
            const target = found.get(`#${firstOrdinal + nameSlots.readUInt16LE(2 * index)}`);
            if (target !== undefined)
                found.set(this.at(nameAddresses.readUInt32LE(4 * index)).cString(0), target);
        }
        return found;
    }
    /** Lists the functions of an x64 file that have unwind information. Every function that makes a call has it. */
    *functions() {
        const { address, size } = this.directory(EXCEPTIONS_DIRECTORY);
        const table = size === 0 ? Buffer.alloc(0) : this.at(address).read(0, size);
        for (let offset = 0; offset + 12 <= size; offset += 12) {
            yield { begin: table.readUInt32LE(offset), end: table.readUInt32LE(offset + 4) };
        }
    }
    directory(index) {
        if (index * 8 >= this.directories.size)
            return { address: 0, size: 0 };
        return { address: this.directories.u32(index * 8), size: this.directories.u32(index * 8 + 4) };
    }
    /** `OTHER.name` or `OTHER.#12`. The loader adds `.dll` to a file name that has no dot. */
    forwarderAt(address) {
        const text = this.at(address).cString(0);
        const dot = text.lastIndexOf('.');
        if (dot < 1)
            throw this.bytes.damaged('an export is forwarded to no DLL');
        const file = text.slice(0, dot);
        return { dll: file.includes('.') ? file : `${file}.dll`, symbol: text.slice(dot + 1) };
    }
    importTable(table, layout) {
        const found = [];
        for (let offset = 0; table.u32(offset + layout.name) !== 0; offset += layout.recordBytes) {
            if (found.length === MAX_IMPORTED_DLLS)
                throw this.bytes.damaged('its list of imported DLLs has no end');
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
    importedSymbols(names, slots) {
        const found = [];
        for (let offset = 0;; offset += this.pointerBytes) {
            const byOrdinal = names.i32(offset + this.pointerBytes - 4) < 0;
            if (!byOrdinal && names.u32(offset) === 0)
                return found;
            if (found.length === MAX_IMPORTED_SYMBOLS)
                throw this.bytes.damaged('a list of imported symbols has no end');
            const name = byOrdinal ? `#${names.u16(offset)}` : this.at(names.u32(offset)).cString(2);
            found.push({ name, slot: slots + offset });
        }
    }
    at(address) {
        const found = this.find(address);
        if (found === undefined)
            throw this.bytes.damaged(`address 0x${address.toString(16)} lies in no section`);
        return found;
    }
}


/***/ }),

/***/ 75478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   im: () => (/* binding */ reachableFrom),
/* harmony export */   wQ: () => (/* binding */ indexBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(items, keyOf) {
    return indexBy(items, (item) => [keyOf(item)]);
}
/** Like `groupBy`, for items that have any number of keys. */
function indexBy(items, keysOf) {
    const index = new Map();
    for (const item of items) {
        for (const key of keysOf(item)) {
            const group = index.get(key);
            if (group === undefined)
                index.set(key, [item]);
            else
                group.push(item);
        }
    }
    return index;
}
/** Returns the `roots` and everything that they lead to. Each item comes once, and the nearest come first. */
function reachableFrom(roots, next) {
    const reached = new Set(roots);
    // The loop also visits what it adds.
    for (const item of reached)
        for (const other of next(item))
            reached.add(other);
    return [...reached];
}


/***/ }),

/***/ 83323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isWithin),
/* harmony export */   Z: () => (/* binding */ compareVersions)
/* harmony export */ });
/** Orders dotted versions by their numbers; a missing part counts as 0. */
function compareVersions(left, right) {
    const a = numbersOf(left);
    const b = numbersOf(right);
    for (let part = 0; part < Math.max(a.length, b.length); part++) {
        const difference = (a[part] ?? 0) - (b[part] ?? 0);
        if (difference !== 0)
            return difference;
    }
    return 0;
}
/** Whether `version` is `wanted` or a release of it: 2025.3.2 is within 2025.3. */
function isWithin(version, wanted) {
    const numbers = numbersOf(version);
    return numbersOf(wanted).every((number, part) => number === (numbers[part] ?? 0));
}
function numbersOf(version) {
    return version.split('.').map((part) => Number.parseInt(part, 10) || 0);
}


/***/ }),

/***/ 99768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ CaseInsensitiveFolders),
/* harmony export */   IU: () => (/* binding */ isEmptyOrAbsent),
/* harmony export */   LC: () => (/* binding */ versionFoldersIn),
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   hu: () => (/* binding */ ensureFreeSpace),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83323);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);







/** Returns the sorted names in a folder, or none if it is missing or unreadable, as entries of PATH often are. */
function namesIn(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).sort();
    }
    catch {
        return [];
    }
}
function pathsIn(folder) {
    return namesIn(folder).map((name) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name));
}
/** Throws if the folder cannot be read, because it must not be mistaken for an empty one that we may overwrite. */
function isEmptyOrAbsent(folder) {
    return !(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ)(folder) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length === 0;
}
/** Returns the subfolders that are named after a version, newest first. */
function versionFoldersIn(parent) {
    return namesIn(parent)
        .filter((name) => /^\d+(\.\d+)*$/.test(name))
        .sort((a, b) => (0,_core_version_js__WEBPACK_IMPORTED_MODULE_6__/* .compareVersions */ .Z)(b, a))
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(parent, name))
        .filter(_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ);
}
/** Looks up names on any system as Windows does, ignoring letter case. Each folder is listed once. */
class CaseInsensitiveFolders {
    list;
    listings = new Map();
    constructor(list = namesIn) {
        this.list = list;
    }
    lowerCaseNames(folder) {
        return [...this.listing(folder).keys()];
    }
    /** Returns the path of the entry as it is spelled on disk. */
    entry(folder, name) {
        return this.listing(folder).get(name.toLowerCase());
    }
    listing(folder) {
        const listing = this.listings.get(folder) ??
            new Map(this.list(folder).map((name) => [name.toLowerCase(), node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name)]));
        this.listings.set(folder, listing);
        return listing;
    }
}
/** Fails unless the disk of `folder`, which need not exist yet, has room for `bytes`. */
async function ensureFreeSpace(folder, bytes) {
    let existing = folder;
    while (!(0,_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ)(existing) && node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(existing) !== existing)
        existing = node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(existing);
    const { bavail, bsize } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.statfs)(existing);
    if (bavail * bsize >= bytes)
        return;
    const shortage = `${folder} needs ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(bytes)}, but its disk has ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .formatBytes */ .z3)(bavail * bsize)} free.`;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('not-enough-disk-space', `${shortage} Free some space, or use a larger runner.`);
}


/***/ })

};
