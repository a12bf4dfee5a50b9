// All that decides what ocloc makes of an input, other than its arguments.
import { readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Environment } from '../core/environment.js';
import { isFile } from '../system/files.js';
import { pathsIn } from '../system/folders.js';

/** ocloc and the GPU compiler behind it read these variables. */
const OCLOC_VARIABLE = /^(IGC_|NEO|OCLOC_(?!ROOT))/i;
/** These libraries do ocloc's work. On Windows they lie beside it. An older ocloc does not tell their version. */
const OCLOC_LIBRARY = /^(lib)?(ocloc|igc|igdfcl|iga).*\.(dll|so[.\d]*)$/i;
const LIBRARY_FOLDERS = ['/usr/local/lib', '/usr/lib/x86_64-linux-gnu', '/usr/lib64'];

interface OclocIdentity {
  /** These two are empty if it does not tell them. */
  readonly version: string;
  readonly revision: string;
  /** The program and its libraries, for the caller to hash. */
  readonly files: readonly string[];
}

export function oclocVariables(env: Environment): string[] {
  // With this one, a variable of any name may be a debug key.
  const all = Object.entries(env.toObject()).filter(
    ([name]) => env.get('NEOReadDebugKeys') || OCLOC_VARIABLE.test(name),
  );
  return all.sort().flat();
}

/** `run` starts a command in the empty folder `scratch`. */
export async function identifyOcloc(
  program: string,
  scratch: string,
  env: Environment,
  run: (command: readonly string[]) => Promise<unknown>,
): Promise<OclocIdentity> {
  const query = async (question: string): Promise<string> => {
    await run([program, 'query', question]);
    // It answers in a file named after the question.
    const answer = path.join(scratch, question);
    return isFile(answer) ? readFileSync(answer, 'latin1').replace(/[\0\s]+$/, '') : '';
  };
  const [version, revision] = await Promise.all([query('OCL_DRIVER_VERSION'), query('IGC_REVISION')]);
  const elsewhere = revision === '' ? [...env.list('LD_LIBRARY_PATH'), ...LIBRARY_FOLDERS] : [];
  const libraries = [path.dirname(realpathSync(program)), ...elsewhere]
    .flatMap(pathsIn)
    .filter((file) => OCLOC_LIBRARY.test(path.basename(file)) && isFile(file));
  return { version, revision, files: [program, ...new Set(libraries.map((file) => realpathSync(file)).sort())] };
}
