export const id = 168;
export const ids = [168];
export const modules = {

/***/ 25345:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readInputs: () => (/* binding */ readInputs),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/cmake/testing/arguments.ts
var testing_arguments = __webpack_require__(35544);
// EXTERNAL MODULE: ./src/cmake/testing/pack.ts
var pack = __webpack_require__(27839);
// EXTERNAL MODULE: ./src/cmake/cache.ts
var cache = __webpack_require__(35481);
// EXTERNAL MODULE: ./src/command/testing/commands.ts
var testing_commands = __webpack_require__(44858);
// EXTERNAL MODULE: ./src/command/testing/pack.ts
var testing_pack = __webpack_require__(25569);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/meson/introspection.ts
var introspection = __webpack_require__(49729);
// EXTERNAL MODULE: ./src/meson/testing/arguments.ts
var meson_testing_arguments = __webpack_require__(32053);
// EXTERNAL MODULE: ./src/meson/testing/pack.ts
var meson_testing_pack = __webpack_require__(38872);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(99768);
// EXTERNAL MODULE: ./src/system/hashes.ts
var hashes = __webpack_require__(17337);
// EXTERNAL MODULE: ./src/testing/build-contents.ts
var build_contents = __webpack_require__(24615);
// EXTERNAL MODULE: ./src/binary/binary.ts + 2 modules
var binary = __webpack_require__(86567);
// EXTERNAL MODULE: ./src/binary/bytes.ts
var bytes = __webpack_require__(62030);
// EXTERNAL MODULE: ./src/binary/elf.ts
var elf = __webpack_require__(12168);
// EXTERNAL MODULE: ./src/binary/pe.ts
var pe = __webpack_require__(26370);
;// CONCATENATED MODULE: ./src/testing/pack/built-in-paths.ts
// A path that is compiled into a program cannot be moved with the pack.









const READ_ONLY_DATA = /^\.(rodata|rdata)/;
/** `__FILE__` and debug information name such files, but the program does not open them. */
const SOURCE_OR_OBJECT = /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|inc|inl|ipp|tcc|def|asm|s|pdb|o|obj)$/i;
const BUILD_FILES = ['meson.build', 'CMakeLists.txt', 'build.ninja'];
function findBuiltInPaths(collector, context) {
    const { sourceDir, buildDir } = collector;
    const own = new Set([...collector.files.values()].map(({ source }) => source).filter((it) => collector.placeOf(it)));
    return [...own].flatMap((program) => {
        const paths = pathsWithin(program, [sourceDir, buildDir]);
        const data = paths.filter((it) => ((0,system_files/* isFile */.fo)(it) ? !SOURCE_OR_OBJECT.test(it) : (0,system_files/* isFolder */.lQ)(it) && !holdsSources(it)));
        const named = data.length > 0 ? data : paths.filter(system_files/* isFolder */.lQ);
        if (named.length === 0)
            return [];
        const shown = (0,system_files/* showPath */.P8)(program, context);
        const message = `${shown} has ${(0,wording/* listSome */.XT)(named, 3)} compiled into it, which the test machine will not have. ` +
            'Pass paths to a test as arguments or in its environment, or leave the test out.';
        const subjects = named.map((file) => [shown, file]);
        if (data.length === 0)
            return [(0,problem/* warning */.$e)('path-compiled-into-test', message, { subjects })];
        return [(0,problem/* error */.z3)('path-compiled-into-test', message, { title: 'A test cannot be moved', subjects })];
    });
}
/** A program may name a folder of sources only to shorten the file names in its messages. */
function holdsSources(folder) {
    return (0,folders/* namesIn */.wX)(folder).some((name) => SOURCE_OR_OBJECT.test(name) || BUILD_FILES.includes(name));
}
function pathsWithin(file, folders) {
    const starts = new Set(folders.flatMap((folder) => [folder, folder.replaceAll((external_node_path_default()).sep, '/')]));
    return bytes/* Bytes */.I.withFile(file, (bytes) => {
        const sections = (0,pe/* hasPeSignature */.K5)(bytes) || (0,elf/* isLinkedX64Elf */.HY)(bytes) ? ((0,binary/* readBinary */.C)(bytes)?.sections ?? []) : [];
        const found = new Set();
        for (const { content } of sections.filter(({ name }) => READ_ONLY_DATA.test(name))) {
            const data = content.read();
            for (const start of starts) {
                for (let at = data.indexOf(start); at >= 0; at = data.indexOf(start, at + 1)) {
                    found.add(external_node_path_default().resolve(data.toString('utf8', at, Math.max(at, data.indexOf(0, at)))));
                }
            }
        }
        return [...found];
    });
}

