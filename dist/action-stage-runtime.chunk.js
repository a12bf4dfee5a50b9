export const id = 103;
export const ids = [103];
export const modules = {

/***/ 6538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readInputs: () => (/* binding */ readInputs),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/build-directories.ts
var build_directories = __webpack_require__(45277);
// EXTERNAL MODULE: ./src/dlls/own-dlls.ts
var own_dlls = __webpack_require__(81459);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/folders.ts
var folders = __webpack_require__(99768);
// EXTERNAL MODULE: ./src/dlls/dll-names.ts + 1 modules
var dll_names = __webpack_require__(32641);
// EXTERNAL MODULE: ./src/dlls/modules.ts
var modules = __webpack_require__(49748);
;// CONCATENATED MODULE: ./src/dlls/staging/destinations.ts







/** Matches the folders where build systems keep their compiler checks, which a pattern with ** finds too. */
const COMPILER_CHECKS = /[\\/](CMakeFiles|meson-private)[\\/]/;
function readRoots(paths) {
    const homes = new Map(paths.flatMap((given) => ((0,files/* isFolder */.lQ)(given) ? binariesOf(given) : [[given, undefined]])));
    const own = [...homes.keys()].filter((file) => !(0,dll_names/* isWindowsDll */.KV)(external_node_path_default().basename(file)) && !COMPILER_CHECKS.test(file));
    if (own.length === 0) {
        const message = `"path" names only DLLs of Windows or a build system's compiler checks, which are never staged.`;
        throw new errors/* Failure */.HR('no-binaries', `${message} Name your program.`);
    }
    return own.map((file) => ({ ...(0,modules/* readWindowsModule */.MI)(file), home: homes.get(file) }));
}
/** Returns a folder's own binaries. A folder with none is an install prefix, whose `bin` and `lib` are searched. */
function binariesOf(folder) {
    const isBinary = (file) => (0,modules/* hasModuleName */.uG)(file) && (0,files/* isFile */.fo)(file);
    const direct = (0,folders/* pathsIn */.Mr)(folder).filter(isBinary);
    if (direct.length > 0)
        return direct.map((file) => [file, undefined]);
    const parts = (0,folders/* pathsIn */.Mr)(folder).filter((part) => /^(bin|lib)$/i.test(external_node_path_default().basename(part)) && (0,files/* isFolder */.lQ)(part));
    const installed = parts
        .flatMap((part) => (0,external_node_fs_.readdirSync)(part, { recursive: true, encoding: 'utf8' }).map((name) => external_node_path_default().join(part, name)))
        .filter(isBinary)
        .sort();
    const bin = parts.find((part) => /bin$/i.test(part) && installed.some((file) => external_node_path_default().dirname(file) === part));
    if (installed.length > 0)
        return installed.map((file) => [file, /\.exe$/i.test(file) ? undefined : bin]);
    throw new errors/* Failure */.HR('no-binaries', `${folder} holds no Windows program or DLL, nor do its bin and lib. Name the folder that does, or use a pattern ` +
        'such as **/*.exe. Linux builds cannot be staged.');
}
/** Without `folders`, each root's own folder is filled. A root that is in none of them goes into all. */
function planDestinations(roots, folders) {
    const inPlace = folders.length === 0;
    const homeOf = ({ file, home }) => home ?? external_node_path_default().dirname(file);
    const targets = [...new Set(inPlace ? roots.map(homeOf) : folders)];
    const isIn = (root, folder) => {
        // A plug-in may be in a sub-folder, since Windows looks for its imports beside the program.
        const mayBeDeeper = !inPlace && !root.isProgram;
        return (0,files/* isSamePath */.ys)(homeOf(root), folder) || (mayBeDeeper && (0,files/* isInside */.FK)(external_node_path_default().dirname(root.file), folder));
    };
    const placed = new Set(roots.filter((root) => inPlace || targets.some((folder) => isIn(root, folder))));
    return targets.map((folder) => {
        if ((0,files/* isFile */.fo)(folder))
            throw new errors/* Failure */.HR('bad-input', `${folder} is a file. Name only folders in "to".`);
        const own = roots.filter((root) => !placed.has(root) || isIn(root, folder));
        return { folder, roots: own.length > 0 ? own : roots, placed };
    });
}

// EXTERNAL MODULE: ./src/dlls/sources.ts
var dlls_sources = __webpack_require__(87471);
// EXTERNAL MODULE: ./src/dlls/staging/report.ts
var report = __webpack_require__(93197);
// EXTERNAL MODULE: ./src/dlls/staging/staging.ts + 4 modules
var staging = __webpack_require__(2596);
// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
;// CONCATENATED MODULE: ./actions/stage-runtime.ts











function readInputs(inputs, { workspace }) {
    const folders = (name) => inputs.lines(name).map((line) => (0,files/* resolveUserPath */.T8)(line, workspace));
    const include = fileNames(inputs, 'include');
    const systemDll = include.find(dll_names/* isWindowsDll */.KV);
    if (systemDll)
        throw new errors/* UsageError */.eb(`${systemDll} is part of Windows and never copied. Remove it from "include".`);
    return {
        patterns: inputs.lines('path'),
        to: folders('to'),
        search: folders('search'),
        include,
        exclude: fileNames(inputs, 'exclude'),
    };
}
function fileNames(inputs, input) {
    const names = inputs.words(input).map((name) => name.toLowerCase());
    if (names.some((name) => /[\\/]/.test(name)))
        throw inputs.invalid(input, 'file names without a folder');
    return names;
}
async function run(options, context) {
    const { patterns, to, search, include, exclude } = options;
    const roots = readRoots(await (0,globs/* expandGlobs */.GE)(patterns, context));
    const destinations = planDestinations(roots, to);
    const builds = await (0,build_directories/* buildsAround */.ZC)(roots.map(({ file }) => file));
    const built = (0,own_dlls/* foldersOfOwnDlls */.k)(builds.flatMap(({ targets }) => targets));
    const sources = (0,dlls_sources/* findSources */.I)([...search, ...built.filter(files/* isFolder */.lQ)], context);
    const plan = await (0,staging/* planStaging */.J)(destinations, { sources, builds, include, exclude });
    const problems = context.allow((0,report/* stagingProblems */._V)(plan, sources, context));
    if (problems.some(problem/* isError */.bJ))
        return { headline: 'Nothing was staged', outputs: {}, problems };
    await (0,staging/* applyStaging */._)(plan, context.signal);
    for (const { source, target } of plan.toCopy)
        context.log.info(`${(0,files/* showPath */.P8)(target, context)} from ${source}`);
    for (const file of plan.folders.flatMap(({ leftovers }) => leftovers)) {
        context.log.info(`Deleted ${(0,files/* showPath */.P8)(file, context)}, which was staged from another oneAPI release.`);
    }
    const folders = destinations.map(({ folder }) => folder);
    return {
        headline: (0,report/* stagingHeadline */.KF)(plan, folders, context),
        outputs: { files: plan.files.map(({ target }) => target).join('\n') },
        problems: [...problems, ...plan.warnings],
        details: (0,report/* stagingDetails */.It)(plan, context),
    };
}


/***/ }),

