export const id = 919;
export const ids = [919];
export const modules = {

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

/***/ 24615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ BuildContents)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _kernels_subjects_build_directory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96020);
/* harmony import */ var _kernels_scan_contents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91930);
/* harmony import */ var _kernels_scan_scanner_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25966);
/* harmony import */ var _kernels_subjects_subject_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84930);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);






/** The binaries under test, as check-kernels sees them. Read them only after the tests, which may rebuild them. */
class BuildContents {
    build;
    where;
    scanner;
    binaries;
    constructor(build, where) {
        this.build = build;
        this.where = where;
        this.scanner = new _kernels_scan_scanner_js__WEBPACK_IMPORTED_MODULE_3__/* .Scanner */ .L(where);
    }
    read() {
        this.binaries ??= this.scan();
        return this.binaries;
    }
    async inventory() {
        if (this.build.inventory)
            return this.build.inventory;
        const { files, kernels, unbuilt } = await this.read();
        const binaries = files.map(({ file, parts }) => ({
            name: node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file),
            kernels: [...(0,_kernels_scan_contents_js__WEBPACK_IMPORTED_MODULE_2__/* .registeredKernels */ .lo)(parts)],
        }));
        return { kernels: [...kernels], binaries: binaries.filter((it) => it.kernels.length > 0), unbuilt };
    }
    async scan() {
        const { folder } = this.build;
        const targets = await this.build.readTargets();
        const { files, kernels } = targets
            ? (0,_kernels_subjects_build_directory_js__WEBPACK_IMPORTED_MODULE_1__/* .buildSubject */ .D)(folder, targets, this.scanner, this.where)
            : (0,_kernels_subjects_subject_js__WEBPACK_IMPORTED_MODULE_4__/* .folderSubject */ .$W)(folder, (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .showPath */ .P8)(folder, this.where), this.scanner, () => false);
        const expected = (targets ?? []).filter((target) => target.builtByDefault && !target.mayBeDeselected);
        const unbuilt = expected.filter(({ file }) => !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFile */ .fo)(file)).map(({ file }) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .showPath */ .P8)(file, this.where));
        return { files, kernels, unbuilt };
    }
}


/***/ }),

/***/ 12270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ inspect),
  B: () => (/* binding */ notableOutput)
});

// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/testing/diagnosis/lost-kernel.ts
var lost_kernel = __webpack_require__(79414);
// EXTERNAL MODULE: ./src/testing/output.ts
var testing_output = __webpack_require__(14311);
// EXTERNAL MODULE: ./src/testing/harness.ts
var harness = __webpack_require__(29092);
;// CONCATENATED MODULE: ./src/testing/cases/framework.ts
const MESSAGE_LINES = 6;
const MESSAGE_LENGTH = 500;
/** Splits `file:12: text`, and the `file(12): text` of a Windows build. */
function splitLocation(line) {
    const [, file, gnu, microsoft, text = ''] = /^(\S.{0,1000}?)(?::(\d+)|\((\d+)\)): (.*)/.exec(line) ?? [];
    return file === undefined ? undefined : { location: { file, line: Number(gnu ?? microsoft) }, text };
}
/** Joins `first` and the lines from `start` on, up to a blank one or one that `end` matches. */
function messageFrom(first, lines, start, end = /^$/) {
    const following = lines.slice(start, start + MESSAGE_LINES);
    const length = following.findIndex((line) => line === '' || end.test(line));
    return [first, ...following.slice(0, length < 0 ? undefined : length)].join('\n').trim().slice(0, MESSAGE_LENGTH);
}
function countOf(cases, outcome) {
    return cases.filter((each) => each.outcome === outcome).length;
}
/** Returns the sum of the numbers that `pattern` captures in `lines`. */
function sumOf(lines, pattern) {
    return lines.reduce((sum, line) => sum + Number(pattern.exec(line)?.[1] ?? 0), 0);
}

;// CONCATENATED MODULE: ./src/testing/cases/catch2.ts

/** Catch2 3 prints the first line at start-up. Catch2 2 prints only the second, just before its first failure. */
const STARTS = [/^Randomness seeded to: \d+$/, / is a Catch2? v[\d.]+ host application\.$/];
const ALL_PASSED = /^All tests passed \(\d+ assertions? in (\d+) test cases?\)$/;
const TOTALS = /^test cases: +\d+ \|/;
const RULE = /^-{79}$/;
const catch2 = {
    notable: /Randomness seeded|host application\.|All tests passed|test cases:|No tests ran|^-{79}\r?\n.|(?:FAIL|SKIPP)ED:/m,
    read(lines) {
        const starts = Math.max(...STARTS.map((pattern) => lines.filter((line) => pattern.test(line)).length));
        const ranNone = (line, index) => line === 'No tests ran' && (starts > 0 || lines[index - 1] === '='.repeat(79));
        const ends = lines.filter((line, index) => ALL_PASSED.test(line) || TOTALS.test(line) || ranNone(line, index));
        if (starts === 0 && ends.length === 0)
            return;
        const named = readCases(lines);
        const unfinished = ends.length < starts ? 'Catch2 printed no totals' : undefined;
        // A case that may fail is printed like any other, so the totals decide.
        const failed = unfinished ? countOf(named, 'failed') : sumOf(ends, /\| +(\d+) failed(?! as)/);
        return {
            passed: sumOf(ends, ALL_PASSED) + sumOf(ends, /\| +(\d+) passed/) + sumOf(ends, /(\d+) failed as expected/),
            failed,
            skipped: sumOf(ends, /\| +(\d+) skipped/),
            named: named.filter(({ outcome }) => failed > 0 || outcome !== 'failed'),
            unfinished,
        };
    },
};
/** A heading of rules and the case's name comes before the failures and skips of each section. */
function readCases(lines) {
    const byName = new Map();
    let name;
    for (const [index, line] of lines.entries()) {
        // The heading's closing rule is followed by the place of the case.
        if (RULE.test(lines[index - 1] ?? '') && !/\.\w+(:\d+|\(\d+\))$/.test(line))
            name = line;
        const { location, text } = splitLocation(line) ?? {};
        if (name === undefined || (text !== 'FAILED:' && text !== 'SKIPPED:'))
            continue;
        if (byName.get(name)?.outcome === 'failed')
            continue;
        const outcome = text === 'FAILED:' ? 'failed' : 'skipped';
        byName.set(name, { name, outcome, location, message: messageFrom('', lines, index + 1) });
    }
    return [...byName.values()];
}

;// CONCATENATED MODULE: ./src/testing/cases/doctest.ts

