export const id = 868;
export const ids = [868];
export const modules = {

/***/ 7078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ buildProject)
});

// UNUSED EXPORTS: checkBuild

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/kernels/subjects/build-directory.ts
var build_directory = __webpack_require__(96020);
// EXTERNAL MODULE: ./src/kernels/check.ts + 4 modules
var check = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/kernels/scan/scanner.ts + 2 modules
var scan_scanner = __webpack_require__(25966);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/compiler/steps.ts
var compiler_steps = __webpack_require__(29470);
// EXTERNAL MODULE: ./src/core/arguments.ts
var core_arguments = __webpack_require__(6903);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/hashes.ts
var hashes = __webpack_require__(17337);
// EXTERNAL MODULE: ./src/system/process.ts
var system_process = __webpack_require__(87848);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/wrapper/tool.ts
var tool = __webpack_require__(51993);
;// CONCATENATED MODULE: ./src/wrapper/compile/headers.ts
// The headers of a compile, for Ninja. The compiler's dependency file has those of the host pass alone, so a change to a
// header that only device code includes would rebuild nothing. The list that it prints has those of every pass.


const HEADER_LINE = /^Note: including file: +(.*?)\r?\n$/;
/** The compiler makes these for one run and deletes them, so Ninja would find every object out of date. */
const INTEGRATION_HEADER = /-(header|footer)-[0-9a-f]{6}\.h\r?\n$/;
const PRINTS_HEADERS = { msvc: ['/showIncludes'], gnu: ['-Xclang', '--show-includes', '-Xclang', '-sys-header-deps'] };
/** Returns undefined for a command that lists no headers, or that makes no object. */
function headers_listingHeaders(command, cwd) {
    if (command.has('shows-includes'))
        return { command, finish: (result) => withoutLines(result, INTEGRATION_HEADER) };
    const { dependencyFile, output } = command;
    if (command.mode !== 'compile' || dependencyFile === undefined || output === undefined)
        return undefined;
    const target = command.lastValueOf('dependency-target') ?? output;
    const { syntax } = command.compiler;
    // With icx-cl's flags, sccache stores nothing, and a hit of ccache writes no dependency file. Both repeat the output.
    const args = syntax === 'msvc'
        ? command.argsWithout('writes-dependencies', 'dependency-file', 'dependency-target')
        : command.args;
    const write = syntax === 'msvc' ? writeFileSync : appendFileSync;
    return {
        command: command.withArgs([...PRINTS_HEADERS[syntax], ...args]),
        finish: (result) => {
            if (result.status === 0)
                write(path.resolve(cwd, dependencyFile), rule(target, result));
            return withoutLines(result, HEADER_LINE);
        },
    };
}
/** ccache needs icx-cl to list the headers, even if the command does not ask for them. */
function headers_droppingHeaders(command) {
    const listing = command.withArgs([...PRINTS_HEADERS.msvc, ...command.args]);
    return { command: listing, finish: (result) => withoutLines(result, HEADER_LINE) };
}
function headers_headersIn({ stdout }) {
    return namesIn(stdout).map((name) => Buffer.from(name, 'latin1').toString());
}
function namesIn(output) {
    const lines = linesOf(output).filter((line) => !INTEGRATION_HEADER.test(line));
    return [...new Set(lines.flatMap((line) => HEADER_LINE.exec(line)?.[1] ?? []))];
}
/** Ninja joins several rules for one target. */
function rule(target, { stdout }) {
    const list = namesIn(stdout)
        .map((header) => ` \\\n  ${headers_escape(header)}`)
        .join('');
    return Buffer.concat([Buffer.from(`${headers_escape(target)}:`), Buffer.from(`${list}\n`, 'latin1')]);
}
function headers_escape(file) {
    return file.replace(/[ #]/g, '\\$&').replaceAll('$', '$$$$');
}
function withoutLines(result, pattern) {
    const kept = linesOf(result.stdout).filter((line) => !pattern.test(line));
    return { ...result, stdout: Buffer.from(kept.join(''), 'latin1') };
}
/** The text is in the console's code page; latin1 keeps every byte. */
function linesOf(output) {
    return output.toString('latin1').split(/(?<=\n)/);
}

;// CONCATENATED MODULE: ./src/wrapper/compile/source.ts


async function source_compileSource(command, wrapper) {
    const list = listingHeaders(command, wrapper.cwd);
    const result = await runCommand(list?.command ?? command, wrapper, { capture: list !== undefined });
    return { ...(list?.finish(result) ?? result), headers: headersIn(result) };
}

// EXTERNAL MODULE: ./src/wrapper/driver/find-compiler.ts
var find_compiler = __webpack_require__(63821);
// EXTERNAL MODULE: ./src/wrapper/journal.ts
var wrapper_journal = __webpack_require__(72416);
;// CONCATENATED MODULE: ./src/wrapper/scratch.ts



/** Runs `work` in a folder beside `output`. Its name is fixed, since a library records the paths of its members. */
async function scratch_withScratchBeside(output, { cwd }, work) {
    const folder = path.resolve(cwd, `${output}.device-link`);
    const remove = () => removePath(folder);
    await remove();
    await mkdir(folder, { recursive: true });
    try {
        return await work(folder);
    }
    finally {
        await remove();
    }
}
/** Writes numbered files, and returns their paths as a tool that runs in `cwd` takes them. */
async function saveFiles(stem, extension, contents, cwd) {
    const files = [];
    for (const [index, content] of contents.entries()) {
        const file = `${stem}-${index}${extension}`;
        await writeFile(file, content);
        files.push(path.relative(cwd, file));
    }
    return files;
}

// EXTERNAL MODULE: ./src/wrapper/cache/toolchain-identity.ts
var toolchain_identity = __webpack_require__(99408);
// EXTERNAL MODULE: ./src/wrapper/wrapper.ts
var wrapper = __webpack_require__(32496);
;// CONCATENATED MODULE: ./src/wrapper/compile/ccache.ts
// How ccache is driven, for a command of Ninja's and for one of the wrapper's. docs/caches.md gives the reasons.













/** The files of the compile cache in the build directory's `sycl-windows-ci/`. */
const CCACHE_FILES = {
    /** A `CacheKey`, which is part of every hash. It is there only while the action builds; without it ccache stands aside. */
    key: 'compile-cache.json',
    /** What came of each command. */
    log: 'compile-cache.log',
    /** The headers of the sources that the wrapper had to compile, one a line. */
    headers: 'compile-cache.headers',
    temporary: 'compile-cache.tmp',
};
const MAX_SIZE = '1GB';
const PENDING_VARIABLE = 'SYCL_WINDOWS_CI_PENDING_COMPILE';
/** The ending of a file that tells a failure of the compiler from one of ccache. */
const STARTED = '.started';
function ccacheProgram(folder, platform) {
    return external_node_path_default().join(folder, platform === 'win32' ? 'ccache.exe' : 'ccache');
}
/**
 * On the command line these win over the machine's own configuration, and do not reach a project's own ccache.
 * `folder` is relative, since ccache would split a list at the colon of a path.
 */
function ccacheOptions(folder, cacheDir, use) {
    const { syntax, isCompilerInKey = false, prefixCommand = '' } = use;
    const options = {
        cache_dir: cacheDir,
        max_size: MAX_SIZE,
        temporary_dir: external_node_path_default().join(folder, CCACHE_FILES.temporary),
        stats_log: external_node_path_default().join(folder, CCACHE_FILES.log),
        extra_files_to_hash: external_node_path_default().join(folder, CCACHE_FILES.key),
        compiler_type: syntax === 'msvc' ? 'clang-cl' : 'clang',
        compiler_check: isCompilerInKey ? 'none' : 'content',
        prefix_command: prefixCommand,
        direct_mode: 'true',
        depend_mode: 'true',
        hash_dir: 'true',
        hard_link: 'false',
        inode_cache: 'false',
        base_dir: '',
        compiler: '',
        ignore_headers_in_manifest: '',
        ignore_options: '',
        remote_storage: '',
        sloppiness: '',
    };
    return Object.entries(options).map(([name, value]) => `${name}=${value.replaceAll('$', '$$$$')}`);
}
/** Returns undefined if the cache is off, or cannot serve this command. */
async function ccache_compileThroughCache(given, wrapper) {
    const { program, output: object } = given;
    const { syntax } = given.compiler;
    const { cwd, env } = wrapper;
    const folder = path.relative(cwd, path.dirname(wrapper.folder));
    const keyFile = path.resolve(cwd, folder, CCACHE_FILES.key);
    const isCacheable = given.mode === 'compile' && given.launchers.length === 0 && !given.has('device-link', 'uses-other-files');
    // ccache splits its prefix command at spaces.
    if (!isCacheable || object === undefined || /[ :]/.test(folder) || isProbe(wrapper) || !isFile(keyFile)) {
        return undefined;
    }
    return withScratchBeside(object, wrapper, async (scratch) => {
        const list = syntax === 'msvc' ? (listingHeaders(given, cwd) ?? droppingHeaders(given)) : undefined;
        const lacksList = list === undefined && given.dependencyFile === undefined;
        const ownList = lacksList ? ['-MD', '-MF', path.relative(cwd, path.join(scratch, 'headers.d'))] : [];
        const args = [...(list?.command ?? given).args, ...ownList];
        const pendingFile = path.join(scratch, 'command.json');
        const pending = { commandLine: [...program, ...args], path: env.get('PATH') };
        writeFileSync(pendingFile, JSON.stringify(pending));
        const ocloc = given.has('no-rdc') ? await oclocIdentity(undefined, scratch, wrapper) : '';
        // ccache takes some of SYCL's options for others, such as "-options" for -o. What it makes of them is never run.
        const corrections = [
            `-DCOMMAND=${digest([ocloc, ...args])}`,
            ...(syntax === 'msvc' ? [`-Fo${object}`] : ['-o', object]),
        ];
        const { cacheDir } = JSON.parse(readFileSync(keyFile, 'utf8'));
        const script = path.join(folder, path.basename(wrapper.folder), 'wrapper.cjs');
        const prefixCommand = `${path.basename(process.execPath)} ${script} cache-miss`;
        const options = ccacheOptions(folder, cacheDir, { syntax, prefixCommand });
        const ccache = [path.resolve(cwd, ccacheProgram(folder, wrapper.platform)), ...options, ...program];
        const withNode = env
            .with({ [PENDING_VARIABLE]: pendingFile })
            .apply({ prepend: { PATH: [path.dirname(process.execPath)] } });
        const result = await runTool(ccache, [...args, ...corrections], { ...wrapper, env: withNode }, { syntax, capture: true });
        if (result.status === 0 || isFile(pendingFile + STARTED))
            return list?.finish(result) ?? result;
        relay(result);
        record(warning('cache-unavailable', 'ccache failed, as the log shows, so some sources were compiled without the cache.'), wrapper);
        return undefined;
    });
}
/** What ccache runs in place of the compiler. It then reads a complete list of headers, and may run this again. */
async function run(_rewritten, wrapper) {
    const pendingFile = wrapper.env.get(PENDING_VARIABLE);
    if (pendingFile === undefined)
        throw new Error('The role cache-miss is only for ccache to run');
    const pending = JSON.parse(readFileSync(pendingFile, 'utf8'));
    writeFileSync(pendingFile + STARTED, '');
    const result = await compileSource(await readCommand(pending.commandLine, wrapper), {
        ...wrapper,
        env: wrapper.env.with({ PATH: pending.path }),
    });
    const lines = result.headers.map((header) => `${path.resolve(wrapper.cwd, header)}\n`);
    appendFileSync(path.join(path.dirname(wrapper.folder), CCACHE_FILES.headers), lines.join(''));
    return relay(result);
}

// EXTERNAL MODULE: ./src/compiler/options.ts
var options = __webpack_require__(49483);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
// EXTERNAL MODULE: ./src/system/folders.ts
var system_folders = __webpack_require__(99768);
;// CONCATENATED MODULE: ./src/building/cache/header-search.ts
// A cache knows the headers that a source has read, but not the places where the compiler looked first and found none.
// A file that appears in such a place hides the header, and every cached object that read it is stale.
// So we record each file that a known header's name leads to, in any folder that is searched, and watch for new ones.






/** The names that a list of headers does not show: those that are only asked about, and those that lead upwards. */
const UNLISTED_NAME = /__has_include(?:_next)?\s*\(\s*[<"]([^>"\n]+)|#\s*include\s*[<"](\.\.[^>"\n]+)/g;
const NO_SEARCH = { folders: [], names: [], asked: [], found: [] };
/** The folders that a command adds to the search for headers. */
function includeFolders(args) {
    return (0,options/* valuesIn */.aC)(args, 'include-folder');
}
/** Adds the sources and headers that a build has read, and the folders that it searched. */
function extendSearch(search, added, buildDir) {
    const resolve = (file) => external_node_path_default().resolve(buildDir, file);
    const files = [...new Set(added.files.map(resolve))].filter(system_files/* isFile */.fo);
    // A name in quotes is first looked for beside the file that has it.
    const folders = new Set([...search.folders, ...added.folders, ...files.map((file) => external_node_path_default().dirname(file))].map(resolve));
    const lowerCased = new Set([...folders].map((folder) => folder.toLowerCase()));
    const [names, asked] = [new Set(search.names), new Set(search.asked)];
    for (const file of files) {
        for (const folder of ancestorsOf(file).filter((it) => lowerCased.has(it.toLowerCase()))) {
            names.add(external_node_path_default().relative(folder, file));
        }
        for (const [, optional, upwards = ''] of (0,external_node_fs_.readFileSync)(file, 'latin1').matchAll(UNLISTED_NAME)) {
            const name = external_node_path_default().normalize(Buffer.from(optional ?? upwards, 'latin1').toString());
            names.add(name);
            if (optional !== undefined)
                asked.add(name);
        }
    }
    const extended = { folders: [...folders].map((it) => portable(it, buildDir)), names: [...names], asked: [...asked] };
    return { ...extended, found: [...new Set(filesNamed(extended.names, extended.folders, buildDir))] };
}
/** A file that may hide a header, or change the answer of `__has_include`. */
function findNewHeader({ folders, names, found }, buildDir) {
    const known = new Set(found);
    return filesNamed(names, folders, buildDir).find((file) => !known.has(file));
}
/** Before a build, the headers that it generates would count. */
function findLostHeader({ folders, asked, found }, buildDir) {
    const known = new Set(found);
    const places = folders.flatMap((folder) => asked.map((name) => portable(external_node_path_default().resolve(buildDir, folder, name), buildDir)));
    return places.find((file) => known.has(file) && !(0,system_files/* isFile */.fo)(external_node_path_default().resolve(buildDir, file)));
}
/** Each folder is listed once, which spares a look for nearly every name in it. */
function filesNamed(names, folders, buildDir) {
    const byStart = (0,collections/* groupBy */.$z)(names, (name) => name.split((external_node_path_default()).sep)[0]?.toLowerCase());
    return folders.flatMap((relative) => {
        const folder = external_node_path_default().resolve(buildDir, relative);
        const candidates = ['..', ...(0,system_folders/* namesIn */.wX)(folder)].flatMap((entry) => byStart.get(entry.toLowerCase()) ?? []);
        return candidates
            .map((name) => external_node_path_default().join(folder, name))
            .filter(system_files/* isFile */.fo)
            .map((file) => portable(file, buildDir));
    });
}
function ancestorsOf(file) {
    const parent = external_node_path_default().dirname(file);
    return parent === file ? [] : [parent, ...ancestorsOf(parent)];
}
function portable(file, buildDir) {
    return (0,system_files/* isInside */.FK)(file, buildDir) ? external_node_path_default().relative(buildDir, file) : file;
}

;// CONCATENATED MODULE: ./src/building/cache/ccache-setup.ts
// Puts ccache into a build directory, once it has shown that it works with this compiler.












const PROBE_TIMEOUT_MS = 120_000;
/** One for each project, so that a new header in one costs the others nothing. */
function ccacheFolder(source, { toolsDir }) {
    return external_node_path_default().join(toolsDir, 'compile-cache', (0,hashes/* digest */.br)([source]).slice(0, 8), 'ccache');
}
/** Returns undefined if the cache is off or cannot be had. */
async function setUpCcache({ source, provideCcache }, folder, tools, context) {
    const program = ccacheProgram(folder.path, context.platform);
    try {
        if (provideCcache !== undefined) {
            await install(await provideCcache(context), program, context);
            return await tryOut(ccacheFolder(source, context), folder, tools, context);
        }
    }
    catch (error) {
        if (context.signal.aborted || !(error instanceof errors/* Failure */.HR || (0,errors/* codeOf */.$N)(error)))
            throw error;
        context.report((0,problem/* warning */.$e)('cache-unavailable', `Going on without the compile cache, as with compile-cache: false. ${(0,errors/* messageOf */.bD)(error)}`));
        await (0,system_files/* removeFile */.nM)(program);
    }
    // env takes ccache's options for variables, and runs the compiler. So Ninja sees the same commands, and rebuilds nothing.
    if (context.platform !== 'win32')
        await install('env', program, context);
    return undefined;
}
/** Whether commands may name it. On Windows they keep the copy of an earlier build. */
function hasCcache(folder, { platform }) {
    return (0,system_files/* isFile */.fo)(ccacheProgram(folder.path, platform));
}
/** On Windows, ccache is one file. Elsewhere it may need its libraries beside it. */
async function install(ccache, program, { platform }) {
    if (platform === 'win32')
        return (0,system_files/* createAtomically */.gY)(program, (temporary) => (0,promises_.copyFile)(ccache, temporary));
    await (0,system_files/* writeAtomically */.vK)(program, `#!/bin/sh\nexec ${(0,core_arguments/* quoteForShell */.eC)(ccache)} "$@"\n`);
    await (0,promises_.chmod)(program, 0o755);
}
async function tryOut(cacheDir, folder, tools, context) {
    const { commandLine: driver, compiler: { syntax, version }, } = tools.driver;
    await (0,promises_.mkdir)(cacheDir, { recursive: true });
    await (0,system_files/* writeAtomically */.vK)(external_node_path_default().join(cacheDir, 'writable'), '');
    const relative = external_node_path_default().relative(folder.buildDir, folder.path);
    await folder.write('probe.cpp', 'int probe;\n');
    const args = ['-c', external_node_path_default().join(relative, 'probe.cpp'), '-o', external_node_path_default().join(relative, 'probe.o')];
    const options = { cwd: folder.buildDir, output: 'quiet', timeoutMs: PROBE_TIMEOUT_MS };
    const ccache = [ccacheProgram(folder.path, context.platform), ...ccacheOptions(relative, cacheDir, { syntax })];
    const [{ tail: steps }] = await Promise.all([
        (0,system_process/* mustRun */.Pv)([...driver, '-###', ...args], context, options),
        (0,system_process/* mustRun */.Pv)([...ccache, ...driver, ...args], context, options),
    ]);
    const systemFolders = includeFolders((0,compiler_steps/* parseSteps */.$i)(steps).flat());
    const withSycl = tools.compilers.filter(({ hasSycl }) => hasSycl);
    const identities = withSycl.map(({ program }) => (0,toolchain_identity/* compilerIdentity */.yR)([program, ...tools.driver.args], context.env));
    const compiler = (0,hashes/* digest */.br)([version, ...identities, ...systemFolders]);
    return { folder: external_node_path_default().dirname(cacheDir), key: { cacheDir, compiler }, systemFolders };
}

// EXTERNAL MODULE: ./src/wrapper/link/linker-command.ts + 1 modules
var linker_command = __webpack_require__(8781);
;// CONCATENATED MODULE: ./src/building/cache/keys.ts

function cacheKeys(name, system, plan, { platform }) {
    const family = `sycl-windows-ci-${name}-2-${platform}-${plan.tools.driver.compiler.version}-`;
    const job = (0,hashes/* digest */.br)([plan.folder.buildDir, ...system.options, ...plan.gpus.map((gpu) => gpu.name)]);
    return { family, job: `${family}${job}-` };
}

// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/system/cache.ts
var system_cache = __webpack_require__(6975);
// EXTERNAL MODULE: ./src/system/lock.ts
var lock = __webpack_require__(36714);
// EXTERNAL MODULE: ./src/ninja/run.ts
var ninja_run = __webpack_require__(31165);
// EXTERNAL MODULE: ./src/ninja/build-file.ts
var build_file = __webpack_require__(25979);
;// CONCATENATED MODULE: ./src/building/cache/compile-cache.ts
// Runs a build with the compile cache: restores it, keeps it from serving a stale object, and saves it.










const RECORD_FILE = 'headers.json';
/** The cache is emptied if its record has another version. Objects of version 1 may hold wrong native code. */
const RECORD_VERSION = 2;
/** `build` may run twice. The cache is saved whatever it returns. */
function withCompileCache(cache, keys, folder, context, build) {
    return (0,lock/* withInstallLock */.h)(cache.folder, context, async () => {
        const { buildDir } = folder;
        let search = await takeRecord(cache, keys, context);
        const startOver = async (header) => {
            const name = (0,system_files/* showPath */.P8)(external_node_path_default().resolve(buildDir, header), context);
            context.log.info(`${name} was added or removed, which may change what an #include finds. Every source is compiled again.`);
            await Promise.all([empty(cache), (0,ninja_run/* removeObjects */.$M)(buildDir)]);
            search = NO_SEARCH;
        };
        const added = findNewHeader(search, buildDir);
        if (added !== undefined)
            await startOver(added);
        let result = await whileActive(cache, folder, build);
        // The build may have generated such a header.
        const changed = context.signal.aborted
            ? undefined
            : (findNewHeader(search, buildDir) ?? findLostHeader(search, buildDir));
        if (changed !== undefined) {
            await startOver(changed);
            result = await whileActive(cache, folder, build);
        }
        const { sources, hasErrors, ...use } = readLog((await folder.read(CCACHE_FILES.log)) ?? '');
        if (hasErrors)
            context.report((0,problem/* warning */.$e)('cache-unavailable', `The compile cache in ${cache.folder} could not keep every object. Check that its disk has room.`));
        const extended = use.misses === 0 ? search : await withNewEntries(search, sources, cache, folder, context);
        if (extended !== undefined && !context.signal.aborted) {
            await (0,system_files/* writeAtomically */.vK)(external_node_path_default().join(cache.folder, RECORD_FILE), JSON.stringify({ version: RECORD_VERSION, ...extended }));
            if (use.misses > 0)
                await (0,system_cache/* saveFolder */.mm)(cache.folder, keys.job + crypto.randomUUID(), context);
        }
        return { result, use };
    });
}
/** The record is gone until the build has ended, so the entries of a build that was cut short are never used. */
async function takeRecord(cache, keys, context) {
    const file = external_node_path_default().join(cache.folder, RECORD_FILE);
    // A self-hosted runner still has its own.
    if (!(0,system_files/* isFile */.fo)(file)) {
        await empty(cache);
        const restored = await (0,system_cache/* restoreFolder */.Xt)(cache.folder, [keys.job, keys.job, keys.family], context);
        if (restored === undefined)
            await (0,system_files/* removeFile */.nM)(file);
    }
    const stored = await (0,system_files/* readTextFile */.Gu)(file, Infinity)
        .then((text) => JSON.parse(text))
        .catch(() => undefined);
    await (0,system_files/* removeFile */.nM)(file);
    if (stored?.version === RECORD_VERSION)
        return stored;
    await empty(cache);
    return NO_SEARCH;
}
function empty({ key }) {
    return (0,system_files/* removePath */._b)(key.cacheDir);
}
async function whileActive({ key }, folder, build) {
    await Promise.all([folder.write(CCACHE_FILES.log, ''), folder.write(CCACHE_FILES.headers, '')]);
    const keyFile = await folder.write(CCACHE_FILES.key, JSON.stringify(key));
    return build().finally(() => (0,system_files/* removeFile */.nM)(keyFile));
}
/** ccache writes `# source`, and then the names of the counters that the command raised. */
function readLog(text) {
    const entries = text.split(/^# /m).slice(1).map(core_text/* splitLines */.uz);
    const having = (counter) => entries.filter((lines) => lines.includes(counter));
    const [hits, misses] = [having('direct_cache_hit'), having('cache_miss')];
    return {
        hits: hits.length,
        misses: misses.length,
        uncached: entries.length - hits.length - misses.length,
        sources: misses.map(([source = '']) => source),
        hasErrors: having('internal_error').length > 0,
    };
}
/** Returns undefined if Ninja cannot list their headers. */
async function withNewEntries(search, sources, { systemFolders }, folder, context) {
    const fromNinja = await (0,ninja_run/* recordedHeaders */.$f)(folder.buildDir, context);
    if (fromNinja === undefined)
        return undefined;
    const fromWrapper = (0,core_text/* splitLines */.uz)((await folder.read(CCACHE_FILES.headers)) ?? '');
    const edges = await (0,ninja_run/* compileEdges */.Cu)(folder.buildDir);
    const named = edges.flatMap((edge) => includeFolders((0,build_file/* argumentsOf */.aX)(edge, ['ARGS', 'INCLUDES', 'FLAGS', 'COMMAND'])));
    const added = { files: [...sources, ...fromNinja, ...fromWrapper], folders: [...systemFolders, ...new Set(named)] };
    return extendSearch(search, added, folder.buildDir);
}

// EXTERNAL MODULE: ./src/building/diagnosis/diagnosis.ts + 2 modules
var diagnosis_diagnosis = __webpack_require__(74069);
;// CONCATENATED MODULE: ./src/building/compile.ts











const LIBRARY_FLAGS = 'library-flags.json';
/** Ninja goes on past a failed command, so that one run shows several. An error in a common header still ends it soon. */
const MAX_FAILED_COMMANDS = 10;
async function compile(system, plan, { targets, jobs }, context) {
    const { folder, env } = plan;
    const wrapperFolder = external_node_path_default().dirname(plan.wrapper);
    const ninjaArgs = [`-k${MAX_FAILED_COMMANDS}`, ...(jobs === undefined ? [] : [`-j${jobs}`])];
    const command = system.buildCommand(folder.buildDir, targets, ninjaArgs);
    const gpus = plan.gpus.map(({ name }) => name);
    const build = async () => {
        const diagnosis = new diagnosis_diagnosis/* Diagnosis */.O(folder.buildDir, system.isWindows, gpus);
        const runNinja = () => (0,system_process/* runProcess */.R3)(command, context, { env, onLine: (line) => diagnosis.read(line) });
        await (0,wrapper_journal/* clearJournal */.tA)(wrapperFolder);
        const exit = await runNinja();
        const isStale = exit.exitCode === 0 && (await removeStaleLibraries(system, folder));
        return { exit: isStale ? await runNinja() : exit, diagnosis };
    };
    await Promise.all([folder.recordTargets(targets), (0,system_files/* removePath */._b)(external_node_path_default().join(wrapperFolder, find_compiler/* ANSWERS_FOLDER */.zp))]);
    const readTimes = (0,ninja_run/* watchCompileTimes */.D3)(folder.buildDir);
    const { result, use: cacheUse } = plan.compileCache
        ? await withCompileCache(plan.compileCache, cacheKeys('compile', system, plan, context), folder, context, build)
        : { result: await build(), use: undefined };
    const compileTimes = (await readTimes()).map((it) => ({ ...it, source: (0,system_files/* showPath */.P8)(it.source, context) }));
    const journal = await (0,wrapper_journal/* readJournal */.a0)(wrapperFolder);
    const deviceLinks = journal.filter((entry) => 'output' in entry);
    for (const { output, fullLinkReason } of deviceLinks) {
        if (fullLinkReason)
            context.log.info(`${output} has one whole device link: ${fullLinkReason}.`);
    }
    const recorded = (0,problem/* distinctProblems */.Jk)(journal.filter((entry) => 'severity' in entry));
    const problems = result.exit.exitCode === 0 ? recorded : explain(system, result.exit, result.diagnosis, recorded);
    return { problems, deviceLinks, cacheUse, compileTimes };
}
function explain(system, exit, diagnosis, recorded) {
    const explained = [...diagnosis.problems, ...recorded];
    if (explained.some(problem/* isError */.bJ))
        return explained;
    const message = `${system.names.build} ${(0,system_process/* describeEnd */.lA)(exit)}. Its output is in the log.`;
    return [(0,problem/* error */.z3)('build-failed', message), ...recorded];
}
/**
 * A library's device link takes flags from the links that use it. Ninja does not know that, so when those flags have
 * changed since the last build, the libraries are removed for it to make again.
 */
async function removeStaleLibraries({ reader, isWindows }, folder) {
    if (!isWindows)
        return false;
    const project = await reader.readProject(folder.buildDir);
    const flagsOfUsers = (library) => project.linkCommandsUsing(library).map((command) => (0,linker_command/* possibleCompilerFlags */.Or)(command).join(' '));
    const now = Object.fromEntries(project.staticLibraries.map((file) => [file, [...new Set(flagsOfUsers(file))].join('\n')]));
    const before = JSON.parse((await folder.read(LIBRARY_FLAGS)) ?? '{}');
    const stale = Object.keys(now).filter((file) => (before[file] ?? now[file]) !== now[file]);
    for (const file of stale)
        await (0,system_files/* removeFile */.nM)(file);
    await folder.write(LIBRARY_FLAGS, JSON.stringify(now));
    return stale.length > 0;
}

// EXTERNAL MODULE: ./src/wrapper/cache/store.ts
var cache_store = __webpack_require__(50331);
;// CONCATENATED MODULE: ./src/building/cache/device-cache.ts






const MAX_BYTES = 1_000_000_000;
/** Runs `work` with the results of earlier runs' device links at hand, and keeps the new ones, even if it fails. */
async function withDeviceCache(system, plan, context, work) {
    const store = new cache_store/* Store */.i(plan.settings.store);
    const { family, job } = cacheKeys('device-code', system, plan, context);
    await (0,system_cache/* restoreFolder */.Xt)(store.folder, [job, job, family], context);
    const before = (0,hashes/* digest */.br)(await store.names());
    try {
        return await work();
    }
    finally {
        await store.trim(MAX_BYTES).catch((error) => {
            context.report((0,problem/* warning */.$e)('cache-unavailable', `${store.folder} could not be cut down to its limit: ${(0,errors/* messageOf */.bD)(error)}`));
        });
        const after = (0,hashes/* digest */.br)(await store.names());
        if (after !== before && !context.signal.aborted)
            await (0,system_cache/* saveFolder */.mm)(store.folder, job + after, context);
    }
}

// EXTERNAL MODULE: ./src/kernels/subjects/subject.ts
var subject = __webpack_require__(84930);
;// CONCATENATED MODULE: ./src/building/install.ts
// Installs a build, and checks the files as users will get them.








async function install_install(system, plan, guardedKernels, context) {
    const { command, manifest } = system.installation(plan.folder.buildDir);
    // DESTDIR would move the files away from the prefix that was asked for.
    const result = await (0,system_process/* runProcess */.R3)(command, context, { env: plan.env.with({ DESTDIR: undefined }) });
    if (result.exitCode !== 0)
        return [(0,problem/* error */.z3)('install-failed', (0,system_process/* describeFailedRun */.mV)(system.names.install, result))];
    const listed = (0,system_files/* isFile */.fo)(manifest) ? (0,core_text/* splitLines */.uz)(await (0,system_files/* readTextFile */.Gu)(manifest)) : [];
    // That leaves out comments, folders, and the links to a shared library.
    const files = listed.filter((line) => (0,system_files/* isFile */.fo)(line) && !(0,external_node_fs_.lstatSync)(line).isSymbolicLink());
    if (files.length === 0) {
        const message = `${system.names.install} installed no file. Add install rules to the project, or leave "install" out.`;
        return [(0,problem/* error */.z3)('nothing-installed', message)];
    }
    const scanner = new scan_scanner/* Scanner */.L(context);
    const subjects = files.filter((file) => mustRegister(file, scanner)).map((file) => (0,subject/* fileSubject */.zV)(file, scanner));
    return (await (0,check/* checkKernels */.V)(subjects, { min: 0, require: [], gpus: plan.gpus, guardedKernels }, context)).problems;
}
/** An object, and on Linux a static library, is installed for its users to device-link. */
function mustRegister(file, scanner) {
    const scanned = scanner.scanIfBinary(file);
    if (scanned?.kind === 'library')
        return scanned.parts.some(({ system }) => system === 'windows');
    return scanned?.kind === 'linked';
}

// EXTERNAL MODULE: ./src/compiler/command.ts
var compiler_command = __webpack_require__(62892);
// EXTERNAL MODULE: ./src/compiler/compiler.ts
var compiler_compiler = __webpack_require__(2264);
// EXTERNAL MODULE: ./src/compiler/response-file.ts
var response_file = __webpack_require__(30181);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/compiler/device-flags.ts
var device_flags = __webpack_require__(89769);
// EXTERNAL MODULE: ./src/compiler/gpu-flags.ts
var gpu_flags = __webpack_require__(39845);
;// CONCATENATED MODULE: ./src/wrapper/roles/compile.ts







async function compile_run(commandLine, wrapper) {
    const given = await readCommand(commandLine, wrapper);
    // CMake puts the wrapper before every compiler.
    if (!given.compiler.hasSycl)
        return (await runTool(commandLine, [], wrapper)).status;
    const command = withOurFlags(given, wrapper.settings);
    if (command.mode !== 'compile' && command.mode !== 'no-object') {
        const { linkWithCompiler } = await Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 14556));
        return linkWithCompiler(command, wrapper);
    }
    const source = command.isSycl ? withGpuTargets(command, wrapper.settings) : command;
    // A project's own compile cache before icx-cl would lose the headers of any source.
    const losesHeaders = command.isSycl || (command.compiler.syntax === 'msvc' && command.launchers.length > 0);
    const cached = await compileThroughCache(source, wrapper);
    return relay(cached ?? (await (losesHeaders ? compileSource : runCommand)(source, wrapper)));
}
/** Our flags come first, so that the project's flags win. */
function withOurFlags(command, { quietFlags, fpModel }) {
    // Only this spelling silences the banner everywhere. A build system recognises the compiler by it, but asks without /c.
    const noBanner = command.compiler.syntax === 'msvc' && command.has('compile-only') ? ['-nologo'] : [];
    const fpFlags = command.compiler.fpModelFlags(fpModel).filter((flag) => !command.args.includes(flag));
    // A compiler that has atomics of its own would report that flag as unused.
    const own = command.parsed.flatMap(({ kind, args }) => kind === 'c11-atomics' ? args.flatMap(compiler_compiler/* withoutUnusedWarning */.pN) : args);
    return command.withArgs([...noBanner, ...quietFlags, ...fpFlags, ...own]);
}
function withGpuTargets(command, settings) {
    if (nativeTargets(settings).length === 0)
        return command;
    const added = gpuFlags(settings);
    // A compile runs ocloc only under -fno-sycl-rdc. Otherwise ocloc's flags would be reported as unused.
    const flags = command.has('no-rdc')
        ? forOcloc(mergeFlags([added, command.deviceFlags]))
        : mergeFlags([{ targets: added.targets }, command.deviceFlags]);
    return command.withArgs([...formatFlags(flags), ...command.argsWithout('targets', 'tool-options')]);
}

;// CONCATENATED MODULE: ./src/building/cache/ninja-edits.ts
// A build system has one compiler command for all sources, and none for a custom command. So two things are put right
// in its build.ninja. If it writes that file anew, the build is only slower until the action next runs.












const SUFFIX = '_WITHOUT_WRAPPER';
const RULE = /^rule (\S+)\r?\n((?: +.*\r?\n)+)/gm;
const OUR_RULE = new RegExp(`^rule \\S+${SUFFIX}\\r?\\n(?: +.*\\r?\\n)+`, 'gm');
const COMPILE_EDGE = /^(build .*?(?<!\$): )((?:c|cpp|C|CXX)_COMPILER\S*)(.*\r?\n)((?: +.*\r?\n)*)/gm;
const WORD = String.raw `(?:"[^"\n]*"|'[^'\n]*'|\$ |\S)+`;
const THROUGH_WRAPPER = new RegExp(String.raw `^( +command = ).*?[\\/]wrapper\.cjs["']? "?compile"? +(${WORD})`, 'm');
const CUSTOM_COMMAND = /^ {2}COMMAND = .*/gm;
const PROGRAM_IN_COMMAND = new RegExp(`(?<=&& )${WORD}`, 'g');
/** Device code, flags that we cannot see, and a list of headers that leaves some out. */
const NEEDS_WRAPPER = /fsycl|openmp-targets|-MMD|[ "']@(?!\$)/;
/** With these, a hit of ccache would leave Ninja without the headers. */
const DEPENDENCY_FLAGS = / -QMD -QMT \S+ -QMF \S+/;
async function editNinjaFile(buildDir, edits) {
    const file = external_node_path_default().join(buildDir, build_file/* NINJA_FILE */.ep);
    const { files } = await (0,build_file/* readNinjaFile */.Rg)(buildDir);
    const texts = await Promise.all(files.map(build_file/* readNinjaText */.qU));
    const [before = '', ...included] = texts;
    const after = withEdits(before, included.join('\n'), edits);
    const stats = (0,system_files/* statOf */._N)(file);
    if (after === before || stats === undefined)
        return;
    await (0,system_files/* writeAtomically */.vK)(file, after);
    // By its time, Ninja tells whether to configure again.
    await (0,promises_.utimes)(file, stats.atime, stats.mtimeMs / 1000 + 0.001);
}
/** `text` may have been edited before. */
function withEdits(text, included, edits) {
    const original = text.replace(OUR_RULE, '').replaceAll(`${SUFFIX} `, ' ');
    const rules = new Map(Array.from(`${included}\n${original}`.matchAll(RULE), ([, name, body]) => [name, body]));
    const declared = new Set();
    return original
        .replace(COMPILE_EDGE, (edge, outputs, rule, inputs, variables) => {
        const body = ruleWithoutWrapper(rules.get(rule) ?? '', variables, edits);
        if (body === undefined)
            return edge;
        const declaration = declared.has(rule) ? '' : `rule ${rule}${SUFFIX}\n${body}`;
        declared.add(rule);
        return `${declaration}${outputs}${rule}${SUFFIX}${inputs}${variables}`;
    })
        .replace(CUSTOM_COMMAND, (line) => line.replace(PROGRAM_IN_COMMAND, (word) => withWrapper(word, edits)));
}
/** Node takes as long to start as a small source takes to compile. Returns undefined if this command needs the wrapper. */
function ruleWithoutWrapper(rule, variables, edits) {
    const { settings, ccache, platform } = edits;
    // Newer CMakes keep the start of the command in these.
    const body = rule.replace(/\$\{(LAUNCHER|CODE_CHECK)\}/g, (_all, name) => {
        return new RegExp(`^ +${name} = (.*)`, 'm').exec(variables)?.[1] ?? '';
    });
    const [start, key = '', compiler = ''] = THROUGH_WRAPPER.exec(body) ?? [];
    if (start === undefined || NEEDS_WRAPPER.test(body + variables))
        return undefined;
    const known = knownCompiler(compiler, edits);
    if (known === undefined || known.syclByDefault)
        return undefined;
    if (!known.hasSycl)
        return body.replace(start, () => key + compiler);
    const launcher = ccache && !compiler.includes('=')
        ? [
            ccacheProgram(ccache.folder, platform),
            ...ccacheOptions(ccache.folder, ccache.cacheDir, { syntax: known.syntax, isCompilerInKey: true }),
        ]
        : [];
    const flags = withOurFlags(new compiler_command/* Command */.u([], known, ['-c']), settings).args.slice(0, -1);
    const command = [...launcher.map((word) => quote(word, platform)), compiler, ...flags].join(' ');
    const atomics = (0,compiler_compiler/* withoutUnusedWarning */.pN)(options/* C11_ATOMICS */.xM).join(' ');
    const direct = body.replace(start, () => key + command).replace(new RegExp(`"?${options/* C11_ATOMICS */.xM}"?`), atomics);
    if (!DEPENDENCY_FLAGS.test(direct))
        return direct;
    return direct
        .replace(DEPENDENCY_FLAGS, ' /showIncludes')
        .replace(/^ +depfile = .*\r?\n/m, '')
        .replace(/^( +)deps = gcc/m, '$1deps = msvc\n$1msvc_deps_prefix = Note: including file:');
}
/** CMake's custom commands run the compiler itself, and would get neither `gpus` nor the caches. */
function withWrapper(program, edits) {
    const { wrapper, platform } = edits;
    if (!knownCompiler(program, edits)?.hasSycl)
        return program;
    return [...[...wrapper, 'compile'].map((word) => quote(word, platform)), program].join(' ');
}
function knownCompiler(word, edits) {
    const [name = ''] = (0,response_file/* parseResponseFile */.jz)(Buffer.from((0,build_file/* unescape */.x4)(word)), edits.platform === 'win32' ? 'msvc' : 'gnu');
    const program = ((0,programs/* findProgram */.Kp)(name, edits) ?? name).replaceAll('\\', '/');
    const answers = edits.settings.compilers.find((known) => known.program?.replaceAll('\\', '/') === program);
    return answers && new compiler_compiler/* Compiler */.Ql(answers);
}
/** For the system that runs the command, and then for Ninja. */
function quote(word, platform) {
    if (/^[\w/.=-]+$/.test(word))
        return word;
    const quoted = platform === 'win32' ? `"${word}"` : (0,core_arguments/* quoteForShell */.eC)(word);
    return quoted.replaceAll('$', '$$$$');
}

// EXTERNAL MODULE: ./src/building/build-folder.ts
var build_folder = __webpack_require__(20849);
// EXTERNAL MODULE: ./src/compiler/ask-compiler.ts
var ask_compiler = __webpack_require__(91332);
// EXTERNAL MODULE: ./src/devices/gpus.ts + 1 modules
var devices_gpus = __webpack_require__(30614);
;// CONCATENATED MODULE: ./src/building/tools/native-code.ts
// Decides how the compiler is asked for the GPUs' native code.


/**
 * One target for all GPUs takes one pass of the compiler, but ocloc then fails on a kernel that a GPU cannot run.
 * So a project that guards such kernels gets a target for each GPU, where the compiler has one.
 */
async function nativeCodeSettings(gpus, hasGuardedKernels, compiler, context) {
    const together = [];
    const gpuTargets = [];
    for (const gpu of gpus) {
        const target = hasGuardedKernels && compiler.leavesOutUnfitKernels ? (0,devices_gpus/* compilerTarget */.hW)(gpu) : undefined;
        if (target !== undefined && (await (0,ask_compiler/* knowsTarget */.W)(compiler, target, context)))
            gpuTargets.push(target);
        else
            together.push(gpu.name);
    }
    return { gpus: together, gpuTargets, toleratesFp64: hasGuardedKernels, compress: compiler.compressesDeviceCode };
}

// EXTERNAL MODULE: ./src/building/tools/ocloc.ts
var tools_ocloc = __webpack_require__(59304);
// EXTERNAL MODULE: ./src/system/ask.ts
var ask = __webpack_require__(86684);
;// CONCATENATED MODULE: ./src/building/tools/choose.ts
// Decides which compilers, linker and archiver a build uses.










/** Custom targets look for the compiler under these names. */
const USUAL_NAMES = ['icx', 'icx-cl', 'icpx'];
const SET_UP_ADVICE = 'Add the setup-oneapi action before this step.';
const MSVC_ADVICE = 'Add the setup-oneapi action before this step: it activates MSVC.';
async function chooseTools({ isWindows, namedTools: named }, context) {
    const asked = new Map();
    const askOnce = (program) => {
        const answer = asked.get(program) ?? (0,ask_compiler.askCompiler)(program, context);
        asked.set(program, answer);
        return answer;
    };
    const parse = (commandLine) => (0,compiler_command/* parseCommand */.R)(commandLine, { ...context, cwd: context.workspace, known: [], ask: askOnce });
    const usual = await Promise.all(USUAL_NAMES.map(async (name) => [name, (await parse([name])).compiler]));
    const { cpp, driver } = await chooseCpp(named('cpp'), isWindows, parse, context);
    const sibling = (0,programs/* findProgram */.Kp)(external_node_path_default().join(external_node_path_default().dirname(driver.compiler.program), 'icx'), context);
    const namedC = named('c') ?? commandIn('CC', context);
    const c = namedC === undefined && isWindows ? driver : await parse(namedC ?? [sibling ?? 'icx']);
    const linker = isWindows ? await findLinker(named('linker') ?? commandIn('CXX_LD', context), context) : [];
    return {
        c,
        cpp,
        driver,
        onPath: new Map(usual.filter(([, compiler]) => compiler.hasSycl)),
        compilers: (await Promise.all(asked.values())).filter((compiler) => compiler !== undefined),
        linker,
        archiver: isWindows ? findArchiver(named('archiver'), linker, context) : [],
    };
}
/** A compiler that the user's files name is always used. One in CXX is used only if it can build the project. */
async function chooseCpp(named, isWindows, parse, context) {
    const buildsSycl = ({ compiler }) => compiler.hasSycl && compiler.syntax === (isWindows ? 'msvc' : 'gnu');
    const exported = commandIn('CXX', context);
    const fromFiles = named && (await parse(named));
    if (fromFiles?.compiler === compiler_compiler/* Compiler */.Ql.UNKNOWN)
        locate(fromFiles.commandLine[0] ?? '', SET_UP_ADVICE, context);
    const chosen = [fromFiles, exported && (await parse(exported))].find((command) => command && buildsSycl(command));
    if (chosen)
        return { cpp: fromFiles ?? chosen, driver: new compiler_command/* Command */.u([], chosen.compiler, chosen.args) };
    const program = locate(isWindows ? 'icx-cl' : 'icpx', SET_UP_ADVICE, context);
    const driver = await parse([program]);
    if (!buildsSycl(driver)) {
        const { output } = await (0,ask/* ask */.k)([program, '--version'], context);
        throw new errors/* Failure */.HR('tool-failed', `${program} does not answer as Intel's SYCL compiler does. ${SET_UP_ADVICE}\n${output}`.trim());
    }
    if (exported && !named) {
        const message = `CXX is ${(0,core_arguments/* showCommand */.TB)(exported)}, which cannot build this SYCL project, so ${program} is used. ` +
            'Unset CXX for this step, or name that compiler in a machine file or toolchain file to insist on it.';
        context.report((0,problem/* warning */.$e)('cxx-ignored', message));
    }
    return { cpp: fromFiles ?? driver, driver };
}
/** Reads a variable as build systems do: it is the path of a file, or else a command line. */
function commandIn(variable, { env }) {
    const text = env.get(variable)?.trim();
    if (!text)
        return undefined;
    return (0,system_files/* isFile */.fo)(text) ? [text] : (0,core_arguments/* splitArguments */.vj)(text);
}
function locate(name, advice, context) {
    const isPath = /[\\/]/.test(name);
    const found = (0,programs/* findProgram */.Kp)(isPath ? external_node_path_default().resolve(context.workspace, name) : name, context);
    if (found !== undefined)
        return found;
    throw new errors/* Failure */.HR('tool-missing', `${name} ${isPath ? 'does not exist' : 'is not on PATH'}. ${advice}`);
}
/** Git for Windows has a `link` too, which makes hard links, and bash steps put it first on PATH. */
async function findLinker([name = 'link', ...args] = [], context) {
    const candidates = /[\\/]/.test(name)
        ? [locate(name, 'Check CXX_LD, and the linker that your files name.', context)]
        : (0,programs/* findPrograms */.z0)(name, context);
    for (const candidate of candidates) {
        const { output } = await (0,ask/* ask */.k)([candidate, ...args, '/logo', '--version'], context);
        if (/^Microsoft|\bLLD\b/m.test(output))
            return [candidate, ...args];
    }
    const seen = candidates.length > 0 ? ` ${candidates.join(' and ')} is another program, such as GNU link.` : '';
    throw new errors/* Failure */.HR('linker-missing', `No linker named ${name} is on PATH.${seen} ${MSVC_ADVICE}`);
}
function findArchiver(named = [], [linker = ''], context) {
    const [name = (0,programs/* findProgram */.Kp)(external_node_path_default().join(external_node_path_default().dirname(linker), 'lib'), context) ?? 'lib', ...args] = named;
    return [locate(name, MSVC_ADVICE, context), ...args];
}

;// CONCATENATED MODULE: ./src/building/plan.ts









/** Chooses the tools and the GPUs, and only then writes the wrapper into the build directory. */
async function planBuild(system, request, context) {
    const { buildDir, fpModel } = request;
    const tools = await chooseTools(system, context);
    const { gpus, refused: refusedGpus, ocloc } = await (0,tools_ocloc/* acceptedGpus */.b)(request.gpus, context);
    const folder = new build_folder/* BuildFolder */.R(buildDir);
    // A build system keeps the tools that it first found.
    if (system.isConfigured(buildDir) && !(0,system_files/* isFolder */.lQ)(folder.path)) {
        throw new errors/* Failure */.HR('foreign-build-directory', `${(0,system_files/* showPath */.P8)(buildDir, context)} was configured without ${system.names.action}, and would link without kernels. ` +
            'Delete it, or set another build-dir.');
    }
    await folder.hideFromGit();
    const store = external_node_path_default().join(request.cache ? context.toolsDir : folder.path, 'device-code');
    const { compiler, commandLine } = tools.driver;
    const offloadModel = compiler.offloadModelFlags(system.isWindows);
    const settings = {
        compilers: tools.compilers,
        driver: [...commandLine, ...compiler.fpModelFlags(fpModel), ...offloadModel],
        linker: tools.linker,
        archiver: tools.archiver,
        fpModel,
        quietFlags: [...compiler.quietFlags(fpModel, system.isWindows), ...offloadModel],
        ...(await nativeCodeSettings(gpus, request.guardedKernels.length > 0, compiler, context)),
        ocloc,
        store,
        deviceLink: request.deviceLink,
        probeFolders: system.probeFolders,
    };
    const wrapper = await folder.installWrapper(settings, context);
    const compileCache = await setUpCcache(request, folder, tools, context);
    const env = withLinkerFirst(tools, context);
    return { folder, wrapper, settings, compileCache, tools, gpus, refusedGpus, env };
}
/** The build system's probes link through the compiler, which takes the first `link` on PATH. */
function withLinkerFirst({ linker: [linker] }, context) {
    const beside = linker === undefined ? undefined : (0,programs/* findProgram */.Kp)(external_node_path_default().join(external_node_path_default().dirname(linker), 'link'), context);
    if (beside === undefined || beside === (0,programs/* findProgram */.Kp)('link', context))
        return context.env;
    return context.env.apply({ prepend: { PATH: [external_node_path_default().dirname(beside)] } });
}

;// CONCATENATED MODULE: ./src/building/build.ts
// The build flow, the same for every build system: plan, configure, compile, check.












async function buildProject(system, options, context) {
    const { log } = context;
    const plan = await log.group('Choose the tools', () => planBuild(system, options, context));
    const problems = await log.group(system.names.configure, () => system.configure(plan, context));
    if (!problems.some(problem/* isError */.bJ))
        await prepareNinja(plan, options.source, context);
    await system.tidy?.(options.buildDir);
    if (!problems.some(problem/* isError */.bJ))
        problems.push(...context.allow(await system.checkRequirements(plan)));
    if (problems.some(problem/* isError */.bJ) || options.lastStep === 'configure') {
        return { plan, reached: 'configure', problems, deviceLinks: [] };
    }
    const compileAll = () => log.group(system.names.build, () => compile(system, plan, options, context));
    const compiled = await (options.cache ? withDeviceCache(system, plan, context, compileAll) : compileAll());
    await system.tidy?.(options.buildDir);
    problems.push(...compiled.problems);
    if (!problems.some(problem/* isError */.bJ)) {
        problems.push(...context.allow(await system.checkRequirements(plan)));
        problems.push(...context.allow((await system.findLostFlags?.(plan, context)) ?? []));
        if (options.lastStep === 'check') {
            problems.push(...(await checkBuild(system.reader, options.buildDir, plan.gpus, context, options.guardedKernels)));
        }
    }
    if (problems.some(problem/* isError */.bJ) || options.install === undefined)
        return { ...compiled, plan, reached: 'build', problems };
    problems.push(...(await log.group(system.names.install, () => install_install(system, plan, options.guardedKernels, context))));
    return { ...compiled, plan, reached: 'install', problems };
}
async function prepareNinja({ folder, wrapper, settings, env }, source, context) {
    if (!(await (0,ninja_run/* updateNinjaFile */.iV)(folder.buildDir, { ...context, env })))
        return;
    const ccache = {
        folder: external_node_path_default().relative(folder.buildDir, folder.path),
        cacheDir: ccacheFolder(source, context),
    };
    await editNinjaFile(folder.buildDir, {
        settings,
        platform: context.platform,
        env,
        wrapper: [process.execPath, wrapper],
        ccache: hasCcache(folder, context) ? ccache : undefined,
    });
}
/** A build without kernels passes this check. */
async function checkBuild(reader, buildDir, gpus, context, guardedKernels = []) {
    const subject = (0,build_directory/* buildSubject */.D)(buildDir, await reader.readTargets(buildDir), new scan_scanner/* Scanner */.L(context), context);
    return (await (0,check/* checkKernels */.V)([subject], { min: 0, require: [], gpus, guardedKernels }, context)).problems;
}


/***/ }),

