export const id = 555;
export const ids = [555];
export const modules = {

/***/ 30323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F9: () => (/* binding */ isIntelGpu),
/* harmony export */   OI: () => (/* binding */ sameCardOnLevelZero),
/* harmony export */   SQ: () => (/* binding */ isSameModel),
/* harmony export */   n$: () => (/* binding */ identifyGpu)
/* harmony export */ });
/* harmony import */ var _gpus_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30614);

function isIntelGpu({ type, backend, name }) {
    return type === 'gpu' && (backend === 'level_zero' || /\bintel\b/i.test(name));
}
/** Finds out which Intel GPU a device is. The name is tried last, since many different GPUs share one. */
function identifyGpu(device) {
    if (!isIntelGpu(device))
        return undefined;
    const { backend, version, name, architecture = '' } = device;
    // Before oneAPI 2025 the version was that of the API, 1.3. ocloc takes an IP version for a GPU without a name.
    if (backend === 'level_zero' && /^\d\d+\.\d+\.\d+$/.test(version)) {
        return { name: (0,_gpus_js__WEBPACK_IMPORTED_MODULE_0__/* .gpuNameOf */ .ZJ)(version), ipVersion: version };
    }
    const pciId = device.pciId ?? Number(/\[(0x[\da-f]{4})\]/i.exec(name)?.[1]);
    return (0,_gpus_js__WEBPACK_IMPORTED_MODULE_0__/* .gpuOfPciId */ .DB)(pciId) ?? (0,_gpus_js__WEBPACK_IMPORTED_MODULE_0__/* .findGpu */ .GO)(architecture) ?? (0,_gpus_js__WEBPACK_IMPORTED_MODULE_0__/* .findGpu */ .GO)(name);
}
function isSameModel(left, right) {
    return left.pciId && right.pciId ? left.pciId === right.pciId : left.name === right.name;
}
/** Returns the Level Zero entry for the same card as an OpenCL GPU. Cards of one model are paired in order. */
function sameCardOnLevelZero(device, devices) {
    if (device.backend !== 'opencl' || device.type !== 'gpu')
        return undefined;
    const under = (backend) => devices.filter((other) => other.backend === backend && isSameModel(other, device));
    return under('level_zero')[under('opencl').indexOf(device)];
}


/***/ }),

/***/ 78914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ BACKENDS),
/* harmony export */   Pl: () => (/* binding */ parseSelector),
/* harmony export */   S6: () => (/* binding */ unmatchedParts),
/* harmony export */   Xr: () => (/* binding */ DEVICE_TYPES),
/* harmony export */   ox: () => (/* binding */ selectDevices)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
// ONEAPI_DEVICE_SELECTOR, as intel/llvm's sycl/doc/EnvironmentVariables.md defines it.


const BACKENDS = ['level_zero', 'opencl', 'cuda', 'hip', 'native_cpu'];
const DEVICE_TYPES = ['gpu', 'cpu', 'fpga'];
/** Throws for a selector that the runtime cannot read, since the runtime itself may silently see no device. */
function parseSelector(selector) {
    const refuse = (reason) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`"${selector}" is not a device selector such as level_zero:0 or *:gpu. ${reason}`);
    };
    const filters = selector.toLowerCase().split(';').filter(Boolean);
    if (filters.length === 0)
        refuse('It is empty.');
    if (/\s/.test(selector))
        refuse('Remove the spaces.');
    const terms = filters.flatMap((filter) => parseFilter(filter, refuse));
    if (terms.some((term, at) => !term.discards && terms[at - 1]?.discards))
        refuse('Put the filters with ! last.');
    return terms;
}
function parseFilter(filter, refuse) {
    const discards = filter.startsWith('!');
    const [backend = '', devices = '', ...extra] = filter.slice(discards ? 1 : 0).split(':');
    if (DEVICE_TYPES.includes(filter))
        refuse(`Did you mean "*:${filter}"?`);
    if (BACKENDS.includes(filter))
        refuse(`Did you mean "${filter}:*"?`);
    if (devices === '' || extra.length > 0)
        refuse(`Write "${filter}" as backend:devices, with one colon.`);
    if (backend !== '*' && !BACKENDS.includes(backend)) {
        refuse(`The back ends are ${BACKENDS.join(', ')} and *.${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .didYouMean */ .au)(backend, BACKENDS)}`);
    }
    return devices.split(',').map((typed) => {
        const isNumbered = /^(\d+|\*)(\.(\d+|\*)){0,2}$/.test(typed) && !/\*\.\d/.test(typed);
        if (!isNumbered && !DEVICE_TYPES.includes(typed)) {
            refuse(`"${typed}" must be ${DEVICE_TYPES.join(', ')}, *, an index, or a sub-device such as 0.1 or 0.*.`);
        }
        const [device = '', ...parts] = typed.split('.');
        return { discards, backend, device, parts };
    });
}
/** Returns the devices that a program would see under `selector`. */
function selectDevices(selector, devices) {
    const terms = parseSelector(selector);
    const onlyDiscards = terms.every((term) => term.discards);
    return devices.flatMap((device) => {
        const matching = terms.filter((term) => matches(term, device));
        // The runtime drops the whole device even if only a part of it is discarded.
        if (matching.some((term) => term.discards))
            return [];
        const selectors = onlyDiscards ? [device.selector] : matching.flatMap((term) => partSelectors(device, term.parts));
        return [...new Set(selectors)].map((one) => ({ device, selector: one }));
    });
}
/** Returns the parts of `selector` that match no device. The runtime itself accepts half of `level_zero:0,1`. */
function unmatchedParts(selector, devices) {
    const asked = parseSelector(selector)
        .filter(({ discards }) => !discards)
        .map(({ backend, device, parts }) => `${backend}:${[device, ...parts].join('.')}`);
    return [...new Set([selector, ...asked])].filter((part) => selectDevices(part, devices).length === 0);
}
function matches(term, { backend, type, index }) {
    return ['*', backend].includes(term.backend) && (['*', type].includes(term.device) || Number(term.device) === index);
}
function partSelectors({ selector, subDevices, subSubDevices }, parts) {
    const counts = [subDevices, subDevices === 0 ? 0 : subSubDevices / subDevices];
    let selectors = [selector];
    for (const [depth, part] of parts.entries()) {
        const indices = Array.from({ length: counts[depth] ?? 0 }, (_, index) => index);
        const chosen = indices.filter((index) => part === '*' || Number(part) === index);
        selectors = selectors.flatMap((parent) => chosen.map((index) => `${parent}.${index}`));
    }
    return selectors;
}


/***/ }),

/***/ 23719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ findSyclLs),
  _: () => (/* binding */ listDevices)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/compiler/oneapi-folders.ts
var oneapi_folders = __webpack_require__(1249);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/process.ts
var process = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
;// CONCATENATED MODULE: ./src/devices/adapter-failures.ts
// Reads the log of the Unified Runtime's loader. Without it, an adapter that cannot load would just list no device.

/** `sycl-ls --verbose` sets this itself, but only in later releases. */
const LOADER_LOG = { UR_LOG_LOADER: 'level:info;output:stderr' };
const FAILED = /failed to load adapter '(.+?)' with error: (.+)/;
const LOADED = /loaded adapter \S+ \((.+?)\)/;
const NOT_FOUND = /^(.+?): cannot open shared object file/;
/** The other adapters are add-ons, which a healthy install lacks. */
const BUILT_IN = ['level_zero', 'opencl'];
function isLoaderLine(line) {
    return FAILED.test(line) || LOADED.test(line);
}
/** The loader tries several paths for each adapter, and most tries of a healthy install fail. */
function findAdapterFailures(lines) {
    const loaded = new Set(lines.map((line) => backendOf(LOADED.exec(line)?.[1] ?? '')));
    const failures = new Map();
    for (const line of lines) {
        const [, file = '', error = ''] = FAILED.exec(line) ?? [];
        const backend = backendOf(file);
        if (backend === undefined || loaded.has(backend))
            continue;
        const missing = NOT_FOUND.exec(error)?.[1];
        const isAbsent = missing === file;
        if (isAbsent && (failures.has(backend) || !BUILT_IN.includes(backend)))
            continue;
        const lacksDriver = !BUILT_IN.includes(backend) || /^lib(ze_loader|OpenCL)\./.test(missing ?? '');
        failures.set(backend, { backend, lacksDriver, message: describe(backend, error, missing) });
    }
    return [...failures.values()];
}
function backendOf(file) {
    return /ur_adapter_(\w+?)(_v2)?\./.exec(external_node_path_default().basename(file))?.[1];
}
function describe(backend, error, missing) {
    const cause = missing === undefined ? error.trim() : `${external_node_path_default().basename(missing)} is not found`;
    const advice = missing === undefined
        ? 'Check that its libraries come from one oneAPI release.'
        : 'Install it, or add its folder to LD_LIBRARY_PATH.';
    return `SYCL sees no ${backend} device, since its adapter cannot load: ${cause}. ${advice}`;
}

;// CONCATENATED MODULE: ./src/devices/sycl-ls-output.ts