/***/ 20849:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ BuildFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99768);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17337);
/* harmony import */ var _wrapper_wrapper_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32496);
// The folder that we keep inside a build directory. With it, a later build needs nothing more of the action.






const WRAPPER_FOLDER = /^[0-9a-f]{8}$/;
const TARGETS = 'targets.txt';
class BuildFolder {
    buildDir;
    path;
    constructor(buildDir) {
        this.buildDir = buildDir;
        this.path = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(buildDir, 'sycl-windows-ci');
    }
    /** Meson does this too, but only for a directory that it finds empty. CMake never does. */
    async hideFromGit() {
        if ((0,_system_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .isEmptyOrAbsent */ .IU)(this.buildDir))
            await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.buildDir, '.gitignore'), '*\n');
    }
    /** Returns the script. Its folder is named after its settings, so that Ninja sees new settings as new commands. */
    async installWrapper(settings, { distDir }) {
        const code = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(distDir, 'link-wrapper.cjs'));
        const start = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(distDir, 'wrapper-start.cjs'));
        const json = JSON.stringify(settings, undefined, 2);
        // Where results are kept changes no result, so it must not make Ninja build again.
        const decisive = JSON.stringify({ ...settings, store: undefined, objectStore: undefined, trialStore: undefined });
        const name = (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .br)([code, start, decisive]).slice(0, 8);
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.path, name, _wrapper_wrapper_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_FILE */ .tP), json);
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.path, name, 'link-wrapper.cjs'), code);
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.path, name, 'wrapper.cjs'), start);
        for (const other of await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(this.path)) {
            if (WRAPPER_FOLDER.test(other) && other !== name)
                await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .removePath */ ._b)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.path, other));
        }
        return node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.path, name, 'wrapper.cjs');
    }
    async recordTargets(names) {
        await this.write(TARGETS, names.join('\n'));
    }
    async hasChosenTargets() {
        return Boolean(await this.read(TARGETS));
    }
    /** After a build of some targets, the others are not missing. */
    async withoutDeselected(targets) {
        return (await this.hasChosenTargets()) ? targets.filter(({ file }) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(file)) : targets;
    }
    read(name) {
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.path, name), 'utf8').catch(() => undefined);
    }
    /** Leaves an unchanged file alone, since the build system would configure again. Returns its path. */
    async write(name, text) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(this.path, name);
        if ((await this.read(name)) !== text)
            await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .vK)(file, text);
        return file;
    }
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

/***/ 49483:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FL: () => (/* binding */ passedToLinker),
/* harmony export */   Kz: () => (/* binding */ hasOption),
/* harmony export */   We: () => (/* binding */ parseArguments),
/* harmony export */   pH: () => (/* binding */ isMsvcOption),
/* harmony export */   xM: () => (/* binding */ C11_ATOMICS)
/* harmony export */ });
// The compiler's options that we need to understand. No file outside this folder matches one.
/** Microsoft's <stdatomic.h> needs this flag. */
const C11_ATOMICS = '/experimental:c11atomics';
/**
 * Each kind has a pattern for both syntaxes, or one for each. A pattern sees the option without its first - or /.
 * Its group is the value. If that group matches an empty text, the value is the next argument.
 */
