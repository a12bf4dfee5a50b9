export const id = 327;
export const ids = [327];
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
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/meson/introspection.ts
var introspection = __webpack_require__(49729);
// EXTERNAL MODULE: ./src/meson/testing/arguments.ts
var meson_testing_arguments = __webpack_require__(32053);
// EXTERNAL MODULE: ./src/meson/testing/pack.ts
var testing_pack = __webpack_require__(38872);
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
    const plan = {
        version: pack_file/* PACK_VERSION */.RB,
        system,
        ...libraries,
        buildDir: collector.placeOf(build.folder) ?? '',
        programs: [...collector.programs].sort(),
        folders: [...collector.folders].sort(),
        inventory: await new build_contents/* BuildContents */.H(build, { workspace: build.folder }).inventory(),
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
        select: readSelection(inputs, buildDir, context),
    };
}
function readSelection(inputs, buildDir, context) {
    const isMeson = (0,introspection/* isBuildDirectory */.c)(buildDir);
    if (!isMeson && !(0,system_files/* isFile */.fo)((0,cache/* cacheFile */.N)(buildDir))) {
        const found = `${(0,system_files/* showPath */.P8)(buildDir, context)} is not a Meson or CMake build directory.`;
        throw new errors/* Failure */.HR('test-build-not-found', `${found} Check "build-dir", or build first.`);
    }
    const groups = isMeson ? 'suites' : 'labels';
    const other = isMeson ? 'labels' : 'suites';
    if (inputs.optional(other))
        throw new errors/* UsageError */.eb(`This build has no "${other}". Use the input "${groups}".`);
    const selection = [inputs.words(groups), inputs.arguments('args'), inputs.words('tests')];
    const common = { buildDir, source: context.workspace, isBuildDirSet: true };
    return (runContext) => isMeson
        ? (0,testing_pack/* mesonTestsToPack */.g)({ ...common, args: (0,meson_testing_arguments/* readTestArguments */.D)(...selection) }, runContext)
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

/***/ 35481:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ cacheFile),
/* harmony export */   x: () => (/* binding */ readCache)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
// CMakeCache.txt



function cacheFile(buildDir) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().join(buildDir, 'CMakeCache.txt');
}
async function readCache(buildDir) {
    const entries = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextFile */ .Gu)(cacheFile(buildDir))).flatMap((line) => {
        const [, name, type = '', value = ''] = /^(\w[^:]*):(\w+)=(.*)/.exec(line) ?? [];
        return name === undefined ? [] : [[name, { type, value }]];
    });
    return new Map(entries);
}


/***/ }),

/***/ 33354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P9: () => (/* binding */ linksOfNinja),
/* harmony export */   Ss: () => (/* binding */ linksOfMakefiles),
/* harmony export */   o1: () => (/* binding */ LINK_RULE)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _ninja_build_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25979);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75478);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99768);
// What a CMake build links from what. It is read from the generated build files, since the File API answers only
// those who asked before CMake ran, and lists neither objects nor the real link commands.






