// Starts link-wrapper.cjs, which lies beside it. Compiling that is a third of what the wrapper adds to a command, so V8's
// code is kept from a role's first command for the others. V8 itself refuses the code of another Node.
// Node's own enableCompileCache needs Node 22, and the benchmark of CMake's links misses its target without this.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import { Script } from 'node:vm';

/** Node's own `require`, which the bundler leaves alone under this name. */
declare const __non_webpack_require__: NodeJS.Require;

const [, script = '', role = ''] = process.argv;
const folder = path.dirname(script);
const filename = path.join(folder, 'link-wrapper.cjs');
const codeFile = path.join(folder, `${role}.v8`);
const cachedData = ifPossible(() => readFileSync(codeFile));
const wrapper = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });

/** The file may be absent, or another wrapper may be replacing it. A failure only makes a command slower. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function keepCode(): void {
  writeFileSync(`${codeFile}.${process.pid}`, wrapper.createCachedData());
  renameSync(`${codeFile}.${process.pid}`, codeFile);
}

// The build system's probes run in other folders, and reach little of the code.
const isInBuildDirectory = path.relative('.', path.join(folder, '..', '..')) === '';
if (isInBuildDirectory && wrapper.cachedDataRejected !== false) process.on('exit', () => ifPossible(keepCode));
(wrapper.runInThisContext() as (...commonJs: unknown[]) => void)({}, __non_webpack_require__, {}, filename, folder);