const START = '[doctest] run with "--help" for options';
const END = /\[doctest\] test cases: +\d+ \|/;
const FILTER = /(^|[\s'"])--?(dt-)?(tce?|tse?|sfe?|f|l|first|last|(test-case|test-suite|source-file)(-exclude)?)=/;
const doctest = {
    notable: /\[doctest\] |TEST CASE: |Scenario: |is NOT correct!|THREW exception|arking it as not failed/,
    read(lines, command) {
        const lastStart = lines.findLastIndex((line) => line.endsWith(START));
        const ends = lines.filter((line) => END.test(line));
        if (lastStart < 0 && ends.length === 0)
            return;
        const named = readFailures(lines);
        // Starts are not counted: doctest does not flush that line, so a child that a case forks prints it again.
        const hasEnded = lines.findLastIndex((line) => END.test(line)) > lastStart;
        const unfinished = hasEnded ? undefined : 'doctest printed no totals';
        const failed = unfinished ? named.length : sumOf(ends, /(\d+) failed/);
        // doctest also counts the cases that a filter leaves out as skipped.
        const skipped = command.some((arg) => FILTER.test(arg)) ? 0 : sumOf(ends, /(\d+) skipped/);
        return { passed: sumOf(ends, /(\d+) passed/), failed, skipped, named: failed > 0 ? named : [], unfinished };
    },
};
function readFailures(lines) {
    const byName = new Map();
    let name = '';
    for (const [index, line] of lines.entries()) {
        name = /^(?:TEST CASE: +| {2}(?=Scenario: ))(.*)/.exec(line)?.[1] ?? name;
        if (/marking it as not failed/i.test(line))
            byName.delete(name);
        const { location, text = '' } = splitLocation(line) ?? {};
        const first = /^(?:FATAL )?ERROR: (.*)/.exec(text)?.[1];
        if (first === undefined || byName.has(name))
            continue;
        byName.set(name, { name, outcome: 'failed', location, message: messageFrom(first, lines, index + 1) });
    }
    return [...byName.values()];
}

;// CONCATENATED MODULE: ./src/testing/cases/googletest.ts

// A case's own output may lack its line end, so nothing is anchored to the start of a line.
const googletest_START = /\[={10}\] Running (\d+) tests? from /;
const googletest_END = /\[={10}\] (\d+) tests? from \d+ test \w+ ran\./;
const MARK = /\[ {1,7}(RUN|OK|FAILED|SKIPPED) {1,6}\] ([^\s,]+)/;
const OUTCOMES = { OK: 'passed', FAILED: 'failed', SKIPPED: 'skipped' };
const googleTest = {
    notable: /\[(?:={10}| +(?:RUN|OK|PASSED|FAILED|SKIPPED) +)\] |[\d)]: (?:Failure|Skipped|error: )|YOU HAVE \d/,
    read(lines) {
        const starts = lines.filter((line) => googletest_START.test(line)).length;
        const ends = lines.filter((line) => googletest_END.test(line)).length;
        // With --gtest_brief there is no start, and only failed cases are named.
        if (starts === 0 && ends === 0 && !lines.some((line) => /\[ {2}FAILED {2}\] \w.* \(\d+ ms\)$/.test(line)))
            return;
        const { named, running } = googletest_readCases(lines);
        const disabled = sumOf(lines, /YOU HAVE (\d+) DISABLED TEST/);
        // A failure in the set-up of a suite belongs to no case.
        const failed = Math.max(countOf(named, 'failed'), Number(lines.some((line) => line.includes('[  FAILED  ] '))));
        if (starts === 0) {
            const passed = sumOf(lines, /\[ +PASSED +\] (\d+) test/);
            const skipped = sumOf(lines, /\[ +SKIPPED +\] (\d+) test/);
            return { passed, failed, skipped: skipped + disabled, named };
        }
        // After a skip in the global set-up no case runs, and some releases report all as passed.
        const skipped = named.length === 0 && failed === 0 ? sumOf(lines, googletest_END) : countOf(named, 'skipped');
        const where = running === undefined ? 'GoogleTest printed no totals' : `${running} did not end`;
        const unfinished = ends < starts ? where : undefined;
        return { passed: countOf(named, 'passed'), failed, skipped: skipped + disabled, named, unfinished };
    },
};
function googletest_readCases(lines) {
    const named = [];
    let running;
    let cause;
    // The first failure is the cause. With --gtest_brief, another case's skip may come before it.
    let hasFailed = false;
    const moveOn = (next) => {
        running = next;
        cause = undefined;
        hasFailed = false;
    };
    for (const [index, line] of lines.entries()) {
        const [, mark, name = ''] = MARK.exec(line) ?? [];
        const milliseconds = /\((\d+) ms\)$/.exec(line.slice(-30))?.[1];
        if (mark === undefined) {
            const { location, text = '' } = splitLocation(line) ?? {};
            const first = /^(?:Failure|Skipped|error: )(.*)/.exec(text)?.[1];
            if (first === undefined || hasFailed)
                continue;
            cause = { location, message: messageFrom(first, lines, index + 1, /\[(-{10}|={10}| +[A-Z]+ +)\] /) };
            hasFailed = !text.startsWith('Skipped');
        }
        else if (mark === 'RUN') {
            moveOn(name);
        }
        else if (name === running || milliseconds !== undefined) {
            // The lists at the end name cases again, without a time.
            const outcome = OUTCOMES[mark];
            named.push({ name, outcome, seconds: Number(milliseconds ?? 0) / 1000, ...(outcome !== 'passed' && cause) });
            moveOn();
        }
    }
    return { named, running };
}

;// CONCATENATED MODULE: ./src/testing/cases/tap.ts
// The Test Anything Protocol.

const PLAN = /^1\.\.(\d+)\s*(#.*)?$/;
const POINT = /^((?: {4})*)(not )?ok(?: +(\d+))?(?: +|$)(?:- +)?(.*)/;
const DIRECTIVE = /(?<!\\)# *(skip|todo)\S* *(.*)/i;
const tap = {
    notable: /^[ \t]*(?:not )?ok\b|^1\.\.\d|^Bail out!|^TAP version/m,
    read(lines) {
        const plans = lines.flatMap((line) => PLAN.exec(line)?.[1] ?? []).map(Number);
        const planned = plans.reduce((sum, count) => sum + count, 0);
        const reported = lines.filter((line) => POINT.exec(line)?.[1] === '').length;
        // Any program may print "ok" or "1..5", so neither alone is TAP.
        const isDeclared = lines.some((line) => /^TAP version \d/.test(line));
        const isEvident = lines.some((line) => /^((not )?ok 1( |$)|1\.\.0 *#)/.test(line));
        if (!isDeclared && !isEvident && (reported === 0 || reported !== planned))
            return;
        let unfinished;
        if (lines.some((line) => line.startsWith('Bail out!')))
            unfinished = 'it bailed out';
        else if (plans.length === 0 && isDeclared)
            unfinished = 'it printed no TAP plan (1..N)';
        else if (reported < planned)
            unfinished = `it reported ${reported} of the ${planned} cases in its TAP plan`;
        const named = tap_readCases(lines);
        const counts = { passed: countOf(named, 'passed'), failed: countOf(named, 'failed') };
        return { ...counts, skipped: countOf(named, 'skipped'), named, unfinished };
    },
};
/** Subtests are indented, and the point after them sums them up. The subtests count as cases, and that point does not. */
function tap_readCases(lines) {
    const cases = [];
    let subtests = [];
    for (const [index, line] of lines.entries()) {
        const [, indent, not, number, rest] = POINT.exec(line) ?? [];
        if (rest === undefined)
            continue;
        const following = not === undefined ? [] : lines.slice(index + 1, index + 20);
        const point = caseOf(not === undefined, rest, `case ${number ?? cases.length + 1}`, following);
        if (indent !== '') {
            subtests.push(point);
            continue;
        }
        const isSummary = subtests.length > 0 && !DIRECTIVE.test(rest) && (not === undefined || countOf(subtests, 'failed') > 0);
        for (const each of isSummary ? subtests : [point])
            cases.push(each);
        subtests = [];
    }
    return cases;
}
function caseOf(isOk, text, unnamed, following) {
    const directive = DIRECTIVE.exec(text);
    const name = text.slice(0, directive?.index).trim() || unnamed;
    if (directive?.[1]?.toLowerCase() === 'skip')
        return { name, outcome: 'skipped', message: directive[2] };
    if (isOk || directive)
        return { name, outcome: 'passed' };
    // TAP has no standard form for a location. This matches the YAML example of its specification, and Perl's form.
    const end = following.findIndex((line) => !/^[\s#]/.test(line) || POINT.test(line));
    const noteLines = end < 0 ? following : following.slice(0, end);
    const notes = noteLines.join('\n').slice(0, 2000);
    const [, file, line] = /(?:\bfile:| at) +['"]?([^\r\n'"]{1,500}?)['"]?\s+line:? +(\d+)/.exec(notes) ?? [];
    const location = file === undefined ? undefined : { file, line: Number(line) };
    return { name, outcome: 'failed', message: notes.trim().slice(0, 500), location };
}

;// CONCATENATED MODULE: ./src/testing/cases/inspect.ts
// Looks inside a test. Its exit code does not show the cases that it skipped or never reached.










const FRAMEWORKS = [googleTest, catch2, doctest, tap];
/** Returns the patterns whose lines the flow must see even in the middle of a huge output. */
function notableOutput(skipPattern) {
    return [lost_kernel/* NO_KERNEL */.i3, ...FRAMEWORKS.map(({ notable }) => notable), ...(skipPattern ? [skipPattern] : [])];
}
/** The result is never better than the harness's judgement. Source paths are relative to `buildDir`. */
function inspect(logged, skipPattern, buildDir) {
    const { outcome, reason, id, outcomeIfAllowed, stdout = '', stderr = '', command = [], cwd } = logged;
    const unchanged = { outcome, reason, ...(id && { id, outcomeIfAllowed }) };
    if (logged.isExpectedToFail)
        return unchanged;
    if ([stdout, stderr].some((text) => text.startsWith(testing_output/* CUT_MARK */.Hj)))
        return { ...unchanged, outputIsCut: true };
    const output = (0,core_text/* printable */.g$)(`${stdout}\n${stderr}`);
    const candidates = FRAMEWORKS.filter(({ notable }) => notable.test(output));
    const lines = candidates.length > 0 || skipPattern ? (0,core_text/* splitLines */.uz)(output) : [];
    const found = candidates.flatMap((framework) => framework.read(lines, command) ?? []);
    const cases = withOwnSkips(found.length > 0 ? sum(found, [buildDir, cwd]) : undefined, lines, skipPattern);
    if (found.length === 0 && logged.lacksReport && outcome === 'passed') {
        return structuredClone({ outcome: 'skipped', reason: 'reported no case', cases });
    }
    if (cases === undefined)
        return unchanged;
    // Without a framework the cases that ran are not counted, so any other line is taken as a sign of one.
    const didWork = found.length > 0 ? cases.passed > 0 : lines.some((line) => line.trim() && !skipPattern?.test(line));
    // Text cut from the output would keep the whole of it in memory.
    return structuredClone({ ...(judge(logged, cases, didWork) ?? unchanged), cases });
}
/** Returns undefined if the cases agree with the harness's judgement. */
function judge({ outcome, exitCode = 0 }, cases, didWork) {
    if (outcome === 'failed' || outcome === 'missing')
        return undefined;
    if (cases.failed > 0) {
        const though = outcome === 'passed' && exitCode === 0 ? 'exited with 0' : `was logged as ${outcome}`;
        return (0,harness/* overrule */.tq)('hidden-test-failure', outcome, `has ${(0,wording/* plural */.LS)(cases.failed, 'failed case')}, though it ${though}`);
    }
    if (outcome === 'skipped')
        return undefined;
    if (cases.unfinished !== undefined && exitCode === 0) {
        return (0,harness/* overrule */.tq)('test-ended-early', outcome, `exited with 0 before its end: ${cases.unfinished}`);
    }
    if (didWork || cases.unfinished !== undefined)
        return undefined;
    return { outcome: 'skipped', reason: cases.skipped === 0 ? 'ran no case' : 'skipped every case' };
}
function sum(found, folders) {
    const total = (count) => found.reduce((sum, each) => sum + each[count], 0);
    return {
        passed: total('passed'),
        failed: total('failed'),
        skipped: total('skipped'),
        named: found.flatMap(({ named }) => named.map((each) => withFullPath(each, folders))),
        unfinished: found.find(({ unfinished }) => unfinished !== undefined)?.unfinished,
    };
}
function withFullPath(testCase, folders) {
    const { location } = testCase;
    if (location === undefined)
        return testCase;
    const files = folders.map((folder) => (0,system_files/* resolveUserPath */.T8)(location.file, folder));
    return { ...testCase, location: { ...location, file: files.find(system_files/* isFile */.fo) ?? files[0] ?? location.file } };
}
/** Each matching line is a skipped case. Under a framework, that is a case which returned early and so passed. */
function withOwnSkips(cases, lines, pattern) {
    if (pattern === undefined)
        return cases;
    // The framework's own skips are counted already, in its marks and in its messages.
    const counted = new Set(cases?.named.flatMap(({ message = '' }) => (0,core_text/* splitLines */.uz)(message).map((line) => line.trim())));
    const isCounted = (line) => cases !== undefined && (counted.has(line.trim()) || FRAMEWORKS.some(({ notable }) => notable.test(line)));
    const own = lines
        .filter((line) => pattern.test(line) && !isCounted(line))
        .map((line) => ({ name: line.trim().slice(0, 200), outcome: 'skipped' }));
    if (own.length === 0)
        return cases;
    if (cases === undefined)
        return { passed: 0, failed: 0, skipped: own.length, named: own };
    const moved = Math.min(own.length, cases.passed);
    return { ...cases, passed: cases.passed - moved, skipped: cases.skipped + moved, named: [...cases.named, ...own] };
}


/***/ }),

/***/ 98131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cT: () => (/* binding */ originalKernelName),
/* harmony export */   mw: () => (/* binding */ KernelList)
/* harmony export */ });
/* unused harmony export foldRuntimeKernels */
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75478);
/* harmony import */ var _kernels_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49087);
// Lists the kernels that a project wrote, and maps each registered name to one of them.


