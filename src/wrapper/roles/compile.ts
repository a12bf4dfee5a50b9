// Stands in for Intel's compiler. It adds `fp-model` and the targets for `gpus`, sends the command through a cache, and,
// where the compiler also links, gives it the flags without which it would drop device code.
import path from 'node:path';
import { isArchive } from '../../binary/archive.js';
import { readBinary } from '../../binary/binary.js';
import { Bytes } from '../../binary/bytes.js';
import { isBundleFile } from '../../binary/offload/bundles.js';
import { C11_ATOMICS, fpModelFlags, intelSyntax } from '../../compiler/intel-compiler.js';
import type { Syntax } from '../../compiler/response-file.js';
import { compiledKernels, type Part, readContents, registeredKernels } from '../../kernels/scan/contents.js';
import { isFile } from '../../system/files.js';
import { compileThroughCache } from '../compile/ccache.js';
import { compileSource } from '../compile/source.js';
import {
  flagsForLink,
  formatFlags,
  forOcloc,
  gpuFlags,
  hasSyclFlag,
  isDeviceLinkFlag,
  mergeFlags,
  nativeTargets,
  takeTargetFlags,
} from '../device-flags.js';
import { linkThroughCache } from '../link/compiler-link.js';
import { record } from '../journal.js';
import { expandResponseFiles, relay, runTool, type ToolResult } from '../tool.js';
import { isProbe, type Wrapper, type WrapperSettings } from '../wrapper.js';

const DOES_NOT_LINK = /^[-/](c|E|EP|P|S|MM?|Zs|fsyntax-only|fsycl-device-only)$/;

/** `command` is the real one, perhaps behind a launcher such as ccache. */
export async function compile(command: readonly string[], wrapper: Wrapper): Promise<number> {
  const position = command.findIndex((word) => intelSyntax(word, wrapper.platform));
  const syntax = intelSyntax(command[position] ?? '', wrapper.platform);
  // A launcher also stands before other compilers.
  if (syntax === undefined) return (await runTool(command, [], wrapper)).status;
  const program = command.slice(0, position + 1);
  const given = withOurFlags(command.slice(position + 1), syntax, wrapper.settings);
  const args = expandResponseFiles(given, syntax, wrapper);
  const run = (changed?: readonly string[]): Promise<ToolResult> =>
    runTool(program, changed ?? given, wrapper, { syntax: changed && syntax });

  if (args.some((arg) => DOES_NOT_LINK.test(arg))) {
    const source = { program, syntax, args: (hasSyclFlag(args) ? forGpus(args, wrapper.settings) : undefined) ?? args };
    // A project's own compile cache before icx-cl would lose the headers of any source.
    const losesHeaders = hasSyclFlag(args) || (syntax === 'msvc' && position > 0);
    const cached = await compileThroughCache(source, wrapper);
    return relay(cached ?? (await (losesHeaders ? compileSource(source, wrapper) : run())));
  }

  const started = performance.now();
  const output = outputOf(args);
  const changed = await forLink(args, output, wrapper);
  const linksDeviceCode = changed !== undefined || (args.some(isDeviceLinkFlag) && !isProbe(wrapper));
  const usesCache = linksDeviceCode && wrapper.settings.deviceLink === 'auto';
  const cached = usesCache
    ? await linkThroughCache({ program, syntax, args: changed ?? args }, output, wrapper)
    : undefined;
  const status = relay(cached ?? (await run(changed)));
  if (changed && status === 0) {
    record({ event: cached?.event ?? 'linked', output, milliseconds: performance.now() - started }, wrapper);
  }
  return status;
}

/** Ours come first, so that the project's win. */
export function withOurFlags(
  args: readonly string[],
  syntax: Syntax,
  { quietFlags, fpModel }: WrapperSettings,
): string[] {
  // Only this spelling silences the banner everywhere. A build system knows the compiler by it, but asks without /c.
  const noBanner = syntax === 'msvc' && args.some((arg) => /^[-/]c$/.test(arg)) ? ['-nologo'] : [];
  const fp = fpModelFlags(fpModel, syntax).filter((flag) => !args.includes(flag));
  return [...noBanner, ...quietFlags, ...fp, ...args.flatMap(withoutUnusedWarning)];
}

/** A compiler that has atomics of its own would call the flag unused, which werror makes an error. */
export function withoutUnusedWarning(arg: string): string[] {
  return arg === C11_ATOMICS ? ['--start-no-unused-arguments', arg, '--end-no-unused-arguments'] : [arg];
}

function forGpus(args: readonly string[], settings: WrapperSettings): string[] | undefined {
  if (nativeTargets(settings).length === 0) return undefined;
  const { flags, rest } = takeTargetFlags(args);
  const added = gpuFlags(settings);
  // Only without relocatable device code does ocloc run this early. Otherwise its flags would be reported as unused.
  const runsOcloc = args.some((arg) => /^[-/]fno-sycl-rdc$/.test(arg));
  const merged = runsOcloc ? forOcloc(mergeFlags([added, flags])) : mergeFlags([{ targets: added.targets }, flags]);
  return [...formatFlags(merged), ...rest];
}

/** Nothing for a link that has no kernels left to register. */
async function forLink(args: readonly string[], output: string, wrapper: Wrapper): Promise<string[] | undefined> {
  const { settings, cwd } = wrapper;
  if (isProbe(wrapper)) return undefined;
  if (nativeTargets(settings).length === 0 && args.some(isDeviceLinkFlag)) return undefined;
  const files = new Set(args.filter((arg) => arg !== output).map((arg) => path.resolve(cwd, arg)));
  const inputs = [...files].filter(isFile).flatMap((file) => unlinkedParts(file).map((part) => ({ file, part })));
  const registered = registeredKernels(inputs.map(({ part }) => part));
  const pending = inputs.filter(({ part }) => [...compiledKernels([part])].some((kernel) => !registered.has(kernel)));
  if (pending.length === 0) return undefined;

  const project = await wrapper.project();
  const { flags, rest } = takeTargetFlags(args);
  const commands = pending.map(({ file, part }) => project.compileCommands(file, memberName(part, file)));
  const code = pending.map(({ part }, index) => ({
    bundles: part.compiled.map(({ target }) => target),
    compiledWith: mergeFlags((commands[index] ?? []).map((command) => takeTargetFlags(command).flags)),
  }));
  // A link in the other offload model would not see the objects' device code.
  const model = new Set(commands.flat(2).filter((word) => /^--(no-)?offload-new-driver$/.test(word)));
  return ['-fsycl', ...model, ...formatFlags(flagsForLink(flags, code, gpuFlags(settings))), ...rest];
}

function unlinkedParts(file: string): readonly Part[] {
  const isInput = Bytes.withFile(
    file,
    (bytes) => isArchive(bytes) || isBundleFile(bytes) || readBinary(bytes)?.linked === false,
  );
  return isInput ? readContents(file).parts : [];
}

/** A member is named `file(member)`. */
function memberName({ name }: Part, file: string): string | undefined {
  return name === file ? undefined : name.slice(file.length + 1, -1);
}

export function outputOf(args: readonly string[]): string {
  const joined = args.flatMap((arg) => /^[-/](?:Fe:?|OUT:)(.+)$/.exec(arg)?.[1] ?? []).at(-1);
  return joined ?? (args.includes('-o') ? args[args.indexOf('-o') + 1] : undefined) ?? 'a.out';
}
