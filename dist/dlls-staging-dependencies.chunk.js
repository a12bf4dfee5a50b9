export const id = 884;
export const ids = [884,277];
export const modules = {

/***/ 45277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hb: () => (/* binding */ refuseOtherSystems),
/* harmony export */   ZC: () => (/* binding */ buildsAround),
/* harmony export */   Zc: () => (/* binding */ findReader)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cmake_targets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96404);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _meson_targets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17411);
// The build systems whose directories we can read. Outside actions/, only this file names them.




const READERS = [_meson_targets_js__WEBPACK_IMPORTED_MODULE_3__/* .mesonReader */ ._T, _cmake_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .cmakeReader */ .Z];
/** Returns undefined for a folder that is not a build directory. */
function findReader(folder) {
    return READERS.find((reader) => reader.isBuildDirectory(folder));
}
/** Two build systems in one directory would overwrite each other's build.ninja. */
function refuseOtherSystems(own, buildDir) {
    if (!READERS.some((reader) => reader !== own && reader.isBuildDirectory(buildDir)))
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('foreign-build-directory', `${buildDir} was configured by another build system. Delete it, or set another build-dir.`);
}
/** Returns the build directories that `files` are in. */
function buildsAround(files) {
    const folders = new Set(files.flatMap((file) => buildDirectoryAround(file) ?? []));
    return Promise.all(Array.from(folders, async (folder) => ({ folder, targets: (await findReader(folder)?.readTargets(folder)) ?? [] })));
}
function buildDirectoryAround(file) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file);
    if (folder === file)
        return undefined;
    return findReader(folder) ? folder : buildDirectoryAround(folder);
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
    const ofBuiltTargets = new Set(links.filter(({ file }) => (0,system_files/* isFile */.fo)(file)).flatMap(({ inputs }) => inputs));
    return links.map(({ file, inputs, builtByDefault }) => {
        const objects = inputs.filter((input) => OBJECT.test(input));
        return {
            file,
            isStaticLibrary: STATIC_LIBRARY.test(file),
            builtByDefault,
            // `cmake --build --target` leaves no record. A build that failed has left objects that no other target needed.
            mayBeDeselected: !isOurs && !objects.some((object) => !ofBuiltTargets.has(object) && (0,system_files/* isFile */.fo)(object)),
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

/***/ 81459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ foldersOfOwnDlls)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75478);


/**
 * Returns the folders that hold a build's DLLs. Folders whose DLLs share a name are left out, since a program could
 * have been linked with either.
 */
function foldersOfOwnDlls(targets) {
    const dlls = targets.map(({ file }) => file).filter((file) => /\.dll$/i.test(file));
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(dlls, (file) => node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file).toLowerCase());
    const sameNameDlls = [...byName.values()].filter((files) => files.length > 1).flat();
    const ambiguous = new Set(sameNameDlls.map((file) => node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file)));
    return [...new Set(dlls.map((file) => node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file)))].filter((folder) => !ambiguous.has(folder));
}


/***/ }),

/***/ 87471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ findSources)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compiler_oneapi_folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1249);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _missing_dlls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11011);
/* harmony import */ var _staging_vc_runtime_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15769);






/** A folder of `search` may also be an install prefix, the root of a oneAPI install or a conda prefix. */
function findSources(search, context) {
    const system = (0,_missing_dlls_js__WEBPACK_IMPORTED_MODULE_4__/* .systemFolders */ .p_)(context);
    for (const folder of search) {
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(folder))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('bad-input', `${folder} is not a folder. Name only folders in "search".`);
        if (system.some((own) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isSamePath */ .ys)(own, folder))) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('bad-input', `Files of Windows are never copied. Remove ${folder} from "search".`);
        }
    }
    const bin = (folder) => node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, 'bin');
    const installs = search.filter((folder) => (0,_compiler_oneapi_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .componentsOf */ .ct)(folder, context).length > 0);
    const plain = search.filter((folder) => !installs.includes(folder));
    return {
        search: [...plain, ...plain.flatMap((prefix) => [bin(prefix), node_path__WEBPACK_IMPORTED_MODULE_0___default().join(prefix, 'lib')]).filter(_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)],
        // Visual Studio comes before any conda prefix, whose VC++ runtime may be older than the toolset.
        visualStudio: (0,_staging_vc_runtime_js__WEBPACK_IMPORTED_MODULE_5__/* .vcRuntimeFolders */ .h)(context.env),
        oneapi: [
            ...installs.flatMap((root) => [...(0,_compiler_oneapi_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .componentsOf */ .ct)(root, context).map(bin), root]),
            ...[...(0,_compiler_oneapi_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .findComponents */ .IC)(context), ...context.env.list('LEVEL_ZERO_V1_SDK_PATH')].map(bin),
        ],
        system,
    };
}


/***/ }),

/***/ 93197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ stagingDetails),
/* harmony export */   KF: () => (/* binding */ stagingHeadline),
/* harmony export */   _V: () => (/* binding */ stagingProblems)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _dll_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32641);
/* harmony import */ var _missing_dlls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11011);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49748);







