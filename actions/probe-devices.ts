import type { ActionResult } from '../src/core/action-result.js';
import type { Context } from '../src/core/context.js';
import { Failure } from '../src/core/errors.js';
import { error, isError, type Problem, warning } from '../src/core/problem.js';
import { devicesHeadline, deviceTable, deviceWarnings, toRecords } from '../src/devices/device-report.js';
import { listDisplayAdapters } from '../src/devices/display-adapters.js';
import { missingCpuAdvice, missingGpuAdvice } from '../src/devices/missing-device-advice.js';
import { bestDevice, describeUnmet, parseRequirements, type Requirement } from '../src/devices/requirements.js';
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
  const { devices, adapterFailures } = await listDevices(context, syclLs).catch((thrown: unknown) => {
    throw thrown instanceof Failure ? new Failure(thrown.id, [thrown.message, ...missingDlls()].join('\n')) : thrown;
  });
  const adapters = await listDisplayAdapters(context);
  const records = toRecords(devices, adapters);

  const met = requirements.filter((requirement) => requirement.metBy(devices).length > 0);
  const blocking: string[] = [];
  const problems: Problem[] = [];
  for (const requirement of requirements.filter((each) => !met.includes(each))) {
    const failures = adapterFailures.filter(({ backend }) => !requirement.wantsCpu || backend === 'opencl');
    const causes = [...missingDlls(), ...failures.map(({ message }) => message)];
    const lines = [describeUnmet(requirement, devices), ...causes];
    if (!requirement.wantsCpu) lines.push(...missingGpuAdvice(devices, adapters, context));
    // Without its adapter, nothing shows whether the CPU runtime is installed.
    else if (!causes.some((cause) => cause.includes('opencl'))) lines.push(await missingCpuAdvice(context));
    const details = { title: 'Missing device', subjects: [[requirement.typed]] };
    const judged = context.allow([error('required-device-missing', lines.join('\n'), details)]);
    if (judged.some(isError)) blocking.push(requirement.typed);
    problems.push(...judged);
  }

  // A broken install must not pass for a machine without a GPU, whose steps "has-gpu" would skip.
  const broken = blocking.length > 0 ? [] : adapterFailures.filter(({ lacksDriver }) => !lacksDriver);
  const warnings = broken.map(({ message }) => warning('adapter-not-loaded', message));
  return {
    headline: blocking.length > 0 ? `No device for ${blocking.join(', ')}` : devicesHeadline(devices),
    outputs: {
      devices: JSON.stringify(records),
      'has-gpu': devices.some(({ type }) => type === 'gpu'),
      selector: blocking.length > 0 ? '' : (bestDevice(met, devices)?.selector ?? ''),
    },
    problems: [...warnings, ...deviceWarnings(devices, records, context.env), ...problems],
    details: deviceTable(records),
  };
}