/***/ 44636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ configureAgainNextTime),
/* harmony export */   U: () => (/* binding */ configureIfChanged)
/* harmony export */ });
/* harmony import */ var _core_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6903);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17337);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87848);
// Configures a build directory afresh, unless nothing has changed since it was last configured.





const STAMP = 'configured.txt';
/** Build systems read these only when they first configure. */
const CONFIGURING_VARIABLES = ['CFLAGS', 'CXXFLAGS', 'CPPFLAGS', 'LDFLAGS', 'PKG_CONFIG_PATH', 'CMAKE_PREFIX_PATH'];
async function configureIfChanged(configuration, { folder, tools, env }, context) {
    const { name, command, dependsOn, optionsFile, stateFiles, onLine } = configuration;
    const variables = CONFIGURING_VARIABLES.map((variable) => context.env.get(variable) ?? '');
    const fingerprint = async () => {
        const options = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(optionsFile) ? await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextFile */ .Gu)(optionsFile) : '';
        return (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .br)([tools.driver.compiler.version, ...command, ...dependsOn, ...variables, options]);
    };
    const isConfigured = () => [optionsFile, ...stateFiles].every(_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo);
    if (isConfigured() && (await folder.read(STAMP)) === (await fingerprint())) {
        context.log.info('The build directory is already configured in this way.');
        return [];
    }
    await configureAgainNextTime(folder);
    for (const file of [optionsFile, ...stateFiles])
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .removeFile */ .nM)(file);
    context.log.info((0,_core_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .showCommand */ .TB)(command));
    const result = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)(command, context, { env, onLine });
    const succeeded = result.exitCode === 0 && isConfigured();
    const problems = await configuration.problems(succeeded);
    if (problems.some(_core_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .isError */ .bJ))
        return problems;
    if (!succeeded) {
        const message = `${name} ${(0,_system_process_js__WEBPACK_IMPORTED_MODULE_3__/* .describeEnd */ .lA)(result)} and configured nothing. Its output is in the log.`;
        return [(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .error */ .z3)('configure-failed', message), ...problems];
    }
    // After a warning we configure again next time, so that every run shows it.
    if (problems.length === 0)
        await folder.write(STAMP, await fingerprint());
    return problems;
}
async function configureAgainNextTime(folder) {
    await folder.write(STAMP, '');
}


