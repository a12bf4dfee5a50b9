export const id = 129;
export const ids = [129];
export const modules = {

/***/ 20032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rz: () => (/* binding */ updateBaseline),
/* harmony export */   ZT: () => (/* binding */ compareBaseline),
/* harmony export */   mF: () => (/* binding */ readBaseline)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37711);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_user_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9568);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25360);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49087);
// The inputs `baseline` and `update-baseline`.








/** A baseline that does not exist counts as empty, so that the check can propose its content. */
async function readBaseline(file, isReplaced, context) {
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file) === undefined)
        return new Set();
    return (isReplaced ? _file_js__WEBPACK_IMPORTED_MODULE_5__/* .entriesToReplace */ .gS : _file_js__WEBPACK_IMPORTED_MODULE_5__/* .parseBaseline */ .nk)(await (0,_system_user_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readUserFile */ .E)(file), (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)(file, context));
}
async function compareBaseline(file, kernels, context) {
    const name = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)(file, context);
    const exists = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file) !== undefined;
    const expected = await readBaseline(file, false, context);
    const { lost, added } = (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .compareEntries */ .wD)(expected, (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .baselineEntries */ .an)(kernels));
    if (exists && lost.length + added.length === 0)
        return { lost, added, problems: [] };
    const proposed = await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeReport */ .u5)(node_path__WEBPACK_IMPORTED_MODULE_1___default().basename(file), (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .formatBaseline */ .J2)(applyChanges(expected, lost, added)), context);
    if (!exists) {
        const message = `The baseline ${name} does not exist. Write it once with update-baseline, or take the output proposed-baseline, and commit it.`;
        return { lost, added, proposed, problems: [(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .error */ .z3)('baseline-missing', message, { title: 'There is no baseline' })] };
    }
    const problems = [];
    if (lost.length > 0) {
        const message = `The build lacks ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(lost.length, 'kernel')} of the baseline ${name}:\n${(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .listKernels */ .Bw)(lost)}\n` +
            'If they were removed or renamed on purpose, commit the file that update-baseline or the output proposed-baseline gives.';
        const subjects = (0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .namesForAllow */ .bE)(lost);
        problems.push((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .error */ .z3)('kernels-lost', message, { title: 'Kernels were lost', location: { file }, subjects }));
    }
    if (added.length > 0) {
        const message = `The baseline ${name} does not list ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(added.length, 'new kernel')}:\n${(0,_names_js__WEBPACK_IMPORTED_MODULE_6__/* .listKernels */ .Bw)(added)}\n` +
            'Run check-kernels with update-baseline to guard them too.';
        problems.push((0,_core_problem_js__WEBPACK_IMPORTED_MODULE_7__/* .warning */ .$e)('kernels-not-in-baseline', message));
    }
    return { lost, added, proposed, problems };
}
async function updateBaseline(file, kernels, context) {
    const old = await readBaseline(file, true, context);
    const { lost, added } = (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .compareEntries */ .wD)(old, (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .baselineEntries */ .an)(kernels));
    const entries = applyChanges(old, lost, added);
    // A rename would replace a symbolic link, and leave the real file as it was.
    await (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .vK)((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(file) ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(file) : file, (0,_file_js__WEBPACK_IMPORTED_MODULE_5__/* .formatBaseline */ .J2)(entries));
    context.log.info(`Wrote ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(entries.size, 'kernel')} to ${(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)(file, context)}.`);
}
/** The other entries keep their spelling, so the file is the same whichever system updates it. */
function applyChanges(entries, lost, added) {
    const result = new Set([...entries, ...added]);
    for (const entry of lost)
        result.delete(entry);
    return result;
}


/***/ }),

/***/ 25360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ formatBaseline),
/* harmony export */   an: () => (/* binding */ baselineEntries),
/* harmony export */   gS: () => (/* binding */ entriesToReplace),
/* harmony export */   nk: () => (/* binding */ parseBaseline),
/* harmony export */   wD: () => (/* binding */ compareEntries)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75478);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20652);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49087);
// The baseline file: the user's own kernels, one a line. docs/kernel-check.md gives the format.