/** `parallel_for` launches one of these in place of the kernel when it rounds the range up. */
const ROUNDED_RANGE = /^sycl::detail::(?:__pf_kernel_wrapper|RoundedRangeKernel(?:WithKH)?)</;
const IS_ROUNDED_RANGE = /^_ZTSN4sycl3_V16detail\d+(__pf_kernel_wrapper|RoundedRangeKernel)/;
/** This kernel does several reductions over an nd_range. The lambda is its second template argument. */
const MULTI_REDUCTION = /^sycl::detail::reduCGFuncMulti</;
/** Returns the source name of the project's kernel that a runtime kernel stands for. */
function originalKernelName(mangled) {
    if (!(0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isRuntimeKernel */ .ed)(mangled))
        return undefined;
    const name = (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceName */ .VZ)(mangled);
    const argumentsOf = (template) => template.test(name) ? (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .splitOutsideBrackets */ .x9)(name.replace(template, ''), ', ') : [];
    return (argumentsOf(ROUNDED_RANGE).at(-1) ?? (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .reductionName */ .jJ)(mangled) ?? argumentsOf(MULTI_REDUCTION)[1])?.trim();
}
/** Maps each registered name to the project's kernel. The runtime's own fills and copies are left out. */
function foldRuntimeKernels(registered) {
    const names = [...registered];
    const own = names.filter((id) => !(0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isRuntimeKernel */ .ed)(id)).map((id) => ({ id, name: (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceName */ .VZ)(id) }));
    const byName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(own, ({ name }) => name);
    const folded = new Map(own.map((kernel) => [kernel.id, kernel]));
    for (const mangled of names.filter(_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isRuntimeKernel */ .ed)) {
        const isUnreadable = (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceName */ .VZ)(mangled) === mangled;
        const name = isUnreadable ? mangled : originalKernelName(mangled);
        if (name === undefined || name.startsWith('sycl::'))
            continue;
        const sameNameKernels = byName.get(name);
        // Two classes in one function may have one source name, and the demangler cannot read every name.
        const isInDoubt = sameNameKernels?.length !== 1 && IS_ROUNDED_RANGE.test(mangled);
        const original = isInDoubt ? matchByMangledName(mangled, sameNameKernels ?? own) : undefined;
        folded.set(mangled, original ?? sameNameKernels?.[0] ?? { id: name, name });
    }
    return folded;
}
/** A rounded-range kernel's mangled name ends in that of the original, apart from the back-references. */
function matchByMangledName(rounded, candidates) {
    const outline = (mangled) => mangled.replace(/^_ZTS|4sycl3_V1(6detail)?|S[\dA-Z]{0,3}_/g, '');
    const end = outline(rounded);
    const fitting = candidates.filter(({ id }) => end.endsWith(`${outline(id)}EE`));
    return fitting.sort((a, b) => b.id.length - a.id.length)[0];
}
class KernelList {
    /** Sorted by name. */
    kernels;
    folded;
    /** The programs that have each kernel defined within `main`. Such kernels are distinct although they share names. */
    programsById;
    positions;
    constructor({ binaries, kernels }) {
        this.folded = foldRuntimeKernels(kernels);
        const idsInMain = (names) => {
            const own = names.flatMap((mangled) => this.folded.get(mangled) ?? []);
            return own.filter(({ name }) => name.startsWith('main::')).map(({ id }) => id);
        };
        const holders = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .indexBy */ .wQ)(binaries, (binary) => new Set(idsInMain(binary.kernels)));
        this.programsById = new Map(Array.from(holders, ([id, all]) => [id, all.map(({ name }) => name)]));
        const all = [...this.folded.values()].flatMap((kernel) => this.programsById.get(kernel.id)?.map((program) => inProgram(kernel, program)) ?? kernel);
        const distinct = [...new Map(all.map((kernel) => [kernel.id, kernel])).values()];
        this.kernels = distinct.sort((a, b) => (a.name + a.id < b.name + b.id ? -1 : 1));
        this.positions = new Map(this.kernels.map(({ id }, position) => [id, position]));
    }
    /** Returns undefined for a kernel from outside the build, such as one of oneMKL. */
    positionOf({ kernel: mangled, program }) {
        const kernel = this.folded.get(mangled);
        if (kernel === undefined)
            return undefined;
        const programs = this.programsById.get(kernel.id);
        if (programs === undefined)
            return this.positions.get(kernel.id);
        // A test may run a copy under another name.
        return this.positions.get(inProgram(kernel, programs.length === 1 ? programs.join('') : program).id);
    }
}
function inProgram({ id, name }, program) {
    return { id: `${id} in ${program}`, name: `${name} in ${program}` };
}