/** `[backend:type:index]` in early 2024, then `[backend:type][backend:index]`. A filter drops the index. */
const TAGS = /^\[(?:ext_oneapi_)?(\w+):(\w+)(?::(\d+))?\](?:\[\w+:(\d+)\])? /;
/** Reads the output of `sycl-ls`, plain or verbose, from oneAPI 2024 on. */
function parseSyclLs(text) {
    const lines = (0,core_text/* splitLines */.uz)(text);
    const sections = deviceSections(lines);
    const counts = new Map();
    const devices = [];
    for (const line of lines) {
        const match = TAGS.exec(line);
        if (match === null)
            continue;
        const [tags, backend = '', type = '', oldIndex, newIndex] = match;
        const index = Number(oldIndex ?? newIndex ?? counts.get(backend) ?? 0);
        counts.set(backend, index + 1);
        const plain = splitDescription(line.slice(tags.length).trimEnd());
        const fields = sections[devices.length] ?? new Map();
        const number = (key) => Number(fields.get(key)) || 0;
        const architecture = fields.get('Architecture');
        devices.push({
            backend,
            type: type === 'acc' ? 'fpga' : type,
            index,
            selector: `${backend}:${index}`,
            name: fields.get('Name') ?? plain.name,
            version: fields.get('Version') ?? plain.version,
            driver: fields.get('Driver') ?? plain.driver,
            subDevices: number('Num SubDevices'),
            subSubDevices: number('Num SubSubDevices'),
            aspects: fields.get('Aspects')?.match(/\S+/g) ?? [],
            architecture: architecture === 'unknown' ? undefined : architecture,
            // A CPU reports its CPUID signature there.
            pciId: fields.get('Type') === 'gpu' ? number('DeviceID') || undefined : undefined,
        });
    }
    return devices;
}
/** Reads the `Key : value` lines that `--verbose` prints for each device, in the order of the plain lines. */
function deviceSections(lines) {
    const sections = [];
    let current;
    for (const line of lines) {
        const [key = '', ...value] = line.split(':');
        if (key.trim() === 'Type') {
            current = new Map();
            sections.push(current);
        }
        else if (key.startsWith('Platform')) {
            current = undefined;
        }
        current?.set(key.trim(), value.join(':').trim());
    }
    return sections;
}
/** Splits `platform, name version [driver]`. No separator marks the end of the name. */
function splitDescription(text) {
    const driverAt = text.endsWith(']') ? text.lastIndexOf(' [') : -1;
    const driver = driverAt < 0 ? '' : text.slice(driverAt + 2, -1);
    const device = text.slice(text.indexOf(', ') + 1, driverAt < 0 ? undefined : driverAt).trim();
    const openClAt = device.search(/ OpenCL \d/);
    const versionAt = openClAt < 0 ? device.lastIndexOf(' ') : openClAt;
    if (versionAt < 0)
        return { name: device, version: '', driver };
    return { name: device.slice(0, versionAt).trim(), version: device.slice(versionAt + 1), driver };
}

;// CONCATENATED MODULE: ./src/devices/sycl-ls.ts










/** A driver that hangs must not hold the job for hours. */
const TIMEOUT_MS = 120_000;
/** Looks in `search`, on PATH, and in a oneAPI install that is not activated. */
function findSyclLs(context, search = []) {
    const absent = search.find((folder) => !(0,files/* isFolder */.lQ)(folder));
    if (absent !== undefined)
        throw new errors/* Failure */.HR('bad-input', `${absent} is not a folder. Name only folders in "search".`);
    const bins = (root) => (0,oneapi_folders/* componentsOf */.ct)(root, context).map((folder) => external_node_path_default().join(folder, 'bin'));
    const env = context.env.apply({ prepend: { PATH: search.flatMap((folder) => [folder, ...bins(folder)]) } });
    const ready = (0,programs/* findProgram */.Kp)('sycl-ls', { ...context, env });
    if (ready !== undefined)
        return { file: ready, env };
    const below = (name) => (0,oneapi_folders/* findComponents */.IC)(context).map((folder) => external_node_path_default().join(folder, name));
    const activated = env.apply({ prepend: { PATH: below('bin'), LD_LIBRARY_PATH: below('lib') } });
    const installed = (0,programs/* findProgram */.Kp)('sycl-ls', { ...context, env: activated });
    if (installed !== undefined)
        return { file: installed, env: activated };
    throw new errors/* Failure */.HR('tool-missing', 'Cannot list the devices: sycl-ls is not on PATH or in a oneAPI install. ' +
        'Run setup-oneapi first, or stage sycl-ls.exe with the build and put that folder on PATH.');
}
/** Lists every device and ignores ONEAPI_DEVICE_SELECTOR, since `sycl-ls` hides the indices under a selector. */
async function listDevices(context, syclLs = findSyclLs(context)) {
    const env = syclLs.env.with({ ...LOADER_LOG, ONEAPI_DEVICE_SELECTOR: undefined, SYCL_DEVICE_FILTER: undefined });
    const loaderLines = [];
    const onLine = (line) => {
        if (isLoaderLine(line))
            loaderLines.push(line);
    };
    const options = { env, timeoutMs: TIMEOUT_MS, output: 'capture', onLine };
    const result = await (0,process/* runProcess */.R3)([syclLs.file, '--verbose'], context, options);
    if (result.exitCode !== 0)
        throw failure(syclLs, (0,process/* describeEnd */.lA)(result, TIMEOUT_MS), result);
    const devices = parseSyclLs(result.stdout);
    // sycl-ls exits with 0 after an exception too, so an empty list counts only if it says that there is no device.
    if (devices.length === 0 && !/^(Platforms: 0|No platforms found| +Devices +: 0)/m.test(result.stdout)) {
        throw failure(syclLs, 'printed no list of devices', result);
    }
    const exception = (0,core_text/* splitLines */.uz)(result.tail).find((line) => line.startsWith('SYCL Exception'));
    if (exception)
        context.report((0,problem/* warning */.$e)('device-list-incomplete', `The list of devices may be incomplete. ${exception}`));
    return { devices, adapterFailures: findAdapterFailures(loaderLines) };
}
function failure({ file }, what, { tail }) {
    const lastLines = (0,core_text/* splitLines */.uz)(tail.trim()).slice(-10);
    const headline = `${file} ${what}. Check the oneAPI runtime and the GPU driver.`;
    return new errors/* Failure */.HR('sycl-ls-failed', [headline, ...lastLines].join('\n').trim());
}


/***/ }),

/***/ 33620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CF: () => (/* binding */ sumCoverage),
/* harmony export */   jX: () => (/* binding */ readCoverageFile),
/* harmony export */   qm: () => (/* binding */ writeCoverageFile)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(77934);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75478);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37711);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_stored_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13933);
/* harmony import */ var _system_user_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9568);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48512);
// The `coverage-report` file, and the sum of several.