/** Returns the errors of a plan. The caller applies `allow` to them. */
function stagingProblems(plan, sources, context) {
    const { missing, missingExports, conflicts, folders } = plan;
    const clashes = folders.map(({ clash }) => clash).filter((clash) => clash !== undefined);
    return [
        ...(missing.length > 0 ? [missingProblem(missing, sources, context)] : []),
        ...(missingExports.length > 0 ? [exportsProblem(missingExports, context)] : []),
        ...clashes.map((clash) => clashProblem(clash, context)),
        ...(conflicts.length > 0 ? [conflictProblem(conflicts, context)] : []),
    ];
}
function exportsProblem(missing, context) {
    const names = missing.map(({ file }) => node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file));
    const lines = ['The package would end with 0xC0000139, since imported functions are not exported:'];
    for (const { file, importer, symbols } of missing) {
        const count = (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(symbols.length, 'function');
        lines.push(`  ${(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .showPath */ .P8)(file, context)} lacks ${count} for ${importer}: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(symbols, 5)}`);
    }
    if (names.some(_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isIntelRuntime */ .hw)) {
        lines.push('Stage from the oneAPI release that built the program: run setup-oneapi first, or name that install in "search".');
    }
    if (names.some(_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isVcRuntime */ .iF))
        lines.push('Set VCToolsRedistDir to the redistributables of the toolset that built it.');
    if (!names.every(_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isRuntime */ .vk)) {
        lines.push('Build the program and its DLLs together, or name the folder of the right DLL in "search".');
    }
    const subjects = missing.flatMap(({ file, symbols }) => symbols.map((symbol) => [symbol, file]));
    return (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .error */ .z3)('dll-export-missing', lines.join('\n'), { title: 'Missing functions', subjects });
}
function clashProblem({ folder, runtimes }, context) {
    const describeUsers = (users) => users.length > 0 ? `needed by ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(users)}` : 'which is there already';
    const message = [
        `${(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .showPath */ .P8)(folder, context)} would hold ${runtimes.length} SYCL runtimes, but a package works with only one:`,
        ...runtimes.map(({ name, neededBy }) => `  ${name}, ${describeUsers(neededBy)}`),
        'Build all with one oneAPI release and one of /MD and /MDd, or give each runtime a folder of its own.',
    ];
    const subjects = runtimes.map(({ name }) => [node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, name)]);
    return (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .error */ .z3)('several-sycl-runtimes', message.join('\n'), { title: 'Several SYCL runtimes', subjects });
}
function missingProblem(missing, sources, context) {
    const finder = new _modules_js__WEBPACK_IMPORTED_MODULE_5__/* .ModuleFinder */ .jz();
    const folders = (0,_missing_dlls_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFolders */ .zU)(context).filter((folder) => !sources.system.some((own) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePath */ .ys)(own, folder)));
    const lines = missing.map(({ name, neededBy }) => {
        const onPath = (0,_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isVcRuntime */ .iF)(name) ? undefined : folders.find((folder) => finder.entry(folder, name));
        return `  ${name}, needed by ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(neededBy)}${onPath ? ` (there is one in ${onPath})` : ''}`;
    });
    const names = missing.map(({ name }) => name);
    const oneapi = sources.oneapi.length > 0
        ? `oneAPI was searched in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(sources.oneapi)}.`
        : 'No oneAPI install was found: run setup-oneapi first, or set ONEAPI_ROOT.';
    const visualStudio = 'The VC++ runtime comes from Visual Studio: run setup-oneapi first, or set VCToolsRedistDir.';
    const message = [
        `Cannot find ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(missing.length, 'file')}:`,
        ...lines,
        ...(names.some(_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isIntelRuntime */ .hw) ? [oneapi] : []),
        ...(names.some(_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isSyclBackend */ .WX) ? ['A loader or an adapter must be in the same folder as its SYCL runtime.'] : []),
        ...(names.some(_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isVcRuntime */ .iF) ? [visualStudio] : []),
        'Add the folders that hold them to "search", or name in "exclude" what the target machine provides.',
        'Empty files, and files for another processor, are ignored.',
    ];
    return (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .error */ .z3)('dll-missing', message.join('\n'), { title: 'Missing files', subjects: names.map((name) => [name]) });
}
function conflictProblem(conflicts, context) {
    const show = (file) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .showPath */ .P8)(file, context);
    const keepsOwn = conflicts.some(({ target }) => (0,_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isRuntime */ .vk)(node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(target)));
    const message = [
        `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(conflicts.length, 'file')} would take the place of a different file:`,
        ...conflicts.map(({ source, other }) => `  ${show(source)} differs from ${show(other)}`),
        'Only a copy that this action made is replaced, if it is unchanged and no other program there needs it. ' +
            'Delete the file that you do not want, or stage into an empty folder.',
        ...(keepsOwn ? ['To keep your own copy of a runtime file, name it in "exclude".'] : []),
    ];
    return (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_6__/* .error */ .z3)('staging-conflict', message.join('\n'), { title: 'Different files have the same name' });
}
function stagingHeadline({ files }, folders, context) {
    const bytes = files.reduce((sum, file) => sum + sizeOf(file), 0);
    const where = folders.map((folder) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .showPath */ .P8)(folder, context));
    return `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(files.length, 'file')} (${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z3)(bytes)}) staged in ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(where, 3)}`;
}
function stagingDetails({ files, leftOut, missing }, context) {
    const staged = files.map((file) => [
        { code: (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .showPath */ .P8)(file.target, context) },
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .formatBytes */ .z3)(sizeOf(file)),
        (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(file.neededBy, 3),
        { code: (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .showPath */ .P8)(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file.source), context) },
    ]);
    const absent = [...missing, ...leftOut].map(({ name, neededBy }) => [{ code: name }, (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(neededBy, 3)]);
    return [
        ...(absent.length > 0 ? [{ columns: ['Not staged', 'Loaded by'], rows: absent }] : []),
        { details: 'Staged files', blocks: [{ columns: ['File', 'Size', 'Needed by', 'From'], rows: staged }] },
    ];
}
function sizeOf({ source }) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(source)?.size ?? 0;
}


