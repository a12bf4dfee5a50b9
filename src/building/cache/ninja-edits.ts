// A build system has one compiler command for all sources, and none for a custom command. So two things are put right
// in its build.ninja. If it writes that file anew, the build is only slower until the action next runs.
import { utimes } from 'node:fs/promises';
import path from 'node:path';
import { Command } from '../../compiler/command.js';
import { Compiler, withoutUnusedWarning } from '../../compiler/compiler.js';
import { C11_ATOMICS } from '../../compiler/options.js';
import { parseResponseFile } from '../../compiler/response-file.js';
import { quoteForShell } from '../../core/arguments.js';
import type { Context } from '../../core/context.js';
import { statOf, writeAtomically } from '../../system/files.js';
import { findProgram } from '../../system/programs.js';
import { ccacheOptions, ccacheProgram } from '../../wrapper/compile/ccache.js';
import { withOurFlags } from '../../wrapper/roles/compile.js';
import type { WrapperSettings } from '../../wrapper/wrapper.js';
import { NINJA_FILE, readNinjaFile, readNinjaText, unescape } from '../../ninja/build-file.js';

const SUFFIX = '_WITHOUT_WRAPPER';
const RULE = /^rule (\S+)\r?\n((?: +.*\r?\n)+)/gm;
const OUR_RULE = new RegExp(`^rule \\S+${SUFFIX}\\r?\\n(?: +.*\\r?\\n)+`, 'gm');
const COMPILE_EDGE = /^(build .*?(?<!\$): )((?:c|cpp|C|CXX)_COMPILER\S*)(.*\r?\n)((?: +.*\r?\n)*)/gm;
const WORD = String.raw`(?:"[^"\n]*"|'[^'\n]*'|\$ |\S)+`;
const THROUGH_WRAPPER = new RegExp(String.raw`^( +command = ).*?[\\/]wrapper\.cjs["']? "?compile"? +(${WORD})`, 'm');
const CUSTOM_COMMAND = /^ {2}COMMAND = .*/gm;
const PROGRAM_IN_COMMAND = new RegExp(`(?<=&& )${WORD}`, 'g');
/** Device code, flags that we cannot see, and a list of headers that leaves some out. */
const NEEDS_WRAPPER = /fsycl|openmp-targets|-MMD|[ "']@(?!\$)/;
/** With these, a hit of ccache would leave Ninja without the headers. */
const DEPENDENCY_FLAGS = / -QMD -QMT \S+ -QMF \S+/;

export interface NinjaEdits extends Pick<Context, 'env' | 'platform'> {
  readonly settings: WrapperSettings;
  /** The command that starts the wrapper. */
  readonly wrapper: readonly string[];
  readonly ccache?: {
    /** That of ccache's program, relative to the build directory. */
    readonly folder: string;
    readonly cacheDir: string;
  };
}

export async function editNinjaFile(buildDir: string, edits: NinjaEdits): Promise<void> {
  const file = path.join(buildDir, NINJA_FILE);
  const { files } = await readNinjaFile(buildDir);
  const texts = await Promise.all(files.map(readNinjaText));
  const [before = '', ...included] = texts;
  const after = withEdits(before, included.join('\n'), edits);
  const stats = statOf(file);
  if (after === before || stats === undefined) return;
  await writeAtomically(file, after);
  // By its time, Ninja tells whether to configure again.
  await utimes(file, stats.atime, stats.mtimeMs / 1000 + 0.001);
}

/** `text` may have been edited before. */
export function withEdits(text: string, included: string, edits: NinjaEdits): string {
  const original = text.replace(OUR_RULE, '').replaceAll(`${SUFFIX} `, ' ');
  const rules = new Map(Array.from(`${included}\n${original}`.matchAll(RULE), ([, name, body]) => [name, body]));
  const declared = new Set<string>();
  return original
    .replace(COMPILE_EDGE, (edge, outputs: string, rule: string, inputs: string, variables: string) => {
      const body = ruleWithoutWrapper(rules.get(rule) ?? '', variables, edits);
      if (body === undefined) return edge;
      const declaration = declared.has(rule) ? '' : `rule ${rule}${SUFFIX}\n${body}`;
      declared.add(rule);
      return `${declaration}${outputs}${rule}${SUFFIX}${inputs}${variables}`;
    })
    .replace(CUSTOM_COMMAND, (line) => line.replace(PROGRAM_IN_COMMAND, (word) => withWrapper(word, edits)));
}

/** Node takes as long to start as a small source takes to compile. Returns undefined if this command needs the wrapper. */
function ruleWithoutWrapper(rule: string, variables: string, edits: NinjaEdits): string | undefined {
  const { settings, ccache, platform } = edits;
  // Newer CMakes keep the start of the command in these.
  const body = rule.replace(/\$\{(LAUNCHER|CODE_CHECK)\}/g, (_all, name: string) => {
    return new RegExp(`^ +${name} = (.*)`, 'm').exec(variables)?.[1] ?? '';
  });
  const [start, key = '', compiler = ''] = THROUGH_WRAPPER.exec(body) ?? [];
  if (start === undefined || NEEDS_WRAPPER.test(body + variables)) return undefined;
  const known = knownCompiler(compiler, edits);
  if (known === undefined || known.syclByDefault) return undefined;
  if (!known.hasSycl) return body.replace(start, () => key + compiler);

  const launcher =
    ccache && !compiler.includes('=')
      ? [
          ccacheProgram(ccache.folder, platform),
          ...ccacheOptions(ccache.folder, ccache.cacheDir, { syntax: known.syntax, isCompilerInKey: true }),
        ]
      : [];
  const flags = withOurFlags(new Command([], known, ['-c']), settings).args.slice(0, -1);
  const command = [...launcher.map((word) => quote(word, platform)), compiler, ...flags].join(' ');
  const atomics = withoutUnusedWarning(C11_ATOMICS).join(' ');
  const direct = body.replace(start, () => key + command).replace(new RegExp(`"?${C11_ATOMICS}"?`), atomics);
  if (!DEPENDENCY_FLAGS.test(direct)) return direct;
  return direct
    .replace(DEPENDENCY_FLAGS, ' /showIncludes')
    .replace(/^ +depfile = .*\r?\n/m, '')
    .replace(/^( +)deps = gcc/m, '$1deps = msvc\n$1msvc_deps_prefix = Note: including file:');
}

/** CMake's custom commands run the compiler itself, and would get neither `gpus` nor the caches. */
function withWrapper(program: string, edits: NinjaEdits): string {
  const { wrapper, platform } = edits;
  if (!knownCompiler(program, edits)?.hasSycl) return program;
  return [...[...wrapper, 'compile'].map((word) => quote(word, platform)), program].join(' ');
}

function knownCompiler(word: string, edits: NinjaEdits): Compiler | undefined {
  const [name = ''] = parseResponseFile(Buffer.from(unescape(word)), edits.platform === 'win32' ? 'msvc' : 'gnu');
  const program = (findProgram(name, edits) ?? name).replaceAll('\\', '/');
  const answers = edits.settings.compilers.find((known) => known.program?.replaceAll('\\', '/') === program);
  return answers && new Compiler(answers);
}

/** For the system that runs the command, and then for Ninja. */
function quote(word: string, platform: NodeJS.Platform): string {
  if (/^[\w/.=-]+$/.test(word)) return word;
  const quoted = platform === 'win32' ? `"${word}"` : quoteForShell(word);
  return quoted.replaceAll('$', '$$$$');
}
