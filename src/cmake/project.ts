// The commands of a CMake project, for a wrapper that sees only one of them.
import path from 'node:path';
import { hasOption } from '../compiler/options.js';
import { type Edge, type Locator, argumentsOf } from '../ninja/build-file.js';
import { indexBy } from '../core/collections.js';
import type { Project } from '../wrapper/wrapper.js';
import { LINK_RULE } from './links.js';

export class CmakeProject implements Project {
  readonly staticLibraries: readonly string[];
  private readonly makers: ReadonlyMap<string, Edge[]>;
  private readonly users: ReadonlyMap<string, Edge[]>;

  constructor(
    private readonly edges: readonly Edge[],
    private readonly installed: ReadonlySet<string>,
    private readonly locate: Locator,
  ) {
    const isArchiving = ({ rule }: Edge): boolean => rule.includes('_STATIC_LIBRARY_LINKER__');
    const links = edges.filter((edge) => LINK_RULE.test(edge.rule) && !isArchiving(edge));
    this.staticLibraries = edges.filter(isArchiving).flatMap(({ outputs }) => outputs.map(locate));
    this.makers = indexBy(
      edges.filter(({ rule }) => rule !== 'phony'),
      ({ outputs }) => outputs.map(locate),
    );
    this.users = indexBy(links, ({ inputs }) => new Set(inputs.map(locate)));
  }

  isInstalled(library: string): boolean {
    return this.installed.has(this.locate(library));
  }

  linksDeviceCode(): boolean {
    return this.edges.some((edge) => hasOption(argumentsOf(edge, ['COMMAND']), 'device-link'));
  }

  compileCommands(file: string, member?: string): string[][] {
    const makersOf = (output: string): Edge[] => this.makers.get(this.locate(output)) ?? [];
    const isMember = (input: string): boolean => path.win32.basename(input) === path.win32.basename(member ?? '');
    const objects = member === undefined ? [file] : makersOf(file).flatMap(({ inputs }) => inputs.filter(isMember));
    return objects.flatMap(makersOf).map((edge) => argumentsOf(edge, ['FLAGS', 'COMMAND']));
  }

  linkCommandsUsing(library: string): string[][] {
    const links = this.users.get(this.locate(library)) ?? [];
    return links.map((edge) => argumentsOf(edge, ['LINK_FLAGS', 'LINK_PATH', 'LINK_LIBRARIES']));
  }
}