const OPTIONS = {
    'compile-only': /^c$/,
    'no-object': { gnu: /^(?:E|S|MM?|fsyntax-only)$/, msvc: /^(?:E|EP|P|S|QMM?|Zs|fsyntax-only)$/ },
    'device-only': /^fsycl-device-only$/,
    output: /^o()$/,
    'object-file': { msvc: /^Fo(?::(.*)|(.+))$/ },
    'program-file': { msvc: /^Fe(?::(.*)|(.+))$/ },
    'makes-dll': { msvc: /^LDd?$/ },
    'makes-archive': { msvc: /^fuse-ld=(?:llvm-)?lib$/ },
    'chooses-linker': /^fuse-ld=/,
    lto: /^(?:Qipo|flto)(?:=|$)/,
    debug: { msvc: /^debug(?::(?:full|all))?$/ },
    'fp-model': /^(?:fp:|f?fp-model)/,
    'c11-atomics': /^experimental:c11atomics$/,
    'writes-dependencies': { gnu: /^MM?D$/, msvc: /^QMM?D$/ },
    'dependency-file': { gnu: /^MF(.*)/, msvc: /^QMF(.*)/ },
    'dependency-target': { gnu: /^M[QT](.*)/, msvc: /^QMT(.*)/ },
    'shows-includes': { msvc: /^showIncludes/ },
    'shows-steps': /^(?:v|###|-?save-temps.*|Qsave-temps|ftime-.+)$/,
    /** For these the driver itself does some work, which no step shows. */
    'driver-writes-files': /^(?:MJ|gen-cdb|fproc-stat-report|fsycl-dump|save-offload-code)/,
    sycl: /^fsycl$/,
    'no-sycl': /^fno-sycl$/,
    'device-link': /^fsycl-link(?:=|$)/,
    'no-rdc': /^fno-sycl-rdc$/,
    targets: /^fsycl-targets[=:](.+)/,
    'tool-options': /^(?:Xs|(?:Xsycl-target-(?:backend|frontend|linker)|Xspirv-translator)(?:=.*)?)()$/,
    'offload-model': /^-(?:no-)?offload-new-driver$/,
    'other-sycl': /^(?:f(?:no-)?sycl|-(?:no-)?offload-)/,
    'linker-options': /^(?:Wl|Qoption,link),(.+)/,
    'linker-option': /^Xlinker()$/,
    /** It takes all the arguments that follow. */
    'linker-arguments': { msvc: /^link$/ },
    /** These matter only because their value is not an option or an input. */
    'takes-value': {
        gnu: /^(?:[BDILTUelxuz]|i(?:nclude|macros|sysroot|system|quote|dirafter)|mllvm|target|X[a-rt-z][\w=-]*)()$/,
        msvc: /^(?:[DIU]|FI|imsvc|external:I|mllvm|X[a-rt-z][\w=-]*)()$/,
    },
};
const KINDS = Object.entries(OPTIONS);
function parseArguments(args, syntax) {
    const parsed = [];
    for (let index = 0; index < args.length;) {
        const argument = argumentAt(args, index, syntax);
        parsed.push(argument);
        index += argument.args.length;
    }
    return parsed;
}
function argumentAt(args, index, syntax) {
    const arg = args[index] ?? '';
    const mayBeOption = arg.length > 1 && (arg.startsWith('-') || (syntax === 'msvc' && arg.startsWith('/')));
    for (const [kind, patterns] of mayBeOption ? KINDS : []) {
        const match = (patterns instanceof RegExp ? patterns : patterns[syntax])?.exec(arg.slice(1));
        if (!match)
            continue;
        if (kind === 'linker-arguments')
            return { kind, args: args.slice(index) };
        const value = match.slice(1).find((group) => group !== undefined);
        if (value === '')
            return { kind, args: args.slice(index, index + 2), value: args[index + 1] };
        return { kind, args: [arg], value };
    }
    return mayBeOption && isMsvcOption(arg) ? { kind: 'other', args: [arg] } : { kind: 'input', args: [arg], value: arg };
}
/** In a cross build on Linux, a slash also starts a path. */
function isMsvcOption(arg) {
    return /^(-|\/[^/:=]+([:=]|$))/.test(arg);
}
/** Looks for an option in a part of a command, which may be in either syntax. */
function hasOption(args, kind) {
    return parseArguments(args, 'msvc').some((option) => option.kind === kind);
}
/** Returns what an option such as `-Wl,a,b` passes on to the linker, or undefined for any other argument. */
function passedToLinker({ kind, value = '' }) {
    if (kind === 'linker-option')
        return [value];
    return kind === 'linker-options' ? value.split(',') : undefined;
}


/***/ }),

/***/ 30181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jz: () => (/* binding */ parseResponseFile),
/* harmony export */   vB: () => (/* binding */ expandResponseFiles)
/* harmony export */ });
/* unused harmony export formatResponseFile */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);





/** Replaces each `@file` by its content. If the file is absent, the tool will report that. */
function expandResponseFiles(args, syntax, { cwd }) {
    const expand = (arg, within) => {
        const file = arg.startsWith('@') ? node_path__WEBPACK_IMPORTED_MODULE_1___default().resolve(cwd, arg.slice(1)) : undefined;
        if (file === undefined || !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(file))
            return [arg];
        if (within.includes(file))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('damaged-file', `The response file ${file} includes itself.`);
        return parseResponseFile((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file), syntax).flatMap((inner) => expand(inner, [...within, file]));
    };
    return args.flatMap((arg) => expand(arg, []));
}
function parseResponseFile(content, syntax) {
    return (syntax === 'gnu' ? splitGnu : splitMsvc)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(content));
}
function formatResponseFile(args, syntax) {
    if (syntax === 'gnu')
        return Buffer.from(args.map((arg) => `"${arg.replace(/["\\]/g, '\\$&')}"\n`).join(''));
    // icx-cl ignores a file with a byte order mark, and an option takes no value from the next line.
    if (syntax === 'msvc')
        return Buffer.from(args.map(quoteMsvc).join(' '));
    // link.exe reads a file without that mark in the ANSI code page, and limits the length of a line (LNK1170).
    return Buffer.from(`\ufeff${args.map((arg) => `${quoteMsvc(arg)}\r\n`).join('')}`, 'utf16le');
}
/** Backslashes are special only before a quote, the closing one too. */
function quoteMsvc(arg) {
    const escaped = arg.replace(/\\+"?|"/g, (run, at) => {
        if (run.endsWith('"'))
            return `${run.slice(0, -1).repeat(2)}\\"`;
        return at + run.length === arg.length ? run.repeat(2) : run;
    });
    return `"${escaped}"`;
}
/** The rules of CommandLineToArgvW. */
function splitMsvc(text) {
    const args = new ArgumentList();
    let quoted = false;
    for (const [piece] of text.matchAll(/\\+"?|[^]/g)) {
        if (piece.endsWith('"')) {
            const backslashes = piece.length - 1;
            args.add('\\'.repeat(backslashes >> 1) + '"'.repeat(backslashes % 2));
            if (backslashes % 2 === 0)
                quoted = !quoted;
        }
        else if (!quoted && isBlank(piece))
            args.end();
        else
            args.add(piece);
    }
    return args.end();
}
/** The rules of libiberty's buildargv: a backslash escapes, even between single quotes. */
function splitGnu(text) {
    const args = new ArgumentList();
    let quote;
    for (const [piece] of text.matchAll(/\\?[^]/g)) {
        if (piece === quote || (quote === undefined && (piece === '"' || piece === "'"))) {
            quote = quote === undefined ? piece : undefined;
            args.add('');
        }
        else if (quote === undefined && isBlank(piece))
            args.end();
        else
            args.add(piece.slice(-1));
    }
    return args.end();
}
function isBlank(piece) {
    return ' \t\r\n'.includes(piece);
}
class ArgumentList {
    finished = [];
    current;
    add(text) {
        this.current = (this.current ?? '') + text;
    }
    end() {
        if (this.current !== undefined)
            this.finished.push(this.current);
        this.current = undefined;
        return this.finished;
    }
}


/***/ }),

