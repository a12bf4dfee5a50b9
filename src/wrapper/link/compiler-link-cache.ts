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
import { splitLines } from '../../core/text.js';
import { isFile } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { programName } from '../../system/programs.js';
import { Store } from '../../system/store/store.js';
import { type DriverSteps, withDriverSteps } from '../driver/steps.js';
import { withJobSlots } from '../jobs.js';
import type { DeviceLinkRecord } from '../journal.js';
import { joinResults, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';
import { digestOfFiles, filesNamedIn, oclocIdentity } from '../cache/identity.js';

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
    const link = command.mode === 'device-link' ? deviceLinkAlone(driver, output) : await programLink(driver);
    if (link === undefined || !link.deviceSteps.every(isKnown)) return undefined;

    const oclocProgram = link.deviceSteps.find(runsOcloc)?.find(isOcloc);
    const ocloc = oclocProgram === undefined ? '' : await oclocIdentity(oclocProgram, driver.scratch, wrapper);
    const steps = withoutFileNames(driver, link.deviceSteps);
    const tools = await digestOfFiles(filesNamedIn(steps, wrapper.cwd), wrapper);
    const key = digest([tools, ocloc, JSON.stringify(steps), ...link.dependsOn, ...deviceCodeOf(driver)]);
    let event: DeviceLinkRecord['event'] = 'reused';
    const linked = await new Store(wrapper.settings.store).getOrCreate(key, wrapper, async () => {
      event = 'linked';
      const printed: ToolResult[] = [];
      for (const step of link.deviceSteps) printed.push(await runDeviceStep(step, ocloc, driver));
      return { ...joinResults(printed), objects: link.results.map((file) => readFileSync(file)) };
    });
    for (const [index, content] of linked.objects.entries()) writeFileSync(link.results[index] ?? '', content);
    return { ...joinResults([linked, await driver.run(link.lastSteps)]), event };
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

function deviceLinkAlone(driver: DriverSteps, output: string): Link | undefined {
  if (!driver.steps.at(-1)?.some((arg) => arg.endsWith(output))) return undefined;
  return { deviceSteps: driver.steps, results: [driver.resolve(output)], lastSteps: [], dependsOn: [] };
}

/** Runs the steps for the host, which also tell what the program needs of its libraries. */
async function programLink(driver: DriverSteps): Promise<Link | undefined> {
  const last = driver.steps.at(-1) ?? [];
  const before = driver.steps.slice(0, -1);
  const isForHost = (step: Step): boolean =>
    LINKER.test(toolOf(step)) || toolOf(step) === 'clang-offload-deps' || step.includes('-type=o');
  const deviceSteps = before.filter((step) => !isForHost(step));
  if (!LINKER.test(toolOf(last)) || !deviceSteps.every(isKnown)) return undefined;

  // For -flink-huge-device-code, the driver itself writes a linker script.
  const inputs = last.filter((arg) => driver.isTemporary(arg));
  if (inputs.some((file) => !before.some((step) => step.some((arg) => arg.endsWith(file))))) return undefined;

  await driver.run(before.filter(isForHost));
  const needed = before.flat().flatMap((arg) => /^-outputs=(.*)/.exec(arg)?.[1]?.split(',') ?? []);
  const results = inputs.filter((file) => !isFile(file));
  const dependsOn = [...needed.map((file) => readFileSync(file)), ...last.filter((arg) => /whole-archive$/.test(arg))];
  return results.length === 0 ? undefined : { deviceSteps, results, lastSteps: [last], dependsOn };
}

function isKnown(step: Step): boolean {
  const inner = step.includes('--') ? step.slice(step.indexOf('--') + 1) : step;
  return [step, inner].every((it) => DEVICE_TOOLS.includes(toolOf(it))) && !isDevicePass(step);
}

/** Returns each distinct step without its file names, so that the number of objects does not count. */
function withoutFileNames(driver: DriverSteps, steps: readonly Step[]): Step[] {
  const isName = (arg: string, index: number, step: Step): boolean =>
    driver.isTemporary(arg) || /^-input=/.test(arg) || step[index - 1] === '-o';
  const plain = steps.map((step) => step.filter((arg, index) => !isName(arg, index, step)));
  return [...new Map(plain.map((step) => [JSON.stringify(step), step])).values()];
}

/** Returns a digest for each file that the driver takes device code from, in the driver's order. */
function deviceCodeOf(driver: DriverSteps): string[] {
  const inputs = driver.steps
    .filter((step) => toolOf(step) === BUNDLER && step.includes('-unbundle'))
    .flatMap((step) => step.flatMap((arg) => /^-input=(.*)/.exec(arg)?.[1] ?? []));
  return [...new Set(inputs)].flatMap((input) => {
    const file = driver.resolve(input);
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
function runDeviceStep(step: Step, oclocIdentity: string, driver: DriverSteps): Promise<ToolResult> {
  if (toolOf(step) !== 'llvm-foreach') return driver.run([step]);
  const asked = step.find((arg) => arg.startsWith('--jobs='));
  const allowed = Number(asked?.slice('--jobs='.length) ?? (runsOcloc(step) ? availableParallelism() : 1));
  if (!(allowed >= 1)) throw new Error('llvm-foreach may run no job');
  const list = step.find((arg) => arg.startsWith('--in-file-list='))?.slice('--in-file-list='.length) ?? '';
  const wanted = Math.min(allowed, splitLines(readFileSync(list, 'utf8').trim()).length);
  const ours = runsOcloc(step)
    ? [process.execPath, path.join(driver.wrapper.folder, 'wrapper.cjs'), 'ocloc', oclocIdentity]
    : [];
  const others = step.filter((arg) => arg !== asked);
  return withJobSlots(wanted, driver.wrapper, (slots, inner) =>
    driver.run([others.toSpliced(others.indexOf('--'), 1, `--jobs=${slots}`, '--', ...ours)], inner),
  );
}
