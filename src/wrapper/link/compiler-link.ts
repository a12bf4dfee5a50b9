// The cache for the device links that the compiler runs itself: those of Linux programs, and a project's own -fsycl-link.
// The steps are the compiler's own, so a result is what it gave for the same steps over the same device code.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { isArchive, mapMembers } from '../../binary/archive.js';
import { readBinary } from '../../binary/binary.js';
import { isBitcode, symbolsOfBitcode } from '../../binary/bitcode.js';
import { Bytes } from '../../binary/bytes.js';
import { readBundles } from '../../binary/offload/bundles.js';
import { Failure } from '../../core/errors.js';
import { isFile } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { withLock } from '../../system/lock.js';
import { programName } from '../../system/programs.js';
import { isDeviceLinkFlag } from '../device-flags.js';
import { type DriverCommand, type DriverSteps, type Step, toolOf, withDriverSteps } from '../driver/steps.js';
import type { DeviceLinkRecord } from '../journal.js';
import { keep, Store } from '../cache/store.js';
import { runTool, type ToolResult } from '../tool.js';
import { compilerIdentity, oclocIdentity } from '../cache/toolchain-identity.js';
import type { Wrapper } from '../wrapper.js';

const BUNDLER = 'clang-offload-bundler';
const LINKER = /^(.+-)?(ld(\.\w+)?|mold)$/;
/** With any other step, such as a compile or another vendor's tool, a link is left to the compiler. */
const DEVICE_TOOLS = [
  ...[BUNDLER, 'clang-offload-deps', 'spirv-to-ir-wrapper', 'llvm-foreach', 'llvm-link', 'sycl-post-link'],
  ...['file-table-tform', 'llvm-spirv', 'ocloc', 'clang-offload-wrapper', 'llc', 'clang'],
];

/** Nothing for a link that the compiler must run as it is. */
export function linkThroughCache(
  command: DriverCommand,
  output: string,
  wrapper: Wrapper,
): Promise<(ToolResult & Pick<DeviceLinkRecord, 'event'>) | undefined> {
  return withDriverSteps(command, wrapper, async (driver) => {
    const link = command.args.some(isDeviceLinkFlag)
      ? deviceLinkAlone(driver, output, wrapper)
      : await programLink(driver);
    if (link === undefined || !link.deviceSteps.every(isKnown)) return undefined;

    const store = new Store(wrapper.settings.store);
    const tools = await identityOfTools(command, driver, wrapper);
    const key = digest([
      tools.compiler,
      tools.ocloc,
      ...link.dependsOn,
      ...describe(driver, link.deviceSteps),
      ...deviceCodeOf(driver, wrapper),
    ]);
    const names = link.results.map((_file, index) => `${key}-${index}.obj`);
    // Programs over one library wait for the first of them.
    const event = await withLock(digest([store.folder, key]), wrapper, async () => {
      const kept = await Promise.all(names.map((name) => store.read(name)));
      if (kept.every((content) => content !== undefined)) {
        for (const [index, content] of kept.entries()) writeFileSync(link.results[index] ?? '', content);
        return 'reused';
      }
      await driver.run(link.deviceSteps.map((step) => withOclocCache(step, tools.ocloc, wrapper)));
      for (const [index, file] of link.results.entries()) await keep(names[index] ?? '', readFileSync(file), wrapper);
      return 'linked';
    });
    await driver.run(link.lastSteps);
    return { ...driver.result, event };
  });
}

interface Link {
  readonly deviceSteps: readonly Step[];
  /** The registering objects that those make. */
  readonly results: readonly string[];
  readonly lastSteps: readonly Step[];
  /** Besides the steps and the device code of the inputs. */
  readonly dependsOn: readonly (string | Buffer)[];
}

function deviceLinkAlone({ steps }: DriverSteps, output: string, { cwd }: Wrapper): Link | undefined {
  const makesOutput = steps.at(-1)?.some((word) => word.endsWith(output));
  return makesOutput
    ? { deviceSteps: steps, results: [path.resolve(cwd, output)], lastSteps: [], dependsOn: [] }
    : undefined;
}

/** Runs the steps for the host, which also tell what the program needs of its libraries. */
async function programLink(driver: DriverSteps): Promise<Link | undefined> {
  const [last = [], before] = [driver.steps.at(-1), driver.steps.slice(0, -1)];
  const isForHost = (step: Step): boolean =>
    LINKER.test(toolOf(step)) || toolOf(step) === 'clang-offload-deps' || step.includes('-type=o');
  const deviceSteps = before.filter((step) => !isForHost(step));
  if (!LINKER.test(toolOf(last)) || !deviceSteps.every(isKnown)) return undefined;

  await driver.run(before.filter(isForHost));
  const needed = before.flat().flatMap((word) => /^-outputs=(.*)/.exec(word)?.[1]?.split(',') ?? []);
  const results = last.filter((word) => driver.isTemporary(word) && !isFile(word));
  const dependsOn = [
    ...needed.map((file) => readFileSync(file)),
    ...last.filter((word) => /whole-archive$/.test(word)),
  ];
  return results.length === 0 ? undefined : { deviceSteps, results, lastSteps: [last], dependsOn };
}

