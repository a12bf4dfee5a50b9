// The wrapper writes a note beside a static library whose device link it defers to the programs that use the library.
// The library itself is then unchanged, and does not show the reason.
import { removeFile, writeAtomically } from '../../system/files.js';

export interface Deferral {
  /** Completes the sentence "… cannot register its kernels itself:". */
  readonly reason: string;
  /** Whether every library defers its device link, which the user has chosen or been told. */
  readonly isAskedFor?: boolean;
}

/** Removes the note if `deferral` is undefined. */
export function writeDeferral(library: string, deferral: Deferral | undefined): Promise<void> {
  const note = deferralFile(library);
  return deferral ? writeAtomically(note, JSON.stringify(deferral)) : removeFile(note);
}

export function deferralFile(library: string): string {
  return `${library}.deferred.json`;
}