/***/ }),

/***/ 2596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ applyStaging),
  J: () => (/* binding */ planStaging)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(99768);
// EXTERNAL MODULE: ./src/dlls/staging/copies.ts
var copies = __webpack_require__(78186);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/dlls/dll-names.ts + 1 modules
var dll_names = __webpack_require__(32641);
;// CONCATENATED MODULE: ./src/dlls/staging/loaded-by-name.ts

const UNIFIED_RUNTIME = ['ur_loader*.dll', 'ur_adapter_*.dll'];
// From the names inside Intel's libraries, and the package lists of RenderKit/oidn, ggml-org/llama.cpp and VMAFx/vmafx.
const RULES = [
    { loaders: /^sycl\d/, optional: [...UNIFIED_RUNTIME, 'libsycl-fallback-*.spv', 'libsycl-native-*.spv'] },
    // oneAPI 2024
    { loaders: /^sycl7\D/, required: ['pi_level_zero*.dll'], optional: ['pi_*.dll'] },
    // oneAPI 2025. From 2026.2 on the loader is ur_loader_shared.dll, or part of the runtime.
    { loaders: /^sycl8\D/, required: ['ur_loader*.dll'] },
    { loaders: /^sycl([89]|\d\d)\D/, required: ['ur_adapter_level_zero*.dll'], optional: ['ur_win_proxy_loader*.dll'] },
    { loaders: /^mkl_sycl/, optional: ['mkl_core.*.dll', 'mkl_tbb_thread*.dll'] },
    {
        loaders: /^mkl_rt\./,
        required: ['mkl_core.*.dll', 'mkl_intel_thread.*.dll'],
        optional: ['mkl_sequential.*.dll', 'mkl_tbb_thread.*.dll'],
    },
    // One set of kernels for each kind of CPU.
    {
        loaders: /^mkl_core\./,
        optional: ['mkl_def.*.dll', 'mkl_mc*.dll', 'mkl_avx*.dll', 'mkl_vml_*.dll', 'libimalloc.dll'],
    },
    { loaders: /^tbb12\./, optional: ['tbbmalloc.dll', 'tbbbind_2_5.dll'], elsewhere: ['tcm.dll'] },
    { loaders: /^tbb12_debug\./, optional: ['tbbmalloc_debug.dll', 'tbbbind_2_5_debug.dll'] },
];
/** The `d` that ends the name of a debug build: sycl8d.dll, mkl_sycl_blasd.5.dll, but not ur_loader_shared.dll. */
const DEBUG_SUFFIX = /(?<!share|offloa|threa)d(\.\d+)?\.dll$/;
/**
 * Returns what `library` loads by name, given the names of the files beside it. All names are in lower case. A required
 * name is listed even if it is absent.
 */
function loadedByName(library, neighbours) {
    const rules = RULES.filter(({ loaders }) => loaders.test(library));
    // A debug runtime gets both kinds, since some releases load the release loader from it (intel/llvm PR 21245).
    const isUnwanted = (name) => DEBUG_SUFFIX.test(name) && !DEBUG_SUFFIX.test(library);
    const present = (pattern) => neighbours.filter((name) => (0,core_text/* matchesWildcard */._W)(name, pattern) && !isUnwanted(name));
    const presentOrNamed = (pattern) => present(pattern).length > 0 ? present(pattern) : [pattern.replace(/(?<!\.)\*/, '')];
    return {
        beside: rules.flatMap(({ required = [], optional = [] }) => [
            ...required.flatMap(presentOrNamed),
            ...optional.flatMap(present),
        ]),
        elsewhere: rules.flatMap(({ elsewhere = [] }) => elsewhere),
    };
}

// EXTERNAL MODULE: ./src/dlls/missing-dlls.ts
var missing_dlls = __webpack_require__(11011);
;// CONCATENATED MODULE: ./src/dlls/staging/dependencies.ts