/***/ }),

/***/ 74069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Diagnosis)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/building/tools/ocloc.ts
var ocloc = __webpack_require__(59304);
;// CONCATENATED MODULE: ./src/building/diagnosis/known-failures.ts

/** What the tools print when a SYCL build fails for a reason that their words do not give. */
const KNOWN_FAILURES = [
    {
        id: 'msvc-refuses-compiler',
        title: "MSVC's library refuses the compiler",
        pattern: /\bSTL1000\b/,
        advice: () => "STL1000: this MSVC toolset's standard library needs a newer Clang than the one in this oneAPI release. " +
            'Set a newer version or an older toolset in setup-oneapi, or leave toolset out and let it choose.',
    },
    {
        id: 'intel-library-missing',
        title: "Intel's libraries are not on LIB",
        pattern: /(?:LNK1104|LNK1181|could not open)[^']{0,60}'((?:libirc|libm[md]|libdecimal|libiomp|svml_|sycl|mkl_)[\w.-]{0,40})'/,
        advice: (library) => `LNK1104: the linker cannot find ${library}, one of Intel's libraries. ` +
            (library.startsWith('mkl_')
                ? 'Add mkl to the components of setup-oneapi.'
                : "Run setup-oneapi earlier in the same job, or add the compiler's lib folder to LIB."),
    },
    {
        id: 'spectre-libraries-missing',
        title: 'Spectre libraries are missing',
        pattern: /\bMSB8040\b/,
        advice: () => 'MSB8040: a part that MSBuild builds asks for Spectre-mitigated libraries, which this Visual Studio lacks. ' +
            "Build that part with CMake's Ninja generator. If it is Level Zero, use the input level-zero of setup-oneapi.",
    },
    {
        id: 'ocloc-missing',
        title: 'ocloc is missing',
        pattern: /llvm-foreach: (?:No such file|no such file|program not executable)|ocloc tool could not be found/,
        advice: () => `The project compiles native GPU code, and ocloc is not on PATH. ${ocloc/* MISSING_OCLOC_ADVICE */.N}`,
    },
    {
        id: 'project-gpu-refused',
        title: 'ocloc refuses a GPU of the project',
        pattern: /(?:Failed to parse target ?:|Cannot get HW Info for device|Could not determine device target:) ([\w.-]*\w)/,
        advice: (gpu) => `The project's own -device list names ${gpu}, which the installed ocloc refuses. ` +
            'Take it out of that list and add it to optional-gpus, or use a release of ocloc that has it.',
    },
    {
        id: 'no-gpu-named',
        title: 'No GPU is named for native code',
        pattern: /^Error: Device name missing/,
        advice: () => 'The project compiles for spir64_gen, but no compile or link gives ocloc a -device list. Name the GPUs in gpus. ' +
            "In CMake, a static library's PRIVATE link options reach no link: make them PUBLIC.",
    },
    {
        id: 'node-ran-as-compiler',
        title: 'Node ran in place of the compiler',
        pattern: /\bnode(?:\.exe)?: bad option: |^Error: Cannot find module '.*(?:\.c(?:pp|c|xx)?|[\\/](?:nologo|c))'$/,
        advice: () => "Node was started with a compiler's arguments. In Meson, cmd_array() is the compiler behind its launcher, " +
            "here Node, so a custom target must use the whole array and not cmd_array()[0], or else find_program('icpx').",
    },
    {
        id: 'lto-in-static-library',
        title: 'The archiver cannot read an object',
        pattern: /error adding symbols: archive has no index|\.obj: not a COFF object, bitcode, archive/,
        advice: () => 'A static library has objects that the archiver cannot read. That is what -fsycl makes under link-time ' +
            'optimisation. Turn it off for that library: b_lto=false in Meson, INTERPROCEDURAL_OPTIMIZATION OFF in CMake.',
    },
    {
        id: 'gnu-link-on-path',
        title: 'GNU link hides the linker',
        pattern: /Found GNU link\.exe|link(?:\.exe)?: (?:extra operand|invalid option)/,
        advice: () => "GNU link, which makes hard links, ran in place of Microsoft's linker. It lies in Git's usr\\bin, which " +
            'bash puts first on PATH. Run the command that needs the linker from pwsh or cmd, or give its full path.',
    },
    {
        id: 'static-runtime',
        title: 'The static C runtime cannot be used',
        pattern: /invalid argument '[-/]?(MTd?)' not allowed with '-fsycl'/,
        advice: (flag) => `-fsycl needs the dynamic C runtime, but /${flag} was given. Remove that flag, or set the runtime in options: ` +
            '-Db_vscrt=md for Meson, -DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreadedDLL for CMake.',
    },
    {
        id: 'unsupported-device-link',
        title: 'This compiler needs another kind of device link',
        pattern: /(?:unresolved external|undefined) symbol:? "?(__sycl_registerlib_\w+)/,
        advice: (symbol) => `The objects refer to ${symbol}, which only the compiler's own link defines. This release links a program ` +
            'first without its device code, and so cannot. Update sycl-windows-ci, or set an older version in setup-oneapi.',
    },
    {
        id: 'new-offload-driver',
        title: 'This compiler has dropped the old offload model',
        pattern: /(?:unknown argument|unsupported option)[^']{0,40}'(--no-offload-new-driver)'/,
        advice: (flag) => `The compiler no longer takes ${flag}, and this release cannot link the objects of the new offload driver. ` +
            'Update sycl-windows-ci, or set an older version in setup-oneapi.',
    },
    {
        id: 'offload-wrapper-crash',
        title: "The compiler's offload wrapper crashed",
        pattern: /clang-offload-wrapper(?:\.exe)? command failed/,
        advice: () => "clang-offload-wrapper crashed. In oneAPI 2025.1 it does so on a project's own -fsycl-link over objects " +
            'compiled with -fno-sycl-rdc. Drop that flag, or drop the -fsycl-link step: the build action links such objects.',
    },
];
/** Macros of the Windows SDK that expand to nothing, so the compiler's error does not mention them. */
const EMPTY_SDK_MACROS = ['IN', 'OUT', 'OPTIONAL', 'near', 'far', 'NEAR', 'FAR', 'pascal', 'cdecl'];
/** These expand to a type. After `long`, the compiler names only the type: "'long long char' is invalid". */
const TYPE_SDK_MACROS = ['small', 'hyper'];
const OTHER_SDK_MACROS = [
    ...TYPE_SDK_MACROS,
    ...['interface', 'min', 'max', 'CONST', 'VOID', 'ERROR', 'DELETE', 'IGNORE', 'INFINITE'],
    ...['ABSOLUTE', 'RELATIVE', 'TRANSPARENT', 'OPAQUE', 'DIFFERENCE', 'STRICT', 'PURE', 'THIS', 'CALLBACK'],
];
function sdkMacroAdvice(macro) {
    const advice = ['min', 'max'].includes(macro)
        ? 'Define NOMINMAX.'
        : `Rename it, or put #undef ${macro} after the includes.`;
    return `"${macro}" is a macro of the Windows SDK, whose headers <sycl/sycl.hpp> can bring in, so it cannot be a name. ${advice}`;
}

// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/building/diagnosis/ocloc-failures.ts
// Reads ocloc's errors. Their cause, kernel and GPU come on different lines, and the compiler then reports only an exit code.


/** Release 22.43 puts the kernel on the next line, and 26.27 before the cause. */
const CAUSE = /^error: (?:in kernel '(.+)': )?(?!backend compiler failed)(.+)/;
const KERNEL = /^in kernel: '(.+)'/;
const GPU = /^Build failed for : (\S+)|^Command was: .* -device (\S+)/;
const CRASH = /^llvm-foreach: ([A-Z].*)/;
const END = /: error: gen compiler command failed/;
const MAX_CAUSES = 100;
const ADVICE = [
    [/^Double type/, 'That GPU has no fp64. Use float, in literals too (0.1f), or build without that GPU.'],
    [/required sub group size/, 'Give reqd_sub_group_size a size that this GPU has, or build without that GPU.'],
];
/** Reads the output of one command. */
class OclocFailures {
    output;
    gpus;
    causes = [];
    gpu;
    crash;
    constructor(
    /** What the command makes. */
    output, gpus) {
        this.output = output;
        this.gpus = gpus;
    }
    /** Returns no problem until the line that ends ocloc's output. */
    read(line) {
        const [, kernel, cause] = CAUSE.exec(line) ?? [];
        if (cause !== undefined && this.causes.length < MAX_CAUSES)
            this.causes.push({ cause, kernel });
        const last = this.causes.at(-1);
        if (last)
            last.kernel ??= KERNEL.exec(line)?.[1];
        const [, failed, asked] = GPU.exec(line) ?? [];
        this.gpu ??= failed ?? asked;
        this.crash ??= CRASH.exec(line)?.[1];
        return END.test(line) ? this.problems() : [];
    }
    problems() {
        const gpu = this.gpu ?? ((0,wording/* listSome */.XT)(this.gpus) || "the project's GPUs");
        const title = 'ocloc cannot make native code';
        if (this.crash !== undefined) {
            const message = `ocloc crashed (${this.crash}) while it compiled the kernels of ${this.output ?? 'a target'} for ${gpu}. ` +
                'Try another release of ocloc, or leave out the GPU that it fails for.';
            return [(0,problem/* error */.z3)('ocloc-crash', message, { title })];
        }
        return this.causes.map(({ cause, kernel }) => {
            const subject = kernel === undefined ? 'A kernel' : `The kernel ${kernel.replace(/^typeinfo name for /, '')}`;
            const [, advice = ''] = ADVICE.find(([pattern]) => pattern.test(cause)) ?? [];
            const message = `${subject} cannot be compiled for ${gpu}: ${cause.replace(/\.?$/, '.')} ${advice}`;
            return (0,problem/* error */.z3)('ocloc-error', message.trim(), { title });
        });
    }
}

;// CONCATENATED MODULE: ./src/building/diagnosis/diagnosis.ts





/** GitHub shows at most this many annotations for one step. */
const MAX_ERRORS = 10;
const MAX_ERRORS_OF_A_COMMAND = 5;
const MAX_LINE_LENGTH = 2000;
/** Ninja prints this before the output of each command that failed. From 1.13 on it has the exit code. */
const FAILED_COMMAND = /^FAILED: (?:\[code=-?\d+\] )?(.*?) *$/;
/** `file(12,3): error: …` from icx-cl and cl, `file:12:3: error: …` from icpx, and `file:12:3: ERROR: …` from Meson. */
const ERROR_AT = /^(.+?)(?:\((\d+)(?:,\d+)?\)|:(\d+):\d+): (?:fatal )?(?:error|ERROR)(?: \w+)?: (.*)/;
/** From Meson, Ninja, a compiler's driver, lld-link and link.exe. */
const ERROR_WITHOUT_PLACE = /^ERROR: |^(?!sycl-windows-ci)[\w.-]+: error: |\berror LNK\d/;
/** GNU ld starts with an offset, which differs for each use of the symbol, and does not say "error". */
const GNU_LD_ERROR = /: ((?:undefined reference to|multiple definition of) [`'].*?'|cannot find -l\S+?(?=:|$))/;
/** This is all that the compiler driver says when one of its tools has failed. */
const TOOL_FAILED = /: error: [\w -]+ command failed with exit code/;
const QUOTED_SOURCE = /^ *\d+ \| (.*)/;
const SYNTAX_ERROR = /^(expected|declaration does not|use of undeclared|cannot combine)/;
/** Turns the output of a failed step into problems, line by line, so that a log of any length costs no memory. */
class Diagnosis {
    cwd;
    isWindows;
    gpus;
    known = new Map();
    /** For each failed command, its errors by key. */
    commands = [];
    errors = new Map();
    seen = new Set();
    /** Whether the command at hand has shown the cause of its failure. */
    hasCause = false;
    ocloc;
    /** The error that the coming lines belong to. */
    open;
    constructor(
    /** The folder in which the tools ran. */
    cwd, isWindows, gpus = []) {
        this.cwd = cwd;
        this.isWindows = isWindows;
        this.gpus = gpus;
        this.ocloc = new OclocFailures(undefined, gpus);
    }
    /** Every command's first error comes before any second one, so that one source cannot crowd out the others. */
    get problems() {
        const ranked = [...this.commands, this.errors].flatMap((errors) => [...[...errors.values()].entries()]);
        const errors = ranked.sort(([left], [right]) => left - right).map(([, problem]) => problem);
        return [...this.known.values(), ...errors.slice(0, MAX_ERRORS)];
    }
    read(rawLine) {
        const line = (0,core_text/* printable */.g$)(rawLine.slice(0, MAX_LINE_LENGTH));
        const failed = FAILED_COMMAND.exec(line)?.[1];
        if (failed !== undefined)
            this.startCommand(failed);
        for (const problem of this.ocloc.read(line))
            this.addError(problem.message, problem);
        const [, file, lineInMsvcStyle, lineInGnuStyle, text = ''] = ERROR_AT.exec(line) ?? [];
        const location = file === undefined
            ? undefined
            : { file: external_node_path_default().resolve(this.cwd, file), line: Number(lineInMsvcStyle ?? lineInGnuStyle) };
        const message = ERROR_WITHOUT_PLACE.test(line) ? line : GNU_LD_ERROR.exec(line)?.[1];
        if (this.readKnown(line, location))
            this.open = undefined;
        else if (location) {
            const key = `${location.file}:${location.line}`;
            this.open = { key, text, location, quoted: false };
            this.addError(key, (0,problem/* error */.z3)('compile-error', text, { location }));
        }
        else if (message !== undefined) {
            if (!(this.hasCause && TOOL_FAILED.test(line)))
                this.addError(message, (0,problem/* error */.z3)('build-failed', message));
        }
        else if (/^\[\d+\/\d+\]|: warning/.test(line))
            this.open = undefined;
        else if (this.isWindows)
            this.lookForMacro(line);
    }
    /** Looks only for known failures, since a build system's log also holds the errors of checks that were allowed to fail. */
    readKnown(line, location) {
        for (const failure of KNOWN_FAILURES) {
            const match = failure.pattern.exec(line);
            if (match === null)
                continue;
            const { id, title } = failure;
            if (!this.known.has(title))
                this.known.set(title, (0,problem/* error */.z3)(id, failure.advice(match[1] ?? ''), { title, location }));
            this.hasCause = true;
            return true;
        }
        return false;
    }
    startCommand(output) {
        if (this.errors.size > 0 && this.commands.length < MAX_ERRORS)
            this.commands.push(this.errors);
        this.errors = new Map();
        this.ocloc = new OclocFailures(output, this.gpus);
        this.hasCause = false;
        this.open = undefined;
    }
    /** An error in a header comes once for each source, and for each pass over it. */
    addError(key, problem) {
        this.hasCause = true;
        if (this.seen.has(key) || this.errors.size >= MAX_ERRORS_OF_A_COMMAND)
            return;
        this.seen.add(key);
        this.errors.set(key, problem);
    }
    lookForMacro(line) {
        if (this.open === undefined)
            return;
        const { key, text, location } = this.open;
        // The first line that is quoted is the one in error.
        const source = this.open.quoted ? undefined : QUOTED_SOURCE.exec(line)?.[1];
        if (source !== undefined)
            this.open.quoted = true;
        const names = source?.replace(/"[^"]*"|\/\/.*/g, '').split(/\W+/) ?? [];
        const suspects = SYNTAX_ERROR.test(text) ? EMPTY_SDK_MACROS : text.endsWith("' is invalid") ? TYPE_SDK_MACROS : [];
        const expanded = /: note: expanded from macro '(\w+)'/.exec(line)?.[1];
        const macro = suspects.find((it) => names.includes(it)) ?? OTHER_SDK_MACROS.find((it) => it === expanded);
        if (macro === undefined)
            return;
        const message = sdkMacroAdvice(macro);
        if (!this.known.has(macro))
            this.known.set(macro, (0,problem/* error */.z3)('windows-macro-clash', message, { title: 'A Windows macro is used as a name', location }));
        this.errors.delete(key);
        this.open = undefined;
    }
}


/***/ }),

/***/ 95495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ readBuildOptions)
/* harmony export */ });
/* harmony import */ var _compiler_compiler_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2264);
/* harmony import */ var _devices_gpus_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30614);
/* harmony import */ var _kernels_rules_expectations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8547);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _wrapper_wrapper_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32496);
// The inputs that every build action has.





function readBuildOptions(inputs, provideCcache) {
    const source = inputs.path('source');
    const buildDir = inputs.path('build-dir');
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isSamePath */ .ys)(source, buildDir))
        throw inputs.invalid('build-dir', 'another folder than source');
    const targets = inputs.words('targets');
    if (targets.some((name) => name.startsWith('-')))
        throw inputs.invalid('targets', 'names of targets, not options');
    const compiles = inputs.boolean('compile');
    const install = inputs.ifGiven('install', 'path');
    if (install !== undefined && !compiles)
        throw inputs.invalid('compile', 'true when "install" is set');
    if (/^(true|false)$/i.test(inputs.optional('install') ?? '')) {
        throw inputs.invalid('install', 'the folder to install into');
    }
    const cachesCompiles = inputs.boolean(inputs.optional('compile-cache') === undefined ? 'cache' : 'compile-cache');
    return {
        source,
        buildDir,
        targets,
        install,
        jobs: inputs.optional('jobs') === undefined ? undefined : inputs.integer('jobs', 1),
        gpus: { required: (0,_devices_gpus_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveGpus */ .Co)(inputs.lines('gpus')), optional: (0,_devices_gpus_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveGpus */ .Co)(inputs.lines('optional-gpus')) },
        guardedKernels: inputs.lines('guarded-kernels').flatMap(_kernels_rules_expectations_js__WEBPACK_IMPORTED_MODULE_2__/* .splitPatterns */ .sb),
        fpModel: inputs.choice('fp-model', _compiler_compiler_js__WEBPACK_IMPORTED_MODULE_0__/* .FP_MODELS */ .mL),
        requiredPrograms: inputs.words('require-programs').filter((name) => name.toLowerCase() !== 'none'),
        deviceLink: inputs.choice('device-link', _wrapper_wrapper_js__WEBPACK_IMPORTED_MODULE_4__/* .DEVICE_LINK_MODES */ .Fr),
        lastStep: compiles ? 'check' : 'configure',
        cache: inputs.boolean('cache'),
        provideCcache: cachesCompiles && compiles ? provideCcache : undefined,
    };
}


/***/ }),

/***/ 66636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ reportBuild)
/* harmony export */ });
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);


const MAX_SLOWEST = 10;
function reportBuild(outcome) {
    const { plan, reached, problems, deviceLinks } = outcome;
    const gpus = plan.gpus.map(({ name }) => name);
    const ran = deviceLinks.filter(({ event }) => event === 'linked').length;
    const how = `with oneAPI ${plan.tools.driver.compiler.version}${gpus.length > 0 ? ` for ${gpus.join(', ')}` : ''}`;
    const reused = deviceLinks.length > ran ? `, ${deviceLinks.length - ran} reused` : '';
    const built = `${reached === 'install' ? 'Built and installed' : 'Built'} ${how}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(ran, 'device link')}${reused}`;
    const success = reached === 'configure' ? `Configured ${how}` : built;
    return {
        headline: problems.some(_core_problem_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ) ? `Could not ${reached} the project ${how}` : success,
        outputs: {
            'build-dir': plan.folder.buildDir,
            gpus: gpus.join(','),
            'refused-gpus': plan.refusedGpus.map(({ name }) => name).join(','),
            'device-links': ran,
        },
        problems,
        details: [...compileTables(outcome), ...deviceLinkTables(deviceLinks)],
    };
}
function compileTables({ cacheUse, compileTimes = [] }) {
    const { hits = 0, misses = 0, uncached = 0 } = cacheUse ?? {};
    const counts = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(hits, 'hit')}, ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(misses, 'miss', 'misses')}${uncached > 0 ? `, ${uncached} not cacheable` : ''}`;
    const slowest = {
        columns: ['Source', 'Time'],
        rows: compileTimes
            .slice(0, MAX_SLOWEST)
            .map(({ source, milliseconds }) => [{ code: source }, (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(milliseconds)]),
    };
    return [
        ...(hits + misses + uncached > 0 ? [{ paragraph: `Compile cache: ${counts}.` }] : []),
        ...(compileTimes.length > 0 ? [{ details: 'The slowest sources', blocks: [slowest] }] : []),
    ];
}
function deviceLinkTables(deviceLinks) {
    const whole = {
        columns: ['One whole device link for', 'Because'],
        rows: deviceLinks
            .filter((link) => link.fullLinkReason)
            .map(({ output, fullLinkReason = '' }) => [{ code: output }, fullLinkReason]),
    };
    const all = {
        columns: ['Device link for', 'Result', 'Time'],
        rows: deviceLinks.map(({ output, event, milliseconds }) => [{ code: output }, event, (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDuration */ .a3)(milliseconds)]),
    };
    return [
        ...(whole.rows.length > 0 ? [whole] : []),
        ...(all.rows.length > 0 ? [{ details: 'Device links', blocks: [all] }] : []),
    ];
}


/***/ }),

/***/ 71750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ programNotFound)
/* harmony export */ });
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(652);

