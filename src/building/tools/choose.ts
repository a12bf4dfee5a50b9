// Which compilers, linker and archiver a build really uses.
import path from 'node:path';
import { intelSyntax, parseCompilerVersion } from '../../compiler/intel-compiler.js';
import { showCommand, splitArguments } from '../../core/arguments.js';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { warning } from '../../core/problem.js';
import { isFile } from '../../system/files.js';
import { mustRun, runProcess } from '../../system/process.js';
import { findProgram, findPrograms } from '../../system/programs.js';

const PROBE_TIMEOUT_MS = 120_000;

export type Command = readonly string[];

export interface Tools {
  readonly c: Command;
  readonly cpp: Command;
  /** Intel's C++ compiler, without a launcher. It is `cpp` too, unless the user names another. */
  readonly driver: Command;
  readonly version: string;
  /** Empty on Linux, where the compiler links. */
  readonly linker: Command;
  readonly archiver: Command;
}

/** The tools that the user's own files name. Each is read only if it is needed. */
export type NamedTools = (tool: 'c' | 'cpp' | 'linker' | 'archiver') => Command | undefined;

export async function chooseTools(
  { isWindows, namedTools: named }: { isWindows: boolean; namedTools: NamedTools },
  context: Context,
): Promise<Tools> {
  const driverIn = (command: Command = []): Command | undefined => {
    const at = command.findIndex((word) => intelSyntax(word, context.platform) === (isWindows ? 'msvc' : 'gnu'));
    return at < 0 ? undefined : located(command, context).slice(at);
  };
  const exported = commandIn('CXX', context);
  const usable = driverIn(exported) && exported;
  const driver = driverIn(named('cpp')) ?? driverIn(usable) ?? located([isWindows ? 'icx-cl' : 'icpx'], context);
  if (exported && !usable && !named('cpp')) {
    context.report(
      warning(
        `CXX is ${showCommand(exported)}, which cannot build this SYCL project, so ${showCommand(driver)} is used. ` +
          'Unset CXX for this step, or name that compiler in a machine file or toolchain file to insist on it.',
      ),
    );
  }

  const [program = ''] = driver;
  const sibling = findProgram(path.join(path.dirname(program), 'icx'), context);
  const intelC = isWindows ? driver : [sibling ?? 'icx'];
  const linker = isWindows ? await findLinker(named('linker') ?? commandIn('CXX_LD', context), context) : [];
  const { tail } = await mustRun([...driver, '--version'], context, { output: 'quiet', timeoutMs: PROBE_TIMEOUT_MS });
  return {
    c: located(named('c') ?? commandIn('CC', context) ?? intelC, context),
    cpp: located(named('cpp') ?? usable ?? driver, context),
    driver,
    version: parseCompilerVersion(tail) ?? 'unknown',
    linker,
    archiver: isWindows ? findArchiver(named('archiver'), linker, context) : [],
  };
}

/** Reads a variable as build systems do: the path of a file, or else a command line. */
function commandIn(variable: string, { env }: Context): Command | undefined {
  const text = env.get(variable)?.trim();
  if (!text) return undefined;
  return isFile(text) ? [text] : splitArguments(text);
}

/** Gives Intel's compiler its full path, so that a later step gets the same one whatever its PATH. */
function located(command: Command, context: Context): Command {
  return command.map((word) => {
    if (intelSyntax(word, context.platform) === undefined) return word;
    return locate(word, 'Add the setup-oneapi action before this step.', context);
  });
}

function locate(name: string, advice: string, context: Context): string {
  const isPath = /[\\/]/.test(name);
  const found = findProgram(isPath ? path.resolve(context.workspace, name) : name, context);
  if (found === undefined) throw new Failure(`${name} ${isPath ? 'does not exist' : 'is not on PATH'}. ${advice}`);
  return found;
}

/** Git for Windows has a `link` too, which makes hard links, and bash steps put it first on PATH. */
async function findLinker([name = 'link', ...args]: Command = [], context: Context): Promise<Command> {
  const candidates = /[\\/]/.test(name)
    ? [locate(name, 'Check CXX_LD, and the linker that your files name.', context)]
    : findPrograms(name, context);
  for (const candidate of candidates) {
    const probe = [candidate, ...args, '/logo', '--version'];
    const { tail } = await runProcess(probe, context, { output: 'quiet', timeoutMs: PROBE_TIMEOUT_MS });
    if (/^Microsoft|\bLLD\b/m.test(tail)) return [candidate, ...args];
  }
  const seen = candidates.length > 0 ? ` ${candidates.join(' and ')} is another program, such as GNU link.` : '';
  throw new Failure(
    `No linker named ${name} is on PATH.${seen} Add the setup-oneapi action before this step: it activates MSVC.`,
  );
}

function findArchiver(named: Command | undefined, [linker = '']: Command, context: Context): Command {
  const [name = findProgram(path.join(path.dirname(linker), 'lib'), context) ?? 'lib', ...args] = named ?? [];
  return [locate(name, 'Add the setup-oneapi action before this step: it activates MSVC.', context), ...args];
}