/** A longer chain of forwarders must be a cycle. */
const MAX_HOPS = 32;
/** Finds the dependencies of each destination in turn, and collects the files that are missing or left out. */
class DependencyWalk {
    options;
    finder;
    missing = new missing_dlls/* MissingFiles */._r();
    excluded = new missing_dlls/* MissingFiles */._r();
    /** The files that are expected in System32, although they are not part of Windows. */
    assumed = new missing_dlls/* MissingFiles */._r();
    missingExports = new Map();
    found = new Map();
    /** A dependency is visited a second time if it turns out to be needed at start-up, since its imports then are too. */
    toVisit = [];
    destination = '';
    constructor(options, finder) {
        this.options = options;
        this.finder = finder;
    }
    /** Returns the roots and all the files that they load. */
    follow({ folder, roots, placed }) {
        this.found = new Map();
        this.destination = folder;
        // Runtime files from an earlier run come last, so that the installed files are found first and compared with them.
        const earlier = new Set(roots.filter((root) => placed.has(root) && (0,dll_names/* isRuntime */.vk)(root.name)));
        const own = roots.filter((root) => !earlier.has(root) && (placed.has(root) || !this.isExcluded(root.name)));
        const addRoot = (root, atStart) => this.add(this.originalOf(root), undefined, atStart, placed.has(root) ? root.file : undefined);
        for (const root of own)
            addRoot(root, true);
        for (const pattern of this.options.include) {
            for (const binary of this.findIncluded(pattern, roots[0]?.machine))
                this.add(binary, '"include"', binary.isProgram);
        }
        this.walk();
        const reached = new Set(Array.from(this.found.values(), ({ binary }) => binary.name.toLowerCase()));
        for (const root of earlier)
            if (!reached.has(root.name.toLowerCase()))
                addRoot(root, false);
        this.walk();
        return [...this.found.values()];
    }
    findIncluded(pattern, machine) {
        const names = this.foldersFor(pattern).flatMap((folder) => this.finder.lowerCaseNames(folder));
        const matches = [...new Set(names)]
            .filter((name) => (0,core_text/* matchesWildcard */._W)(name, pattern) && !(0,dll_names/* isWindowsDll */.KV)(name))
            .flatMap((name) => this.locate(name, machine) ?? []);
        if (matches.length === 0)
            this.missing.add(pattern, '"include"');
        return matches.filter(({ name }) => !this.isExcluded(name));
    }
    walk() {
        // The loop also visits what it adds.
        for (const dependency of this.toVisit)
            for (const load of this.loadsOf(dependency))
                this.resolve(load, dependency);
        this.toVisit = [];
    }
    loadsOf({ binary, atStart }) {
        const imports = binary.imports
            .filter(({ dll }) => !(0,dll_names/* isWindowsDll */.KV)(dll))
            // An adapter without its driver just finds no device, and a shipped loader would hide the driver's newer one.
            .filter(({ dll, delayed }) => !(0,dll_names/* isDriverDll */.Vg)(dll) || (atStart && !delayed))
            .map(({ dll, delayed, symbols }) => ({ name: dll, kind: delayed ? 'delayed' : 'import', symbols }));
        const neighbours = this.finder.lowerCaseNames(external_node_path_default().dirname(binary.file));
        const { beside, elsewhere } = loadedByName(binary.name.toLowerCase(), neighbours);
        return [
            ...imports,
            ...beside.map((name) => ({ name, kind: 'beside' })),
            ...elsewhere.map((name) => ({ name, kind: 'elsewhere' })),
        ];
    }
    resolve(load, { binary: importer, atStart }) {
        const { name, kind } = load;
        if (this.isExcluded(name)) {
            this.excluded.add(name, importer.name);
            // The user's own copy is not staged, but it is the one that will be loaded.
            const kept = load.symbols?.length ? this.finder.find(name, [this.destination], importer.machine) : undefined;
            if (kept)
                this.checkExports(load, kept, importer);
            return;
        }
        const found = this.find(load, importer);
        if (found) {
            const forwarding = { binary: found, atStart: atStart && kind === 'import' };
            this.add(found, importer.name, forwarding.atStart);
            for (const forwarded of this.checkExports(load, found, importer))
                this.resolve(forwarded, forwarding);
        }
        else if (kind !== 'elsewhere') {
            const list = kind !== 'beside' && this.isExpectedOnTarget(name) ? this.assumed : this.missing;
            list.add(name, importer.name);
        }
    }
    /** Records what `dll` lacks. Returns the imports that it forwards to other DLLs. */
    checkExports({ symbols = [], hops = 0 }, dll, importer) {
        if (symbols.length === 0)
            return [];
        const exports = this.finder.exportsOf(dll);
        const absent = symbols.filter((symbol) => !exports.has(symbol) || hops === MAX_HOPS);
        if (absent.length > 0) {
            const key = `${dll.file} for ${importer.name}`;
            const all = new Set([...(this.missingExports.get(key)?.symbols ?? []), ...absent]);
            this.missingExports.set(key, { file: dll.file, importer: importer.name, symbols: [...all] });
        }
        const forwarders = symbols
            .flatMap((symbol) => exports.get(symbol) ?? [])
            .filter((target) => target !== 'own')
            .filter((target) => hops < MAX_HOPS && !(0,dll_names/* isWindowsDll */.KV)(target.dll));
        return Array.from((0,collections/* groupBy */.$z)(forwarders, (target) => target.dll), ([name, group]) => ({ name, kind: 'import', symbols: group.map(({ symbol }) => symbol), hops: hops + 1 }));
    }
    find({ name, kind }, importer) {
        if (kind === 'beside')
            return this.finder.find(name, [external_node_path_default().dirname(importer.file)], importer.machine);
        if (kind === 'elsewhere')
            return this.finder.find(name, this.foldersFor(name, importer), importer.machine);
        return this.locate(name, importer.machine, importer);
    }
    /** Records a dependency. It is queued if its own imports have yet to be followed. */
    add(binary, neededBy, atStart, placedAt) {
        const isShared = (0,dll_names/* isRuntime */.vk)(binary.name) && !(0,dll_names/* isSyclBackend */.WX)(binary.name);
        const key = isShared ? runtimeKey(binary.name, binary.machine) : binary.file;
        const known = this.found.get(key);
        const needsVisit = known === undefined || (atStart && !known.atStart);
        const dependency = known ?? { binary, neededBy: new Set(), atStart, placedAt };
        dependency.atStart ||= atStart;
        if (neededBy !== undefined)
            dependency.neededBy.add(neededBy);
        this.found.set(key, dependency);
        if (needsVisit)
            this.toVisit.push(dependency);
    }
    locate(name, machine, importer) {
        const alreadyFound = this.found.get(runtimeKey(name, machine))?.binary;
        const found = alreadyFound ?? this.finder.find(name, this.foldersFor(name, importer), machine);
        return found && this.originalOf(found);
    }
    originalOf(binary) {
        const original = this.options.originals.get(binary.file);
        return original === undefined || this.isExcluded(binary.name) ? binary : this.finder.read(original);
    }
    /** The project's own DLLs come from the project, and the runtime from the install, where both have the name. */
    foldersFor(name, importer) {
        const { search, visualStudio, oneapi } = this.options.sources;
        const beside = importer ? [external_node_path_default().dirname(importer.file)] : [];
        const isOwn = beside.some((folder) => this.options.project.includes(folder));
        const project = isOwn ? [...beside, ...this.options.project] : [...this.options.project, ...beside];
        if (!(0,dll_names/* isRuntime */.vk)(name))
            return [...project, ...search, this.destination, ...visualStudio, ...oneapi];
        // Intel's DLLs must be of one release; the VC++ runtime beside them may be older than the program needs.
        const sameRelease = importer && (0,dll_names/* isIntelRuntime */.hw)(importer.name) && (0,dll_names/* isIntelRuntime */.hw)(name) ? beside : [];
        if (sameRelease.length > 0 && (0,dll_names/* isSyclBackend */.WX)(name))
            return sameRelease;
        return [...sameRelease, ...search, ...visualStudio, ...oneapi, ...project, this.destination];
    }
    isExcluded(name) {
        return this.options.exclude.some((pattern) => (0,core_text/* matchesWildcard */._W)(name.toLowerCase(), pattern));
    }
    isExpectedOnTarget(name) {
        const { system } = this.options.sources;
        return (0,dll_names/* isDriverDll */.Vg)(name) || (!(0,dll_names/* isRuntime */.vk)(name) && system.some((folder) => this.finder.entry(folder, name)));
    }
}
/**
 * Several components ship the same support DLL, so the first one found serves them all. Other files are keyed by path.
 */
