// The command line of link.exe and lib.exe. Their options start with / or -, in any letter case.
import path from 'node:path';
import options from '../../../data/linker-options.json' with { type: 'json' };
import type { Command } from '../../compiler/command.js';
import { type DeviceFlags, deviceFlagsIn, type Flag, mergeFlags } from '../../compiler/device-flags.js';
import { type Argument, hasOption, isMsvcOption, parseArguments, passedToLinker } from '../../compiler/options.js';
import { decodeText } from '../../core/text.js';
import { isFile } from '../../system/files.js';
import { remembered } from '../cache/identity.js';
import { askLibraries, askUnknownArguments } from '../driver/questions.js';
import { runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

/** The compiler cannot be asked about these: to it /OUT:add.exe is /Od, and /DLL defines a macro. */
const LINKER_OPTIONS = new Set([...options.link, ...options.lld]);
/** From link.exe, in any language, and from lld-link. */
const REFUSED_OPTION = /LNK4044|LNK1117|unknown argument|could not open/;

/** A registering object has sections of one name with differing attributes. The compiler passes this too. */
export const IGNORE_SECTION_ATTRIBUTES = '/IGNORE:4078';

interface LinkCommand {
  /** What the linker gets. */
  readonly args: readonly string[];
  /** What the device link gets. */
  readonly flags: DeviceFlags;
  /** The libraries that a flag of the compiler stands for. */
  readonly libraries: readonly string[];
}

/** Projects pass the compiler's flags to a link too. We ask the compiler about each that is not an option of the linker. */
export async function splitLinkCommand(
  all: readonly string[],
  wrapper: Wrapper,
  asksLinker = false,
): Promise<LinkCommand> {
  const parsed = parseLinkArguments(all);
  const offered = parsed.filter(mayBeForCompiler).map(({ args }) => args);
  const accepted = await acceptedByCompiler(offered, wrapper);
  const isAboutTargets = (flag: Flag): boolean =>
    (['sycl', 'no-sycl', 'targets', 'tool-options'] as const).some((kind) => hasOption(flag, kind));
  const doubtful = [...accepted.keys()].filter((flag) => flag.length === 1 && !isAboutTargets(flag));
  const forBoth = asksLinker ? await acceptedByLinker(doubtful, wrapper) : [];
  const forLinker = parsed.filter(({ args }) => !accepted.has(args) || forBoth.includes(args));
  const args = forLinker.flatMap((argument) => passedToLinker(argument) ?? argument.args);

  const flags = [...accepted.values()];
  const others = flags.filter((flag) => !isAboutTargets(flag));
  const libraries = others.length > 0 ? await askLibraries(flags.flat(), wrapper) : undefined;
  const kept: Flag[] = [];
  for (const flag of others) {
    // With a library among its inputs, the driver tries a host link, which fails under -fsycl-link.
    const addsLibrary = libraries !== undefined && (await askLibraries(flag, wrapper)) !== undefined;
    if (!addsLibrary) kept.push(flag);
  }
  return { args, flags: mergeFlags([deviceFlagsIn(flags.flat()), { others: kept }]), libraries: libraries ?? [] };
}

/** Returns the arguments that may be flags of the compiler, without asking it. */
export function possibleCompilerFlags(all: readonly string[]): string[] {
  return parseLinkArguments(all)
    .filter(mayBeForCompiler)
    .flatMap(({ args }) => args);
}

/** A command of the linker has no use for /link, and the compiler's flags may follow it. */
function parseLinkArguments(args: readonly string[]): Argument[] {
  return parseArguments(args, 'msvc').flatMap((argument) =>
    argument.kind === 'linker-arguments' ? parseLinkArguments(argument.args.slice(1)) : [argument],
  );
}

function mayBeForCompiler(argument: Argument): boolean {
  const [arg = ''] = argument.args;
  const name = arg.slice(1).split(':', 1).join().toLowerCase();
  return isMsvcOption(arg) && !LINKER_OPTIONS.has(name) && passedToLinker(argument) === undefined;
}

/** Returns icx-cl's spelling of each flag that it knows. It accepts the flags of icpx after `/clang:`. */
async function acceptedByCompiler(flags: readonly Flag[], wrapper: Wrapper): Promise<Map<Flag, Flag>> {
  const spellings = new Map(flags.map((flag) => [flag, flag]));
  if (flags.length === 0) return spellings;
  const unknown = await askUnknownArguments(flags.flat(), wrapper);
  const refused = flags.filter(([name = '']) => unknown.has(name));
  const inGnuSyntax = (flag: Flag): Flag => flag.map((arg) => `/clang:${arg}`);
  const dashed = refused.filter(([name = '']) => name.startsWith('-'));
  const stillUnknown = dashed.length > 0 ? await askUnknownArguments(dashed.flatMap(inGnuSyntax), wrapper) : new Set();
  for (const flag of refused) {
    if (dashed.includes(flag) && !stillUnknown.has(flag[0])) spellings.set(flag, inGnuSyntax(flag));
    else spellings.delete(flag);
  }
  return spellings;
}

/** Both tools know some options, such as /kernel, and link.exe has undocumented ones. A linker names those that it refuses. */
async function acceptedByLinker(flags: readonly Flag[], wrapper: Wrapper): Promise<Flag[]> {
  const { linker } = wrapper.settings;
  const accepts = ([arg = '']: Flag): Promise<boolean> =>
    remembered(linker[0] ?? '', [linker, arg], wrapper, async () => {
      const { stdout, stderr } = await runTool(linker, [arg], wrapper, { cwd: wrapper.folder, capture: true });
      return !REFUSED_OPTION.test(decodeText(Buffer.concat([stdout, stderr])));
    });
  const answers = await Promise.all(flags.map(accepts));
  return flags.filter((_flag, index) => answers[index]);
}

export function linkOutput(command: Command): string {
  return optionValues('OUT', command.linkerArgs).at(-1) ?? command.output ?? 'a.out';
}

/** Returns the values of `/NAME:value`, in order. */
export function optionValues(name: string, args: readonly string[]): string[] {
  const option = new RegExp(`^[-/]${name}:(.+)$`, 'i');
  return args.flatMap((arg) => option.exec(arg)?.[1] ?? []);
}

/** Finds the objects and libraries that a link names, in the folders that the linker searches. */
export function inputFiles(args: readonly string[], { cwd, env }: Pick<Wrapper, 'cwd' | 'env'>): string[] {
  // In a cross build too, the linker splits LIB at semicolons.
  const folders = ['.', ...optionValues('LIBPATH', args), ...(env.get('LIB') ?? '').split(';')];
  const names = args.flatMap((arg) => (isMsvcOption(arg) ? optionValues('(?:WHOLEARCHIVE|DEFAULTLIB)', [arg]) : arg));
  const found = names.flatMap((name) => {
    const spellings = path.extname(name) === '' ? [name, `${name}.lib`] : [name];
    return folders.flatMap((folder) => spellings.map((it) => path.resolve(cwd, folder, it))).find(isFile) ?? [];
  });
  return [...new Set(found)];
}

/** Returns the libraries of which the linker takes every member. */
export function wholeArchives(args: readonly string[], where: Pick<Wrapper, 'cwd' | 'env'>): string[] {
  const isForAll = args.some((arg) => /^[-/]WHOLEARCHIVE$/i.test(arg));
  return inputFiles(isForAll ? args : args.filter((arg) => /^[-/](WHOLEARCHIVE|LIBPATH):/i.test(arg)), where);
}

/** Replaces some libraries in a command by their members. */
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
