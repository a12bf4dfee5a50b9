// Installs a build, and checks the files as users will get them.
import { lstatSync } from 'node:fs';
import type { Context } from '../core/context.js';
import { error, type Problem } from '../core/problem.js';
import { splitLines } from '../core/text.js';
import { checkKernels } from '../kernels/check.js';
import { Scanner } from '../kernels/scan/scanner.js';
import { fileSubject } from '../kernels/subjects/subject.js';
import { isFile, readTextOrEmpty } from '../system/files.js';
import { describeFailedRun, runProcess } from '../system/process.js';
import type { BuildPlan, BuildSystem } from './build-system.js';

export async function install(
  system: BuildSystem,
  plan: BuildPlan,
  guardedKernels: readonly string[],
  context: Context,
): Promise<readonly Problem[]> {
  const { command, manifest } = system.installation(plan.folder.buildDir);
  // DESTDIR would move the files away from the prefix that was asked for.
  const result = await runProcess(command, context, { env: plan.env.with({ DESTDIR: undefined }) });
  if (result.exitCode !== 0) return [error('install-failed', describeFailedRun(system.names.install, result))];

  const listed = splitLines(await readTextOrEmpty(manifest));
  // That leaves out comments, folders, and the links to a shared library.
  const files = listed.filter((line) => isFile(line) && !lstatSync(line).isSymbolicLink());
  if (files.length === 0) {
    const message = `${system.names.install} installed no file. Add install rules to the project, or leave "install" out.`;
    return [error('nothing-installed', message)];
  }

  const scanner = new Scanner(context);
  const subjects = files.filter((file) => mustRegister(file, scanner)).map((file) => fileSubject(file, scanner));
  return (await checkKernels(subjects, { min: 0, require: [], gpus: plan.gpus, guardedKernels }, context)).problems;
}

/** An object, and on Linux a static library, is installed for its users to device-link. */
function mustRegister(file: string, scanner: Scanner): boolean {
  const scanned = scanner.scanIfBinary(file);
  if (scanned?.kind === 'library') return scanned.parts.some(({ system }) => system === 'windows');
  return scanned?.kind === 'linked';
}