function runtimeKey(name, machine) {
    return `${name.toLowerCase()} for ${machine ?? 'any'}`;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/compiler/oneapi-folders.ts
var oneapi_folders = __webpack_require__(1249);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
;// CONCATENATED MODULE: ./src/dlls/staging/licences.ts









/** Finds the licence texts to stage with `files`, and warns about files that Intel may not allow to be shipped. */
async function findLicences(files, folder) {
    const texts = new Map();
    const warnings = [];
    for (const [home, group] of (0,collections/* groupBy */.$z)(files.filter(isFromIntel), componentHome)) {
        const names = group.map(({ name }) => name);
        const own = licenceTexts(home);
        for (const [text, source] of own) {
            if (!texts.has(text))
                texts.set(text, { source, target: external_node_path_default().join(folder, text), neededBy: [] });
        }
        const lacksText = `${home} has no licence text for ${(0,wording/* listSome */.XT)(names)}. Add Intel's yourself.`;
        if (own.length === 0)
            warnings.push((0,problem/* warning */.$e)('licence-missing', lacksText));
        else
            warnings.push(...(await redistributionWarnings(home, names)));
    }
    return { texts: [...texts.values()], warnings };
}
function isFromIntel(binary) {
    return (0,dll_names/* isIntelRuntime */.hw)(binary.name) || componentName(external_node_path_default().dirname(realFolder(binary))) !== undefined;
}
/** A component's home is the folder above its `bin`. */
function componentHome(binary) {
    const folder = realFolder(binary);
    return external_node_path_default().basename(folder).toLowerCase() === 'bin' ? external_node_path_default().dirname(folder) : folder;
}
/** Links are resolved, since the compiler's folder links to other components' DLLs. */
function realFolder({ file }) {
    return external_node_path_default().dirname((0,external_node_fs_.realpathSync)(file));
}
/** In Intel's layout a component's home is `<name>/<version>`. */
function componentName(home) {
    const name = external_node_path_default().basename(external_node_path_default().dirname(home));
    return oneapi_folders/* RUNTIME_COMPONENTS */.mY.includes(name) && /^\d{1,4}\.\d/.test(external_node_path_default().basename(home)) ? name : undefined;
}
function licenceTexts(home) {
    // On Windows a conda prefix keeps some of its files above Library.
    const bases = external_node_path_default().basename(home) === 'Library' ? [home, external_node_path_default().dirname(home)] : [home];
    return bases.flatMap((base) => [
        ...textsBelow(external_node_path_default().join(base, 'licensing'), componentName(home) ?? '', /./),
        ...oneapi_folders/* RUNTIME_COMPONENTS */.mY.flatMap((name) => textsBelow(external_node_path_default().join(base, 'share', 'doc', name), name, /licens|redist|third-party/i)),
    ]);
}
function textsBelow(folder, label, wanted) {
    if (!(0,system_files/* isFolder */.lQ)(folder))
        return [];
    return (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: 'utf8' })
        .filter((text) => wanted.test(text) && (0,system_files/* isFile */.fo)(external_node_path_default().join(folder, text)))
        .map((text) => [external_node_path_default().join('licenses', 'intel', label, text), external_node_path_default().join(folder, text)]);
}
/** credist.txt belongs to the compiler. It has one `<installdir>/bin/<name>` a line, among prose. */
async function redistributionWarnings(home, names) {
    const list = external_node_path_default().join(home, 'share', 'doc', 'compiler', 'credist.txt');
    if (!(0,system_files/* isFile */.fo)(list)) {
        const hasSycl = names.some((name) => /^sycl\d/i.test(name));
        const message = `${home} has no credist.txt, so the right to ship its files was not checked.`;
        return hasSycl ? [(0,problem/* warning */.$e)('licence-missing', message)] : [];
    }
    const tokens = (await (0,system_files/* readTextFile */.Gu)(list)).toLowerCase().split(/\s+/);
    const listed = tokens.map((token) => external_node_path_default().win32.basename(token)).filter((name) => name.includes('.'));
    const unlisted = names.filter((name) => !listed.some((pattern) => (0,core_text/* matchesWildcard */._W)(name.toLowerCase(), pattern)));
    if (unlisted.length === 0)
        return [];
    const message = `Intel's credist.txt does not list ${(0,wording/* listSome */.XT)(unlisted, 30)} as redistributable. ` +
        'Check the licence before you ship, or name the files in "exclude".';
    return [(0,problem/* warning */.$e)('not-redistributable', message)];
}

