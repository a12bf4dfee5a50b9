import type { Context } from '../core/context.js';
import { listSubkeys, readValues, type RegistryValues } from '../system/registry.js';
import { isSameModel } from './identify.js';
import type { Device } from './sycl-ls-output.js';

const DISPLAY_CLASS =
  'HKEY_LOCAL_MACHINE\\SYSTEM\\CurrentControlSet\\Control\\Class\\{4d36e968-e325-11ce-bfc1-08002be10318}';

/** A card for which Windows has a driver. The entry outlives the card's removal. */
export interface DisplayAdapter {
  readonly name: string;
  readonly pciId?: number;
  readonly memoryBytes?: number;
}

export async function listDisplayAdapters(context: Context): Promise<DisplayAdapter[]> {
  if (context.platform !== 'win32') return [];
  // The numbered keys are read one by one, since their neighbour "Properties" is closed even to administrators.
  const numbered = (await listSubkeys(DISPLAY_CLASS, context)).filter((key) => /\\\d{4}$/.test(key));
  const keys = await Promise.all(numbered.map((key) => readValues(key, context)));
  return keys.map(toDisplayAdapter).filter(({ name }) => name !== '');
}

export function toDisplayAdapter(values: RegistryValues): DisplayAdapter {
  const [, pciId] = /&dev_([\da-f]{4})/i.exec(String(values.get('matchingdeviceid'))) ?? [];
  return {
    name: String(values.get('driverdesc') ?? ''),
    pciId: pciId === undefined ? undefined : Number.parseInt(pciId, 16),
    // WMI's AdapterRAM and the value MemorySize have 32 bits, and give 2 or 4 GB for any larger card.
    memoryBytes: Number(values.get('hardwareinformation.qwmemorysize')) || undefined,
  };
}

/** Returns undefined if cards of this model differ in memory, since the registry does not say which card is which. */
export function videoMemoryOf(device: Device, adapters: readonly DisplayAdapter[]): number | undefined {
  const cards = adapters.filter((adapter) => isSameModel(adapter, device) && adapter.memoryBytes !== undefined);
  return new Set(cards.map(({ memoryBytes }) => memoryBytes)).size === 1 ? cards[0]?.memoryBytes : undefined;
}