const LINK_RULE = /_(EXECUTABLE|(?:STATIC|SHARED|MODULE)_LIBRARY)_LINKER__/;
const LINKED_CUSTOM_OUTPUT = /\.(exe|dll|pyd|so)$/i;
async function linksOfNinja(buildDir, locate) {
    // Ninja Multi-Config has a file for each configuration. Those that were built count, or else the default one.
    const names = (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)(buildDir).filter((name) => /^build-.+\.ninja$/.test(name));
    const configurations = await Promise.all(names.map((name) => linksOfNinjaFile(buildDir, name, locate)));
    const built = configurations.filter((links) => links.some(({ file }) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(file))).flat();
    return built.length > 0 ? built : linksOfNinjaFile(buildDir, 'build.ninja', locate);
}
async function linksOfNinjaFile(buildDir, name, locate) {
    const { edges, defaults } = await (0,_ninja_build_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readNinjaFile */ .Rg)(buildDir, name);
    const makers = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .indexBy */ .wQ)(edges, ({ outputs }) => outputs);
    const makersOf = (files) => files.flatMap((file) => makers.get(file) ?? []);
    const byDefault = new Set((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .reachableFrom */ .im)(makersOf(defaults), (edge) => makersOf([...edge.inputs, ...edge.orderOnly])));
    return edges.flatMap((edge) => {
        const builtByDefault = byDefault.has(edge);
        if (LINK_RULE.test(edge.rule)) {
            const [file = '', ...aliases] = edge.outputs.map(locate);
            return { file, aliases, inputs: edge.inputs.map(locate), builtByDefault };
        }
        // Each output is listed once more, under ${cmake_ninja_workdir}.
        const made = edge.rule === 'CUSTOM_COMMAND' ? edge.outputs.filter((it) => !it.startsWith('${')) : [];
        const binaries = made.filter((output) => LINKED_CUSTOM_OUTPUT.test(output));
        return binaries.map((output) => ({ file: locate(output), aliases: [], inputs: [], builtByDefault }));
    });
}
/** Reads the files of Unix Makefiles, NMake and similar generators. */
async function linksOfMakefiles(buildDir, locate) {
    const own = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(buildDir, 'CMakeFiles');
    const order = await readMakefile(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(own, 'Makefile2'), locate);
    const byDefault = new Set((0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .reachableFrom */ .im)([locate('all')], (rule) => order.get(rule) ?? []));
    const links = [];
    for (const folder of (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .splitLines */ .uz)(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .Gu)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(own, 'TargetDirectories.txt'))).map(locate)) {
        const makefile = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'build.make');
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(makefile))
            continue;
        for (const [file, inputs] of await readMakefile(makefile, locate)) {
            // Of the rules that depend on the makefile itself, only a link has a target outside its folder.
            const isLink = inputs.includes(makefile) && !file.startsWith(folder + (node_path__WEBPACK_IMPORTED_MODULE_0___default().sep));
            if (!isLink && !(LINKED_CUSTOM_OUTPUT.test(file) && !/\.so\.\d/.test(inputs.join())))
                continue;
            const aliases = /\.dll$/i.test(file) ? [file.replace(/dll$/i, 'lib')] : [];
            links.push({ file, aliases, inputs, builtByDefault: byDefault.has(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'all')) });
        }
    }
    return links;
}
/** Returns the prerequisites of each target. CMake writes one to a line, and quotes or escapes its spaces. */
async function readMakefile(file, locate) {
    const toPath = (word) => locate(word.replaceAll('"', '').replace(/\\([ #])|\$(\$)/g, '$1$2'));
    const rules = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .splitLines */ .uz)(await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .Gu)(file)).flatMap((line) => {
        const colon = /^[^\s#.]|^\.\.?[\\/]/.test(line) ? line.indexOf(': ') : -1;
        return colon < 0 ? [] : { target: toPath(line.slice(0, colon)), input: toPath(line.slice(colon + 2)) };
    });
    const byTarget = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(rules, ({ target }) => target);
    return new Map([...byTarget].map(([target, group]) => [target, group.map(({ input }) => input)]));
}


/***/ }),

/***/ 96404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Z: () => (/* binding */ cmakeReader)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/building/build-folder.ts
var build_folder = __webpack_require__(20849);
// EXTERNAL MODULE: ./src/ninja/build-file.ts
var build_file = __webpack_require__(25979);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/cmake/cache.ts
var cmake_cache = __webpack_require__(35481);
// EXTERNAL MODULE: ./src/cmake/links.ts
var cmake_links = __webpack_require__(33354);
// EXTERNAL MODULE: ./src/compiler/options.ts
var options = __webpack_require__(49483);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
;// CONCATENATED MODULE: ./src/cmake/project.ts
// The commands of a CMake project, for a wrapper that sees only one of them.





class CmakeProject {
    edges;
    installed;
    locate;
    staticLibraries;
    makers;
    users;
    constructor(edges, installed, locate) {
        this.edges = edges;
        this.installed = installed;
        this.locate = locate;
        const isArchiving = ({ rule }) => rule.includes('_STATIC_LIBRARY_LINKER__');
        const links = edges.filter((edge) => cmake_links/* LINK_RULE */.o1.test(edge.rule) && !isArchiving(edge));
        this.staticLibraries = edges.filter(isArchiving).flatMap(({ outputs }) => outputs.map(locate));
        this.makers = (0,collections/* indexBy */.wQ)(edges.filter(({ rule }) => rule !== 'phony'), ({ outputs }) => outputs.map(locate));
        this.users = (0,collections/* indexBy */.wQ)(links, ({ inputs }) => new Set(inputs.map(locate)));
    }
    isInstalled(library) {
        return this.installed.has(this.locate(library));
    }
    linksDeviceCode() {
        return this.edges.some((edge) => (0,options/* hasOption */.Kz)((0,build_file/* argumentsOf */.aX)(edge, ['COMMAND']), 'device-link'));
    }
    compileCommands(file, member) {
        const makersOf = (output) => this.makers.get(this.locate(output)) ?? [];
        const isMember = (input) => external_node_path_default().win32.basename(input) === external_node_path_default().win32.basename(member ?? '');
        const objects = member === undefined ? [file] : makersOf(file).flatMap(({ inputs }) => inputs.filter(isMember));
        return objects.flatMap(makersOf).map((edge) => (0,build_file/* argumentsOf */.aX)(edge, ['FLAGS', 'COMMAND']));
    }
    linkCommandsUsing(library) {
        const links = this.users.get(this.locate(library)) ?? [];
        return links.map((edge) => (0,build_file/* argumentsOf */.aX)(edge, ['LINK_FLAGS', 'LINK_PATH', 'LINK_LIBRARIES']));
    }
}

;// CONCATENATED MODULE: ./src/cmake/targets.ts
// A build directory's binaries, and the objects and libraries behind each.








const OBJECT = /\.(o|obj)$/i;
const STATIC_LIBRARY = /\.(a|lib)$/i;
const LINK_ADVICE = {
    windows: "CMake gives a Windows link neither CMAKE_CXX_FLAGS nor compile options, and a static library's PRIVATE link " +
        'options reach no link. Build it with the cmake-build action, or give the target that has the kernels ' +
        'target_link_options(NAME PUBLIC -fsycl), and link it by its name.',
    linux: "CMake gives a link no compile options, and a static library's PRIVATE link options reach no link. Build it with " +
        'the cmake-build action, or give the target that has the kernels target_link_options(NAME PUBLIC -fsycl).',
};
const cmakeReader = { isBuildDirectory, readTargets, readProject };
/** A directory that was generated for an IDE does not count, and is searched like any other folder. */
function isBuildDirectory(folder) {
    const buildFiles = ['build.ninja', 'CMakeFiles/Makefile2'].map((name) => external_node_path_default().join(folder, name));
    return (0,system_files/* isFile */.fo)((0,cmake_cache/* cacheFile */.N)(folder)) && buildFiles.some(system_files/* isFile */.fo);
}
async function readTargets(buildDir) {
    const targets = await readOwnTargets(buildDir);
    for (const nested of nestedBuildDirectories(buildDir)) {
        // Only the outer build knows whether these were to be built.
        const built = (await readOwnTargets(nested)).filter(({ file }) => (0,system_files/* isFile */.fo)(file));
        targets.push(...built);
    }
    // An external project's DLL may also be an output of the command that builds it.
    const distinct = new Map(targets.map((target) => [target.file, target]));
    return new build_folder/* BuildFolder */.R(buildDir).withoutDeselected([...distinct.values()]);
}
async function readProject(buildDir) {
    const { locate } = await readLayout(buildDir);
    return new CmakeProject((await (0,build_file/* readNinjaFile */.Rg)(buildDir)).edges, await installedFiles(buildDir, locate), locate);
}
async function readLayout(buildDir) {
    const cache = await (0,cmake_cache/* readCache */.x)(buildDir);
    const [generator, configuredAt] = ['CMAKE_GENERATOR', 'CMAKE_CACHEFILE_DIR'].map((name) => cache.get(name)?.value);
    if (generator === undefined || configuredAt === undefined)
        throw (0,build_file/* damagedBuildFile */._$)((0,cmake_cache/* cacheFile */.N)(buildDir));
    return { generator, locate: (0,build_file/* locatorFor */.qe)(buildDir, configuredAt) };
}
async function readOwnTargets(buildDir) {
    const { generator, locate } = await readLayout(buildDir);
    const links = await (generator.includes('Ninja') ? cmake_links/* linksOfNinja */.P9 : cmake_links/* linksOfMakefiles */.Ss)(buildDir, locate);
    const installed = await installedFiles(buildDir, locate);
    const linked = links.filter(({ file }) => !STATIC_LIBRARY.test(file));
    const shared = new Set(linked.flatMap(({ file, aliases }) => [file, ...aliases]));
    const isOurs = (0,system_files/* isFolder */.lQ)(new build_folder/* BuildFolder */.R(buildDir).path);
    return links.map(({ file, inputs, builtByDefault }) => {
        const objects = inputs.filter((input) => OBJECT.test(input));
        return {
            file,
            isStaticLibrary: STATIC_LIBRARY.test(file),
            builtByDefault,
            // `cmake --build --target` leaves no record. A build that failed has left objects.
            mayBeDeselected: !isOurs && !objects.some(system_files/* isFile */.fo),
            installed: installed.has(file),
            objects,
            staticLibraries: inputs.filter((input) => STATIC_LIBRARY.test(input)),
            usesSharedLibraries: inputs.some((input) => shared.has(input)),
            linkAdvice: LINK_ADVICE,
        };
    });
}
/** Returns the files that the install scripts copy. Each folder's script includes those of its subdirectories. */
async function installedFiles(buildDir, locate) {
    const files = new Set();
    const scripts = new Set([external_node_path_default().join(buildDir, 'cmake_install.cmake')]);
    for (const script of scripts) {
        const text = await (0,system_files/* readTextOrEmpty */.Qr)(script);
        for (const [, list = ''] of text.matchAll(/^ *file\(INSTALL .* FILES((?:\s+"[^"]*")+)/gm)) {
            for (const [, file = ''] of list.matchAll(/"([^"]*)"/g))
                files.add(locate(file));
        }
        for (const [, other = ''] of text.matchAll(/^ *include\("(.*cmake_install\.cmake)"\)/gm))
            scripts.add(locate(other));
    }
    return files;
}
/** Returns the build directories of ExternalProject_Add. */
function nestedBuildDirectories(folder) {
    return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true }).flatMap((entry) => {
        if (!entry.isDirectory() || /^(CMakeFiles$|\.)/.test(entry.name))
            return [];
        const inner = external_node_path_default().join(folder, entry.name);
        return [...(isBuildDirectory(inner) ? [inner] : []), ...nestedBuildDirectories(inner)];
    });
}


/***/ }),