// EXTERNAL MODULE: ./src/dlls/modules.ts
var modules = __webpack_require__(49748);
// EXTERNAL MODULE: ./src/dlls/staging/originals.ts
var staging_originals = __webpack_require__(29755);
// EXTERNAL MODULE: ./src/dlls/staging/record.ts
var staging_record = __webpack_require__(18770);
;// CONCATENATED MODULE: ./src/dlls/staging/sycl-runtimes.ts


/**
 * Two releases cannot share a folder, since each loads its adapters from there. The debug and release builds of one
 * release can, unless a process loads both. `others` are the folder's other files.
 */
function findRuntimeClash(folder, dependencies, others) {
    const neededBy = new Map(dependencies.map(({ binary, neededBy: names }) => [binary.name, [...names]]));
    const staged = [...neededBy.keys()].filter(dll_names/* syclRuntimeVersion */.MC);
    const all = [...staged, ...others.filter(dll_names/* syclRuntimeVersion */.MC)];
    const loaders = staged.flatMap((runtime) => (0,collections/* reachableFrom */.im)([runtime], (name) => (neededBy.get(name) ?? []).filter((one) => neededBy.has(one) && !(0,dll_names/* isSyclBackend */.WX)(one))));
    const shareProcess = new Set(loaders).size < loaders.length;
    if (staged.length === 0 || (new Set(all.map(dll_names/* syclRuntimeVersion */.MC)).size === 1 && !shareProcess))
        return undefined;
    return { folder, runtimes: all.map((name) => ({ name, neededBy: neededBy.get(name) ?? [] })) };
}