/** The problem for an entry of `require-programs`. `searched` is what the message says that the project looked for. */
function programNotFound(name, buildSystem, searched = name) {
    const message = `The project looked for ${searched}, and ${buildSystem} went on without it, so whatever needs ${name} is left out ` +
        'of the build. Install it before this step (setup-tools has nasm and xxd), or take it out of require-programs.';
    return (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .error */ .z3)('program-not-found', message, { title: `${name} is missing`, subjects: [[name]] });
}


/***/ }),

/***/ 59304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ MISSING_OCLOC_ADVICE),
/* harmony export */   b: () => (/* binding */ acceptedGpus)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(652);
/* harmony import */ var _system_ask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86684);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87848);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99784);






/** Asks ocloc about each GPU. The set that it accepts changes in both directions from release to release. */
async function acceptedGpus({ required, optional }, context) {
    const ocloc = findOcloc(context);
    const asked = [...required, ...optional].filter((gpu, index, all) => all.findIndex(isSameAs(gpu)) === index);
    const gpus = [];
    for (const gpu of asked)
        if (ocloc !== undefined && (await accepts(ocloc, gpu, context)))
            gpus.push(gpu);
    const refused = asked.filter((gpu) => !gpus.includes(gpu));
    const needed = refused.filter((gpu) => !optional.some(isSameAs(gpu)));
    const reason = (some) => {
        const names = some.map(({ name }) => name).join(', ');
        return ocloc === undefined
            ? `ocloc is not on PATH, so ${names} can get no native code.`
            : `The installed ocloc (${ocloc}) refuses ${names}.`;
    };
    if (needed.length > 0) {
        const advice = ocloc === undefined ? MISSING_OCLOC_ADVICE : 'Use a release of ocloc that has it, or list it in optional-gpus.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(ocloc === undefined ? 'ocloc-missing' : 'gpu-refused', `${reason(needed)} ${advice}`);
    }
    if (refused.length > 0)
        context.report((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .warning */ .$e)('optional-gpu-left-out', `${reason(refused)} The build goes on without that, as optional-gpus allows.`));
    return { gpus, refused, ocloc };
}
const MISSING_OCLOC_ADVICE = "On Windows it comes with Intel's installer (setup-oneapi with from: installer), on Linux with Intel's compute runtime.";
/** In a cross build, icx-cl asks for ocloc.exe on Linux too. */
function findOcloc(context) {
    const candidates = context.env
        .list('PATH')
        .flatMap((folder) => ['ocloc', 'ocloc.exe'].map((name) => node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(folder.replaceAll('"', ''), name)));
    return candidates.map((candidate) => (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)(candidate, context)).find(Boolean);
}
function isSameAs({ ipVersion }) {
    return (other) => other.ipVersion === ipVersion;
}
async function accepts(ocloc, { name }, context) {
    const result = await (0,_system_ask_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .k)([ocloc, 'ids', name], context);
    if (result.exitCode === 0 && /Matched ids:\s*\d/.test(result.output))
        return true;
    if (result.exitCode === 0 || /Unknown acronym|Invalid command line/i.test(result.output))
        return false;
    // A broken ocloc must not pass for one that merely lacks an optional GPU.
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('tool-failed', `${ocloc} ids ${name} ${(0,_system_process_js__WEBPACK_IMPORTED_MODULE_3__/* .describeEnd */ .lA)(result)}. Install ocloc again.\n${result.output}`.trim());
}


/***/ }),

/***/ 91332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ knowsTarget),
/* harmony export */   askCompiler: () => (/* binding */ askCompiler)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20652);
/* harmony import */ var _system_ask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86684);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _compiler_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2264);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29470);
// The questions from which a Compiler is made.







/** In MSVC's syntax, `/D` defines this macro. In GNU's it starts a path. */
const MACRO = 'SYNTAX_IS_MSVC';
const MICROSOFT_BANNER = /Microsoft ?\(R\) C\/C\+\+/;
/** GCC and Clang both print this line. */
const TARGET_LINE = /^Target: /m;
/** Returns undefined if the program does not answer as a compiler does. */
async function askCompiler(program, where) {
    const { output } = await askAboutSource([program, '-###', '-c', `/D${MACRO}`], where);
    const version = (0,_compiler_js__WEBPACK_IMPORTED_MODULE_4__/* .parseCompilerVersion */ .NN)(output);
    if (version === undefined && MICROSOFT_BANNER.test(output)) {
        return new _compiler_js__WEBPACK_IMPORTED_MODULE_4__/* .Compiler */ .Ql({ program, syntax: 'msvc', hasSycl: false, isMicrosoft: true });
    }
    const steps = (0,_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .parseSteps */ .$i)(output);
    const syntax = steps.some((step) => step.includes(MACRO)) ? 'msvc' : 'gnu';
    if (version === undefined)
        return TARGET_LINE.test(output) ? new _compiler_js__WEBPACK_IMPORTED_MODULE_4__/* .Compiler */ .Ql({ program, syntax, hasSycl: false }) : undefined;
    const toolsFolder = syntax === 'msvc' ? await askToolsFolder(program, where) : '';
    return new _compiler_js__WEBPACK_IMPORTED_MODULE_4__/* .Compiler */ .Ql({
        program,
        syntax,
        hasSycl: true,
        syclByDefault: steps.some(_steps_js__WEBPACK_IMPORTED_MODULE_5__/* .isDevicePass */ .KT),
        version,
        toolsFolder,
    });
}
/** Whether the compiler accepts this value of -fsycl-targets. */
async function knowsTarget({ program }, target, where) {
    const { exitCode, output } = await askAboutSource([program, '-###', '-c', '-fsycl', `-fsycl-targets=${target}`], where);
    return exitCode === 0 && !output.includes(': error: ');
}
async function askToolsFolder(program, where) {
    const { stdout } = await askAboutSource([program, '-nologo', '-print-prog-name=llvm-link'], where);
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .splitLines */ .uz)(stdout.trim()).at(-1) ?? '');
}
/** Microsoft's cl ignores -### and compiles the source, so the question is asked in a scratch folder. */
function askAboutSource(command, where) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .withScratchFolder */ .pk)(where, async (workspace) => {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(workspace, 'probe.cpp'), '');
        return (0,_system_ask_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .k)([...command, 'probe.cpp'], { ...where, workspace });
    });
}


/***/ }),

/***/ 62892:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ parseCommand),
/* harmony export */   u: () => (/* binding */ Command)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99784);
/* harmony import */ var _compiler_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2264);
/* harmony import */ var _device_flags_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89769);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49483);
/* harmony import */ var _response_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30181);
// One command line of a compiler, parsed once.







class Command {
    launchers;
    compiler;
    args;
    parsed;
    constructor(
    /** The programs that stand before the compiler, such as ccache, with their arguments. */
    launchers, compiler, 
    /** Response files are expanded. */
    args) {
        this.launchers = launchers;
        this.compiler = compiler;
        this.args = args;
        this.parsed = (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .parseArguments */ .We)(args, compiler.syntax);
    }
    /** The launchers and the compiler. */
    get program() {
        return this.compiler === _compiler_js__WEBPACK_IMPORTED_MODULE_3__/* .Compiler */ .Ql.UNKNOWN ? [...this.launchers] : [...this.launchers, this.compiler.program];
    }
    get commandLine() {
        return [...this.program, ...this.args];
    }
    get mode() {
        if (this.has('no-object', 'device-only'))
            return 'no-object';
        if (this.has('compile-only'))
            return 'compile';
        if (this.has('device-link'))
            return 'device-link';
        return this.has('makes-archive') ? 'archive' : 'link';
    }
    get isSycl() {
        const last = this.parsed.findLast(({ kind }) => kind === 'sycl' || kind === 'no-sycl');
        return last === undefined ? this.compiler.syclByDefault : last.kind === 'sycl';
    }
    get inputs() {
        return this.argsOf('input');
    }
    /** Returns undefined unless the command names a file, rather than a folder or standard output. */
    get output() {
        const named = this.lastValueOf('output', this.mode === 'compile' ? 'object-file' : 'program-file');
        return named === undefined || /(^-|[\\/])$/.test(named) ? undefined : named;
    }
    get dependencyFile() {
        const named = this.lastValueOf('dependency-file');
        if (this.compiler.syntax === 'msvc')
            return named;
        return this.has('writes-dependencies') ? (named ?? this.output?.replace(/(\.\w+)?$/, '.d')) : undefined;
    }
    /** The arguments after /link. */
    get linkerArgs() {
        return this.argsOf('linker-arguments').slice(1);
    }
    get deviceFlags() {
        return (0,_device_flags_js__WEBPACK_IMPORTED_MODULE_4__/* .deviceFlagsOf */ .LI)(this.parsed);
    }
    has(...kinds) {
        return this.parsed.some(({ kind }) => kinds.includes(kind));
    }
    lastValueOf(...kinds) {
        return this.parsed.findLast(({ kind }) => kinds.includes(kind))?.value;
    }
    argsOf(...kinds) {
        return this.parsed.filter(({ kind }) => kinds.includes(kind)).flatMap(({ args }) => args);
    }
    argsWithout(...kinds) {
        return this.parsed.filter(({ kind }) => !kinds.includes(kind)).flatMap(({ args }) => args);
    }
    withArgs(args) {
        return new Command(this.launchers, this.compiler, args);
    }
}
/** Finds the compiler in a command line. If there is none, the whole line counts as launchers. */
async function parseCommand(commandLine, search) {
    const programAt = (position) => {
        const arg = commandLine[position] ?? '-';
        return arg.startsWith('-')
            ? undefined
            : (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)(/[\\/]/.test(arg) ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(search.cwd, arg) : arg, search);
    };
    const knownAt = (position) => search.known
        .filter(({ program }) => (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programName */ .kX)(program) === (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programName */ .kX)(commandLine[position] ?? ''))
        .find(({ program }) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isSamePath */ .ys)(program, programAt(position) ?? ''));
    const askedAt = (position) => {
        const program = programAt(position);
        // A program that is followed by another one is a launcher.
        return program === undefined || programAt(position + 1) !== undefined ? undefined : search.ask(program);
    };
    // Past the first of these, a program may be the output of an earlier link, and must not be run.
    const end = commandLine.findIndex((arg) => /^(@|[-/][co]$)|\.(o|obj|a|lib|so)$/.test(arg));
    const all = [...commandLine.keys()];
    const leading = end < 0 ? all : all.slice(0, end);
    for (const [positions, compilerAt] of [
        [leading, knownAt],
        [leading, askedAt],
        [all, knownAt],
    ]) {
        for (const position of positions) {
            const compiler = await compilerAt(position);
            if (compiler === undefined)
                continue;
            const args = (0,_response_file_js__WEBPACK_IMPORTED_MODULE_6__/* .expandResponseFiles */ .vB)(commandLine.slice(position + 1), compiler.syntax, search);
            return new Command(commandLine.slice(0, position), compiler, args);
        }
    }
    return new Command(commandLine, _compiler_js__WEBPACK_IMPORTED_MODULE_3__/* .Compiler */ .Ql.UNKNOWN, []);
}


