// A custom command that runs the compiler past the wrapper gets none of `fp-model`, `gpus` and `sanitize`. That must not be silent.
import path from 'node:path';
import { Command, findMention, startsWithCompiler } from '../compiler/command.js';
import { sanitizerFlags } from '../compiler/compiler.js';
import { nativeTargets } from '../compiler/gpu-flags.js';
import { type Problem, warning } from '../core/problem.js';
import { readNinjaFile } from '../ninja/build-file.js';
import { customCommandsOf } from '../ninja/custom-commands.js';
import { programName } from '../system/programs.js';
import type { BuildPlan } from './build-system.js';

export async function findUnreachedCommands(plan: BuildPlan): Promise<Problem[]> {
  const { buildDir } = plan.folder;
  return (await readNinjaFile(buildDir)).edges.flatMap((edge) => {
    const missing = new Set(customCommandsOf(edge, buildDir).flatMap((args) => missingFlags(args, plan)));
    if (missing.size === 0) return [];
    const message =
      `The custom command for ${edge.outputs[0] ?? ''} runs the compiler where this action cannot reach it, so it ` +
      `does not get ${[...missing].join(' ')}. Add that to the command. The cause is a shell around the compiler, or a command such as cd in the same CMake directory.`;
    return [warning('custom-command-not-reached', message)];
  });
}

/** Returns what follows the wrapper's script, starting with its role, or undefined if the command has no wrapper. */
export function afterWrapper(args: readonly string[], { wrapper }: BuildPlan): string[] | undefined {
  const script = wrapper.split(path.sep).slice(-2).join('/');
  const position = args.findIndex((arg) => arg.replaceAll('\\', '/').endsWith(script));
  return position < 0 ? undefined : args.slice(position + 1);
}

function missingFlags(given: readonly string[], plan: BuildPlan): string[] {
  const { settings, tools } = plan;
  const [role, ...wrapped] = afterWrapper(given, plan) ?? [];
  if (role === 'compile' || startsWithCompiler(wrapped, tools.compilers)) return [];

  // The compiler may be inside an argument, as under sh -c.
  const args = given.flatMap((arg) => (findMention([arg], tools.compilers) === 0 ? arg : arg.split(/\s+/)));
  const position = findMention(args, tools.compilers);
  const compiler = tools.compilers.find(({ program }) => programName(program) === programName(args[position] ?? ''));
  const command = compiler && new Command([], compiler, args.slice(position + 1));
  if (!command?.compilesSource || command.mode === 'no-object') return [];
  const isSanitized = command.args.includes(`-fsanitize=${settings.sanitizer ?? ''}`);
  const lacksTargets = nativeTargets(settings).some((target) => !command.deviceFlags.targets.includes(target));
  return [
    ...(command.has('fp-model') ? [] : command.compiler.fpModelFlags(settings.fpModel)),
    ...(command.isSycl && !isSanitized ? sanitizerFlags(settings.sanitizer) : []),
    ...(command.isSycl && lacksTargets ? [`-fsycl-targets=${[...nativeTargets(settings), 'spir64'].join(',')}`] : []),
  ];
}