// EXTERNAL MODULE: ./src/testing/pack/collector.ts
var pack_collector = __webpack_require__(88735);
// EXTERNAL MODULE: ./src/dlls/own-dlls.ts
var own_dlls = __webpack_require__(81459);
// EXTERNAL MODULE: ./src/compiler/oneapi-folders.ts
var oneapi_folders = __webpack_require__(1249);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/dlls/dll-names.ts + 1 modules
var dll_names = __webpack_require__(32641);
// EXTERNAL MODULE: ./src/dlls/modules.ts
var modules = __webpack_require__(49748);
// EXTERNAL MODULE: ./src/dlls/sources.ts
var dlls_sources = __webpack_require__(87471);
// EXTERNAL MODULE: ./src/dlls/staging/report.ts
var report = __webpack_require__(93197);
// EXTERNAL MODULE: ./src/dlls/staging/staging.ts + 4 modules
var staging = __webpack_require__(2596);
// EXTERNAL MODULE: ./src/testing/harness.ts
var harness = __webpack_require__(29092);
// EXTERNAL MODULE: ./src/testing/pack/pack-file.ts
var pack_file = __webpack_require__(39894);
;// CONCATENATED MODULE: ./src/testing/pack/libraries.ts
// Adds sycl-ls to a pack, and the libraries that the pack's programs load.



















