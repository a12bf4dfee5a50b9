// The lab has only LLVM's linker and archiver. So before a set of tools first gets our edited objects, it gets those of a
// tiny library, and a program over that library must register its kernel.
import path from 'node:path';
import { PORTABLE_TARGET } from '../../compiler/device-flags.js';
import { parseArguments, passedToLinker } from '../../compiler/options.js';
import { Failure } from '../../core/errors.js';
import { type Problem, warning } from '../../core/problem.js';
import { decodeText, splitLines } from '../../core/text.js';
import { readContents } from '../../kernels/scan/contents.js';
import { writeAtomically } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { Store } from '../../system/store/store.js';
import { digestOfFiles, filesNamedIn } from '../cache/identity.js';
import { type DeviceObject, readDeviceInputs } from '../objects/device-object.js';
import { runTool, type ToolResult } from '../tool.js';
import type { Wrapper } from '../wrapper.js';
import { archiveRegistering, type HostArchive } from './archiving.js';
import { DeviceLink } from './device-link.js';
import { IGNORE_SECTION_ATTRIBUTES } from './linker-command.js';
import { retryingLockedFiles } from './locked-files.js';

/** The exported function makes the member keep a bundle, as some real ones do. */
const LIBRARY = `template <typename Name, typename Body> __attribute__((sycl_kernel)) void launch(const Body &body) { body(); }
__attribute__((sycl_device)) int exported() { return 0; }
void trial() { launch<class trial_kernel>([] {}); }
`;
const PROGRAM = 'void trial();\nint main() { trial(); }\n';
/** These decide the form of an object, and how the linker reads one. Other flags would need the project's own files. */
const COMPILE_FLAG = /^[-/](M[DT]d?|Z[7i]|O[12dx]|G[ywS]-?|guard:.*|bigobj)$/;
const LINKER_OPTION = /^[-/]((DEBUG|INCREMENTAL|LTCG|WX|PROFILE)(:|$)|(OPT|GUARD|IGNORE|LIBPATH):)/i;

interface Configuration {
  readonly compileFlags: readonly string[];
  /** The command before the inputs, and the options after them. */
  readonly linker: readonly string[];
  readonly linkerOptions: readonly string[];
}

/** Returns undefined if these tools, in this library's configuration, have passed the trial on this machine. */
export async function findFailedTrial(
  archive: HostArchive,
  members: readonly DeviceObject[],
  link: DeviceLink,
  wrapper: Wrapper,
): Promise<Problem | undefined> {
  const { driver, linker, archiver, trialStore } = wrapper.settings;
  const configuration = await configurationOf(archive, members, wrapper);
  const tools = [driver, linker, archiver, archive.program, configuration.linker];
  const { compileFlags, linkerOptions } = configuration;
  const options = [...compileFlags, '', ...linkerOptions.filter((it) => !/^.LIBPATH:/i.test(it))];
  const files = await digestOfFiles(filesNamedIn(tools, wrapper.cwd), wrapper);
  const key = digest([LIBRARY, JSON.stringify([tools, options, wrapper.env.get('LIB')]), files]);
  const failure = await new Store(trialStore).getOrCreate(key, wrapper, () =>
    runTrial(archive, configuration, link, wrapper).catch((error: unknown) => {
      // An error of the system, such as a full disk, says nothing about the tools.
      if (!(error instanceof Failure)) throw error;
      return error.message;
    }),
  );
  if (failure === undefined) return undefined;
  const message =
    'These tools failed a trial with a tiny library that registers its own kernels, so each program gets a whole device ' +
    `link. The result is the same, but takes longer. To repeat the trial, delete ${trialStore}.\n${failure}`;
  return warning('link-shortcut-failed', message);
}

