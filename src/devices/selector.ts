// ONEAPI_DEVICE_SELECTOR, as intel/llvm's sycl/doc/EnvironmentVariables.md defines it.
import { UsageError } from '../core/errors.js';
import { didYouMean } from '../core/wording.js';
import type { Device } from './sycl-ls-output.js';

export const BACKENDS = ['level_zero', 'opencl', 'cuda', 'hip', 'native_cpu'];
export const DEVICE_TYPES = ['gpu', 'cpu', 'fpga'];

/** One device of a filter: `level_zero:0,1.*` has two terms. */
interface SelectorTerm {
  readonly discards: boolean;
  readonly backend: string;
  /** A type, an index or `*`. */
  readonly device: string;
  /** An index or `*` for the sub-device, then one for the sub-sub-device. */
  readonly parts: readonly string[];
}

/** A device or sub-device, with the selector that selects only it. */
export interface SelectedDevice {
  readonly device: Device;
  readonly selector: string;
}

/** Throws for a selector that the runtime cannot read, since the runtime itself may silently see no device. */
export function parseSelector(selector: string): SelectorTerm[] {
  const refuse = (reason: string): never => {
    throw new UsageError(`"${selector}" is not a device selector such as level_zero:0 or *:gpu. ${reason}`);
  };
  const filters = selector.toLowerCase().split(';').filter(Boolean);
  if (filters.length === 0) refuse('It is empty.');
  if (/\s/.test(selector)) refuse('Remove the spaces.');
  const terms = filters.flatMap((filter) => parseFilter(filter, refuse));
  if (terms.some((term, at) => !term.discards && terms[at - 1]?.discards)) refuse('Put the filters with ! last.');
  return terms;
}

function parseFilter(filter: string, refuse: (reason: string) => never): SelectorTerm[] {
  const discards = filter.startsWith('!');
  const [backend = '', devices = '', ...extra] = filter.slice(discards ? 1 : 0).split(':');
  if (DEVICE_TYPES.includes(filter)) refuse(`Did you mean "*:${filter}"?`);
  if (BACKENDS.includes(filter)) refuse(`Did you mean "${filter}:*"?`);
  if (devices === '' || extra.length > 0) refuse(`Write "${filter}" as backend:devices, with one colon.`);
  if (backend !== '*' && !BACKENDS.includes(backend)) {
    refuse(`The back ends are ${BACKENDS.join(', ')} and *.${didYouMean(backend, BACKENDS)}`);
  }
  return devices.split(',').map((typed) => {
    const isNumbered = /^(\d+|\*)(\.(\d+|\*)){0,2}$/.test(typed) && !/\*\.\d/.test(typed);
    if (!isNumbered && !DEVICE_TYPES.includes(typed)) {
      refuse(`"${typed}" must be ${DEVICE_TYPES.join(', ')}, *, an index, or a sub-device such as 0.1 or 0.*.`);
    }
    const [device = '', ...parts] = typed.split('.');
    return { discards, backend, device, parts };
  });
}

/** Returns the devices that a program would see under `selector`. */
export function selectDevices(selector: string, devices: readonly Device[]): SelectedDevice[] {
  const terms = parseSelector(selector);
  const onlyDiscards = terms.every((term) => term.discards);
  return devices.flatMap((device) => {
    const matching = terms.filter((term) => matches(term, device));
    // The runtime drops the whole device even if only a part of it is discarded.
    if (matching.some((term) => term.discards)) return [];
    const selectors = onlyDiscards ? [device.selector] : matching.flatMap((term) => partSelectors(device, term.parts));
    return [...new Set(selectors)].map((one) => ({ device, selector: one }));
  });
}

/** Returns the parts of `selector` that match no device. The runtime itself accepts half of `level_zero:0,1`. */
export function unmatchedParts(selector: string, devices: readonly Device[]): string[] {
  const asked = parseSelector(selector)
    .filter(({ discards }) => !discards)
    .map(({ backend, device, parts }) => `${backend}:${[device, ...parts].join('.')}`);
  return [...new Set([selector, ...asked])].filter((part) => selectDevices(part, devices).length === 0);
}

function matches(term: SelectorTerm, { backend, type, index }: Device): boolean {
  return ['*', backend].includes(term.backend) && (['*', type].includes(term.device) || Number(term.device) === index);
}

function partSelectors({ selector, subDevices, subSubDevices }: Device, parts: readonly string[]): string[] {
  const counts = [subDevices, subDevices === 0 ? 0 : subSubDevices / subDevices];
  let selectors = [selector];
  for (const [depth, part] of parts.entries()) {
    const indices = Array.from({ length: counts[depth] ?? 0 }, (_, index) => index);
    const chosen = indices.filter((index) => part === '*' || Number(part) === index);
    selectors = selectors.flatMap((parent) => chosen.map((index) => `${parent}.${index}`));
  }
  return selectors;
}