/***/ }),

/***/ 2264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NN: () => (/* binding */ parseCompilerVersion),
/* harmony export */   Ql: () => (/* binding */ Compiler),
/* harmony export */   mL: () => (/* binding */ FP_MODELS),
/* harmony export */   pN: () => (/* binding */ withoutUnusedWarning)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83323);
// One compiler, as it describes itself when it is asked. Its file name tells nothing.


const FP_MODELS = ['precise', 'strict', 'fast', 'none'];
class Compiler {
    /** Stands for the program of a command in which nothing answered as a compiler does. */
    static UNKNOWN = new Compiler({});
    /** The absolute path. */
    program = '';
    syntax = 'gnu';
    /** Whether it is Intel's SYCL compiler. We add no flags to any other. */
    hasSycl = false;
    isMicrosoft = false;
    /** This is true for dpcpp, and for a compiler whose configuration file has -fsycl. */
    syclByDefault = false;
    /** The oneAPI version, such as 2025.3.2. */
    version = '';
    /** The folder with llvm-link. Only our own device link for Windows needs it. */
    toolsFolder = '';
    constructor(answers) {
        Object.assign(this, answers);
    }
    tool(name) {
        return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(this.toolsFolder, name);
    }
    get compressesDeviceCode() {
        return this.isAtLeast('2025.1');
    }
    /** Whether an intel_gpu_* target leaves out the kernels that its GPU cannot run. */
    get leavesOutUnfitKernels() {
        return this.isAtLeast('2025.1');
    }
    fpModelFlags(fpModel) {
        if (!this.hasSycl || fpModel === 'none')
            return [];
        return [this.syntax === 'msvc' ? `/fp:${fpModel}` : `-fp-model=${fpModel}`];
    }
    /** Keeps werror from stopping the build at flags that come from us or from the build system. */
    quietFlags(fpModel, isWindows) {
        const overridden = this.isAtLeast('2024.1') ? '-Wno-overriding-option' : '-Wno-overriding-t-option';
        return [
            ...(fpModel === 'none' ? [] : [overridden]),
            // Devices have no strict mode, and ignore the /traceback of debug builds.
            ...(fpModel === 'strict' ? ['-Wno-unsupported-floating-point-opt'] : []),
            ...(isWindows ? ['-Wno-option-ignored'] : []),
        ];
    }
    /** Our device link for Windows needs the old offload model, whatever the compiler's default is. */
    offloadModelFlags(isWindows) {
        return isWindows && this.isAtLeast('2024.2') ? withoutUnusedWarning('--no-offload-new-driver') : [];
    }
    isAtLeast(version) {
        return (0,_core_version_js__WEBPACK_IMPORTED_MODULE_1__/* .compareVersions */ .Z)(this.version, version) >= 0;
    }
}
/** Werror would turn the warning about an unused flag into an error. */
function withoutUnusedWarning(flag) {
    return ['--start-no-unused-arguments', flag, '--end-no-unused-arguments'];
}
/** Returns the version in the compiler's banner, or undefined if it is not the banner of Intel's SYCL compiler. */
function parseCompilerVersion(output) {
    return /DPC\+\+\/C\+\+ Compiler .{0,80}?\b(\d{4}\.\d+\.\d+)/.exec(output)?.[1];
}


/***/ }),

/***/ 39845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   We: () => (/* binding */ nativeTargets),
/* harmony export */   i6: () => (/* binding */ gpuFlags),
/* harmony export */   sd: () => (/* binding */ forOcloc)
/* harmony export */ });
/* harmony import */ var _device_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89769);
// The flags that the input `gpus` stands for.

/** Asks for native code for the GPUs, and for portable code beside it. */
function gpuFlags(settings) {
    const targets = nativeTargets(settings);
    if (targets.length === 0)
        return {};
    const others = settings.compress ? [['--offload-compress']] : [];
    if (settings.toleratesFp64 && settings.gpus.length > 0) {
        others.push([`${_device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .BACKEND */ .th}=${_device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GPU_TARGET */ .X6}`, '-options -cl-poison-unsupported-fp64-kernels']);
    }
    return { targets: [...targets, _device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .PORTABLE_TARGET */ .E8], devices: settings.gpus, others };
}
function nativeTargets({ gpus, gpuTargets = [] }) {
    return gpus.length > 0 ? [_device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GPU_TARGET */ .X6, ...gpuTargets] : [...gpuTargets];
}
/** Adds what a command needs if it runs ocloc, whose older releases stop at the default form of debug information. */
function forOcloc(flags) {
    const others = flags.targets
        .filter(_device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .isGpuTarget */ .QT)
        .map((target) => [`-Xspirv-translator=${target}`, '--spirv-debug-info-version=ocl-100']);
    return (0,_device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeFlags */ .yl)([{ others }, flags]);
}


/***/ }),

/***/ 29470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ parseSteps),
/* harmony export */   KT: () => (/* binding */ isDevicePass),
/* harmony export */   n4: () => (/* binding */ valueInStep),
/* harmony export */   wS: () => (/* binding */ toolOf)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(20652);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99784);
// With -###, the compiler prints the commands that it would run, and runs none. We call them its steps.


const QUOTED_ARGUMENT = /"((?:[^"\\]|\\.)*)"/g;
function parseSteps(output) {
    const lines = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(output).filter((line) => line.startsWith(' "'));
    return lines.map((line) => Array.from(line.matchAll(QUOTED_ARGUMENT), ([, arg = '']) => arg.replace(/\\(.)/g, '$1')));
}
function toolOf([program = '']) {
    return (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programName */ .kX)(program);
}
/** Returns the argument that follows `option`. */
function valueInStep(step, option) {
    return step.includes(option) ? step[step.indexOf(option) + 1] : undefined;
}
function isDevicePass(step) {
    return step.includes('-fsycl-is-device');
}


/***/ }),

/***/ 13494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ mesonVersion),
/* harmony export */   WY: () => (/* binding */ findMeson),
/* harmony export */   eo: () => (/* binding */ MESON_PYTHON)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _system_ask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86684);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87848);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99784);






/** Names the Python of a Meson that setup-tools unpacked. */
const MESON_PYTHON = 'SYCL_WINDOWS_CI_MESON_PYTHON';
/** Returns the command that starts Meson: `meson` on PATH, else the module of a Python whose Scripts folder is not on PATH. */
async function findMeson(context) {
    const program = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findProgram */ .Kp)('meson', context);
    if (program !== undefined)
        return withoutLauncher(program, context);
    for (const python of (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .findPythons */ .np)(context)) {
        const command = [python, '-m', 'mesonbuild.mesonmain'];
        if (await mesonVersion(command, context).catch(() => undefined))
            return command;
    }
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('tool-missing', 'Meson is not on PATH. Add the setup-tools action before this step.');
}
async function mesonVersion(meson, context) {
    return (await (0,_system_ask_js__WEBPACK_IMPORTED_MODULE_2__/* .outputOf */ .j)([...meson, '--version'], context)).trim();
}
/** cmd would limit the length and the characters of the arguments. */
function withoutLauncher(program, { env }) {
    const [python, script] = [env.get(MESON_PYTHON), node_path__WEBPACK_IMPORTED_MODULE_0___default().join(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(program), 'meson.py')];
    return python !== undefined && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(script) ? [python, script] : [program];
}


/***/ }),

/***/ 31165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $M: () => (/* binding */ removeObjects),
/* harmony export */   $f: () => (/* binding */ recordedHeaders),
/* harmony export */   Cu: () => (/* binding */ compileEdges),
/* harmony export */   D3: () => (/* binding */ watchCompileTimes),
/* harmony export */   QO: () => (/* binding */ isStale),
/* harmony export */   iV: () => (/* binding */ updateNinjaFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87848);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99784);
/* harmony import */ var _build_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25979);
// What we ask of Ninja itself, and what it records of a build.







const OBJECT = /\.(o|obj)$/i;
const SOURCE = /\.(c|cc|cpp|cxx|c\+\+|sycl)$/i;
function findNinja(context) {
    return [context.env.get('NINJA') ?? 'ninja', 'ninja-build'].map((name) => (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)(name, context)).find(Boolean);
}
/** Returns the end of Ninja's output, or undefined if Ninja is missing or fails. */
async function runNinja(buildDir, args, context, onLine) {
    const ninja = findNinja(context);
    const result = ninja && (await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)([ninja, '-C', buildDir, ...args], context, { output: 'quiet', onLine }));
    return result && result.exitCode === 0 ? result.tail : undefined;
}
/** Whether Ninja would build anything for `target`, or configure again, because a file has changed. */
function isStale(buildDir, target, context) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .withScratchFolder */ .pk)(context, async (folder) => {
        // What is always stale, as vcs_tag is, depends on PHONY. A dry run would take all that follows from it for stale.
        const copy = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, _build_file_js__WEBPACK_IMPORTED_MODULE_5__/* .NINJA_FILE */ .ep);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(copy, (await (0,_build_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readNinjaText */ .qU)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(buildDir, _build_file_js__WEBPACK_IMPORTED_MODULE_5__/* .NINJA_FILE */ .ep))).replace(/^(build .*[^$]) PHONY(?= |\r?$)/gm, '$1'));
        const output = await runNinja(buildDir, ['-f', copy, '-n', target, _build_file_js__WEBPACK_IMPORTED_MODULE_5__/* .NINJA_FILE */ .ep], context);
        return output?.includes('no work to do') === false;
    });
}
/** Configures again if the project has changed. If that fails, so will the build, which reports it. */
async function updateNinjaFile(buildDir, context) {
    return (await runNinja(buildDir, [_build_file_js__WEBPACK_IMPORTED_MODULE_5__/* .NINJA_FILE */ .ep], context)) !== undefined;
}
/** Returns the headers of all the objects in the directory, or undefined if Ninja cannot list them. */
async function recordedHeaders(buildDir, context) {
    const headers = new Set();
    const onLine = (line) => {
        if (line.startsWith('    '))
            headers.add(line.slice(4));
    };
    return (await runNinja(buildDir, ['-t', 'deps'], context, onLine)) === undefined ? undefined : [...headers];
}
async function compileEdges(buildDir) {
    const { edges } = await (0,_build_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readNinjaFile */ .Rg)(buildDir);
    const compiles = ({ rule, inputs, outputs }) => rule !== 'phony' && OBJECT.test(outputs[0] ?? '') && inputs.some((input) => SOURCE.test(input));
    return edges.filter(compiles);
}
async function removeObjects(buildDir) {
    const objects = (await compileEdges(buildDir)).map(({ outputs: [object = ''] }) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(buildDir, object));
    for (const object of objects.filter((it) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(it, buildDir)))
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFile */ .nM)(object);
}
/** Returns a function that gives the times of the sources that have been compiled since, the slowest first. */
function watchCompileTimes(buildDir) {
    const log = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(buildDir, '.ninja_log');
    const started = Date.now();
    return async () => {
        // The fields are start, end, the file's time, the output and a hash. An output's last line counts.
        const rows = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .splitLines */ .uz)((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(log) ? await (0,_build_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readNinjaText */ .qU)(log) : '').map((line) => line.split('\t'));
        const times = new Map(rows.map(([start, end, , output]) => [output, Number(end) - Number(start)]));
        const compiled = (await compileEdges(buildDir)).flatMap(({ inputs, outputs: [object = ''] }) => {
            const milliseconds = times.get(object.replaceAll('\\', '/'));
            const isNew = ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(buildDir, object))?.mtimeMs ?? 0) >= started;
            const source = node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(buildDir, inputs.find((input) => SOURCE.test(input)) ?? '');
            return isNew && milliseconds !== undefined ? { source, milliseconds } : [];
        });
        return compiled.sort((a, b) => b.milliseconds - a.milliseconds);
    };
}


/***/ }),

/***/ 6975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ restorePaths),
/* harmony export */   G9: () => (/* binding */ hasCacheService),
/* harmony export */   Xt: () => (/* binding */ restoreFolder),
/* harmony export */   YV: () => (/* binding */ savePaths),
/* harmony export */   mm: () => (/* binding */ saveFolder)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(652);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83646);



/** Whether the job has GitHub's cache service. A run in a terminal has none, and relies on `toolsDir` instead. */
function hasCacheService({ env }) {
    return Boolean(env.get('ACTIONS_CACHE_URL') || env.get('ACTIONS_RESULTS_URL'));
}
function restoreFolder(folder, keys, context) {
    return restorePaths([(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeGlob */ .yk)(folder)], keys, context);
}
function saveFolder(folder, key, context) {
    return savePaths([(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeGlob */ .yk)(folder)], key, context);
}
/**
 * Returns the key that was found. An entry is tied to the exact spelling of its globs.
 * An error is only a warning, and may leave some of the files behind, so the caller must verify them.
 */
async function restorePaths(globs, [key, ...fallbackPrefixes], context) {
    if (!hasCacheService(context))
        return undefined;
    try {
        const { restoreCache } = await Promise.all(/* import() */[__webpack_require__.e(942), __webpack_require__.e(838), __webpack_require__.e(377), __webpack_require__.e(88), __webpack_require__.e(312)]).then(__webpack_require__.bind(__webpack_require__, 79312));
        // The library's GNU tar copies 10 kB at a time. With 64 kB, the size of a pipe, it unpacks a quarter faster.
        process.env.TAR_OPTIONS ??= '--blocking-factor=128';
        return await restoreCache([...globs], key, fallbackPrefixes);
    }
    catch (error) {
        context.report((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('cache-unavailable', `The cache could not be read, so it is not used: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`));
        return undefined;
    }
}
async function savePaths(globs, key, context) {
    if (!hasCacheService(context))
        return;
    try {
        const { saveCache } = await Promise.all(/* import() */[__webpack_require__.e(942), __webpack_require__.e(838), __webpack_require__.e(377), __webpack_require__.e(88), __webpack_require__.e(312)]).then(__webpack_require__.bind(__webpack_require__, 79312));
        await saveCache([...globs], key);
    }
    catch (error) {
        context.report((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('cache-unavailable', `The cache could not be saved: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`));
    }
}


/***/ }),

/***/ 80872:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ provideCcache),
  o: () => (/* binding */ provideTool)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/system/lock.ts
var lock = __webpack_require__(36714);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/core/version.ts
var core_version = __webpack_require__(83323);
// EXTERNAL MODULE: ./src/dlls/modules.ts
var modules = __webpack_require__(49748);
// EXTERNAL MODULE: ./src/meson/program.ts
var program = __webpack_require__(13494);
// EXTERNAL MODULE: ./src/system/download.ts + 1 modules
var download = __webpack_require__(85038);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/system/unpack.ts



/** Unpacks a small `.zip` or `.tar.gz` whose hash has been checked. */
async function unpack(archive, folder, { log }) {
    log.debug(`Unpacking ${archive} into ${folder}`);
    try {
        if (archive.endsWith('.zip'))
            await unzip(archive, folder);
        else
            await (await Promise.all(/* import() */[__webpack_require__.e(942), __webpack_require__.e(838), __webpack_require__.e(88), __webpack_require__.e(805)]).then(__webpack_require__.bind(__webpack_require__, 59805))).extractTar(archive, folder);
    }
    catch (error) {
        throw new errors/* Failure */.HR('damaged-file', `Could not unpack ${external_node_path_default().basename(archive)}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}
/** @actions/tool-cache is not used for this, because it needs PowerShell on Windows and unzip on Linux. */
async function unzip(archive, folder) {
    const { unzipSync } = await __webpack_require__.e(/* import() */ 306).then(__webpack_require__.bind(__webpack_require__, 51306));
    for (const [entry, content] of Object.entries(unzipSync(await (0,promises_.readFile)(archive)))) {
        const parts = entry.split(/[\\/]/);
        if (parts.includes('..'))
            throw new Error(`its entry ${entry} leads out of the folder`);
        if (parts.at(-1) === '')
            continue;
        const file = external_node_path_default().join(folder, ...parts);
        await (0,promises_.mkdir)(external_node_path_default().dirname(file), { recursive: true });
        await (0,promises_.writeFile)(file, content);
    }
}

// EXTERNAL MODULE: ./src/toolchain/conda.ts
var conda = __webpack_require__(38672);
// EXTERNAL MODULE: ./src/toolchain/build-tools/tools.ts + 1 modules
var tools = __webpack_require__(91168);
;// CONCATENATED MODULE: ./src/toolchain/build-tools/install.ts












const OLDEST_PYTHON = '3.10';
/** Installs a tool's own release into the tool cache. */
async function installRelease(release, context) {
    const python = release.tool === 'meson' ? await findPython(context) : undefined;
    const root = external_node_path_default().join(context.toolsDir, `${release.tool}-${release.version}-${release.arch}`);
    const programsIn = (folder) => external_node_path_default().join(folder, folderInArchive(release));
    if (!(0,files/* isFolder */.lQ)(root)) {
        await (0,files/* withScratchFolder */.pk)(context, async (scratch) => {
            const archive = external_node_path_default().join(scratch, external_node_path_default().posix.basename(release.urls[0] ?? ''));
            await (0,download/* download */.R)(release, archive, context);
            await (0,files/* createAtomically */.gY)(root, async (folder) => {
                await unpack(archive, folder, context);
                if (python)
                    await writeMesonLaunchers(programsIn(folder));
            });
        });
    }
    const folder = programsIn(root);
    const prepend = { PATH: [folder] };
    return python === undefined
        ? { command: [external_node_path_default().join(folder, release.tool)], environment: { prepend } }
        : { command: [python, external_node_path_default().join(folder, 'meson.py')], environment: { prepend, set: { [program/* MESON_PYTHON */.eo]: python } } };
}
function folderInArchive({ tool, version, urls }) {
    const archiveName = external_node_path_default().posix.basename(urls[0] ?? '', '.zip');
    if (tool === 'cmake')
        return external_node_path_default().join(archiveName, 'bin');
    if (tool === 'ccache')
        return archiveName;
    return tool === 'ninja' ? '' : `${tool}-${version}`;
}
async function findPython(context) {
    for (const python of (0,programs/* findPythons */.np)(context)) {
        const version = await (0,tools/* queryVersion */.HH)([python, '--version'], context);
        if (version !== undefined && (0,core_version/* compareVersions */.Z)(version, OLDEST_PYTHON) >= 0)
            return python;
    }
    throw new errors/* Failure */.HR('tool-missing', `Meson's own release needs Python ${OLDEST_PYTHON} or newer, and PATH has none.`);
}
/** Serves cmd, PowerShell and Git Bash. Python's path is in a variable, since a batch file cannot hold every path. */
async function writeMesonLaunchers(folder) {
    await (0,promises_.writeFile)(external_node_path_default().join(folder, 'meson.cmd'), `@"%${program/* MESON_PYTHON */.eo}%" "%~dp0meson.py" %*\r\n`);
    const script = `#!/bin/sh\nexec "$${program/* MESON_PYTHON */.eo}" "$(dirname "$0")/meson.py" "$@"\n`;
    await (0,promises_.writeFile)(external_node_path_default().join(folder, 'meson'), script, { mode: 0o755 });
}
async function installFromConda({ tool, version }, context) {
    // xxd comes with Vim, whose version is not xxd's and whose dependencies xxd does not need.
    const isXxd = tool.name === 'xxd';
    const release = isXxd ? tool.pinned : (version ?? tool.pinned);
    const prefix = external_node_path_default().join(context.toolsDir, 'conda-tools', `${tool.condaPackage}-${release}`);
    const windows = context.platform === 'win32';
    // A conda prefix cannot be renamed into place. So this folder is made last, and marks the prefix as complete.
    const exposed = external_node_path_default().join(prefix, 'exposed');
    if (!(0,files/* isFolder */.lQ)(exposed)) {
        await (0,files/* removePath */._b)(prefix);
        await (0,conda/* createCondaPrefix */.k)(prefix, [...(isXxd ? ['--no-deps'] : []), `${tool.condaPackage}=${release}`], context);
        await (0,files/* createAtomically */.gY)(exposed, async (folder) => {
            await (0,promises_.mkdir)(folder);
            // On PATH, the prefix's own bin folder would put another Python ahead of the user's.
            for (const program of windows ? [] : [tool.name, ...(tool.name === 'cmake' ? ['ctest', 'cpack'] : [])]) {
                await (0,promises_.symlink)(external_node_path_default().join(prefix, 'bin', program), external_node_path_default().join(folder, program));
            }
        });
    }
    const folder = windows ? external_node_path_default().join(prefix, tool.name === 'meson' ? 'Scripts' : 'Library/bin') : exposed;
    return { command: [external_node_path_default().join(folder, tool.name)], environment: { prepend: { PATH: [folder] } } };
}
/** Copies xxd and its DLLs out of Git's `usr\bin`, which must not lead PATH because it has a GNU `link.exe`. */
async function copyXxdFromGit(context) {
    const original = gitFolders(context)
        .map((git) => external_node_path_default().join(git, 'usr', 'bin', 'xxd.exe'))
        .find(files/* isFile */.fo);
    if (original === undefined)
        throw new errors/* Failure */.HR('tool-missing', 'Git for Windows was not found. xxd comes with it.');
    // The folder's name changes when Git is updated.
    const folder = external_node_path_default().join(context.toolsDir, `xxd-${Math.floor((0,files/* statOf */._N)(original)?.mtimeMs ?? 0)}`);
    if (!(0,files/* isFolder */.lQ)(folder)) {
        await (0,files/* createAtomically */.gY)(folder, async (temporary) => {
            await (0,promises_.mkdir)(temporary);
            for (const { file, name } of withAdjacentDlls(original))
                await (0,promises_.copyFile)(file, external_node_path_default().join(temporary, name));
        });
    }
    return { command: [external_node_path_default().join(folder, 'xxd.exe')], environment: { prepend: { PATH: [folder] } } };
}
function gitFolders(context) {
    // git.exe is in cmd, bin or mingw64\bin.
    const onPath = (0,programs/* findPrograms */.z0)('git', context).flatMap((git) => [external_node_path_default().join(git, '../..'), external_node_path_default().join(git, '../../..')]);
    const programFiles = context.env.get('ProgramFiles');
    return programFiles ? [...onPath, external_node_path_default().join(programFiles, 'Git')] : onPath;
}
function withAdjacentDlls(program) {
    const finder = new modules/* ModuleFinder */.jz();
    return (0,modules/* walkImports */.iH)([(0,modules/* readWindowsModule */.MI)(program)], ({ imports }) => imports, ({ dll }) => finder.find(dll, [external_node_path_default().dirname(program)]));
}

;// CONCATENATED MODULE: ./src/toolchain/build-tools/provide.ts






const CCACHE_VARIABLE = 'SYCL_WINDOWS_CI_CCACHE';
/** Takes the tool from the first source whose copy runs and has the right version. */
async function provideTool(request, context) {
    const { tool } = request;
    const wanted = `${tool.title} ${request.version ?? ''}`.trim();
    const failures = [];
    for (const [source, obtain] of sourcesFor(request, context)) {
        try {
            const { command, environment } = await (0,lock/* withInstallLock */.h)(external_node_path_default().join(context.toolsDir, tool.name), context, obtain);
            const version = await (0,tools/* queryVersion */.HH)([...command, tool.versionFlag], context);
            if (version !== undefined && (0,tools/* satisfies */.ib)(version, request))
                return { tool, version, source, command, environment };
            const fault = version === undefined ? 'does not run' : `is version ${version}`;
            throw new errors/* Failure */.HR('tool-failed', `${command.join(' ')} ${fault}.`);
        }
        catch (error) {
            if (!(error instanceof errors/* Failure */.HR) || context.signal.aborted)
                throw error;
            failures.push(`${source}: ${error.message}`);
            context.log.info(`Could not get ${wanted} from ${source}: ${error.message}`);
        }
    }
    const advice = tool === tools/* CCACHE */.iK
        ? `On a machine without downloads, set ${CCACHE_VARIABLE} to the path of ccache ${tool.oldest} or newer.`
        : `Put it on PATH, choose another version, or set "${tool.name}: false".`;
    throw new errors/* Failure */.HR('tool-install-failed', [`Could not provide ${wanted}. ${advice}`, ...failures].join('\n'));
}
/** Returns the program's path. */
async function provideCcache(context) {
    const [program = ''] = (await provideTool({ tool: tools/* CCACHE */.iK }, context)).command;
    return (0,programs/* findProgram */.Kp)(program, context) ?? program;
}
function sourcesFor(request, context) {
    const { tool, version = tool.pinned } = request;
    const sources = [];
    const named = tool === tools/* CCACHE */.iK ? context.env.get(CCACHE_VARIABLE) : undefined;
    if (named)
        return [[CCACHE_VARIABLE, () => Promise.resolve({ command: [named], environment: {} })]];
    // A copy that we installed is not taken from PATH, because only its source knows the environment that it needs.
    const present = tool === tools/* CCACHE */.iK ? undefined : (0,programs/* findProgram */.Kp)(tool.name, context);
    if (present !== undefined && !present.startsWith(context.toolsDir + (external_node_path_default()).sep)) {
        sources.push(['PATH', () => Promise.resolve({ command: [present], environment: {} })]);
    }
    if (context.platform === 'win32') {
        if (tool.name === 'xxd')
            return [...sources, ['Git for Windows', () => copyXxdFromGit(context)]];
        const release = (0,tools/* findRelease */.dv)(tool.name, version, context);
        if (release)
            sources.push(['its own release', () => installRelease(release, context)]);
    }
    return [...sources, ['conda-forge', () => installFromConda(request, context)]];
}


/***/ }),

