// The steps that take code out of libraries. The driver runs them only in a link of a whole program, never under
// -fsycl-link, so they are run here as `icx-cl -fsycl -###` shows them.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import pMap from 'p-map';
import { type BitcodeSymbol, isBitcode, symbolsOfBitcode } from '../../binary/bitcode.js';
import { Bytes } from '../../binary/bytes.js';
import type { Bundles, DeviceObject } from '../objects/device-object.js';
import { exportsOf } from '../objects/device-symbols.js';
import { findTool, type DriverPlan } from '../driver/questions.js';
import { saveFiles } from '../scratch.js';
import { mustRunTool } from '../tool.js';
import type { Wrapper } from '../wrapper.js';

interface NeededCode {
  /** These are linked whole. */
  readonly objects: readonly Bundles[];
  /** These are searched in order, for the `needed` names and for what the code so far leaves undefined. */
  readonly members: readonly Bundles[];
  readonly needed: readonly string[];
}

/** Returns one module for each of these bundles. */
export async function linkNeededCode(
  selection: NeededCode,
  bundles: readonly string[],
  plan: DriverPlan,
  scratch: string,
  wrapper: Wrapper,
): Promise<Bundles> {
  const linked = new Map<string, Buffer>();
  for (const bundle of bundles) {
    const codeIn = (all: readonly Bundles[]): Promise<Buffer[]> =>
      pMap(
        all.flatMap((it) => it.get(bundle) ?? []),
        (code) => asBitcode(code, plan, scratch, wrapper),
        { concurrency: 1 },
      );
    const members = await codeIn(selection.members);
    const roots = [...(await codeIn(selection.objects)), referencesTo(selection.needed)];
    let module = await llvmLink([], roots, scratch, wrapper);
    // The driver makes one pass, and so misses a function that an earlier member has for a later one.
    for (let next = members; next.length > 0; next = providersFor(module, members)) {
      const before = module;
      module = await llvmLink(['--only-needed'], [module, ...next], scratch, wrapper);
      if (module.equals(before)) break;
    }
    linked.set(bundle, module);
  }
  return linked;
}

function providersFor(module: Buffer, members: readonly Buffer[]): Buffer[] {
  const namesIn = (code: Buffer, wanted: BitcodeSymbol['role']): string[] =>
    symbolsOfBitcode(Bytes.of(code, 'Device code'))
      .filter(({ role }) => role === wanted)
      .map(({ name }) => name);
  const missing = new Set(namesIn(module, 'import'));
  return missing.size === 0 ? [] : members.filter((code) => namesIn(code, 'export').some((name) => missing.has(name)));
}

/** Cuts an object's bundles down to what it exports, so that a link can use that and not register its kernels again. */
export async function withoutKernels(object: DeviceObject, scratch: string, wrapper: Wrapper): Promise<Bundles> {
  const exported = exportsOf(object);
  const cutDown = new Map<string, Buffer>();
  for (const [bundle, code] of exported.length > 0 ? object.bundles : []) {
    cutDown.set(bundle, await llvmLink(['--only-needed'], [referencesTo(exported), code], scratch, wrapper));
  }
  return cutDown;
}

/** Returns a module in LLVM's text form that refers to these names, as the one from clang-offload-deps does. */
function referencesTo(names: readonly string[]): Buffer {
  const globals = [...new Set(names)].map((name) => `@"${name}"`);
  const list = globals.map((global) => `ptr ${global}`).join(', ');
  const used = `@llvm.used = appending global [${globals.length} x ptr] [${list}], section "llvm.metadata"`;
  const lines = globals.length === 0 ? [] : [...globals.map((global) => `${global} = external global i8`), used];
  return Buffer.from(`${lines.join('\n')}\n`);
}

async function llvmLink(
  options: readonly string[],
  modules: readonly Buffer[],
  scratch: string,
  wrapper: Wrapper,
): Promise<Buffer> {
  const inputs = await saveFiles(path.join(scratch, 'module'), '.bc', modules, scratch);
  const args = [...options, ...inputs, '-o', 'linked.bc', '--suppress-warnings'];
  await mustRunTool([await findTool('llvm-link', wrapper)], args, wrapper, { cwd: scratch, syntax: 'msvc' });
  return readFile(path.join(scratch, 'linked.bc'));
}

/** Under -fsycl-device-obj=spirv, an object holds SPIR-V. */
async function asBitcode(code: Buffer, plan: DriverPlan, scratch: string, wrapper: Wrapper): Promise<Buffer> {
  if (isBitcode(Bytes.of(code, 'Device code'))) return code;
  await writeFile(path.join(scratch, 'code.spv'), code);
  const tool = await findTool('spirv-to-ir-wrapper', wrapper);
  await mustRunTool([tool], ['code.spv', '-o', 'code.bc', ...plan.toBitcode], wrapper, { cwd: scratch });
  return readFile(path.join(scratch, 'code.bc'));
}
