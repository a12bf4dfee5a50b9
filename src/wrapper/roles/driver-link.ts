// Stands in front of icx-cl where a build system links and archives through it:
//   icx-cl objects flags libraries /link options
//   icx-cl objects -fuse-ld=llvm-lib -o library
// The compiler still runs the command, but without -fsycl, so it does no device link of its own.
import path from 'node:path';
import { intelSyntax } from '../../compiler/intel-compiler.js';
import { isFile } from '../../system/files.js';
import { programName } from '../../system/programs.js';
import { compile, outputOf } from './compile.js';
import { type DeviceFlags, takeTargetFlags } from '../device-flags.js';
import { type HostArchive, makeLibrary } from '../link/library.js';
import {
  inputFiles,
  optionValues,
  possibleCompilerFlags,
  splitLinkCommand,
  wholeArchives,
  withUnpacked,
} from '../link/link-command.js';
import { IGNORE_SECTION_ATTRIBUTES, link } from './link.js';
import { type HostLink, linkProgram } from '../link/program.js';
import { expandResponseFiles, runTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

type Words = readonly string[];

const FOR_LINKER = '/Qoption,link,';
const WRAPPED = /^[-/]Qoption,link,(.*)/;
const MAKES_LIBRARY = /^-fuse-ld=(llvm-)?lib$/;
/** The project's own device link, and link-time optimisation, whose objects only the compiler can take apart. */
const NEEDS_DRIVER = /^[-/](fsycl-link|Qipo|flto)(=|$)/;
const SYCL_FLAG = /^([-/]f(no-)?sycl|--(no-)?offload-)/;
/** These say what the command makes, and mean nothing to a device link. */
const MODE_FLAG = /^[-/](LDd?$|fuse-ld=|Fe|o$)/;
/** Flags that only a device link uses stay in the command. */
const QUIET = ['-nologo', '-Qunused-arguments'];

/** `command` is the real one, perhaps behind the project's own launcher. */
export async function linkThroughDriver(command: Words, wrapper: Wrapper): Promise<number> {
  const position = command.findIndex((word) => intelSyntax(word, wrapper.platform) === 'msvc');
  if (position < 0) return linkWithoutDriver(command, wrapper);
  const program = command.slice(0, position + 1);
  const words = expandResponseFiles(command.slice(position + 1), 'msvc', wrapper);
  const { own, linkers } = splitAtLink(words);
  const output = optionValues('OUT', linkers).at(-1) ?? outputOf(own);
  if (own.some((word) => NEEDS_DRIVER.test(word))) return compile(command, wrapper);

  const forHost = [...QUIET, ...takeTargetFlags(own).rest.filter((word) => !SYCL_FLAG.test(word))];
  if (own.some((word) => MAKES_LIBRARY.test(word))) {
    return makeLibrary(hostArchive(program, forHost, output, wrapper), wrapper);
  }

  const { flags, libraries } = await splitLinkCommand(compilerFlagsOf(own), wrapper);
  const all = [...unwrapped(forHost), ...linkers];
  const wrapped = new Set(unwrapped(own.filter((word) => WRAPPED.test(word))));
  const run: HostLink['run'] = (unpacked, added) => {
    const changed = splitAtLink(withUnpacked([...unwrapped(forHost), '/link', ...linkers], unpacked, wrapper));
    const before = changed.own.map((word) => (wrapped.has(word) ? FOR_LINKER + word : word));
    const args = [...before, '/link', ...changed.linkers, ...added, IGNORE_SECTION_ATTRIBUTES];
    return runTool(program, args, wrapper, { syntax: 'msvc', capture: true });
  };
  const named = all.filter((word) => word !== output);
  const inputs = inputFiles([...named, ...libraries], wrapper);
  return linkProgram({ output, inputs, wholeArchives: wholeArchives(named, wrapper), flags, run }, wrapper);
}

/** Another compiler, such as cl for a program in C, has the build system call the linker itself. */
async function linkWithoutDriver(command: Words, wrapper: Wrapper): Promise<number> {
  const isLinker = (word = ''): boolean => ['link', 'lld-link'].includes(programName(word));
  // Past the first input, such a word is an option or an output.
  const position = command.findIndex((word) => isLinker(word) || /^@|\.o(bj)?$/.test(word));
  if (!isLinker(command[position])) return compile(command, wrapper);
  const settings = { ...wrapper.settings, linker: command.slice(0, position + 1) };
  return link(command.slice(position + 1), { ...wrapper, settings });
}

function hostArchive(program: Words, args: Words, output: string, wrapper: Wrapper): HostArchive {
  const resolve = (arg: string): string => path.resolve(wrapper.cwd, arg);
  const usersFlags = async (): Promise<DeviceFlags[]> => {
    const commands = (await wrapper.project()).linkCommandsUsing(resolve(output));
    const flags = commands.map((command) => compilerFlagsOf(splitAtLink(command).own));
    const all: DeviceFlags[] = [];
    for (const words of new Map(flags.map((it) => [it.join('\0'), it])).values()) {
      all.push((await splitLinkCommand(words, wrapper)).flags);
    }
    return all;
  };
  const run: HostArchive['run'] = async (replaced, added) => {
    const changed = [...args.map((arg) => replaced.get(resolve(arg)) ?? arg), ...added];
    return (await runTool(program, changed, wrapper, { syntax: 'msvc' })).status;
  };
  return {
    output,
    inputs: args
      .filter((arg) => arg !== output)
      .map(resolve)
      .filter(isFile),
    usersFlags,
    run,
  };
}

function splitAtLink(words: Words): { own: Words; linkers: Words } {
  const at = words.findIndex((word) => /^[-/]link$/.test(word));
  return at < 0 ? { own: words, linkers: [] } : { own: words.slice(0, at), linkers: words.slice(at + 1) };
}

function unwrapped(words: Words): string[] {
  return words.flatMap((word) => WRAPPED.exec(word)?.[1]?.split(',') ?? word);
}

function compilerFlagsOf(own: Words): string[] {
  const flags = own.filter((word) => !WRAPPED.test(word) && !MODE_FLAG.test(word));
  // Before /link, /debug is the compiler's, and does to device code what /Z7 does.
  return possibleCompilerFlags(flags.map((word) => word.replace(/^[-/]debug(:(full|all))?$/, '/Z7')));
}