/***/ 32641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vg: () => (/* binding */ isDriverDll),
  hw: () => (/* binding */ isIntelRuntime),
  vk: () => (/* binding */ isRuntime),
  WX: () => (/* binding */ isSyclBackend),
  iF: () => (/* binding */ isVcRuntime),
  KV: () => (/* binding */ isWindowsDll),
  MC: () => (/* binding */ syclRuntimeVersion)
});

;// CONCATENATED MODULE: ./data/windows-dlls.json
const windows_dlls_namespaceObject = /*#__PURE__*/JSON.parse('{"D":["activeds.dll","advapi32.dll","authz.dll","avicap32.dll","avifil32.dll","avrt.dll","bcrypt.dll","bcryptprimitives.dll","bluetoothapis.dll","bthprops.cpl","cabinet.dll","cfgmgr32.dll","clusapi.dll","combase.dll","comctl32.dll","comdlg32.dll","coremessaging.dll","credui.dll","crypt32.dll","cryptbase.dll","cryptnet.dll","cryptsp.dll","cryptui.dll","d2d1.dll","d3d10.dll","d3d10_1.dll","d3d11.dll","d3d12.dll","d3d9.dll","d3dcompiler_47.dll","dbgcore.dll","dbgeng.dll","dbghelp.dll","dcomp.dll","ddraw.dll","devobj.dll","dhcpcsvc.dll","dinput8.dll","dnsapi.dll","dsound.dll","dwmapi.dll","dwrite.dll","dxcore.dll","dxgi.dll","dxva2.dll","esent.dll","evr.dll","fltlib.dll","fontsub.dll","fwpuclnt.dll","gdi32.dll","gdiplus.dll","glu32.dll","hid.dll","httpapi.dll","imagehlp.dll","imm32.dll","iphlpapi.dll","kernel32.dll","kernelbase.dll","ksuser.dll","ktmw32.dll","mf.dll","mfplat.dll","mfreadwrite.dll","mmdevapi.dll","mpr.dll","msacm32.dll","mscms.dll","mscoree.dll","msi.dll","msimg32.dll","msvcp_win.dll","msvcrt.dll","msvfw32.dll","mswsock.dll","ncrypt.dll","netapi32.dll","netutils.dll","newdev.dll","normaliz.dll","ntdll.dll","ntdsapi.dll","odbc32.dll","ole32.dll","oleacc.dll","oleaut32.dll","oledlg.dll","opengl32.dll","pdh.dll","powrprof.dll","propsys.dll","psapi.dll","rasapi32.dll","rpcrt4.dll","rstrtmgr.dll","sechost.dll","secur32.dll","setupapi.dll","shcore.dll","shell32.dll","shfolder.dll","shlwapi.dll","sspicli.dll","tbs.dll","tdh.dll","ucrtbase.dll","uiautomationcore.dll","urlmon.dll","user32.dll","userenv.dll","usp10.dll","uxtheme.dll","version.dll","wer.dll","wevtapi.dll","win32u.dll","windowscodecs.dll","winhttp.dll","wininet.dll","winmm.dll","winscard.dll","winspool.drv","wintrust.dll","winusb.dll","wlanapi.dll","wldap32.dll","ws2_32.dll","wsock32.dll","wtsapi32.dll","xinput1_4.dll","xinput9_1_0.dll","xmllite.dll"]}');
;// CONCATENATED MODULE: ./src/dlls/dll-names.ts
// Classifies a DLL by its name: part of Windows, of a driver, or of a compiler's runtime.