/***/ }),

/***/ 71903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ describeExit),
/* harmony export */   e1: () => (/* binding */ crashedOrDidNotStart),
/* harmony export */   qj: () => (/* binding */ checkTestWrapper)
/* harmony export */ });
/* harmony import */ var _core_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6903);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(652);
/* harmony import */ var _system_exit_status_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6636);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87848);
/* harmony import */ var _harness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29092);
// Interprets the exit codes of tests.





/** A shell or the Linux loader gives 126 and 127 for a program that cannot start, and 128 plus a fatal signal. */
const CRASHES_BEHIND_A_SHELL = [126, 127, 132, 134, 135, 136, 137, 139];
const TRIAL_TIMEOUT_MS = 60_000;
/** Completes a sentence whose subject is the test. */
function describeExit(code) {
    return `${(0,_system_exit_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isCrash */ .IP)(code) ? 'crashed with' : 'exited with'} ${(0,_system_exit_status_js__WEBPACK_IMPORTED_MODULE_1__/* .describeStatus */ .Wn)(code)}`;
}
/** A harness accepts any code but 0 as an expected failure. These codes must not count as one. */
function crashedOrDidNotStart(code) {
    return (0,_system_exit_status_js__WEBPACK_IMPORTED_MODULE_1__/* .isCrash */ .IP)(code) || CRASHES_BEHIND_A_SHELL.includes(code);
}
/** Tries the test wrapper on a program that fails. If it hides the failure, as `gdb -batch` does, every test passes. */
async function checkTestWrapper(wrapper, cwd, context) {
    let exitCode;
    try {
        const command = [...(0,_core_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .splitArguments */ .vj)(wrapper), process.execPath, '--no-such-option'];
        ({ exitCode } = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_2__/* .runProcess */ .R3)(command, context, { cwd, output: 'quiet', timeoutMs: TRIAL_TIMEOUT_MS }));
    }
    catch {
        // The harness reports a test wrapper that cannot start.
        return;
    }
    if (exitCode !== 0)
        return;
    const found = `The test wrapper "${wrapper}" exits with 0 when its program fails, so no test could fail.`;
    const message = `${found} Make it pass on the program's exit code.`;
    (0,_harness_js__WEBPACK_IMPORTED_MODULE_3__/* .stopUnlessAllowed */ .tI)([(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_4__/* .error */ .z3)('test-wrapper-hides-failures', message)], context);
}


/***/ }),

/***/ 79414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dk: () => (/* binding */ explainLostKernel),
/* harmony export */   HH: () => (/* binding */ findLostKernel),
/* harmony export */   i3: () => (/* binding */ NO_KERNEL)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37711);
/* harmony import */ var _dlls_modules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49748);
/* harmony import */ var _kernels_scan_contents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91930);
/* harmony import */ var _kernels_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49087);
/* harmony import */ var _coverage_kernel_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98131);
// Explains why the runtime threw "No kernel named … was found". The binaries show which of three causes it is.








