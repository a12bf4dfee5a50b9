// CMake's side of a pack. It exports the selected tests as data, and later writes the files that ctest reads.
import path from 'node:path';
import type { Context } from '../../core/context.js';
import { Failure } from '../../core/errors.js';
import { isFile, readTextFile, writeAtomically } from '../../system/files.js';
import { type Collector, withTestName } from '../../testing/pack/collector.js';
import type { TestsToPack } from '../../testing/pack/pack.js';
import type { Unpacker } from '../../testing/pack/unpack.js';
import { cacheFile, readCache } from '../cache.js';
import { quote } from '../quoting.js';
import type { CtestDefinition } from './ctest.js';
import { CtestHarness, type CtestTest } from './harness.js';
import { SETTINGS_FILE, TEST_FILE } from './test-files.js';
import type { CtestOptions } from './test-project.js';

const NAMES_FILES = /^(REQUIRED_FILES|ATTACHED_FILES(_ON_FAIL)?|(GENERATED_)?RESOURCE_SPEC_FILE)$/;
/** The first two are rewritten, and the others change no result. */
const LEFT_OUT = /^(WORKING_DIRECTORY|ENVIRONMENT.*|MEASUREMENT|DEF_SOURCE_LINE|_.*)$/;

interface PackedCtestTest {
  readonly name: string;
  readonly command: readonly string[];
  /** Each is a CMake list. */
  readonly properties: Readonly<Record<string, readonly string[]>>;
}

interface PackedCtestTests {
  readonly project: string;
  /** In seconds, for tests that set none. */
  readonly timeout?: string;
  readonly tests: readonly PackedCtestTest[];
}

export async function cmakeTestsToPack(options: CtestOptions, context: Context): Promise<TestsToPack> {
  const harness = new CtestHarness(options);
  const { selected, build } = await harness.plan(context);
  const tests = await harness.expand({ tests: selected, slice: { index: 1, count: 1 }, concurrent: false }, context);
  const cache = await readCache(build.folder);
  const sourceDir = cache.get('CMAKE_HOME_DIRECTORY')?.value ?? '.';
  const folder = cache.get('CMAKE_CACHEFILE_DIR')?.value ?? build.folder;
  const settings = path.join(options.buildDir, SETTINGS_FILE);
  const timeout = isFile(settings) ? /^TimeOut: *(\d+)/m.exec(await readTextFile(settings))?.[1] : undefined;
  return {
    system: 'cmake',
    sourceDir: path.resolve(sourceDir),
    build: { ...build, folder: path.resolve(folder) },
    count: tests.length,
    describe: (collector): PackedCtestTests => ({
      project: tests[0]?.project ?? '',
      timeout,
      tests: tests.map((test) => withTestName(test.name, () => relocated(test, collector))),
    }),
  };
}

function relocated(
  { name, command, workingDirectory, properties }: CtestDefinition,
  collector: Collector,
): PackedCtestTest {
  const cwd = path.resolve(workingDirectory);
  if (command === undefined && properties.DISABLED !== true) {
    throw new Failure('test-program-not-built', 'Its program does not exist. Build it first.');
  }
  const kept: Record<string, string[]> = {};
  for (const [property, value] of Object.entries(properties).filter(([key]) => !LEFT_OUT.test(key))) {
    const items = itemsOf(property, value);
    if (items.length === 0) continue;
    kept[property] = NAMES_FILES.test(property) ? items.map((item) => collector.relocate(item, cwd)) : items;
  }
  // Both are written as modifications, which can add to the PATH of the test machine.
  const changes = [
    ...itemsOf('', properties.ENVIRONMENT ?? []).map((assignment) => assignment.replace('=', '=set:')),
    ...itemsOf('', properties.ENVIRONMENT_MODIFICATION ?? []),
  ];
  return {
    name,
    command: command === undefined ? [name] : collector.command(command, cwd),
    properties: {
      ...kept,
      WORKING_DIRECTORY: [collector.workingDirectory(cwd)],
      ...(changes.length > 0 && {
        ENVIRONMENT_MODIFICATION: changes.flatMap((it) => relocatedChange(it, cwd, collector)),
      }),
    },
  };
}

function relocatedChange(change: string, cwd: string, collector: Collector): string[] {
  const [, name = '', operation = '', value = ''] = /^([^=]*)=(\w+):(.*)$/s.exec(change) ?? [];
  // A list that the project did not escape has fallen apart, and ctest ignores the pieces.
  if (name === '') return [];
  const folders = /^(un|re)set$/.test(operation) ? undefined : collector.searchPath(name, [value]);
  if (folders === undefined) return [`${name}=${operation}:${collector.relocate(value, cwd)}`];
  if (operation.endsWith('append')) return folders.map((folder) => `${name}=path_list_append:${folder}`);
  return folders.toReversed().map((folder) => `${name}=path_list_prepend:${folder}`);
}

/** Undoes the structure that ctest's listing gives to some properties. */
function itemsOf(property: string, value: unknown): string[] {
  if (property === 'RESOURCE_GROUPS') {
    const groups = value as { requirements: { '.type': string; slots: number }[] }[];
    return groups.map(({ requirements }) => requirements.map((it) => `${it['.type']}:${it.slots}`).join(','));
  }
  if (property !== 'TIMEOUT_AFTER_MATCH') return [value].flat().map(String);
  const { timeout, regex } = value as { timeout: number; regex: string[] };
  return [String(timeout), ...regex];
}

export function cmakeUnpacker(options: CtestOptions): Unpacker<CtestTest> {
  return {
    system: 'cmake',
    defineTests: async (packed, buildDir) => {
      if (options.preset !== undefined) throw new Failure('bad-input', 'A pack has no presets. Leave "preset" out.');
      const { project, timeout, tests } = packed as PackedCtestTests;
      await writeAtomically(path.join(buildDir, TEST_FILE), tests.map(definition).join(''));
      await writeAtomically(cacheFile(buildDir), `CMAKE_PROJECT_NAME:STATIC=${project}\n`);
      if (timeout !== undefined) await writeAtomically(path.join(buildDir, SETTINGS_FILE), `TimeOut: ${timeout}\n`);
      return new CtestHarness({ ...options, buildDir });
    },
  };
}

function definition({ name, command, properties }: PackedCtestTest): string {
  const list = (items: readonly string[]): string => items.map((item) => item.replaceAll(';', '\\;')).join(';');
  const pairs = Object.entries(properties).map(([property, items]) => `${property} ${quote(list(items))}`);
  return `add_test(${[name, ...command].map(quote).join(' ')})\nset_tests_properties(${quote(name)} PROPERTIES ${pairs.join(' ')})\n`;
}
