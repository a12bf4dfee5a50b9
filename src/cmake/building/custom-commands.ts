// CMake's only seam for custom commands is RULE_LAUNCH_CUSTOM, which stands before all those of a directory. A launcher
// cannot run a shell's own commands, such as cd. So a directory gets it only if it needs it, and has none of those.
import type { BuildPlan } from '../../building/build-system.js';
import { afterWrapper } from '../../building/custom-commands.js';
import { findMention } from '../../compiler/command.js';
import { groupBy } from '../../core/collections.js';
import type { Context } from '../../core/context.js';
import { readNinjaFile } from '../../ninja/build-file.js';
import { customCommandsOf } from '../../ninja/custom-commands.js';
import { updateNinjaFile } from '../../ninja/run.js';
import { findProgram, programName } from '../../system/programs.js';

/** The hook reads this file. It has each directory that gets the launcher, relative to the build directory. */
export const LAUNCHED_DIRECTORIES_FILE = 'custom-commands.txt';
/** Every directory has this target. */
const OWN_TARGET = /^(.*)CMakeFiles[\\/]rebuild_cache\.util$/;
/** cmd runs these itself, even if Git for Windows has a program of that name on PATH. */
const BUILT_INTO_CMD = /^(date|dir|echo|mkdir|rmdir|time)$/i;

export async function reachCustomCommands(plan: BuildPlan, caller: Context): Promise<void> {
  const { folder, tools } = plan;
  const context = { ...caller, env: plan.env };
  const { edges } = await readNinjaFile(folder.buildDir);
  const directories: string[] = [];
  for (const section of groupBy(edges, (edge) => edge.section).values()) {
    const all = section.flatMap((edge) => customCommandsOf(edge, folder.buildDir));
    const commands = all.map((args) => afterWrapper(args, plan)?.slice(1) ?? args);
    const directory = section
      .map(({ outputs: [output = ''] }) => OWN_TARGET.exec(output)?.[1])
      .find((it) => it !== undefined);
    const needsLauncher = commands.some((args) => findMention(args, tools.compilers) >= 0);
    if (directory !== undefined && needsLauncher && commands.every((args) => canLaunch(args, context))) {
      directories.push(`/${directory.replaceAll('\\', '/')}\n`);
    }
  }
  if (((await folder.read(LAUNCHED_DIRECTORIES_FILE)) ?? '') === directories.join('')) return;
  await folder.write(LAUNCHED_DIRECTORIES_FILE, directories.join(''));
  await updateNinjaFile(folder.buildDir, context);
}

/** A path may name a program that the build has yet to make. */
function canLaunch([name = '']: readonly string[], context: Context): boolean {
  // Node would quote the arguments of cmd in a way that cmd does not read.
  if (['cd', 'cmd'].includes(programName(name)) || /[=($%]/.test(name.replace(/\(x86\)/g, ''))) return false;
  const program = /[\\/]/.test(name) ? name : findProgram(name, context);
  return (
    program !== undefined && (context.platform !== 'win32' || (/\.exe$/i.test(program) && !BUILT_INTO_CMD.test(name)))
  );
}
