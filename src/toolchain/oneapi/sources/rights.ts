// What an install needs of the account, asked before gigabytes are downloaded. Both ask by trying.
import { mkdir, mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import type { Context } from '../../../core/context.js';
import { codeOf, Failure } from '../../../core/errors.js';
import { removePath } from '../../../system/files.js';
import { runReg } from '../../../system/registry.js';

const PROBE_KEY = 'HKLM\\SOFTWARE\\sycl-windows-ci';
const CHOICES =
  'Give "from: conda", which needs no rights but has no ocloc. Or have an administrator install oneAPI, and give ' +
  '"from: existing". Or run the runner as an administrator.';

export async function requireWritable(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await removePath(await mkdtemp(path.join(folder, '.sycl-windows-ci-')));
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    throw new Failure(
      `This account may not write to ${folder} (${codeOf(error) ?? ''}). Name another folder in "install-dir". ${CHOICES}`,
    );
  }
}

export async function requireAdministrator(context: Context): Promise<void> {
  const { exitCode, tail } = await runReg(['add', PROBE_KEY, '/f'], context);
  if (exitCode !== 0) {
    throw new Failure(`Intel's installer needs an administrator, and this account is none. ${CHOICES}\n${tail.trim()}`);
  }
  await runReg(['delete', PROBE_KEY, '/f'], context);
}