/***/ 50331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ Store)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(17337);
/* harmony import */ var _system_lock_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36714);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72416);
// A folder of results that are slow to make. Each file starts with a mark and a hash of the rest, so a file that was cut
// short, or that another release wrote, is a miss.










const MARK = 'sycl-windows-ci device code 2\n';
const HEADER_BYTES = MARK.length + 32;
class Store {
    folder;
    constructor(folder) {
        this.folder = folder;
    }
    /**
     * Returns the stored value, or else creates and stores it. Processes that want one key at once wait for the first.
     * If the store cannot be written, the build goes on.
     */
    async getOrCreate(key, wrapper, create) {
        const stored = await this.read(key);
        if (stored)
            return (0,node_v8__WEBPACK_IMPORTED_MODULE_3__.deserialize)(stored);
        return (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_7__/* .withLock */ .k)((0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_6__/* .digest */ .br)([this.folder, key]), wrapper, async () => {
            const storedMeanwhile = await this.read(key);
            if (storedMeanwhile)
                return (0,node_v8__WEBPACK_IMPORTED_MODULE_3__.deserialize)(storedMeanwhile);
            const value = await create();
            await this.write(key, (0,node_v8__WEBPACK_IMPORTED_MODULE_3__.serialize)(value)).catch((error) => {
                const reason = (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error);
                const message = `Device links cannot be kept in ${this.folder} (${reason}), so the next build will repeat them.`;
                (0,_journal_js__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1)((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_9__/* .warning */ .$e)('cache-unavailable', message), wrapper);
            });
            return value;
        });
    }
    async read(name) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.folder, name);
        const entry = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file).catch(() => Buffer.alloc(0));
        const content = entry.subarray(HEADER_BYTES);
        if (!entry.subarray(0, HEADER_BYTES).equals(headerOf(content)))
            return undefined;
        // The time tells `trim` what is in use. A store that cannot be written to still serves.
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.utimes)(file, new Date(), new Date()).catch(() => undefined);
        return content;
    }
    write(name, content) {
        return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.folder, name), Buffer.concat([headerOf(content), content]));
    }
    async names() {
        return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ)(this.folder) ? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(this.folder)).sort() : [];
    }
    /** Removes the entries that were used longest ago, until the rest fit. */
    async trim(maxBytes) {
        const entries = (await this.names()).flatMap((name) => {
            const stats = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.folder, name));
            return stats?.isFile() ? { name, size: stats.size, used: stats.mtimeMs } : [];
        });
        let room = maxBytes;
        for (const { name, size } of entries.sort((a, b) => b.used - a.used)) {
            room -= size;
            if (room < 0)
                await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .removeFile */ .nM)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(this.folder, name));
        }
    }
}
function headerOf(content) {
    return Buffer.concat([Buffer.from(MARK), (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest()]);
}


/***/ }),

/***/ 99408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h8: () => (/* binding */ oclocIdentity),
/* harmony export */   yR: () => (/* binding */ compilerIdentity)
/* harmony export */ });
/* unused harmony export compilerEnvVars */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17337);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51993);





/** Variables that add flags to the compiler, or steer ocloc and its back end. */
const COMPILER_VARIABLE = /^(_?CL_?$|CCC_|ICX|ICPX|IGC_|NEO|OCLOC_(?!ROOT))/i;
const COMPILER_CONFIGURATION = /^ic.*\.cfg$/i;
/** On Windows, the libraries that do ocloc's work lie beside it. */
const OCLOC_LIBRARY = /^(ocloc|igc|igdfcl|iga).*\.dll$/i;
function compilerEnvVars(env) {
    return Object.entries(env.toObject())
        .filter(([name]) => COMPILER_VARIABLE.test(name))
        .sort();
}
/** A hash that changes with the compiler. It is taken anew each time, since the files can change in place. */
function compilerIdentity(driver, env) {
    return (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)([
        ...contentWith(driver[0] ?? '', COMPILER_CONFIGURATION),
        JSON.stringify([driver.slice(1), compilerEnvVars(env)]),
    ]);
}
/** `ocloc` is the one that the driver would run, which in 2024.2 need not be the one on PATH. */
async function oclocIdentity(ocloc, scratch, wrapper) {
    const programs = new Set([ocloc, wrapper.settings.ocloc].filter((it) => it !== undefined));
    const parts = [];
    for (const ocloc of [...programs].filter(_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)) {
        for (const question of ['OCL_DRIVER_VERSION', 'IGC_REVISION']) {
            await (0,_tool_js__WEBPACK_IMPORTED_MODULE_4__/* .runTool */ .qI)([ocloc], ['query', question], wrapper, { cwd: scratch, capture: true });
            // It answers in a file named after the question.
            const answer = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(scratch, question);
            if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(answer))
                parts.push((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(answer));
        }
        parts.push(...contentWith(ocloc, OCLOC_LIBRARY));
    }
    return (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)(parts);
}
function contentWith(program, neighbours) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(program));
    const beside = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((name) => neighbours.test(name));
    const files = [program, ...beside.sort().map((name) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, name))];
    return files.filter(_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo).map((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
}


/***/ }),

/***/ 63821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   zp: () => (/* binding */ ANSWERS_FOLDER)
/* harmony export */ });
/* unused harmony exports readCommand, remembered */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compiler_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62892);
/* harmony import */ var _compiler_compiler_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2264);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17337);
/* harmony import */ var _cache_store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50331);
// Finds the compiler in the commands that reach the wrapper.






/** The action empties this folder on each run, since the tools may have changed. */
const ANSWERS_FOLDER = 'answers';
function readCommand(commandLine, wrapper) {
    const known = wrapper.settings.compilers.map((answers) => new Compiler(answers));
    const ask = async (program) => {
        const answers = await remembered(program, [], wrapper, async () => {
            const { askCompiler } = await Promise.resolve(/* import() eager */).then(__webpack_require__.bind(__webpack_require__, 91332));
            return askCompiler(program, wrapper);
        });
        return answers && new Compiler(answers);
    };
    return parseCommand(commandLine, { ...wrapper, known, ask });
}
/** A project's many commands ask a program the same few questions. */
function remembered(program, question, wrapper, ask) {
    const key = digest([JSON.stringify([program, statOf(program)?.mtimeMs, question])]);
    return new Store(path.join(wrapper.folder, ANSWERS_FOLDER)).getOrCreate(key, wrapper, ask);
}


/***/ }),

/***/ 88643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* unused harmony exports askPlan, askUnknownArguments, askLibraries, askRuntimeLibraries, findTool */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compiler_device_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89769);
/* harmony import */ var _compiler_steps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29470);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17337);
/* harmony import */ var _cache_toolchain_identity_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99408);
/* harmony import */ var _objects_device_object_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48818);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51993);
/* harmony import */ var _find_compiler_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63821);
// Questions to the compiler driver about a device link.











async function askPlan(flags, wrapper) {
    const answer = await askAboutLink(flags, wrapper);
    // The last step compiles the host object that holds the images, and many flags matter to it alone.
    const steps = parseSteps(answer).filter((step) => !step.includes('-cc1'));
    const runsOf = (tool) => steps.filter((step) => toolOf(step) === tool);
    const postLinks = runsOf('sycl-post-link');
    const allPostLinksHave = (option) => postLinks.length > 0 && postLinks.every((step) => step.some((arg) => option.test(arg)));
    const [toBitcode = []] = runsOf('spirv-to-ir-wrapper');
    const ocloc = steps.find((step) => step.includes('-spirv_input'));
    const [banner = ''] = splitLines(answer).filter((line) => /\d{4}\.\d+\.\d+/.test(line));
    return {
        compiler: banner,
        digest: digest([banner, JSON.stringify(withoutTemporaryNames(steps, postLinks[0] ?? []))]),
        splitsBySource: allPostLinksHave(/^-split=(auto|source|kernel)$/),
        keepsOnlyKernels: allPostLinksHave(/^-emit-only-kernels-as-entry-points$/) &&
            !/image-dependencies|dynamic-linking/.test(postLinks.join()),
        linksObjectsTogether: runsOf('llvm-link').some((step) => !step.some((arg) => arg.endsWith('-only-needed'))),
        ocloc: ocloc && valueInStep(ocloc, '--'),
        toBitcode: toBitcode.slice(toBitcode.indexOf('-o') + 2),
    };
}
function withoutTemporaryNames(steps, postLink) {
    const folder = path.win32.dirname(valueInStep(postLink, '-o') ?? '');
    const plain = (arg) => arg.includes(folder) ? arg.replaceAll(folder, '').replace(/-[0-9a-f]{6}\b/g, '') : arg;
    return steps.map((step) => step.map(plain));
}
/** Returns the arguments that the driver does not know. */
async function askUnknownArguments(args, wrapper) {
    const answer = await askAboutLink(args, wrapper);
    const complaints = answer.matchAll(/: (?:unknown argument|no such file)[^'\n]*'([^'\n]*)'/g);
    return new Set(Array.from(complaints, ([, arg = '']) => arg));
}
/** Returns the static libraries whose device code these flags add, as /Qmkl does, or undefined if they look for none. */
async function askLibraries(flags, wrapper) {
    const steps = parseSteps(await askAboutLink(flags, wrapper));
    if (!steps.some((step) => toolOf(step) === 'clang-offload-deps'))
        return undefined;
    const unbundlings = steps.filter((step) => step.includes('-type=aoo'));
    return unbundlings.flat().flatMap((arg) => /^-input=(.*)$/.exec(arg)?.[1] ?? []);
}
/** Returns the libraries of the SYCL runtime that an object compiled with these flags asks the linker for. */
async function askRuntimeLibraries(flags, wrapper) {
    const args = parseSteps(await ask([...flags, '-fsycl', '-c'], 'probe.cpp', '', wrapper)).flat();
    return [...new Set(args.flatMap((arg) => /^--dependent-lib=(sycl.*)$/.exec(arg)?.[1] ?? []))];
}
/** Returns the path of one of the compiler's own tools. */
async function findTool(name, wrapper) {
    return (await readCommand(wrapper.settings.driver, wrapper)).compiler.tool(name);
}
function askAboutLink(flags, wrapper) {
    const probe = objectWith(new Map([[`${PORTABLE_TARGET}-unknown-unknown`, Buffer.alloc(1)]]));
    return ask([...flags, '-fsycl', '-fsycl-link', '-Wunknown-argument'], 'probe.obj', probe, wrapper);
}
async function ask(flags, inputName, content, wrapper) {
    const { settings, env } = wrapper;
    const file = path.join(wrapper.folder, inputName);
    const args = ['-###', ...flags, path.relative(wrapper.cwd, file)];
    const [program = ''] = settings.driver;
    return remembered(program, [args, compilerEnvVars(env), env.get('PATH')], wrapper, async () => {
        // Another link may be writing it, and Windows does not let a file that is open be replaced.
        if (!isFile(file))
            await writeAtomically(file, content).catch(() => undefined);
        const { status, stderr } = await runTool(settings.driver, args, wrapper, { syntax: 'msvc', capture: true });
        // The folder's name differs from one build directory to the next.
        if (stderr.length > 0)
            return decodeText(stderr).replaceAll(path.basename(wrapper.folder), '');
        const message = `${path.basename(program)} exited with ${status} and gave no answer to -###. Check the compiler.`;
        throw new Failure('tool-failed', message);
    });
}


/***/ }),

/***/ 72416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a0: () => (/* binding */ readJournal),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   tA: () => (/* binding */ clearJournal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
// Through the journal the wrapper, which runs deep inside Ninja, tells the action what it did.




const JOURNAL_FILE = 'journal.jsonl';
/** Each entry is one append, so parallel links do not mix theirs. */
function record(entry, { folder }) {
    if ('severity' in entry)
        process.stderr.write(`sycl-windows-ci: ${entry.severity}: ${entry.message}\n`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.appendFileSync)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, JOURNAL_FILE), `${JSON.stringify(entry)}\n`);
}
function clearJournal(folder) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removeFile */ .nM)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, JOURNAL_FILE));
}
async function readJournal(folder) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, JOURNAL_FILE);
    const lines = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(file) ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .Gu)(file)) : [];
    // What follows the last line break is empty, or was cut off by a kill.
    return lines.slice(0, -1).map((line) => JSON.parse(line));
}


/***/ }),

/***/ 14556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  linkWithCompiler: () => (/* binding */ linkWithCompiler)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/binary/archive.ts
var archive = __webpack_require__(47331);
// EXTERNAL MODULE: ./src/binary/binary.ts + 2 modules
var binary = __webpack_require__(86567);
// EXTERNAL MODULE: ./src/binary/bytes.ts
var bytes = __webpack_require__(62030);
// EXTERNAL MODULE: ./src/binary/offload/bundles.ts
var offload_bundles = __webpack_require__(16830);
// EXTERNAL MODULE: ./src/compiler/device-flags.ts
var device_flags = __webpack_require__(89769);
// EXTERNAL MODULE: ./src/compiler/gpu-flags.ts
var gpu_flags = __webpack_require__(39845);
// EXTERNAL MODULE: ./src/compiler/options.ts
var compiler_options = __webpack_require__(49483);
// EXTERNAL MODULE: ./src/kernels/scan/contents.ts
var contents = __webpack_require__(91930);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./src/binary/bitcode.ts
var bitcode = __webpack_require__(6327);
// EXTERNAL MODULE: ./src/compiler/steps.ts
var steps = __webpack_require__(29470);
// EXTERNAL MODULE: ./src/system/hashes.ts
var hashes = __webpack_require__(17337);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/wrapper/tool.ts
var tool = __webpack_require__(51993);
;// CONCATENATED MODULE: ./src/wrapper/driver/steps.ts
// Runs the compiler's steps ourselves, which lets us skip a step whose result is known.
// If anything goes wrong, the caller runs the real command, which also reports the error.






