// The functions that device code may call without defining them. data/device-functions.json names the evidence.
import data from '../../../data/device-functions.json' with { type: 'json' };

/** Mangled parameters that a C++ function does not have: a vector, an address space, an image or a memory order. */
const OPENCL_PARAMETER = /Dv\d|U3AS|ocl_|memory_(order|scope)/;

const namesIn = (lines: readonly string[]): string[] => lines.flatMap((line) => line.split(' '));
const DEVICE_LIBRARIES = new Set(namesIn(data.deviceLibraries));
const INTEL_EXTENSIONS = new Set(namesIn(data.intelExtensions));
const OPENCL = new Map(data.openCl.flatMap(({ names, scalars }) => namesIn(names).map((name) => [name, scalars])));

/** Either the compiler or the runtime links these functions in. */
export function isInDeviceLibrary(symbol: string): boolean {
  return DEVICE_LIBRARIES.has(symbol);
}

/**
 * Whether the driver or a device library defines it. A user's `mix(int)` is not OpenCL's `mix(float, float, float)`.
 */
export function isSupplied(symbol: string): boolean {
  const { name, parameters } = splitMangled(symbol);
  if (isInDeviceLibrary(symbol) || INTEL_EXTENSIONS.has(name)) return true;
  return data.families.some((prefix) => name.startsWith(prefix)) || isOpenCl(name, parameters);
}

function isOpenCl(name: string, parameters: string): boolean {
  const scalars = OPENCL.get(name);
  if (scalars === undefined || parameters === '') return false;
  return OPENCL_PARAMETER.test(parameters) || scalars.split(' ').includes(parameters);
}

/** Splits the symbol of a function in the global namespace. Any other symbol is returned whole. */
function splitMangled(symbol: string): { name: string; parameters: string } {
  const [, length, rest = ''] = /^_Z(\d+)(.*)$/.exec(symbol) ?? [];
  if (length === undefined) return { name: symbol, parameters: '' };
  return { name: rest.slice(0, Number(length)), parameters: rest.slice(Number(length)) };
}
