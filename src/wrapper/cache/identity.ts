// The parts of a key that stand for tools, and for the files that their steps name.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Step } from '../../compiler/steps.js';
import type { Environment } from '../../core/environment.js';
import { identifyOcloc, oclocVariables } from '../../devices/ocloc-identity.js';
import { isFile, statOf } from '../../system/files.js';
import { digest, hashFile } from '../../system/hashes.js';
import { Store } from '../../system/store/store.js';
import { record } from '../journal.js';
import { runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

/** The action empties this folder of the wrapper's on each run. */
export const ANSWERS_FOLDER = 'answers';
/** The action gives this variable a new value for each build. */
export const BUILD_VARIABLE = 'SYCL_WINDOWS_CI_BUILD';
/** A smaller file is hashed faster than its hash is looked up. */
const MIN_BYTES_TO_REMEMBER = 1_000_000;

/** A build's many commands ask the same few questions about a file. The answer holds until that file changes. */
export function remembered<Answer>(
  file: string,
  question: readonly unknown[],
  wrapper: Wrapper,
  ask: () => Promise<Answer>,
): Promise<Answer> {
  const { size, mtimeMs, ctimeMs } = statOf(file) ?? {};
  const key = digest([JSON.stringify([file, size, mtimeMs, ctimeMs, question])]);
  return new Store(path.join(wrapper.folder, ANSWERS_FOLDER)).getOrCreate(key, wrapper, ask);
}

/** For an answer that depends on more than one file. A later `ninja` has no mark of its build, and so asks each time. */
export function oncePerBuild(
  question: readonly unknown[],
  wrapper: Wrapper,
  ask: () => Promise<string>,
): Promise<string> {
  const build = wrapper.env.get(BUILD_VARIABLE);
  return build === undefined ? ask() : remembered('', [build, question], wrapper, ask);
}

/** `path.resolve` would drop a `..` as text, which after a symbolic link leads to another file. */
export function pathAsOpened(cwd: string, name: string): string {
  return path.isAbsolute(name) ? name : cwd + path.sep + name;
}

/** Returns the files that the steps name and that exist: the tools, and inputs such as a profile or a device library. */
export function filesNamedIn(steps: readonly Step[], cwd: string): string[] {
  const names = new Set(
    steps.flat().flatMap((arg) => [arg, ...(/=(.*)/.exec(arg)?.[1]?.split(/[=,]/) ?? []), arg.replace(/^[^=]*=/, '')]),
  );
  return [...new Set(Array.from(names, (name) => pathAsOpened(cwd, name)))].filter(isFile);
}

export async function digestOfFiles(files: readonly string[], wrapper: Wrapper): Promise<string> {
  const parts: (string | Buffer)[] = [];
  for (const file of files) {
    const isLarge = (statOf(file)?.size ?? 0) >= MIN_BYTES_TO_REMEMBER;
    parts.push(file, isLarge ? await remembered(file, ['hash'], wrapper, () => hashFile(file)) : readFileSync(file));
  }
  return digest(parts);
}

export function digestOfEnvironment(env: Environment): string {
  return digest(Object.entries(env.toObject()).sort().flat());
}

/** `ocloc` is the one that the compiler would run, which in 2024.2 need not be the one on PATH. */
export function oclocIdentity(ocloc: string | undefined, scratch: string, wrapper: Wrapper): Promise<string> {
  const { env, settings } = wrapper;
  const variables = oclocVariables(env);
  const run = (command: readonly string[]): Promise<unknown> =>
    runTool(command, [], wrapper, { cwd: scratch, capture: true });
  return oncePerBuild([ocloc, variables, env.get('LD_LIBRARY_PATH')], wrapper, async () => {
    const parts = [...variables];
    for (const program of new Set([ocloc, settings.ocloc].filter((it) => it !== undefined).filter(isFile))) {
      const { version, revision, files } = await identifyOcloc(program, scratch, env, run);
      if (parts.length === variables.length) record({ oclocVersion: version }, wrapper);
      parts.push(version, revision, await digestOfFiles(files, wrapper));
    }
    return digest(parts);
  });
}
