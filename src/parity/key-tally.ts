import { plural } from '../core/wording.js';
import { toleranceAt, type Bound, PRECISIONS, shareOfBound, showNumber } from './bound.js';
import { printedDistance, type PrintedNumber, readNumber } from './readers/printed-number.js';

interface Difference {
  /** A place such as `frames[12].psnr`. */
  readonly where: string;
  /** The values as they were printed. */
  readonly reference: string;
  readonly candidate: string;
  /** It is Infinity if NaN or infinity meets another number, and undefined unless both values are numbers. */
  readonly distance?: number;
}

/** Sums up the comparison of all the values of one key. */
export class KeyTally {
  values = 0;
  finiteNumbers = 0;
  /** This counts null too, which is how strict JSON writers print NaN. */
  sharedNaNs = 0;
  failed = 0;
  largestDistance = 0;
  readonly digits = { reference: new PrintedDigits(), candidate: new PrintedDigits() };
  /** The difference that uses most of its bound. Under a relative or ULP bound that need not be the largest. */
  worst: Difference | undefined;
  /** The first two values that may be different texts, such as digests, though they are equal numbers. */
  equalOnlyAsNumbers: Difference | undefined;
  private worstShare = 0;

  constructor(
    readonly key: string,
    readonly bound: Bound,
  ) {}

  add(reference: string, candidate: string, areQuoted: boolean, locate: () => string): void {
    this.values++;
    if (reference === 'null' && candidate === 'null') this.sharedNaNs++;
    const a = this.bound.text ? undefined : readNumber(reference);
    const b = reference === candidate ? a : readNumber(candidate);
    let distance: number | undefined;
    let share: number;
    if (a !== undefined && b !== undefined) {
      distance = this.measure(a, b, reference, candidate);
      share = shareOfBound(this.bound, a.value, b.value, distance);
      if (distance === 0) {
        if (a !== b && Number.isFinite(a.value) && mayBeText(reference, candidate, areQuoted)) {
          this.equalOnlyAsNumbers ??= { where: locate(), reference, candidate };
        }
        return;
      }
      this.largestDistance = Math.max(this.largestDistance, distance);
    } else if (reference === candidate || reference.normalize() === candidate.normalize()) return;
    else share = Infinity;

    if (share > 1) this.failed++;
    if (this.isWorst(share, distance)) {
      this.worstShare = share;
      this.worst = { where: locate(), reference, candidate, distance };
    }
  }

  private measure(a: PrintedNumber, b: PrintedNumber, aText: string, bText: string): number {
    if (!Number.isFinite(a.value) || !Number.isFinite(b.value)) {
      if (Number.isNaN(a.value) && Number.isNaN(b.value)) this.sharedNaNs++;
      return Object.is(a.value, b.value) ? 0 : Infinity;
    }
    this.finiteNumbers++;
    this.digits.reference.add(a);
    this.digits.candidate.add(b);
    return a === b ? 0 : printedDistance(a, b, aText, bText);
  }

  private isWorst(share: number, distance = Infinity): boolean {
    if (this.worst === undefined) return true;
    return share === this.worstShare ? distance > (this.worst.distance ?? Infinity) : share > this.worstShare;
  }
}

/** Whether two spellings of a number may be different texts. Programs print zero as -0.000000, never as 0e123456. */
function mayBeText(reference: string, candidate: string, areQuoted: boolean): boolean {
  if (reference === `-${candidate}` || candidate === `-${reference}`) return false;
  return areQuoted || [reference, candidate].some((text) => /^0+e0*[1-9]\d*$/i.test(text));
}

/** How finely one file prints the numbers of one key. A single number cannot tell, since %g drops trailing zeros. */
class PrintedDigits {
  private finestPlace = Infinity;
  private mostDigits = 0;
  private smallest = Infinity;
  private largest = 0;
  private onlyIntegers = true;

  add({ value, place, digits }: PrintedNumber): void {
    const magnitude = Math.abs(value);
    if (place < this.finestPlace) this.finestPlace = place;
    if (digits > this.mostDigits) this.mostDigits = digits;
    if (magnitude > this.largest) this.largest = magnitude;
    if (magnitude < this.smallest && magnitude > 0) this.smallest = magnitude;
    if (place !== 0) this.onlyIntegers = false;
  }

  /** Says how the numbers are printed, if rounding them can hide a difference that `bound` forbids. */
  tooCoarseFor(bound: Bound): string | undefined {
    if (this.onlyIntegers || this.largest === 0) return undefined;
    const isExact = toleranceAt(this.largest, bound) === 0;
    const lossless = PRECISIONS[bound.ulp?.precision ?? (isExact ? 'float32' : 'float64')].digits;
    if (this.mostDigits >= lossless) return undefined;
    if (isExact) return plural(this.mostDigits, 'significant digit');
    const coarse = [this.largest, this.smallest].find((at) => this.stepAt(at) > toleranceAt(at, bound));
    return coarse === undefined ? undefined : `steps of ${showNumber(this.stepAt(coarse))}`;
  }

  /** %f has a fixed last place, and %e and %g a fixed count of digits. The coarser of the two is the true one. */
  private stepAt(magnitude: number): number {
    return Number(`1e${Math.max(this.finestPlace, Math.floor(Math.log10(magnitude)) - this.mostDigits + 1)}`);
  }
}