const VERSION = 1;
const NATURAL = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .integer */ .ndf(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .minValue */ .Wwf(0));
const DEVICE = valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    /** Undefined if the input `devices` is not set, or if `spread` is. */
    device: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
    /** `kernels` are positions in the file's list. An entry without `test` has the launches of no single test. */
    tests: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ test: valibot__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()), kernels: valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(NATURAL) })),
});
const SCHEMA = valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    shard: valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ index: NATURAL, count: NATURAL }),
    kernels: valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ id: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), name: valibot__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP() })), valibot__WEBPACK_IMPORTED_MODULE_6__/* .nonEmpty */ .hq(), valibot__WEBPACK_IMPORTED_MODULE_6__/* .readonly */ .tBZ()),
    devices: valibot__WEBPACK_IMPORTED_MODULE_6__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(DEVICE), valibot__WEBPACK_IMPORTED_MODULE_6__/* .nonEmpty */ .hq()),
}), valibot__WEBPACK_IMPORTED_MODULE_6__/* .check */ .z6Y(({ shard }) => shard.index >= 1 && shard.index <= shard.count && shard.count < 1_000_000), valibot__WEBPACK_IMPORTED_MODULE_6__/* .check */ .z6Y(({ kernels, devices }) => devices.every(({ tests }) => tests.every((test) => test.kernels.every((position) => position < kernels.length)))));
function writeCoverageFile(file, context) {
    return (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .writeReport */ .u5)('kernel-coverage.json', `${JSON.stringify({ version: VERSION, ...file })}\n`, context);
}
async function readCoverageFile(file) {
    const ifDamaged = 'is not a whole kernel coverage report. Name only files from the output "coverage-report".';
    return (0,_system_stored_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseStoredJson */ .j)(file, await (0,_system_user_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readUserFile */ .E)(file), { version: VERSION, schema: SCHEMA, ifDamaged });
}
/** `files` maps names to reports. They must come from one build, and include every shard for each device. */
function sumCoverage(files) {
    const [firstName = ''] = files.keys();
    const kernels = files.get(firstName)?.kernels ?? [];
    for (const [name, { kernels: others }] of files) {
        if (others.length === kernels.length && others.every(({ id }, at) => id === kernels[at]?.id))
            continue;
        const message = `${name} and ${firstName} list different kernels. Sum only the reports of one build.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('coverage-reports-differ', message);
    }
    const parts = [...files.values()].flatMap(({ shard, devices }) => devices.map((each) => ({ ...each, shard })));
    const devices = [...(0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(parts, ({ device }) => device)].map(([device, ofDevice]) => {
        const shards = ofDevice.map(({ shard }) => shard);
        requireAllShards(shards, device);
        return { device, tests: ofDevice.flatMap(({ tests }) => tests) };
    });
    return { shard: { index: 1, count: 1 }, kernels, devices };
}
function requireAllShards(shards, device) {
    for (const [count, ofCount] of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(shards, (shard) => shard.count)) {
        const present = new Set(ofCount.map(({ index }) => index));
        const absent = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !present.has(index));
        if (absent.length === 0)
            continue;
        const found = `There is no report of shard ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(absent.map((index) => `${index}/${count}`))}`;
        const advice = 'Check that each job uploads its report under a different name.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('coverage-shard-missing', `${found}${(0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .onDevice */ .MK)(device)}. ${advice}`);
    }
}


/***/ }),

/***/ 39005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ judgeCoverage)
/* harmony export */ });
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);
/* harmony import */ var _kernels_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49087);
// Decides whether enough kernels ran, and lists those that did not.



function judgeCoverage({ shard, kernels, devices }, minimum) {
    const advice = shard.count > 1
        ? 'This is one shard: set the minimum to 0 in each, and judge them together with sum-coverage.'
        : 'Check that the tests have the device that they need, add tests, or lower the minimum.';
    const judged = devices.map((coverage) => {
        const ran = new Set(coverage.tests.flatMap((test) => test.kernels));
        const unlaunched = kernels.filter((_, position) => !ran.has(position));
        const unused = unlaunched.map(({ name }) => (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(name));
        const where = coverage.device === undefined ? '' : ` on ${coverage.device}`;
        const headline = `${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(ran.size)} of ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(kernels.length, 'kernel')} ran${where}`;
        // Round down, so that 100 means that every kernel ran.
        const percentage = Math.floor((10_000 * ran.size) / kernels.length) / 100;
        const problems = [];
        if ((100 * ran.size) / kernels.length < minimum) {
            const found = `Only ${headline} (${percentage}%), but "min-kernel-coverage" is ${minimum}.`;
            const message = `${found} ${advice}\nNever launched: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(unused)}`;
            const subjects = unlaunched.map(({ name, id }) => [name, id]);
            problems.push((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('low-kernel-coverage', message, { title: 'Too few kernels ran', subjects }));
        }
        const details = [
            { paragraph: `${headline} (${percentage}%).${unused.length > 0 ? ' These never did:' : ''}` },
            ...(unused.length > 0 ? [{ list: unused.map((code) => ({ code })) }] : []),
            { details: `The kernels of each test${where}`, blocks: [testsTable(coverage, kernels)] },
        ];
        return { headline, percentage, problems, details };
    });
    return {
        headlines: judged.map(({ headline }) => headline),
        outputs: { 'kernel-coverage': Math.min(...judged.map(({ percentage }) => percentage)) },
        problems: judged.flatMap(({ problems }) => problems),
        details: judged.flatMap(({ details }) => details),
    };
}
function testsTable({ tests }, all) {
    const rows = tests.map(({ test, kernels }) => {
        const names = kernels.map((position) => (0,_kernels_names_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(all[position]?.name ?? '', 80));
        return [test === undefined ? 'not traced to one test' : { code: test }, kernels.length, (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(names, 3)];
    });
    return { columns: ['Test', 'Kernels', 'Names'], rows };
}


/***/ }),

/***/ 41870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readTestOptions),
/* harmony export */   v: () => (/* binding */ readMinCoverage)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _devices_selector_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78914);
// The inputs that every test action has.


function readTestOptions(inputs, buildDir) {
    const command = inputs.arguments('command');
    return {
        buildDir,
        launcher: command.length > 0 ? command : undefined,
        shard: readShard(inputs),
        devices: readDevices(inputs),
        spread: inputs.boolean('spread'),
        timeoutMs: inputs.duration('timeout'),
        minTests: inputs.integer('min-tests', 1),
        maxSkipped: inputs.ifGiven('max-skipped', 'integer'),
        maxSkippedCases: inputs.ifGiven('max-skipped-cases', 'integer'),
        skipPattern: readSkipPattern(inputs),
        minKernelCoverage: readMinCoverage(inputs),
    };
}
function readMinCoverage(inputs) {
    const typed = inputs.optional('min-kernel-coverage');
    if (typed === undefined)
        return undefined;
    const percentage = Number(/^(\d{1,3}(?:\.\d+)?) ?%?$/.exec(typed)?.[1]);
    if (percentage <= 100)
        return percentage;
    throw inputs.invalid('min-kernel-coverage', 'a percentage from 0 to 100');
}
function readSkipPattern(inputs) {
    const source = inputs.lines('skip-pattern').join('|');
    if (source === '')
        return undefined;
    // Without backslashes, [SKIP] would match every line that has one of these letters.
    const tag = /(?<!\\)\[( *[a-z]{4,} *)\]/i.exec(source)?.[1];
    if (tag !== undefined)
        throw inputs.invalid('skip-pattern', `a regular expression, with \\[${tag}\\] for [${tag}]`);
    let pattern;
    try {
        pattern = new RegExp(source);
    }
    catch (error) {
        throw inputs.invalid('skip-pattern', `a regular expression (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).split(': ').at(-1) ?? ''})`);
    }
    if (pattern.test(''))
        throw inputs.invalid('skip-pattern', 'a regular expression that an empty line does not match');
    return pattern;
}
function readShard(inputs) {
    const match = /^(\d{1,6}) *\/ *(\d{1,6})$/.exec(inputs.optional('shard') ?? '1/1');
    const index = Number(match?.[1]);
    const count = Number(match?.[2]);
    if (index >= 1 && index <= count)
        return { index, count };
    throw inputs.invalid('shard', 'like 2/4, with a first number from 1 to the second');
}
/** A selector has commas of its own, as in level_zero:0,1. A new one starts only where a back end follows. */
function readDevices(inputs) {
    const typed = inputs.lines('devices').flatMap((line) => line.split(/,(?=[\s\w*]{1,40}:|$)/));
    const selectors = typed.map((selector) => selector.trim().toLowerCase()).filter((selector) => selector !== '');
    // Parsing throws if a selector is malformed.
    for (const selector of selectors)
        (0,_devices_selector_js__WEBPACK_IMPORTED_MODULE_1__/* .parseSelector */ .Pl)(selector);
    return [...new Set(selectors)];
}


/***/ }),

/***/ 99804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ runPackedTests)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74296);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37711);
/* harmony import */ var _dlls_modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49748);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _system_hashes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17337);
/* harmony import */ var _system_lock_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36714);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99784);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(23198);
/* harmony import */ var _pack_file_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(39894);
// Turns a pack into a build directory, in which the test harness finds the tests.












async function runPackedTests(unpacker, options, caller) {
    const folder = options.buildDir;
    const pack = await (0,_pack_file_js__WEBPACK_IMPORTED_MODULE_11__/* .readPack */ .wh)(folder);
    requireCompatible(pack, unpacker.system, (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .showPath */ .P8)(folder, caller), caller);
    await requireIntact(pack, folder, caller);
    const programs = locatePrograms(pack.programs, unpacker.findPython?.(caller), caller);
    const root = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, _pack_file_js__WEBPACK_IMPORTED_MODULE_11__/* .RUN_FOLDER */ .P8);
    const inRoot = (place) => node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, place);
    // Scripts take forward slashes on Windows too, where backslashes would need escaping.
    const fill = (text) => (0,_pack_file_js__WEBPACK_IMPORTED_MODULE_11__/* .fillIn */ .pz)(text, root.replaceAll((node_path__WEBPACK_IMPORTED_MODULE_2___default().sep), '/'), programs);
    const libraries = pack.platform === 'linux' && { LD_LIBRARY_PATH: [...pack.libraryFolders, _pack_file_js__WEBPACK_IMPORTED_MODULE_11__/* .RUNTIME */ .lr.lib].map(inRoot) };
    const context = { ...caller, env: caller.env.apply({ prepend: { PATH: [inRoot(_pack_file_js__WEBPACK_IMPORTED_MODULE_11__/* .RUNTIME */ .lr.bin)], ...libraries } }) };
    return (0,_system_lock_js__WEBPACK_IMPORTED_MODULE_8__/* .withInstallLock */ .hJ)(root, context, async () => {
        await restoreFiles(pack, folder, root, fill);
        const filled = JSON.parse(JSON.stringify(pack.tests), (_key, value) => typeof value === 'string' ? fill(value) : value);
        const buildDir = inRoot(pack.buildDir);
        const harness = await unpacker.defineTests(filled, buildDir, root, context);
        const packedBuild = { folder: root, readTargets: () => Promise.resolve(undefined), inventory: pack.inventory };
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_10__/* .runTests */ .N)(harness, { ...options, buildDir, packedBuild }, context);
    });
}
function requireCompatible({ system, platform }, expected, name, context) {
    if (system !== expected) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('wrong-pack', `${name} holds the tests of another build system. Run it with ${system}-test.`);
    }
    if ((platform === 'windows') === (context.platform === 'win32'))
        return;
    const shown = platform === 'windows' ? 'Windows' : 'Linux';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('wrong-pack', `${name} holds programs for ${shown}. Test it on such a machine.`);
}
async function requireIntact({ files }, folder, context) {
    const missing = [];
    const changed = [];
    for (const [stored, sha256] of new Map(files.map(({ path, stored = path, sha256 }) => [stored, sha256]))) {
        const file = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, stored);
        if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isFile */ .fo)(file))
            missing.push(stored);
        else if ((await (0,_system_hashes_js__WEBPACK_IMPORTED_MODULE_7__/* .hashFile */ .DC)(file)) !== sha256)
            changed.push(stored);
    }
    if (missing.length + changed.length === 0)
        return;
    const lines = [
        `${(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .showPath */ .P8)(folder, context)} is not as pack-tests made it. Upload and download the whole folder, or pack again.`,
        ...(missing.length > 0 ? [`Missing: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listSome */ .XT)(missing)}`] : []),
        ...(changed.length > 0 ? [`Changed: ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .listSome */ .XT)(changed)}`] : []),
    ];
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('pack-changed', lines.join('\n'));
}
function locatePrograms(names, python, context) {
    const locate = (name) => {
        const found = name === 'python' ? (python ?? (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .findPythons */ .np)(context)[0]) : (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_9__/* .findProgram */ .Kp)(name, context);
        if (found !== undefined)
            return found.replaceAll((node_path__WEBPACK_IMPORTED_MODULE_2___default().sep), '/');
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('tool-missing', `The packed tests run ${name}, which is not on PATH. Install it on this machine.`);
    };
    return new Map(names.map((name) => [name, locate(name)]));
}
/** Tests may write to their files, so they get copies. */
async function restoreFiles(pack, folder, root, fill) {
    await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .removePath */ ._b)(root);
    const folders = new Set([pack.buildDir, ...pack.folders, ...pack.files.map((file) => node_path__WEBPACK_IMPORTED_MODULE_2___default().dirname(file.path))]);
    for (const place of folders)
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, place), { recursive: true });
    const libraries = new Map();
    for (const { path: place, stored = place, executable, template } of pack.files) {
        const source = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(folder, stored);
        const target = node_path__WEBPACK_IMPORTED_MODULE_2___default().join(root, place);
        // A library under two names must be one file, or it would be loaded twice.
        const sameLibrary = (0,_dlls_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .hasModuleName */ .uG)(place) || /\.so(\.|$)/.test(place) ? libraries.get(stored) : undefined;
        if (template)
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(target, fill(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(source, 'utf8')));
        else
            await (sameLibrary ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.link)(sameLibrary, target) : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.copyFile)(source, target, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE));
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.chmod)(target, executable ? 0o755 : 0o644);
        libraries.set(stored, target);
    }
}


/***/ }),

/***/ 48512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bO: () => (/* binding */ ResultCollector),
  oW: () => (/* binding */ allResults),
  MK: () => (/* binding */ onDevice),
  EA: () => (/* binding */ resultsByDevice),
  Qf: () => (/* binding */ skippedCases),
  Gg: () => (/* binding */ titleOf),
  lt: () => (/* binding */ withOutcome)
});

// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/system/exit-status.ts
var exit_status = __webpack_require__(6636);
// EXTERNAL MODULE: ./src/testing/diagnosis/lost-kernel.ts
var lost_kernel = __webpack_require__(79414);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/environment.ts
var environment = __webpack_require__(46738);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/dlls/missing-dlls.ts
var missing_dlls = __webpack_require__(11011);
;// CONCATENATED MODULE: ./src/testing/diagnosis/missing-dlls.ts





/** Windows does not say which DLL it was, so the loader's search is done again with the test's own PATH. */
function adviseOnDlls({ command = [], cwd, env = {} }) {
    const where = { env: new environment/* Environment */.O(env, 'win32'), platform: 'win32' };
    // The program may be an argument of a test wrapper or a script.
    const programs = command.filter((arg) => /\.exe$/i.test(arg));
    const missing = programs.flatMap((program) => {
        try {
            return (0,missing_dlls/* findMissingDlls */.JZ)(external_node_path_default().resolve(cwd, program), where, cwd);
        }
        catch (error) {
            if (error instanceof errors/* Failure */.HR)
                return [];
            throw error;
        }
    });
    const names = missing.map(({ name, neededBy }) => `${name} (needed by ${(0,wording/* listSome */.XT)(neededBy.map((file) => external_node_path_default().basename(file)))})`);
    const found = names.length > 0 ? `Not found: ${(0,wording/* listSome */.XT)(names)}. ` : '';
    return `${found}Run setup-oneapi before the tests, or copy the DLLs beside the program with stage-runtime.`;
}

// EXTERNAL MODULE: ./src/testing/output.ts
var output = __webpack_require__(14311);
;// CONCATENATED MODULE: ./src/testing/results.ts
// The results of a run, of each batch in it, and of each planned test.






function allResults({ batches }) {
    return batches.flatMap(({ results }) => results);
}
/** Returns a full set of results for each device. Tests that were spread over several devices form a single set. */
function resultsByDevice(run) {
    return run.spread && run.batches.length > 1 ? [{ results: allResults(run) }] : run.batches;
}
function withOutcome(results, outcome) {
    return results.filter((result) => result.outcome === outcome);
}
function titleOf({ test, device }) {
    return test.label + onDevice(device);
}
function onDevice(device) {
    return device === undefined ? '' : ` on ${device}`;
}
/** Pairs a batch's log with its plan. Labels repeat, so an entry goes to the first test that fits and has no result. */
class ResultCollector {
    device;
    inspect;
    results;
    unplanned = [];
    /** The tests that have no result yet, by label and in reverse order. */
    waiting;
    constructor(planned, device, inspect) {
        this.device = device;
        this.inspect = inspect;
        const reason = 'left no result in the log';
        this.results = planned.map((test) => ({ test, device, outcome: 'missing', reason, seconds: 0, detail: '' }));
        this.waiting = (0,collections/* groupBy */.$z)([...planned.entries()].reverse(), ([, test]) => test.label);
    }
    record(label, read, fits) {
        const sameNameTests = this.waiting.get(label) ?? [];
        // If none fits, -1 takes the first in the plan.
        const [next] = sameNameTests.splice(fits ? sameNameTests.findLastIndex(([, test]) => fits(test)) : -1, 1);
        if (next === undefined) {
            this.unplanned.push(label);
            return;
        }
        const [position, test] = next;
        const logged = read(test);
        const { device } = this;
        // The fields are copied one by one, so that the result keeps neither the whole output nor the environment.
        const { seconds, env, command, stdout = '', stderr = '' } = logged;
        const inspection = this.inspect(logged);
        const overrodeDevice = device !== undefined && env !== undefined && env.ONEAPI_DEVICE_SELECTOR !== device;
        const reason = (0,core_text/* printable */.g$)(inspection.reason);
        const result = { ...inspection, test, device, reason, seconds, command, overrodeDevice, detail: '' };
        this.results[position] = result;
        if (result.outcome !== 'failed')
            return;
        const lacksDll = logged.exitCode === exit_status/* DLL_NOT_FOUND */.Aw;
        const advice = lacksDll ? adviseOnDlls(logged) : logged.advice;
        const detail = `${advice ?? ''}\n${(0,output/* lastLines */.w$)(stdout, stderr)}`.trim();
        const lostKernel = (0,lost_kernel/* findLostKernel */.HH)(logged);
        const cause = lostKernel ? 'no-kernel-named' : 'test-failed';
        const id = result.id ?? (lacksDll ? 'test-dll-not-found' : cause);
        this.results[position] = { ...result, id, detail, lostKernel };
    }
}
function skippedCases(results) {
    return results.reduce((sum, { cases }) => sum + (cases?.skipped ?? 0), 0);
}


/***/ }),

/***/ 23198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ runTests)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/problem.ts
var core_problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/core/wording.ts
var core_wording = __webpack_require__(37711);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/folders.ts
var system_folders = __webpack_require__(99768);
// EXTERNAL MODULE: ./src/dlls/staging/copies.ts
var copies = __webpack_require__(78186);
// EXTERNAL MODULE: ./src/dlls/staging/originals.ts
var originals = __webpack_require__(29755);
// EXTERNAL MODULE: ./src/dlls/staging/record.ts
var staging_record = __webpack_require__(18770);
;// CONCATENATED MODULE: ./src/dlls/staging/refresh.ts








/** Updates the staged copies of rebuilt DLLs, which tests would otherwise load. Returns the paths of those copies. */
async function refreshStagedDlls(buildDir, context) {
    const refreshed = [];
    const folders = (0,collections/* reachableFrom */.im)([buildDir], subfoldersOf).filter((folder) => (0,files/* isFile */.fo)(external_node_path_default().join(folder, staging_record/* RECORD_NAME */.q)));
    for (const folder of folders) {
        for (const target of (0,system_folders/* pathsIn */.Mr)(folder).filter(originals/* isProjectDll */.W)) {
            const record = await staging_record/* StagingRecord */.T.read(folder);
            const source = record.servesOnlyCopies(target) ? undefined : await record.sourceOf(target);
            if (source === undefined || !(0,files/* isFile */.fo)(source) || (await (0,copies/* haveSameContent */.sw)(source, target)))
                continue;
            const copy = { source, target, neededBy: [] };
            await (0,copies/* copyStagedFile */.Y$)(copy, context.signal);
            await record.update([copy], new Set([target]), []);
            context.log.info(`Refreshed ${(0,files/* showPath */.P8)(target, context)}, which stage-runtime copied before the last build.`);
            refreshed.push((0,files/* showPath */.P8)(target, context));
        }
    }
    return refreshed;
}
/** Symbolic links are not followed. */
function subfoldersOf(folder) {
    try {
        const entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        return entries.filter((entry) => entry.isDirectory()).map(({ name }) => external_node_path_default().join(folder, name));
    }
    catch {
        // No test loads a DLL from a folder that cannot be read.
        return [];
    }
}

// EXTERNAL MODULE: ./src/system/supervision.ts
var supervision = __webpack_require__(81218);
// EXTERNAL MODULE: ./src/testing/build-contents.ts
var build_contents = __webpack_require__(24615);
// EXTERNAL MODULE: ./src/testing/cases/inspect.ts + 5 modules
var inspect = __webpack_require__(12270);
// EXTERNAL MODULE: ./src/devices/sycl-ls.ts + 2 modules
var sycl_ls = __webpack_require__(23719);
// EXTERNAL MODULE: ./src/testing/results.ts + 1 modules
var testing_results = __webpack_require__(48512);
// EXTERNAL MODULE: ./src/testing/coverage/kernel-list.ts
var kernel_list = __webpack_require__(98131);
// EXTERNAL MODULE: ./src/testing/coverage/report.ts
var report = __webpack_require__(39005);
// EXTERNAL MODULE: ./src/testing/coverage/report-file.ts
var report_file = __webpack_require__(33620);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./src/testing/coverage/test-finder.ts
// Neither harness tells a process which test it is, so we find the test from the command line.

/** A script's command line gains an interpreter in front, and a test wrapper such as `env` drops out of it. */
const MAX_LEADING_ARGS = 4;
class TestFinder {
    byCommand;
    byEnd;
    constructor(results) {
        this.byCommand = soleLabels(results, (command) => [bare(command)]);
        this.byEnd = soleLabels(results, endsOf);
    }
    /** Returns the label of the test that has this command, or undefined unless exactly one has it. */
    find(commandLine) {
        const ends = endsOf(commandLine.split(' '));
        const whole = ends.find((end) => this.byCommand.has(end));
        return whole === undefined ? this.byEnd.get(ends[0] ?? '') : this.byCommand.get(whole);
    }
}
function soleLabels(results, keysOf) {
    const index = (0,collections/* indexBy */.wQ)(results, ({ command }) => (command ? keysOf(command) : []));
    return new Map(Array.from(index, ([key, found]) => {
        const labels = new Set(found.map(({ test }) => test.label));
        return [key, labels.size === 1 ? found[0]?.test.label : undefined];
    }));
}
function endsOf(args) {
    return args
        .slice(0, MAX_LEADING_ARGS + 1)
        .map((_, first) => bare(args.slice(first)))
        .filter((end) => end !== '');
}
/** Removes the characters that depend on the system's quoting. */
function bare(args) {
    return args
        .join(' ')
        .replace(/["\\/]/g, '')
        .replace(/\s+/g, ' ')
        .trim();
}

;// CONCATENATED MODULE: ./src/testing/coverage/trace.ts
// Reads the trace that recorder.c writes.


const NINJA = /^("[^"]*|\S*)\bninja(\.exe)?"?( |$)/i;
/**
 * A process writes `start` with its device selector, `program`, a `command` for itself and for each ancestor, and then
 * each `kernel`. The records of several processes are interleaved, and a process id may be used again.
 */
async function readTrace(chunks, { device, results }) {
    const finder = new TestFinder(results);
    const processes = new Map();
    const distinct = new Map();
    const byTest = new Map();
    let hasOtherDevice = false;
    for await (const [id, kind, text] of recordsOf(chunks)) {
        if (kind === 'start')
            processes.set(id, { isOnDevice: device === undefined || text === device, program: '' });
        const traced = processes.get(id);
        if (traced === undefined)
            continue;
        if (kind === 'program')
            traced.program = external_node_path_default().win32.basename(text);
        if (kind === 'command') {
            // The outermost command decides, since one test may run the command of another.
            traced.test = finder.find(text) ?? traced.test;
            traced.isBelowNinja ||= NINJA.test(text);
        }
        if (kind !== 'kernel' || belongsToBuild(traced))
            continue;
        hasOtherDevice ||= !traced.isOnDevice;
        if (!traced.isOnDevice)
            continue;
        const key = `${traced.program}/${text}`;
        const launch = distinct.get(key) ?? { kernel: text, program: traced.program };
        distinct.set(key, launch);
        byTest.set(traced.test, (byTest.get(traced.test) ?? new Set()).add(launch));
    }
    return { byTest, isTraced: ![...processes.values()].every(belongsToBuild), hasOtherDevice };
}
/** Meson builds before it tests, and a build may run a program. */
function belongsToBuild({ isBelowNinja = false, test }) {
    return isBelowNinja && test === undefined;
}
async function* recordsOf(chunks) {
    let pending = '';
    for await (const chunk of chunks) {
        const records = (pending + chunk).split('\0');
        pending = records.pop() ?? '';
        for (const record of records) {
            // Text cut from a chunk would keep the whole of it in memory.
            const [, id, kind = '', text = ''] = /^(\d+) (\w+) (.*)/s.exec(Buffer.from(record).toString()) ?? [];
            if (id !== undefined)
                yield [id, kind, text];
        }
    }
}

;// CONCATENATED MODULE: ./src/testing/coverage/recorder.ts
// Makes the SYCL runtime load our recorder (recorder.c) in every process that the harness starts.






/** recorder.c has the same limit, and stops writing when it is reached. */
const MAX_TRACE_BYTES = 100_000_000;
const TRACING_LAYER = 'UR_LAYER_TRACING';
function recordLaunches(context, run) {
    if (context.env.get('XPTI_FRAMEWORK_DISPATCHER')) {
        const found = 'XPTI_FRAMEWORK_DISPATCHER is set, so another tool traces the SYCL runtime, and only one can.';
        throw new errors/* Failure */.HR('coverage-tracer-conflict', `${found} Unset it, or leave out "min-kernel-coverage".`);
    }
    return (0,files/* withScratchFolder */.pk)(context, async (folder) => {
        const trace = external_node_path_default().join(folder, 'trace');
        await (0,promises_.writeFile)(trace, '');
        const layers = (context.env.get('UR_ENABLE_LAYERS') ?? '').split(',').filter((layer) => layer !== '');
        const recorder = context.platform === 'win32' ? 'recorder.dll' : 'recorder.so';
        const env = context.env.with({
            XPTI_FRAMEWORK_DISPATCHER: external_node_path_default().join(context.distDir, recorder),
            UR_ENABLE_LAYERS: [...new Set([...layers, TRACING_LAYER])].join(','),
            SYCL_WINDOWS_CI_TRACE: trace,
            SYCL_WINDOWS_CI_TRACE_ROOT: String(process.pid),
        });
        const result = await run({ ...context, env });
        const isOverLimit = (await (0,promises_.stat)(trace)).size >= MAX_TRACE_BYTES;
        const launches = await readTrace(isOverLimit ? [] : (0,external_node_fs_.createReadStream)(trace, 'utf8'), result);
        return { ...result, launches: { ...launches, isOverLimit } };
    });
}

;// CONCATENATED MODULE: ./src/testing/coverage/measure.ts









const NO_TRACE = "no test started a SYCL runtime that can be traced. Tracing needs oneAPI 2025.0 or newer, in a program for this machine's " +
    'own system, and tests that keep XPTI_FRAMEWORK_DISPATCHER, UR_ENABLE_LAYERS and SYCL_WINDOWS_CI_TRACE in their ' +
    'environment. If all that holds and the tests do use SYCL, the runtime is newer than this action: update it.';
/** Returns undefined if the user did not ask for kernel coverage. */
async function measureCoverage(batches, contents, options, context) {
    const { minKernelCoverage, shard, spread } = options;
    if (minKernelCoverage === undefined)
        return undefined;
    try {
        const list = await readKernels(contents);
        const groups = spread ? [batches] : batches.map((batch) => [batch]);
        for (const group of groups)
            await requireTrace(group, options, context);
        const devices = groups.map((group) => coverageOf(group, spread ? undefined : group[0]?.device, list));
        const file = { shard, kernels: list.kernels, devices };
        const coverage = (0,report/* judgeCoverage */.o)(file, minKernelCoverage);
        const path = await (0,report_file/* writeCoverageFile */.qm)(file, context);
        context.log.info(`Kernel coverage report: ${path}`);
        const problems = batches
            .filter(({ launches }) => launches?.hasOtherDevice)
            .map(({ device }) => `Kernels that ran under a different ONEAPI_DEVICE_SELECTOR do not count${(0,testing_results/* onDevice */.MK)(device)}.`)
            .map((message) => (0,core_problem/* warning */.$e)('device-selector-overridden', message));
        const outputs = { ...coverage.outputs, 'coverage-report': path };
        return { ...coverage, outputs, problems: [...coverage.problems, ...problems] };
    }
    catch (thrown) {
        if (!(thrown instanceof errors/* Failure */.HR))
            throw thrown;
        const problem = (0,core_problem/* error */.z3)(thrown.id, `Kernel coverage is unknown: ${thrown.message}`);
        return { headlines: ['kernel coverage is unknown'], outputs: {}, problems: [problem], details: [] };
    }
}
async function readKernels(contents) {
    const inventory = await contents.inventory();
    if (inventory.unbuilt.length > 0) {
        const message = `these are not built: ${(0,core_wording/* listSome */.XT)(inventory.unbuilt)}. Build the whole project before the tests.`;
        throw new errors/* Failure */.HR('coverage-needs-full-build', message);
    }
    const list = new kernel_list/* KernelList */.mw(inventory);
    if (list.kernels.length > 0)
        return list;
    throw new errors/* Failure */.HR('coverage-without-kernels', 'the build registers no kernel. check-kernels shows why.');
}
async function requireTrace(group, { shard }, context) {
    if (group.some(({ launches }) => launches?.isOverLimit)) {
        const message = `the trace reached its limit of ${(0,core_wording/* formatBytes */.z3)(MAX_TRACE_BYTES)}. Divide the tests with "shard".`;
        throw new errors/* Failure */.HR('coverage-trace-too-large', message);
    }
    if (group.some(({ launches }) => launches?.isTraced))
        return;
    // A shard may have only tests that do not use SYCL. Accept zero launches if tracing works on this machine.
    if (shard.count === 1 || !(await tracingWorks(context)))
        throw new errors/* Failure */.HR('coverage-not-traced', NO_TRACE);
}
async function tracingWorks(context) {
    const { launches } = await recordLaunches(context, async (traced) => {
        await (0,sycl_ls/* listDevices */._)(traced);
        return { results: [] };
    });
    return launches.isTraced;
}
function coverageOf(group, device, list) {
    const labels = group.flatMap(({ results }) => results.map(({ test }) => test.label));
    const byTest = new Map([...labels, undefined].map((label) => [label, new Set()]));
    for (const [label, launches] of group.flatMap((batch) => [...(batch.launches?.byTest ?? [])])) {
        for (const launch of launches) {
            const position = list.positionOf(launch);
            if (position !== undefined)
                byTest.get(label)?.add(position);
        }
    }
    const tests = Array.from(byTest, ([test, ran]) => ({ test, kernels: [...ran].sort((a, b) => a - b) }));
    return { device, tests: tests.filter(({ test, kernels }) => test !== undefined || kernels.length > 0) };
}

// EXTERNAL MODULE: ./node_modules/xmlbuilder/lib/index.js
var lib = __webpack_require__(98004);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
;// CONCATENATED MODULE: ./src/testing/report/junit.ts




const KINDS = { failed: 'failure', missing: 'error', skipped: 'skipped' };
/** Writes the JUnit file and returns its path. The file has a failure or an error only if the verdict is red. */
function writeJunit({ run: { batches, spread }, runErrors }, { command, testAction }, context) {
    // Viewers tell tests apart by class and name. With `spread` a test has no fixed device.
    const classNamesDevice = batches.length > 1 && !spread;
    const suites = batches.map(({ device, results }) => ({
        name: device ?? command,
        cases: results.map((result) => caseOf(result, classNamesDevice ? device : undefined)),
    }));
    for (const { device, results } of batches) {
        for (const result of results.filter(({ cases }) => cases?.named.length)) {
            suites.push(suiteOfCases(result, classNamesDevice ? device : undefined, context));
        }
    }
    const errorCases = runErrors.map(({ message }, index) => {
        return { name: `problem ${index + 1}`, className: testAction, seconds: 0, status: statusOf('error', message) };
    });
    if (errorCases.length > 0)
        suites.push({ name: 'the run', cases: errorCases });
    return (0,files/* writeReport */.u5)('junit.xml', junitXml(suites), context);
}
function caseOf({ test, outcome, reason, detail, seconds }, device) {
    const className = test.project + (0,testing_results/* onDevice */.MK)(device);
    const status = outcome === 'passed' ? undefined : { kind: KINDS[outcome], message: reason, text: detail };
    return { name: test.label, className, seconds, status };
}
/** Returns the cases that a test's output names. If `allow` let the test pass, its failed cases appear as skipped. */
function suiteOfCases(result, device, context) {
    const className = result.test.label + (0,testing_results/* onDevice */.MK)(device);
    const cases = (result.cases?.named ?? []).map(({ name, outcome, seconds = 0, message = '', location }) => {
        const kind = outcome === 'failed' && result.outcome === 'failed' ? 'failure' : 'skipped';
        const status = outcome === 'passed' ? undefined : statusOf(kind, message);
        const place = location && { ...location, file: (0,files/* showPath */.P8)(location.file, context) };
        return { name, className, seconds, location: place, status };
    });
    return { name: `cases of ${className}`, cases };
}
function statusOf(kind, text) {
    return { kind, message: (0,core_text/* splitLines */.uz)(text)[0] ?? '', text };
}
/** Yields a JUnit file one case at a time. It is well-formed whatever the names and texts contain. */
function* junitXml(suites) {
    const pending = [];
    // We write the line ends ourselves, since the library's pretty mode would indent a test's output as well.
    const xml = lib_default().begin({ invalidCharReplacement: '\ufffd' }, (chunk) => pending.push(chunk));
    xml.declaration('1.0', 'UTF-8');
    xml.element('testsuites', totals(suites.flatMap(({ cases }) => cases))).text('\n');
    for (const { name, cases } of suites) {
        // The schema has "skipped" for a suite only.
        xml.element('testsuite', { name: (0,core_text/* printable */.g$)(name), ...totals(cases), skipped: count(cases, 'skipped') }).text('\n');
        for (const { name, className, seconds, location, status } of cases) {
            const place = location && { file: (0,core_text/* printable */.g$)(location.file), line: location.line };
            const names = { name: (0,core_text/* printable */.g$)(name), classname: (0,core_text/* printable */.g$)(className) };
            xml.element('testcase', { ...names, time: seconds.toFixed(3), ...place });
            if (status !== undefined) {
                xml.element(status.kind, { message: (0,core_text/* printable */.g$)(status.message) }, (0,core_text/* printable */.g$)(status.text)).up();
            }
            xml.up().text('\n');
            yield pending.splice(0).join('');
        }
        xml.up().text('\n');
    }
    xml.end();
    yield `${pending.join('')}\n`;
}
function totals(cases) {
    const time = cases.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
    return { tests: cases.length, failures: count(cases, 'failure'), errors: count(cases, 'error'), time };
}
function count(cases, kind) {
    return cases.filter(({ status }) => status?.kind === kind).length;
}

// EXTERNAL MODULE: ./src/testing/diagnosis/lost-kernel.ts
var lost_kernel = __webpack_require__(79414);
// EXTERNAL MODULE: ./src/devices/identify.ts
var identify = __webpack_require__(30323);
// EXTERNAL MODULE: ./src/devices/selector.ts
var devices_selector = __webpack_require__(78914);
;// CONCATENATED MODULE: ./src/testing/schedule.ts





/** Returns a batch for each device, or a single one. With `spread` they divide the shard; otherwise each runs all of it. */
async function schedule(selected, { shard, devices, spread }, context) {
    const total = selected.length;
    if (shard.count > total) {
        const message = `${(0,core_wording/* plural */.LS)(total, 'test')} cannot fill ${shard.count} shards. Use ${total} or fewer.`;
        throw new errors/* Failure */.HR('too-many-shards', message);
    }
    const batchOf = (slice, device) => {
        const tests = selected.filter((_, position) => position % slice.count === slice.index - 1);
        return { slice, tests, device, concurrent: spread };
    };
    if (spread) {
        const selectors = devices.length > 0 ? devices : ['*:gpu'];
        const available = separateDevices(selectors, await requireDevices(selectors, context));
        // No slice may be empty, in any shard.
        const used = available.slice(0, Math.floor(total / shard.count));
        const count = shard.count * used.length;
        return used.map((device, position) => batchOf({ index: shard.index + position * shard.count, count }, device));
    }
    if (devices.length === 0)
        return [batchOf(shard)];
    await requireDevices(devices, context);
    return devices.map((device) => batchOf(shard, device));
}
/** Returns the machine's devices, and throws if a selector asks for one that is missing. */
async function requireDevices(selectors, context) {
    const { devices, adapterFailures } = await (0,sycl_ls/* listDevices */._)(context);
    const absent = [...new Set(selectors.flatMap((selector) => (0,devices_selector/* unmatchedParts */.S6)(selector, devices)))];
    if (absent.length === 0)
        return devices;
    const present = devices.map(({ selector, type, name }) => `\n  ${selector} (${type}): ${name}`).join('');
    throw new errors/* Failure */.HR('test-device-not-found', `No device matches ${absent.join(' or ')}. Check the input "devices", the machine and its driver. ` +
        (present === '' ? 'This machine has no SYCL device.' : `This machine has:${present}`) +
        adapterFailures.map(({ message }) => `\n${message}`).join(''));
}
/** Returns a selector for each device or tile that `selectors` name. No two of them share hardware. */
function separateDevices(selectors, devices) {
    const chosen = selectors.flatMap((selector) => (0,devices_selector/* selectDevices */.ox)(selector, devices));
    const cards = new Set(chosen.map(({ device }) => device));
    const isSecondName = (device) => {
        const sameCard = (0,identify/* sameCardOnLevelZero */.OI)(device, devices);
        return sameCard !== undefined && cards.has(sameCard);
    };
    const separate = [...new Set(chosen.filter(({ device }) => !isSecondName(device)).map(({ selector }) => selector))];
    for (const whole of separate) {
        const part = separate.find((selector) => selector.startsWith(`${whole}.`));
        if (part === undefined)
            continue;
        const message = `${part} is a part of ${whole}, so two tests at once would share it. Leave one out of "devices".`;
        throw new errors/* Failure */.HR('bad-input', message);
    }
    return separate;
}

// EXTERNAL MODULE: ./src/testing/harness.ts
var testing_harness = __webpack_require__(29092);
;// CONCATENATED MODULE: ./src/testing/report/summary.ts




const MARKS = { failed: '❌', missing: '❓', skipped: '⏭️', passed: '✅' };
function headlineOf(run) {
    const results = (0,testing_results/* allResults */.oW)(run);
    const skipped = (0,testing_results/* skippedCases */.Qf)(results);
    const ofCases = skipped > 0 ? [`${(0,core_wording/* plural */.LS)(skipped, 'case')} skipped`] : [];
    return [countTests(results), ...ofCases, ...(run.coverage?.headlines ?? [])].join('; ');
}
function countTests(results) {
    if (results.length === 0)
        return 'no test ran';
    const count = (outcome) => (0,testing_results/* withOutcome */.lt)(results, outcome).length;
    const others = testing_harness/* OUTCOMES */.im.filter((outcome) => outcome !== 'passed' && count(outcome) > 0);
    const planned = (0,core_wording/* plural */.LS)(results.length, 'test');
    if (others.length === 0)
        return `${planned} passed`;
    const counts = others.map((outcome) => `${count(outcome)} ${outcome}`);
    return `${count('passed')} of ${planned} passed: ${counts.join(', ')}`;
}
/** The output of a failed test is left out, because its problem already quotes it. */
function summarize(run, where) {
    const { batches, leftOut } = run;
    const byDevice = (0,testing_results/* resultsByDevice */.EA)(run);
    const columns = ['Test', ...byDevice.map(({ device }) => device ?? 'Result')];
    const table = (shown) => ({ columns, rows: shown.map(({ cells }) => cells) });
    const rows = rowsOf(byDevice);
    const passed = rows.filter(({ outcome }) => outcome === 'passed');
    const others = rows.filter(({ outcome }) => outcome !== 'passed');
    const blocks = [];
    if (batches.some(({ device }) => device !== undefined))
        blocks.push(countsTable(batches));
    if (others.length > 0)
        blocks.push(table(others));
    blocks.push(...casesTable((0,testing_results/* allResults */.oW)(run), where), ...(run.coverage?.details ?? []));
    if (passed.length > 0)
        blocks.push({ details: `${(0,core_wording/* plural */.LS)(passed.length, 'test')} passed`, blocks: [table(passed)] });
    if (leftOut.length > 0) {
        const list = leftOut.map((label) => ({ code: label }));
        blocks.push({ details: `${(0,core_wording/* plural */.LS)(leftOut.length, 'test')} not selected`, blocks: [{ list }] });
    }
    return blocks;
}
/** Lists the failed cases and then the skipped ones. */
function casesTable(results, where) {
    const rows = ['failed', 'skipped'].flatMap((shown) => results.flatMap((result) => (result.cases?.named ?? [])
        .filter(({ outcome }) => outcome === shown)
        .map(({ name, message = '', location }) => [
        { code: name },
        { code: (0,testing_results/* titleOf */.Gg)(result) },
        `${MARKS[shown]} ${message.replace(/\s+/g, ' ').slice(0, 200) || shown}`,
        location ? `${(0,files/* showPath */.P8)(location.file, where)}:${location.line ?? 1}` : '',
    ])));
    return rows.length > 0 ? [{ columns: ['Case', 'Test', 'Result', 'Place'], rows }] : [];
}
function countsTable(batches) {
    return {
        columns: ['Tests', ...batches.map(({ device }) => device ?? '')],
        rows: testing_harness/* OUTCOMES */.im.map((outcome) => [outcome, ...batches.map(({ results }) => (0,testing_results/* withOutcome */.lt)(results, outcome).length)]),
    };
}
/** Returns a row for each test, worst first, with a cell for each device. Every device lists the tests in the same order. */
function rowsOf(byDevice) {
    const [first] = byDevice;
    if (first === undefined)
        return [];
    const headingNamesDevice = first.device !== undefined;
    const rows = first.results.map(({ test }, position) => {
        const across = byDevice.flatMap(({ results }) => results[position] ?? []);
        const worst = testing_harness/* OUTCOMES */.im.find((outcome) => across.some((result) => result.outcome === outcome));
        const cells = across.map((result) => cellOf(result, headingNamesDevice));
        return { outcome: worst ?? 'missing', cells: [{ code: test.label }, ...cells] };
    });
    return rows.sort((a, b) => testing_harness/* OUTCOMES */.im.indexOf(a.outcome) - testing_harness/* OUTCOMES */.im.indexOf(b.outcome));
}
function cellOf({ outcome, reason, seconds, device, cases }, headingNamesDevice) {
    const notes = [];
    if (outcome !== 'missing')
        notes.push(`${seconds.toFixed(2)} s`);
    if (cases !== undefined)
        notes.push(...countCases(cases));
    if (device !== undefined && !headingNamesDevice)
        notes.push(device);
    return `${MARKS[outcome]} ${reason}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}
