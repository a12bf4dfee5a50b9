// What meson-build adds to a project: the content of its machine file.
import path from 'node:path';
import { withFpModel } from '../../building/compiler-flags.js';
import type { Command, Tools } from '../../building/tools/choose.js';
import { C11_ATOMICS, type FpModel, intelSyntax } from '../../compiler/intel-compiler.js';
import type { Context } from '../../core/context.js';
import { readTextFile } from '../../system/files.js';
import { findProgram, programName } from '../../system/programs.js';
import type { Sections, Value } from './machine-file.js';
import type { UserMachine } from './user-machine.js';

const DYNAMIC_RUNTIME: Readonly<Record<string, string>> = {
  mt: 'md',
  mtd: 'mdd',
  static_from_buildtype: 'from_buildtype',
};

export interface Additions {
  readonly machine: UserMachine;
  readonly tools: Tools;
  readonly fpModel: FpModel;
  /** The value of `b_vscrt`, if the project's own will not do. */
  readonly runtime?: string;
}

/** -fsycl refuses the static C runtime. A project's default gives way to its dynamic counterpart; a user's choice stands. */
export async function dynamicRuntime(
  source: string,
  { isWindows, settings, options }: UserMachine,
): Promise<string | undefined> {
  if (!isWindows || settings.has('built-in options', 'b_vscrt') || options.some((it) => it.includes('b_vscrt=')))
    return undefined;
  const project = (await readTextFile(path.join(source, 'meson.build'))).replace(/^[ \t]*#.*/gm, '');
  return DYNAMIC_RUNTIME[/'b_vscrt(?:=|' *: *')(\w+)'/.exec(project)?.[1] ?? ''];
}

/** `wrapper` is the command that starts the wrapper. */
export function machineSections(additions: Additions, wrapper: Command, context: Context): Sections {
  const { machine, tools, fpModel, runtime } = additions;
  const isIntel = (command: Command): boolean => command.some((word) => intelSyntax(word, context.platform));
  const wrapped = (command: Command): Command =>
    isIntel(command) ? [...wrapper, 'compile', ...withFpModel(command, fpModel, context.platform)] : command;

  const binaries: Record<string, Value> = { c: wrapped(tools.c), cpp: wrapped(tools.cpp) };
  // For custom targets, which find the compiler by name.
  for (const name of ['icx', 'icx-cl', 'icpx'].filter((it) => !machine.settings.has('binaries', it))) {
    const program = findProgram(name, context);
    if (program !== undefined) binaries[name] = wrapped([program]);
  }
  if (machine.isWindows) {
    const c = [...wrapped(tools.c), ...(isIcxClOr(['cl'], tools.c, context.platform) ? [C11_ATOMICS] : [])];
    // Meson takes an archiver for Microsoft's kind when a word of its command is "lib".
    Object.assign(binaries, { c, cpp_ld: [...wrapper, 'link'], ar: [...wrapper, 'lib'] });
    if (isIcxClOr(['cl', 'clang-cl'], tools.c, context.platform)) binaries.c_ld = [...wrapper, 'link'];
  }

  // Meson would tell CMake that Node is a launcher, and the wrapper's script the compiler.
  const cmake = Object.entries({ C: tools.c, CXX: tools.cpp }).flatMap(([language, command]) => {
    const [variable, at] = [`CMAKE_${language}_COMPILER`, command.findIndex((word) => isIntel([word]))];
    if (at < 0 || machine.settings.has('cmake', variable)) return [];
    return Object.entries({
      [variable]: withFpModel(command.slice(at), fpModel, context.platform),
      [`${variable}_LAUNCHER`]: command.slice(0, at),
    });
  });
  return { binaries, cmake: Object.fromEntries(cmake), ...(runtime && { 'built-in options': { b_vscrt: runtime } }) };
}

/** Whether a command runs icx-cl, or one of `others`. */
function isIcxClOr(others: readonly string[], command: Command, platform: NodeJS.Platform): boolean {
  return command.some((word) => intelSyntax(word, platform) === 'msvc' || others.includes(programName(word)));
}
