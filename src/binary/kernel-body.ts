/** A kernel's device code, reduced to what is the same wherever the same source is compiled in the same way. */
export interface KernelBody {
  /** A digest of its instructions and constants, and of those of the functions that it calls. */
  readonly code: number;
  /** A digest of only the kinds of its instructions. */
  readonly shape: number;
  /** The compiler options that the code records. Different options make different code from the same source. */
  readonly settings: string;
  /** The functions that it calls and its module does not define, sorted. */
  readonly imports: readonly string[];
  /**
   * Identifies the functions that were not inlined, since inlining depends on what else a source holds. It is undefined
   * if such a function may have been specialized for its other callers.
   */
  readonly helpers?: string;
  /** The magnitudes of its large integer constants. Only bitcode lists them. */
  readonly largeNumbers?: readonly number[];
}

/** The result does not depend on the order of the parts. */
export function combineDigests(parts: readonly (number | string)[]): number {
  return digest(parts.toSorted().join());
}

/** FNV-1a, with a shift so that high bits count too. It is quick, and tells apart what differs by accident. */
export function digest(...parts: readonly (number | string)[]): number {
  let hash = 0x811c_9dc5;
  const add = (value: number): void => {
    hash = Math.imul(hash ^ value, 0x0100_0193);
    hash ^= hash >>> 15;
  };
  for (const part of parts) {
    if (typeof part === 'number') add(part);
    else for (let index = 0; index < part.length; index++) add(part.charCodeAt(index));
  }
  return hash >>> 0;
}