/***/ 49729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ isBuildDirectory),
/* harmony export */   q: () => (/* binding */ introspect)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _ninja_build_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25979);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);




const MAX_BYTES = 500_000_000;
function isBuildDirectory(folder) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'meson-info', 'meson-info.json'));
}
/** Reads what `meson introspect --<topic>` would print from the file that Meson keeps current, so it needs no Meson. */
async function introspect(buildDir, topic) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(buildDir, 'meson-info', `intro-${topic}.json`);
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(file)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('not-a-build-directory', `${buildDir} is not a configured Meson build directory. Check the path, or run meson-build first.`);
    }
    const text = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .Gu)(file, MAX_BYTES);
    try {
        return JSON.parse(text);
    }
    catch {
        throw (0,_ninja_build_file_js__WEBPACK_IMPORTED_MODULE_2__/* .damagedBuildFile */ ._$)(file);
    }
}


/***/ }),

/***/ 17411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _T: () => (/* binding */ mesonReader),
  A$: () => (/* binding */ readDirectories),
  R0: () => (/* binding */ readTargets)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/building/build-folder.ts
var build_folder = __webpack_require__(20849);
// EXTERNAL MODULE: ./src/ninja/build-file.ts
var build_file = __webpack_require__(25979);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/meson/introspection.ts
var introspection = __webpack_require__(49729);
// EXTERNAL MODULE: ./src/compiler/options.ts
var options = __webpack_require__(49483);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
;// CONCATENATED MODULE: ./src/meson/project.ts
// The commands of a Meson project, for a wrapper that sees only one of them.



