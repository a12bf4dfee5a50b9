// The program that a build system runs in place of the compiler, the linker and the archiver. See docs/link.md.
// The build flow copies its bundle to <build directory>/sycl-windows-ci/<hash>/.
// It starts for every command, so it is CommonJS, and "eager" imports are bundled but evaluated only when reached.
import { readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Environment } from './core/environment.js';
import { problemOf } from './core/errors.js';
import { record } from './wrapper/journal.js';
import { EMPTY_PROJECT, type Project, SETTINGS_FILE, type Wrapper, type WrapperSettings } from './wrapper/wrapper.js';

async function loadRole(role: string): Promise<(args: readonly string[], wrapper: Wrapper) => Promise<number>> {
  if (role === 'compile') return (await import(/* webpackMode: "eager" */ './wrapper/roles/compile.js')).compile;
  if (role === 'link') return (await import(/* webpackMode: "eager" */ './wrapper/roles/link.js')).link;
  if (role === 'lib') return (await import(/* webpackMode: "eager" */ './wrapper/roles/archive.js')).archive;
  if (role === 'driver-link')
    return (await import(/* webpackMode: "eager" */ './wrapper/roles/driver-link.js')).linkThroughDriver;
  if (role === 'cache-miss')
    return (await import(/* webpackMode: "eager" */ './wrapper/compile/ccache.js')).compileOnCacheMiss;
  if (role === 'ocloc')
    return (await import(/* webpackMode: "eager" */ './wrapper/link/compiler-link.js')).oclocThroughCache;
  throw new Error(`The wrapper has no role "${role}"`);
}

/** While the build system configures and tries the compiler, the project has no targets yet. */
async function readProject(configured: string): Promise<Project> {
  // Paths are looked up as our commands spell them, which behind a link or a substituted drive is not as we do.
  const isHere = realpathSync.native(configured) === realpathSync.native(process.cwd());
  const buildDir = isHere ? process.cwd() : configured;
  const { findReader } = await import(/* webpackMode: "eager" */ './build-directories.js');
  return (await findReader(buildDir)?.readProject(buildDir)) ?? EMPTY_PROJECT;
}

async function main([script = '', role = '', ...args]: readonly string[]): Promise<number> {
  const folder = path.resolve(script, '..');
  let project: Promise<Project> | undefined;
  try {
    const run = await loadRole(role);
    return await run(args, {
      settings: JSON.parse(readFileSync(path.join(folder, SETTINGS_FILE), 'utf8')) as WrapperSettings,
      folder,
      cwd: process.cwd(),
      env: new Environment(process.env, process.platform),
      platform: process.platform,
      tempDir: tmpdir(),
      project: () => (project ??= readProject(path.dirname(path.dirname(folder)))),
    });
  } catch (error) {
    record(problemOf(error), { folder });
    return 1;
  }
}

// Windows reports a crash as an unsigned 32-bit code, and Node wants a signed one.
void main(process.argv.slice(1)).then((status) => (process.exitCode = status | 0));
