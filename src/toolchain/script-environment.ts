import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../core/context.js';
import { Environment, type EnvironmentChange } from '../core/environment.js';
import { Failure } from '../core/errors.js';
import { isFile, withScratchFolder } from '../system/files.js';
import { describeEnd, runProcess } from '../system/process.js';
import { findProgram, systemProgram } from '../system/programs.js';

/** A batch file or a shell script, with arguments that need no quoting. */
type ScriptCall = readonly [script: string, ...args: string[]];

interface ScriptEffect extends Required<EnvironmentChange> {
  /** The folders that the scripts put at the end of PATH. */
  readonly appendedToPath: readonly string[];
  /** What the scripts printed. Their exit codes mean little, because they report success even after failing. */
  readonly output: string;
}

const TIMEOUT_MS = 300_000;
const SYSTEM_VARIABLE =
  /^(System(Root|Drive)|windir|ComSpec|PATHEXT|OS|TE?MP|HOME.*|USER.*|(LOCAL)?APPDATA|ALLUSERSPROFILE|(Common)?Program.*|(NUMBER_OF_)?PROCESSOR.*|LANG|LC_.*)$/i;
const LIST_VARIABLE =
  /^(C?PATH|LIB|LIBPATH|NLSPATH|(EXTERNAL_)?INCLUDE|.*(LIBRARY|INCLUDE|CONFIG|PREFIX)_PATH|OCL_ICD_FILENAMES)$/i;
/** These are internal to the scripts and the shell. Exporting MANPATH would hide the system's pages. */
const PRIVATE_VARIABLE = /^([_=].*|(OLD)?PWD|SHLVL|PROMPT|MANPATH)$/i;
// `set` would lose non-ASCII letters, and could not tell a line break in a value from the next variable.
const SAVE_ENVIRONMENT = "require('fs').writeFileSync(process.argv[2], JSON.stringify(process.env));";

/**
 * Returns what set-up scripts such as vcvarsall.bat do to an environment. They start with only the system's variables
 * and `variables`. So a long PATH cannot overflow cmd's command line, NoDefaultCurrentDirectoryInExePath cannot break
 * their calls, and the result is the same however often they ran before.
 */
export function effectOfScripts(
  calls: readonly ScriptCall[],
  variables: Readonly<Record<string, string | undefined>>,
  context: Context,
): Promise<ScriptEffect> {
  return withScratchFolder(context, async (folder) => {
    const env = bareEnvironment(context).with({
      ...variables,
      ...Object.fromEntries(calls.map(([script], index) => [`_SCRIPT${index}`, script])),
      _NODE: process.execPath,
      _FOLDER: folder,
    });
    await writeFile(path.join(folder, 'save.cjs'), SAVE_ENVIRONMENT);
    const command = context.platform === 'win32' ? await batchCommand(calls, folder) : bashCommand(calls, context);
    const result = await runProcess(command, context, { cwd: folder, env, output: 'quiet', timeoutMs: TIMEOUT_MS });
    if (!isFile(path.join(folder, 'after'))) {
      const scripts = calls.map(([script]) => script).join(', ');
      throw new Failure(
        'activation-failed',
        `The shell that ran ${scripts} ${describeEnd(result, TIMEOUT_MS)} halfway. For Intel's script, set ` +
          `"from: conda". For Microsoft's, set another "toolset", or activate MSVC in an earlier step.\n${result.tail}`,
      );
    }
    const saved = async (name: string): Promise<Environment> => {
      const json = await readFile(path.join(folder, name), 'utf8');
      return new Environment(JSON.parse(json) as Record<string, string>, context.platform);
    };
    return { ...difference(await saved('before'), await saved('after')), output: result.tail.trim() };
  });
}

function bareEnvironment(context: Context): Environment {
  const system = Object.entries(context.env.toObject()).filter(([name]) => SYSTEM_VARIABLE.test(name));
  const windowsFolders = ['.', '..', 'Wbem', 'WindowsPowerShell\\v1.0'].map((name) => systemProgram(name, context));
  const PATH = context.platform === 'win32' ? windowsFolders.join(';') : '/usr/local/bin:/usr/bin:/bin';
  return new Environment({ ...Object.fromEntries(system), PATH }, context.platform);
}

/** cmd reads a batch file in the console's code page, so the paths reach it in variables. */
async function batchCommand(calls: readonly ScriptCall[], folder: string): Promise<string[]> {
  const save = (name: string): string => `"%_NODE%" "%_FOLDER%\\save.cjs" "%_FOLDER%\\${name}"`;
  const lines = calls.map(([, ...args], index) => `call "%_SCRIPT${index}%" ${args.join(' ')}`);
  const file = path.join(folder, 'activate.bat');
  await writeFile(file, ['@echo off', save('before'), ...lines, save('after'), ''].join('\r\n'));
  return [file];
}

function bashCommand(calls: readonly ScriptCall[], context: Context): string[] {
  const save = (name: string): string => `"$_NODE" "$_FOLDER/save.cjs" "$_FOLDER/${name}"`;
  const lines = calls.map(([, ...args], index) => `. "$_SCRIPT${index}" ${args.join(' ')}`);
  return [findProgram('bash', context) ?? 'bash', '-c', [save('before'), ...lines, save('after')].join('\n')];
}

function difference(before: Environment, after: Environment): Omit<ScriptEffect, 'output'> {
  const set: Record<string, string> = {};
  const prepend: Record<string, string[]> = {};
  for (const [name, value] of Object.entries(after.toObject())) {
    if (value === before.get(name) || PRIVATE_VARIABLE.test(name)) continue;
    // Intel's scripts write entries such as `compiler\env\..\bin`.
    if (LIST_VARIABLE.test(name)) prepend[name.toUpperCase()] = after.list(name).map((entry) => path.normalize(entry));
    else set[name] = value;
  }
  const system = before.list('PATH');
  const folders = prepend.PATH ?? [];
  const firstSystemFolder = folders.findIndex((folder) => system.includes(folder));
  const leading = firstSystemFolder < 0 ? folders : folders.slice(0, firstSystemFolder);
  const appendedToPath = folders.slice(leading.length).filter((folder) => !system.includes(folder));
  return { set, prepend: { ...prepend, PATH: leading }, appendedToPath };
}
