// Compiles one source: from the cache, or by running the compiler's steps, or else with the real command.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Command } from '../../compiler/command.js';
import { dependencyRequestOf } from '../../compiler/pass.js';
import { statOf } from '../../system/files.js';
import { Store } from '../../system/store/store.js';
import { type DriverSteps, withDriverSteps } from '../driver/steps.js';
import { withoutJobLimit } from '../jobs.js';
import { type CompileRecord, record } from '../journal.js';
import { tryShortcut } from '../shortcut.js';
import { joinResults, runCommand, type ToolResult } from '../tool.js';
import { isProbe, type Wrapper } from '../wrapper.js';
import { escapeForMake, formatRule, listingHeaders, withoutIntegrationHeaders } from './headers.js';
import { ObjectCache } from './object-cache.js';
import { runDevicePasses } from './one-device-pass.js';
import { Passes } from './passes.js';

export async function compileSource(command: Command, wrapper: Wrapper): Promise<ToolResult> {
  const { output, inputs } = command;
  // Standard input can be read only once. Its writer may be another wrapper, which must not wait for our slot.
  if (inputs.includes('-')) return runRealCommand(command, withoutJobLimit(wrapper));
  if (command.mode !== 'compile' || output === undefined || isProbe(wrapper)) return runRealCommand(command, wrapper);
  const hasCache = wrapper.settings.objectStore !== undefined;
  // An output such as /dev/null must not be replaced.
  const isOrdinary = statOf(path.resolve(wrapper.cwd, output))?.isFile() ?? true;
  const hasShortcut = isOrdinary && (hasCache || command.isSycl);
  const fromSteps = hasShortcut
    ? await withDriverSteps(command, wrapper, (driver) => runSteps(command, output, driver))
    : undefined;
  const result = fromSteps ?? (await runRealCommand(command, wrapper));
  const cache = hasCache ? (fromSteps?.cache ?? 'uncached') : undefined;
  const source = path.resolve(wrapper.cwd, inputs.at(-1) ?? output);
  record({ source, milliseconds: performance.now(), cache }, wrapper);
  return result;
}

async function runRealCommand(command: Command, wrapper: Wrapper): Promise<ToolResult> {
  // A project's own compile cache before icx-cl would lose the headers of any source.
  const losesHeaders = command.isSycl || (command.compiler.syntax === 'msvc' && command.launchers.length > 0);
  const listing = losesHeaders ? listingHeaders(command, wrapper.cwd) : undefined;
  return listing
    ? listing.finish(await runCommand(listing.command, wrapper, { capture: true }))
    : runCommand(command, wrapper);
}

async function runSteps(
  command: Command,
  object: string,
  driver: DriverSteps,
): Promise<(ToolResult & Pick<CompileRecord, 'cache'>) | undefined> {
  const passes = new Passes(driver);
  if (!passes.areKnown) return undefined;
  const { objectStore } = driver.wrapper.settings;
  const cache = objectStore === undefined ? undefined : new ObjectCache(new Store(objectStore), passes, object);
  const restored = await cache?.restore();
  const result = restored ?? (await compile(command, passes));
  writeDependencyFile(passes);
  if (restored) return { ...result, cache: 'hit' };
  return { ...result, cache: cache && (await tryShortcut(() => cache.keep(result))) ? 'miss' : 'uncached' };
}

async function compile(command: Command, passes: Passes): Promise<ToolResult> {
  const results = await runDevicePasses(passes, command.compiler);
  for (const step of passes.laterSteps) results.push(await passes.run(step));
  return withoutIntegrationHeaders(joinResults(results));
}

/** The compiler's own dependency file has only the headers of the host pass. */
function writeDependencyFile(passes: Passes): void {
  const request = dependencyRequestOf(passes.host);
  if (request === undefined) return;
  const files = [...new Set([...passes.forHost, ...passes.forDevices].flatMap((pass) => passes.filesOf(pass)))];
  const phonyRules = request.hasPhonyRules
    ? files.slice(1).map((header) => formatRule([escapeForMake(header)], []))
    : [];
  const text = [formatRule(request.targets, files), ...phonyRules].join('');
  writeFileSync(passes.driver.resolve(request.file), text);
}