class DriverSteps {
    steps;
    scratch;
    stderr;
    wrapper;
    stdout = [];
    constructor(steps, 
    /** The steps pass their files through this folder. */
    scratch, stderr, wrapper) {
        this.steps = steps;
        this.scratch = scratch;
        this.stderr = stderr;
        this.wrapper = wrapper;
    }
    isTemporary(arg) {
        return arg.includes(external_node_path_default().basename(this.scratch));
    }
    async run(steps) {
        for (const [program = '', ...args] of steps) {
            const syntax = args[0] === '-cc1' ? 'gnu' : undefined;
            const { status, stdout, stderr } = await (0,tool/* runTool */.qI)([program], args, this.wrapper, { capture: true, syntax });
            if (status !== 0)
                throw new errors/* Failure */.HR('tool-failed', `${program} exited with ${status}.`);
            this.stdout.push(stdout);
            this.stderr.push(stderr);
        }
    }
    /** Everything that the driver and the steps have printed. */
    get result() {
        return { status: 0, stdout: Buffer.concat(this.stdout), stderr: Buffer.concat(this.stderr) };
    }
}
/** Returns undefined if the driver refuses the command, a step fails or `work` declines. */
async function withDriverSteps(command, wrapper, work) {
    // A project's launcher must see the real command, and some flags ask to see the driver at work.
    if (command.launchers.length > 0 || command.has('shows-steps'))
        return undefined;
    const scratch = (0,external_node_fs_.mkdtempSync)(external_node_path_default().join(wrapper.tempDir, 'sycl-windows-ci-'));
    try {
        const env = wrapper.env.with({ TMPDIR: scratch, TMP: scratch, TEMP: scratch });
        const answer = await (0,tool/* runCommand */.d1)(command.withArgs(['-###', ...command.args]), { ...wrapper, env }, { capture: true });
        const text = (0,core_text/* decodeText */.g7)(answer.stderr);
        if (answer.status !== 0 || /^\S+: error: /m.test(text))
            return undefined;
        const warnings = (0,core_text/* splitLines */.uz)(text).filter((line) => /^\S+: (warning|remark): /.test(line));
        const driver = new DriverSteps((0,steps/* parseSteps */.$i)(text), scratch, warnings.map((line) => Buffer.from(`${line}\n`)), wrapper);
        // The driver has already removed the folder that it made for the steps' outputs.
        for (const output of driver.steps.map((step) => (0,steps/* valueInStep */.n4)(step, '-o'))) {
            if (output !== undefined && driver.isTemporary(output))
                (0,external_node_fs_.mkdirSync)(external_node_path_default().dirname(output), { recursive: true });
        }
        return await work(driver);
    }
    catch (error) {
        if (error instanceof errors/* Failure */.HR)
            return undefined;
        throw error;
    }
    finally {
        (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
}

// EXTERNAL MODULE: ./src/wrapper/cache/store.ts
var store = __webpack_require__(50331);
// EXTERNAL MODULE: ./src/wrapper/cache/toolchain-identity.ts
var toolchain_identity = __webpack_require__(99408);
;// CONCATENATED MODULE: ./src/wrapper/link/compiler-link-cache.ts
// The cache for the device links that the compiler runs itself.
// The steps are the compiler's own, so a result is what it gave for the same steps over the same device code.















const BUNDLER = 'clang-offload-bundler';
const LINKER = /^(.+-)?(ld(\.\w+)?|mold)$/;
/** With any other step, such as a compile or another vendor's tool, a link is left to the compiler. */
const DEVICE_TOOLS = [
    ...[BUNDLER, 'clang-offload-deps', 'spirv-to-ir-wrapper', 'llvm-foreach', 'llvm-link', 'sycl-post-link'],
    ...['file-table-tform', 'llvm-spirv', 'ocloc', 'clang-offload-wrapper', 'llc', 'clang'],
];
/** Returns undefined for a link that the compiler must run itself. */
function linkThroughCache(command, output, wrapper) {
    return withDriverSteps(command, wrapper, async (driver) => {
        const link = command.mode === 'device-link' ? deviceLinkAlone(driver, output, wrapper) : await programLink(driver);
        if (link === undefined || !link.deviceSteps.every(isKnown))
            return undefined;
        const oclocProgram = driver.steps.find(runsOcloc)?.find(isOcloc);
        const ocloc = oclocProgram === undefined ? '' : await (0,toolchain_identity/* oclocIdentity */.h8)(oclocProgram, driver.scratch, wrapper);
        const tools = [(0,toolchain_identity/* compilerIdentity */.yR)(command.program, wrapper.env), ocloc];
        const key = (0,hashes/* digest */.br)([
            ...tools,
            ...link.dependsOn,
            ...describe(driver, link.deviceSteps),
            ...deviceCodeOf(driver, wrapper),
        ]);
        let event = 'reused';
        const results = await new store/* Store */.i(wrapper.settings.store).getOrCreate(key, wrapper, async () => {
            event = 'linked';
            await driver.run(link.deviceSteps.map((step) => withOclocCache(step, ocloc, wrapper)));
            return link.results.map((file) => (0,external_node_fs_.readFileSync)(file));
        });
        for (const [index, content] of results.entries())
            (0,external_node_fs_.writeFileSync)(link.results[index] ?? '', content);
        await driver.run(link.lastSteps);
        return { ...driver.result, event };
    });
}
function deviceLinkAlone({ steps }, output, { cwd }) {
    const makesOutput = steps.at(-1)?.some((arg) => arg.endsWith(output));
    return makesOutput
        ? { deviceSteps: steps, results: [external_node_path_default().resolve(cwd, output)], lastSteps: [], dependsOn: [] }
        : undefined;
}
/** Runs the steps for the host, which also tell what the program needs of its libraries. */
async function programLink(driver) {
    const last = driver.steps.at(-1) ?? [];
    const before = driver.steps.slice(0, -1);
    const isForHost = (step) => LINKER.test((0,steps/* toolOf */.wS)(step)) || (0,steps/* toolOf */.wS)(step) === 'clang-offload-deps' || step.includes('-type=o');
    const deviceSteps = before.filter((step) => !isForHost(step));
    if (!LINKER.test((0,steps/* toolOf */.wS)(last)) || !deviceSteps.every(isKnown))
        return undefined;
    await driver.run(before.filter(isForHost));
    const needed = before.flat().flatMap((arg) => /^-outputs=(.*)/.exec(arg)?.[1]?.split(',') ?? []);
    const results = last.filter((arg) => driver.isTemporary(arg) && !(0,system_files/* isFile */.fo)(arg));
    const dependsOn = [...needed.map((file) => (0,external_node_fs_.readFileSync)(file)), ...last.filter((arg) => /whole-archive$/.test(arg))];
    return results.length === 0 ? undefined : { deviceSteps, results, lastSteps: [last], dependsOn };
}
function isKnown(step) {
    const inner = step.includes('--') ? step.slice(step.indexOf('--') + 1) : step;
    return [step, inner].every((it) => DEVICE_TOOLS.includes((0,steps/* toolOf */.wS)(it))) && !(0,steps/* isDevicePass */.KT)(step);
}
/** Returns each distinct step without its file names, so that the number of objects does not count. */
function describe(driver, steps) {
    const isName = (arg, index, step) => driver.isTemporary(arg) || /^-input=/.test(arg) || step[index - 1] === '-o';
    return new Set(steps.map((step) => JSON.stringify(step.filter((arg, index) => !isName(arg, index, step)))));
}
/** Returns a digest for each file that the driver takes device code from, in the driver's order. */
function deviceCodeOf(driver, { cwd }) {
    const inputs = driver.steps
        .filter((step) => (0,steps/* toolOf */.wS)(step) === BUNDLER && step.includes('-unbundle'))
        .flatMap((step) => step.flatMap((arg) => /^-input=(.*)/.exec(arg)?.[1] ?? []));
    return [...new Set(inputs)].flatMap((input) => {
        const file = external_node_path_default().resolve(cwd, input);
        return bytes/* Bytes */.I.withFile(file, (bytes) => (0,archive/* isArchive */.tc)(bytes) ? (0,hashes/* digest */.br)((0,archive/* mapMembers */.Mz)(bytes, file, digestOfDeviceCode).flat()) : digestOfDeviceCode(bytes));
    });
}
/** An object without device code has no digest. Under -fsycl even a test's main() holds an empty module. */
function digestOfDeviceCode(object) {
    const sections = (0,binary/* readBinary */.C)(object)?.sections;
    if (sections === undefined)
        return [(0,hashes/* digest */.br)([object.read()])];
    const bundles = (0,offload_bundles/* readBundles */.AA)(object, sections);
    // A member that we have edited shows the compiler other code than it keeps.
    const others = sections.filter(({ name }) => /^__CLANG_OFFLOAD_BUNDLE__(?!host-)/.test(name));
    const isEmpty = bundles.every(({ code }) => (0,bitcode/* isBitcode */.Lh)(code) && (0,bitcode/* symbolsOfBitcode */.Bd)(code).every(({ role }) => role === 'import'));
    return isEmpty && others.length <= bundles.length
        ? []
        : [(0,hashes/* digest */.br)(others.flatMap(({ name, content }) => [name, content.read()]))];
}
function isOcloc(arg) {
    return (0,programs/* programName */.kX)(arg) === 'ocloc';
}
function runsOcloc(step) {
    return (0,steps/* toolOf */.wS)(step) === 'llvm-foreach' && step.some(isOcloc);
}
/** llvm-foreach runs ocloc for each image. An image is usually one source, so most outlive a change to the program. */
function withOclocCache(step, oclocIdentity, { folder }) {
    if (!runsOcloc(step))
        return step;
    const jobs = step.some((arg) => arg.startsWith('--jobs=')) ? [] : [`--jobs=${(0,external_node_os_.availableParallelism)()}`];
    const ours = [process.execPath, external_node_path_default().join(folder, 'wrapper.cjs'), 'ocloc', oclocIdentity];
    return step.toSpliced(step.indexOf('--'), 1, ...jobs, '--', ...ours);
}

// EXTERNAL MODULE: ./src/wrapper/journal.ts
var journal = __webpack_require__(72416);
// EXTERNAL MODULE: ./src/wrapper/wrapper.ts
var wrapper_wrapper = __webpack_require__(32496);
// EXTERNAL MODULE: ./src/devices/gpus.ts + 1 modules
var gpus = __webpack_require__(30614);
// EXTERNAL MODULE: ./src/wrapper/objects/device-object.ts + 3 modules
var device_object = __webpack_require__(48818);
// EXTERNAL MODULE: ./src/wrapper/driver/questions.ts
var questions = __webpack_require__(88643);
;// CONCATENATED MODULE: ./src/wrapper/link/link-flags.ts
// The flags of a device link: the link's own, and those that its objects and `gpus` add.





/** Returns the flags of a device link that registers these objects. */
async function flagsForObjects(link, objects, wrapper) {
    const code = [];
    for (const object of objects) {
        const commands = object.registration ? [] : (await wrapper.project()).compileCommands(object.file, object.member);
        const compiledWith = object.registration?.flags ?? mergeFlags(commands.map(deviceFlagsIn));
        const bundles = nativeTargets(wrapper.settings).length > 0 ? bundlesFor(object, wrapper.settings) : object.bundles;
        code.push({ bundles: [...bundles.keys()], compiledWith });
    }
    return flagsForLink(link, code, gpuFlags(wrapper.settings));
}
/** Returns the linker's options for the SYCL runtime, if no object has them as directives. */
async function runtimeOptions(objects, flags, wrapper) {
    if (objects.length === 0 || objects.some(({ asksForRuntime }) => asksForRuntime))
        return [];
    return (await askRuntimeLibraries(formatFlags(flags), wrapper)).map((library) => `/DEFAULTLIB:${library}`);
}
/**
 * Adds what the link needs in order to lose no code: the targets of `gpus` and of the objects. If the link does not name
 * a native target, that target keeps the back-end flags of the commands that compiled for it.
 */
function flagsForLink(link, code, added) {
    const compiled = (0,device_flags/* mergeFlags */.yl)(code.map(({ compiledWith }) => compiledWith));
    const carried = [];
    for (const flag of compiled.others) {
        const target = (0,device_flags/* backendTargetOf */.F3)(flag) ?? device_flags/* PORTABLE_TARGET */.E8;
        const isLost = target !== device_flags/* PORTABLE_TARGET */.E8 && !link.targets.includes(target);
        if (isLost && !(0,device_flags/* hasFlag */.Lt)([...link.others, ...carried], flag))
            carried.push(flag);
    }
    const asked = (0,device_flags/* mergeFlags */.yl)([
        added,
        { devices: link.devices.length > 0 ? [] : compiled.devices, others: carried },
        link,
    ]);
    const targetsFor = ({ bundles }) => {
        const all = targetsOfBundles(bundles, [...asked.targets, ...compiled.targets]);
        const usable = all.filter((target) => target !== device_flags/* GPU_TARGET */.X6 || asked.devices.length > 0);
        // The compiler adds the portable target whenever it sees code for it.
        const isNamed = (target) => target === device_flags/* PORTABLE_TARGET */.E8 || asked.targets.some((it) => isSameTarget(it, target));
        const wanted = link.targets.length > 0 ? usable.filter(isNamed) : usable;
        return [wanted, usable, all].find(({ length }) => length > 0) ?? [];
    };
    return (0,gpu_flags/* forOcloc */.sd)({ ...asked, targets: [...new Set(code.flatMap(targetsFor))].sort(byGpusFirst) });
}
/** A GPU has several aliases, and a bundle has just one of them. */
function isSameTarget(left, right) {
    const gpu = left.startsWith('intel_gpu_') ? (0,gpus/* findGpu */.GO)(left) : undefined;
    return left === right || (gpu !== undefined && gpu.ipVersion === (0,gpus/* findGpu */.GO)(right)?.ipVersion);
}
function byGpusFirst(left, right) {
    return Number((0,device_flags/* isGpuTarget */.QT)(right)) - Number((0,device_flags/* isGpuTarget */.QT)(left)) || left.localeCompare(right, 'en');
}
/**
 * Returns the targets that link these bundles. A link that leaves one out silently drops its code.
 * Other vendors' targets have several spellings, so the project's own is kept.
 */
function targetsOfBundles(bundles, declared) {
    const foreign = declared.filter((target) => !/^(spir64|intel_gpu_)/.test(target));
    const targets = bundles.flatMap((bundle) => {
        const [architecture = '', vendor, system, gpu] = bundle.split('-');
        if (architecture.startsWith('spir64'))
            return gpu ? `intel_gpu_${gpu}` : architecture.replace(/_image$/, '');
        return foreign.length > 0 ? foreign : [architecture, vendor, system].join('-');
    });
    return [...new Set(targets)];
}

// EXTERNAL MODULE: ./src/wrapper/link/linker-command.ts + 1 modules
var linker_command = __webpack_require__(8781);
;// CONCATENATED MODULE: ./src/wrapper/link/compiler-link.ts
// The links that the compiler runs itself: those of Linux programs, and a project's own -fsycl-link.
// They get the flags without which the compiler would drop device code.
















async function linkWithCompiler(given, wrapper) {
    if ((0,wrapper_wrapper/* isProbe */.Tb)(wrapper))
        return (0,tool/* relay */.Ee)(await (0,tool/* runCommand */.d1)(given, wrapper));
    const started = performance.now();
    const output = (0,linker_command/* linkOutput */._Q)(given);
    const completed = await withDeviceLinkFlags(given, wrapper);
    const command = completed ?? given;
    const linksDeviceCode = completed !== undefined || given.mode === 'device-link';
    const usesCache = linksDeviceCode && wrapper.settings.deviceLink === 'auto';
    const cached = usesCache ? await linkThroughCache(command, output, wrapper) : undefined;
    const status = (0,tool/* relay */.Ee)(cached ?? (await (0,tool/* runCommand */.d1)(command, wrapper)));
    if (completed && status === 0) {
        (0,journal/* record */.g1)({ event: cached?.event ?? 'linked', output, milliseconds: performance.now() - started }, wrapper);
    }
    return status;
}
/** Returns undefined for a link that has no kernels left to register. */
async function withDeviceLinkFlags(command, wrapper) {
    const { settings, cwd } = wrapper;
    if ((0,gpu_flags/* nativeTargets */.We)(settings).length === 0 && command.mode === 'device-link')
        return undefined;
    const files = new Set([...command.inputs, ...command.linkerArgs].map((arg) => external_node_path_default().resolve(cwd, arg)));
    const inputs = [...files].filter(system_files/* isFile */.fo).flatMap((file) => unlinkedParts(file).map((part) => ({ file, part })));
    const registered = (0,contents/* registeredKernels */.lo)(inputs.map(({ part }) => part));
    const pending = inputs.filter(({ part }) => [...(0,contents/* compiledKernels */.yc)([part])].some((kernel) => !registered.has(kernel)));
    if (pending.length === 0)
        return undefined;
    const project = await wrapper.project();
    const code = pending.map(({ file, part }) => {
        const compiles = project.compileCommands(file, memberName(part, file));
        const bundles = part.compiled.map(({ target }) => target);
        return { compiles, bundles, compiledWith: (0,device_flags/* mergeFlags */.yl)(compiles.map(device_flags/* deviceFlagsIn */.rf)) };
    });
    // A link in the other offload model would not see the objects' device code.
    const options = [...new Set(code.flatMap(({ compiles }) => compiles))].flatMap((args) => (0,compiler_options/* parseArguments */.We)(args, 'gnu'));
    const model = new Set(options.filter(({ kind }) => kind === 'offload-model').flatMap(({ args }) => args));
    const flags = (0,device_flags/* formatFlags */.dg)(flagsForLink(command.deviceFlags, code, (0,gpu_flags/* gpuFlags */.i6)(settings)));
    return command.withArgs(['-fsycl', ...model, ...flags, ...command.argsWithout('targets', 'tool-options')]);
}
function unlinkedParts(file) {
    const isInput = bytes/* Bytes */.I.withFile(file, (bytes) => (0,archive/* isArchive */.tc)(bytes) || (0,offload_bundles/* isBundleFile */.Ts)(bytes) || (0,binary/* readBinary */.C)(bytes)?.linked === false);
    return isInput ? (0,contents/* readContents */.r0)(file).parts : [];
}
/** A member is named `file(member)`. */
function memberName({ name }, file) {
    return name === file ? undefined : name.slice(file.length + 1, -1);
}


/***/ }),

/***/ 8781:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _Q: () => (/* binding */ linkOutput),
  Or: () => (/* binding */ possibleCompilerFlags)
});

// UNUSED EXPORTS: inputFiles, optionValues, splitLinkCommand, wholeArchives, withUnpacked

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./data/linker-options.json
const linker_options_namespaceObject = /*#__PURE__*/JSON.parse('{"nf":["align","allowbind","allowisolation","appcontainer","arm64xfunctionpadminx64","assemblydebug","assemblylinkresource","assemblymodule","assemblyresource","base","cetcompat","cgthreads","clrimagetype","clrsupportlasterror","clrthreadattribute","clrunmanagedcodecheck","debug","debugtype","def","defaultlib","delay","delayload","delaysign","dependentloadflag","dll","driver","dynamicbase","dynamicdeopt","entry","errorreport","export","fastgenprofile","filealign","fixed","force","functionpadmin","genprofile","guard","heap","highentropyva","idlout","ignore","ignoreidl","implib","include","incremental","integritycheck","keycontainer","keyfile","largeaddressaware","libpath","linkrepro","linkreprotarget","ltcg","machine","manifest","manifestdependency","manifestfile","manifestinput","manifestuac","map","mapinfo","merge","midl","natvis","noassembly","nodefaultlib","noentry","nologo","nxcompat","opt","order","out","pdb","pdbaltpath","pdbstripped","pgd","pogosafemode","profile","release","safeseh","section","sourcelink","stack","stub","subsystem","swaprun","tlbid","tlbout","tsaware","useprofile","verbose","version","wholearchive","winmd","winmddelaysign","winmdfile","winmdkeycontainer","winmdkeyfile","wx"],"p$":["aligncomm","alternatename","brepro","build-id","call-graph-ordering-file","call-graph-profile-sort","demangle","diasdkdir","dwodir","editandcontinue","end-lib","errorlimit","exclude-symbols","failifmismatch","fastfail","ilk","includeoptional","inferasanlibs","lldemit","lldignoreenv","lldltocache","lldltocachepolicy","lldsavetemps","lto-cs-profile-file","lto-cs-profile-generate","lto-obj-path","lto-pgo-warn-mismatch","lto-sample-profile","noimplib","osversion","pdbpagesize","pdbsourcepath","pdbstream","print-symbol-order","reproduce","start-lib","threads","timestamp","vctoolsdir","vctoolsversion","vfsoverlay","winsdkdir","winsdkversion","winsysroot"]}');
// EXTERNAL MODULE: ./src/compiler/device-flags.ts
var device_flags = __webpack_require__(89769);
// EXTERNAL MODULE: ./src/compiler/options.ts
var options = __webpack_require__(49483);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/wrapper/driver/questions.ts
var questions = __webpack_require__(88643);
;// CONCATENATED MODULE: ./src/wrapper/link/linker-command.ts
// The command line of link.exe and lib.exe. Their options start with / or -, in any letter case.






/** The compiler cannot be asked about these: to it /OUT:add.exe is /Od, and /DLL defines a macro. */
const LINKER_OPTIONS = new Set([...linker_options_namespaceObject.nf, ...linker_options_namespaceObject.p$]);
/** Projects pass the compiler's flags to a link too. We ask the compiler about each that is not an option of the linker. */
async function splitLinkCommand(all, wrapper) {
    const parsed = parseLinkArguments(all);
    const offered = parsed.filter(mayBeForCompiler).map(({ args }) => args);
    const accepted = await acceptedByCompiler(offered, wrapper);
    const args = parsed.filter((it) => !accepted.has(it.args)).flatMap((it) => passedToLinker(it) ?? it.args);
    const flags = [...accepted.values()];
    const isAboutTargets = (flag) => parseArguments(flag, 'msvc').some(({ kind }) => ['sycl', 'no-sycl', 'targets', 'tool-options'].includes(kind));
    const others = flags.filter((flag) => !isAboutTargets(flag));
    const libraries = others.length > 0 ? await askLibraries(flags.flat(), wrapper) : undefined;
    const kept = [];
    for (const flag of others) {
        // With a library among its inputs, the driver tries a host link, which fails under -fsycl-link.
        const addsLibrary = libraries !== undefined && (await askLibraries(flag, wrapper)) !== undefined;
        if (!addsLibrary)
            kept.push(flag);
    }
    return { args, flags: mergeFlags([deviceFlagsIn(flags.flat()), { others: kept }]), libraries: libraries ?? [] };
}
/** Returns the arguments that may be flags of the compiler, without asking it. */
function possibleCompilerFlags(all) {
    return parseLinkArguments(all)
        .filter(mayBeForCompiler)
        .flatMap(({ args }) => args);
}
/** A command of the linker has no use for /link, and the compiler's flags may follow it. */
function parseLinkArguments(args) {
    return (0,options/* parseArguments */.We)(args, 'msvc').flatMap((argument) => argument.kind === 'linker-arguments' ? parseLinkArguments(argument.args.slice(1)) : [argument]);
}
function mayBeForCompiler(argument) {
    const [arg = ''] = argument.args;
    const name = arg.slice(1).split(':', 1).join().toLowerCase();
    return (0,options/* isMsvcOption */.pH)(arg) && !LINKER_OPTIONS.has(name) && (0,options/* passedToLinker */.FL)(argument) === undefined;
}
/** Returns icx-cl's spelling of each flag that it knows. It accepts the flags of icpx after `/clang:`. */
async function acceptedByCompiler(flags, wrapper) {
    const spellings = new Map(flags.map((flag) => [flag, flag]));
    if (flags.length === 0)
        return spellings;
    const unknown = await askUnknownArguments(flags.flat(), wrapper);
    const refused = flags.filter(([name = '']) => unknown.has(name));
    const inGnuSyntax = (flag) => flag.map((arg) => `/clang:${arg}`);
    const dashed = refused.filter(([name = '']) => name.startsWith('-'));
    const stillUnknown = dashed.length > 0 ? await askUnknownArguments(dashed.flatMap(inGnuSyntax), wrapper) : new Set();
    for (const flag of refused) {
        if (dashed.includes(flag) && !stillUnknown.has(flag[0]))
            spellings.set(flag, inGnuSyntax(flag));
        else
            spellings.delete(flag);
    }
    return spellings;
}
function linkOutput(command) {
    return optionValues('OUT', command.linkerArgs).at(-1) ?? command.output ?? 'a.out';
}
/** Returns the values of `/NAME:value`, in order. */
function optionValues(name, args) {
    const option = new RegExp(`^[-/]${name}:(.+)$`, 'i');
    return args.flatMap((arg) => option.exec(arg)?.[1] ?? []);
}
/** Finds the objects and libraries that a link names, in the folders that the linker searches. */
function inputFiles(args, { cwd, env }) {
    // In a cross build too, the linker splits LIB at semicolons.
    const folders = ['.', ...optionValues('LIBPATH', args), ...(env.get('LIB') ?? '').split(';')];
    const names = args.flatMap((arg) => (isMsvcOption(arg) ? optionValues('(?:WHOLEARCHIVE|DEFAULTLIB)', [arg]) : arg));
    const found = names.flatMap((name) => {
        const spellings = path.extname(name) === '' ? [name, `${name}.lib`] : [name];
        return folders.flatMap((folder) => spellings.map((it) => path.resolve(cwd, folder, it))).find(isFile) ?? [];
    });
    return [...new Set(found)];
}
/** Returns the libraries of which the linker takes every member. */
function wholeArchives(args, where) {
    const isForAll = args.some((arg) => /^[-/]WHOLEARCHIVE$/i.test(arg));
    return inputFiles(isForAll ? args : args.filter((arg) => /^[-/](WHOLEARCHIVE|LIBPATH):/i.test(arg)), where);
}
/** Replaces some libraries in a command by their members. */
function withUnpacked(args, unpacked, where) {
    if (unpacked.size === 0)
        return [...args];
    const folders = args.filter((arg) => /^[-/]LIBPATH:/i.test(arg));
    const pending = new Map(unpacked);
    return args.flatMap((arg) => {
        const [library = ''] = inputFiles([arg, ...folders], where);
        if (!unpacked.has(library))
            return arg;
        // A library may be named twice.
        const members = pending.get(library) ?? [];
        pending.delete(library);
        return members;
    });
}


