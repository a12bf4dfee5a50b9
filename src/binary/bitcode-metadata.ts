// What a kernel in bitcode needs of a device. The compiler attaches that to the function as metadata.
import type { BitcodeRecord, BitcodeBlock } from './bitstream.js';
import type { Requirements } from './offload/descriptor.js';

const BLOCK = { metadata: 15, attachments: 16, kinds: 22 };
const RECORD = { value: 2, node: 3, strings: 35 };
/** Names, named nodes, attachments and the index have no id. Every other record takes the next id. */
const WITHOUT_ID = [4, 6, 10, 36, 38, 39];

/** An entry holds the id of a constant among the module's values, or the ids of a node's members. */
type MetadataEntry = { readonly value: number } | { readonly members: readonly number[] } | undefined;

export class BitcodeMetadata {
  private readonly kinds = new Map<number, string>();
  private readonly entries: MetadataEntry[] = [];

  /** `blocks` are those of the module. Metadata can refer only to the module's own constants. */
  constructor(
    blocks: readonly BitcodeBlock[],
    private readonly recordsOf: (block: BitcodeBlock) => Iterable<BitcodeRecord>,
    private readonly integerOf: (value: number) => number | undefined,
  ) {
    for (const block of blocks) {
      if (block.id === BLOCK.metadata) this.readEntries(block);
      if (block.id !== BLOCK.kinds) continue;
      for (const { values } of recordsOf(block))
        this.kinds.set(values[1] ?? 0, Buffer.from(values.slice(2)).toString());
    }
  }

  requirementsOf(body: BitcodeBlock): Requirements {
    const shared = this.entries.length;
    const attached = new Map<string | undefined, number[]>();
    for (const { block } of this.recordsOf(body)) {
      if (block?.id === BLOCK.metadata) this.readEntries(block);
      if (block?.id !== BLOCK.attachments) continue;
      // The function's record has pairs of a kind and a node. An instruction's record has one more operand.
      const [, ...pairs] = [...this.recordsOf(block)].find(({ values }) => values.length % 2 === 1)?.values ?? [];
      for (let at = 0; at < pairs.length; at += 2)
        attached.set(this.kinds.get(pairs[at] ?? 0), this.integersIn(pairs[at + 1] ?? 0));
    }
    this.entries.length = shared;
    return {
      aspects: [...(attached.get('sycl_used_aspects') ?? []), ...(attached.get('sycl_declared_aspects') ?? [])],
      subGroupSize: attached.has('sycl_explicit_simd') ? undefined : attached.get('intel_reqd_sub_group_size')?.[0],
      workGroupSize: attached.get('reqd_work_group_size')?.reduce((product, size) => product * size, 1),
    };
  }

  /** An aspect is a number, or a node of its name and its number. */
  private integersIn(id: number, depth = 2): number[] {
    const entry = this.entries[id];
    if (entry === undefined) return [];
    if ('value' in entry) return [this.integerOf(entry.value)].filter((value) => value !== undefined);
    return depth === 0 ? [] : entry.members.slice(0, 100).flatMap((member) => this.integersIn(member, depth - 1));
  }

  private readEntries(block: BitcodeBlock): void {
    for (const { values, blob } of this.recordsOf(block)) {
      const [code, ...operands] = values;
      if (code === undefined || WITHOUT_ID.includes(code)) continue;
      if (code === RECORD.strings) this.entries.length += Math.min(operands[0] ?? 0, (blob?.size ?? 0) * 2);
      else if (code === RECORD.value) this.entries.push({ value: operands[1] ?? 0 });
      else this.entries.push(code === RECORD.node ? { members: operands.map((member) => member - 1) } : undefined);
    }
  }
}
