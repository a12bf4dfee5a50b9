import { indexBy, reachableFrom } from '../../core/collections.js';
import type { ScannedPart } from '../scan/scanner.js';

/** Models a linker, which takes from a static library only the members that define a symbol that it needs. */
export class LinkerSearch {
  private readonly definers: ReadonlyMap<string, ScannedPart[]>;

  constructor(members: readonly ScannedPart[]) {
    this.definers = indexBy(members, ({ linkage }) => linkage.defines);
  }

  /** Returns the members that `object` is sure to pull in directly. If several define a symbol, linkers differ. */
  neededBy(object: ScannedPart, alreadyDefined?: ReadonlySet<string>): ScannedPart[] {
    return object.linkage.needs.flatMap((symbol) => {
      const definers = this.definers.get(symbol) ?? [];
      return definers.length === 1 && !alreadyDefined?.has(symbol) ? definers : [];
    });
  }

  /** Returns the members that a link of these objects is sure to take. */
  pulledInBy(objects: readonly ScannedPart[]): ScannedPart[] {
    const defined = new Set(objects.flatMap(({ linkage }) => linkage.defines));
    const neededBy = (object: ScannedPart): ScannedPart[] => this.neededBy(object, defined);
    return reachableFrom(objects.flatMap(neededBy), neededBy);
  }
}