function countCases(cases) {
    const outcomes = ['passed', 'failed', 'skipped'].filter((outcome) => cases[outcome] > 0);
    return outcomes.map((outcome) => `${(0,core_wording/* plural */.LS)(cases[outcome], 'case')} ${outcome}`);
}

// EXTERNAL MODULE: ./src/system/process.ts
var system_process = __webpack_require__(87848);
// EXTERNAL MODULE: ./src/testing/output.ts
var output = __webpack_require__(14311);
;// CONCATENATED MODULE: ./src/testing/verdict.ts
// Decides whether a run is green, and lists the problems if it is not.






/** The harness has already printed each test's output, so the problems stop quoting it after this many characters. */
const MAX_QUOTED_OUTPUT = 500_000;
const SKIP_ADVICE = 'Provide what they need, such as a device.';
function reachVerdict(logged, options, wording, { allow }) {
    const allowed = new Set();
    const judge = (results, problem) => {
        const problems = allow([problem]);
        if (!problems.some(core_problem/* isError */.bJ))
            for (const result of results)
                allowed.add(result);
        return problems;
    };
    const byReason = (0,collections/* groupBy */.$z)((0,testing_results/* withOutcome */.lt)((0,testing_results/* allResults */.oW)(logged), 'missing'), ({ reason }) => reason);
    const missing = [...byReason].flatMap(([reason, results]) => judge(results, missingProblem(reason, results)));
    const failed = [...failureProblems((0,testing_results/* allResults */.oW)(logged))].flatMap(([result, problem]) => judge([result], problem));
    const afterAllow = (result) => allowed.has(result) ? { ...result, outcome: result.outcomeIfAllowed ?? 'skipped' } : result;
    const batches = logged.batches.map((batch) => ({ ...batch, results: batch.results.map(afterAllow) }));
    const run = { ...logged, batches };
    const ofRun = allow([
        ...(run.stop ? [run.stop.problem] : []),
        ...batches.flatMap((batch) => checkBatch(batch, options, wording)),
        ...(0,testing_results/* resultsByDevice */.EA)(run).flatMap((onOneDevice) => checkSkips(onOneDevice, options, allow)),
        ...(0,testing_results/* resultsByDevice */.EA)(run).flatMap((onOneDevice) => checkThatDeviceWasUsed(onOneDevice, wording)),
        ...(0,testing_results/* resultsByDevice */.EA)(run).flatMap((onOneDevice) => checkCases(onOneDevice, options)),
        ...(run.coverage?.problems ?? []),
    ]);
    const runErrors = ofRun.filter(core_problem/* isError */.bJ);
    // Failed tests come last, because there can be so many that they would push the rest out of sight.
    const problems = [...runErrors, ...missing, ...warnIfDeviceOverridden(run), ...ofRun.filter(core_problem/* isWarning */.Vv), ...failed];
    const childCodes = [run.stop?.exitCode ?? 0, ...batches.map(({ process }) => process.exitCode)];
    const exitCode = childCodes.find((code) => code !== 0) ?? (problems.some(core_problem/* isError */.bJ) ? 1 : 0);
    return { run, runErrors, problems, exitCode };
}
/** The harness's exit code must agree with its log, and the log must agree with the plan. */
function checkBatch(batch, { launcher }, wording) {
    const { results, unplanned, hasLog, noLogReason, process, device } = batch;
    if (process.stoppedBy !== undefined)
        return [];
    const errors = [];
    const ended = `${launcher === undefined ? wording.name : 'The command'} ${(0,system_process/* describeEnd */.lA)(process)}${(0,testing_results/* onDevice */.MK)(device)}`;
    if (!hasLog) {
        const explanation = noLogReason === undefined && launcher !== undefined
            ? `Check that it passes all its arguments on to "${wording.command}", and that the build works.`
            : `${noLogReason ?? ''}\n${(0,output/* lastLines */.w$)(process.tail)}`;
        errors.push((0,core_problem/* error */.z3)('no-test-log', `${ended}, and logged no test. ${explanation}`.trim()));
    }
    else if (process.exitCode !== 0 && (0,testing_results/* withOutcome */.lt)(results, 'failed').length === 0) {
        // The harness's output is not quoted, because it may show the environment of the tests.
        const message = `${ended}, though no test is logged as failed. Its output above should say why.`;
        errors.push((0,core_problem/* error */.z3)('test-harness-failed', message));
    }
    if (unplanned.length > 0) {
        const found = `The log${(0,testing_results/* onDevice */.MK)(device)} has ${(0,core_wording/* plural */.LS)(unplanned.length, 'result')} outside the plan`;
        const message = `${found}: ${(0,core_wording/* listSome */.XT)(unplanned)}. Select and repeat tests through ${wording.selectionInputs} only.`;
        errors.push((0,core_problem/* error */.z3)('unplanned-test-results', message, { subjects: unplanned.map((label) => [label]) }));
    }
    return errors;
}
function checkSkips({ device, results }, options, allow) {
    const { maxSkipped = Infinity } = options;
    const skipped = (0,testing_results/* withOutcome */.lt)(results, 'skipped');
    const labels = (0,core_wording/* listSome */.XT)(skipped.map(({ test }) => test.label));
    const problems = [];
    if (skipped.length === results.length) {
        const message = `Every test was skipped${(0,testing_results/* onDevice */.MK)(device)}: ${labels}. ${SKIP_ADVICE}`;
        problems.push(...allow([(0,core_problem/* error */.z3)('all-tests-skipped', message, about(skipped))]));
    }
    if (skipped.length > maxSkipped && !problems.some(core_problem/* isError */.bJ)) {
        const counted = `${(0,core_wording/* plural */.LS)(skipped.length, 'test was', 'tests were')} skipped${(0,testing_results/* onDevice */.MK)(device)}`;
        const message = `${counted}, but "max-skipped" is ${maxSkipped}: ${labels}.`;
        problems.push((0,core_problem/* error */.z3)('too-many-skipped-tests', message, about(skipped)));
    }
    return problems;
}
function checkThatDeviceWasUsed({ device, results }, { environmentSources }) {
    if (!results.every(({ overrodeDevice }) => overrodeDevice))
        return [];
    const cause = `${environmentSources} changes ONEAPI_DEVICE_SELECTOR`;
    const message = `No test ran${(0,testing_results/* onDevice */.MK)(device) || ' on its device'}: ${cause}. Remove that setting.`;
    return [(0,core_problem/* error */.z3)('device-selector-overridden', message, about(results))];
}
/** A test may choose its own device as long as other tests use the requested one. */
function warnIfDeviceOverridden(run) {
    const tests = (0,testing_results/* allResults */.oW)(run).filter(({ overrodeDevice }) => overrodeDevice);
    if (tests.length === 0)
        return [];
    const found = `${(0,core_wording/* plural */.LS)(tests.length, 'test')} ran under a different ONEAPI_DEVICE_SELECTOR than shown`;
    return [(0,core_problem/* warning */.$e)('device-selector-overridden', `${found}: ${(0,core_wording/* listSome */.XT)(tests.map(testing_results/* titleOf */.Gg))}.`, about(tests))];
}
function checkCases({ device, results }, { maxSkippedCases = Infinity }) {
    const problems = [];
    const skipped = (0,testing_results/* skippedCases */.Qf)(results);
    if (skipped > maxSkippedCases) {
        const tests = results.filter(({ cases }) => cases?.skipped);
        const counts = (0,core_wording/* listSome */.XT)(tests.map((result) => `${(0,testing_results/* skippedCases */.Qf)([result])} in ${result.test.label}`));
        const counted = `${(0,core_wording/* plural */.LS)(skipped, 'case was', 'cases were')} skipped${(0,testing_results/* onDevice */.MK)(device)}`;
        const message = `${counted}, but "max-skipped-cases" is ${maxSkippedCases}: ${counts}. ${SKIP_ADVICE}`;
        problems.push((0,core_problem/* error */.z3)('too-many-skipped-cases', message, about(tests)));
    }
    const unread = results.filter(({ outputIsCut, outcome }) => outputIsCut && outcome !== 'failed');
    if (unread.length > 0) {
        const message = `These tests print more lines about cases than can be read: ${(0,core_wording/* listSome */.XT)(unread.map(testing_results/* titleOf */.Gg))}.`;
        const problem = maxSkippedCases === Infinity ? core_problem/* warning */.$e : core_problem/* error */.z3;
        problems.push(problem('too-many-cases-to-read', `${message} Split them up.`, about(unread)));
    }
    return problems;
}
function missingProblem(reason, results) {
    const message = `${(0,core_wording/* plural */.LS)(results.length, 'planned test')} ${reason}: ${(0,core_wording/* listSome */.XT)(results.map(testing_results/* titleOf */.Gg), 50)}.`;
    return (0,core_problem/* error */.z3)(results[0]?.id ?? 'missing-test-results', message, about(results));
}
function* failureProblems(results) {
    let outputLength = 0;
    for (const result of (0,testing_results/* withOutcome */.lt)(results, 'failed')) {
        const { id = 'test-failed', reason, cases } = result;
        const failedCases = cases?.named.filter(({ outcome }) => outcome === 'failed') ?? [];
        const detail = `${describeCases(failedCases)}\n${result.detail}`.trim();
        const location = failedCases.find((each) => each.location)?.location;
        const title = (0,testing_results/* titleOf */.Gg)(result);
        outputLength += detail.length;
        const rest = outputLength <= MAX_QUOTED_OUTPUT || detail === '' ? `\n${detail}` : ' Its output is in the JUnit file.';
        yield [result, (0,core_problem/* error */.z3)(id, `${title} ${reason}.${rest}`.trim(), { title, location, ...about([result]) })];
    }
}
/** Quotes the first case's message, because the annotation points there and the end of the output may not show it. */
function describeCases(failed) {
    if (failed.length === 0)
        return '';
    return `Failed: ${(0,core_wording/* listSome */.XT)(failed.map(({ name }) => name.slice(0, 100)))}\n${failed[0]?.message ?? ''}`.trim();
}
function about(results) {
    return { subjects: results.map((result) => [result.test.name, result.test.label, (0,testing_results/* titleOf */.Gg)(result)]) };
}

