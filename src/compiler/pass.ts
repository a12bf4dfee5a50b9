// The arguments of one pass of the compiler's front end, `clang -cc1`.
import { type Step, valueInStep } from './steps.js';

const ACTION = /^-(emit-obj|emit-llvm|emit-llvm-bc|S)$/;
/** With these, a pass reads files that it lists nowhere, or runs code that may do anything. */
const READS_UNLISTED_FILES =
  /^-(include-pch|emit-pch|pch-|fmodules?\b|fprebuilt-module|load$|fpass-plugin|plugin|add-plugin)/;
const INTEGRATION_FILE = /^-fsycl-int-(?:header|footer)=(.*)/;
/** Outside an #if, this is an error that no pragma can silence. */
const POISON = '__has_include(<poison>)';

/** The preprocessor's result depends on these, although they come from no file and no argument. */
export const TIME_MACROS = ['__DATE__', '__TIME__', '__TIMESTAMP__'];

export function readsUnlistedFiles(pass: Step): boolean {
  return pass.some((arg) => READS_UNLISTED_FILES.test(arg));
}

/** A device pass writes a header and a footer, which the host pass includes. */
export function integrationFilesOf(pass: Step): string[] {
  return pass.map((arg) => INTEGRATION_FILE.exec(arg)?.[1]).filter((file) => file !== undefined);
}

/** The driver draws this at random. It keeps the internal names of two sources apart. */
export function uniquePrefixOf(pass: Step): string | undefined {
  return pass.find((arg) => arg.startsWith('-fsycl-unique-prefix='));
}

/** Returns the dependency file that the command asks for, with its targets as Make needs them. */
export function dependencyRequestOf(
  pass: Step,
): { file: string; targets: string[]; hasPhonyRules: boolean } | undefined {
  const file = valueInStep(pass, '-dependency-file');
  const targets = pass.filter((_arg, index) => pass[index - 1] === '-MT');
  return file === undefined ? undefined : { file, targets, hasPhonyRules: pass.includes('-MP') };
}

/** Makes a pass list every file that it reads, and every file that `__has_include` finds, in `list`. */
export function listingFiles(pass: Step, list: string): Step {
  const hasValue = (arg?: string): boolean => arg === '-dependency-file' || arg === '-MT';
  const others = pass.filter((arg, index) => arg !== '-MP' && !hasValue(arg) && !hasValue(pass[index - 1]));
  return [...others, '-dependency-file', list, '-MT', 'list', '-sys-header-deps', '-MV'];
}

/** Reads the list that `listingFiles` asks for. It is in NMake's form, which quotes a name and escapes nothing. */
export function parseFileList(text: string): string[] {
  const names = Array.from(text.matchAll(/"([^"]*)"|\S+/g), ([name, quoted]) => quoted ?? name);
  return names.slice(1).filter((name) => name !== '\\');
}

/** Turns a pass into a run of its preprocessor that writes nothing, and that fails if it expands a `forbidden` macro. */
export function preprocessingOnly([program = '', cc1 = '', ...args]: Step, forbidden: readonly string[]): Step {
  // The @ makes it an error inside an #if too. The command's own definitions come later, and win.
  const definitions = forbidden.map((macro) => `-D${macro}=${POISON} @`);
  return [program, cc1, ...definitions, ...args.map((arg) => (ACTION.test(arg) ? '-Eonly' : arg)), '-w'];
}

export function tripleOf(pass: Step): string | undefined {
  return valueInStep(pass, '-triple');
}

/** Leaves out the triple and the name of the output. */
export function withoutTriple(pass: Step): Step {
  const output = valueInStep(pass, '-o') ?? '';
  return pass.filter((arg, index) => pass[index - 1] !== '-triple' && !arg.endsWith(output));
}

/** Whether a pass adds code or records that may depend on the triple in ways that we have not looked into. */
export function isInstrumented(pass: Step): boolean {
  return pass.some((arg) =>
    /^-(f(sanitize|profile|coverage-mapping|i?openmp|lto|embed)|coverage-|record-command-line)/.test(arg),
  );
}

/** Returns a step that writes the bitcode of the pass `from` as the output of the pass `to`, with only its triple changed. */
export function changingTriple(from: Step, to: Step): Step {
  const [input = '', output = ''] = [from, to].map((pass) => valueInStep(pass, '-o'));
  const options = ['-emit-llvm-bc', '-emit-llvm-uselists', '-disable-llvm-passes', '-Wno-override-module'];
  return [to[0] ?? '', '-cc1', '-triple', tripleOf(to) ?? '', ...options, '-o', output, '-x', 'ir', input];
}
