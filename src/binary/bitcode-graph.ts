// What the kernels of a bitcode module do. The record layouts are those of LLVMBitCodes.h and BitcodeWriter.cpp.
// Every type, constant and instruction becomes a digest of its parts, since numbers differ from module to module.
import { reachableFrom } from '../core/collections.js';
import { GLOBAL, readModule } from './bitcode.js';
import { BitcodeMetadata } from './bitcode-metadata.js';
import { type Abbreviation, type BitcodeRecord, type BitcodeBlock, readBlockInfo, recordsOf } from './bitstream.js';
import type { Bytes } from './bytes.js';
import { combineDigests, digest, type KernelBody } from './kernel-body.js';
import type { Requirements } from './offload/descriptor.js';

const BLOCK = { info: 0, attributeLists: 9, attributeGroups: 10, constants: 11, function: 12, types: 17 };
const TYPE = { count: 1, void: 2, structName: 19, target: 26 };
/** For each type code, this gives the range of the operands that are types themselves. */
const INNER_TYPES: Readonly<Record<number, [first: number, end?: number]>> = {
  8: [0, 1],
  11: [1],
  12: [1, 2],
  18: [1],
  20: [1],
  21: [1],
  26: [1],
};
const CONSTANT = { setType: 1, integer: 4, aggregate: 7, strings: [8, 9], cast: 11, plain: [2, 3, 4, 5, 6, 22, 26] };
const LOCAL_LINKAGES = [3, 9];
const OPTION = /(sycl-optlevel|[a-z-]*(?:fp|trapping)-math[\w-]*)\0([^\0]*)/g;

const INSTRUCTION = { phi: 16, call: 34 };
/** The count of blocks, source lines, debug records and operand bundles do not change what a function does. */
const WITHOUT_EFFECT = [1, 33, 35, 55, 60, 61, 62, 63, 64, 65];
/** Return, branch, switch, unreachable, fence and the stores. */
const WITHOUT_RESULT = [10, 11, 12, 31, 36, 44, 45];
/**
 * An instruction's operands: `V` is a value, followed by its type if it comes later; `v` one without; `t` a type;
 * `a` a value by its absolute number; `n` a number; `_` is ignored, as are flags and alignments at the end.
 * What follows `*` repeats.
 */
const LAYOUTS: Readonly<Record<number, string>> = {
  2: 'Vvn',
  3: 'Vtn',
  6: 'VV',
  7: 'VvV',
  8: 'Vvv',
  10: 'V',
  11: '__v',
  12: 'tv_*a_',
  16: 't',
  19: 'tta',
  20: 'Vt',
  26: 'V*n',
  27: 'VV*n',
  28: 'Vvn',
  29: 'VvV',
  31: '',
  36: 'n',
  41: 'Vt',
  43: '_t*V',
  44: 'VV',
  45: 'VV',
  46: 'VVv',
  56: 'Vn',
  58: 'V',
  59: 'VVn',
};
const HAS_MATH_FLAGS = 2 ** 17;
const MAX_CONSTANT_DEPTH = 16;
const LARGE_NUMBER = 2 ** 16;

interface BitcodeType {
  readonly digest: number;
  readonly code: number;
  readonly operands: readonly number[];
}

interface BitcodeFunction {
  readonly name: string;
  readonly type: number;
  readonly isLocal: boolean;
  readonly attributes: number;
  body?: BitcodeBlock;
}

interface BitcodeValue {
  digest?: number;
  /** A constant or a local variable is digested from its `own` digest and the values that are its `parts`. */
  readonly own?: number;
  readonly parts?: readonly number[];
  readonly function?: BitcodeFunction;
  readonly integer?: number;
}

interface FunctionDigest {
  readonly code: number;
  readonly shape: number;
  readonly callees: ReadonlySet<BitcodeFunction>;
  readonly largeNumbers: readonly number[];
}

export class BitcodeGraph {
  private readonly types: BitcodeType[] = [];
  private readonly values: BitcodeValue[] = [];
  private readonly functions = new Map<string, BitcodeFunction>();
  private readonly blocks: BitcodeBlock[] = [];
  private readonly codes = new Map<BitcodeFunction, FunctionDigest | undefined>();
  private readonly optionsOfGroup = new Map<number, string>();
  private readonly attributeLists: number[][] = [];
  private shared = new Map<number, Abbreviation[]>();