/***/ }),

/***/ 48818:
/***/ ((__unused_webpack_module, __unused_webpack___webpack_exports__, __webpack_require__) => {


// UNUSED EXPORTS: bundlesFor, isPortableBundle, objectName, objectWith, readDeviceInputs, readDeviceObject

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/binary/archive.ts
var archive = __webpack_require__(47331);
// EXTERNAL MODULE: ./src/binary/bytes.ts
var bytes = __webpack_require__(62030);
// EXTERNAL MODULE: ./src/binary/coff.ts
var coff = __webpack_require__(5011);
;// CONCATENATED MODULE: ./src/binary/coff-writer.ts
// Writes COFF objects, after Microsoft's "PE Format" specification.


const HEADER_BYTES = { plain: 20, bigobj: 56 };
const STORAGE_STATIC = 3;
/** These flags mark linker information that is left out of the image and aligned to one byte. */
const DIRECTIVES = 0x0010_0a00;
function coff_writer_createCoff(sections) {
    const empty = Buffer.alloc(HEADER_BYTES.plain);
    empty.writeUInt16LE(MACHINE_X64);
    return coff_writer_editCoff(new CoffObject(Bytes.of(empty, 'an empty object')), { add: sections });
}
/** Returns the edit that makes an object pass `option` to the linker, as `#pragma comment(linker, …)` does. */
function coff_writer_withDirective(object, option, edit = {}) {
    // lld-link reads only one such section.
    const section = object.sections.findLast(({ name }) => name === '.drectve');
    const before = section?.content.read().toString('latin1').replaceAll('\0', ' ') ?? '';
    const content = Buffer.from(`${before} ${option}`, 'latin1');
    if (section)
        return { ...edit, replace: new Map(edit.replace).set(section, { content }) };
    return { ...edit, add: [...(edit.add ?? []), { name: '.drectve', characteristics: DIRECTIVES, content }] };
}
function coff_writer_editCoff(object, edit) {
    const strings = new StringTable(object.stringTable.read());
    const sections = [
        ...object.sections.map((section) => keptSection(object, section, edit)),
        ...(edit.add ?? []).map((section) => addedSection(section, strings)),
    ];
    const header = Buffer.from(object.bytes.read(0, HEADER_BYTES[object.bigobj ? 'bigobj' : 'plain']));
    let offset = header.length + sections.length * SECTION_HEADER_BYTES;
    for (const section of sections) {
        section.header.writeUInt32LE(section.content.length > 0 ? offset : 0, 20);
        offset += section.content.length;
        section.header.writeUInt32LE(section.relocations.length > 0 ? offset : 0, 24);
        offset += section.relocations.length;
    }
    const symbols = symbolTable(object, edit, strings);
    if (object.bigobj)
        header.writeUInt32LE(sections.length, 44);
    else
        header.writeUInt16LE(sections.length, 2);
    header.writeUInt32LE(offset, object.bigobj ? 48 : 8);
    header.writeUInt32LE(symbols.length / object.symbolBytes, object.bigobj ? 52 : 12);
    return Buffer.concat([
        header,
        ...sections.map((section) => section.header),
        ...sections.flatMap(({ content, relocations }) => [content, relocations]),
        symbols,
        strings.toBuffer(),
    ]);
}
function keptSection(object, section, edit) {
    const header = Buffer.from(object.bytes.read(section.headerOffset, SECTION_HEADER_BYTES));
    const { name, content = section.content.read() } = edit.replace?.get(section) ?? {};
    if (name !== undefined)
        header.fill(0, 0, 8).write(name, 0, 8);
    // The size of uninitialized data is kept, though the file stores none of it.
    if (edit.replace?.has(section))
        header.writeUInt32LE(content.length, 16);
    return { header, content, relocations: object.relocationTable(section).table.read() };
}
function addedSection({ name, characteristics, content }, strings) {
    const header = Buffer.alloc(SECTION_HEADER_BYTES);
    header.write(name.length <= 8 ? name : `/${strings.add(name)}`);
    header.writeUInt32LE(content.length, 16);
    header.writeUInt32LE(characteristics, 36);
    return { header, content, relocations: Buffer.alloc(0) };
}
function symbolTable(object, { replace, define }, strings) {
    const { symbolBytes, symbolCount } = object;
    const table = Buffer.alloc((symbolCount + (define ? 1 : 0)) * symbolBytes);
    object.bytes.read(object.symbolTableOffset, symbolCount * symbolBytes).copy(table);
    // A section's own symbol repeats its name and length, and may have a checksum.
    for (const { index, sectionNumber, storageClass, auxiliaryCount } of replace ? object.symbols() : []) {
        const section = object.sections[sectionNumber - 1];
        const replacement = section && replace?.get(section);
        if (replacement === undefined || storageClass !== STORAGE_STATIC || auxiliaryCount === 0)
            continue;
        const record = table.subarray(index * symbolBytes);
        if (replacement.name)
            record.fill(0, 0, 8).write(replacement.name, 0, 8);
        record.writeUInt32LE(replacement.content.length, symbolBytes);
        record.writeUInt32LE(0, symbolBytes + 8);
    }
    if (define) {
        const record = table.subarray(symbolCount * symbolBytes);
        record.writeUInt32LE(strings.add(define.name), 4);
        record.writeUIntLE(object.sections.indexOf(define.section) + 1, 12, object.bigobj ? 4 : 2);
        record.writeUInt8(STORAGE_EXTERNAL, symbolBytes - 2);
    }
    return table;
}
/** The table starts with its own size. Names are added at the end, so that existing offsets stay valid. */
class StringTable {
    table;
    constructor(existing) {
        this.table = existing.length < 4 ? Buffer.alloc(4) : Buffer.from(existing);
    }
    add(name) {
        const offset = this.table.length;
        this.table = Buffer.concat([this.table, Buffer.from(`${name}\0`)]);
        return offset;
    }
    toBuffer() {
        this.table.writeUInt32LE(this.table.length);
        return this.table;
    }
}

// EXTERNAL MODULE: ./src/binary/offload/bundles.ts
var bundles = __webpack_require__(16830);
// EXTERNAL MODULE: ./src/compiler/device-flags.ts
var device_flags = __webpack_require__(89769);
// EXTERNAL MODULE: ./src/compiler/gpu-flags.ts
var gpu_flags = __webpack_require__(39845);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/kernels/scan/contents.ts
var contents = __webpack_require__(91930);
// EXTERNAL MODULE: ./src/binary/bitcode.ts
var bitcode = __webpack_require__(6327);
;// CONCATENATED MODULE: ./src/wrapper/objects/device-symbols.ts
// What an object's device code defines, and what it leaves to others.


function exportsOf(object) {
    return object
        .symbols()
        .defined.filter(({ role }) => role === 'export')
        .map(({ name }) => name);
}
/** A source that was compiled with -fsycl has a bundle even if there is nothing in it. */
function hasDeviceCode(object) {
    if (object.kernels.length > 0)
        return true;
    const { defined, obstacle } = object.symbols();
    return defined.length > 0 || obstacle !== undefined;
}
function device_symbols_readSymbols(bundles, kernelNames, origin) {
    const modules = Array.from(bundles.values(), (code) => Bytes.of(code, origin));
    const symbols = modules.filter(isBitcode).flatMap(symbolsOfBitcode);
    // A kernel that is already native code has no bitcode.
    const kernels = kernelNames.map((name) => ({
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
function findObstacle(modules, definitions) {
    if (!modules.every(isBitcode))
        return 'has device code whose symbols cannot be read';
    // The compiler copies such a variable into every image of the program.
    const variable = definitions.find(({ role, isVariable }) => isVariable && role === 'export');
    if (variable)
        return `defines the device variable ${variable.name}`;
    // Any kernel may reach such a function, so the compiler puts them all in one image.
    const isIndirect = modules.some((code) => attributesOfBitcode(code).includes('indirectly'));
    return isIndirect ? 'has device functions that are called through pointers' : undefined;
}

// EXTERNAL MODULE: ./src/binary/binary.ts + 2 modules
var binary = __webpack_require__(86567);
// EXTERNAL MODULE: ./src/binary/offload/descriptor.ts
var descriptor = __webpack_require__(35546);
;// CONCATENATED MODULE: ./src/wrapper/objects/library-members.ts
// The edits that make a library's members pull in its registering objects, and how a later link undoes them.








const SYMBOL_PREFIX = '__sycl_windows_ci_kernels_';
/** Such a section is empty, or holds a line of JSON and then one bundle of the member's original device code. */
const KEPT_SECTION = '.sycl.ci';
const KEPT_VERSION = 1;
/** Such a section is readable, and is left out of the program. */
const library_members_BUNDLE_SECTION = 0x4000_0800;
const READ_ONLY_DATA = 0x4010_0040;
/** Makes a registering object fit for a library. With only static symbols, no linker would take it from there. */
function withSymbol(registering, name, directives = []) {
    const object = new CoffObject(Bytes.of(registering, 'The registering object'));
    const section = object.sections.find((it) => it.name.startsWith('.CRT$XC'));
    if (section === undefined)
        throw object.bytes.damaged('it has no initializer');
    // The compiler would take its images for bundles, and crash. A program keeps only these 8 characters anyway.
    const images = object.sections.filter((it) => it.name.startsWith(BUNDLE_MAGIC));
    const replace = new Map(images.map((it) => [it, { name: it.name.slice(0, 8), content: it.content.read() }]));
    const edit = { replace, define: { name, section } };
    return editCoff(object, directives.length === 0 ? edit : withDirective(object, directives.join(' '), edit));
}
/**
 * Makes a member pull in its library's registering objects. The compiler sees only `visible` of its device code, or it
 * would register the kernels again. The original is kept for a link that cannot use those objects.
 */
function withRegistrationRef(registration, member, visible) {
    const object = new CoffObject(member);
    const replace = new Map();
    const add = [];
    const emptied = { name: KEPT_SECTION, content: Buffer.alloc(0) };
    for (const section of object.sections) {
        const target = bundleTarget(section);
        if (visible.size === 0 && section.name.startsWith(`${BUNDLE_MAGIC}host-`))
            replace.set(section, emptied);
        if (target === undefined)
            continue;
        const content = visible.get(target);
        replace.set(section, content ? { content } : emptied);
        const header = Buffer.from(`${JSON.stringify({ version: KEPT_VERSION, section: section.name, ...registration })}\0`);
        add.push({
            name: KEPT_SECTION,
            characteristics: library_members_BUNDLE_SECTION,
            content: Buffer.concat([header, section.content.read()]),
        });
    }
    return editCoff(object, withDirective(object, `/INCLUDE:${registration.symbol}`, { replace, add }));
}
/** Returns an object's sections, with the device code that the compiler gave it. */
function library_members_originalSections({ sections }) {
    const kept = sections.filter(({ name, content }) => name === KEPT_SECTION && content.size > 0).map(readKept);
    if (kept.length === 0)
        return { sections };
    return {
        sections: [...sections.filter((section) => bundleTarget(section) === undefined), ...kept],
        registration: kept[0]?.registration,
    };
}
function readKept({ content }) {
    const header = content.cString(0);
    if (!header.startsWith(`{"version":${KEPT_VERSION},`))
        throw unknownLayout(content, 'device code from a newer release of this action');
    try {
        const { section, symbol, flags, plan } = JSON.parse(header);
        const registration = { symbol, flags: mergeFlags([flags]), plan };
        return { name: section.trim(), content: content.slice(Buffer.byteLength(header) + 1), registration };
    }
    catch {
        throw content.damaged('the record of its device link cannot be read');
    }
}
/** Makes an object that defines a library's symbol, so that the linker leaves the library's registering objects out. */
function inPlaceOfRegistration({ symbol }) {
    const bare = createCoff([{ name: '.rdata', characteristics: READ_ONLY_DATA, content: Buffer.alloc(1) }]);
    const object = new CoffObject(Bytes.of(bare, symbol));
    const [section] = object.sections;
    return editCoff(object, { define: section && { name: symbol, section } });
}
/** If a library is linked whole, the linker takes its registering objects anyway. So it gets the other members instead. */
function membersWithoutRegistration(library) {
    const isRegistration = (member) => readBinary(member)?.linkage.defines.some((name) => name.startsWith(SYMBOL_PREFIX)) ?? false;
    return Bytes.withFile(library, (bytes) => mapMembers(bytes, library, (member) => (isRegistration(member) ? [] : [Buffer.from(member.read())])).flat());
}

;// CONCATENATED MODULE: ./src/wrapper/objects/device-object.ts
// Reads the device code in a Windows object, whole, as the wrapper needs it.












/** Reads the device code among the inputs of a link or a library. */
function readDeviceInputs(files) {
    const inputs = files.map(readDeviceInput);
    return {
        objects: inputs.flatMap(({ object }) => object ?? []),
        libraries: inputs.flatMap(({ library }) => library ?? []),
        registered: registeredKernels(inputs.flatMap(({ registering }) => registering ?? [])),
    };
}
function readDeviceInput(file) {
    return Bytes.withFile(file, (bytes) => {
        if (isArchive(bytes)) {
            const members = mapMembers(bytes, file, (content, { name }) => readDeviceObject(content, file, name) ?? []).flat();
            return members.length > 0 ? { library: { file, members } } : {};
        }
        if (!mayHoldDeviceCode(bytes))
            return {};
        const object = readDeviceObject(bytes, file);
        return object ? { object } : { registering: readPart(bytes) };
    });
}
/** Returns undefined for a file without code that awaits a device link. */
function readDeviceObject(bytes, file, member) {
    if (!mayHoldDeviceCode(bytes))
        return undefined;
    const coff = new CoffObject(bytes);
    if (coff.sections.some(holdsPackages)) {
        throw new Failure('new-offload-driver', `${bytes.name} was compiled with --offload-new-driver, which this action cannot link. Remove that flag. If it is this compiler's default, compile the object within this build, or add --no-offload-new-driver.`);
    }
    const { sections, registration } = originalSections(coff);
    const code = sections.flatMap((section) => {
        const target = bundleTarget(section);
        return target === undefined ? [] : { target, content: Buffer.from(section.content.read()) };
    });
    if (code.length === 0)
        return undefined;
    const isFinished = ({ target }) => target.includes('_image-');
    const kernels = [...compiledKernels([{ compiled: readDeviceCode({ sections, linked: false }) }])];
    const bundles = new Map(code.filter((it) => !isFinished(it)).map(({ target, content }) => [target, content]));
    let symbols;
    return {
        file,
        member,
        kernels,
        listed: readSymbolTable(sections).map(({ name }) => name),
        bundles,
        symbols: () => (symbols ??= readSymbols(bundles, kernels, objectName({ file, member }))),
        finished: code.filter(isFinished).map(({ content }) => content),
        asksForRuntime: coff.directives().some((option) => /^[-/]defaultlib:sycl\d/i.test(option)),
        registration,
    };
}
/** Most objects hold no device code and may have thousands of sections, so only their table of names is searched. */
function mayHoldDeviceCode(bytes) {
    if (!isCoffObject(bytes))
        return false;
    const bigobj = bytes.u16(0) === 0;
    return namesDeviceCode(bytes.read(bigobj ? bytes.u32(48) + bytes.u32(52) * 20 : bytes.u32(8) + bytes.u32(12) * 18));
}
function objectName({ file, member }) {
    return member === undefined ? path.basename(file) : `${path.basename(file)}(${path.win32.basename(member)})`;
}
function isPortableBundle(bundle) {
    return bundle.startsWith(`${PORTABLE_TARGET}-`);
}
/**
 * Returns an object's code for each target. A function's portable code also serves the native code that calls it. A kernel's
 * never does: for a GPU target, the front end gives a kernel with a kernel_handler one more argument.
 */
function bundlesFor(object, settings) {
    const [, portable] = [...object.bundles].find(([bundle]) => isPortableBundle(bundle)) ?? [];
    const named = (entries) => Object.assign(new Map(entries), { origin: objectName(object) });
    if (portable === undefined || object.finished.length > 0 || object.kernels.length > 0)
        return named(object.bundles);
    const targets = [...nativeTargets(settings), GPU_TARGET];
    const bundleOf = (target) => `${GPU_TARGET}-unknown-unknown${target === GPU_TARGET ? '' : target.replace('intel_gpu_', '-')}`;
    return named([...targets.map((target) => [bundleOf(target), portable]), ...object.bundles]);
}
/** Makes an object with this device code alone, so that neither host code nor a time stamp changes the key of its link. */
function objectWith(bundles) {
    // One byte tells the compiler that the host code is the object itself.
    const host = ['host-x86_64-pc-windows-msvc', Buffer.alloc(1)];
    const all = [...Array.from(bundles, ([bundle, content]) => [`sycl-${bundle}`, content]), host];
    return createCoff(all.map(([id, content]) => ({ name: BUNDLE_MAGIC + id, characteristics: BUNDLE_SECTION, content })));
}


/***/ }),

/***/ 51993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ relay),
/* harmony export */   d1: () => (/* binding */ runCommand),
/* harmony export */   qI: () => (/* binding */ runTool)
/* harmony export */ });
/* unused harmony exports DeviceLinkFailure, mustRunTool */
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _compiler_response_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30181);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74296);
/* harmony import */ var _system_launch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53982);
// Starts the real tools. `runProcess` would not do here: a build system reads the two output streams apart, and Ninja
// owns the deadline and signals its own process group.







/** cmd.exe, which a batch file needs, takes 8,191 characters. */
const MAX_COMMAND_LENGTH = 8000;
/** A tool of the device link ran, and refused its input. */
class DeviceLinkFailure extends (/* unused pure expression or super */ null && (Failure)) {
}
async function runTool(program, args, wrapper, options = {}) {
    const { cwd = wrapper.cwd, syntax, capture } = options;
    const isLong = syntax !== undefined && [...program, ...args].join('" "').length > MAX_COMMAND_LENGTH;
    if (isLong) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_3___default().join(wrapper.tempDir, `sycl-windows-ci-${crypto.randomUUID()}.rsp`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)(file, (0,_compiler_response_file_js__WEBPACK_IMPORTED_MODULE_4__/* .formatResponseFile */ .d5)(args, syntax));
        const run = runTool(program, [`@${file}`], wrapper, { cwd, capture });
        return run.finally(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(file, { force: true, maxRetries: 3 }));
    }
    const launch = (0,_system_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .planLaunch */ .NC)([...program, ...args], cwd, { ...wrapper, env: withOclocOnPath(wrapper) });
    const stdio = capture ? ['ignore', 'pipe', 'pipe'] : 'inherit';
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(launch.file, launch.args, {
        cwd,
        env: launch.env,
        stdio,
        windowsVerbatimArguments: launch.verbatim,
    });
    const stdout = [];
    const stderr = [];
    child.stdout?.on('data', (chunk) => stdout.push(chunk));
    child.stderr?.on('data', (chunk) => stderr.push(chunk));
    await (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close').catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('tool-missing', `Cannot run ${launch.file}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .bD)(error)}`);
    });
    return { status: child.exitCode ?? 1, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr) };
}
function runCommand(command, wrapper, options) {
    return runTool(command.program, command.args, wrapper, { syntax: command.compiler.syntax, ...options });
}
/** Runs a tool whose output is shown only if it fails. */
async function mustRunTool(program, args, wrapper, options = {}) {
    const result = await runTool(program, args, wrapper, { ...options, capture: true });
    if (result.status === 0)
        return result;
    relay(result);
    const name = path.basename(program[0] ?? '');
    throw new DeviceLinkFailure('device-link-failed', `${name} exited with ${result.status} in a device link. Its output is in the log.`);
}
/** A later step of the job may not have ocloc's folder on its PATH. */
function withOclocOnPath({ env, settings: { ocloc } }) {
    if (ocloc === undefined)
        return env;
    return env.with({ PATH: [...new Set([...env.list('PATH'), node_path__WEBPACK_IMPORTED_MODULE_3___default().dirname(ocloc)])].join(env.delimiter) });
}
/** Shows what was captured, and returns the status. */
function relay({ status, stdout, stderr }) {
    writeAll(1, stdout);
    writeAll(2, stderr);
    return status;
}
/** Ninja gives both streams one pipe. `process.stdout` would queue what does not fit, and stderr would cut into it. */
function writeAll(descriptor, content) {
    for (let done = 0; done < content.length;) {
        try {
            done += (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeSync)(descriptor, content, done);
        }
        catch (error) {
            if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(error) !== 'EAGAIN')
                throw error;
        }
    }
}


/***/ })

};