function isWindowsDll(name) {
    return /^(api|ext)-ms-/i.test(name) || windows_dlls_namespaceObject.D.includes(name.toLowerCase());
}
/** A GPU driver puts these into System32. */
function isDriverDll(name) {
    return /^(ze_loader|opencl|vulkan-1|nvcuda|nvml|amdhip64(_\d+)?)\.dll$/i.test(name);
}
/** System32 often has these too, but they are not part of Windows, and an old one crashes the program. */
function isVcRuntime(name) {
    return /^((vcruntime|msvcp|concrt|vccorlib|vcomp|vcamp|libomp|mfcm?)140|ucrtbased\.dll$)/i.test(name);
}
const INTEL_RUNTIME = [
    /^(sycl\d+(-preview)?d?|sycl-jit|(ur|pi)_(win_proxy_loader|loader|adapter_|level_zero|opencl|unified_runtime)\w*)\.dll$/,
    /^(libmmdd?|svml_dispmd|libircmd|libirngmd|libiomp5md|umfd?|libhwloc-\d+|tcm(_debug)?|libimalloc|dnnld?)\.dll$/,
    /^(mkl_[\w.]+|tbb(\d|malloc|bind)\w*)\.dll$/,
    /^(libsycl-.*\.spv|sycl-ls\.exe)$/,
];
function isIntelRuntime(name) {
    return INTEL_RUNTIME.some((pattern) => pattern.test(name.toLowerCase()));
}
/** Returns "8" for sycl8.dll, sycl8d.dll and sycl8-preview.dll, and undefined if the file is not a SYCL runtime. */
function syclRuntimeVersion(name) {
    return /^sycl(\d+)(-preview)?d?\.dll$/i.exec(name)?.[1];
}
/** Whether the file is a loader or an adapter, which works only with the SYCL runtime of its own release. */
function isSyclBackend(name) {
    return isIntelRuntime(name) && /^(ur|pi)_/i.test(name);
}
/** Whether the file belongs to the compilers, and not to the user's project. */
function isRuntime(name) {
    return isIntelRuntime(name) || isVcRuntime(name);
}


/***/ }),

/***/ 11011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JZ: () => (/* binding */ findMissingDlls),
/* harmony export */   _r: () => (/* binding */ MissingFiles),
/* harmony export */   p_: () => (/* binding */ systemFolders),
/* harmony export */   vC: () => (/* binding */ explainBrokenRuntime),
/* harmony export */   zU: () => (/* binding */ pathFolders)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99768);
/* harmony import */ var _dll_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32641);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49748);





/** Collects file names, ignoring case, with the files that need each. */
class MissingFiles {
    byName = new Map();
    add(name, neededBy) {
        const entry = this.byName.get(name.toLowerCase()) ?? { name, neededBy: new Set() };
        entry.neededBy.add(neededBy);
        this.byName.set(name.toLowerCase(), entry);
    }
    list() {
        return Array.from(this.byName.values(), ({ name, neededBy }) => ({ name, neededBy: [...neededBy] }));
    }
}
/** Finds the missing DLLs that make a program exit with 0xC0000135 when it starts with `env` in the folder `cwd`. */
function findMissingDlls(program, where, cwd = node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(program)) {
    const folders = [node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(program), ...systemFolders(where), cwd, ...pathFolders(where)];
    const finder = new _modules_js__WEBPACK_IMPORTED_MODULE_4__/* .ModuleFinder */ .jz();
    const missing = new MissingFiles();
    // Wine has a VC++ runtime of its own.
    const isBuiltIn = (dll) => (0,_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isWindowsDll */ .KV)(dll) || (where.platform !== 'win32' && (0,_dll_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isVcRuntime */ .iF)(dll));
    (0,_modules_js__WEBPACK_IMPORTED_MODULE_4__/* .walkImports */ .iH)([(0,_modules_js__WEBPACK_IMPORTED_MODULE_4__/* .readWindowsModule */ .MI)(program)], ({ imports }) => imports.filter(({ dll, delayed }) => !delayed && !isBuiltIn(dll)), ({ dll }, importer) => {
        const found = finder.find(dll, folders, importer.machine);
        if (found === undefined)
            missing.add(dll, importer.name);
        return found;
    });
    return missing.list();
}
/** Returns the folders of Windows itself. Other systems have none, unless SystemRoot names a copy. */
function systemFolders({ env }) {
    const root = env.get('SystemRoot');
    return root ? [node_path__WEBPACK_IMPORTED_MODULE_0___default().join(root, 'System32'), root] : [];
}
function pathFolders({ env, platform }) {
    if (platform === 'win32')
        return env.list('PATH').map((folder) => folder.replaceAll('"', ''));
    const winePath = (env.get('WINEPATH') ?? '').split(';').filter(Boolean);
    return winePath.map((folder) => folder.replace(/^z:/i, '').replaceAll('\\', '/'));
}
/** Names the DLLs that sycl-ls or its adapters lack on Windows. An adapter that cannot load just lists no device. */
function explainBrokenRuntime({ file, env }, platform) {
    if (platform !== 'win32')
        return [];
    const isAdapter = (dll) => /^(ur_adapter|pi)_(level_zero|opencl)\.dll$/i.test(node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(dll));
    return [file, ...(0,_system_folders_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsIn */ .Mr)(node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file)).filter(isAdapter)].flatMap((part) => {
        try {
            const names = findMissingDlls(part, { env, platform }).map(({ name }) => name);
            return names.length > 0 ? [`${node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(part)} cannot load without ${names.join(', ')}.`] : [];
        }
        catch (error) {
            // sycl-ls may be a script, or a DLL may be damaged. Neither must hide the error that is being explained.
            if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR)
                return [];
            throw error;
        }
    });
}


/***/ }),

/***/ 49748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MI: () => (/* binding */ readWindowsModule),
/* harmony export */   iH: () => (/* binding */ walkImports),
/* harmony export */   jz: () => (/* binding */ ModuleFinder),
/* harmony export */   uG: () => (/* binding */ hasModuleName)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _binary_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62030);
/* harmony import */ var _binary_elf_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12168);
/* harmony import */ var _binary_pe_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26370);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75478);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74296);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99768);








