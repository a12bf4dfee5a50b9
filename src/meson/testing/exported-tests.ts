// The tests as Meson itself stores them, with a test setup folded in. Its introspection lacks much of that.
import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import { splitArguments } from '../../core/arguments.js';
import type { Context } from '../../core/context.js';
import { splitLines } from '../../core/text.js';
import { outputOf } from '../../system/ask.js';
import { readTextOrEmpty, withScratchFolder } from '../../system/files.js';
import { findMeson } from '../program.js';
import type { TestArguments } from './arguments.js';
import type { MesonTest } from './plan.js';

export interface MesonEnvOperation {
  readonly method: 'set' | 'append' | 'prepend' | 'unset';
  readonly name: string;
  readonly values?: readonly string[];
  readonly separator?: string;
}

export interface PackedMesonTest {
  readonly name: string;
  readonly project: string;
  readonly suites: readonly string[];
  readonly command: readonly string[];
  readonly workdir: string | null;
  readonly env: readonly MesonEnvOperation[];
  /** Other arguments of `test()`. */
  readonly options: Readonly<Record<string, KeywordValue>>;
}

/** A test as export_tests.py prints it. */
export interface ExportedTest extends PackedMesonTest {
  readonly wrapper: readonly string[];
  readonly depends: readonly string[];
}

export interface MesonTestList<Test> {
  readonly project: string;
  readonly tests: readonly Test[];
}

export type KeywordValue = string | number | boolean | readonly string[];

export function exportTests(
  buildDir: string,
  args: TestArguments,
  context: Context,
): Promise<MesonTestList<ExportedTest>> {
  return withScratchFolder(context, async (folder) => {
    const script = path.join(folder, 'export_tests.py');
    // The bundler turns this URL into a path; `copyFile` takes either.
    await copyFile(new URL('./export_tests.py', import.meta.url), script);
    const argv = [script, buildDir, args.benchmarks ? 'benchmark' : 'test', args.setup ?? ''];
    const printed = await outputOf([...(await findMeson(context)), 'runpython', ...argv], context);
    return JSON.parse(splitLines(printed.trim()).at(-1) ?? '') as MesonTestList<ExportedTest>;
  });
}

/** Returns the commands that `--wrapper` or a test setup puts before these tests. */
export async function findTestWrappers(
  tests: readonly MesonTest[],
  buildDir: string,
  args: TestArguments,
  context: Context,
): Promise<(readonly string[])[]> {
  if (args.wrapper) return [splitArguments(args.wrapper)];
  // The pickle names this class only if the build has a test setup. That spares most builds a start of Meson.
  if (!(await readTextOrEmpty(path.join(buildDir, 'meson-private', 'build.dat'), Infinity)).includes('TestSetup'))
    return [];
  const projects = new Set(tests.map(({ project }) => project));
  const exported = (await exportTests(buildDir, args, context)).tests;
  const wrappers = exported.filter(({ project, wrapper }) => projects.has(project) && wrapper.length > 0);
  return [...new Map(wrappers.map(({ wrapper }) => [wrapper.join('\0'), wrapper])).values()];
}