  constructor(bytes: Bytes) {
    const { module, strings } = readModule(bytes);
    const defined: BitcodeFunction[] = [];
    let bodies = 0;
    for (const { values, block } of recordsOf(module)) {
      const [code, nameOffset = 0, nameSize = 0, type = 0, , second = 0, linkage = 0, attributes = 0] = values;
      if (block?.id === BLOCK.function) Object.assign(defined[bodies++] ?? {}, { body: block });
      else if (block) this.readBlock(block);
      if (!Object.values(GLOBAL).includes(code ?? 0)) continue;

      const name = strings.read(nameOffset, nameSize).toString();
      const isLocal = LOCAL_LINKAGES.includes(linkage);
      if (code === GLOBAL.function) {
        const declared = { name, type, isLocal, attributes };
        this.functions.set(name, declared);
        if (second === 0) defined.push(declared);
        this.values.push({ digest: second === 0 ? 0 : digest(name), function: declared });
      } else {
        // The name of a source's own variable may be a number that the compiler gave it.
        const isLocalVariable = code === GLOBAL.variable && isLocal;
        this.values.push(isLocalVariable ? { own: 0, parts: [second - 1] } : { digest: digest(name) });
      }
    }
  }

  /** Returns undefined if the kernel is not defined, or has an instruction that this reader does not know. */
  bodyOf(name: string): KernelBody | undefined {
    const kernel = this.functions.get(name);
    if (kernel?.body === undefined) return undefined;
    const reached = reachableFrom([kernel], (caller) => this.codeOf(caller)?.callees ?? []);
    const defined = reached.filter(({ body }) => body);
    const codes = defined.flatMap((each) => this.codeOf(each) ?? []);
    if (codes.length < defined.length) return undefined;

    const groups = this.attributeLists[kernel.attributes - 1] ?? [];
    const settings = groups.map((group) => this.optionsOfGroup.get(group) ?? '').join('');
    const names = (some: readonly BitcodeFunction[]): string[] => some.map((each) => each.name).sort();
    const inlinable = settings.includes('sycl-optlevel=0') ? [] : defined.slice(1);
    return {
      code: combineDigests(codes.map(({ code }) => code)),
      shape: combineDigests(codes.map(({ shape }) => shape)),
      settings,
      imports: names(reached.filter(({ body }) => !body)),
      helpers: inlinable.some(({ isLocal }) => isLocal) ? undefined : names(inlinable).join(),
      largeNumbers: codes.flatMap(({ largeNumbers }) => largeNumbers),
    };
  }

  /** Returns the requirements of those `kernels` that the module defines. */
  requirementsOf(kernels: readonly string[]): Map<string, Requirements> {
    const records = this.records.bind(this);
    const metadata = new BitcodeMetadata(this.blocks, records, (id) => this.values[id]?.integer);
    const found = new Map<string, Requirements>();
    for (const name of kernels) {
      const body = this.functions.get(name)?.body;
      if (body) found.set(name, metadata.requirementsOf(body));
    }
    return found;
  }

  private records(block: BitcodeBlock): Iterable<BitcodeRecord> {
    return recordsOf(block, this.shared.get(block.id));
  }

  private readBlock(block: BitcodeBlock): void {
    this.blocks.push(block);
    if (block.id === BLOCK.info) this.shared = readBlockInfo(block);
    else if (block.id === BLOCK.types) this.readTypes(block);
    else if (block.id === BLOCK.constants) this.readConstants(block);
    else if (block.id === BLOCK.attributeLists) {
      for (const { values } of this.records(block)) this.attributeLists.push(values.slice(1));
    } else if (block.id === BLOCK.attributeGroups) {
      for (const { values } of this.records(block)) {
        const options = Buffer.from(values.slice(3)).toString('latin1').matchAll(OPTION);
        const text = Array.from(options, ([, key = '', value = '']) => `${key}=${value} `).join('');
        this.optionsOfGroup.set(values[1] ?? 0, text);
      }
    }
  }

  private readTypes(block: BitcodeBlock): void {
    for (const { values } of this.records(block)) {
      const [code = 0, ...operands] = values;
      if (code === TYPE.count || code === TYPE.structName) continue;
      const [first, end] = INNER_TYPES[code] ?? [0, 0];
      // A target's type says how many of its operands are types.
      const last = code === TYPE.target ? 1 + (operands[0] ?? 0) : (end ?? operands.length);
      const parts = operands.map((operand, index) =>
        index >= first && index < last ? this.typeDigest(operand) : operand,
      );
      this.types.push({ digest: digest(code, parts.join()), code, operands });
    }
  }

  private readConstants(block: BitcodeBlock): void {
    let type = 0;
    for (const { values } of this.records(block)) {
      const [code = 0, ...operands] = values;
      const own = digest(code, this.typeDigest(type));
      if (code === CONSTANT.setType) type = operands[0] ?? 0;
      // A string may be a path, or an id that is made for each source.
      else if (CONSTANT.strings.includes(code)) this.values.push({ digest: code });
      else if (CONSTANT.plain.includes(code))
        this.values.push({ digest: digest(own, operands.join()), integer: integerOf(code, operands) });
      else if (code === CONSTANT.aggregate) this.values.push({ own, parts: operands });
      else this.values.push({ own, parts: code === CONSTANT.cast ? operands.slice(2) : [] });
    }
  }