const PORTABLE_TARGET = 'spir64';
const NO_KERNEL = /No kernel named\s/;
function findLostKernel({ stdout = '', stderr = '', command = [], cwd }) {
    const output = `${stdout}\n${stderr}`;
    const start = output.search(NO_KERNEL);
    if (start < 0)
        return undefined;
    const rest = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_7__/* .printable */ .g$)(output.slice(start, start + 20_000)).replace(NO_KERNEL, '');
    // Catch2 wraps long lines, with a hyphen inside a word.
    const name = (/^([\w$.\s-]*?)\swas\s+found/.exec(rest) ?? /^([\w$.]*)/.exec(rest))?.[1] ?? '';
    return structuredClone({ name: name.replace(/[\s-]/g, ''), command: command.map((arg) => node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(cwd, arg)) });
}
async function explainLostKernel({ name, command }, build, buildAction) {
    const files = await filesBehind(command, build).catch((error) => {
        // The test is red anyway, so the general advice is enough.
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR)
            return [];
        throw error;
    });
    return `"${`No kernel named ${name.slice(0, 300)}`.trim()}" means that ${causeOf(name, files, buildAction)}`;
}
/** Returns the command's SYCL programs and their libraries. A script could run any binary of the build. */
async function filesBehind(command, build) {
    const { scanner } = build;
    const linked = (await build.read()).files.filter(({ kind }) => kind === 'linked');
    const byName = new Map(linked.map((file) => [node_path__WEBPACK_IMPORTED_MODULE_0___default().basename(file.file).toLowerCase(), file]));
    const named = (0,_dlls_modules_js__WEBPACK_IMPORTED_MODULE_3__/* .walkImports */ .iH)(command.flatMap((file) => scanner.scanIfBinary(file) ?? []), ({ parts }) => parts.flatMap(({ loads }) => loads), (library) => byName.get(library.toLowerCase())).flatMap((file) => [file, ...scanner.loadedWith(file)]);
    return [...new Set(named.some(usesSycl) ? named : linked)].filter(usesSycl);
}
function causeOf(name, files, buildAction) {
    const parts = files.flatMap((file) => file.parts);
    const holders = files.filter((file) => (0,_kernels_scan_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .registeredKernels */ .lo)(file.parts).has(name));
    const images = parts.flatMap((part) => part.images.filter(({ kernels }) => kernels.includes(name)));
    const targets = [...new Set(images.map(({ target }) => target))];
    if (files.length === 0 || targets.includes(PORTABLE_TARGET)) {
        return ('the kernel is not registered, has another name on the device, or has no code for this device. ' +
            `Build it with ${buildAction}; check-kernels shows which it is.`);
    }
    if (targets.length > 0) {
        return (`this kernel is built for another device: ${namesOf(holders)} has it only for ${targets.join(' and ')}. ` +
            `Test on such a device, or add ${PORTABLE_TARGET} to -fsycl-targets.`);
    }
    if (!(0,_kernels_scan_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .compiledKernels */ .yc)(parts).has(name) && isMisnamed(name, (0,_kernels_scan_contents_js__WEBPACK_IMPORTED_MODULE_4__/* .registeredKernels */ .lo)(parts))) {
        return (`the host and the device code of ${namesOf(files)} name this kernel differently. A lambda that only one ` +
            'compiler pass sees renumbers the unnamed kernels after it, and a source without -fsycl names none. ' +
            'Name the kernel, as in parallel_for<class Name>; check-kernels shows the source.');
    }
    return (`this kernel is not registered by ${namesOf(files)}, as when link.exe ignores -fsycl. ` +
        `Build it with ${buildAction}; check-kernels shows which kernels are lost.`);
}
function usesSycl({ parts }) {
    return parts.some(({ images, compiled, loads }) => images.length + compiled.length > 0 || loads.some((library) => /^(lib)?sycl\d*d?\./i.test(library)));
}
/** The host asks for no name at all, or for a lambda of a function whose other lambdas are registered. */
function isMisnamed(name, registered) {
    const functionOf = (mangled) => (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_5__/* .functionOfLambda */ .pT)((0,_coverage_kernel_list_js__WEBPACK_IMPORTED_MODULE_6__/* .originalKernelName */ .cT)(mangled) ?? (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_5__/* .sourceName */ .VZ)(mangled)).join('::');
    const asked = functionOf(name);
    return name === '' || (asked !== '' && [...registered].some((other) => functionOf(other) === asked));
}
function namesOf(files) {
    const names = files.map(({ name }) => name);
    return (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listSome */ .XT)(names, 3);
}


/***/ }),

/***/ 29092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ HarnessFailure),
/* harmony export */   Yc: () => (/* binding */ requireOriginalPlace),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   tI: () => (/* binding */ stopUnlessAllowed),
/* harmony export */   tq: () => (/* binding */ overrule)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74296);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87848);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14311);
// The interface to a test harness: `meson test` or ctest. The flow decides what runs where, and what is green.






/** The worst outcome comes first. */
const OUTCOMES = ['failed', 'missing', 'skipped', 'passed'];
/** Fails a test by one of our own rules, although the harness logged it as passed or skipped. */
function overrule(id, logged, reason) {
    return { outcome: 'failed', reason, id, outcomeIfAllowed: logged };
}
/** The harness failed before any test ran. Its exit code becomes ours. */
class HarnessFailure extends _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
    exitCode;
    constructor(id, what, harnessName, result) {
        super(id, `${what}: ${harnessName} ${(0,_system_process_js__WEBPACK_IMPORTED_MODULE_3__/* .describeEnd */ .lA)(result)}.\n${(0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .lastLines */ .w$)(result.tail)}`.trim());
        this.exitCode = result.exitCode;
    }
}
/** For rules that are checked before the main work. The work goes on only if `allow` covers every error. */
function stopUnlessAllowed(problems, context) {
    const judged = context.allow(problems);
    for (const problem of judged.filter((each) => !(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .isError */ .bJ)(each)))
        context.report(problem);
    const errors = judged.filter(_core_problem_js__WEBPACK_IMPORTED_MODULE_5__/* .isError */ .bJ);
    const id = errors[0]?.id;
    if (id !== undefined)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(id, errors.map(({ message }) => message).join('\n'));
}
/** Build systems record absolute paths, so a copy's tests would run the programs of the original. */
function requireOriginalPlace(buildDir, recorded) {
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(recorded) && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isSamePath */ .ys)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(recorded), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(buildDir)))
        return;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR('test-build-moved', `${buildDir} was configured as ${recorded}, so its tests would run the programs there. ` +
        'Put the build directory at that path, configure it again, or move its tests with pack-tests.');
}


/***/ }),

/***/ 25394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ watchForHarness)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74296);
/* harmony import */ var _system_process_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45333);
// A project's launcher may exit long before the harness that it started, and may have redirected the harness's output.




/** How long a launcher may take to start the harness. Only Linux lets us see its arguments meanwhile. */
const START_GRACE_MS = { linux: 3000, windows: 15_000 };
/**
 * Returns a `waitWhile` function. A harness keeps its log open until it exits. Until that log exists, the harness is
 * recognized by `logName` in its arguments.
 */
function watchForHarness(logName, logFiles, { platform }) {
    const isWindows = platform === 'win32';
    let lastSeen;
    return () => {
        const files = logFiles();
        if (files.length > 0)
            return files.some((file) => (isWindows ? isLocked(file) : (0,_system_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .isHeldOpen */ .Wp)(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file))));
        if (lastSeen === undefined || (!isWindows && (0,_system_process_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .processesWith */ .U_)('cmdline', logName).length > 0)) {
            lastSeen = performance.now();
        }
        return performance.now() - lastSeen < START_GRACE_MS[isWindows ? 'windows' : 'linux'];
    };
}
/** Windows does not rename a file that the C runtime has open. */
function isLocked(file) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(file, file);
        return false;
    }
    catch (error) {
        return (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== 'ENOENT';
    }
}


/***/ }),

