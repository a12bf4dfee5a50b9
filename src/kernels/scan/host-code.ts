// What an object's host code shows of its launches, whether it is machine code or, under link-time optimisation, bitcode.
import type { Binary } from '../../binary/binary.js';
import { isBitcode, stringsOfBitcode, symbolsOfBitcode } from '../../binary/bitcode.js';
import type { Bytes } from '../../binary/bytes.js';
import { type Bundle, readBundleEntries, readBundles } from '../../binary/offload/bundles.js';

const HOST_KERNEL_TABLES = ['_ZTVN4sycl3_V16detail10HostKernelI', '??_7?$HostKernel@'];
const READ_ONLY_DATA = /^\.(rodata|rdata)/;

export interface HostCode {
  /** Each launch leaves a `HostKernel<Functor>` table. These are their symbols. */
  readonly tables: readonly string[];
  /** Returns every string in it that could name a kernel. */
  kernelNames(): Set<string>;
  bundles(): Bundle[];
}

/** Without `binary`, the object is a bundle of bitcode. */
export function readHostCode(bytes: Bytes, binary: Binary | undefined): HostCode {
  const bundles = (): Bundle[] => readBundles(bytes, binary?.sections);
  if (binary) return { tables: tablesAmong(binary.symbolNames), kernelNames: () => namesInSections(binary), bundles };
  const { host } = readBundleEntries(bytes);
  if (host === undefined || !isBitcode(host)) return { tables: [], kernelNames: () => new Set(), bundles };
  const kernelNames = (): Set<string> => new Set(stringsOfBitcode(host).filter((text) => text.startsWith('_ZTS')));
  return { tables: tablesAmong(symbolsOfBitcode(host).map(({ name }) => name)), kernelNames, bundles };
}

function tablesAmong(symbols: readonly string[]): string[] {
  return [...new Set(symbols.filter((name) => HOST_KERNEL_TABLES.some((it) => name.startsWith(it))))];
}

function namesInSections({ sections }: Binary): Set<string> {
  const found = new Set<string>();
  for (const { content } of sections.filter(({ name }) => READ_ONLY_DATA.test(name))) {
    const data = content.read();
    for (let start = data.indexOf('_ZTS'); start >= 0;) {
      const end = data.indexOf(0, start);
      if (end < 0) break;
      found.add(data.toString('utf8', start, end));
      start = data.indexOf('_ZTS', end);
    }
  }
  return found;
}
