import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { Failure } from '../src/core/errors.js';
import { type Problem, warning } from '../src/core/problem.js';
import {
  devicesHeadline,
  deviceTable,
  jobSelectorWarnings,
  openclOnlyWarnings,
  toRecords,
} from '../src/devices/device-report.js';
import { listDisplayAdapters } from '../src/devices/display-adapters.js';
import { missingCpuAdvice, missingGpuAdvice } from '../src/devices/missing-device-advice.js';
import { bestSelection, describeUnmet, parseRequirements, type Requirement } from '../src/devices/requirements.js';
import { findSyclLs, listDevices } from '../src/devices/sycl-ls.js';
import { explainBrokenRuntime } from '../src/dlls/missing-dlls.js';
import type { Inputs } from '../src/inputs/inputs.js';
import { resolveUserPath } from '../src/system/files.js';
import { withSyclLs } from '../src/testing/pack/pack-file.js';

interface Options {
  readonly requirements: readonly Requirement[];
  readonly search: readonly string[];
}

export function readInputs(inputs: Inputs, { workspace }: Context): Options {
  return {
    requirements: parseRequirements(inputs.lines('require')),
    search: inputs.lines('search').map((line) => resolveUserPath(line, workspace)),
  };
}

export async function run({ requirements, search }: Options, context: Context): Promise<ActionResult> {
  const syclLs = findSyclLs(context, await Promise.all(search.map(withSyclLs)));
  const missingDlls = (): string[] => explainBrokenRuntime(syclLs, context.platform);
  const { devices, adapterFailures } = await listDevices(context, syclLs).catch((error: unknown) => {
    throw error instanceof Failure ? new Failure([error.message, ...missingDlls()].join('\n')) : error;
  });
  const adapters = await listDisplayAdapters(context);
  const records = toRecords(devices, adapters);

  const unmet = requirements.filter((requirement) => requirement.metBy(devices).length === 0);
  const problems: Problem[] = [];
  for (const requirement of unmet) {
    const failures = adapterFailures.filter(({ backend }) => !requirement.wantsCpu || backend === 'opencl');
    const causes = [...missingDlls(), ...failures.map(({ message }) => message)];
    const lines = [describeUnmet(requirement, devices), ...causes];
    if (!requirement.wantsCpu) lines.push(...missingGpuAdvice(devices, adapters, context));
    // Without its adapter, nothing shows whether the CPU runtime is installed.
    else if (!causes.some((cause) => cause.includes('opencl'))) lines.push(await missingCpuAdvice(context));
    problems.push({ severity: 'error', title: 'Missing device', message: lines.join('\n') });
  }

  // A broken install must not pass for a machine without a GPU, whose steps "has-gpu" would skip.
  const broken = unmet.length > 0 ? [] : adapterFailures.filter(({ lacksDriver }) => !lacksDriver);
  const warnings = [
    ...broken.map(({ message }) => warning(message)),
    ...openclOnlyWarnings(records),
    ...jobSelectorWarnings(devices, context.env),
  ];
  return {
    headline:
      unmet.length > 0 ? `No device for ${unmet.map(({ typed }) => typed).join(', ')}` : devicesHeadline(devices),
    outputs: {
      devices: JSON.stringify(records),
      'has-gpu': devices.some(({ type }) => type === 'gpu'),
      selector: unmet.length > 0 ? '' : (bestSelection(requirements, devices)?.selector ?? ''),
    },
    problems: [...warnings, ...problems],
    details: deviceTable(records),
  };
}
