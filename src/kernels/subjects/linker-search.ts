import { indexBy, reachableFrom } from '../../core/collections.js';
import type { Part } from '../scan/contents.js';

type Linkable = Pick<Part, 'linkage'>;

/** Models a linker, which takes from a static library only the members that define a symbol that it needs. */
export class LinkerSearch<Member extends Linkable> {
  private readonly definers: ReadonlyMap<string, Member[]>;

  constructor(members: readonly Member[]) {
    this.definers = indexBy(members, ({ linkage }) => linkage.defines);
  }

  /** Returns the members that `object` is sure to pull in directly. If several define a symbol, linkers differ. */
  neededBy(object: Linkable, alreadyDefined?: ReadonlySet<string>): Member[] {
    return object.linkage.needs.flatMap((symbol) => {
      const definers = this.definers.get(symbol) ?? [];
      return definers.length === 1 && !alreadyDefined?.has(symbol) ? definers : [];
    });
  }

  /** Returns the members that a link of these objects is sure to take. */
  pulledInBy(objects: readonly Linkable[]): Member[] {
    const defined = new Set(objects.flatMap(({ linkage }) => linkage.defines));
    const neededBy = (object: Linkable): Member[] => this.neededBy(object, defined);
    return reachableFrom(objects.flatMap(neededBy), neededBy);
  }
}