class MesonProject {
    buildDir;
    targets;
    /** By an output's path, by the folder of its objects, and, for a custom target, by the output's bare name. */
    makers;
    linksByLibrary;
    constructor(buildDir, targets) {
        this.buildDir = buildDir;
        this.targets = targets;
        this.makers = (0,collections/* indexBy */.wQ)(targets, ({ type, filename }) => filename.flatMap((file) => [file, type === 'custom' ? external_node_path_default().basename(file) : `${file}.p`]));
        const links = targets.flatMap((target) => commandsOf(target, 'linker'));
        this.linksByLibrary = (0,collections/* indexBy */.wQ)(links, (args) => new Set(this.librariesIn(args)));
    }
    get staticLibraries() {
        return this.targets.filter(({ type }) => type === 'static library').flatMap(({ filename }) => filename);
    }
    isInstalled(library) {
        return this.makers.get(library)?.some(({ installed }) => installed) ?? false;
    }
    linksDeviceCode() {
        const commands = this.targets.flatMap((target) => commandsOf(target, 'compiler'));
        return commands.some((args) => (0,options/* hasOption */.Kz)(args, 'device-link'));
    }
    compileCommands(file, member) {
        const objects = member === undefined ? [file] : [file, external_node_path_default().resolve(this.buildDir, member)];
        const keys = objects.flatMap((object) => [object, external_node_path_default().dirname(object), external_node_path_default().basename(object)]);
        const makers = new Set(keys.flatMap((key) => this.makers.get(key) ?? []));
        return [...makers].flatMap((target) => commandsOf(target, 'compiler'));
    }
    linkCommandsUsing(library) {
        return this.linksByLibrary.get(external_node_path_default().resolve(library)) ?? [];
    }
    librariesIn(args) {
        const names = args.filter((arg) => /\.(a|lib)$/i.test(arg));
        return names.map((name) => external_node_path_default().resolve(this.buildDir, name.replace(/^\/WHOLEARCHIVE:/i, '')));
    }
}
/** Returns the arguments of a target's commands. A custom target has its whole command where others have their program. */
function commandsOf({ type, target_sources: steps }, tool) {
    return steps.flatMap((step) => (step[tool] ? [[...(type === 'custom' ? step[tool] : []), ...step.parameters]] : []));
}

;// CONCATENATED MODULE: ./src/meson/targets.ts
// A build directory's binaries, and the objects and libraries behind each.






const LINKED_TYPES = ['executable', 'shared library', 'shared module'];
const LINKED_CUSTOM_OUTPUT = /\.(exe|dll|pyd|so)$/i;
const OBJECT = /\.(o|obj)$/i;
const STATIC_LIBRARY = /\.(a|lib)$/i;
const mesonReader = {
    isBuildDirectory: introspection/* isBuildDirectory */.c,
    readTargets,
    readProject: async (buildDir) => new MesonProject(buildDir, await readMesonTargets(buildDir, await readLocator(buildDir))),
};
/** The paths of the outputs are those of the directory's present place. */
async function readMesonTargets(buildDir, locate) {
    const targets = await (0,introspection/* introspect */.q)(buildDir, 'targets');
    return targets.map((target) => ({ ...target, filename: target.filename.map(locate) }));
}
/** Introspection does not list a target's objects, so they come from build.ninja; another back end gives none. */
async function readTargets(buildDir) {
    const locate = await readLocator(buildDir);
    const introspected = await readMesonTargets(buildDir, locate);
    const links = (0,files/* isFile */.fo)(external_node_path_default().join(buildDir, 'build.ninja')) ? await linkInputs(buildDir, locate) : undefined;
    const targets = introspected.flatMap(({ type, filename, build_by_default, installed }) => binariesOf(type, filename).map((file) => {
        const inputs = links?.get(file) ?? [];
        return {
            file,
            isStaticLibrary: type === 'static library',
            builtByDefault: build_by_default,
            installed,
            objects: inputs.filter((input) => OBJECT.test(input)),
            staticLibraries: inputs.filter((input) => STATIC_LIBRARY.test(input)),
            usesSharedLibraries: inputs.some((input) => input.endsWith('.symbols')),
        };
    }));
    return new build_folder/* BuildFolder */.R(buildDir).withoutDeselected(targets);
}
function binariesOf(type, outputs) {
    if (type === 'custom')
        return outputs.filter((name) => LINKED_CUSTOM_OUTPUT.test(name));
    return type === 'static library' || LINKED_TYPES.includes(type) ? outputs.slice(0, 1) : [];
}
/** Returns the directories as they were when the build was configured. */
async function readDirectories(buildDir) {
    const file = external_node_path_default().join(buildDir, 'meson-info', 'meson-info.json');
    const text = await (0,files/* readTextFile */.Gu)(file);
    try {
        const { source, build } = JSON.parse(text).directories;
        return { source, build };
    }
    catch {
        throw (0,build_file/* damagedBuildFile */._$)(file);
    }
}
async function readLocator(buildDir) {
    return (0,build_file/* locatorFor */.qe)(buildDir, (await readDirectories(buildDir)).build);
}
/** Returns the explicit and implicit inputs of each link. */
async function linkInputs(buildDir, locate) {
    const links = (await (0,build_file/* readNinjaFile */.Rg)(buildDir)).edges.filter(({ rule }) => rule.includes('_LINKER'));
    return new Map(links.map(({ outputs: [output = ''], inputs }) => [locate(output), inputs.map(locate)]));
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
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53982);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87848);
// Short questions to tools, such as --version. Anything that may hang needs `runProcess`, which has a deadline.