const VERSION = 1;
const VERSION_LINE = /^version\s*:\s*(\S*)$/i;
const MANGLED = /^[\w$.\u0080-\u{10ffff}]+$/u;
const REDUCTION = 'reduction ';
const HEADER = [
    '# The SYCL kernels that this project must register, checked by sycl-windows-ci.',
    '# To accept a change, run check-kernels with update-baseline, which rewrites this file.',
    `version: ${VERSION}`,
    '',
];
/** An entry is a mangled name, or `reduction` and a source name. The runtime's own kernels have no entry. */
function baselineEntries(kernels) {
    const all = [...kernels];
    const reductions = all.map(_names_js__WEBPACK_IMPORTED_MODULE_1__/* .reductionName */ .jJ).filter((name) => name !== undefined);
    return new Set([...all.filter((kernel) => !(0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuntimeKernel */ .ed)(kernel)), ...reductions.map((name) => REDUCTION + name)]);
}
/** Finds the lost and the added entries. An entry matches its spelling on the other operating system too. */
function compareEntries(expected, found) {
    const absent = [...expected].filter((entry) => !found.has(entry));
    const unlisted = [...found].filter((entry) => !expected.has(entry));
    if (absent.length === 0 || unlisted.length === 0)
        return { lost: absent, added: unlisted };
    // Entries are paired one to one, since `long` and `long long` may each have a kernel.
    const unpaired = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(unlisted, portableName);
    const lost = [];
    for (const entry of absent)
        if (unpaired.get(portableName(entry))?.pop() === undefined)
            lost.push(entry);
    return { lost, added: [...unpaired.values()].flat() };
}
/** `int64_t` and `size_t` are `long` on Linux and `long long` on Windows, and `std` has inline namespaces on Linux. */
function portableName(entry) {
    return (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceName */ .VZ)(entry)
        .replace(/\blong long\b/g, 'long')
        .replace(/\b(\d+u?l)l\b/g, '$1')
        .replace(/\bstd::(__cxx11|__1|__n4861)::/g, 'std::')
        .replace(/\[abi:\w+\](, )?/g, '');
}
function formatBaseline(entries) {
    const lines = [...entries]
        .map((entry) => ({ entry, name: (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceName */ .VZ)(entry) }))
        // Sort by code unit, so that every machine writes the same file.
        .sort((a, b) => (a.name < b.name || (a.name === b.name && a.entry < b.entry) ? -1 : 1))
        .map(({ entry, name }) => (name === entry ? entry : `${entry}  # ${name}`));
    return `${[...HEADER, ...lines].join('\n')}\n`;
}
function parseBaseline(text, name) {
    const lines = contentLines(text);
    checkVersion(lines, name);
    const entries = new Set();
    for (const [index, line] of lines.entries()) {
        if (line === '' || VERSION_LINE.test(line))
            continue;
        if (!isEntry(line)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('bad-baseline', `Line ${index + 1} of ${name} is not a mangled kernel name: ${line.slice(0, 200)}\n` +
                'Fix the line, or write the file again with update-baseline.');
        }
        entries.add(line);
    }
    return entries;
}
/** Throws unless the text is empty or a baseline that this release knows, so that no other file is overwritten. */
function entriesToReplace(text, name) {
    const lines = contentLines(text);
    if (text.trim() !== '')
        checkVersion(lines, name);
    return new Set(lines.filter(isEntry));
}
function isEntry(line) {
    return MANGLED.test(line) || line.startsWith(REDUCTION);
}
function checkVersion(lines, name) {
    const version = lines.map((line) => VERSION_LINE.exec(line)?.[1]).find((found) => found !== undefined);
    if (version === undefined) {
        const advice = 'Check the path, or delete the file and write it with update-baseline.';
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('bad-baseline', `${name} is not a kernel baseline: it has no line "version: ${VERSION}". ${advice}`);
    }
    if (version !== String(VERSION)) {
        const message = `${name} is a baseline of version ${version}; this release reads ${VERSION}. Update sycl-windows-ci.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR('newer-format', message);
    }
}
/** A `#` after a space starts a comment; the one in `{lambda()#1}` does not. */
function contentLines(text) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(text).map((line) => {
        const comment = line.search(/(^|\s)#/);
        return (comment < 0 ? line : line.slice(0, comment)).trim();
    });
}


/***/ }),

/***/ 97129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ checkKernels)
});

// EXTERNAL MODULE: ./src/core/problem.ts
var problem = __webpack_require__(652);
// EXTERNAL MODULE: ./src/devices/gpus.ts + 1 modules
var gpus = __webpack_require__(30614);
// EXTERNAL MODULE: ./src/kernels/baseline/check.ts
var check = __webpack_require__(20032);
// EXTERNAL MODULE: ./src/core/collections.ts
var collections = __webpack_require__(75478);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/kernels/names.ts + 1 modules
var names = __webpack_require__(49087);
// EXTERNAL MODULE: ./src/kernels/rules/processes.ts
var rules_processes = __webpack_require__(47787);
// EXTERNAL MODULE: ./src/kernels/scan/scanner.ts + 2 modules
var scanner = __webpack_require__(25966);
// EXTERNAL MODULE: ./src/kernels/rules/supplied.ts + 1 modules
var supplied = __webpack_require__(83037);
;// CONCATENATED MODULE: ./src/kernels/rules/device-functions.ts
// Does every device function that a kernel calls exist? The device link only warns about a missing one.







