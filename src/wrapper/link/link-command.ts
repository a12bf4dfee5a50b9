// The command line of link.exe and lib.exe. Their options start with / or -, in any letter case.
import path from 'node:path';
import options from '../../../data/linker-options.json' with { type: 'json' };
import { isFile } from '../../system/files.js';
import { type DeviceFlags, type Flag, isTargetFlag, mergeFlags, takeTargetFlags } from '../device-flags.js';
import { askLibraries, askUnknownWords } from '../driver/questions.js';
import type { Wrapper } from '../wrapper.js';

/** The compiler cannot be asked about these: to it /OUT:add.exe is /Od, and /DLL defines a macro. */
const LINKER_OPTIONS = new Set([...options.link, ...options.lld]);
/** The compiler's syntax: -X passes the next word on to another tool, but -Xs may have its value joined. */
const TAKES_NEXT_WORD = /^[-/]([DIU]$|mllvm$|Xs$|Xsycl-|Xspirv-|X[a-rt-z])/;
/** On Linux, a slash also starts a path. */
const OPTION = /^(-|\/[^/:=]+([:=]|$))/;

export interface LinkCommand {
  /** What the linker gets. */
  readonly args: readonly string[];
  /** What the device link gets. */
  readonly flags: DeviceFlags;
  /** The libraries that a flag of the compiler stands for. */
  readonly libraries: readonly string[];
}

/** Projects give a link the flags of the compiler too. A flag that is no option of the linker's is put to the compiler. */
export async function splitLinkCommand(words: readonly string[], wrapper: Wrapper): Promise<LinkCommand> {
  const entries = groupWords(words);
  const offered = entries.filter(({ isLinkers }) => !isLinkers).map(({ flag }) => flag);
  const accepted = await acceptedByCompiler(offered, wrapper);
  const args = entries.flatMap(({ flag }) => (accepted.has(flag) ? [] : flag));
  return { args, ...(await readCompilerFlags([...accepted.values()], wrapper)) };
}

/** Sorts the compiler's own flags for a device link. */
export async function readCompilerFlags(all: readonly Flag[], wrapper: Wrapper): Promise<Omit<LinkCommand, 'args'>> {
  const others = all.filter(([name = '']) => !isTargetFlag(name) && !/^[-/]f(no-)?sycl$/.test(name));
  const libraries = others.length > 0 ? await askLibraries(all.flat(), wrapper) : undefined;
  const kept: Flag[] = [];
  for (const flag of others) {
    // With a library among its inputs, the driver tries a host link, which -fsycl-link cannot pass.
    const addsLibrary = libraries !== undefined && (await askLibraries(flag, wrapper)) !== undefined;
    if (!addsLibrary) kept.push(flag);
  }
  return { flags: mergeFlags([takeTargetFlags(all.flat()).flags, { others: kept }]), libraries: libraries ?? [] };
}

/** The words that may be flags of the compiler, for a caller that cannot ask it. */
export function possibleCompilerFlags(words: readonly string[]): string[] {
  return groupWords(words).flatMap(({ flag, isLinkers }) => (isLinkers ? [] : flag));
}

function groupWords(words: readonly string[]): { flag: Flag; isLinkers: boolean }[] {
  const entries: { flag: Flag; isLinkers: boolean }[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? '';
    if (/^[-/]link$/.test(word)) continue;
    if (word.startsWith('-Wl,')) entries.push({ flag: word.split(',').slice(1), isLinkers: true });
    else if (word === '-Xlinker') entries.push({ flag: words.slice(++index, index + 1), isLinkers: true });
    else if (!OPTION.test(word) || isLinkerOption(word)) entries.push({ flag: [word], isLinkers: true });
    else if (TAKES_NEXT_WORD.test(word)) entries.push({ flag: words.slice(index, ++index + 1), isLinkers: false });
    else entries.push({ flag: [word], isLinkers: false });
  }
  return entries;
}

function isLinkerOption(word: string): boolean {
  return LINKER_OPTIONS.has(word.slice(1).split(':', 1).join().toLowerCase());
}

/** Each flag that the compiler knows, as icx-cl spells it. It takes those of icpx after `/clang:`. */
async function acceptedByCompiler(flags: readonly Flag[], wrapper: Wrapper): Promise<Map<Flag, Flag>> {
  const spellings = new Map(flags.map((flag) => [flag, flag]));
  if (flags.length === 0) return spellings;
  const unknown = await askUnknownWords(flags.flat(), wrapper);
  const refused = flags.filter(([name = '']) => unknown.has(name));
  const inGnuSyntax = (flag: Flag): Flag => flag.map((word) => `/clang:${word}`);
  const dashed = refused.filter(([name = '']) => name.startsWith('-'));
  const stillUnknown = dashed.length > 0 ? await askUnknownWords(dashed.flatMap(inGnuSyntax), wrapper) : new Set();
  for (const flag of refused) {
    if (dashed.includes(flag) && !stillUnknown.has(flag[0])) spellings.set(flag, inGnuSyntax(flag));
    else spellings.delete(flag);
  }
  return spellings;
}

/** The values of `/NAME:value`, in order. */
export function optionValues(name: string, args: readonly string[]): string[] {
  const option = new RegExp(`^[-/]${name}:(.+)$`, 'i');
  return args.flatMap((arg) => option.exec(arg)?.[1] ?? []);
}

/** The objects and libraries that a link names, looked for where the linker looks. */
export function inputFiles(args: readonly string[], { cwd, env }: Pick<Wrapper, 'cwd' | 'env'>): string[] {
  // In a cross build too, the linker splits LIB at semicolons.
  const folders = ['.', ...optionValues('LIBPATH', args), ...(env.get('LIB') ?? '').split(';')];
  const names = args.flatMap((arg) => (OPTION.test(arg) ? optionValues('(?:WHOLEARCHIVE|DEFAULTLIB)', [arg]) : arg));
  const found = names.flatMap((name) => {
    const spellings = path.extname(name) === '' ? [name, `${name}.lib`] : [name];
    return folders.flatMap((folder) => spellings.map((it) => path.resolve(cwd, folder, it))).find(isFile) ?? [];
  });
  return [...new Set(found)];
}

/** The libraries of which the linker takes every member. */
export function wholeArchives(args: readonly string[], where: Pick<Wrapper, 'cwd' | 'env'>): string[] {
  const isForAll = args.some((arg) => /^[-/]WHOLEARCHIVE$/i.test(arg));
  return inputFiles(isForAll ? args : args.filter((arg) => /^[-/](WHOLEARCHIVE|LIBPATH):/i.test(arg)), where);
}

/** The command with some libraries replaced by their members. */
export function withUnpacked(
  args: readonly string[],
  unpacked: ReadonlyMap<string, readonly string[]>,
  where: Pick<Wrapper, 'cwd' | 'env'>,
): string[] {
  if (unpacked.size === 0) return [...args];
  const folders = args.filter((arg) => /^[-/]LIBPATH:/i.test(arg));
  const pending = new Map(unpacked);
  return args.flatMap((arg) => {
    const [library = ''] = inputFiles([arg, ...folders], where);
    if (!unpacked.has(library)) return arg;
    // A library may be named twice.
    const members = pending.get(library) ?? [];
    pending.delete(library);
    return members;
  });
}
