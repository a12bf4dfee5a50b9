// Explains why the runtime threw "No kernel named … was found". The binaries show which of three causes it is.
import path from 'node:path';
import { Failure } from '../../core/errors.js';
import { printable } from '../../core/text.js';
import { listSome } from '../../core/wording.js';
import { walkImports } from '../../dlls/modules.js';
import { compiledKernels, registeredKernels } from '../../kernels/scan/contents.js';
import { functionOfLambda, sourceName } from '../../kernels/names.js';
import type { ScannedFile } from '../../kernels/scan/scanner.js';
import type { BuildContents } from '../build-contents.js';
import { originalKernelName } from '../coverage/kernel-list.js';
import type { LoggedResult } from '../harness.js';

export interface LostKernel {
  /** The mangled name. It is empty if the device pass never saw the launch. */
  readonly name: string;
  /** The arguments of the test's command, resolved as paths. */
  readonly command: readonly string[];
}

const PORTABLE_TARGET = 'spir64';
export const NO_KERNEL = /No kernel named\s/;

export function findLostKernel({ stdout = '', stderr = '', command = [], cwd }: LoggedResult): LostKernel | undefined {
  const output = `${stdout}\n${stderr}`;
  const start = output.search(NO_KERNEL);
  if (start < 0) return undefined;
  const rest = printable(output.slice(start, start + 20_000)).replace(NO_KERNEL, '');
  // Catch2 wraps long lines, with a hyphen inside a word.
  const name = (/^([\w$.\s-]*?)\swas\s+found/.exec(rest) ?? /^([\w$.]*)/.exec(rest))?.[1] ?? '';
  return structuredClone({ name: name.replace(/[\s-]/g, ''), command: command.map((arg) => path.resolve(cwd, arg)) });
}

export async function explainLostKernel(
  { name, command }: LostKernel,
  build: BuildContents,
  buildAction: string,
): Promise<string> {
  const files = await filesBehind(command, build).catch((error: unknown) => {
    // The test is red anyway, so the general advice is enough.
    if (error instanceof Failure) return [];
    throw error;
  });
  return `"${`No kernel named ${name.slice(0, 300)}`.trim()}" means that ${causeOf(name, files, buildAction)}`;
}

/** Returns the command's SYCL programs and their libraries. A script could run any binary of the build. */
async function filesBehind(command: readonly string[], build: BuildContents): Promise<ScannedFile[]> {
  const { scanner } = build;
  const linked = (await build.read()).files.filter(({ kind }) => kind === 'linked');
  const byName = new Map(linked.map((file) => [path.basename(file.file).toLowerCase(), file]));
  const named = walkImports(
    command.flatMap((file) => scanner.scanIfBinary(file) ?? []),
    ({ parts }) => parts.flatMap(({ loads }) => loads),
    (library) => byName.get(library.toLowerCase()),
  ).flatMap((file) => [file, ...scanner.loadedWith(file)]);
  return [...new Set(named.some(usesSycl) ? named : linked)].filter(usesSycl);
}

function causeOf(name: string, files: readonly ScannedFile[], buildAction: string): string {
  const parts = files.flatMap((file) => file.parts);
  const holders = files.filter((file) => registeredKernels(file.parts).has(name));
  const images = parts.flatMap((part) => part.images.filter(({ kernels }) => kernels.includes(name)));
  const targets = [...new Set(images.map(({ target }) => target))];
  if (files.length === 0 || targets.includes(PORTABLE_TARGET)) {
    return (
      'the kernel is not registered, has another name on the device, or has no code for this device. ' +
      `Build it with ${buildAction}; check-kernels shows which it is.`
    );
  }
  if (targets.length > 0) {
    return (
      `this kernel is built for another device: ${namesOf(holders)} has it only for ${targets.join(' and ')}. ` +
      `Test on such a device, or add ${PORTABLE_TARGET} to -fsycl-targets.`
    );
  }
  if (!compiledKernels(parts).has(name) && isMisnamed(name, registeredKernels(parts))) {
    return (
      `the host and the device code of ${namesOf(files)} name this kernel differently. A lambda that only one ` +
      'compiler pass sees renumbers the unnamed kernels after it, and a source without -fsycl names none. ' +
      'Name the kernel, as in parallel_for<class Name>; check-kernels shows the source.'
    );
  }
  return (
    `this kernel is not registered by ${namesOf(files)}, as when link.exe ignores -fsycl. ` +
    `Build it with ${buildAction}; check-kernels shows which kernels are lost.`
  );
}

function usesSycl({ parts }: ScannedFile): boolean {
  return parts.some(
    ({ images, compiled, loads }) =>
      images.length + compiled.length > 0 || loads.some((library) => /^(lib)?sycl\d*d?\./i.test(library)),
  );
}

/** The host asks for no name at all, or for a lambda of a function whose other lambdas are registered. */
function isMisnamed(name: string, registered: ReadonlySet<string>): boolean {
  const functionOf = (mangled: string): string =>
    functionOfLambda(originalKernelName(mangled) ?? sourceName(mangled)).join('::');
  const asked = functionOf(name);
  return name === '' || (asked !== '' && [...registered].some((other) => functionOf(other) === asked));
}

function namesOf(files: readonly ScannedFile[]): string {
  const names = files.map(({ name }) => name);
  return listSome(names, 3);
}