function isKnown(step: Step): boolean {
  const inner = step.includes('--') ? step.slice(step.indexOf('--') + 1) : step;
  return [step, inner].every((it) => DEVICE_TOOLS.includes(toolOf(it))) && !step.includes('-fsycl-is-device');
}

/** The steps without the names of their files, and each once, so that the number of objects does not count. */
function describe(driver: DriverSteps, steps: readonly Step[]): Set<string> {
  const isName = (word: string, index: number, step: Step): boolean =>
    driver.isTemporary(word) || /^-input=/.test(word) || step[index - 1] === '-o';
  return new Set(steps.map((step) => JSON.stringify(step.filter((word, index) => !isName(word, index, step)))));
}

/** Of the files that the driver takes device code from, in its order. */
function deviceCodeOf(driver: DriverSteps, { cwd }: Wrapper): string[] {
  const inputs = driver.steps
    .filter((step) => toolOf(step) === BUNDLER && step.includes('-unbundle'))
    .flatMap((step) => step.flatMap((word) => /^-input=(.*)/.exec(word)?.[1] ?? []));
  return [...new Set(inputs)].flatMap((input) => {
    const file = path.resolve(cwd, input);
    return Bytes.withFile(file, (bytes) =>
      isArchive(bytes) ? digest(mapMembers(bytes, file, digestOfDeviceCode).flat()) : digestOfDeviceCode(bytes),
    );
  });
}

/** Nothing for an object with none, such as a test's main(), which -fsycl gives an empty module. */
function digestOfDeviceCode(object: Bytes): string[] {
  const sections = readBinary(object)?.sections;
  if (sections === undefined) return [digest([object.read()])];
  const bundles = readBundles(object, sections);
  // A member that we have edited shows the compiler other code than it keeps.
  const others = sections.filter(({ name }) => /^__CLANG_OFFLOAD_BUNDLE__(?!host-)/.test(name));
  const isEmpty = bundles.every(
    ({ code }) => isBitcode(code) && symbolsOfBitcode(code).every(({ role }) => role === 'import'),
  );
  return isEmpty && others.length <= bundles.length
    ? []
    : [digest(others.flatMap(({ name, content }) => [name, content.read()]))];
}

async function identityOfTools(
  { program }: DriverCommand,
  { steps, scratch }: DriverSteps,
  wrapper: Wrapper,
): Promise<{ compiler: string; ocloc: string }> {
  const ocloc = steps.find(runsOcloc)?.find(isOcloc);
  return {
    compiler: compilerIdentity(program, wrapper.env),
    ocloc: ocloc === undefined ? '' : await oclocIdentity(ocloc, scratch, wrapper),
  };
}

function isOcloc(word: string): boolean {
  return programName(word) === 'ocloc';
}

function runsOcloc(step: Step): boolean {
  return toolOf(step) === 'llvm-foreach' && step.some(isOcloc);
}

/** llvm-foreach runs ocloc for each image. An image is usually one source, so most outlive a change to the program. */
function withOclocCache(step: Step, oclocIdentity: string, { folder }: Wrapper): Step {
  if (!runsOcloc(step)) return step;
  const jobs = step.some((word) => word.startsWith('--jobs=')) ? [] : [`--jobs=${availableParallelism()}`];
  const ours = [process.execPath, path.join(folder, 'wrapper.cjs'), 'ocloc', oclocIdentity];
  return step.toSpliced(step.indexOf('--'), 1, ...jobs, '--', ...ours);
}

/** The role `ocloc`. */
export async function oclocThroughCache(
  [identity = '', ...command]: readonly string[],
  wrapper: Wrapper,
): Promise<number> {
  const [input, output] = ['-file', '-output'].map((option) => command[command.indexOf(option) + 1]);
  if (input === undefined || output === undefined) throw new Failure('ocloc was given no file.');
  const store = new Store(wrapper.settings.store);
  const key = digest([identity, readFileSync(input), ...command.filter((word) => word !== input && word !== output)]);
  return withLock(digest([store.folder, key]), wrapper, async () => {
    const kept = await store.read(`${key}.bin`);
    if (kept) {
      writeFileSync(output, kept);
      return 0;
    }
    const { status } = await runTool(command, [], wrapper);
    if (status === 0) await keep(`${key}.bin`, readFileSync(output), wrapper);
    return status;
  });
}