const FLAG = '-fsycl-allow-device-image-dependencies';
/** The advice for each cause. `holders` names the files that do export the functions. */
const ADVICE = {
    undefined: () => 'Define it with SYCL_EXTERNAL in a source that is compiled with -fsycl and linked into this file. ' +
        `If a DLL or shared library defines it, link both with ${FLAG}.`,
    notExported: () => `Define it with SYCL_EXTERNAL, and link the DLL or shared library that has it with ${FLAG}. ` +
        'If that library is in another folder, add it to "path".',
    notImported: (holders) => `${holders} exports it, but this file was linked without ${FLAG}. Add that flag.`,
    otherTarget: (holders) => `${holders} exports it for another target. Build both with the same -fsycl-targets.`,
    notLoaded: (holders) => `${holders} exports it, so the kernels run only once the program has loaded that library.`,
};
function judgeFunctions(processes) {
    const files = processes.flatMap(([file]) => file ?? []);
    const exporters = (0,collections/* indexBy */.wQ)((0,rules_processes/* imagesIn */.o$)(files), ({ image }) => image.exports);
    // A library may also call a function of the program that loads it.
    const processesWith = (0,collections/* indexBy */.wQ)(processes, (process) => process);
    return files.flatMap((file) => {
        const sharesProcess = (other) => processesWith.get(file)?.some((it) => it.includes(other)) ?? false;
        const missing = (0,scanner/* imagesOf */.I)(file).flatMap((image) => missingFrom(image, exporters, sharesProcess));
        // The program that links a static library may still provide what the runtime looks for.
        const unresolvable = missing.filter(({ cause }) => file.kind === 'linked' || ['undefined', 'notImported'].includes(cause));
        const byCause = (0,collections/* groupBy */.$z)(unresolvable, ({ cause }) => cause);
        return Array.from(byCause, ([cause, functions]) => describe(file, cause, functions));
    });
}
function missingFrom(image, exporters, sharesProcess) {
    const missing = [];
    const seen = new Set();
    const own = new Set(image.kernels);
    if (own.size === 0)
        return [];
    // As the runtime does, take the images that provide what it imports, and then those that they need.
    const linked = new Set([image]);
    for (const member of linked) {
        const imports = new Set(member.imports);
        for (const name of [...imports, ...member.undefinedFunctions.keys()]) {
            if (seen.has(name) || (0,supplied/* isInDeviceLibrary */.J)(name))
                continue;
            seen.add(name);
            const holders = exporters.get(name) ?? [];
            const usable = holders.filter((holder) => holder.image.target === image.target);
            const provider = imports.has(name) ? usable.find(({ file }) => sharesProcess(file)) : undefined;
            if (provider) {
                linked.add(provider.image);
                continue;
            }
            const callers = image.undefinedFunctions.get(name)?.filter((kernel) => own.has(kernel)) ?? [];
            const cause = causeOf(imports.has(name), holders, usable);
            missing.push({ name, kernels: callers.length > 0 ? callers : image.kernels, cause, holders });
        }
    }
    return missing;
}
function causeOf(isImported, holders, usable) {
    if (!isImported)
        return holders.length > 0 ? 'notImported' : 'undefined';
    if (holders.length === 0)
        return 'notExported';
    if (usable.length === 0)
        return 'otherTarget';
    return usable.some(({ file }) => file.parts.some(({ isShared }) => isShared)) ? 'notLoaded' : 'notExported';
}
function describe(file, cause, missing) {
    const functions = new Set(missing.map(({ name }) => name));
    const holders = new Set(missing.flatMap(({ holders }) => holders.map(({ file }) => file.name)));
    const message = `${file.name} needs ${(0,wording/* plural */.LS)(functions.size, 'device function')} that nothing in it or its libraries provides:\n` +
        `${(0,names/* listKernels */.Bw)(functions)}\nThese kernels cannot launch, nor can others in their images:\n` +
        `${(0,names/* listKernels */.Bw)(new Set(missing.flatMap(({ kernels }) => kernels)))}\n${ADVICE[cause]((0,wording/* listSome */.XT)([...holders]))}`;
    const details = { title: 'A device function is missing', subjects: (0,names/* namesForAllow */.bE)(functions, file.name) };
    return (cause === 'notLoaded' ? problem/* warning */.$e : problem/* error */.z3)('undefined-device-function', message, details);
}

// EXTERNAL MODULE: ./src/kernels/scan/image-code.ts + 2 modules
var image_code = __webpack_require__(83048);
// EXTERNAL MODULE: ./src/kernels/scan/reopen.ts
var reopen = __webpack_require__(16153);
;// CONCATENATED MODULE: ./src/kernels/rules/device-variables.ts
// A device_global with device_image_scope lives inside its image, so with two images there are two variables.
// The compiler puts a copy in every image of a link, used or not. That is harmless until two of them are used.