async function configurationOf(
  archive: HostArchive,
  members: readonly DeviceObject[],
  wrapper: Wrapper,
): Promise<Configuration> {
  const project = await wrapper.project();
  const compiles = members.slice(0, 1).flatMap(({ file }) => project.compileCommands(file));
  const links = project.linkCommandsUsing(path.resolve(wrapper.cwd, archive.output));
  const parsed = parseArguments(
    links.flat().filter((arg) => arg !== '/link'),
    'msvc',
  );
  const chosenLinker = parsed.findLast(({ kind }) => kind === 'chooses-linker')?.args ?? [];
  const options = parsed.flatMap((argument) => passedToLinker(argument) ?? argument.args);
  return {
    compileFlags: (compiles[0] ?? []).filter((arg) => COMPILE_FLAG.test(arg)),
    linker: archive.isThroughCompiler ? [...archive.program, '-nologo', ...chosenLinker] : wrapper.settings.linker,
    linkerOptions: [...new Set(options.filter((arg) => LINKER_OPTION.test(arg)))],
  };
}

/** Returns what is wrong with the program, or undefined. It throws if a tool fails. */
async function runTrial(
  real: HostArchive,
  { compileFlags, linker, linkerOptions }: Configuration,
  realLink: DeviceLink,
  wrapper: Wrapper,
): Promise<string | undefined> {
  const scratch = path.join(realLink.scratch, 'trial');
  const fileOf = (name: string): string => path.relative(wrapper.cwd, path.join(scratch, name));
  const compile = async (name: string, text: string, sycl: string): Promise<string> => {
    const [source, object] = [fileOf(`${name}.cpp`), fileOf(`${name}.obj`)];
    await writeAtomically(path.resolve(wrapper.cwd, source), text);
    const args = ['-nologo', '/MD', ...compileFlags, sycl, '/c', source, `/Fo${object}`];
    expectSuccess('compiler', await runTool(wrapper.settings.driver, args, wrapper, { capture: true }));
    return object;
  };
  const member = await compile('library', LIBRARY, '-fsycl');
  const main = await compile('main', PROGRAM, '-fno-sycl');

  const { objects } = readDeviceInputs([path.resolve(wrapper.cwd, member)]);
  const flags = { targets: [PORTABLE_TARGET], devices: [], others: [] };
  const link = new DeviceLink('the trial', flags, realLink.plan, scratch, wrapper);
  const registering = await link.linkPortable(objects.map(({ bundles }) => bundles));
  const [output, program] = [fileOf('trial.lib'), fileOf('trial.exe')];
  const own = real.isThroughCompiler ? real.args.filter((arg) => /^(-nologo|.fuse-ld=.*|-fno-sycl)$/.test(arg)) : [];
  const args = real.isThroughCompiler ? [...own, '-o', output, member] : [`/OUT:${output}`, member];
  // With two registering objects, one has to pull in the other.
  const twice = [...registering, ...registering];
  expectSuccess('archiver', await archiveRegistering({ ...real, output, args }, objects, twice, link, wrapper));

  const runtime = ['/MD', ...compileFlags.filter((flag) => /^.M/.test(flag))];
  const inputs = real.isThroughCompiler ? [...runtime, '-fno-sycl', main, output, '/link'] : [main, output];
  const all = [...inputs, ...linkerOptions, IGNORE_SECTION_ATTRIBUTES, `/OUT:${program}`];
  const syntax = real.isThroughCompiler ? 'msvc' : 'linker';
  const runLinker = (): Promise<ToolResult> => runTool(linker, all, wrapper, { syntax, capture: true });
  expectSuccess('linker', await retryingLockedFiles(program, wrapper.cwd, runLinker));

  const images = readContents(path.resolve(wrapper.cwd, program), 'The program').parts.flatMap((part) => part.images);
  const count = images.filter(({ kernels }) => kernels.length > 0).length;
  return count === twice.length ? undefined : `The program registers ${count} of its ${twice.length} images.`;
}

function expectSuccess(tool: string, { status, stdout, stderr }: ToolResult): void {
  if (status === 0) return;
  const lines = splitLines(decodeText(Buffer.concat([stdout, stderr])).trim()).slice(-5);
  throw new Failure('tool-failed', [`The ${tool} exited with ${status}.`, ...lines].join('\n'));
}