/***/ 14311:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GV: () => (/* binding */ OutputBuffer),
/* harmony export */   Hj: () => (/* binding */ CUT_MARK),
/* harmony export */   WB: () => (/* binding */ KEPT_LENGTH),
/* harmony export */   ml: () => (/* binding */ shorten),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20652);
// Shortens the output of a test or a harness.

const KEPT_LINES = 30;
const KEPT_CHARACTERS = 3000;
/** How much of a huge output is kept. No Windows variable is longer, so a logged PATH stays whole. */
const KEPT_LENGTH = 40_000;
const HUGE_LENGTH = 500_000;
/** The limits on the notable lines of one output. */
const MAX_NOTABLE = { lines: 200_000, characters: 10_000_000, lineLength: 10_000 };
/** Starts an output that had more notable lines than that. */
const CUT_MARK = '[sycl-windows-ci: too many cases to keep]';
/** Returns the end of the output, short enough for a message. Streams that are not blank get equal shares. */
function lastLines(...streams) {
    const texts = streams
        .map((text) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text.trimEnd().slice(-KEPT_LENGTH)).trimEnd())
        .filter((text) => text !== '');
    const lines = texts.flatMap((text) => {
        const end = text.slice(-KEPT_CHARACTERS / texts.length);
        return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(end).slice(-KEPT_LINES / texts.length);
    });
    // A slice would keep the whole of a huge output in memory.
    return Buffer.from(lines.join('\n')).toString();
}
/** Returns the lines of a huge output that a `notable` pattern matches, followed by its end. */
function shorten(text, notable) {
    const earliest = text.length - KEPT_LENGTH;
    const lineStart = text.lastIndexOf('\n', earliest - 1) + 1;
    const cut = earliest - lineStart < KEPT_LENGTH ? lineStart : earliest;
    const kept = text.startsWith(CUT_MARK) ? undefined : notableLines((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text.slice(0, cut)), notable);
    return [...(kept ?? [CUT_MARK]), text.slice(cut)].join('\n');
}
/** Returns undefined if there are too many. */
function notableLines(text, notable) {
    const byStart = new Map();
    for (const pattern of notable) {
        const search = new RegExp(pattern.source, 'gm');
        for (let match = search.exec(text); match !== null; match = search.exec(text)) {
            const start = text.lastIndexOf('\n', match.index) + 1;
            const lineEnd = text.indexOf('\n', search.lastIndex);
            const end = lineEnd < 0 ? text.length : lineEnd;
            const from = end - start > MAX_NOTABLE.lineLength ? match.index : start;
            byStart.set(start, text.slice(from, Math.min(end, from + MAX_NOTABLE.lineLength)));
            if (byStart.size > MAX_NOTABLE.lines)
                return undefined;
            search.lastIndex = end + 1;
        }
    }
    const lines = [...byStart].sort(([a], [b]) => a - b).map(([, line]) => line);
    return lines.reduce((sum, { length }) => sum + length, 0) > MAX_NOTABLE.characters ? undefined : lines;
}
/** Collects an output that arrives in pieces, and shortens it whenever it gets huge. */
class OutputBuffer {
    notable;
    held = '';
    limit = HUGE_LENGTH;
    constructor(notable) {
        this.notable = notable;
    }
    add(piece) {
        this.held += piece;
        if (this.held.length <= this.limit)
            return;
        this.held = shorten(this.held, this.notable);
        this.limit = Math.max(HUGE_LENGTH, 2 * this.held.length);
    }
    text() {
        return this.held;
    }
}


/***/ }),

/***/ 88735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TV: () => (/* binding */ isExecutable),
/* harmony export */   gK: () => (/* binding */ withTestName),
/* harmony export */   gR: () => (/* binding */ Collector)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(652);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99768);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99784);
/* harmony import */ var _pack_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39894);
// Finds the files that tests name, and rewrites their commands so that they contain no path of this machine.