/** The device sanitizers add such a variable to every image on purpose. */
const SANITIZER_VARIABLE = /__([AMT]san|Sanitizer)KernelMetadata/;
function judgeVariables(processes) {
    const known = new Map();
    const kernelsUsing = (variable, { file, image }) => {
        const uses = known.get(file) ?? readUses(file);
        known.set(file, uses);
        return uses.get(image)?.get(variable) ?? [];
    };
    return processes.flatMap((process) => {
        const hostCopies = process.some(({ parts }) => parts.some(({ copiesVariables }) => copiesVariables));
        return (0,rules_processes/* sharedNames */.mW)(process, (image) => image.imageScopedVariables).flatMap(([variable, holders]) => {
            if (SANITIZER_VARIABLE.test(variable))
                return [];
            const users = holders.map((holder) => kernelsUsing(variable, holder)).filter((kernels) => kernels.length > 0);
            // Images with the same kernels are alternatives, of which the runtime takes one.
            const distinct = new Set(users.map((kernels) => kernels.toSorted().join()));
            // The host may copy to or from any of the images, so one use is then enough for a fault.
            return distinct.size > (hostCopies ? 0 : 1) ? device_variables_describe(variable, holders, users.flat()) : [];
        });
    });
}
/** If an image's code cannot be read, all its kernels count as users. */
function readUses(file) {
    const holders = new Set((0,scanner/* imagesOf */.I)(file).filter(({ imageScopedVariables }) => imageScopedVariables.length > 0));
    return (0,reopen/* examineImages */.Wr)(file, holders, (image) => {
        const graph = (0,image_code/* readImageGraph */.S)(image);
        return new Map(image.imageScopedVariables.map((name) => [name, graph?.kernelsUsing(name) ?? image.kernels]));
    });
}
function device_variables_describe(id, holders, kernels) {
    // The id of a static variable starts with an id of its source file.
    const name = (0,names/* sourceName */.VZ)(id.replace(/^uid[\da-f]+___/, ''));
    const files = [...new Set(holders.map(({ file }) => file.name))];
    const message = `The device_global ${name} has device_image_scope, and is in ${holders.length} images of ${(0,wording/* listSome */.XT)(files)}. ` +
        `Each has its own copy, so a write by the host or by one of these kernels can be lost to the others:\n` +
        `${(0,names/* listKernels */.Bw)(new Set(kernels))}\n` +
        'Drop device_image_scope, or keep to one image: one device link with -fsycl-device-code-split=off, ' +
        'of kernels that need the same aspects.';
    const title = 'A device variable is in several images';
    return (0,problem/* error */.z3)('device-global-duplicated', message, { title, subjects: [[name, id]] });
}

// EXTERNAL MODULE: ./src/kernels/rules/expectations.ts
var expectations = __webpack_require__(8547);
// EXTERNAL MODULE: ./src/compiler/device-flags.ts
var device_flags = __webpack_require__(89769);
// EXTERNAL MODULE: ./src/kernels/scan/contents.ts
var contents = __webpack_require__(91930);
// EXTERNAL MODULE: ./src/kernels/gpus/left-out.ts
var left_out = __webpack_require__(3402);
// EXTERNAL MODULE: ./src/kernels/gpus/support.ts
var support = __webpack_require__(77467);
;// CONCATENATED MODULE: ./src/kernels/gpus/verdicts.ts
// The inputs `gpus` and `guarded-kernels`: can each GPU run each kernel, and does it have native code for it?