  private typeDigest(id: number): number {
    return this.types[id]?.digest ?? 0;
  }

  private valueDigest(id: number, depth = 0): number {
    const value = this.values[id];
    if (value === undefined || depth > MAX_CONSTANT_DEPTH) return 0;
    if (value.digest !== undefined) return value.digest;
    // A variable may point to itself.
    value.digest = 0;
    const { own = 0, parts = [] } = value;
    value.digest = parts.reduce((sum, part) => digest(sum, this.valueDigest(part, depth + 1)), own);
    return value.digest;
  }

  private codeOf(target: BitcodeFunction): FunctionDigest | undefined {
    if (target.body && !this.codes.has(target)) {
      const globals = this.values.length;
      this.codes.set(target, this.readFunction(target.body, target.type));
      this.values.length = globals;
    }
    return this.codes.get(target);
  }

  /** Sums over the instructions, so that their order counts only where one uses another. */
  private readFunction(body: BitcodeBlock, type: number): FunctionDigest | undefined {
    const parameters = this.types[type]?.operands.slice(2) ?? [];
    for (const [index, parameter] of parameters.entries())
      this.values.push({ digest: digest(index, this.typeDigest(parameter)) });
    const found = { code: 0, shape: 0, callees: new Set<BitcodeFunction>(), largeNumbers: [] as number[] };
    for (const { values, block } of this.records(body)) {
      if (block?.id === BLOCK.constants) {
        const first = this.values.length;
        this.readConstants(block);
        found.largeNumbers = this.values
          .slice(first)
          .map(({ integer = 0 }) => integer)
          .filter((it) => it >= LARGE_NUMBER);
      }
      const [opcode] = values;
      if (opcode === undefined || WITHOUT_EFFECT.includes(opcode)) continue;
      const { layout, callee, hasResult } = this.describe(opcode, values);
      if (layout === undefined) return undefined;
      const code = this.instructionDigest(values, layout);
      if (hasResult) this.values.push({ digest: code });
      if (callee?.name.startsWith('llvm.dbg.') || callee?.name.startsWith('llvm.experimental.noalias')) continue;
      if (callee) found.callees.add(callee);
      found.code = (found.code + code) % 2 ** 32;
      found.shape = (found.shape + digest(opcode)) % 2 ** 32;
    }
    return found;
  }

  private describe(
    opcode: number,
    values: readonly number[],
  ): { layout?: string; callee?: BitcodeFunction; hasResult: boolean } {
    if (opcode !== INSTRUCTION.call) return { layout: LAYOUTS[opcode], hasResult: !WITHOUT_RESULT.includes(opcode) };
    // A call has attributes, a calling convention, optional flags, the function's type, the function and arguments.
    const skipped = ((values[2] ?? 0) & HAS_MATH_FLAGS) === 0 ? 2 : 3;
    const [type = 0, distance = 0] = values.slice(1 + skipped);
    const [, result = 0, ...parameters] = this.types[type]?.operands ?? [];
    return {
      layout: `${'_'.repeat(skipped)}tV${'v'.repeat(parameters.length)}*V`,
      callee: this.values[this.values.length - distance]?.function,
      hasResult: this.types[result]?.code !== TYPE.void,
    };
  }

  private instructionDigest(values: readonly number[], layout: string): number {
    const [opcode = 0] = values;
    const next = this.values.length;
    const [once = '', repeated = ''] = layout.split('*');
    let code = digest(opcode);
    for (let at = 1, step = 0; at < values.length; at++, step++) {
      const kind = once[step] ?? repeated[(step - once.length) % repeated.length];
      const operand = values[at] ?? 0;
      if (kind === 'n') code = digest(code, operand);
      else if (kind === 't') code = digest(code, this.typeDigest(operand));
      else if (kind === 'a') code = digest(code, this.valueDigest(operand));
      else if (kind === 'v' || kind === 'V') code = digest(code, this.valueDigest(next - operand));
      // A distance to a later value has wrapped around.
      if (kind === 'V' && (operand === 0 || operand > next)) at++;
    }
    if (opcode !== INSTRUCTION.phi) return code;
    // A phi has pairs of a signed distance and a block, in no fixed order.
    for (let at = 2; at + 1 < values.length; at += 2) {
      const operand = values[at] ?? 0;
      if (operand % 2 === 0) code = (code + this.valueDigest(next - operand / 2)) % 2 ** 32;
    }
    return code;
  }
}

/** Zero has a record of its own, and any other integer has its sign in the lowest bit. */
function integerOf(code: number, [operand = 0]: readonly number[]): number {
  return code === CONSTANT.integer ? Math.floor(operand / 2) : 0;
}
