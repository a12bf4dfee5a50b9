// The questions from which a Compiler is made.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { splitLines } from '../core/text.js';
import { type Answer, ask } from '../system/ask.js';
import { withScratchFolder } from '../system/files.js';
import { Compiler, parseCompilerVersion, type Sanitizer, sanitizerFlags } from './compiler.js';
import { isDevicePass, parseSteps } from './steps.js';

type Where = Pick<Context, 'env' | 'platform' | 'tempDir'>;

/** In MSVC's syntax, `/D` defines this macro. In GNU's it starts a path. */
const MACRO = 'SYNTAX_IS_MSVC';
const MICROSOFT_BANNER = /Microsoft ?\(R\) C\/C\+\+/;
/** GCC and Clang both print this line. */
const TARGET_LINE = /^Target: /m;

/** Returns undefined if the program does not answer as a compiler does. */
export async function askCompiler(program: string, where: Where): Promise<Compiler | undefined> {
  const { output } = await askAboutSource([program, '-###', '-c', `/D${MACRO}`], where);
  const version = parseCompilerVersion(output);
  if (version === undefined && MICROSOFT_BANNER.test(output)) {
    return new Compiler({ program, syntax: 'msvc', hasSycl: false, isMicrosoft: true });
  }
  const steps = parseSteps(output);
  const syntax = steps.some((step) => step.includes(MACRO)) ? 'msvc' : 'gnu';
  if (version === undefined)
    return TARGET_LINE.test(output) ? new Compiler({ program, syntax, hasSycl: false }) : undefined;

  const toolsFolder = syntax === 'msvc' ? await askToolsFolder(program, where) : '';
  const syclByDefault = steps.some(isDevicePass);
  return new Compiler({ program, syntax, hasSycl: true, syclByDefault, version, toolsFolder });
}

/** Whether the compiler accepts this value of -fsycl-targets. */
export async function knowsTarget({ program }: Compiler, target: string, where: Where): Promise<boolean> {
  const { exitCode, output } = await askAboutSource(
    [program, '-###', '-c', '-fsycl', `-fsycl-targets=${target}`],
    where,
  );
  return exitCode === 0 && !output.includes(': error: ');
}

/** The compiler ignores a sanitizer that its device code lacks, with at most a warning. */
export async function hasSanitizer({ program }: Compiler, sanitizer: Sanitizer, where: Where): Promise<boolean> {
  const { output } = await askAboutSource([program, '-###', '-c', '-fsycl', ...sanitizerFlags(sanitizer)], where);
  return parseSteps(output).some((step) => isDevicePass(step) && step.includes(`-fsanitize=${sanitizer}`));
}

async function askToolsFolder(program: string, where: Where): Promise<string> {
  const { stdout } = await askAboutSource([program, '-nologo', '-print-prog-name=llvm-link'], where);
  return path.dirname(splitLines(stdout.trim()).at(-1) ?? '');
}

/** Microsoft's cl ignores -### and compiles the source, so the question is asked in a scratch folder. */
function askAboutSource(command: readonly string[], where: Where): Promise<Answer> {
  return withScratchFolder(where, async (workspace) => {
    await writeFile(path.join(workspace, 'probe.cpp'), '');
    return ask([...command, 'probe.cpp'], { ...where, workspace });
  });
}