/** Every machine has these programs, or setup-tools installs them. */
const COMMON_PROGRAM = /^(sh|bash|dash|env|true|false|test|cat|cmp|diff|grep|sed|cmd|powershell|python[\d.]*|cmake|ctest|meson)$/;
const SYSTEM_FOLDER = /^(\/usr)?\/s?bin\/|^[a-z]:[\\/]windows[\\/]/i;
const DEVICE = /^\/(dev|proc|sys)(\/|$)/;
const SEARCH_PATH = /^(PATH|(LD_|DYLD_)?LIBRARY_PATH|PYTHONPATH|WINEPATH)$/i;
const SECRET_NAME = /TOKEN|SECRET|PASSWORD|CREDENTIAL|_KEY$/i;
const MIN_SECRET_LENGTH = 8;
/** These are left out when a whole folder is packed. */
const BUILD_SYSTEM_FILE = /^(\.git|__pycache__|CMakeFiles|Testing|meson-(info|logs|private)|sycl-windows-ci|CMakeCache\.txt|CTestTestfile\.cmake|build\.ninja|.*\.p)$/;
const END_OF_PATH = /[\s"';:,)]|$/g;
const OUTSIDE_ADVICE = 'Add that to "include", or leave the test out.';
const MAX_PATH_LENGTH = 1000;
const MAX_TEMPLATE_BYTES = 1_000_000;
class Collector {
    sourceDir;
    buildDir;
    included;
    context;
    /** The key is the file's place in the pack. */
    files = new Map();
    folders = new Set();
    programs = new Set();
    /** Folders that the tests' environments add to the search for libraries. */
    searched = new Set();
    roots = [];
    visited = new Set();
    secrets;
    constructor(sourceDir, buildDir, included, context) {
        this.sourceDir = sourceDir;
        this.buildDir = buildDir;
        this.included = included;
        this.context = context;
        // A relative path from the build directory into the sources keeps its meaning.
        this.roots.push({ path: sourceDir, place: 'source' });
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(buildDir, sourceDir))
            this.roots.push({ path: buildDir, place: 'build' });
        for (const file of included.filter((it) => !BUILD_SYSTEM_FILE.test(node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(it))))
            this.add(file);
        this.secrets = Object.entries(context.env.toObject()).filter(([name, value]) => SECRET_NAME.test(name) && value.length >= MIN_SECRET_LENGTH && !node_path__WEBPACK_IMPORTED_MODULE_2___default().isAbsolute(value));
    }
    /** Returns undefined for a file that is outside the project and has not been packed. */
    placeOf(file) {
        const root = this.roots.findLast((it) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(file, it.path));
        return root && node_path__WEBPACK_IMPORTED_MODULE_2___default().posix.join(root.place, ...node_path__WEBPACK_IMPORTED_MODULE_2___default().relative(root.path, file).split((node_path__WEBPACK_IMPORTED_MODULE_2___default().sep)));
    }
    /** Packs a file, or a folder with its contents. Returns its place. */
    add(file) {
        const place = this.placeOf(file) ?? `external/${this.roots.length}/${node_path__WEBPACK_IMPORTED_MODULE_2___default().basename(file)}`;
        if (this.placeOf(file) === undefined)
            this.roots.push({ path: file, place });
        if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(file))
            this.addFolder(file, place);
        else if (!this.files.has(place))
            this.addFile(file, place);
        return place;
    }
    command(argv, cwd) {
        // A script's first line may use env to find its interpreter, and Windows has no env.
        const onlyLooksUp = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .programName */ .kX)(argv[0] ?? '') === 'env' && /^\w[\w.-]*$/.test(argv[1] ?? '');
        const [program = '', ...args] = argv.slice(onlyLooksUp ? 1 : 0);
        return [this.program(program, cwd), ...args.map((arg) => this.relocate(arg, cwd))];
    }
    program(file, cwd) {
        const isBareName = !/[\\/]/.test(file);
        if (isBareName)
            return this.machineProgram(file);
        const absolute = node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(cwd, file);
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(absolute)) {
            const message = `Its program ${(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .showPath */ .P8)(absolute, this.context)} does not exist. Build it first.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('test-program-not-built', message);
        }
        return this.placeOf(absolute) === undefined ? this.machineProgram(absolute) : this.relocate(absolute, cwd);
    }
    /** Packs the files that an argument or a variable's value names, and returns the text with placeholders. */
    relocate(text, cwd) {
        const [secret] = this.secrets.find(([, value]) => text.includes(value)) ?? [];
        if (secret !== undefined) {
            const message = `It holds the value of ${secret}, which must not be stored in a pack.`;
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('secret-in-pack', `${message} Set that variable on the test machine.`);
        }
        let rewritten = text;
        for (const name of new Set([text, text.slice(text.indexOf('=') + 1), ...text.split(/[\s"';]+/)])) {
            const replacement = name === '' || name.length > MAX_PATH_LENGTH ? undefined : this.replacementFor(name, cwd);
            if (replacement !== undefined)
                rewritten = rewritten.replace(name, () => replacement);
        }
        return this.withPlaceholders(rewritten);
    }
    /** Packs a source folder whole, since the test may read any file there. A build folder is too large for that. */
    workingDirectory(folder) {
        const place = this.placeOf(folder);
        if (place === undefined)
            return this.relocate(folder, this.buildDir);
        if (this.isData(folder) && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(folder, this.buildDir))
            this.add(folder);
        this.folders.add(place);
        return `${_pack_file_js__WEBPACK_IMPORTED_MODULE_7__/* .ROOT */ .Dl}/${place}`;
    }
    /** Returns the project's folders in a variable such as PATH, or undefined if the variable is not a search path. */
    searchPath(name, values) {
        if (!SEARCH_PATH.test(name))
            return undefined;
        const folders = values.flatMap((value) => value.split((node_path__WEBPACK_IMPORTED_MODULE_2___default().delimiter))).filter((entry) => node_path__WEBPACK_IMPORTED_MODULE_2___default().isAbsolute(entry));
        for (const folder of folders.filter(_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ))
            this.searched.add(folder);
        return folders
            .filter((folder) => this.placeOf(folder) !== undefined)
            .map((folder) => {
            const isRunnable = (file) => /\.(exe|bat|cmd)$/i.test(file) || isExecutable(file);
            const isWanted = /^PATH$/i.test(name) ? isRunnable : (file) => /\.(py|pyd)$/.test(file);
            for (const file of (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsIn */ .Mr)(folder).filter(isWanted))
                this.add(file);
            return this.workingDirectory(folder);
        });
    }
    /** Returns undefined if the name can stay, or if `withPlaceholders` will replace it. */
    replacementFor(name, cwd) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().resolve(cwd, name);
        const isAbsolute = node_path__WEBPACK_IMPORTED_MODULE_2___default().isAbsolute(name);
        const existsEverywhere = DEVICE.test(name) || (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isSamePath */ .ys)(file, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)()) || node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(file) === file;
        if (existsEverywhere || !((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(file) || (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(file)))
            return undefined;
        if (this.placeOf(file) === undefined) {
            if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(file)) {
                const message = `It names the folder ${file}, which is outside the project. ${OUTSIDE_ADVICE}`;
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('test-path-outside-project', message);
            }
            return isExecutable(file) || /\.exe$/i.test(file) ? this.machineProgram(file) : `${_pack_file_js__WEBPACK_IMPORTED_MODULE_7__/* .ROOT */ .Dl}/${this.add(file)}`;
        }
        if (isAbsolute)
            return undefined;
        const place = this.addNamed(file);
        const keepsMeaning = node_path__WEBPACK_IMPORTED_MODULE_2___default().posix.join(this.placeOf(cwd) ?? '', name.replaceAll('\\', '/')).replace(/\/$/, '') === place;
        return keepsMeaning ? undefined : `${_pack_file_js__WEBPACK_IMPORTED_MODULE_7__/* .ROOT */ .Dl}/${place}`;
    }
    /** Replaces the project's folders wherever they stand in the text, and packs what each names. */
    withPlaceholders(text) {
        return this.roots.reduceRight((rewritten, root) => {
            const spelled = root.path.replace(/[.*+?^${}()|[\]]/g, '\\$&').replaceAll((node_path__WEBPACK_IMPORTED_MODULE_2___default().sep), '[\\\\/]+');
            const pattern = new RegExp(`(?<![\\\\/}][\\w.-]*)${spelled}(?![^\\\\/\\s"';:,)])`, (node_path__WEBPACK_IMPORTED_MODULE_2___default().sep) === '/' ? 'g' : 'gi');
            return rewritten.replace(pattern, (found, at) => {
                this.addNamed(longestPath(root.path, rewritten.slice(at + found.length, at + MAX_PATH_LENGTH)));
                return `${_pack_file_js__WEBPACK_IMPORTED_MODULE_7__/* .ROOT */ .Dl}/${root.place}`;
            });
        }, text);
    }
    addNamed(file) {
        const place = this.placeOf(file) ?? '';
        if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(file) || this.isData(file))
            return this.add(file);
        // A path that does not exist is probably the test's output, so only its folder is created.
        this.folders.add((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(file) ? place : node_path__WEBPACK_IMPORTED_MODULE_2___default().posix.dirname(place));
        if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isSamePath */ .ys)(file, this.sourceDir) && this.included.length === 0) {
            const message = 'A test is given the whole source folder, which is not packed. Name what it reads in "include".';
            this.context.report((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .warning */ .$e)('source-folder-not-packed', message));
        }
        return place;
    }
    isData(folder) {
        return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(folder) && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isSamePath */ .ys)(folder, this.sourceDir) && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(this.buildDir, folder);
    }
    addFolder(folder, place) {
        const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
        // A link may lead to a folder above it.
        if (this.visited.has(real) || (0,_pack_file_js__WEBPACK_IMPORTED_MODULE_7__/* .isPack */ .Cw)(folder))
            return;
        this.visited.add(real);
        this.folders.add(place);
        for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((it) => !BUILD_SYSTEM_FILE.test(it))) {
            const entry = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, name);
            if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFile */ .fo)(entry) || ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)(entry) && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isSamePath */ .ys)(entry, this.buildDir)))
                this.add(entry);
        }
        this.visited.delete(real);
    }
    addFile(source, place) {
        this.files.set(place, { source });
        const isGenerated = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(source, this.buildDir) && ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(source)?.size ?? 0) <= MAX_TEMPLATE_BYTES;
        const text = isGenerated ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(source, 'utf8') : '\0';
        const template = /[\0\ufffd]/.test(text) ? text : this.withPlaceholders(text);
        if (template !== text)
            this.files.set(place, { source, template });
        // A Python script imports the modules beside it without naming their files.
        for (const module of source.endsWith('.py') ? (0,_system_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsIn */ .Mr)(node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(source)) : []) {
            if (module.endsWith('.py') && this.placeOf(module) !== undefined)
                this.add(module);
        }
    }
    machineProgram(file) {
        const name = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_6__/* .programName */ .kX)(file).replace(/^python[\d.]*$/, 'python');
        if (!COMMON_PROGRAM.test(name)) {
            if (node_path__WEBPACK_IMPORTED_MODULE_2___default().isAbsolute(file) && !SYSTEM_FOLDER.test(file)) {
                const message = `It runs ${file}, which is neither the project's nor the system's. ${OUTSIDE_ADVICE}`;
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('test-path-outside-project', message);
            }
            const message = `A test runs ${name}, so the test machine must have that on PATH.`;
            if (!this.programs.has(name))
                this.context.report((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_8__/* .warning */ .$e)('program-not-packed', message));
        }
        this.programs.add(name);
        return (0,_pack_file_js__WEBPACK_IMPORTED_MODULE_7__/* .programPlaceholder */ .G0)(name);
    }
}
function isExecutable(file) {
    const stats = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file);
    return stats !== undefined && stats.isFile() && (stats.mode & 0o111) !== 0;
}
/** A path may have spaces, and a command may go on after it. If none exists, the shortest counts. */
function longestPath(root, rest) {
    const candidates = Array.from(rest.matchAll(END_OF_PATH), ({ index }) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, rest.slice(0, index)));
    return candidates.findLast((file) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file) !== undefined) ?? candidates[0] ?? root;
}
/** Adds the test's name to any failure that `work` throws. */
function withTestName(test, work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR)
            error.message = `The test "${test}" cannot be packed. ${error.message}`;
        throw error;
    }
}


