// Questions to the compiler's driver. With -### it prints the commands that it would run, and runs none.
import path from 'node:path';
import { Failure } from '../../core/errors.js';
import { decodeText, splitLines } from '../../core/text.js';
import { isFile, removePath, statOf, writeAtomically } from '../../system/files.js';
import { digest } from '../../system/hashes.js';
import { programName } from '../../system/programs.js';
import { PORTABLE_TARGET } from '../device-flags.js';
import { objectWith } from '../objects/device-object.js';
import { Store } from '../cache/store.js';
import { runTool } from '../tool.js';
import { steeringVariables } from '../cache/toolchain-identity.js';
import type { Wrapper } from '../wrapper.js';

const ANSWERS_FOLDER = 'answers';
const QUOTED_WORD = /"((?:[^"\\]|\\.)*)"/g;

/** What the driver does in a device link with some flags. */
export interface DriverPlan {
  /** The driver's name, version and build. */
  readonly compiler: string;
  /** The same for any flags that lead to the same commands. */
  readonly digest: string;
  /** Whether an image holds the kernels of one source at most. */
  readonly splitsBySource: boolean;
  /** Whether a function gets an image only if a kernel calls it. */
  readonly keepsOnlyKernels: boolean;
  /** Not so under -fno-sycl-rdc. */
  readonly linksObjectsTogether: boolean;
  readonly ocloc?: string;
  /** The options with which it turns an object's SPIR-V back into bitcode. */
  readonly toBitcode: readonly string[];
}

export async function askPlan(flags: readonly string[], wrapper: Wrapper): Promise<DriverPlan> {
  const answer = await askAboutLink(flags, wrapper);
  // The last step compiles the host object that holds the images, and many flags matter to it alone.
  const commands = commandsIn(answer).filter((command) => !command.includes('-cc1'));
  const runsOf = (tool: string): string[][] => commands.filter(([program = '']) => programName(program) === tool);
  const postLinks = runsOf('sycl-post-link');
  const allPostLinksHave = (option: RegExp): boolean =>
    postLinks.length > 0 && postLinks.every((words) => words.some((word) => option.test(word)));
  const [toBitcode = []] = runsOf('spirv-to-ir-wrapper');
  const ocloc = commands.find((words) => words.includes('-spirv_input'));
  const [banner = ''] = splitLines(answer).filter((line) => /\d{4}\.\d+\.\d+/.test(line));
  return {
    compiler: banner,
    digest: digest([banner, JSON.stringify(withoutTemporaryNames(commands, postLinks[0] ?? []))]),
    splitsBySource: allPostLinksHave(/^-split=(auto|source|kernel)$/),
    keepsOnlyKernels:
      allPostLinksHave(/^-emit-only-kernels-as-entry-points$/) &&
      !/image-dependencies|dynamic-linking/.test(postLinks.join()),
    linksObjectsTogether: runsOf('llvm-link').some((words) => !words.some((word) => word.endsWith('-only-needed'))),
    ocloc: ocloc?.[ocloc.indexOf('--') + 1],
    toBitcode: toBitcode.slice(toBitcode.indexOf('-o') + 2),
  };
}

function withoutTemporaryNames(commands: readonly string[][], postLink: readonly string[]): string[][] {
  const folder = path.win32.dirname(postLink[postLink.indexOf('-o') + 1] ?? '');
  const plain = (word: string): string =>
    word.includes(folder) ? word.replaceAll(folder, '').replace(/-[0-9a-f]{6}\b/g, '') : word;
  return commands.map((words) => words.map(plain));
}