/** The runtime adds a kernel that rounds up the range of a `parallel_for`. The user's kernel is judged by itself. */
const RANGE_ROUNDING = /^_ZTSN4sycl3_V16detail\d+(__pf_kernel_wrapper|RoundedRangeKernel)/;
/** Returns the kernels that `guarded-kernels` matches, and a warning for each pattern that matches none. */
function findGuarded(patterns, kernels) {
    const { matched, unmatched } = (0,expectations/* findMatches */.Np)(patterns, kernels);
    const rounding = patterns.length === 0 ? [] : [...kernels].filter((kernel) => RANGE_ROUNDING.test(kernel));
    const problems = unmatched.map(({ pattern, hint }) => {
        const message = `No kernel matches "${pattern}" in "guarded-kernels".${hint} Correct the name, or remove it.`;
        return (0,problem/* warning */.$e)('unused-guarded-kernel', message);
    });
    return { guarded: new Set([...matched, ...rounding]), problems };
}
function judgeForGpus(support, mustRun) {
    const rules = [judgeFeatures, warnOfUnknownFeatures, judgeNativeCode, warnIfOnlyFamilyKnown];
    return rules.flatMap((rule) => support.flatMap((each) => rule(each, mustRun)));
}
function judgeFeatures({ file, gpu, unmet }, mustRun) {
    const unable = [...unmet.keys()].filter(mustRun);
    if (unable.length === 0)
        return [];
    const needsFp64 = unable.some((kernel) => unmet.get(kernel)?.includes('fp64'));
    const hint = needsFp64 ? 'A constant such as 0.1 is a double, where 0.1f is not. ' : '';
    const message = `${file.name} has ${(0,wording/* plural */.LS)(unable.length, 'kernel')} that cannot run on ${gpu.name}:\n` +
        `${(0,names/* listKernels */.Bw)(unable, unmet)}\n${hint}Change the kernels, or take ${gpu.name} out of "gpus". ${left_out/* GUARD_ADVICE */.VH}`;
    const details = { title: `Kernels cannot run on ${gpu.name}`, subjects: (0,names/* namesForAllow */.bE)(unable, file.name) };
    return [(0,problem/* error */.z3)('gpu-lacks-feature', message, details)];
}
function warnOfUnknownFeatures({ file, gpu, undecided }, mustRun) {
    const unsure = [...undecided.keys()].filter(mustRun);
    if (unsure.length === 0)
        return [];
    const message = `Only its driver knows whether ${gpu.name} has what ${(0,wording/* plural */.LS)(unsure.length, 'kernel')} of ${file.name} need:\n` +
        `${(0,names/* listKernels */.Bw)(unsure, undecided)}\nRun them on it. ${left_out/* GUARD_ADVICE */.VH}`;
    return [(0,problem/* warning */.$e)('gpu-feature-unknown', message)];
}
/** Reports the kernels that have no native code for a GPU, although it has all the features that they need. */
function judgeNativeCode({ file, gpu, unmet, ...kernels }, mustRun) {
    const jit = kernels.jit.filter(mustRun);
    const cannotRun = kernels.cannotRun.filter((kernel) => mustRun(kernel) && !unmet.has(kernel));
    if (jit.length + cannotRun.length === 0)
        return [];
    const message = [
        `${file.name} has no native code for ${gpu.name} for ${(0,wording/* plural */.LS)(jit.length + cannotRun.length, 'kernel')}.`,
        ...(cannotRun.length > 0 ? [`These could not run on it at all:\n${(0,names/* listKernels */.Bw)(cannotRun)}`] : []),
        ...(jit.length > 0 ? [`These would fall back to JIT compilation:\n${(0,names/* listKernels */.Bw)(jit)}`] : []),
        kernels.native.length > 0
            ? 'Its other kernels have it. If these come from a ready-made object or a script, compile them with -fsycl-targets=spir64_gen,spir64.'
            : `${describeNativeCode((0,scanner/* imagesOf */.I)(file))} Add ${gpu.name} to the build action's "gpus", or to the targets of both the compiler and the link.`,
    ].join('\n');
    const subjects = (0,names/* namesForAllow */.bE)([...cannotRun, ...jit], file.name);
    return [(0,problem/* error */.z3)('no-native-code', message, { title: `No native code for ${gpu.name}`, subjects })];
}
/** The driver would load such code, but nothing shows that it was made for this GPU. */
function warnIfOnlyFamilyKnown({ file, gpu, native }) {
    const exact = (0,scanner/* imagesOf */.I)(file).filter(({ namesOnlyFamily, onlyFor }) => !namesOnlyFamily || onlyFor !== undefined);
    const known = new Set((0,support/* classifyKernels */.d3)(exact, gpu).native);
    if (native.every((kernel) => known.has(kernel)))
        return [];
    const message = `${file.name} has native code for the family of ${gpu.name}, but an old ocloc did not record for which GPU of it. ` +
        'Build with a newer ocloc, or for two or more GPUs, to have that checked.';
    return [(0,problem/* warning */.$e)('only-gpu-family-known', message)];
}
function describeNativeCode(images) {
    if (images.some(({ target, ipVersions, spirv }) => target === device_flags/* GPU_TARGET */.X6 && ipVersions.length === 0 && !spirv)) {
        return 'It has GPU code in a form that this release cannot read, so update sycl-windows-ci first.';
    }
    const gpus = (0,support/* gpusOf */.rm)(images);
    return gpus.length === 0 ? 'It has no native code.' : `It has native code for ${(0,wording/* listSome */.XT)(gpus, 20)}.`;
}
/**
 * The kernels of a Linux static library have no images until a program links it. `inputs` are those that need images.
 */