// EXTERNAL MODULE: ./src/dlls/staging/vc-runtime.ts
var vc_runtime = __webpack_require__(15769);
;// CONCATENATED MODULE: ./src/dlls/staging/staging.ts














/** Works out what each destination needs. It writes nothing. */
async function planStaging(destinations, options) {
    const roots = destinations.flatMap((destination) => destination.roots);
    const project = [...new Set(roots.map(({ file }) => external_node_path_default().dirname(file)))];
    const finder = new modules/* ModuleFinder */.jz();
    const searched = [...project, ...destinations.map(({ folder }) => folder)];
    const locations = { roots, search: options.sources.search, builds: options.builds };
    const originals = await (0,staging_originals/* findOriginals */.G)(searched, locations, finder);
    const walk = new DependencyWalk({ ...options, project, originals }, finder);
    const folders = [];
    for (const destination of destinations)
        folders.push(await planFolder(destination, walk, finder));
    const wanted = folders.flatMap(({ files }) => files);
    const targets = wanted.map(({ target }) => target);
    const mayReplace = async (file) => (await folders.find(({ record }) => record.lists(file.target))?.record.mayReplace(file, targets)) ?? false;
    const assumed = walk.assumed.list();
    return {
        ...(await (0,copies/* planCopies */.FP)(wanted, finder, mayReplace)),
        folders,
        missing: walk.missing.list(),
        missingExports: [...walk.missingExports.values()],
        leftOut: [...assumed, ...walk.excluded.list()],
        warnings: (0,problem/* distinctProblems */.Jk)([...folders.flatMap(({ warnings }) => warnings), ...assumed.map(assumptionWarning)]),
    };
}
/** Copies the files and records them in each folder. Files that were copied before an error are recorded too. */
async function applyStaging({ folders, files, toCopy }, signal) {
    const copied = new Set();
    try {
        for (const file of toCopy) {
            await (0,copies/* copyStagedFile */.Y$)(file, signal);
            copied.add(file.target);
        }
        for (const file of folders.flatMap(({ leftovers }) => leftovers))
            await (0,system_files/* removeFile */.nM)(file);
    }
    finally {
        for (const { record, programs, files: own } of folders) {
            const targets = new Set(own.map(({ target }) => target.toLowerCase()));
            const here = files.filter(({ target }) => targets.has(target.toLowerCase()) && (0,system_files/* isInside */.FK)(target, record.folder));
            await record.update(here, copied, programs);
        }
    }
}
async function planFolder(destination, walk, finder) {
    const { folder, roots, placed } = destination;
    const record = await staging_record/* StagingRecord */.T.read(folder);
    const programs = roots
        .filter(({ name }) => !(0,dll_names/* isRuntime */.vk)(name))
        .map((root) => (placed.has(root) ? root.file : external_node_path_default().join(folder, root.name)));
    // Intel's files from an earlier run stay, unless the SYCL runtime changes, since the new runtime would load them.
    const isEarlier = (file) => (0,dll_names/* isIntelRuntime */.hw)(external_node_path_default().basename(file)) && record.lists(file) && !record.servesOthers(file, programs);
    const own = roots.filter(({ file }) => !isEarlier(file));
    let dependencies = walk.follow({ ...destination, roots: own });
    const changesRuntime = await bringsOtherRuntime(dependencies, folder, finder);
    if (!changesRuntime && own.length < roots.length)
        dependencies = walk.follow(destination);
    if (dependencies.length === 0) {
        throw new errors/* Failure */.HR('bad-input', '"exclude" leaves out every file of "path". Narrow it.');
    }
    const binaries = dependencies.map(({ binary }) => binary);
    const names = new Set(binaries.map(({ name }) => name.toLowerCase()));
    const leftovers = [];
    const others = [];
    for (const file of (0,folders/* pathsIn */.Mr)(folder).filter((one) => !names.has(external_node_path_default().basename(one).toLowerCase()))) {
        if (walk.isExcluded(external_node_path_default().basename(file)))
            continue;
        if (changesRuntime && isEarlier(file) && (await record.sourceOf(file)) !== undefined)
            leftovers.push(file);
        else
            others.push(external_node_path_default().basename(file));
    }
    const fromElsewhere = binaries.filter(({ file }) => external_node_path_default().dirname(file) !== folder);
    const licences = await findLicences(fromElsewhere, folder);
    return {
        record,
        programs,
        files: [...dependencies.map((dependency) => place(dependency, folder)), ...licences.texts],
        leftovers,
        clash: findRuntimeClash(folder, dependencies, others),
        warnings: [...licences.warnings, ...(0,vc_runtime/* vcRuntimeWarnings */.T)(binaries)],
    };
}
async function bringsOtherRuntime(dependencies, folder, finder) {
    const present = finder.lowerCaseNames(folder).flatMap((name) => (0,dll_names/* syclRuntimeVersion */.MC)(name) ?? []);
    for (const { binary } of dependencies) {
        const version = (0,dll_names/* syclRuntimeVersion */.MC)(binary.name);
        const existing = finder.entry(folder, binary.name);
        if (version === undefined)
            continue;
        if (present.some((other) => other !== version))
            return true;
        if (existing !== undefined && !(await (0,copies/* haveSameContent */.sw)(binary.file, existing)))
            return true;
    }
    return false;
}
function place({ binary, neededBy, placedAt }, folder) {
    const stays = placedAt !== undefined && neededBy.size === 0;
    return { source: binary.file, target: stays ? placedAt : external_node_path_default().join(folder, binary.name), neededBy: [...neededBy] };
}
function assumptionWarning({ name, neededBy }) {
    const where = (0,dll_names/* isDriverDll */.Vg)(name) ? 'a GPU driver provides it' : 'System32 holds it, as it does here';
    const message = `${name} is not staged, so ${neededBy.join(', ')} will load only where ${where}. ` +
        'Add a folder with a copy to "search", or name the file in "exclude" to accept this.';
    return (0,problem/* warning */.$e)('dll-not-staged', message);
}