;// CONCATENATED MODULE: ./src/testing/run.ts
















async function runTests(harness, options, context) {
    const logged = await runUntilDeadline(harness, options, context);
    const verdict = reachVerdict(logged, options, harness.wording, context);
    const junit = await writeJunit(verdict, harness.wording, context);
    context.log.info(`JUnit report: ${junit}`);
    const { run, problems, exitCode } = verdict;
    const results = (0,testing_results/* allResults */.oW)(run);
    const counts = Object.fromEntries(testing_harness/* OUTCOMES */.im.map((outcome) => [outcome, (0,testing_results/* withOutcome */.lt)(results, outcome).length]));
    return {
        headline: headlineOf(run),
        outputs: { planned: results.length, ...counts, 'exit-code': exitCode, junit, ...run.coverage?.outputs },
        problems,
        details: summarize(run, context),
        exitCode,
    };
}
/** A failure becomes part of the result, because the JUnit file and the outputs are written in any case. */
async function runUntilDeadline(harness, options, context) {
    const deadline = AbortSignal.timeout(Math.min(Math.ceil(options.timeoutMs), supervision/* LONGEST_TIMER_MS */.M));
    const timedOut = `The tests were stopped after ${(0,core_wording/* formatDuration */.a3)(options.timeoutMs)}.`;
    const interruption = () => ({
        problem: deadline.aborted
            ? (0,core_problem/* error */.z3)('tests-timed-out', `${timedOut} Look for one that hangs, or raise "timeout".`)
            : (0,core_problem/* error */.z3)('cancelled', 'The tests were cancelled.'),
    });
    const signal = AbortSignal.any([context.signal, deadline]);
    try {
        const run = await planAndRun(harness, options, { ...context, signal });
        // On Windows, Ctrl-C can end the harness before we do.
        const wasStopped = context.signal.aborted || run.batches.some(({ process }) => process.stoppedBy !== undefined);
        return wasStopped ? { ...run, stop: interruption() } : run;
    }
    catch (thrown) {
        if (!(thrown instanceof errors/* Failure */.HR))
            throw thrown;
        const exitCode = thrown instanceof testing_harness/* HarnessFailure */.$I ? thrown.exitCode : undefined;
        const stop = signal.aborted ? interruption() : { problem: (0,errors/* problemOf */.Zw)(thrown), exitCode };
        return { batches: [], spread: options.spread, leftOut: [], stop };
    }
}
async function planAndRun(harness, options, context) {
    const { selected, leftOut, ...plan } = await harness.plan(context);
    const build = options.packedBuild ?? plan.build;
    if (selected.length < options.minTests) {
        const found = `Expected at least ${(0,core_wording/* plural */.LS)(options.minTests, 'test')}, but found ${selected.length}.`;
        const advice = 'Check that the build found what the others depend on, or lower "min-tests".';
        throw new errors/* Failure */.HR('too-few-tests', `${found} ${advice}`);
    }
    const planned = await schedule(selected, options, context);
    await harness.prepare?.(planned, context);
    await refreshStagedDlls(options.buildDir, context);
    const runOne = (batch) => runBatch(harness, batch, options, build.folder, context);
    const batches = [];
    if (options.spread) {
        context.log.info(`Spreading the tests over ${planned.map(({ device }) => device).join(', ')}`);
        const running = planned.map(runOne);
        // An error in one batch must not leave the others running.
        await Promise.allSettled(running);
        batches.push(...(await Promise.all(running)));
    }
    else {
        for (const batch of planned) {
            if (batch.device !== undefined)
                context.log.info(`Testing on ${batch.device}`);
            batches.push(await runOne(batch));
        }
    }
    // The harness may rebuild by itself, between the first refresh and the tests.
    const stale = context.signal.aborted ? [] : await refreshStagedDlls(options.buildDir, context);
    const contents = new build_contents/* BuildContents */.H(build, context);
    for (const result of batches.flatMap(({ results }) => results)) {
        if (result.lostKernel === undefined)
            continue;
        const explanation = await (0,lost_kernel/* explainLostKernel */.Dk)(result.lostKernel, contents, harness.wording.buildAction);
        result.detail = `${explanation}\n${result.detail}`;
    }
    const isComplete = batches.every(({ process, hasLog }) => hasLog && process.stoppedBy === undefined);
    const coverage = isComplete ? await measureCoverage(batches, contents, options, context) : undefined;
    const run = { batches, spread: options.spread, leftOut, coverage };
    if (stale.length === 0)
        return run;
    const message = `The tests ran with an old ${(0,core_wording/* listSome */.XT)(stale)}, which stage-runtime copied before this step rebuilt the original. ` +
        'The copy is now up to date: run the tests again, and build before this step.';
    return {
        ...run,
        stop: { problem: (0,core_problem/* error */.z3)('tests-used-stale-dlls', message, { subjects: stale.map((dll) => [dll]) }) },
    };
}
async function runBatch(harness, batch, { skipPattern, minKernelCoverage }, buildDir, context) {
    const { device } = batch;
    const tests = await harness.expand(batch, context);
    const collector = new testing_results/* ResultCollector */.bO(tests, device, (logged) => (0,inspect/* inspect */.N)(logged, skipPattern, buildDir));
    const run = async (runContext) => {
        const end = await harness.run(batch, (...entry) => collector.record(...entry), runContext);
        return { ...end, device, results: collector.results, unplanned: collector.unplanned };
    };
    const env = device === undefined ? context.env : context.env.with({ ONEAPI_DEVICE_SELECTOR: device });
    return minKernelCoverage === undefined ? run({ ...context, env }) : recordLaunches({ ...context, env }, run);
}


/***/ })

};
