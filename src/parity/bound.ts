type Precision = 'float32' | 'float64';

/** How far a candidate may be from its reference. Meeting one limit is enough. With no limit, the two must be equal. */
export interface Bound {
  readonly absolute?: number;
  /** This is a share of the reference's magnitude. */
  readonly relative?: number;
  readonly ulp?: { readonly count: number; readonly precision: Precision };
  /** The values are text, however much they look like numbers. */
  readonly text?: true;
}

/** `digits` is how many significant decimal digits tell any two values of the type apart. */
export const PRECISIONS = {
  float32: { digits: 9, epsilon: 2 ** -23 },
  float64: { digits: 17, epsilon: 2 ** -52 },
};

/** Keeps a difference that is exactly at a relative bound from being rounded past it. */
const ROUNDING = 1 + 4 * Number.EPSILON;
const bits = new DataView(new ArrayBuffer(8));

/** Returns the share of its bound that a difference uses. A share over 1 is out of bounds. */
export function shareOfBound(bound: Bound, reference: number, candidate: number, distance: number): number {
  if (distance === 0) return 0;
  if (distance === Infinity) return Infinity;
  const { absolute = 0, relative = 0, ulp } = bound;
  const share = distance / Math.max(absolute, relative * Math.abs(reference) * ROUNDING);
  if (ulp === undefined) return share;
  const steps = ulpDistance(reference, candidate, ulp.precision);
  return steps === 0 ? 0 : Math.min(share, steps / ulp.count);
}

/** Estimates the largest difference that `bound` accepts at this magnitude. */
export function toleranceAt(magnitude: number, { absolute = 0, relative = 0, ulp }: Bound): number {
  const inUlps = ulp ? ulp.count * PRECISIONS[ulp.precision].epsilon * 2 ** Math.floor(Math.log2(magnitude)) : 0;
  return Math.max(absolute, relative * magnitude, inUlps);
}

/** Counts the steps between two numbers, after rounding each to `precision`. */
export function ulpDistance(a: number, b: number, precision: Precision): number {
  if (precision === 'float32') {
    const fits = Number.isFinite(Math.fround(a)) && Number.isFinite(Math.fround(b));
    return fits ? Math.abs(float32Rank(a) - float32Rank(b)) : Infinity;
  }
  return Math.abs(Number(float64Rank(a) - float64Rank(b)));
}

function float32Rank(value: number): number {
  bits.setFloat32(0, Math.abs(value));
  return value < 0 ? -bits.getUint32(0) : bits.getUint32(0);
}

function float64Rank(value: number): bigint {
  bits.setFloat64(0, Math.abs(value));
  return value < 0 ? -bits.getBigUint64(0) : bits.getBigUint64(0);
}

export function describeBound({ absolute, relative, ulp, text }: Bound): string {
  if (text) return 'text';
  const limits = [
    absolute && `absolute ${showNumber(absolute)}`,
    relative && `relative ${showNumber(relative)}`,
    ulp && `${ulp.count} ULP of ${ulp.precision}`,
  ];
  return limits.filter(Boolean).join(' or ') || 'exact';
}

/** Shows small numbers as people write tolerances: 2.5e-6, not 0.0000025. */
export function showNumber(value: number): string {
  const rounded = Number(value.toPrecision(6));
  return rounded !== 0 && rounded < 1e-3 ? rounded.toExponential() : String(rounded);
}
