// The cache for the device links that the compiler runs itself.
// The steps are the compiler's own, so a result is what it gave for the same steps over the same device code.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { isArchive, mapMembers } from '../../binary/archive.js';
import { readBinary } from '../../binary/binary.js';
import { isBitcode, symbolsOfBitcode } from '../../binary/bitcode.js';
import { Bytes } from '../../binary/bytes.js';
import { readBundles } from '../../binary/offload/bundles.js';
import type { Command } from '../../compiler/command.js';
import { isDevicePass, type Step, toolOf } from '../../compiler/steps.js';
import { isFile } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { programName } from '../../system/programs.js';
import { type DriverSteps, withDriverSteps } from '../driver/steps.js';
import type { DeviceLinkRecord } from '../journal.js';
import type { ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';
import { Store } from '../cache/store.js';
import { compilerIdentity, oclocIdentity } from '../cache/toolchain-identity.js';

const BUNDLER = 'clang-offload-bundler';
const LINKER = /^(.+-)?(ld(\.\w+)?|mold)$/;
/** With any other step, such as a compile or another vendor's tool, a link is left to the compiler. */
const DEVICE_TOOLS = [
  ...[BUNDLER, 'clang-offload-deps', 'spirv-to-ir-wrapper', 'llvm-foreach', 'llvm-link', 'sycl-post-link'],
  ...['file-table-tform', 'llvm-spirv', 'ocloc', 'clang-offload-wrapper', 'llc', 'clang'],
];

/** Returns undefined for a link that the compiler must run itself. */
export function linkThroughCache(
  command: Command,
  output: string,
  wrapper: Wrapper,
): Promise<(ToolResult & Pick<DeviceLinkRecord, 'event'>) | undefined> {
  return withDriverSteps(command, wrapper, async (driver) => {
    const link = command.mode === 'device-link' ? deviceLinkAlone(driver, output, wrapper) : await programLink(driver);
    if (link === undefined || !link.deviceSteps.every(isKnown)) return undefined;

    const oclocProgram = driver.steps.find(runsOcloc)?.find(isOcloc);
    const ocloc = oclocProgram === undefined ? '' : await oclocIdentity(oclocProgram, driver.scratch, wrapper);
    const tools = [compilerIdentity(command.program, wrapper.env), ocloc];
    const key = digest([
      ...tools,
      ...link.dependsOn,
      ...describe(driver, link.deviceSteps),
      ...deviceCodeOf(driver, wrapper),
    ]);
    let event: DeviceLinkRecord['event'] = 'reused';
    const results = await new Store(wrapper.settings.store).getOrCreate(key, wrapper, async () => {
      event = 'linked';
      await driver.run(link.deviceSteps.map((step) => withOclocCache(step, ocloc, wrapper)));
      return link.results.map((file) => readFileSync(file));
    });
    for (const [index, content] of results.entries()) writeFileSync(link.results[index] ?? '', content);
    await driver.run(link.lastSteps);
    return { ...driver.result, event };
  });
}

interface Link {
  readonly deviceSteps: readonly Step[];
  /** The registering objects that the device steps make. */
  readonly results: readonly string[];
  readonly lastSteps: readonly Step[];
  /** What else decides the results, besides the steps and the inputs' device code. */
  readonly dependsOn: readonly (string | Buffer)[];
}

function deviceLinkAlone({ steps }: DriverSteps, output: string, { cwd }: Wrapper): Link | undefined {
  const makesOutput = steps.at(-1)?.some((arg) => arg.endsWith(output));
  return makesOutput
    ? { deviceSteps: steps, results: [path.resolve(cwd, output)], lastSteps: [], dependsOn: [] }
    : undefined;
}

/** Runs the steps for the host, which also tell what the program needs of its libraries. */
async function programLink(driver: DriverSteps): Promise<Link | undefined> {
  const last = driver.steps.at(-1) ?? [];
  const before = driver.steps.slice(0, -1);
  const isForHost = (step: Step): boolean =>
    LINKER.test(toolOf(step)) || toolOf(step) === 'clang-offload-deps' || step.includes('-type=o');
  const deviceSteps = before.filter((step) => !isForHost(step));
  if (!LINKER.test(toolOf(last)) || !deviceSteps.every(isKnown)) return undefined;

  await driver.run(before.filter(isForHost));
  const needed = before.flat().flatMap((arg) => /^-outputs=(.*)/.exec(arg)?.[1]?.split(',') ?? []);
  const results = last.filter((arg) => driver.isTemporary(arg) && !isFile(arg));
  const dependsOn = [...needed.map((file) => readFileSync(file)), ...last.filter((arg) => /whole-archive$/.test(arg))];
  return results.length === 0 ? undefined : { deviceSteps, results, lastSteps: [last], dependsOn };
}

function isKnown(step: Step): boolean {
  const inner = step.includes('--') ? step.slice(step.indexOf('--') + 1) : step;
  return [step, inner].every((it) => DEVICE_TOOLS.includes(toolOf(it))) && !isDevicePass(step);
}

/** Returns each distinct step without its file names, so that the number of objects does not count. */
function describe(driver: DriverSteps, steps: readonly Step[]): Set<string> {
  const isName = (arg: string, index: number, step: Step): boolean =>
    driver.isTemporary(arg) || /^-input=/.test(arg) || step[index - 1] === '-o';
  return new Set(steps.map((step) => JSON.stringify(step.filter((arg, index) => !isName(arg, index, step)))));
}

/** Returns a digest for each file that the driver takes device code from, in the driver's order. */
function deviceCodeOf(driver: DriverSteps, { cwd }: Wrapper): string[] {
  const inputs = driver.steps
    .filter((step) => toolOf(step) === BUNDLER && step.includes('-unbundle'))
    .flatMap((step) => step.flatMap((arg) => /^-input=(.*)/.exec(arg)?.[1] ?? []));
  return [...new Set(inputs)].flatMap((input) => {
    const file = path.resolve(cwd, input);
    return Bytes.withFile(file, (bytes) =>
      isArchive(bytes) ? digest(mapMembers(bytes, file, digestOfDeviceCode).flat()) : digestOfDeviceCode(bytes),
    );
  });
}

/** An object without device code has no digest. Under -fsycl even a test's main() holds an empty module. */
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

function isOcloc(arg: string): boolean {
  return programName(arg) === 'ocloc';
}

function runsOcloc(step: Step): boolean {
  return toolOf(step) === 'llvm-foreach' && step.some(isOcloc);
}

/** llvm-foreach runs ocloc for each image. An image is usually one source, so most outlive a change to the program. */
function withOclocCache(step: Step, oclocIdentity: string, { folder }: Wrapper): Step {
  if (!runsOcloc(step)) return step;
  const jobs = step.some((arg) => arg.startsWith('--jobs=')) ? [] : [`--jobs=${availableParallelism()}`];
  const ours = [process.execPath, path.join(folder, 'wrapper.cjs'), 'ocloc', oclocIdentity];
  return step.toSpliced(step.indexOf('--'), 1, ...jobs, '--', ...ours);
}