const SYSTEM_FOLDERS = ['/lib', '/usr/lib'].flatMap((lib) => [`${lib}/x86_64-linux-gnu`, `${lib}64`, lib]);
/** These come with the C library or with a GPU's driver, and a packed copy would hide the machine's. */
const MACHINE_LIBRARY = /^(ld-linux.*|lib(c|m|dl|rt|pthread|util|OpenCL|ze_loader|cuda))\.so/;
const LINUX_RUNTIME = /^libsycl(-preview)?\.so/;
/** The runtime loads these from beside it by name. An adapter whose driver is absent just finds no device. */
const LOADED_BY_RUNTIME = /^(lib(ur_adapter_\w+\.so\.\d+|pi_\w+\.so)|libsycl-(fallback|native)-.*\.spv)$/;
const NO_SYCL_LS = 'The tests use SYCL, and sycl-ls is not beside its runtime. Run setup-oneapi first, or name its folder in "search".';
async function addLibraries(collector, request, context) {
    const files = Array.from(collector.files.values(), ({ source }) => source);
    const forWindows = files.filter((file) => (0,modules/* hasModuleName */.uG)(file) && bytes/* Bytes */.I.withFile(file, pe/* hasPeSignature */.K5));
    const forLinux = files.filter((file) => bytes/* Bytes */.I.withFile(file, elf/* isLinkedX64Elf */.HY));
    // A Linux build may have Windows files as test data.
    if (context.platform !== 'win32' && (forLinux.length > 0 || forWindows.length === 0)) {
        return { platform: 'linux', libraryFolders: addSharedObjects(forLinux, collector, request, context) };
    }
    await addDlls(forWindows, collector, request, context);
    return { platform: 'windows', libraryFolders: [] };
}
/** Puts the DLLs beside each program, where Windows looks before it looks in System32. */
async function addDlls(binaries, collector, { search, exclude, targets }, context) {
    const own = [...(0,own_dlls/* foldersOfOwnDlls */.k)(targets), ...[...collector.searched].filter((it) => collector.placeOf(it))];
    const sources = (0,dlls_sources/* findSources */.I)([...search, ...own.filter(system_files/* isFolder */.lQ)], context);
    // The staging is only planned, so this folder is never created.
    const top = external_node_path_default().join(context.tempDir, crypto.randomUUID());
    const stage = async (byPlace) => {
        const destinations = Array.from(byPlace, ([place, files]) => {
            return { folder: external_node_path_default().join(top, place), roots: files.map(modules/* readWindowsModule */.MI), placed: new Set() };
        });
        const builds = [{ folder: collector.buildDir, targets }];
        const plan = await (0,staging/* planStaging */.J)(destinations, { sources, builds, include: [], exclude });
        (0,harness/* stopUnlessAllowed */.tI)((0,report/* stagingProblems */._V)(plan, sources, context), context);
        for (const problem of plan.warnings)
            context.report(problem);
        for (const { source, target } of plan.files) {
            collector.files.set(external_node_path_default().relative(top, target).replaceAll((external_node_path_default()).sep, '/'), { source });
        }
        return plan.files.map(({ source }) => source);
    };
    const staged = await stage((0,collections/* groupBy */.$z)(binaries, (file) => external_node_path_default().posix.dirname(collector.placeOf(file) ?? '')));
    const runtime = staged.find((file) => (0,dll_names/* syclRuntimeVersion */.MC)(external_node_path_default().basename(file)) !== undefined);
    if (runtime === undefined)
        return;
    const folders = [external_node_path_default().dirname(runtime), ...sources.search, ...sources.oneapi];
    const syclLs = folders.map((folder) => external_node_path_default().join(folder, 'sycl-ls.exe')).find(system_files/* isFile */.fo);
    if (syclLs === undefined)
        throw new errors/* Failure */.HR('tool-missing', NO_SYCL_LS);
    await stage([[pack_file/* RUNTIME */.lr.bin, [syclLs]]]);
}
/** The project's libraries stay in place, and their folders are returned. All others go into one folder. */
function addSharedObjects(binaries, collector, { search, exclude, targets }, context) {
    const searchedInstalls = search.flatMap((folder) => [folder, ...(0,oneapi_folders/* componentsOf */.ct)(folder, context)]);
    const installs = [...searchedInstalls, ...(0,oneapi_folders/* findComponents */.IC)(context)];
    const elsewhere = [
        ...collector.searched,
        ...search,
        ...context.env.list('LD_LIBRARY_PATH'),
        ...targets.map(({ file }) => external_node_path_default().dirname(file)),
        ...installs.map((folder) => external_node_path_default().join(folder, 'lib')),
        ...SYSTEM_FOLDERS,
    ];
    const ownFolders = new Set();
    const addRuntime = (source, folder = pack_file/* RUNTIME */.lr.lib) => {
        const place = `${folder}/${external_node_path_default().basename(source)}`;
        if (collector.files.has(place))
            return [];
        collector.files.set(place, { source });
        return [source];
    };
    const add = (library) => {
        const name = external_node_path_default().basename(library);
        if (LINUX_RUNTIME.test(name)) {
            const syclLs = external_node_path_default().resolve(library, '../../bin/sycl-ls');
            if (!(0,system_files/* isFile */.fo)(syclLs))
                throw new errors/* Failure */.HR('tool-missing', NO_SYCL_LS);
            const loaded = (0,folders/* pathsIn */.Mr)(external_node_path_default().dirname(library)).filter((file) => LOADED_BY_RUNTIME.test(external_node_path_default().basename(file)));
            return [...[library, ...loaded].flatMap((file) => addRuntime(file)), ...addRuntime(syclLs, pack_file/* RUNTIME */.lr.bin)];
        }
        if (collector.placeOf(library) === undefined)
            return addRuntime(library);
        ownFolders.add(external_node_path_default().posix.dirname(collector.add(library)));
        return [library];
    };
    (0,collections/* reachableFrom */.im)(binaries, (file) => {
        const { loads = [], runPath = [] } = bytes/* Bytes */.I.withFile(file, (bytes) => ({ ...(0,binary/* readBinary */.C)(bytes) }));
        const ownPath = runPath.map((entry) => entry.replace(/\$(ORIGIN|\{ORIGIN\})/, () => external_node_path_default().dirname(file)));
        const folders = [...ownPath, ...elsewhere];
        return loads.flatMap((name) => {
            const isExcluded = exclude.some((pattern) => (0,core_text/* matchesWildcard */._W)(name.toLowerCase(), pattern));
            if (isExcluded || MACHINE_LIBRARY.test(name))
                return [];
            const library = folders.map((folder) => external_node_path_default().resolve(folder, name)).find(system_files/* isFile */.fo);
            if (library === undefined) {
                if (LOADED_BY_RUNTIME.test(external_node_path_default().basename(file)))
                    return [];
                const found = `${(0,system_files/* showPath */.P8)(file, context)} needs ${name}, which was not found.`;
                const advice = 'Name its folder in "search", or the library in "exclude".';
                throw new errors/* Failure */.HR('pack-library-not-found', `${found} ${advice}`);
            }
            // Even a bare test machine has its system's C++ library.
            const isBase = /^lib(stdc\+\+|gcc_s|z)\./.test(name) && SYSTEM_FOLDERS.includes(external_node_path_default().dirname(library));
            return isBase ? [] : add(library);
        });
    });
    return [...ownFolders];
}

