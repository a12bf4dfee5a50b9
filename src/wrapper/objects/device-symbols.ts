// What an object's device code defines, and what it leaves to others.
import { attributesOfBitcode, type BitcodeSymbol, isBitcode, symbolsOfBitcode } from '../../binary/bitcode.js';
import { Bytes } from '../../binary/bytes.js';
import type { Bundles, DeviceObject } from './device-object.js';

export interface DeviceSymbols {
  /** Every name that another object can meet: kernels, exports and inline definitions. */
  readonly defined: readonly BitcodeSymbol[];
  readonly imports: readonly string[];
  /** Why its code cannot be judged by names alone, in words that follow the object's name. */
  readonly obstacle?: string;
}

export function exportsOf(object: DeviceObject): string[] {
  return object
    .symbols()
    .defined.filter(({ role }) => role === 'export')
    .map(({ name }) => name);
}

/** A source that was compiled with -fsycl has a bundle even if there is nothing in it. */
export function hasDeviceCode(object: DeviceObject): boolean {
  if (object.kernels.length > 0) return true;
  const { defined, obstacle } = object.symbols();
  return defined.length > 0 || obstacle !== undefined;
}

export function readSymbols(bundles: Bundles, kernelNames: readonly string[], origin: string): DeviceSymbols {
  const modules = Array.from(bundles.values(), (code) => Bytes.of(code, origin));
  const symbols = modules.filter(isBitcode).flatMap(symbolsOfBitcode);
  // A kernel that is already native code has no bitcode.
  const kernels = kernelNames.map((name): BitcodeSymbol => ({
    name,
    role: 'kernel',
    isVariable: false,
    isStrong: false,
  }));
  const definitions = [...kernels, ...symbols.filter(({ role }) => role !== 'import' && role !== 'local')];
  const defined = new Map(definitions.map((symbol) => [symbol.name, symbol]));
  const imports = new Set(symbols.filter(({ role }) => role === 'import').map(({ name }) => name));
  return { defined: [...defined.values()], imports: [...imports], obstacle: findObstacle(modules, definitions) };
}

function findObstacle(modules: readonly Bytes[], definitions: readonly BitcodeSymbol[]): string | undefined {
  if (!modules.every(isBitcode)) return 'has device code whose symbols cannot be read';
  // The compiler copies such a variable into every image of the program.
  const variable = definitions.find(({ role, isVariable }) => isVariable && role === 'export');
  if (variable) return `defines the device variable ${variable.name}`;
  // Any kernel may reach such a function, so the compiler puts them all in one image.
  const isIndirect = modules.some((code) => attributesOfBitcode(code).includes('indirectly'));
  return isIndirect ? 'has device functions that are called through pointers' : undefined;
}