function hasModuleName(file) {
    return /\.(exe|dll|pyd|node)$/i.test(file);
}
function dataFile(file) {
    return { file, name: node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file), isProgram: false, imports: [] };
}
function readWindowsModule(file) {
    return _binary_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .Bytes */ .I.withFile(file, (bytes) => {
        if ((0,_binary_elf_js__WEBPACK_IMPORTED_MODULE_2__/* .isElf */ .aB)(bytes)) {
            const message = `${file} is a Linux binary (ELF), and only Windows programs can be staged. ` +
                `In a matrix, give the step "if: runner.os == 'Windows'".`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('not-a-windows-binary', message);
        }
        if (!(0,_binary_pe_js__WEBPACK_IMPORTED_MODULE_3__/* .isPe */ .cK)(bytes))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR('not-a-windows-binary', `${file} is not a Windows program or DLL. Name only those.`);
        const pe = new _binary_pe_js__WEBPACK_IMPORTED_MODULE_3__/* .PeFile */ .kL(bytes);
        const linkerAt = bytes.u32(0x3c) + 26;
        return {
            ...dataFile(file),
            isProgram: !pe.isDll,
            machine: pe.machine,
            linkerVersion: `${bytes.u8(linkerAt)}.${bytes.u8(linkerAt + 1)}`,
            imports: pe.imports().map((imported) => {
                return { dll: imported.dll, delayed: imported.delayed, symbols: imported.symbols().map(({ name }) => name) };
            }),
        };
    });
}
/** Finds the file that Windows would load for a name, on any system. Each file is read once. */
class ModuleFinder extends _system_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .CaseInsensitiveFolders */ .DG {
    binaries = new Map();
    exports = new Map();
    /**
     * Returns the first usable file of this name. Archives and caches turn Intel's links into empty files or dead links.
     */
    find(name, folders, machine) {
        for (const folder of folders) {
            const file = this.entry(folder, name);
            const stats = file === undefined ? undefined : (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(file);
            if (file === undefined || !stats?.isFile() || stats.size === 0)
                continue;
            const found = this.read(file);
            if (machine === undefined || (found.machine ?? machine) === machine)
                return found;
        }
        return undefined;
    }
    exportsOf({ file }) {
        const known = this.exports.get(file) ?? _binary_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .Bytes */ .I.withFile(file, (bytes) => new _binary_pe_js__WEBPACK_IMPORTED_MODULE_3__/* .PeFile */ .kL(bytes).exports());
        this.exports.set(file, known);
        return known;
    }
    read(file) {
        const binary = this.binaries.get(file) ?? (hasModuleName(file) ? readWindowsModule(file) : dataFile(file));
        this.binaries.set(file, binary);
        return binary;
    }
}
/**
 * Returns the `roots` and all that they load, each once, in breadth-first order. `resolve` returns the file for an
 * import, or undefined to skip it.
 */
function walkImports(roots, importsOf, resolve) {
    return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .reachableFrom */ .im)(roots, (file) => importsOf(file).flatMap((imported) => resolve(imported, file) ?? []));
}


/***/ }),

/***/ 78186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FP: () => (/* binding */ planCopies),
/* harmony export */   Y$: () => (/* binding */ copyStagedFile),
/* harmony export */   sw: () => (/* binding */ haveSameContent)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17337);




/** Decides everything before the first copy, so that an error leaves the folders as they were. */
async function planCopies(wanted, finder, mayReplace) {
    const files = new Map();
    const toCopy = [];
    const conflicts = [];
    for (const file of wanted) {
        const existing = finder.entry(node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(file.target), node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file.target));
        const earlier = files.get(file.target.toLowerCase());
        const other = earlier?.source ?? existing;
        const staged = earlier ?? { ...file, target: existing ?? file.target };
        if (other === undefined)
            toCopy.push(staged);
        else if (!(await haveSameContent(file.source, other))) {
            if (earlier === undefined && (await mayReplace(staged)))
                toCopy.push(staged);
            else
                conflicts.push({ ...file, other });
        }
        files.set(file.target.toLowerCase(), staged);
    }
    return { files: [...files.values()], toCopy, conflicts };
}
async function copyStagedFile({ source, target }, signal) {
    signal.throwIfAborted();
    await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .createAtomically */ .gY)(target, (temporary) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.copyFile)(source, temporary));
}
async function haveSameContent(left, right) {
    if (left === right)
        return true;
    const stats = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(right);
    if (!stats?.isFile() || stats.size !== (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(left)?.size)
        return false;
    return (await (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_3__/* .hashFile */ .DC)(left)) === (await (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_3__/* .hashFile */ .DC)(right));
}


/***/ }),

/***/ 29755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ findOriginals),
/* harmony export */   W: () => (/* binding */ isProjectDll)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _binary_bytes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62030);
/* harmony import */ var _binary_pe_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26370);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99768);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17337);
/* harmony import */ var _dll_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32641);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49748);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18770);
// Windows loads the DLL beside a program first, so a copy there hides its rebuilt original.









