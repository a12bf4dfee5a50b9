export const id = 5;
export const ids = [5];
export const modules = {

/***/ 54005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkFiles: () => (/* binding */ checkFiles),
  readInputs: () => (/* binding */ readInputs),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/build-directories.ts
var build_directories = __webpack_require__(45277);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/devices/gpus.ts + 1 modules
var gpus = __webpack_require__(30614);
// EXTERNAL MODULE: ./src/kernels/baseline/check.ts
var check = __webpack_require__(20032);
// EXTERNAL MODULE: ./src/kernels/subjects/build-directory.ts
var build_directory = __webpack_require__(96020);
// EXTERNAL MODULE: ./src/kernels/check.ts + 4 modules
var kernels_check = __webpack_require__(97129);
// EXTERNAL MODULE: ./src/kernels/rules/expectations.ts
var expectations = __webpack_require__(8547);
// EXTERNAL MODULE: ./src/core/report.ts
var report = __webpack_require__(88557);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/kernels/baseline/file.ts
var baseline_file = __webpack_require__(25360);
// EXTERNAL MODULE: ./src/kernels/scan/contents.ts
var contents = __webpack_require__(91930);
// EXTERNAL MODULE: ./src/kernels/gpus/support.ts
var support = __webpack_require__(77467);
// EXTERNAL MODULE: ./src/kernels/names.ts + 1 modules
var kernels_names = __webpack_require__(49087);
// EXTERNAL MODULE: ./src/kernels/scan/scanner.ts + 2 modules
var scan_scanner = __webpack_require__(25966);
// EXTERNAL MODULE: ./src/kernels/subjects/subject.ts
var subject = __webpack_require__(84930);
;// CONCATENATED MODULE: ./src/kernels/report.ts
// The job summary and the JSON report. docs/kernel-check.md gives the report's format.










const REPORT_VERSION = 1;
/** The summary shortens names, since a template's kernel can have a name of thousands of characters. */
const MAX_NAME_LENGTH = 200;
function nameKernels(kernels) {
    return [...kernels]
        .sort()
        .map((mangled) => ({ name: (0,kernels_names/* sourceName */.VZ)(mangled), mangled, origin: (0,kernels_names/* isRuntimeKernel */.ed)(mangled) ? 'runtime' : 'user' }));
}
function headline({ subjects, kernels, problems }) {
    const files = (0,subject/* filesOf */.R8)(subjects).filter(holdsDeviceCode);
    const where = subjects.length === 1 && subjects[0] ? subjects[0].name : (0,wording/* plural */.LS)(files.length, 'file');
    const counted = `${(0,wording/* plural */.LS)(kernels.size, 'kernel')} registered in ${where}`;
    const errors = problems.filter(problem/* isError */.bJ);
    return errors.length === 0 ? counted : `${counted}, ${(0,wording/* plural */.LS)(errors.length, 'problem')}`;
}
function summary({ subjects, gpuSupport, baseline }, named) {
    const files = (0,subject/* filesOf */.R8)(subjects).filter(holdsDeviceCode);
    const columns = ['File', 'Kernels', 'Own', 'Images', 'Native code for', 'Device code', 'File size'];
    const list = (origin, title) => {
        const names = named
            .filter((kernel) => kernel.origin === origin)
            .map(({ name }) => ({ code: (0,kernels_names/* shorten */.ml)(name, MAX_NAME_LENGTH) }));
        return names.length === 0 ? [] : [{ details: `${title} (${names.length})`, blocks: [{ list: names }] }];
    };
    const hasGuarded = gpuSupport.some(({ guarded }) => guarded.length > 0);
    const gpuColumns = ['File', 'GPU', 'Native', 'JIT', 'Cannot run', ...(hasGuarded ? ['Guarded'] : [])];
    const gpuRows = gpuSupport.map(({ file, gpu, native, jit, cannotRun, guarded }) => {
        const names = [...new Set([gpu.name, (0,gpus/* gpuNameOf */.ZJ)(gpu.ipVersion)])].join(' = ');
        const counts = [native, jit, cannotRun, ...(hasGuarded ? [guarded] : [])].map(({ length }) => length);
        return [{ code: file.name }, names, ...counts];
    });
    return [
        ...(files.length > 0 ? [{ columns, rows: files.map(fileRow) }] : []),
        ...(gpuSupport.length > 0 ? [{ columns: gpuColumns, rows: gpuRows }] : []),
        ...(baseline ? baselineDifference(baseline) : []),
        ...list('user', "The project's own kernels"),
        ...list('runtime', 'Kernels added by the SYCL runtime'),
    ];
}
function baselineDifference({ lost, added }) {
    const changes = [...lost.map((entry) => ({ sign: '-', entry })), ...added.map((entry) => ({ sign: '+', entry }))];
    const lines = (0,report/* cappedRows */.V)(changes, ({ sign, entry }) => `${sign} ${(0,kernels_names/* shorten */.ml)((0,kernels_names/* sourceName */.VZ)(entry), MAX_NAME_LENGTH)}`);
    return lines.length === 0 ? [] : [{ heading: 'Difference from the baseline' }, { preformatted: lines.join('\n') }];
}
function fileRow(file) {
    const registered = (0,contents/* registeredKernels */.lo)(file.parts);
    const images = (0,scan_scanner/* imagesOf */.I)(file);
    const unregistered = [...(0,contents/* compiledKernels */.yc)(file.parts)].filter((kernel) => !registered.has(kernel)).length;
    return [
        { code: file.name },
        unregistered === 0 ? registered.size : `${registered.size} of ${registered.size + unregistered}`,
        (0,baseline_file/* baselineEntries */.an)(registered).size,
        images.length,
        (0,wording/* listSome */.XT)((0,support/* gpusOf */.rm)(images), 20) || (images.some(({ jit }) => jit) ? 'none (JIT)' : 'none'),
        (0,wording/* formatBytes */.z3)(images.reduce((sum, { bytes }) => sum + bytes, 0)),
        (0,wording/* formatBytes */.z3)(file.bytes),
    ];
}
function holdsDeviceCode({ parts }) {
    return parts.some(({ images, compiled }) => images.length > 0 || compiled.some(({ kernels }) => kernels.length > 0));
}
function jsonReport({ subjects, kernels, gpuSupport, baseline, problems }, named) {
    return {
        version: REPORT_VERSION,
        count: kernels.size,
        problems: problems.filter(problem/* isError */.bJ).map(({ message }) => message),
        paths: subjects.map(({ name, kernels }) => ({ path: name, count: kernels.size })),
        kernels: named,
        files: (0,subject/* filesOf */.R8)(subjects).filter(holdsDeviceCode).map(fileRecord),
        gpus: gpuSupport.map(({ file, gpu, native, jit, cannotRun, unmet, guarded }) => {
            const reasons = Object.fromEntries(unmet);
            return { path: file.name, gpu: gpu.name, native: native.length, jit, cannotRun, reasons, guarded };
        }),
        baseline: baseline && { lost: baseline.lost, added: baseline.added },
    };
}
function fileRecord(file) {
    const registered = (0,contents/* registeredKernels */.lo)(file.parts);
    return {
        path: file.name,
        kind: file.kind,
        bytes: file.bytes,
        count: registered.size,
        unregistered: [...(0,contents/* compiledKernels */.yc)(file.parts)].filter((kernel) => !registered.has(kernel)),
        images: (0,scan_scanner/* imagesOf */.I)(file).map((image) => {
            const { target, bytes, compressed, jit, spirv, kernels } = image;
            return { target, bytes, compressed, gpus: (0,support/* gpusOf */.rm)([image]), jit, spirv, kernels };
        }),
    };
}

// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
;// CONCATENATED MODULE: ./actions/check-kernels.ts













function readInputs(inputs) {
    const options = {
        paths: inputs.lines('path'),
        min: inputs.integer('min'),
        count: inputs.ifGiven('count', 'integer'),
        require: inputs.lines('require').flatMap(expectations/* splitPatterns */.sb),
        baseline: inputs.ifGiven('baseline', 'path'),
        updateBaseline: inputs.boolean('update-baseline'),
        gpus: (0,gpus/* resolveGpus */.Co)(inputs.lines('gpus')),
        guardedKernels: inputs.lines('guarded-kernels').flatMap(expectations/* splitPatterns */.sb),
        driver: inputs.optional('driver') === undefined ? undefined : inputs.choice('driver', ['rolling', 'lts']),
    };
    if (options.updateBaseline && options.baseline === undefined) {
        throw new errors/* UsageError */.eb('The input "update-baseline" needs "baseline", the file to write.');
    }
    if (options.count !== undefined && options.min > Math.max(options.count, 1)) {
        throw inputs.invalid('count', `at least "min" (${options.min})`);
    }
    return options;
}
async function checkFiles({ baseline, updateBaseline: willBeReplaced }, context) {
    if (baseline !== undefined)
        await (0,check/* readBaseline */.mF)(baseline, willBeReplaced, context);
}
async function run(options, context) {
    const subjects = await readSubjects(options.paths, context);
    const baseline = options.updateBaseline ? undefined : options.baseline;
    const outcome = await (0,kernels_check/* checkKernels */.V)(subjects, { ...options, baseline }, context);
    if (options.updateBaseline && options.baseline !== undefined) {
        if (!outcome.problems.some(problem/* isError */.bJ))
            await (0,check/* updateBaseline */.Rz)(options.baseline, outcome.kernels, context);
        else
            context.report((0,problem/* warning */.$e)('baseline-not-updated', 'The baseline is left as it was, since the check failed.'));
    }
    const named = nameKernels(outcome.kernels);
    const report = await (0,files/* writeJsonReport */.a_)('kernels', jsonReport(outcome, named), context);
    return {
        headline: headline(outcome),
        outputs: { count: outcome.kernels.size, report, 'proposed-baseline': outcome.baseline?.proposed ?? '' },
        problems: outcome.problems,
        details: summary(outcome, named),
    };
}
async function readSubjects(patterns, context) {
    const scanner = new scan_scanner/* Scanner */.L(context);
    const subjects = [];
    const { paths, isExcluded } = await (0,globs/* selectPaths */.LO)(patterns, context);
    for (const match of paths) {
        const targets = (await (0,build_directories/* findReader */.Zc)(match)?.readTargets(match))?.filter(({ file }) => !isExcluded(file));
        if (targets)
            subjects.push((0,build_directory/* buildSubject */.D)(match, targets, scanner, context));
        else if ((0,files/* isFolder */.lQ)(match))
            subjects.push((0,subject/* folderSubject */.$W)(match, (0,files/* showPath */.P8)(match, context), scanner, isExcluded));
        else
            subjects.push((0,subject/* fileSubject */.zV)(match, scanner));
    }
    return subjects;
}


/***/ })

};