// The library closes standard input only by calling `end(input)`. Writing even an empty buffer there crashes us with
// EPIPE if the tool has already exited. `end` takes a function for its callback, and then writes nothing.
const NO_INPUT = (() => undefined);
async function ask([name = '', ...args], context) {
    const { workspace: cwd, env } = context;
    const program = (0,_launch_js__WEBPACK_IMPORTED_MODULE_3__/* .locateProgram */ .zx)(name, cwd, context);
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


/***/ }),

/***/ 6636:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ DLL_NOT_FOUND),
/* harmony export */   IP: () => (/* binding */ isCrash),
/* harmony export */   Wn: () => (/* binding */ describeStatus)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);

const DLL_NOT_FOUND = 0xc0000135;
/** These come from ntstatus.h, except the last, which Microsoft's C++ runtime raises. */
const WINDOWS_STATUSES = new Map([
    [0x40000015, 'abort() was called'],
    [0x80000003, 'a breakpoint or a failed assertion'],
    [0xc0000005, 'an access violation'],
    [0xc0000017, 'out of memory'],
    [0xc000001d, 'an instruction that this CPU lacks'],
    [0xc0000022, 'access denied'],
    [0xc000007b, 'a DLL is damaged or built for another architecture'],
    [0xc0000094, 'an integer division by zero'],
    [0xc00000fd, 'a stack overflow'],
    [DLL_NOT_FOUND, 'a DLL was not found'],
    [0xc0000138, 'a DLL lacks an ordinal, so its version is wrong'],
    [0xc0000139, 'a DLL lacks a function, so its version is wrong'],
    [0xc000013a, 'ended by Ctrl-C'],
    [0xc0000142, 'a DLL failed to initialize'],
    [0xc0000374, 'heap corruption'],
    [0xc0000409, 'abort(), an uncaught C++ exception or a stack buffer overrun'],
    [0xc0000417, 'an invalid argument to the C runtime'],
    [0xe06d7363, 'an uncaught C++ exception'],
]);
/** Describes an exit code. As in Python, a negative code stands for a signal. */
function describeStatus(code) {
    if (code < 0) {
        const name = Object.entries(node_os__WEBPACK_IMPORTED_MODULE_0__.constants.signals).find(([, number]) => number === -code)?.[0];
        return `signal ${-code}${name === undefined ? '' : ` (${name})`}`;
    }
    if (code <= 0xffff)
        return String(code);
    const meaning = WINDOWS_STATUSES.get(code);
    return `0x${code.toString(16).toUpperCase()}${meaning === undefined ? '' : ` (${meaning})`}`;
}
/** Whether the system ended the program. On Windows, 0xFFFFFFFF only means that the program returned -1. */
function isCrash(code) {
    return code < 0 || code >>> 24 === 0xc0 || WINDOWS_STATUSES.has(code);
}


/***/ }),

/***/ 83646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GE: () => (/* binding */ expandGlobs),
/* harmony export */   LO: () => (/* binding */ selectPaths),
/* harmony export */   yk: () => (/* binding */ escapeGlob)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);




async function expandGlobs(patterns, context) {
    return [...(await selectPaths(patterns, context)).paths];
}
/**
 * Finds the files and folders that the patterns match. As in actions/upload-artifact, `!` excludes a path and all that
 * is below it, and the last pattern that applies decides. Fails if any pattern without `!` matches nothing.
 */