/** Those of the words that the driver takes for no option of its own. */
export async function askUnknownWords(words: readonly string[], wrapper: Wrapper): Promise<Set<string>> {
  const answer = await askAboutLink(words, wrapper);
  const complaints = answer.matchAll(/: (?:unknown argument|no such file)[^'\n]*'([^'\n]*)'/g);
  return new Set(Array.from(complaints, ([, word = '']) => word));
}

/** The static libraries whose device code these flags add to a link, as /Qmkl does. Nothing if they look for none. */
export async function askLibraries(flags: readonly string[], wrapper: Wrapper): Promise<string[] | undefined> {
  const commands = commandsIn(await askAboutLink(flags, wrapper));
  if (!commands.some(([program = '']) => programName(program) === 'clang-offload-deps')) return undefined;
  const unbundlings = commands.filter((words) => words.includes('-type=aoo'));
  return unbundlings.flat().flatMap((word) => /^-input=(.*)$/.exec(word)?.[1] ?? []);
}

/** The libraries of the SYCL runtime that an object compiled with these flags asks the linker for. */
export async function askRuntimeLibraries(flags: readonly string[], wrapper: Wrapper): Promise<string[]> {
  const words = commandsIn(await ask([...flags, '-fsycl', '-c'], 'probe.cpp', '', wrapper)).flat();
  return [...new Set(words.flatMap((word) => /^--dependent-lib=(sycl.*)$/.exec(word)?.[1] ?? []))];
}

/** The path of one of the compiler's own tools. */
export async function askTool(name: string, wrapper: Wrapper): Promise<string> {
  const answer = await remembered([`-print-prog-name=${name}`, '-nologo'], 'stdout', wrapper);
  return splitLines(answer.trim()).at(-1) ?? '';
}

/** The driver's answers hold while the tools stay as they are, which is taken to be for one run of the action. */
export function forgetAnswers(wrapperFolder: string): Promise<void> {
  return removePath(path.join(wrapperFolder, ANSWERS_FOLDER));
}

function askAboutLink(flags: readonly string[], wrapper: Wrapper): Promise<string> {
  const probe = objectWith(new Map([[`${PORTABLE_TARGET}-unknown-unknown`, Buffer.alloc(1)]]));
  return ask([...flags, '-fsycl', '-fsycl-link', '-Wunknown-argument'], 'probe.obj', probe, wrapper);
}

async function ask(
  flags: readonly string[],
  inputName: string,
  content: string | Buffer,
  wrapper: Wrapper,
): Promise<string> {
  const file = path.join(wrapper.folder, inputName);
  // Another link may be writing it, and Windows does not let a file that is open be replaced.
  if (!isFile(file)) await writeAtomically(file, content).catch(() => undefined);
  const input = path.relative(wrapper.cwd, file);
  const answer = await remembered(['-###', ...flags, input], 'stderr', wrapper);
  // The folder's name differs from one build directory to the next.
  return answer.replaceAll(path.basename(wrapper.folder), '');
}

/** A project's many links ask the same few questions. */
async function remembered(args: readonly string[], stream: 'stdout' | 'stderr', wrapper: Wrapper): Promise<string> {
  const { driver } = wrapper.settings;
  const answers = new Store(path.join(wrapper.folder, ANSWERS_FOLDER));
  const changedAt = statOf(driver[0] ?? '')?.mtimeMs;
  const key = digest([JSON.stringify([args, changedAt, steeringVariables(wrapper.env), wrapper.env.get('PATH')])]);
  const known = await answers.read(key);
  if (known) return decodeText(known);
  const result = await runTool(driver, args, wrapper, { syntax: 'msvc', capture: true });
  if (result[stream].length === 0) {
    throw new Failure(
      `${path.basename(driver[0] ?? '')} exited with ${result.status} and gave no answer to ${args[0] ?? ''}. Check the compiler.`,
    );
  }
  await answers.write(key, result[stream]).catch(() => undefined);
  return decodeText(result[stream]);
}

export function commandsIn(answer: string): string[][] {
  const lines = splitLines(answer).filter((line) => line.startsWith(' "'));
  return lines.map((line) => Array.from(line.matchAll(QUOTED_WORD), ([, word = '']) => word.replace(/\\(.)/g, '$1')));
}
