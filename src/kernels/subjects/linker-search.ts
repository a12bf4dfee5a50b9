import { indexBy, reachableFrom } from '../../core/collections.js';
import type { Part } from '../scan/contents.js';

type Linkable = Pick<Part, 'linkage'>;

/** How a linker takes members from static libraries: those that define what the objects so far need, and no others. */
export class LinkerSearch<Member extends Linkable> {
  private readonly definers: ReadonlyMap<string, Member[]>;

  constructor(members: readonly Member[]) {
    this.definers = indexBy(members, ({ linkage }) => linkage.defines);
  }

  /** The members that `object` itself is sure to bring in. Where several define a symbol, linkers differ. */
  neededBy(object: Linkable, alreadyDefined?: ReadonlySet<string>): Member[] {
    return object.linkage.needs.flatMap((symbol) => {
      const definers = this.definers.get(symbol) ?? [];
      return definers.length === 1 && !alreadyDefined?.has(symbol) ? definers : [];
    });
  }

  /** The members that a link of these objects is sure to take. */
  pulledInBy(objects: readonly Linkable[]): Member[] {
    const defined = new Set(objects.flatMap(({ linkage }) => linkage.defines));
    const neededBy = (object: Linkable): Member[] => this.neededBy(object, defined);
    return reachableFrom(objects.flatMap(neededBy), neededBy);
  }
}
