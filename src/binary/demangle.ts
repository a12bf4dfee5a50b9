// The package's own entry imports its .wasm as a module, which neither Node 20 nor the bundler can do. So this file,
// and no other, uses its internals; package.json pins its exact version.
import { readFileSync } from 'node:fs';
import * as glue from 'gecko-profiler-demangle/index_bg.js';

/** A longer name would be unreadable anyway, and substitutions can make it grow fast. */
const MAX_MANGLED_LENGTH = 4000;

let started = false;

/** Demangles an Itanium name, which device code has on Windows too. An unreadable name is returned unchanged. */
export function demangle(mangled: string): string {
  if (!mangled.startsWith('_Z') || mangled.length > MAX_MANGLED_LENGTH) return mangled;
  if (!started) start();
  try {
    const text = glue.demangle_any(mangled);
    // The library reports a failure by returning the name without its first character.
    return text === mangled.slice(1) ? mangled : text.replace(/^typeinfo name for /, '');
  } catch {
    // A trap leaves the instance's memory in an unknown state.
    started = false;
    return mangled;
  }
}

function start(): void {
  // ncc copies this file into the bundle, but mangles it if this source has syntax too new for it, such as `??=`.
  const wasm = readFileSync(new URL('../../node_modules/gecko-profiler-demangle/index_bg.wasm', import.meta.url));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { './index_bg.js': glue });
  glue.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  started = true;
}
