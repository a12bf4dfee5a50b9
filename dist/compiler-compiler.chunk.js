export const id = 233;
export const ids = [233];
export const modules = {

/***/ 2264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NN: () => (/* binding */ parseCompilerVersion),
/* harmony export */   Ql: () => (/* binding */ Compiler),
/* harmony export */   mL: () => (/* binding */ FP_MODELS)
/* harmony export */ });
/* unused harmony export withoutUnusedWarning */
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
    /** Whether the lab has compared the two device passes of this series. Another one may use the triple in new ways. */
    get hasAuditedDevicePass() {
        return ['2024.2', '2025.1', '2025.3'].some((series) => (0,_core_version_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .U)(this.version, series));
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

/***/ 1249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gg: () => (/* binding */ CPU_DRIVER),
/* harmony export */   IC: () => (/* binding */ findComponents),
/* harmony export */   O6: () => (/* binding */ programFilesX86),
/* harmony export */   OT: () => (/* binding */ findCpuDriver),
/* harmony export */   ct: () => (/* binding */ componentsOf),
/* harmony export */   mY: () => (/* binding */ RUNTIME_COMPONENTS),
/* harmony export */   yp: () => (/* binding */ usualRoots)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99768);




const CPU_DRIVER = 'intelocl64.dll';
/** The components with libraries that programs load. The others bring private copies of the same DLLs. */
const RUNTIME_COMPONENTS = ['compiler', 'umf', 'tcm', 'tbb', 'mkl', 'dnnl', 'ipp', 'ippcp', 'dal', 'ccl', 'mpi'];
/** Where Intel's and Microsoft's installers keep their files. */
function programFilesX86({ env }) {
    return env.get('ProgramFiles(x86)') ?? 'C:\\Program Files (x86)';
}
/** Intel's OpenCL CPU driver for Windows, in the compiler folder `home` of either layout. */
function findCpuDriver(home) {
    return ['.', 'intel-ocl-cpu'].map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().join(home, 'bin', folder, CPU_DRIVER)).find(_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo);
}
/** Where Intel's installer goes when it is not told: for all users first. */
function usualRoots({ env, platform }) {
    if (platform === 'win32')
        return [node_path__WEBPACK_IMPORTED_MODULE_1___default().join(programFilesX86({ env }), 'Intel', 'oneAPI')];
    const home = env.get('HOME');
    return ['/opt/intel/oneapi', ...(home ? [node_path__WEBPACK_IMPORTED_MODULE_1___default().join(home, 'intel', 'oneapi')] : [])];
}
/** The folders of this machine's oneAPI runtime, whether or not it is activated. */
function findComponents(where) {
    const named = where.env.get('ONEAPI_ROOT');
    const roots = existing(named ? [named] : [...where.env.list('CONDA_PREFIX'), ...usualRoots(where)]);
    const components = roots.flatMap((root) => componentsOf(root, where));
    // The open-source compiler has everything in one folder.
    return components.length === 0 && named ? roots : components;
}
/**
 * The folders with a `bin` below Intel's root: each version of each component, the preferred one first.
 * A conda prefix has one for all.
 */
function componentsOf(root, where) {
    const library = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, 'Library');
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(library, 'bin')))
        return [library];
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, 'conda-meta')))
        return [root];
    return RUNTIME_COMPONENTS.flatMap((name) => versionFolders(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(root, name), where));
}
/** The version on PATH leads, since it is the one that built the program. Caches often break the link `latest`. */
function versionFolders(component, { env }) {
    const folders = existing([node_path__WEBPACK_IMPORTED_MODULE_1___default().join(component, 'latest'), ...(0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .versionFoldersIn */ .LC)(component)]);
    const active = existing(env.list('PATH')).map((bin) => node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(bin));
    const onPath = active.flatMap((one) => folders.filter((folder) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePath */ .ys)(one, folder)));
    return [...new Set([...onPath, ...folders])];
}
function existing(folders) {
    return folders
        .map((folder) => node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(folder))
        .filter(_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)
        .map((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder));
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

/***/ 9568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ readUserFile)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27775);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20652);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);





/**
 * Reads UTF-8 or UTF-16, with or without a BOM, and otherwise Windows-1252. It uses no detection library, because
 * those misread short files and files that are mostly digits.
 */
async function readUserFile(file, maxBytes) {
    const bytes = await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readWholeFile */ .M4)(file, maxBytes);
    const firstNul = bytes.indexOf(0);
    if (firstNul < 0)
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf-8' : 'windows-1252');
    // A NUL byte in the first character means UTF-16. A later one may be damage.
    if (firstNul < 2 || (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__/* .getBOMEncoding */ .s)(bytes))
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, firstNul === 0 ? 'utf-16be' : 'utf-16le');
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('unreadable-file', `${file} has a NUL byte at offset ${firstNul}, so its encoding cannot be determined. ` +
        'Check that the file is complete, or save it with a byte order mark (BOM).');
}


/***/ })

};