const DISCARDABLE = 0x02000000;
/** Maps each copy of a project's DLL in `folders` to the file to stage in its place. */
async function findOriginals(folders, locations, finder) {
    const records = new Map();
    for (const folder of new Set([...folders, ...locations.search]))
        records.set(folder, await _record_js__WEBPACK_IMPORTED_MODULE_8__/* .StagingRecord */ .T.read(folder));
    const isListed = (folder, name) => records.get(folder)?.lists(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, name)) === true;
    const project = locations.roots.map(({ file }) => node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(file));
    const originals = new Map();
    for (const [folder, record] of records) {
        // A program that is itself a copy was built with the DLLs beside it, and not with the current ones.
        const isSnapshot = locations.roots.some(({ isProgram, file }) => isProgram && record.lists(file));
        for (const file of (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsIn */ .Mr)(folder).filter(isProjectDll)) {
            const name = node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file);
            const source = await record.sourceOf(file);
            const built = findBuiltOriginal(file, locations.builds);
            let original = built;
            if (source === undefined) {
                if (built === undefined || finder.find(name, [folder]) === undefined || codeDigest(file) === codeDigest(built))
                    continue;
            }
            else if (built === undefined && !isSnapshot) {
                const named = [...project.filter((own) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isSamePath */ .ys)(own, node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(source))), ...locations.search];
                const candidates = [...named.filter((other) => !isListed(other, name)), node_path__WEBPACK_IMPORTED_MODULE_0___default().dirname(source)];
                original = finder.find(name, candidates, finder.read(file).machine)?.file;
            }
            if (original !== undefined)
                originals.set(file, original);
        }
    }
    return originals;
}
function isProjectDll(file) {
    return (0,_modules_js__WEBPACK_IMPORTED_MODULE_7__/* .hasModuleName */ .uG)(file) && !/\.exe$/i.test(file) && !(0,_dll_names_js__WEBPACK_IMPORTED_MODULE_6__/* .isRuntime */ .vk)(node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file));
}
/** Returns the only target of this name in the build that contains `file`, unless that target is `file` itself. */
function findBuiltOriginal(file, builds) {
    const name = node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file).toLowerCase();
    const sameNameTargets = builds
        .filter(({ folder }) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(file, folder))
        .flatMap(({ targets }) => targets.map((target) => target.file))
        .filter((target) => node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(target).toLowerCase() === name);
    const [only, ...others] = new Set(sameNameTargets);
    return only !== undefined && others.length === 0 && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isSamePath */ .ys)(only, file) && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFile */ .fo)(only) ? only : undefined;
}
/** Hashes only the loaded sections, which stay the same when a file is signed, stripped or stamped with a version. */
function codeDigest(file) {
    return _binary_bytes_js__WEBPACK_IMPORTED_MODULE_1__/* .Bytes */ .I.withFile(file, (bytes) => {
        const loaded = new _binary_pe_js__WEBPACK_IMPORTED_MODULE_2__/* .PeFile */ .kL(bytes).sections.filter(({ name, characteristics }) => name !== '.rsrc' && (characteristics & DISCARDABLE) === 0);
        return (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .br)(loaded.map(({ content }) => content.read()));
    });
}


/***/ }),

/***/ 18770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ StagingRecord),
/* harmony export */   q: () => (/* binding */ RECORD_NAME)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77934);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17337);
/* harmony import */ var _system_stored_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13933);
// Records which files of a folder were staged. Only those may be replaced or deleted, and only if they are unchanged.





const RECORD_NAME = '.sycl-windows-ci-staged.json';
/** Paths are relative, so that the folder can be moved. `for` lists the programs and plug-ins that need the file. */
const ENTRY = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ sha256: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), source: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), for: valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()) });
const FORMAT = {
    version: 1,
    schema: valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ files: valibot__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), ENTRY) }),
    ifDamaged: 'is damaged. Delete it with the files that were staged there.',
};
class StagingRecord {
    folder;
    entries;
    constructor(folder, 
    /** The keys are paths in lower case. */
    entries) {
        this.folder = folder;
        this.entries = entries;
    }
    static async read(folder) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_0___default().join(folder, RECORD_NAME);
        const files = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(file) ? (0,_system_stored_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseStoredJson */ .j)(file, await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextFile */ .Gu)(file), FORMAT).files : {};
        return new StagingRecord(folder, new Map(Object.entries(files)));
    }
    /** Whether a file of this name was staged, even if it has since been changed or deleted. */
    lists(file) {
        return this.entries.has(this.keyOf(file));
    }
    /** Returns the source of a staged file, or undefined if the file was not staged or has changed. */
    async sourceOf(file) {
        const entry = this.entries.get(this.keyOf(file));
        const isOurs = entry !== undefined && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(file) && (await (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .hashFile */ .DC)(file)) === entry.sha256;
        return isOurs ? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(this.folder, entry.source) : undefined;
    }
    /** Whether it was also staged for a program that is still there, and is not among `staged`. */
    servesOthers(file, staged) {
        return (this.entries.get(this.keyOf(file))?.for ?? [])
            .map((program) => node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(this.folder, program))
            .some((program) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFile */ .fo)(program) && !staged.some((own) => this.keyOf(own) === this.keyOf(program)));
    }
    /** Whether it belongs to a package of copied programs, which are as old as it is. */
    servesOnlyCopies(file) {
        return (this.entries.get(this.keyOf(file))?.for ?? []).every((program) => this.entries.has(program.toLowerCase()));
    }
    /**
     * A rebuilt file always replaces its copy. A file from another source must not replace one that another program
     * needs.
     */
    async mayReplace({ source, target }, staged) {
        const earlier = await this.sourceOf(target);
        return earlier !== undefined && ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isSamePath */ .ys)(earlier, source) || !this.servesOthers(target, staged));
    }
    /** `files` are all the files that `programs` need here. `copied` has the targets that were just written. */
    async update(files, copied, programs) {
        const entries = new Map(this.entries);
        for (const { source, target } of files) {
            const earlier = entries.get(this.keyOf(target));
            const copy = copied.has(target) ? { sha256: await (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_2__/* .hashFile */ .DC)(target), source: this.relative(source) } : earlier;
            const users = new Set([...(earlier?.for ?? []), ...programs.map((program) => this.relative(program))]);
            if (copy !== undefined)
                entries.set(this.keyOf(target), { ...copy, for: [...users] });
        }
        if (JSON.stringify([...entries]) === JSON.stringify([...this.entries]))
            return;
        const record = { version: FORMAT.version, files: Object.fromEntries(entries) };
        await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .vK)(node_path__WEBPACK_IMPORTED_MODULE_0___default().join(this.folder, RECORD_NAME), `${JSON.stringify(record, undefined, 2)}\n`);
    }
    keyOf(file) {
        return this.relative(file).toLowerCase();
    }
    relative(file) {
        return node_path__WEBPACK_IMPORTED_MODULE_0___default().relative(this.folder, file).replaceAll((node_path__WEBPACK_IMPORTED_MODULE_0___default().sep), '/');
    }
}


