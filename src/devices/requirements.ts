import { isWithin } from '../core/version.js';
import { didYouMean } from '../core/wording.js';
import { findGpu } from './gpus.js';
import { identifyGpu } from './identify.js';
import {
  BACKENDS,
  DEVICE_TYPES,
  parseSelector,
  selectDevices,
  type SelectedDevice,
  unmatchedParts,
} from './selector.js';
import type { Device } from './sycl-ls-output.js';

/** Something that a machine must have. */
export interface Requirement {
  readonly typed: string;
  /** Whether only a CPU device could meet it. */
  readonly wantsCpu: boolean;
  metBy(devices: readonly Device[]): SelectedDevice[];
}

const KEYWORDS = [...DEVICE_TYPES, ...BACKENDS];

/** Commas separate the items of a line, except between the indices of a selector. Spaces separate keywords too. */
export function parseRequirements(lines: readonly string[]): Requirement[] {
  const items: string[] = [];
  for (const line of lines) {
    for (const [at, piece] of line.split(',').entries()) {
      const isIndex = at > 0 && items.at(-1)?.includes(':') && /^\s*(\d|\*)(\.[\d*]+){0,2}\s*$/.test(piece);
      const words = piece.trim().split(/\s+/);
      if (isIndex) {
        const selector = items.pop() ?? '';
        items.push(`${selector},${piece.trim()}`);
      } else if (words.every((word) => KEYWORDS.includes(asKeyword(word)))) {
        items.push(...words);
      } else {
        items.push(piece.trim());
      }
    }
  }
  return [...new Set(items)].filter((item) => item !== '').map(parseRequirement);
}

function asKeyword(typed: string): string {
  return typed.toLowerCase().replace(/[ -]/g, '_');
}

function parseRequirement(typed: string): Requirement {
  const keyword = asKeyword(typed);
  if (DEVICE_TYPES.includes(keyword)) return selectorRequirement(typed, `*:${keyword}`);
  if (BACKENDS.includes(keyword)) return selectorRequirement(typed, `${keyword}:*`);
  if (typed.includes(':')) return selectorRequirement(typed, typed);
  const matches = (device: Device): boolean => hasWords(device.name, typed) || hasArchitecture(device, typed);
  const metBy = (devices: readonly Device[]): SelectedDevice[] =>
    devices.filter(matches).map((device) => ({ device, selector: device.selector }));
  return { typed, wantsCpu: false, metBy };
}

function selectorRequirement(typed: string, selector: string): Requirement {
  const wantsCpu = parseSelector(selector).every(({ device }) => device === 'cpu');
  const metBy = (devices: readonly Device[]): SelectedDevice[] =>
    unmatchedParts(selector, devices).length > 0 ? [] : selectDevices(selector, devices);
  return { typed, wantsCpu, metBy };
}

/** "UHD 770" is in "Intel(R) UHD Graphics 770", but "A770" is not in "A770M". */
function hasWords(name: string, typed: string): boolean {
  const wordsOf = (text: string): string[] => {
    const withoutTrademarks = text.toLowerCase().replace(/\((r|tm)\)/g, ' ');
    return withoutTrademarks.match(/[a-z\d]+/g) ?? [];
  };
  return wordsOf(typed).length > 0 && wordsOf(typed).every((word) => wordsOf(name).includes(word));
}

/** A product name is not matched by its architecture: a B570 is a bmg-g21, but it is not an "Arc B580". */
function hasArchitecture(device: Device, typed: string): boolean {
  const wanted = findGpu(typed);
  const actual = identifyGpu(device);
  if (wanted === undefined || actual === undefined) return false;
  const isProduct = wanted.name !== typed.toLowerCase() && /\s|\d{3}/.test(typed);
  return !isProduct && isWithin(actual.ipVersion, wanted.ipVersion.split('.', 2).join('.'));
}

export function describeUnmet({ typed }: Requirement, devices: readonly Device[]): string {
  const hint = KEYWORDS.includes(asKeyword(typed)) ? '' : didYouMean(typed.toLowerCase(), KEYWORDS);
  const listed = devices.map(({ selector, type, name }) => `\n  ${selector} (${type}) ${name}`).join('');
  return `No device meets the requirement "${typed}".${hint} sycl-ls lists${listed ? `:${listed}` : ' none.'}`;
}

/** Picks the device that meets the most requirements. Ties go to a GPU, then to a discrete one, and to OpenCL last. */
export function bestDevice(
  requirements: readonly Requirement[],
  devices: readonly Device[],
): SelectedDevice | undefined {
  const met = requirements.map((requirement) => requirement.metBy(devices));
  const candidates = requirements.length > 0 ? met.flat() : selectDevices('*:*', devices);
  const score = ({ device }: SelectedDevice): number => {
    const metCount = met.filter((selections) => selections.some((one) => one.device === device)).length;
    // Each criterion outweighs all those after it.
    return (
      8 * metCount +
      (device.type === 'gpu' ? 4 : 0) +
      (device.type === 'cpu' || isDiscreteGpu(device) ? 2 : 0) +
      (device.backend === 'opencl' ? 0 : 1)
    );
  };
  return candidates.toSorted((a, b) => score(b) - score(a))[0];
}

function isDiscreteGpu(device: Device): boolean {
  if (['cuda', 'hip'].includes(device.backend)) return true;
  return /^(dg\d|acm|ats|bmg|pvc|cri)/.test(identifyGpu(device)?.name ?? '');
}