function judgeUnlinked(kernels, files, inputs) {
    if (inputs.length === 0)
        return [];
    const registered = (0,contents/* registeredKernels */.lo)(files.flatMap(({ parts }) => parts));
    const waiting = kernels.filter((kernel) => !registered.has(kernel));
    if (waiting.length === 0)
        return [];
    const message = `${inputs.map((name) => `"${name}"`).join(' and ')} could not be checked for ${(0,wording/* plural */.LS)(waiting.length, 'kernel')} that only a static library holds:\n` +
        `${(0,names/* listKernels */.Bw)(waiting)}\nImages are made when a program is linked, so add one that uses them.`;
    const details = { title: 'Kernels could not be checked', subjects: (0,names/* namesForAllow */.bE)(waiting) };
    return [(0,problem/* error */.z3)('kernels-not-checked', message, details)];
}

// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
;// CONCATENATED MODULE: ./src/kernels/gpus/lts-driver.ts





const REJECTED = [
    {
        applies: ({ generator }) => generator === 'llvm-backend',
        what: "SPIR-V from LLVM's own back end",
        advice: 'Use the Khronos translator: link without -fsycl-use-spirv-backend-for-spirv-gen.',
    },
    {
        applies: ({ extensions }) => extensions.includes('SPV_KHR_bfloat16'),
        what: 'SPIR-V that uses the extension SPV_KHR_bfloat16',
        advice: 'Keep the native bfloat16 type out of these kernels: hold such values in 16-bit integers.',
    },
];
function driverOfEnvironment({ env, report }) {
    const value = env.get('ONEAPI_LTS')?.trim() || 'false';
    const isLts = (0,core_text/* parseBoolean */.yG)(value);
    if (isLts === undefined) {
        const message = `ONEAPI_LTS is "${value}", which is neither true nor false, so the rolling driver is assumed.`;
        report((0,problem/* warning */.$e)('bad-oneapi-lts', message));
    }
    return isLts ? 'lts' : 'rolling';
}
function judgeForLts(file) {
    return REJECTED.flatMap((rule) => {
        const images = (0,scanner/* imagesOf */.I)(file).filter(({ spirv }) => spirv !== undefined && rule.applies(spirv));
        const kernels = (0,contents/* kernelsOf */.em)(images);
        if (kernels.size === 0)
            return [];
        const message = `${file.name} has ${rule.what}, which Intel's LTS driver rejects. It holds:\n${(0,names/* listKernels */.Bw)(kernels)}\n${rule.advice}`;
        const details = { title: 'The LTS driver would reject an image', subjects: (0,names/* namesForAllow */.bE)(kernels, file.name) };
        return (0,problem/* error */.z3)('rejected-by-lts-driver', message, details);
    });
}

// EXTERNAL MODULE: ./src/kernels/rules/same-name.ts
var same_name = __webpack_require__(42440);
// EXTERNAL MODULE: ./src/kernels/subjects/subject.ts
var subject = __webpack_require__(84930);
;// CONCATENATED MODULE: ./src/kernels/check.ts













async function checkKernels(subjects, expected, context) {
    const files = (0,subject/* filesOf */.R8)(subjects);
    const kernels = new Set(subjects.flatMap((subject) => [...subject.kernels]));
    const leftOut = subjects.flatMap((subject) => subject.leftOut);
    const { required, problems: missing } = (0,expectations/* findRequired */.ru)(expected.require, kernels);
    const mustRun = (kernel) => expected.require.length === 0 || required.has(kernel);
    const compiled = new Set([...kernels, ...leftOut.map(({ kernel }) => kernel)]);
    const { guarded, problems: unmatchedGuards } = findGuarded(expected.guardedKernels, compiled);
    const gpuSupport = (0,support/* findGpuSupport */.RF)(files, expected.gpus, leftOut, guarded);
    const baseline = expected.baseline === undefined ? undefined : await (0,check/* compareBaseline */.ZT)(expected.baseline, kernels, context);
    const isLts = (expected.driver ?? driverOfEnvironment(context)) === 'lts';
    const inputsAboutImages = [
        ...(expected.gpus.length > 0 ? ['gpus'] : []),
        ...(expected.driver === 'lts' ? ['driver'] : []),
    ];
    const isFailedByGpus = ({ gpu, kernel }) => mustRun(kernel) && expected.gpus.some((listed) => (0,gpus/* isSameGpu */.j0)(listed, gpu));
    const processes = (0,rules_processes/* processesOf */.L6)(files, new Set(subjects.map(({ name }) => name)));
    const problems = [
        ...subjects.flatMap((subject) => {
            // An error that explains why there are no kernels replaces the count's error, unless it is allowed.
            const problems = context.allow(subject.problems);
            return [...problems, ...(0,expectations/* judgeCount */.fI)({ ...subject, problems }, expected.min, expected.count)];
        }),
        ...judgeFunctions(processes),
        ...judgeVariables(processes),
        ...(0,same_name/* judgeImageBodies */.l)(processes),
        ...missing,
        ...unmatchedGuards,
        ...(baseline?.problems ?? []),
        ...judgeForGpus(gpuSupport, mustRun),
        ...(0,left_out/* warnOfLeftOut */.B7)(leftOut.filter((it) => !guarded.has(it.kernel) && !isFailedByGpus(it))),
        ...judgeUnlinked([...kernels].filter(mustRun), files, inputsAboutImages),
        ...(isLts ? files.flatMap(judgeForLts) : []),
    ];
    return { subjects, kernels, gpuSupport, baseline, problems: (0,problem/* distinctProblems */.Jk)(context.allow(problems)) };
}


