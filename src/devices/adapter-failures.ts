// Reads the log of the Unified Runtime's loader. Without it, an adapter that cannot load would just list no device.
import path from 'node:path';

export interface AdapterFailure {
  /** As ONEAPI_DEVICE_SELECTOR spells it. */
  readonly backend: string;
  /** Whether the missing library comes with a driver. If so, the machine may simply have no such device. */
  readonly lacksDriver: boolean;
  readonly message: string;
}

/** `sycl-ls --verbose` sets this itself, but only in later releases. */
export const LOADER_LOG = { UR_LOG_LOADER: 'level:info;output:stderr' };

const FAILED = /failed to load adapter '(.+?)' with error: (.+)/;
const LOADED = /loaded adapter \S+ \((.+?)\)/;
const NOT_FOUND = /^(.+?): cannot open shared object file/;
/** The other adapters are add-ons, which a healthy install lacks. */
const BUILT_IN = ['level_zero', 'opencl'];

export function isLoaderLine(line: string): boolean {
  return FAILED.test(line) || LOADED.test(line);
}

/** The loader tries several paths for each adapter, and most tries of a healthy install fail. */
export function findAdapterFailures(lines: readonly string[]): AdapterFailure[] {
  const loaded = new Set(lines.map((line) => backendOf(LOADED.exec(line)?.[1] ?? '')));
  const failures = new Map<string, AdapterFailure>();
  for (const line of lines) {
    const [, file = '', error = ''] = FAILED.exec(line) ?? [];
    const backend = backendOf(file);
    if (backend === undefined || loaded.has(backend)) continue;
    const missing = NOT_FOUND.exec(error)?.[1];
    const isAbsent = missing === file;
    if (isAbsent && (failures.has(backend) || !BUILT_IN.includes(backend))) continue;
    const lacksDriver = !BUILT_IN.includes(backend) || /^lib(ze_loader|OpenCL)\./.test(missing ?? '');
    failures.set(backend, { backend, lacksDriver, message: describe(backend, error, missing) });
  }
  return [...failures.values()];
}

function backendOf(file: string): string | undefined {
  return /ur_adapter_(\w+?)(_v2)?\./.exec(path.basename(file))?.[1];
}

function describe(backend: string, error: string, missing: string | undefined): string {
  const cause = missing === undefined ? error.trim() : `${path.basename(missing)} is not found`;
  const advice =
    missing === undefined
      ? 'Check that its libraries come from one oneAPI release.'
      : 'Install it, or add its folder to LD_LIBRARY_PATH.';
  return `SYCL sees no ${backend} device, since its adapter cannot load: ${cause}. ${advice}`;
}