/***/ }),

/***/ 15769:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ vcRuntimeWarnings),
/* harmony export */   h: () => (/* binding */ vcRuntimeFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _binary_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62030);
/* harmony import */ var _binary_pe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26370);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(652);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83323);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99768);






const ARCHITECTURES = ['x64', 'x86', 'arm64'];
/** How VS_FIXEDFILEINFO starts. The minor and major parts of the file's version follow 8 bytes later. */
const VERSION_SIGNATURE = Buffer.from([0xbd, 0x04, 0xef, 0xfe]);
/** Returns the folders of Visual Studio's redistributable DLLs, then those of the debug runtime. */
function vcRuntimeFolders(env) {
    const activated = env.get('VCToolsRedistDir');
    const sdk = env.get('WindowsSdkVerBinPath');
    return [
        ...(activated ? [activated] : installedRedists(env))
            .flatMap((redist) => [redist, node_path__WEBPACK_IMPORTED_MODULE_0___default().join(redist, 'debug_nonredist')])
            .flatMap((kind) => ARCHITECTURES.flatMap((architecture) => (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(kind, architecture)))),
        ...(sdk ? ARCHITECTURES.map((architecture) => node_path__WEBPACK_IMPORTED_MODULE_0___default().join(sdk, architecture, 'ucrt')) : []),
    ];
}
/** The newest comes first, since a newer runtime serves every older toolset. */
function installedRedists(env) {
    return ['ProgramFiles', 'ProgramFiles(x86)']
        .flatMap((variable) => env.get(variable) ?? [])
        .flatMap((programs) => (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(programs, 'Microsoft Visual Studio')))
        .flatMap(_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsIn */ .Mr)
        .flatMap((edition) => (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .versionFoldersIn */ .LC)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(edition, 'VC', 'Redist', 'MSVC')))
        .sort((a, b) => (0,_core_version_js__WEBPACK_IMPORTED_MODULE_4__/* .compareVersions */ .Z)(node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(b), node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(a)));
}
/** Warns about a package that may not be shipped, or that would crash. */
function vcRuntimeWarnings(files) {
    const debug = files.filter(({ file }) => /debug_nonredist|ucrtbased\.dll$/i.test(file)).map(({ name }) => name);
    const notShippable = `Microsoft does not allow shipping ${debug.join(', ')}. Use this folder for tests only.`;
    return [...(debug.length > 0 ? [(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .warning */ .$e)('not-redistributable', notShippable)] : []), ...outdatedLibrary(files)];
}
/** Code from a newer toolset crashes inside an older msvcp140.dll without a message. */
function outdatedLibrary(files) {
    const isLibrary = (name) => name.toLowerCase() === 'msvcp140.dll';
    const library = files.find(({ name }) => isLibrary(name));
    const version = library && fileVersion(library.file);
    if (version === undefined)
        return [];
    const newer = files
        .filter(({ imports }) => imports.some(({ dll }) => isLibrary(dll)))
        .find(({ linkerVersion = '' }) => (0,_core_version_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .U)(linkerVersion, '14') && (0,_core_version_js__WEBPACK_IMPORTED_MODULE_4__/* .compareVersions */ .Z)(linkerVersion, version) > 0);
    if (newer?.linkerVersion === undefined)
        return [];
    const message = `${newer.name} was linked by MSVC ${newer.linkerVersion} and may crash in the older msvcp140.dll ${version}. ` +
        'Set VCToolsRedistDir to the redistributables of that toolset or a newer one.';
    return [(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .warning */ .$e)('vc-runtime-too-old', message)];
}
function fileVersion(file) {
    return _binary_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .Bytes */ .I.withFile(file, (bytes) => {
        const resources = new _binary_pe_js__WEBPACK_IMPORTED_MODULE_2__/* .PeFile */ .kL(bytes).sections.find(({ name }) => name === '.rsrc')?.content;
        const at = resources?.read().indexOf(VERSION_SIGNATURE) ?? -1;
        return resources && at >= 0 ? `${resources.u16(at + 10)}.${resources.u16(at + 8)}` : undefined;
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


/***/ })

};