/***/ }),

/***/ 77467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RF: () => (/* binding */ findGpuSupport),
/* harmony export */   d3: () => (/* binding */ classifyKernels),
/* harmony export */   rm: () => (/* binding */ gpusOf)
/* harmony export */ });
/* harmony import */ var _compiler_device_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89769);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75478);
/* harmony import */ var _devices_abilities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55969);
/* harmony import */ var _devices_gpus_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30614);
/* harmony import */ var _scan_contents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91930);
/* harmony import */ var _left_out_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3402);
/* harmony import */ var _scan_scanner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25966);
// The input `gpus`: what each GPU would do with each kernel.







function findGpuSupport(files, gpus, leftOut, guarded) {
    const leftOutOf = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(leftOut, ({ file }) => file);
    return files
        .filter((file) => leftOutOf.has(file) || (0,_scan_scanner_js__WEBPACK_IMPORTED_MODULE_5__/* .imagesOf */ .I)(file).some(({ kernels }) => kernels.length > 0))
        .flatMap((file) => gpus.map((gpu) => supportOf(file, gpu, leftOutOf.get(file) ?? [], guarded)));
}
function supportOf(file, gpu, leftOut, guarded) {
    const images = (0,_scan_scanner_js__WEBPACK_IMPORTED_MODULE_5__/* .imagesOf */ .I)(file);
    const unmet = new Map();
    const undecided = new Map();
    const absent = leftOut.map(({ kernel, requirements }) => ({ kernels: [kernel], requirements }));
    for (const { kernels, requirements } of [...images, ...absent]) {
        if (requirements === undefined)
            continue;
        const found = (0,_devices_abilities_js__WEBPACK_IMPORTED_MODULE_1__/* .unmetRequirements */ .y)(requirements, gpu);
        const table = found.lacks.length > 0 ? unmet : undecided;
        const needs = found.lacks.length > 0 ? found.lacks : found.undecided.filter((aspect) => aspect !== 'gpu');
        if (needs.length > 0)
            for (const kernel of kernels)
                table.set(kernel, `needs ${needs.join(' and ')}`);
    }
    const forThisGpu = leftOut.filter((it) => (0,_devices_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameGpu */ .j0)(it.gpu, gpu));
    for (const it of forThisGpu)
        if (!it.requirements)
            unmet.set(it.kernel, (0,_left_out_js__WEBPACK_IMPORTED_MODULE_4__/* .describeNeeds */ .Pf)(it));
    const excused = new Set([...unmet.keys(), ...forThisGpu.map(({ kernel }) => kernel)].filter((it) => guarded.has(it)));
    for (const kernel of guarded)
        for (const table of [unmet, undecided])
            table.delete(kernel);
    const classified = classifyKernels(images, gpu);
    const registered = (0,_scan_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .kernelsOf */ .em)(images);
    const unregistered = leftOut.map(({ kernel }) => kernel).filter((kernel) => !registered.has(kernel));
    const canRun = (kernel) => !unmet.has(kernel) && !excused.has(kernel);
    const native = classified.native.filter(canRun);
    const jit = classified.jit.filter(canRun);
    const unable = new Set([...classified.cannotRun, ...unregistered, ...unmet.keys()]);
    const cannotRun = [...unable].filter((kernel) => !excused.has(kernel));
    return { file, gpu, native, jit, cannotRun, unmet, undecided, guarded: [...excused] };
}
function classifyKernels(images, gpu) {
    const offered = images.filter((image) => image.target === _compiler_device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .GPU_TARGET */ .X6 && isOfferedTo(image, gpu));
    const aheadOfTime = (0,_scan_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .kernelsOf */ .em)(offered);
    const native = (0,_scan_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .kernelsOf */ .em)(offered.filter(({ ipVersions }) => ipVersions.some((version) => (0,_devices_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .runsOn */ .k8)(version, gpu))));
    const rebuilt = (0,_scan_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .kernelsOf */ .em)(offered.filter(({ jit }) => jit));
    const portable = (0,_scan_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .kernelsOf */ .em)(images.filter(({ target, jit }) => target === _compiler_device_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .PORTABLE_TARGET */ .E8 && jit));
    // The runtime prefers a GPU image to a portable one without looking inside it.
    const compiles = (kernel) => (aheadOfTime.has(kernel) ? rebuilt : portable).has(kernel);
    const others = [...(0,_scan_contents_js__WEBPACK_IMPORTED_MODULE_3__/* .kernelsOf */ .em)(images)].filter((kernel) => !native.has(kernel));
    return { native: [...native], jit: others.filter(compiles), cannotRun: others.filter((kernel) => !compiles(kernel)) };
}
/** An image built for `intel_gpu_*` is offered to that GPU alone. */
function isOfferedTo({ onlyFor }, gpu) {
    const only = onlyFor === undefined ? undefined : (0,_devices_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .findGpu */ .GO)(onlyFor);
    return only === undefined || (0,_devices_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameGpu */ .j0)(only, gpu);
}
/**
 * Names the GPUs that have native code. Empty images, which a link makes for a target that its objects lack, do not
 * count.
 */
