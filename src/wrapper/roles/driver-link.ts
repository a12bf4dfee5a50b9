// Stands in front of icx-cl where a build system links and archives through it:
//   icx-cl objects flags libraries /link options
//   icx-cl objects -fuse-ld=llvm-lib -o library
// The compiler still runs the command, but without -fsycl, so it does no device link of its own.
import type { Command } from '../../compiler/command.js';
import { passedToLinker } from '../../compiler/options.js';
import { programName } from '../../system/programs.js';
import { readCommand } from '../driver/find-compiler.js';
import { makeLibrary } from '../link/library.js';
import {
  IGNORE_SECTION_ATTRIBUTES,
  inputFiles,
  linkOutput,
  possibleCompilerFlags,
  splitLinkCommand,
  wholeArchives,
  withUnpacked,
} from '../link/linker-command.js';
import { type HostLink, linkProgram } from '../link/program.js';
import { runCommand } from '../tool.js';
import type { Wrapper } from '../wrapper.js';
import { run as link } from './link.js';

const FOR_LINKER = '/Qoption,link,';
/** Flags that only a device link uses stay in the command. */
const QUIET = ['-nologo', '-Qunused-arguments'];

export async function run(commandLine: readonly string[], wrapper: Wrapper): Promise<number> {
  const command = await readCommand(commandLine, wrapper);
  const { hasSycl, syntax, syclByDefault } = command.compiler;
  if (!hasSycl || syntax !== 'msvc') return linkWithoutDriver(commandLine, wrapper);
  // Only the compiler can read objects that were made for link-time optimisation.
  if (command.has('device-link', 'lto')) return runAsCompiler(commandLine, wrapper);

  const output = linkOutput(command);
  const hostArgs = command.argsWithout(
    'sycl',
    'no-sycl',
    'no-rdc',
    'targets',
    'tool-options',
    'offload-model',
    'other-sycl',
  );
  const forHost = command.withArgs([...QUIET, ...(syclByDefault ? ['-fno-sycl'] : []), ...hostArgs]);
  if (command.mode !== 'archive') return linkProgram(await hostLink(command, forHost, wrapper), wrapper);
  return makeLibrary(
    {
      output,
      program: command.program,
      isThroughCompiler: true,
      args: forHost.args,
      compilerFlagsOfLink: (args) => compilerFlagsOf(command.withArgs(args)),
    },
    wrapper,
  );
}

async function hostLink(command: Command, forHost: Command, wrapper: Wrapper): Promise<HostLink> {
  const output = linkOutput(command);
  const { flags, libraries } = await splitLinkCommand(compilerFlagsOf(command), wrapper);
  const beforeLink = forHost.parsed.filter(({ kind }) => kind !== 'linker-arguments');
  const passedOn = new Set(beforeLink.flatMap((argument) => passedToLinker(argument) ?? []));
  const all = [
    ...beforeLink.flatMap((argument) => passedToLinker(argument) ?? argument.args),
    '/link',
    ...forHost.linkerArgs,
  ];
  const runLinker: HostLink['run'] = (unpacked, added) => {
    const changed = withUnpacked(all, unpacked, wrapper);
    const args = changed.map((arg, index) =>
      passedOn.has(arg) && index < changed.indexOf('/link') ? FOR_LINKER + arg : arg,
    );
    return runCommand(command.withArgs([...args, ...added, IGNORE_SECTION_ATTRIBUTES]), wrapper, { capture: true });
  };
  const named = all.filter((arg) => arg !== output);
  const inputs = inputFiles([...named, ...libraries], wrapper);
  return { output, inputs, wholeArchives: wholeArchives(named, wrapper), flags, run: runLinker };
}

/** With another compiler, such as cl for a program in C, the build system calls the linker itself. */
function linkWithoutDriver(commandLine: readonly string[], wrapper: Wrapper): Promise<number> {
  const isLinker = (arg = ''): boolean => ['link', 'lld-link'].includes(programName(arg));
  // After the first input, such an argument is an option or an output.
  const position = commandLine.findIndex((arg) => isLinker(arg) || /^@|\.o(bj)?$/.test(arg));
  if (!isLinker(commandLine[position])) return runAsCompiler(commandLine, wrapper);
  const settings = { ...wrapper.settings, linker: commandLine.slice(0, position + 1) };
  return link(commandLine.slice(position + 1), { ...wrapper, settings });
}

async function runAsCompiler(commandLine: readonly string[], wrapper: Wrapper): Promise<number> {
  return (await import(/* webpackMode: "eager" */ './compile.js')).run(commandLine, wrapper);
}

/** Returns the flags that may matter to a device link. */
function compilerFlagsOf(command: Command): string[] {
  const forLinker = ['linker-options', 'linker-option', 'linker-arguments', 'chooses-linker'] as const;
  const flags = command.withArgs(
    command.argsWithout(...forLinker, 'makes-dll', 'makes-archive', 'output', 'program-file'),
  );
  // Before /link, /debug is the compiler's option, and does to device code what /Z7 does.
  return possibleCompilerFlags(flags.parsed.flatMap(({ kind, args }) => (kind === 'debug' ? ['/Z7'] : args)));
}
