// The note that the wrapper leaves beside a static library whose device link it had to leave to the library's users.
// The library itself is then as the archiver made it, and shows nothing of the reason.
import { readFileSync } from 'node:fs';
import { removeFile, writeAtomically } from '../../system/files.js';

export interface Deferral {
  /** Follows "cannot register its kernels itself:". */
  readonly reason: string;
  /** The user chose it, for every library. */
  readonly isAskedFor?: boolean;
}

/** With nothing, it removes the note. */
export function writeDeferral(library: string, deferral: Deferral | undefined): Promise<void> {
  const note = noteOf(library);
  return deferral ? writeAtomically(note, JSON.stringify(deferral)) : removeFile(note);
}

/** A damaged note excuses nothing. */
export function readDeferral(library: string): Deferral | undefined {
  try {
    const deferral = JSON.parse(readFileSync(noteOf(library), 'utf8')) as Partial<Deferral>;
    return typeof deferral.reason === 'string' ? { ...deferral, reason: deferral.reason } : undefined;
  } catch {
    return undefined;
  }
}

function noteOf(library: string): string {
  return `${library}.deferred.json`;
}