;// CONCATENATED MODULE: ./src/testing/pack/pack.ts
// The flow of pack-tests.














async function packTests(tests, options, context) {
    const { system, sourceDir, build } = tests;
    await requireReplaceable(options.to, context);
    const collector = new pack_collector/* Collector */.gR(sourceDir, build.folder, options.include, context);
    const described = tests.describe(collector);
    const targets = (await build.readTargets()) ?? [];
    const libraries = await addLibraries(collector, { ...options, targets }, context);
    const problems = context.allow(findBuiltInPaths(collector, context));
    if (problems.some(problem/* isError */.bJ))
        return { problems, bytes: 0 };
    const contents = new build_contents/* BuildContents */.H(build, { ...context, workspace: build.folder });
    const plan = {
        version: pack_file/* PACK_VERSION */.RB,
        system,
        ...libraries,
        buildDir: collector.placeOf(build.folder) ?? '',
        programs: [...collector.programs].sort(),
        folders: [...collector.folders].sort(),
        // A pack runs only on the system that its programs are for.
        inventory: { ...(await contents.inventory()), isForOtherSystem: undefined },
        tests: described,
    };
    let pack;
    await (0,system_files/* createAtomically */.gY)(options.to, async (folder) => {
        await (0,promises_.mkdir)(folder);
        pack = { ...plan, files: await storeFiles(collector, folder) };
        await (0,promises_.writeFile)(external_node_path_default().join(folder, pack_file/* PACK_FILE */.P0), `${JSON.stringify(pack, undefined, 1)}\n`);
        await (0,system_files/* removePath */._b)(options.to);
    });
    const bytes = filesBelow(options.to).reduce((sum, name) => sum + ((0,system_files/* statOf */._N)(external_node_path_default().join(options.to, name))?.size ?? 0), 0);
    return { problems, pack, bytes };
}
/** An earlier pack is replaced, if it holds nothing but what we put there. */
async function requireReplaceable(folder, context) {
    if (!(0,system_files/* isFile */.fo)(folder) && (0,folders/* isEmptyOrAbsent */.IU)(folder))
        return;
    const ours = (0,pack_file/* isPack */.Cw)(folder) ? (await (0,pack_file/* readPack */.wh)(folder)).files.map(({ path, stored = path }) => stored) : [];
    const known = new Set([pack_file/* PACK_FILE */.P0, ...ours]);
    const others = filesBelow(folder).filter((name) => !known.has(name) && !name.startsWith(`${pack_file/* RUN_FOLDER */.P8}/`));
    if ((0,pack_file/* isPack */.Cw)(folder) && others.length === 0)
        return;
    const held = others.length > 0 ? `holds ${(0,wording/* listSome */.XT)(others, 3)}` : 'exists';
    const found = `${(0,system_files/* showPath */.P8)(folder, context)} ${held}, which pack-tests did not make.`;
    throw new errors/* Failure */.HR('pack-folder-not-empty', `${found} Set "to" to a new or empty folder.`);
}
function filesBelow(folder) {
    const names = (0,system_files/* isFolder */.lQ)(folder) ? (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' }) : [];
    return names.filter((name) => (0,system_files/* isFile */.fo)(external_node_path_default().join(folder, name))).map((name) => name.replaceAll((external_node_path_default()).sep, '/'));
}
async function storeFiles({ files }, folder) {
    const byHash = new Map();
    const taken = new Set();
    const packed = [];
    // sycl-ls must start from the pack as it is, so a DLL that it shares with the tests is stored beside it.
    const isRuntime = (place) => Number(Object.values(pack_file/* RUNTIME */.lr).includes(external_node_path_default().posix.dirname(place)));
    for (const [place, { source, template }] of [...files].sort(([a], [b]) => isRuntime(b) - isRuntime(a))) {
        const name = storableName(place, taken);
        const target = external_node_path_default().join(folder, name);
        const known = template === undefined ? await (0,hashes/* hashFile */.DC)(source) : undefined;
        const earlier = known === undefined || isRuntime(place) ? undefined : byHash.get(known);
        if (earlier === undefined) {
            await (0,promises_.mkdir)(external_node_path_default().dirname(target), { recursive: true });
            await (template === undefined ? (0,promises_.copyFile)(source, target) : (0,promises_.writeFile)(target, template));
        }
        const sha256 = known ?? (await (0,hashes/* hashFile */.DC)(target));
        const stored = earlier ?? name;
        byHash.set(sha256, stored);
        packed.push({
            path: place,
            ...(stored !== place && { stored }),
            sha256,
            ...((0,pack_collector/* isExecutable */.TV)(source) && { executable: true }),
            ...(template !== undefined && { template: true }),
        });
    }
    return packed;
}
/** upload-artifact leaves out hidden files and refuses some characters, and Windows ignores letter case. */
function storableName(place, taken) {
    let name = place.replace(/(?<=^|\/)\.|["<>:|*?\r\n\\]/g, '_');
    while (taken.has(name.toLowerCase()))
        name += '_';
    taken.add(name.toLowerCase());
    return name;
}

// EXTERNAL MODULE: ./actions/command-test.ts + 1 modules
var command_test = __webpack_require__(23823);
;// CONCATENATED MODULE: ./actions/pack-tests.ts














function readInputs(inputs, context) {
    const buildDir = inputs.path('build-dir');
    const to = inputs.path('to');
    if ((0,system_files/* isInside */.FK)(buildDir, to))
        throw inputs.invalid('to', 'a folder that does not hold build-dir');
    return {
        to,
        include: inputs.lines('include'),
        search: inputs.lines('search').map((line) => (0,system_files/* resolveUserPath */.T8)(line, context.workspace)),
        exclude: inputs.words('exclude').map((name) => name.toLowerCase()),
        select: inputs.optional('commands') ? readCommands(inputs, buildDir) : readSelection(inputs, buildDir, context),
    };
}
function readCommands(inputs, buildDir) {
    (0,testing_commands/* refuseHarnessInputs */.Y8)(inputs);
    const commands = (0,testing_commands/* parseCommands */.Gr)(inputs.text('commands'));
    if (commands.length === 0)
        throw inputs.invalid('commands', 'a command on each line');
    const selection = inputs.words('tests');
    return (context) => {
        const suite = (0,command_test.suiteOf)({ commands, buildDir, paths: [] }, context.tempDir, context);
        return (0,testing_pack/* commandsToPack */.u)(suite, selection, context);
    };
}
function readSelection(inputs, buildDir, context) {
    const isMeson = (0,introspection/* isBuildDirectory */.c)(buildDir);
    if (!isMeson && !(0,system_files/* isFile */.fo)((0,cache/* cacheFile */.N)(buildDir))) {
        const found = `${(0,system_files/* showPath */.P8)(buildDir, context)} is not a Meson or CMake build directory.`;
        throw new errors/* Failure */.HR('test-build-not-found', `${found} Check "build-dir", build first, or set "commands".`);
    }
    const groups = isMeson ? 'suites' : 'labels';
    const other = isMeson ? 'labels' : 'suites';
    if (inputs.optional(other))
        throw new errors/* UsageError */.eb(`This build has no "${other}". Use the input "${groups}".`);
    const selection = [inputs.words(groups), inputs.arguments('args'), inputs.words('tests')];
    const common = { buildDir, source: context.workspace, isBuildDirSet: true };
    return (runContext) => isMeson
        ? (0,meson_testing_pack/* mesonTestsToPack */.g)({ ...common, args: (0,meson_testing_arguments/* readTestArguments */.D)(...selection) }, runContext)
        : (0,pack/* cmakeTestsToPack */.$)({ ...common, args: (0,testing_arguments/* readCtestArguments */.E)(...selection) }, runContext);
}
async function run(options, context) {
    const tests = await options.select(context);
    const include = options.include.length === 0 ? [] : await (0,globs/* expandGlobs */.GE)(options.include, context);
    const { pack, bytes, problems } = await packTests(tests, { ...options, include }, context);
    if (pack === undefined)
        return { headline: 'Nothing was packed', outputs: {}, problems };
    const needs = pack.programs.length === 0 ? [] : [{ paragraph: `The test machine needs: ${pack.programs.join(', ')}.` }];
    const files = pack.files.map(({ path }) => ({ code: path }));
    return {
        headline: `${(0,wording/* plural */.LS)(tests.count, 'test')} packed in ${(0,system_files/* showPath */.P8)(options.to, context)}: ${(0,wording/* formatBytes */.z3)(bytes)}`,
        outputs: { tests: tests.count, bytes },
        problems,
        details: [...needs, { details: (0,wording/* plural */.LS)(files.length, 'file'), blocks: [{ list: files }] }],
    };
}


/***/ }),

/***/ 31165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isStale),
/* harmony export */   i: () => (/* binding */ updateNinjaFile)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87848);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99784);
/* harmony import */ var _build_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25979);
// What we ask of Ninja itself.






