// The features of each Intel GPU. If a kernel needs another, the runtime refuses it with "kernel not supported".
import data from '../../data/gpu-abilities.json' with { type: 'json' };
import type { Requirements } from '../binary/offload/descriptor.js';
import { abilitiesName, type Gpu } from './gpus.js';

type Abilities = (typeof data.abilities)['all'];

const ABILITIES: Readonly<Record<string, Abilities>> = data.abilities;
const ASPECT_NAMES: Readonly<Record<number, string>> = data.aspects;
/** The table lists each of these aspects for some device, so a GPU for which it is not listed lacks it. */
const DECIDED = new Set([...Object.values(ABILITIES).flatMap(({ aspects }) => aspects), ...data.otherDevices]);

interface UnmetFeatures {
  /** The features that the GPU lacks, such as `fp64` and `sub-group size 8`. */
  readonly lacks: readonly string[];
  /** The features that the compiler's table lists for no GPU, although a driver may offer them. */
  readonly undecided: readonly string[];
}

export function unmetRequirements({ aspects, subGroupSize }: Requirements, gpu: Gpu): UnmetFeatures {
  const abilities = ABILITIES[abilitiesName(gpu) ?? ''];
  const names = [...new Set(aspects)].map((aspect) => ASPECT_NAMES[aspect] ?? `aspect ${aspect}`);
  const size = subGroupSize === undefined ? [] : [`sub-group size ${subGroupSize}`];
  // The GPU is newer than the table.
  if (abilities === undefined) return { lacks: [], undecided: [...names, ...size] };

  const unlisted = names.filter((name) => !abilities.aspects.includes(name));
  const hasSize = abilities.subGroupSizes.some((it) => it === subGroupSize);
  return {
    lacks: [...unlisted.filter((name) => DECIDED.has(name)), ...(hasSize ? [] : size)],
    undecided: unlisted.filter((name) => !DECIDED.has(name)),
  };
}
