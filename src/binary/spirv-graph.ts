// What the functions of a SPIR-V module do and refer to. This reads every instruction, so only suspect modules get it.
import { indexBy, reachableFrom } from '../core/collections.js';
import type { Bytes } from './bytes.js';
import { combineDigests, digest, type KernelBody } from './kernel-body.js';
import { ALL_OPCODES, forEachInstruction, type Instruction } from './spirv-instructions.js';
import { OP, readSpirv, type SpirvModule } from './spirv.js';

const OTHER_OP = { instructionSet: 11, extended: 12, constant: 43, composite: 44, constantOp: 52, variable: 59 };
const OP_CALL = 57;
const OP_BITCAST = 124;
/** Source lines, merge hints and lifetimes. */
const WITHOUT_EFFECT = [8, 317, 246, 247, 256, 257, 5887];
/** For each opcode, this gives the number of operands before the literals. Other instructions have only ids. */
const ID_OPERANDS: Readonly<Record<number, number>> = {
  59: 2,
  61: 3,
  62: 2,
  63: 2,
  64: 3,
  79: 4,
  81: 3,
  82: 4,
  123: 3,
  250: 1,
  251: 1,
};
/** OpenCL's vector loads and stores end with a literal. */
const ENDS_WITH_LITERAL = [171, 174, 176, 178, 179, 181];
const DECORATION = { fastMath: 40, hostAccess: [6147, 6188] };

/** A function, a variable or a constant. */
interface SpirvNode {
  readonly uses: Set<number>;
  readonly calls: Set<number>;
  /** A sum over its instructions, so their order and their ids do not count. */
  code: number;
  shape: number;
  fastMath?: boolean;
}

export class SpirvGraph {
  private readonly module: SpirvModule;
  private readonly kernels: ReadonlyMap<string, number>;
  private readonly nodes = new Map<number, SpirvNode>();
  /** The digests of numbers and vectors. What a variable holds does not count, as a string may be a path. */
  private readonly constants = new Map<number, number>();
  private readonly fastMath = new Set<number>();
  /** The id of each `device_global`, by the name that the descriptor has for it. */
  private readonly variables = new Map<string, number>();
  private readonly edges: { calls?: Map<number, number[]>; uses?: Map<number, number[]> } = {};
  private openClSet?: number;
  private current?: SpirvNode;

  constructor(bytes: Bytes) {
    this.module = readSpirv(bytes);
    this.kernels = new Map(Array.from(this.module.entryPoints, ([id, name]) => [name, id]));
    forEachInstruction(bytes, ALL_OPCODES, (instruction) => {
      if (this.current) this.readInFunction(instruction, this.current);
      else this.readGlobal(instruction);
    });
  }

  /** Finds direct and indirect callers. A function that is only in a table of virtual functions is not called. */
  kernelsCalling(id: number): string[] {
    return this.kernelsLeadingTo(id, 'calls');
  }

  /** Returns undefined if the module does not name the variable. */
  kernelsUsing(variable: string): string[] | undefined {
    const id = this.variables.get(variable);
    return id === undefined ? undefined : this.kernelsLeadingTo(id, 'uses');
  }

  bodyOf(kernel: string): KernelBody | undefined {
    const id = this.kernels.get(kernel);
    if (id === undefined) return undefined;
    const reached = reachableFrom([id], (caller) => this.nodes.get(caller)?.calls ?? []);
    const defined = reached
      .filter((each) => !this.module.imports.has(each))
      .flatMap((each) => this.nodes.get(each) ?? []);
    const imports = reached.flatMap((each) => this.module.imports.get(each) ?? []);
    return {
      code: combineDigests([...defined.map(({ code }) => code), ...imports]),
      shape: combineDigests(defined.map(({ shape }) => shape)),
      imports: imports.toSorted(),
      settings: defined.some(({ fastMath }) => fastMath) ? 'fast' : '',
      // A module has no names to match functions by, so their code must do. The translator may wrap a kernel in one more.
      helpers: defined
        .slice(defined[0]?.calls.size === 1 ? 2 : 1)
        .map(({ code }) => code)
        .sort()
        .join(),
    };
  }

  private kernelsLeadingTo(id: number, kind: 'calls' | 'uses'): string[] {
    const users = (this.edges[kind] ??= indexBy(this.nodes.keys(), (user) => this.nodes.get(user)?.[kind] ?? []));
    const reached = reachableFrom([id], (used) => users.get(used) ?? []);
    return reached.flatMap((each) => this.module.entryPoints.get(each) ?? []);
  }

  private readGlobal(it: Instruction): void {
    const define = (uses: readonly number[]): SpirvNode => {
      const node = { uses: new Set(uses), calls: new Set<number>(), code: 0, shape: 0 };
      this.nodes.set(it.operand(1), node);
      return node;
    };
    switch (it.opcode) {
      case OP.function:
        this.current = define([]);
        break;
      case OTHER_OP.constant:
        this.constants.set(it.operand(1), digest(it.operands(2).join()));
        break;
      case OTHER_OP.composite: {
        const members = it.operands(2);
        define(members.filter((id) => this.nodes.has(id)));
        this.constants.set(it.operand(1), digest(members.map((id) => this.constants.get(id)).join()));
        break;
      }
      case OTHER_OP.constantOp:
      case OTHER_OP.variable:
        define(it.operands(3));
        break;
      case OTHER_OP.instructionSet:
        if (it.text(1) === 'OpenCL.std') this.openClSet = it.operand(0);
        break;
      case OP.decorate:
        if (it.operand(1) === DECORATION.fastMath) this.fastMath.add(it.operand(0));
        if (DECORATION.hostAccess.includes(it.operand(1))) this.variables.set(it.text(3), it.operand(0));
    }
  }

  private readInFunction(it: Instruction, node: SpirvNode): void {
    if (it.opcode === OP.functionEnd) this.current = undefined;
    // Every other set of extended instructions is debug information.
    const isExtended = it.opcode === OTHER_OP.extended;
    if (WITHOUT_EFFECT.includes(it.opcode) || (isExtended && it.operand(2) !== this.openClSet)) return;
    if (it.opcode === OP_CALL) for (const edges of [node.calls, node.uses]) edges.add(it.operand(2));
    if (it.operandCount > 1 && this.fastMath.has(it.operand(1))) node.fastMath = true;

    let code = digest(it.opcode, isExtended ? it.operand(3) : 0);
    for (const id of idsOf(it)) {
      if (this.nodes.has(id)) node.uses.add(id);
      code = digest(code, this.constants.get(id) ?? 0);
    }
    // The translator guesses the types of pointers from the whole module, and casts where it must.
    if (it.opcode === OP_BITCAST) return;
    node.code = (node.code + code) % 2 ** 32;
    node.shape = (node.shape + digest(it.opcode)) % 2 ** 32;
  }
}

function idsOf(it: Instruction): number[] {
  const { opcode } = it;
  const operands = it.operands();
  if (opcode === OTHER_OP.extended)
    return operands.slice(4, ENDS_WITH_LITERAL.includes(it.operand(3)) ? -1 : undefined);
  // A group's reduction or scan says which it is in its fourth operand.
  const isCollective = (opcode >= 264 && opcode <= 271) || (opcode >= 349 && opcode <= 364) || opcode === 342;
  return isCollective ? operands.toSpliced(3, 1) : operands.slice(0, ID_OPERANDS[opcode]);
}
