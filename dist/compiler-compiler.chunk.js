export const id = 197;
export const ids = [197];
export const modules = {

/***/ 2264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NN: () => (/* binding */ parseCompilerVersion),
/* harmony export */   Ql: () => (/* binding */ Compiler),
/* harmony export */   Rf: () => (/* binding */ sanitizerFlags),
/* harmony export */   lO: () => (/* binding */ SANITIZERS),
/* harmony export */   mL: () => (/* binding */ FP_MODELS)
/* harmony export */ });
/* unused harmony export withoutUnusedWarning */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_version_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83323);
// One compiler, as it describes itself when it is asked. Its file name tells nothing.


const FP_MODELS = ['precise', 'strict', 'fast', 'none'];
const SANITIZERS = ['address', 'memory', 'thread'];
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
/** For a compile and for a link. A report needs -g for its line, and -g alone would turn the default of -O2 into -O0. */
function sanitizerFlags(sanitizer) {
    return sanitizer === undefined ? [] : ['-Xarch_device', `-fsanitize=${sanitizer}`, '-g', '-O2'];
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
        const { restoreCache } = await Promise.all(/* import() */[__webpack_require__.e(955), __webpack_require__.e(942), __webpack_require__.e(838), __webpack_require__.e(377), __webpack_require__.e(88), __webpack_require__.e(312)]).then(__webpack_require__.bind(__webpack_require__, 79312));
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
        const { saveCache } = await Promise.all(/* import() */[__webpack_require__.e(955), __webpack_require__.e(942), __webpack_require__.e(838), __webpack_require__.e(377), __webpack_require__.e(88), __webpack_require__.e(312)]).then(__webpack_require__.bind(__webpack_require__, 79312));
        await saveCache([...globs], key);
    }
    catch (error) {
        context.report((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('cache-unavailable', `The cache could not be saved: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)}`));
    }
}


/***/ })

};