async function selectPaths(patterns, { workspace }) {
    const lastPattern = new Map();
    for (const [index, pattern] of patterns.entries()) {
        const excludes = pattern.startsWith('!');
        const matches = await match(excludes ? pattern.slice(1) : pattern, workspace);
        if (!excludes && matches.length === 0) {
            const message = `Nothing matches "${pattern}" in ${workspace}. Check the path, and that it was built.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('no-matching-files', message);
        }
        for (const file of matches)
            lastPattern.set(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(file), index);
    }
    const decidingPattern = (file) => Math.max(lastPattern.get(file) ?? -1, node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file) === file ? -1 : decidingPattern(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file)));
    const isExcluded = (file) => patterns[decidingPattern(file)]?.startsWith('!') ?? false;
    const included = [...lastPattern].filter(([file, index]) => !patterns[index]?.startsWith('!') && !isExcluded(file));
    if (included.length > 0)
        return { paths: included.map(([file]) => file).sort(), isExcluded };
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('no-matching-files', `The patterns ${patterns.join(', ')} leave no file. Remove an exclusion.`);
}
async function match(pattern, workspace) {
    const literal = (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveUserPath */ .T8)(pattern, workspace);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(literal))
        return [literal];
    if (!/[*?[]/.test(pattern))
        return [];
    const { create } = await Promise.all(/* import() */[__webpack_require__.e(955), __webpack_require__.e(942), __webpack_require__.e(838), __webpack_require__.e(377)]).then(__webpack_require__.bind(__webpack_require__, 42377));
    const escapedWorkspace = escapeGlob(node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(workspace));
    const globber = await create((0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveUserPath */ .T8)(pattern, escapedWorkspace), { implicitDescendants: false });
    return globber.glob();
}
/** Returns a pattern that matches only this path. */
function escapeGlob(literal) {
    return literal.replace(/[*?[]/g, '[$&]');
}


/***/ }),

/***/ 53982:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NC: () => (/* binding */ planLaunch),
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   zx: () => (/* binding */ locateProgram)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20652);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99784);




// With these variables, a child could use the job's cache and identity, or write to later steps' environment.
const RUNNER_ONLY = /^(ACTIONS_ID_TOKEN_.*|GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY))$/i;
const CACHE_SERVICE = /^ACTIONS_(RUNTIME_.*|CACHE_URL|RESULTS_URL)$/i;
function childEnvironment(env) {
    // A job that turns on sccache's back end for GitHub has chosen to give its programs the cache.
    const sharesCache = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseBoolean */ .yG)(env.get('SCCACHE_GHA_ENABLED') ?? '') ?? Boolean(env.get('SCCACHE_GHA_VERSION'));
    const isHidden = (name) => RUNNER_ONLY.test(name) || (!sharesCache && CACHE_SERVICE.test(name));
    return Object.fromEntries(Object.entries(env.toObject()).filter(([name]) => !isHidden(name)));
}
function locateProgram(name, cwd, context) {
    const isPath = /[\\/]/.test(name);
    const file = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .findProgram */ .Kp)(isPath ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(cwd, name.replaceAll('\\', '/')) : name, context);
    if (file !== undefined)
        return file;
    const reason = isPath
        ? 'it does not exist or is not executable. Check the path.'
        : 'it is not on PATH. Install it, or use its full path.';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('tool-missing', `Cannot run ${name}: ${reason}`);
}
/** Turns a command into what `spawn` needs, so that the program receives every argument unchanged. */
function planLaunch(command, cwd, context) {
    const [name = '', ...args] = command;
    const file = locateProgram(name, cwd, context);
    const env = childEnvironment(context.env);
    if (context.platform !== 'win32' || !/\.(bat|cmd)$/i.test(file))
        return { file, args, env, verbatim: false };
    // cmd has no escape for %, but it expands a variable only once. So the arguments are passed in variables.
    const quoted = [file, ...args].map((argument, index) => {
        if (/["\r\n]/.test(argument)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('bad-batch-argument', `A batch file cannot be given a quote or a line break: ${argument}`);
        }
        if (argument === '')
            return '""';
        if (/^[\w./:\\=+-]+$/.test(argument) && index > 0)
            return argument;
        // A backslash before the closing quote would escape it.
        env[`SYCL_WINDOWS_CI_ARG${index}`] = argument.replace(/(?<!\\)\\+$/, '$&$&');
        return `"%SYCL_WINDOWS_CI_ARG${index}%"`;
    });
    const shell = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .systemProgram */ .CA)('cmd.exe', context);
    return { file: shell, args: ['/d', '/v:off', '/s', '/c', `"${quoted.join(' ')}"`], env, verbatim: true };
}


/***/ }),

/***/ 59816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PW: () => (/* binding */ Tail),
/* harmony export */   hl: () => (/* binding */ watchLines),
/* harmony export */   sY: () => (/* binding */ forward)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);

const MAX_LINE_LENGTH = 65_536;
/** Keeps the last bytes of a stream of any length. */
class Tail {
    limit;
    chunks = [];
    held = 0;
    seen = 0;
    constructor(limit) {
        this.limit = limit;
    }
    get overflowed() {
        return this.seen > this.limit;
    }
    add(chunk) {
        this.chunks.push(chunk);
        this.held += chunk.length;
        this.seen += chunk.length;
        while (this.held - (this.chunks[0]?.length ?? 0) >= this.limit) {
            const oldest = this.chunks.shift();
            this.held -= oldest?.length ?? 0;
        }
    }
    bytes() {
        return Buffer.concat(this.chunks).subarray(-this.limit);
    }
}
/** Reports each line, including an unterminated last one. Very long lines are truncated to limit memory use. */
function watchLines(stream, onLine) {
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder();
    let pending = '';
    stream.on('data', (chunk) => {
        const lines = (pending + decoder.write(chunk)).split('\n');
        pending = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
        for (const line of lines)
            onLine(line.slice(0, MAX_LINE_LENGTH).replace(/\r$/, ''));
    });
    stream.on('close', () => {
        if (pending !== '')
            onLine(pending);
    });
}
/** Copies at the reader's pace. Unlike `pipe`, it continues after the reader has closed, so the child never blocks. */
function forward(source, reader) {
    source.on('data', (chunk) => {
        if (!reader.write(chunk, () => source.resume()))
            source.pause();
    });
}


/***/ }),

/***/ 45333:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: () => (/* binding */ killTree),
/* harmony export */   U_: () => (/* binding */ processesWith),
/* harmony export */   Wp: () => (/* binding */ isHeldOpen)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99768);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53982);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99784);







/** GitHub's runner waits 7.5 s between its first signal and the next. */
const GRACE_MS = 3000;
/** On Windows, this reaches a process only if all its ancestors up to the root are still running. */
async function killTree(tree, context) {
    if (context.platform === 'win32') {
        // Windows soon reuses the id of a process that has ended.
        if (tree.rootHasExited)
            return;
        const args = ['/F', '/T', '/PID', String(tree.pid)];
        // `runProcess` would refuse to start taskkill once the job is cancelled.
        await (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)((0,_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .systemProgram */ .CA)('taskkill.exe', context), args, { env: (0,_launch_js__WEBPACK_IMPORTED_MODULE_5__/* .childEnvironment */ .Qc)(context.env) });
        return;
    }
    // Meson starts each test in its own session, and an orphan has no parent. Both can still be found by the marker.
    const members = () => [-tree.pid, ...processesWith('environ', `${tree.marker}=`)];
    // SIGTERM comes first, so that Meson and Ninja can finish their logs.
    signalAll(members(), 'SIGTERM');
    const deadline = Date.now() + GRACE_MS;
    while (members().length > 1 && Date.now() < deadline)
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(50);
    signalAll(members(), 'SIGKILL');
}
/** Returns the processes whose environment or command line contains `text`. It works on Linux only. */
function processesWith(part, text) {
    return allProcesses().filter((pid) => ignoringErrors(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/${part}`).includes(text)));
}
/** Whether any process has a file of this name open, in any folder. It works on Linux only. */
function isHeldOpen(fileName) {
    const targetOf = (link) => ignoringErrors(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(link)) ?? '';
    return allProcesses().some((pid) => (0,_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(`/proc/${pid}/fd`).some((fd) => targetOf(fd).endsWith(`/${fileName}`)));
}
function allProcesses() {
    return (0,_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)('/proc').map(Number).filter(Number.isInteger);
}
function signalAll(pids, signal) {
    for (const pid of pids)
        ignoringErrors(() => process.kill(pid, signal));
}
/** A process may end at any moment, or belong to another user. */
function ignoringErrors(attempt) {
    try {
        return attempt();
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 87848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pv: () => (/* binding */ mustRun),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   lA: () => (/* binding */ describeEnd),
/* harmony export */   mV: () => (/* binding */ describeFailedRun)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6903);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(20652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37711);
/* harmony import */ var _exit_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6636);
/* harmony import */ var _launch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53982);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59816);
/* harmony import */ var _supervision_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81218);