/***/ }),

/***/ 25979:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rg: () => (/* binding */ readNinjaFile),
/* harmony export */   _$: () => (/* binding */ damagedBuildFile),
/* harmony export */   aL: () => (/* binding */ splitCommandLine),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   ep: () => (/* binding */ NINJA_FILE),
/* harmony export */   qU: () => (/* binding */ readNinjaText),
/* harmony export */   qe: () => (/* binding */ locatorFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compiler_response_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30181);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
// The statements of a build.ninja: https://ninja-build.org/manual.html#ref_ninja_file





const NINJA_FILE = 'build.ninja';
const MAX_NINJA_BYTES = 500_000_000;
const WORD = /(?:\$.|[^ :$])+|:/g;
function readNinjaText(file) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextFile */ .Gu)(file, MAX_NINJA_BYTES);
}
/** Reads the included files too. Variables are not expanded, since neither Meson nor CMake puts one in a path. */
async function readNinjaFile(buildDir, name = NINJA_FILE) {
    const edges = [];
    const defaults = [];
    // The loop also visits what it adds.
    const files = new Set([node_path__WEBPACK_IMPORTED_MODULE_0___default().join(buildDir, name)]);
    let section = 0;
    for (const file of files) {
        let variables = {};
        for (const line of (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .splitLines */ .uz)(await readNinjaText(file))) {
            const [, variable, value = ''] = /^ +(\w+) = (.*)/.exec(line) ?? [];
            if (variable !== undefined) {
                variables[variable] = unescape(value);
                continue;
            }
            variables = {};
            if (line.startsWith('# Write statements declared in'))
                section++;
            const [keyword, ...words] = /^(build|default|include) /.test(line) ? (line.match(WORD) ?? []) : [];
            if (keyword === 'build')
                edges.push({ ...parseEdge(words, file), variables, section });
            else if (keyword === 'default')
                defaults.push(...words.map(unescape));
            else if (keyword === 'include')
                files.add(node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(buildDir, unescape(words.join('')).replaceAll('\\', '/')));
        }
    }
    return { edges, defaults };
}
/** `out | implicit : rule in | implicit || order-only` */
function parseEdge(words, file) {
    const colon = words.indexOf(':');
    const rule = words[colon + 1];
    if (colon < 0 || rule === undefined)
        throw damagedBuildFile(file);
    const orderOnly = words.includes('||') ? words.indexOf('||') : words.length;
    const paths = (from, to) => words
        .slice(from, to)
        .filter((word) => word !== '|')
        .map(unescape);
    return { rule, outputs: paths(0, colon), inputs: paths(colon + 2, orderOnly), orderOnly: paths(orderOnly + 1) };
}
function damagedBuildFile(file) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR('damaged-file', `${file} is damaged. Configure the build directory again.`);
}
function unescape(text) {
    return text.replace(/\$([$ :])/g, '$1');
}
/** The variables are quoted for the system that runs the commands. */
function argumentsOf({ variables }, names) {
    return splitCommandLine(names.map((name) => variables[name] ?? '').join(' '));
}
function splitCommandLine(text) {
    return (0,_compiler_response_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseResponseFile */ .jz)(Buffer.from(text), (node_path__WEBPACK_IMPORTED_MODULE_0___default().sep) === '\\' ? 'msvc' : 'gnu');
}
/** A build directory may have been moved since it was configured, even from Windows to Linux, as an artifact is. */
function locatorFor(buildDir, configuredAt) {
    const prefix = `${configuredAt.replaceAll('\\', '/')}/`;
    // CMake writes the drive in either case.
    const fold = (text) => text.replace(/^[a-z]:/, (drive) => drive.toUpperCase());
    return (name) => {
        const slashed = name.replaceAll('\\', '/');
        return node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(buildDir, fold(slashed).startsWith(fold(prefix)) ? slashed.slice(prefix.length) : slashed);
    };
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
    return globber.glob().catch((error) => {
        // A pattern may lead through a file, such as an archive.
        if ((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) === 'ENOTDIR')
            return [];
        throw error;
    });
}
/** Returns a pattern that matches only this path. */
function escapeGlob(literal) {
    return literal.replace(/[*?[]/g, '[$&]');
}


/***/ }),

/***/ 32496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fr: () => (/* binding */ DEVICE_LINK_MODES),
/* harmony export */   tP: () => (/* binding */ SETTINGS_FILE)
/* harmony export */ });
/* unused harmony exports EMPTY_PROJECT, isProbe */
const SETTINGS_FILE = 'settings.json';
/** `per-program` takes no shortcut, and edits no object. */
const DEVICE_LINK_MODES = ['auto', 'per-program'];
const EMPTY_PROJECT = {
    staticLibraries: [],
    isInstalled: () => false,
    linksDeviceCode: () => false,
    compileCommands: () => [],
    linkCommandsUsing: () => [],
};
function isProbe({ cwd, settings }) {
    return cwd.split(/[\\/]/).some((folder) => settings.probeFolders.includes(folder));
}


/***/ })

};
