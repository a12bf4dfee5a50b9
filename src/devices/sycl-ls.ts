import path from 'node:path';
import { componentsOf, findComponents } from '../compiler/oneapi-folders.js';
import type { Environment } from '../core/environment.js';
import { Failure } from '../core/errors.js';
import { warning } from '../core/problem.js';
import { splitLines } from '../core/text.js';
import { isFolder } from '../system/files.js';
import { describeEnd, type ProcessContext, type ProcessResult, runProcess } from '../system/process.js';
import { findProgram } from '../system/programs.js';
import { type AdapterFailure, findAdapterFailures, isLoaderLine, LOADER_LOG } from './adapter-failures.js';
import { type Device, parseSyclLs } from './sycl-ls-output.js';

/** A driver that hangs must not hold the job for hours. */
const TIMEOUT_MS = 120_000;

export interface SyclLs {
  readonly file: string;
  readonly env: Environment;
}

interface DeviceList {
  readonly devices: Device[];
  readonly adapterFailures: readonly AdapterFailure[];
}

/** Looks in `search`, on PATH, and in a oneAPI install that is not activated. */
export function findSyclLs(context: ProcessContext, search: readonly string[] = []): SyclLs {
  const absent = search.find((folder) => !isFolder(folder));
  if (absent !== undefined) throw new Failure('bad-input', `${absent} is not a folder. Name only folders in "search".`);
  const bins = (root: string): string[] => componentsOf(root, context).map((folder) => path.join(folder, 'bin'));
  const env = context.env.apply({ prepend: { PATH: search.flatMap((folder) => [folder, ...bins(folder)]) } });
  const ready = findProgram('sycl-ls', { ...context, env });
  if (ready !== undefined) return { file: ready, env };

  const below = (name: string): string[] => findComponents(context).map((folder) => path.join(folder, name));
  const activated = env.apply({ prepend: { PATH: below('bin'), LD_LIBRARY_PATH: below('lib') } });
  const installed = findProgram('sycl-ls', { ...context, env: activated });
  if (installed !== undefined) return { file: installed, env: activated };
  throw new Failure(
    'tool-missing',
    'Cannot list the devices: sycl-ls is not on PATH or in a oneAPI install. ' +
      'Run setup-oneapi first, or stage sycl-ls.exe with the build and put that folder on PATH.',
  );
}

/** Lists every device and ignores ONEAPI_DEVICE_SELECTOR, since `sycl-ls` hides the indices under a selector. */
export async function listDevices(
  context: ProcessContext,
  syclLs = findSyclLs(context),
  timeoutMs = TIMEOUT_MS,
): Promise<DeviceList> {
  const env = syclLs.env.with({ ...LOADER_LOG, ONEAPI_DEVICE_SELECTOR: undefined, SYCL_DEVICE_FILTER: undefined });
  const loaderLines: string[] = [];
  const onLine = (line: string): void => {
    if (isLoaderLine(line)) loaderLines.push(line);
  };
  const options = { env, timeoutMs, output: 'capture', onLine } as const;
  const result = await runProcess([syclLs.file, '--verbose'], context, options);
  if (result.exitCode !== 0) throw failure(syclLs, describeEnd(result, timeoutMs), result);

  const devices = parseSyclLs(result.stdout);
  // sycl-ls exits with 0 after an exception too, so an empty list counts only if it says that there is no device.
  if (devices.length === 0 && !/^(Platforms: 0|No platforms found| +Devices +: 0)/m.test(result.stdout)) {
    throw failure(syclLs, 'printed no list of devices', result);
  }
  const exception = splitLines(result.tail).find((line) => line.startsWith('SYCL Exception'));
  if (exception)
    context.report(warning('device-list-incomplete', `The list of devices may be incomplete. ${exception}`));
  return { devices, adapterFailures: findAdapterFailures(loaderLines) };
}

function failure({ file }: SyclLs, what: string, { tail }: ProcessResult): Failure {
  const lastLines = splitLines(tail.trim()).slice(-10);
  const headline = `${file} ${what}. Check the oneAPI runtime and the GPU driver.`;
  return new Failure('sycl-ls-failed', [headline, ...lastLines].join('\n').trim());
}