/** GitHub stops a hosted job after six hours. */
const DEFAULT_TIMEOUT_MS = 6 * 3_600_000;
const MAX_CAPTURE_BYTES = 256_000_000;
const TAIL_BYTES = 16_384;
/** Runs a child process until it ends. On timeout or cancellation its whole tree is killed, and the result says so. */
async function runProcess(command, context, options = {}) {
    const { cwd = context.workspace, env = context.env, timeoutMs = DEFAULT_TIMEOUT_MS, output = 'live' } = options;
    const marker = `SYCL_WINDOWS_CI_TREE_${(0,node_crypto__WEBPACK_IMPORTED_MODULE_1__.randomUUID)().slice(0, 8)}`;
    const launch = (0,_launch_js__WEBPACK_IMPORTED_MODULE_7__/* .planLaunch */ .NC)(command, cwd, { env: env.with({ [marker]: '1' }), platform: context.platform });
    if (context.signal.aborted)
        return { exitCode: 130, stoppedBy: 'cancellation', stdout: '', tail: '' };
    context.log.debug(`Running ${(0,_core_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .showCommand */ .TB)(command)}`);
    const child = await start(launch, cwd, context);
    const relay = output === 'live' ? context.log.relay() : undefined;
    const tail = new _output_js__WEBPACK_IMPORTED_MODULE_8__/* .Tail */ .PW(TAIL_BYTES);
    const captured = new _output_js__WEBPACK_IMPORTED_MODULE_8__/* .Tail */ .PW(MAX_CAPTURE_BYTES);
    if (output === 'capture')
        child.stdout.on('data', (chunk) => captured.add(chunk));
    for (const pipe of [child.stdout, child.stderr]) {
        pipe.on('data', (chunk) => tail.add(chunk));
        if (options.onLine)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .watchLines */ .hl)(pipe, options.onLine);
        if (relay)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_8__/* .forward */ .sY)(pipe, relay.stream);
    }
    try {
        const exit = await (0,_supervision_js__WEBPACK_IMPORTED_MODULE_9__/* .supervise */ .z)(child, { ...options, timeoutMs, marker }, context);
        if (captured.overflowed)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('tool-failed', `${(0,_core_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .showCommand */ .TB)(command)} printed too much to read.`);
        return { ...exit, stdout: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .decodeText */ .g7)(captured.bytes()), tail: tail.bytes().toString() };
    }
    finally {
        relay?.close();
    }
}
async function start(launch, cwd, { platform }) {
    try {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(launch.file, launch.args, {
            cwd,
            env: launch.env,
            stdio: ['ignore', 'pipe', 'pipe'],
            detached: platform !== 'win32',
            windowsVerbatimArguments: launch.verbatim,
        });
        await (0,node_events__WEBPACK_IMPORTED_MODULE_2__.once)(child, 'spawn');
        return child;
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('tool-missing', `Cannot run ${launch.file} in ${cwd}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
/** Runs a child process that must succeed. */
async function mustRun(command, context, options = {}) {
    const result = await runProcess(command, context, options);
    if (result.exitCode === 0)
        return result;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('tool-failed', describeFailedRun((0,_core_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .showCommand */ .TB)(command), result, options.timeoutMs));
}
/** Says how `subject` ended, and quotes the last lines that it printed. */
function describeFailedRun(subject, result, timeoutMs) {
    const lastLines = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_10__/* .splitLines */ .uz)(result.tail.trim()).slice(-20).join('\n');
    return `${subject} ${describeEnd(result, timeoutMs)}.\n${lastLines}`.trim();
}
/** Completes a sentence whose subject is the command. */
function describeEnd({ exitCode, stoppedBy }, timeoutMs = DEFAULT_TIMEOUT_MS) {
    if (stoppedBy === 'cancellation')
        return 'was cancelled';
    if (stoppedBy === 'timeout')
        return `was stopped after ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .formatDuration */ .a3)(timeoutMs)}`;
    return `exited with ${(0,_exit_status_js__WEBPACK_IMPORTED_MODULE_6__/* .describeStatus */ .Wn)(exitCode)}`;
}


/***/ }),

/***/ 99784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CA: () => (/* binding */ systemProgram),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   kX: () => (/* binding */ programName),
/* harmony export */   np: () => (/* binding */ findPythons),
/* harmony export */   z0: () => (/* binding */ findPrograms)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);


/** Returns the first program of this name on PATH. The current folder is never searched. */
function findProgram(name, context) {
    return findPrograms(name, context)[0];
}
/** Returns every program of this name on PATH, in order. For an absolute path, only the extension is searched for. */
function findPrograms(name, { env, platform }) {
    const windows = platform === 'win32';
    const extensions = windows && !/\.(exe|com|bat|cmd)$/i.test(name) ? ['.com', '.exe', '.bat', '.cmd'] : [''];
    const stems = node_path__WEBPACK_IMPORTED_MODULE_0___default().isAbsolute(name)
        ? [name]
        : env.list('PATH').map((folder) => node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(windows ? folder.replaceAll('"', '') : folder, name));
    return stems
        .flatMap((stem) => extensions.map((extension) => stem + extension))
        .filter((file) => {
        const stats = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(file);
        return stats?.isFile() && (windows || (stats.mode & 0o111) !== 0);
    });
}
/** The order matters: on Windows `python3` may just open the Store, and elsewhere `python` may be Python 2. */
function findPythons(context) {
    const names = context.platform === 'win32' ? ['python', 'python3'] : ['python3', 'python'];
    return names.flatMap((name) => findPrograms(name, context));
}
/** Returns the full path of one of Windows' own programs, so that another program on PATH cannot hide it. */
function systemProgram(name, { env }) {
    return node_path__WEBPACK_IMPORTED_MODULE_0___default().win32.join(env.get('SystemRoot') ?? 'C:\\Windows', 'System32', name);
}
/** Returns `icx` for `C:\bin\ICX.exe`. */
function programName(program) {
    return (program.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.(exe|bat|cmd)$/, '');
}


/***/ }),

/***/ 81218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ LONGEST_TIMER_MS),
/* harmony export */   z: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _process_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45333);




/** Servers that compilers start, such as mspdbsrv, keep the pipes open long after the build. */
const PIPE_GRACE_MS = 2000;
const POLL_MS = 100;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Waits until a child has ended and its output is read. */
async function supervise(child, { timeoutMs, marker, waitForOrphans, waitWhile }, context) {
    const exited = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, 'exit');
    const closed = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, 'close');
    const stop = new AbortController();
    const deadline = setTimeout(() => stop.abort('timeout'), Math.min(timeoutMs, LONGEST_TIMER_MS));
    const cancellation = (0,node_events__WEBPACK_IMPORTED_MODULE_0__.addAbortListener)(context.signal, () => stop.abort('cancellation'));
    try {
        await Promise.race([waitForOrphans ? closed : exited, (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(stop.signal, 'abort')]);
        while (!stop.signal.aborted && waitWhile?.())
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(POLL_MS);
        const stoppedBy = stop.signal.reason;
        if (stoppedBy !== undefined && child.pid !== undefined) {
            const rootHasExited = child.exitCode !== null || child.signalCode !== null;
            await (0,_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .killTree */ .TP)({ pid: child.pid, rootHasExited, marker }, context).catch(() => child.kill('SIGKILL'));
        }
        await drain([child.stdout, child.stderr], closed);
        const exitCode = child.exitCode ?? 128 + node_os__WEBPACK_IMPORTED_MODULE_1__.constants.signals[child.signalCode ?? 'SIGKILL'];
        return { exitCode: stoppedBy ? exitCode || 1 : exitCode, stoppedBy };
    }
    finally {
        clearTimeout(deadline);
        cancellation[Symbol.dispose]();
    }
}
/** Reads what is left in the pipes, but does not wait for processes that merely keep them open. */
async function drain(pipes, closed) {
    const close = () => {
        // A paused pipe still holds output that a slow reader has not taken yet.
        if (!pipes.some((pipe) => pipe.isPaused() && !pipe.destroyed))
            for (const pipe of pipes)
                pipe.destroy();
    };
    // Timers run before reads, so after a long stall the pipes get one more turn.
    const timer = setInterval(() => setImmediate(close), PIPE_GRACE_MS);
    await closed.finally(() => clearInterval(timer));
}


/***/ })

};