function gpusOf(images) {
    const used = images.filter(({ kernels, exports }) => kernels.length + exports.length > 0);
    const versions = used.flatMap(({ onlyFor, ipVersions }) => (onlyFor && (0,_devices_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .findGpu */ .GO)(onlyFor)?.ipVersion) ?? ipVersions);
    return [...new Set([...new Set(versions)].map(_devices_gpus_js__WEBPACK_IMPORTED_MODULE_2__/* .gpuNameOf */ .ZJ))];
}


/***/ }),

/***/ 8547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Np: () => (/* binding */ findMatches),
/* harmony export */   fI: () => (/* binding */ judgeCount),
/* harmony export */   ru: () => (/* binding */ findRequired),
/* harmony export */   sb: () => (/* binding */ splitPatterns)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75478);
/* harmony import */ var _core_problem_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(652);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20652);
/* harmony import */ var _core_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37711);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49087);
// The inputs `min`, `count` and `require`.





function judgeCount({ name, kernels, problems }, min, count) {
    if (count === undefined ? kernels.size >= min : kernels.size === count)
        return [];
    if (kernels.size === 0 && problems.some(_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ))
        return [];
    const added = [...kernels].filter(_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isRuntimeKernel */ .ed).length;
    const share = added === 0 ? '' : ` (${added} of them added by the SYCL runtime, which varies with the compiler)`;
    const wanted = count === undefined ? `"min" is ${min}` : `"count" is ${count}`;
    const advice = kernels.size === 0
        ? 'Check that its sources are compiled and linked with -fsycl, and that SYCL is switched on in the build.'
        : 'If that is right, change the input. A "baseline" file would name the kernels that were added or removed.';
    const message = `${name} registers ${(0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(kernels.size, 'kernel')}${share}, but ${wanted}. ${advice}`;
    return [(0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('unexpected-kernel-count', message, { title: 'Unexpected number of kernels', subjects: [[name]] })];
}
/** Commas separate patterns, but not those within a C++ name. */
function splitPatterns(line) {
    const patterns = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitOutsideBrackets */ .x9)(line, ',');
    const isBalanced = patterns.join(',') === line;
    return isBalanced ? patterns.map((pattern) => pattern.trim()).filter((pattern) => pattern !== '') : [line];
}
/** Returns the kernels that the patterns match, and an error for each pattern that matches none. */
function findRequired(patterns, kernels) {
    const { matched, unmatched } = findMatches(patterns, kernels);
    const problems = unmatched.map(({ pattern, hint }) => {
        const message = `No registered kernel matches "${pattern}" in "require".${hint} ` +
            'Check that its source is built, or correct the name; the report lists every kernel.';
        return (0,_core_problem_js__WEBPACK_IMPORTED_MODULE_2__/* .error */ .z3)('required-kernel-missing', message, { title: 'A required kernel is missing', subjects: [[pattern]] });
    });
    return { required: matched, problems };
}
/** A `hint` is a sentence that names a near miss, or is empty. */
function findMatches(patterns, kernels) {
    const bySpelling = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .indexBy */ .wQ)(patterns.length === 0 ? [] : kernels, _names_js__WEBPACK_IMPORTED_MODULE_1__/* .spellingsOf */ .Hz);
    const matched = new Set();
    const unmatched = [];
    for (const pattern of patterns) {
        const wanted = (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizeName */ .Pc)(pattern);
        const byWildcard = () => [...bySpelling].filter(([spelling]) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .matchesWildcard */ ._W)(spelling, wanted)).flatMap(([, named]) => named);
        // An exact match comes first, since the star in a name such as `f(int*)` is not a wildcard.
        const found = bySpelling.get(wanted) ?? (wanted.includes('*') ? byWildcard() : []);
        for (const kernel of found)
            matched.add(kernel);
        if (found.length === 0)
            unmatched.push({ pattern, hint: (0,_core_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .au)(wanted, [...bySpelling.keys()]) });
    }
    return { matched, unmatched };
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
