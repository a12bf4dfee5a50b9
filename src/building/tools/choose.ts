// Decides which compilers, linker and archiver a build uses.
import path from 'node:path';
import { askCompiler } from '../../compiler/ask-compiler.js';
import { Command, parseCommand } from '../../compiler/command.js';
import { Compiler } from '../../compiler/compiler.js';
import { showCommand, splitArguments } from '../../core/arguments.js';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { ask } from '../../system/ask.js';
import { isFile } from '../../system/files.js';
import { findProgram, findPrograms } from '../../system/programs.js';

/** Custom targets look for the compiler under these names. */
const USUAL_NAMES = ['icx', 'icx-cl', 'icpx'];
const SET_UP_ADVICE = 'Add the setup-oneapi action before this step.';
const MSVC_ADVICE = 'Add the setup-oneapi action before this step: it activates MSVC.';

export interface Tools {
  readonly c: Command;
  readonly cpp: Command;
  /** The SYCL compiler, without launchers. It is the same as `cpp`, unless the user names another C++ compiler. */
  readonly driver: Command;
  /** The SYCL compilers that are on PATH, by name. */
  readonly onPath: ReadonlyMap<string, Compiler>;
  /** Every compiler that was asked. */
  readonly compilers: readonly Compiler[];
  /** These two are empty on Linux, where the compiler links. */
  readonly linker: readonly string[];
  readonly archiver: readonly string[];
}

/** Returns the command that the user's own files name for a tool. */
export type NamedTools = (tool: 'c' | 'cpp' | 'linker' | 'archiver') => readonly string[] | undefined;

export async function chooseTools(
  { isWindows, namedTools: named }: { isWindows: boolean; namedTools: NamedTools },
  context: Context,
): Promise<Tools> {
  const asked = new Map<string, Promise<Compiler | undefined>>();
  const askOnce = (program: string): Promise<Compiler | undefined> => {
    const answer = asked.get(program) ?? askCompiler(program, context);
    asked.set(program, answer);
    return answer;
  };
  const parse = (commandLine: readonly string[]): Promise<Command> =>
    parseCommand(commandLine, { ...context, cwd: context.workspace, known: [], ask: askOnce });
  const usual = await Promise.all(USUAL_NAMES.map(async (name) => [name, (await parse([name])).compiler] as const));

  const { cpp, driver } = await chooseCpp(named('cpp'), isWindows, parse, context);
  const sibling = findProgram(path.join(path.dirname(driver.compiler.program), 'icx'), context);
  const namedC = named('c') ?? commandIn('CC', context);
  const c = namedC === undefined && isWindows ? driver : await parse(namedC ?? [sibling ?? 'icx']);
  const linker = isWindows ? await findLinker(named('linker') ?? commandIn('CXX_LD', context), context) : [];
  return {
    c,
    cpp,
    driver,
    onPath: new Map(usual.filter(([, compiler]) => compiler.hasSycl)),
    compilers: (await Promise.all(asked.values())).filter((compiler) => compiler !== undefined),
    linker,
    archiver: isWindows ? findArchiver(named('archiver'), linker, context) : [],
  };
}

/** A compiler that the user's files name is always used. One in CXX is used only if it can build the project. */
async function chooseCpp(
  named: readonly string[] | undefined,
  isWindows: boolean,
  parse: (commandLine: readonly string[]) => Promise<Command>,
  context: Context,
): Promise<Pick<Tools, 'cpp' | 'driver'>> {
  const buildsSycl = ({ compiler }: Command): boolean =>
    compiler.hasSycl && compiler.syntax === (isWindows ? 'msvc' : 'gnu');
  const exported = commandIn('CXX', context);
  const fromFiles = named && (await parse(named));
  if (fromFiles?.compiler === Compiler.UNKNOWN) locate(fromFiles.commandLine[0] ?? '', SET_UP_ADVICE, context);
  const fromVariable = exported && (await parse(exported));
  // A mistyped path, or a compiler that does not start, must not give way to another compiler.
  const isBroken = !named && fromVariable?.compiler === Compiler.UNKNOWN && /[\\/]/.test(exported?.[0] ?? '');
  const chosen = [fromFiles, fromVariable].find((command) => command && buildsSycl(command));
  if (chosen) return { cpp: fromFiles ?? chosen, driver: new Command([], chosen.compiler, chosen.args) };

  const program = isBroken
    ? locate(exported?.[0] ?? '', 'Check CXX.', context)
    : locate(isWindows ? 'icx-cl' : 'icpx', SET_UP_ADVICE, context);
  const driver = await parse([program]);
  if (!buildsSycl(driver)) {
    const { output } = await ask([program, '--version'], context);
    throw new Failure(
      'tool-failed',
      `${program} does not answer as Intel's SYCL compiler does. ${SET_UP_ADVICE}\n${output}`.trim(),
    );
  }
  if (exported && !named) {
    const message =
      `CXX is ${showCommand(exported)}, which cannot build this SYCL project, so ${program} is used. ` +
      'Unset CXX for this step, or name that compiler in a machine file or toolchain file to insist on it.';
    context.report(warning('cxx-ignored', message));
  }
  return { cpp: fromFiles ?? driver, driver };
}

/** Reads a variable as build systems do: it is the path of a file, or else a command line. */
function commandIn(variable: string, { env }: Context): string[] | undefined {
  const text = env.get(variable)?.trim();
  if (!text) return undefined;
  return isFile(text) ? [text] : splitArguments(text);
}

function locate(name: string, advice: string, context: Context): string {
  const isPath = /[\\/]/.test(name);
  const found = findProgram(isPath ? path.resolve(context.workspace, name) : name, context);
  if (found !== undefined) return found;
  throw new Failure('tool-missing', `${name} ${isPath ? 'does not exist' : 'is not on PATH'}. ${advice}`);
}

/** Git for Windows has a `link` too, which makes hard links, and bash steps put it first on PATH. */
async function findLinker([name = 'link', ...args]: readonly string[] = [], context: Context): Promise<string[]> {
  const candidates = /[\\/]/.test(name)
    ? [locate(name, 'Check CXX_LD, and the linker that your files name.', context)]
    : findPrograms(name, context);
  for (const candidate of candidates) {
    const { output } = await ask([candidate, ...args, '/logo', '--version'], context);
    if (/^Microsoft|\bLLD\b/m.test(output)) return [candidate, ...args];
  }
  const seen = candidates.length > 0 ? ` ${candidates.join(' and ')} is another program, such as GNU link.` : '';
  throw new Failure('linker-missing', `No linker named ${name} is on PATH.${seen} ${MSVC_ADVICE}`);
}

function findArchiver(named: readonly string[] = [], [linker = '']: readonly string[], context: Context): string[] {
  const [name = findProgram(path.join(path.dirname(linker), 'lib'), context) ?? 'lib', ...args] = named;
  return [locate(name, MSVC_ADVICE, context), ...args];
}