/***/ }),

/***/ 39894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $g: () => (/* binding */ withSyclLs),
/* harmony export */   Cw: () => (/* binding */ isPack),
/* harmony export */   Dl: () => (/* binding */ ROOT),
/* harmony export */   G0: () => (/* binding */ programPlaceholder),
/* harmony export */   P0: () => (/* binding */ PACK_FILE),
/* harmony export */   P8: () => (/* binding */ RUN_FOLDER),
/* harmony export */   RB: () => (/* binding */ PACK_VERSION),
/* harmony export */   lr: () => (/* binding */ RUNTIME),
/* harmony export */   pz: () => (/* binding */ fillIn),
/* harmony export */   wh: () => (/* binding */ readPack)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77934);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_stored_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13933);
// A pack's plan. pack-tests/README.md gives the format.





const PACK_FILE = 'sycl-test-pack.json';
const PACK_VERSION = 1;
/** The test actions put the files here, as the tests expect them. */
const RUN_FOLDER = 'run';
/** `bin` holds sycl-ls. On Linux, `lib` holds the libraries from outside the project. */
const RUNTIME = { bin: 'runtime/bin', lib: 'runtime/lib' };
/** Stands for the folder that the files are put in. */
const ROOT = '${pack}';
const PLACEHOLDER = /\$\{(?:pack|program:([^}]+))\}/g;
const MAX_BYTES = 500_000_000;
const NAMES = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()), valibot__WEBPACK_IMPORTED_MODULE_4__/* .readonly */ .tBZ());
/** A relative path with forward slashes, which must stay inside the pack. */
const PLACE = valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_4__/* .check */ .z6Y(staysInside));
const FILE = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    path: PLACE,
    /** Where the content is, if not at `path`. Equal files are stored once, and artifacts leave out some names. */
    stored: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(PLACE),
    sha256: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(),
    executable: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()),
    /** The file is text with placeholders. */
    template: valibot__WEBPACK_IMPORTED_MODULE_4__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_4__/* .boolean */ .zMY()),
});
const PACK = valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    version: valibot__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(),
    system: valibot__WEBPACK_IMPORTED_MODULE_4__/* .picklist */ .KIO(['meson', 'cmake']),
    platform: valibot__WEBPACK_IMPORTED_MODULE_4__/* .picklist */ .KIO(['windows', 'linux']),
    buildDir: PLACE,
    /** The build system's adapter decides the form of this field. */
    tests: valibot__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J(),
    files: valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(FILE),
    /** The folders that must exist even if they are empty. */
    folders: valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(PLACE),
    /** The folders of the project's shared libraries. */
    libraryFolders: valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(PLACE),
    /** The programs that the test machine must have. */
    programs: NAMES,
    /** The kernels of the whole build, so that kernel coverage has the same total. */
    inventory: valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        kernels: NAMES,
        binaries: valibot__WEBPACK_IMPORTED_MODULE_4__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ name: valibot__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), kernels: NAMES })), valibot__WEBPACK_IMPORTED_MODULE_4__/* .readonly */ .tBZ()),
        unbuilt: NAMES,
    }),
});
function programPlaceholder(name) {
    return `\${program:${name}}`;
}
function fillIn(text, root, programs) {
    return text.replace(PLACEHOLDER, (whole, name) => name === undefined ? root : (programs.get(name) ?? whole));
}
function isPack(folder) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, PACK_FILE));
}
/** Makes a pack's sycl-ls executable and returns its folder. Any other folder is returned unchanged. */
async function withSyclLs(folder) {
    if (!isPack(folder))
        return folder;
    const program = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, RUNTIME.bin, 'sycl-ls');
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFile */ .fo)(program))
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.chmod)(program, 0o755);
    return node_path__WEBPACK_IMPORTED_MODULE_1___default().dirname(program);
}
async function readPack(folder) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1___default().join(folder, PACK_FILE);
    const format = { version: PACK_VERSION, schema: PACK, ifDamaged: 'is damaged. Run pack-tests again.' };
    return (0,_system_stored_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseStoredJson */ .j)(file, await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextFile */ .Gu)(file, MAX_BYTES), format);
}
function staysInside(place) {
    return !node_path__WEBPACK_IMPORTED_MODULE_1___default().win32.isAbsolute(place) && !place.split(/[\\/]/).includes('..');
}


/***/ }),

/***/ 11070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ warnOfUnusedExclusions),
/* harmony export */   PB: () => (/* binding */ describeUnknownName),
/* harmony export */   uV: () => (/* binding */ noneSelected)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);



function noneSelected(definedCount, advice) {
    const message = `Of the ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(definedCount, 'test')} in this build, none is selected. ${advice}`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('no-tests-selected', message);
}
/** Excluding a name that does not exist loses no test, so it is only a warning. */
function warnOfUnusedExclusions(descriptions, { report }) {
    for (const text of descriptions)
        report((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .warning */ .$e)('unused-test-exclusion', `An exclusion has no effect. ${text}`));
}
/** A harness silently ignores a name that selects nothing. `kind` is what the name stands for, such as "test". */
function describeUnknownName(kind, typed, names) {
    const known = [...new Set(names)].filter((name) => name !== '').sort();
    const inOtherCase = known.find((name) => name.toLowerCase() === typed.toLowerCase());
    const hint = inOtherCase === undefined ? (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(typed, known) : ` Did you mean "${inOtherCase}"?`;
    const choices = known.length > 0 ? `The ${kind}s are: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(known)}.` : `This build has no ${kind}s.`;
    return `There is no ${kind} "${typed}".${hint} ${choices}`;
}


/***/ })

};
