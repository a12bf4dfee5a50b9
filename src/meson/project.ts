// The commands of a Meson project, for a wrapper that sees only one of them.
import path from 'node:path';
import { hasOption } from '../compiler/options.js';
import { indexBy } from '../core/collections.js';
import type { Project } from '../wrapper/wrapper.js';
import type { MesonTarget } from './introspection.js';

export class MesonProject implements Project {
  /** By an output's path, by the folder of its objects, and, for a custom target, by the output's bare name. */
  private readonly makers: ReadonlyMap<string, MesonTarget[]>;
  private readonly linksByLibrary: ReadonlyMap<string, string[][]>;

  constructor(
    private readonly buildDir: string,
    private readonly targets: readonly MesonTarget[],
  ) {
    this.makers = indexBy(targets, ({ type, filename }) =>
      filename.flatMap((file) => [file, type === 'custom' ? path.basename(file) : `${file}.p`]),
    );
    const links = targets.flatMap((target) => commandsOf(target, 'linker'));
    this.linksByLibrary = indexBy(links, (args) => new Set(this.librariesIn(args)));
  }

  get staticLibraries(): string[] {
    return this.targets.filter(({ type }) => type === 'static library').flatMap(({ filename }) => filename);
  }

  isInstalled(library: string): boolean {
    return this.makers.get(library)?.some(({ installed }) => installed) ?? false;
  }

  linksDeviceCode(): boolean {
    const commands = this.targets.flatMap((target) => commandsOf(target, 'compiler'));
    return commands.some((args) => hasOption(args, 'device-link'));
  }

  compileCommands(file: string, member?: string): string[][] {
    const objects = member === undefined ? [file] : [file, path.resolve(this.buildDir, member)];
    const keys = objects.flatMap((object) => [object, path.dirname(object), path.basename(object)]);
    const makers = new Set(keys.flatMap((key) => this.makers.get(key) ?? []));
    return [...makers].flatMap((target) => commandsOf(target, 'compiler'));
  }

  linkCommandsUsing(library: string): string[][] {
    return this.linksByLibrary.get(path.resolve(library)) ?? [];
  }

  private librariesIn(args: readonly string[]): string[] {
    const names = args.filter((arg) => /\.(a|lib)$/i.test(arg));
    return names.map((name) => path.resolve(this.buildDir, name.replace(/^\/WHOLEARCHIVE:/i, '')));
  }
}

/** Returns the arguments of a target's commands. A custom target has its whole command where others have their program. */
function commandsOf({ type, target_sources: steps }: MesonTarget, tool: 'compiler' | 'linker'): string[][] {
  return steps.flatMap((step) => (step[tool] ? [[...(type === 'custom' ? step[tool] : []), ...step.parameters]] : []));
}