function findNinja(context) {
    return [context.env.get('NINJA') ?? 'ninja', 'ninja-build'].map((name) => (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .findProgram */ .Kp)(name, context)).find(Boolean);
}
/** Returns the end of Ninja's output, or undefined if Ninja is missing or fails. */
async function runNinja(buildDir, args, context) {
    const ninja = findNinja(context);
    const result = ninja && (await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)([ninja, '-C', buildDir, ...args], context, { output: 'quiet' }));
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


/***/ }),

/***/ 86684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ outputOf),
/* harmony export */   k: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var _actions_exec__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41955);
/* harmony import */ var _core_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6903);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _command_log_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29091);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53982);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87848);
// Short questions to tools, such as --version. Anything that may hang needs `runProcess`, which has a deadline.






// The library closes standard input only by calling `end(input)`. Writing even an empty buffer there crashes us with
// EPIPE if the tool has already exited. `end` takes a function for its callback, and then writes nothing.
const NO_INPUT = (() => undefined);
async function ask([name = '', ...args], context) {
    const { workspace: cwd, env } = context;
    const program = (0,_launch_js__WEBPACK_IMPORTED_MODULE_3__/* .locateProgram */ .zx)(name, cwd, context);
    (0,_command_log_js__WEBPACK_IMPORTED_MODULE_5__/* .logCommand */ .Q)([program, ...args]);
    // The library parses its first argument as a command line.
    const quoted = `"${program.replaceAll('"', '\\"')}"`;
    const options = { cwd, env: (0,_launch_js__WEBPACK_IMPORTED_MODULE_3__/* .childEnvironment */ .Qc)(env), input: NO_INPUT, silent: true, ignoreReturnCode: true };
    const { exitCode, stdout, stderr } = await (0,_actions_exec__WEBPACK_IMPORTED_MODULE_0__/* .getExecOutput */ .H)(quoted, args, options).catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('tool-missing', `Cannot run ${program} in ${cwd}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    });
    // A tool that a signal killed has no exit code.
    return { exitCode: Number.isInteger(exitCode) ? exitCode : 128, stdout, output: stdout + stderr };
}
/** Returns the standard output of a tool that must succeed. */
async function outputOf(command, context) {
    const { exitCode, stdout, output } = await ask(command, context);
    if (exitCode === 0)
        return stdout;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('tool-failed', (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .describeFailedRun */ .mV)((0,_core_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .showCommand */ .TB)(command), { exitCode, stdout, tail: output }));
}


/***/ })

};
