// Small Meson projects, built by the bundled meson-build action.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { storeFolder } from '../../src/system/store/project-store.js';
import { Environment } from '../../src/core/environment.js';
import { step, succeed } from '../support/bundle.js';
import { scratch, writeFiles } from '../support/folders.js';
import { CROSS_FILE, crossEnv, SAMPLE, wine } from './lab.js';

type Variables = Record<string, string>;
type Files = Record<string, string | Uint8Array>;

/** A source with the function `name`, which launches the kernel `name_k`. */
export const kernel = (name: string, body = '*value += 1;', before = '') =>
  `#include "launch.hpp"\n${before}\nextern "C" void ${name}(int *value) { launch<class ${name}_k>([=] { ${body} }); }\n`;

export const mainCalling = (...names: string[]) =>
  `${names.map((name) => `extern "C" void ${name}(int *);`).join('\n')}
int main() { int value = 0; ${names.map((name) => `${name}(&value);`).join(' ')} }\n`;

export const SYCL_EXTERNAL = '__attribute__((sycl_device))';

/** `sycl` is a dependency that gives -fsycl to the compiler only. */
export const mesonBuild = (targets: string, languages = "'cpp'") =>
  `project('shapes', ${languages})\nsycl = declare_dependency(compile_args: '-fsycl')\n${targets}\n`;

export class Project {
  protected readonly action: string = 'meson-build';
  readonly folder: string;
  readonly env: Variables;
  readonly tools = scratch();

  constructor(
    files: Files,
    { env = crossEnv() as Variables, within = '.', cross = true } = {},
    private readonly defaults: Variables = cross ? { 'cross-file': CROSS_FILE } : {},
  ) {
    this.folder = path.join(scratch(), within);
    this.env = env;
    this.write({ 'launch.hpp': readFileSync(path.join(SAMPLE, 'launch.hpp'), 'utf8'), ...files });
  }

  /** Where the caches keep this project's results. */
  get store() {
    const context = { toolsDir: path.join(this.tools, 'sycl-windows-ci'), env: new Environment({}, 'linux') };
    return storeFolder(this.folder, context as never);
  }

  write(files: Files) {
    writeFiles(this.folder, files);
  }

  inBuild(name: string) {
    return path.join(this.folder, 'build', name);
  }

  /** The runs of one project share a tool cache. */
  attempt(inputs: Variables = {}, env: Variables = {}) {
    const where = { cwd: this.folder, env: { ...this.env, RUNNER_TOOL_CACHE: this.tools, ...env } };
    return step(this.action, { ...this.defaults, ...inputs }, where);
  }

  async build(inputs: Variables = {}, env: Variables = {}) {
    const result = await this.attempt(inputs, env);
    if (result.status !== 0) throw new Error(result.output);
    return result;
  }

  run(...command: string[]) {
    return succeed(command, { cwd: this.folder, env: this.env });
  }

  /** Whether its SPIR-V has the decoration LinkageAttributes with this name of 9 characters, and then Import. */
  importsDeviceFunction(program: string, name: string) {
    return readFileSync(this.inBuild(program)).includes(`${name}\0\0\0\x01\0\0\0`, 0, 'latin1');
  }

  /** What a program hands to the runtime under Wine: sorted lines such as `spir64 add_k`. */
  async registered(program: string) {
    const { status, stdout, output } = await wine([program], { cwd: this.inBuild('.'), env: this.env });
    if (status !== 0) throw new Error(`${program} exited with ${status}:\n${output}`);
    const lines = stdout.split('\n').filter(Boolean);
    return lines.map((line) => line.replace(/ _ZTS.*\d([a-z_]+)$/, ' $1')).sort();
  }
}

export const portable = (...names: string[]) => names.map((name) => `spir64 ${name}_k`).sort();
export const native = (...names: string[]) => names.map((name) => `spir64_gen ${name}_k`).sort();
