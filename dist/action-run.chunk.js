export const id = 931;
export const ids = [931];
export const modules = {

/***/ 30366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readInputs: () => (/* binding */ readInputs),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _src_cmake_testing_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35544);
/* harmony import */ var _src_cmake_testing_pack_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27839);
/* harmony import */ var _src_cmake_testing_harness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68496);
/* harmony import */ var _src_testing_options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41870);
/* harmony import */ var _src_testing_pack_pack_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39894);
/* harmony import */ var _src_testing_pack_unpack_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(99804);
/* harmony import */ var _src_testing_run_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97689);








function readInputs(inputs, context) {
    const buildDir = inputs.ifGiven('build-dir', 'path');
    return {
        ...(0,_src_testing_options_js__WEBPACK_IMPORTED_MODULE_4__/* .readTestOptions */ .J)(inputs, buildDir ?? node_path__WEBPACK_IMPORTED_MODULE_0___default().resolve(context.workspace, 'build')),
        isBuildDirSet: buildDir !== undefined,
        args: (0,_src_cmake_testing_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .readCtestArguments */ .E)(inputs.words('labels'), inputs.arguments('args'), inputs.words('tests')),
        preset: inputs.optional('preset'),
        source: inputs.path('source'),
    };
}
function run(options, context) {
    if ((0,_src_testing_pack_pack_file_js__WEBPACK_IMPORTED_MODULE_5__/* .isPack */ .Cw)(options.buildDir))
        return (0,_src_testing_pack_unpack_js__WEBPACK_IMPORTED_MODULE_6__/* .runPackedTests */ .R)((0,_src_cmake_testing_pack_js__WEBPACK_IMPORTED_MODULE_2__/* .cmakeUnpacker */ .P)(options), options, context);
    return (0,_src_testing_run_js__WEBPACK_IMPORTED_MODULE_7__/* .runTests */ .N)(new _src_cmake_testing_harness_js__WEBPACK_IMPORTED_MODULE_3__/* .CtestHarness */ .I(options), options, context);
}


/***/ }),

/***/ 63736:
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
// EXTERNAL MODULE: ./src/building/build.ts + 18 modules
var build = __webpack_require__(46298);
// EXTERNAL MODULE: ./src/building/inputs.ts
var building_inputs = __webpack_require__(95495);
// EXTERNAL MODULE: ./src/building/report.ts
var report = __webpack_require__(66636);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/building/requirements.ts
var requirements = __webpack_require__(71750);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/version.ts
var core_version = __webpack_require__(83323);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/meson/program.ts
var program = __webpack_require__(13494);
// EXTERNAL MODULE: ./src/meson/targets.ts + 1 modules
var targets = __webpack_require__(17411);
// EXTERNAL MODULE: ./src/building/configure.ts
var configure = __webpack_require__(44636);
// EXTERNAL MODULE: ./src/building/diagnosis/diagnosis.ts + 2 modules
var diagnosis_diagnosis = __webpack_require__(74069);
// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: ./src/compiler/options.ts
var options = __webpack_require__(49483);
;// CONCATENATED MODULE: ./src/meson/building/additions.ts
// What meson-build adds to a project: the content of its machine file.



const DYNAMIC_RUNTIME = {
    mt: 'md',
    mtd: 'mdd',
    static_from_buildtype: 'from_buildtype',
};
/** -fsycl refuses the static C runtime. A project's default gives way to its dynamic counterpart; a user's choice stands. */
async function dynamicRuntime(source, { isWindows, settings, options }) {
    if (!isWindows || settings.has('built-in options', 'b_vscrt') || options.some((it) => it.includes('b_vscrt=')))
        return undefined;
    const project = (await (0,files/* readTextFile */.Gu)(external_node_path_default().join(source, 'meson.build'))).replace(/^[ \t]*#.*/gm, '');
    return DYNAMIC_RUNTIME[/'b_vscrt(?:=|' *: *')(\w+)'/.exec(project)?.[1] ?? ''];
}
/** `wrapper` is the command that starts the wrapper. */
function machineSections({ machine, tools, fpModel, runtime }, wrapper) {
    // The flags follow the compiler's name, so the project's and the user's come later and win.
    const flagsOf = ({ compiler, args }) => [...args, ...compiler.fpModelFlags(fpModel)];
    const wrapped = (command) => command.compiler.hasSycl ? [...wrapper, 'compile', ...command.program, ...flagsOf(command)] : command.commandLine;
    const binaries = { c: wrapped(tools.c), cpp: wrapped(tools.cpp) };
    for (const [name, { program }] of tools.onPath) {
        if (!machine.settings.has('binaries', name))
            binaries[name] = [...wrapper, 'compile', program];
    }
    if (machine.isWindows) {
        // Meson takes an archiver for Microsoft's kind when an argument of its command is "lib".
        Object.assign(binaries, { cpp_ld: [...wrapper, 'link'], ar: [...wrapper, 'lib'] });
        const { syntax, hasSycl, isMicrosoft } = tools.c.compiler;
        if (syntax === 'msvc' && (hasSycl || isMicrosoft))
            binaries.c = [...wrapped(tools.c), options/* C11_ATOMICS */.xM];
        if (syntax === 'msvc')
            binaries.c_ld = [...wrapper, 'link'];
    }
    // Meson would tell CMake that Node is a launcher, and that the wrapper's script is the compiler.
    const cmake = {};
    for (const [language, command] of Object.entries({ C: tools.c, CXX: tools.cpp })) {
        const variable = `CMAKE_${language}_COMPILER`;
        if (!command.compiler.hasSycl || machine.settings.has('cmake', variable))
            continue;
        cmake[variable] = [command.compiler.program, ...flagsOf(command)];
        cmake[`${variable}_LAUNCHER`] = command.launchers;
    }
    return { binaries, cmake, ...(runtime && { 'built-in options': { b_vscrt: runtime } }) };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/meson/building/machine-file.ts
// Meson's machine files: https://mesonbuild.com/Machine-files.html




const TOKEN = /'''[^]*?'''|'[^']*'|[\w~]+|#[^\n]*|\S/g;
const MAX_DEPTH = 100;
const MAX_VALUE_LENGTH = 100_000;
function formatMachineFile(sections) {
    const quote = (text) => (text.includes("'") ? `'''${text}'''` : `'${text}'`);
    const format = (value) => typeof value === 'string' ? quote(value) : `[${value.map(quote).join(', ')}]`;
    const blocks = Object.entries(sections).map(([name, entries]) => {
        return [`[${name}]`, ...Object.entries(entries).map(([key, value]) => `${key} = ${format(value)}`), ''].join('\n');
    });
    return blocks.join('\n');
}
/** The settings of the user's files, of which a later one wins. We parse only the values that we need, and Meson the rest. */
class MachineSettings {
    entries = new Map();
    values = new Map();
    constructor(files, sourceDir) {
        for (const { file, text } of files) {
            this.addLines(file, (0,core_text/* splitLines */.uz)(text.replaceAll('@GLOBAL_SOURCE_ROOT@', () => sourceDir)));
        }
    }
    has(section, key) {
        return this.entries.has(`${section}:${key}`);
    }
    /** A string is a list of one. */
    get(section, key) {
        const entry = this.entries.get(`${section}:${key}`);
        return entry && [this.evaluate(entry, section, 0)].flat();
    }
    addLines(file, lines) {
        let section = '';
        let open;
        for (const [index, line] of lines.entries()) {
            const text = line.trim();
            const indent = line.search(/\S/);
            const equals = line.indexOf('=');
            if (text === '' || /^[#;]/.test(text))
                continue;
            if (open && indent > open.indent)
                open.entry.text += `\n${text}`;
            else if (text.startsWith('[')) {
                section = text.slice(1, text.lastIndexOf(']'));
                open = undefined;
            }
            else if (equals > 0) {
                open = { entry: { text: line.slice(equals + 1), origin: `${file}, line ${index + 1}` }, indent };
                this.entries.set(`${section}:${line.slice(0, equals).trim()}`, open.entry);
            }
        }
    }
    evaluate(entry, section, outerDepth) {
        const tokens = (entry.text.match(TOKEN) ?? []).filter((token) => !token.startsWith('#')).reverse();
        const unreadable = () => new errors/* Failure */.HR('bad-machine-file', `The value at ${entry.origin} is not a string or a list in Meson's syntax, such as 'icx-cl'. Fix it.`);
        const take = (token) => tokens.at(-1) === token && tokens.pop() !== undefined;
        const operand = (depth) => {
            const token = tokens.pop() ?? '';
            if (depth > MAX_DEPTH)
                throw unreadable();
            if (token.length > 1 && token.startsWith("'"))
                return token.length >= 6 && token.startsWith("'''") ? token.slice(3, -3) : token.slice(1, -1);
            if (token === '~')
                return (0,external_node_os_.homedir)();
            if (token === '(' || token === '[') {
                const items = [];
                for (; !take(token === '(' ? ')' : ']'); take(','))
                    items.push(sum(depth + 1));
                return token === '(' ? (items[0] ?? '') : items.flat();
            }
            const named = [section, 'constants']
                .map((it) => this.entries.get(`${it}:${token}`))
                .find((it) => it && it !== entry);
            if (named === undefined)
                throw unreadable();
            return this.values.get(named) ?? this.evaluate(named, section, depth + 1);
        };
        const joinedPath = (depth) => {
            let value = operand(depth);
            while (take('/'))
                value = external_node_path_default().posix.join(String(value), String(operand(depth)));
            return value;
        };
        const sum = (depth) => {
            let value = joinedPath(depth);
            while (take('+')) {
                const right = joinedPath(depth);
                value = typeof value === 'string' ? value + String(right) : value.concat(right);
                if (value.length > MAX_VALUE_LENGTH)
                    throw unreadable();
            }
            return value;
        };
        const value = sum(outerDepth);
        if (tokens.length > 0)
            throw unreadable();
        this.values.set(entry, value);
        return value;
    }
}

// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
;// CONCATENATED MODULE: ./src/meson/building/required-programs.ts


/** A subproject's lines start with its name. `find_program` may have been given several names. */
const PROGRAM = /^(?:[^\s|]+\| )?Program (.+?) found: (YES|NO)\b/;
const NO_LANGUAGE = /^(?:[^\s|]+\| )?Compiler for language (\S+) for the host machine not found/;
/** Returns the `required` programs that the project looked for and never found, according to the log of `meson setup`. */
function programsNotFound(required, log) {
    const found = new Set();
    const missed = new Set();
    for (const line of (0,core_text/* splitLines */.uz)(log)) {
        const [, names = '', answer] = PROGRAM.exec(line) ?? NO_LANGUAGE.exec(line) ?? [];
        for (const name of names.split(' '))
            (answer === 'YES' ? found : missed).add((0,programs/* programName */.kX)(name));
    }
    return required.filter((name) => missed.has((0,programs/* programName */.kX)(name)) && !found.has((0,programs/* programName */.kX)(name)));
}

;// CONCATENATED MODULE: ./src/meson/building/configure.ts









/** The start of a command, up to the real compiler, in the quotes of either system. */
const THROUGH_WRAPPER = /^.*?[\\/]wrapper\.cjs["']? "?compile"? /;
function isConfigured(buildDir) {
    return (0,files/* isFile */.fo)(external_node_path_default().join(buildDir, 'meson-private', 'coredata.dat'));
}
async function configure_configure({ meson, version, source, machine, install }, plan, context) {
    const { folder, tools } = plan;
    const { fpModel } = plan.settings;
    const additions = { machine, tools, fpModel, runtime: await dynamicRuntime(source, machine) };
    const ours = formatMachineFile(machineSections(additions, [process.execPath, plan.wrapper]));
    context.log.info(`meson-build adds this machine file. The project's flags and the input "options" win over it.\n\n${ours}`);
    // Meson gets copies of the user's files too, since it reads only UTF-8 without a byte order mark.
    const texts = [...machine.files.map(({ text }) => text), ours];
    const files = await Promise.all(texts.map((text, index) => folder.write(`machine-${index}.ini`, text)));
    const flag = machine.isCross ? '--cross-file' : '--native-file';
    const prefix = install === undefined ? [] : [`--prefix=${install}`];
    const args = [folder.buildDir, source, ...files.flatMap((file) => [flag, file]), ...prefix, ...machine.options];
    const diagnosis = new diagnosis_diagnosis/* Diagnosis */.O(context.workspace, machine.isWindows);
    const configuration = {
        name: 'meson setup',
        command: [...meson, 'setup', ...args],
        dependsOn: [version, ...texts],
        optionsFile: external_node_path_default().join(folder.buildDir, 'meson-private', 'cmd_line.txt'),
        stateFiles: [external_node_path_default().join(folder.buildDir, 'meson-private', 'coredata.dat')],
        onLine: (line) => diagnosis.read(line),
        problems: async (succeeded) => {
            if (succeeded)
                return [];
            for (const line of (0,core_text/* splitLines */.uz)(await readLog(folder)))
                diagnosis.readKnown(line);
            return diagnosis.problems;
        },
    };
    return (0,configure/* configureIfChanged */.U)(configuration, plan, context);
}
/** clang-tidy and clangd take the first word of a command for the compiler. */
async function unwrapCompileCommands(buildDir) {
    const file = external_node_path_default().join(buildDir, 'compile_commands.json');
    const text = await (0,files/* readTextOrEmpty */.Qr)(file, Infinity);
    if (!text.includes('wrapper.cjs'))
        return;
    const entries = JSON.parse(text).map((entry) => {
        return { ...entry, command: entry.command.replace(THROUGH_WRAPPER, '') };
    });
    await (0,files/* writeAtomically */.vK)(file, JSON.stringify(entries, undefined, 2));
}
/** Judges the last time that Meson configured, which may have been during a build. */
async function checkPrograms(folder, required) {
    const missing = programsNotFound(required, await readLog(folder));
    if (missing.length > 0)
        await (0,configure/* configureAgainNextTime */.L)(folder);
    return missing.map((name) => (0,requirements/* programNotFound */.Y)(name, 'Meson'));
}
function readLog({ buildDir }) {
    return (0,files/* readTextOrEmpty */.Qr)(external_node_path_default().join(buildDir, 'meson-logs', 'meson-log.txt'));
}

// EXTERNAL MODULE: ./src/system/user-files.ts
var user_files = __webpack_require__(9568);
;// CONCATENATED MODULE: ./src/meson/building/user-machine.ts




const MAX_FILE_BYTES = 1_000_000;
/** Takes the machine files out of Meson's arguments, since ours must come after them and respect what they say. */
function splitMachineFiles(args, workspace) {
    const separate = args.flatMap((arg) => /^(--(?:cross|native)-file)=(.*)$/.exec(arg)?.slice(1) ?? arg);
    const valuesOf = (flag) => separate.filter((_arg, index) => separate[index - 1] === flag).map((file) => (0,files/* resolveUserPath */.T8)(file, workspace));
    const isFlag = (arg = '') => arg === '--cross-file' || arg === '--native-file';
    return {
        crossFiles: valuesOf('--cross-file'),
        nativeFiles: valuesOf('--native-file'),
        options: separate.filter((arg, index) => !isFlag(arg) && !isFlag(separate[index - 1])),
    };
}
async function readUserMachine(given, source, { platform }) {
    const isCross = given.crossFiles.length > 0;
    const read = async (file) => {
        const text = await (0,user_files/* readUserFile */.E)(file, MAX_FILE_BYTES);
        return { file, text: text.replaceAll('@DIRNAME@', () => external_node_path_default().dirname(file)) };
    };
    const files = await Promise.all((isCross ? given.crossFiles : given.nativeFiles).map(read));
    const settings = new MachineSettings(files, source);
    const [system = platform === 'win32' ? 'windows' : platform] = (isCross && settings.get('host_machine', 'system')) || [];
    const others = isCross ? given.nativeFiles.flatMap((file) => ['--native-file', file]) : [];
    return { isCross, isWindows: system === 'windows', files, settings, options: [...others, ...given.options] };
}

;// CONCATENATED MODULE: ./src/meson/building/build-system.ts
// Meson as the build flow's adapter.









/** This is the first Meson that obeys `cpp_ld` for Intel's compiler on Windows. */
const OLDEST_MESON = '1.11.0';
const MACHINE_FILE_KEYS = { c: 'c', cpp: 'cpp', linker: 'cpp_ld', archiver: 'ar' };
async function openMeson(options, context) {
    const { source, requiredPrograms, install } = options;
    if (!(0,files/* isFile */.fo)(external_node_path_default().join(source, 'meson.build')))
        throw (0,requirements/* noProject */.Z)(source, 'meson.build');
    const machine = await readUserMachine(options, source, context);
    const meson = await (0,program/* findMeson */.WY)(context);
    const version = await (0,program/* mesonVersion */.BV)(meson, context);
    if (machine.isWindows && (0,core_version/* compareVersions */.Z)(version, OLDEST_MESON) < 0) {
        throw new errors/* Failure */.HR('meson-too-old', `Meson ${version} ignores the linker that meson-build gives it, so no kernel would register. ` +
            `Use Meson ${OLDEST_MESON} or newer: the setup-tools action installs it.`);
    }
    return {
        names: { action: 'meson-build', configure: 'meson setup', build: 'meson compile', install: 'meson install' },
        reader: targets/* mesonReader */._T,
        isWindows: machine.isWindows,
        namedTools: (tool) => machine.settings.get('binaries', MACHINE_FILE_KEYS[tool]),
        options: [source, ...options.crossFiles, ...machine.options],
        probeFolders: ['meson-private'],
        isConfigured: isConfigured,
        configure: (plan, planContext) => configure_configure({ meson, version, source, machine, install }, plan, planContext),
        buildCommand: (buildDir, targets, ninjaArgs) => [
            ...meson,
            'compile',
            '-C',
            buildDir,
            `--ninja-args=${ninjaArgs.join(',')}`,
            ...targets,
        ],
        installation: (buildDir) => ({
            command: [...meson, 'install', '-C', buildDir, '--no-rebuild'],
            manifest: external_node_path_default().join(buildDir, 'meson-logs', 'install-log.txt'),
        }),
        tidy: unwrapCompileCommands,
        checkRequirements: ({ folder }) => checkPrograms(folder, requiredPrograms),
    };
}

;// CONCATENATED MODULE: ./actions/meson-build.ts








function readInputs(inputs, { workspace }) {
    const common = (0,building_inputs/* readBuildOptions */.V)(inputs);
    const given = splitMachineFiles(inputs.arguments('options'), workspace);
    if (given.options.includes('--wipe'))
        throw inputs.mustNotContain('options', '--wipe, which would delete the link wrapper');
    if (common.install !== undefined && given.options.some((option) => /^(--|-D)?prefix(=|$)/.test(option)))
        throw inputs.mustNotContain('options', 'a prefix when "install" is set');
    return {
        ...common,
        ...given,
        crossFiles: [...inputs.lines('cross-file').map((file) => (0,files/* resolveUserPath */.T8)(file, workspace)), ...given.crossFiles],
    };
}
async function checkFiles(options, context) {
    (0,build_directories/* refuseOtherSystems */.Hb)(targets/* mesonReader */._T, options.buildDir);
    await readUserMachine(options, options.source, context);
}
async function run(options, context) {
    const meson = await openMeson(options, context);
    (0,build_directories/* refuseOtherSystems */.Hb)(meson.reader, options.buildDir);
    return (0,report/* reportBuild */.p)(await (0,build/* buildProject */.a)(meson, options, context));
}


/***/ }),

/***/ 11289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readInputs: () => (/* binding */ readInputs),
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _src_meson_testing_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32053);
/* harmony import */ var _src_meson_testing_pack_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38872);
/* harmony import */ var _src_meson_testing_harness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74208);
/* harmony import */ var _src_testing_options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41870);
/* harmony import */ var _src_testing_pack_pack_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39894);
/* harmony import */ var _src_testing_pack_unpack_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99804);
/* harmony import */ var _src_testing_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(97689);







function readInputs(inputs) {
    const args = (0,_src_meson_testing_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .readTestArguments */ .D)(inputs.words('suites'), inputs.arguments('args'), inputs.words('tests'));
    return { ...(0,_src_testing_options_js__WEBPACK_IMPORTED_MODULE_3__/* .readTestOptions */ .J)(inputs, inputs.path('build-dir')), args };
}
function run(options, context) {
    if ((0,_src_testing_pack_pack_file_js__WEBPACK_IMPORTED_MODULE_4__/* .isPack */ .Cw)(options.buildDir))
        return (0,_src_testing_pack_unpack_js__WEBPACK_IMPORTED_MODULE_5__/* .runPackedTests */ .R)((0,_src_meson_testing_pack_js__WEBPACK_IMPORTED_MODULE_1__/* .mesonUnpacker */ .G)(options), options, context);
    return (0,_src_testing_run_js__WEBPACK_IMPORTED_MODULE_6__/* .runTests */ .N)(new _src_meson_testing_harness_js__WEBPACK_IMPORTED_MODULE_2__/* .MesonHarness */ .r(options), options, context);
}


/***/ }),

/***/ 37931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readInputs: () => (/* binding */ readInputs),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/building/requirements.ts
var requirements = __webpack_require__(71750);
// EXTERNAL MODULE: ./src/building/sanitize.ts + 2 modules
var sanitize = __webpack_require__(98242);
// EXTERNAL MODULE: ./src/cmake/presets.ts
var presets = __webpack_require__(13647);
// EXTERNAL MODULE: ./src/command/testing/commands.ts
var commands = __webpack_require__(44858);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/core/wording.ts
var wording = __webpack_require__(37711);
// EXTERNAL MODULE: ./src/runner/action.ts + 2 modules
var action = __webpack_require__(58383);
;// CONCATENATED MODULE: ./src/runner/pipeline.ts


/** Runs stages in order until one is red, each in the environment that the earlier ones set up. */
async function runPipeline(stages, context) {
    for (const { checkFiles } of stages)
        await checkFiles?.(context);
    const finished = [];
    let { env } = context;
    let outputs = {};
    for (const stage of stages) {
        const { name, run } = stage;
        if (run === undefined)
            continue;
        context.log.info(`── ${name} ──`);
        const start = performance.now();
        const result = await (0,action/* attempt */.CD)((report) => {
            context.signal.throwIfAborted();
            return run({ ...context, env, report }, outputs);
        });
        finished.push({ stage, result, milliseconds: performance.now() - start });
        outputs = { ...outputs, ...result.outputs };
        if ((0,action/* isRed */.iI)(result))
            break;
        context.log.info(result.headline);
        env = env.apply(...(result.environment ?? []));
    }
    const red = finished.find(({ result }) => (0,action/* isRed */.iI)(result));
    const headlines = finished.filter(({ stage }) => stage.inHeadline).map(({ result }) => result.headline);
    return {
        headline: red ? `${red.stage.name} failed: ${red.result.headline}` : headlines.join('; '),
        outputs,
        problems: finished.flatMap(({ result }) => result.problems ?? []),
        exitCode: red?.result.exitCode,
        environment: finished.flatMap(({ result }) => result.environment ?? []),
        opening: finished.flatMap(({ result }) => result.opening ?? []),
        details: [overview(stages, finished), ...(red?.result.details ?? []), ...finished.flatMap(foldedDetails)],
    };
}
function overview(stages, finished) {
    const rows = stages.map((stage) => {
        const done = finished.find((entry) => entry.stage === stage);
        if (done === undefined)
            return [`➖ ${stage.name}`, stage.run ? 'not run' : 'turned off', ''];
        return [`${(0,action/* markOf */.Fg)(done.result)} ${stage.name}`, done.result.headline, (0,wording/* formatDuration */.a3)(done.milliseconds)];
    });
    return { columns: ['Stage', 'Result', 'Time'], rows };
}
function foldedDetails({ stage, result }) {
    const [first, ...others] = result.details ?? [];
    if ((0,action/* isRed */.iI)(result) || first === undefined)
        return [];
    // A fold that holds only a fold would take two clicks.
    return [
        { details: stage.name, blocks: others.length === 0 && 'blocks' in first ? first.blocks : [first, ...others] },
    ];
}

// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./actions/check-kernels.ts + 2 modules
var check_kernels = __webpack_require__(51782);
// EXTERNAL MODULE: ./actions/cmake-build.ts + 8 modules
var cmake_build = __webpack_require__(13258);
// EXTERNAL MODULE: ./actions/cmake-test.ts
var cmake_test = __webpack_require__(30366);
// EXTERNAL MODULE: ./actions/command-test.ts + 1 modules
var command_test = __webpack_require__(23823);
// EXTERNAL MODULE: ./actions/meson-build.ts + 6 modules
var meson_build = __webpack_require__(63736);
// EXTERNAL MODULE: ./actions/meson-test.ts
var meson_test = __webpack_require__(11289);
// EXTERNAL MODULE: ./actions/setup-oneapi.ts + 26 modules
var setup_oneapi = __webpack_require__(98379);
// EXTERNAL MODULE: ./actions/setup-tools.ts + 3 modules
var setup_tools = __webpack_require__(64383);
;// CONCATENATED MODULE: ./actions/run.ts
















/** In the order in which `auto` tries them. `ownInputs` mean nothing to the other. */
const BUILD_SYSTEMS = [
    { name: 'meson', file: 'meson.build', ownInputs: ['cross-file', 'suites'] },
    {
        name: 'cmake',
        file: 'CMakeLists.txt',
        ownInputs: ['preset', 'build-type', 'toolchain-file', 'require-packages', 'labels'],
    },
];
function readInputs(inputs, context) {
    const source = inputs.path('source');
    const asked = inputs.choice('build-system', ['auto', 'meson', 'cmake']);
    const candidates = BUILD_SYSTEMS.filter(({ name }) => asked === 'auto' || asked === name);
    const system = candidates.find(({ file }) => (0,files/* isFile */.fo)(external_node_path_default().join(source, file)));
    const stages = stagesFor(system?.name ?? (asked === 'cmake' ? 'cmake' : 'meson'), inputs, context);
    // A forgotten checkout should not cost an install.
    if (system === undefined)
        throw (0,requirements/* noProject */.Z)(source, candidates.map(({ file }) => file).join(' or '));
    refuseInputsOfOthers(system, inputs);
    return stages;
}
function run(stages, context) {
    return runPipeline(stages, context);
}
function stagesFor(system, inputs, context) {
    const stage = (name, action, overrides = {}) => {
        const options = action.readInputs(inputs.forAction(name, overrides), context);
        return { name, run: (stageContext) => action.run(options, stageContext) };
    };
    const buildStage = (name, action) => {
        const options = action.readInputs(inputs.forAction(name), context);
        (0,sanitize/* refuseSanitizerOnWindows */._z)(options.sanitizer, context.platform === 'win32');
        return {
            name,
            checkFiles: (stageContext) => action.checkFiles?.(options, stageContext),
            run: (stageContext) => action.run({ ...options, lastStep: 'compile' }, stageContext),
        };
    };
    const testStage = () => {
        if (inputs.optional('commands') !== undefined) {
            (0,commands/* refuseHarnessInputs */.Y8)(inputs);
            return stage('command-test', command_test);
        }
        if (inputs.optional('test-timeout'))
            throw new errors/* UsageError */.eb('The input "test-timeout" needs "commands".');
        return system === 'meson' ? stage('meson-test', meson_test) : cmakeTestStage(inputs, context);
    };
    const tools = BUILD_SYSTEMS.map(({ name }) => [name, inputs.optional(name) ?? String(name === system)]);
    return [
        stage('setup-oneapi', setup_oneapi),
        stage('setup-tools', setup_tools, Object.fromEntries(tools)),
        system === 'meson' ? buildStage('meson-build', meson_build) : buildStage('cmake-build', cmake_build),
        checkStage(inputs, context),
        inputs.boolean('run-tests') ? { ...testStage(), inHeadline: true } : { name: `${system}-test` },
    ];
}
function refuseInputsOfOthers(system, inputs) {
    for (const other of BUILD_SYSTEMS.filter((it) => it !== system)) {
        const given = other.ownInputs.find((name) => inputs.optional(name) !== undefined);
        if (given === undefined)
            continue;
        throw new errors/* UsageError */.eb(`The input "${given}" is for a project with ${other.file}, but this one is built from ${system.file}. ` +
            `Leave it out, or set build-system: ${other.name}.`);
    }
}
function checkStage(inputs, context) {
    const name = 'check-kernels';
    const optionsFor = (gpus) => check_kernels.readInputs(inputs.forAction(name, { path: inputs.text('build-dir'), gpus }), context);
    // Read once now, so that a bad input is reported before anything is installed.
    const options = optionsFor('');
    return {
        name,
        inHeadline: true,
        checkFiles: (stageContext) => check_kernels.checkFiles(options, stageContext),
        // Only the build knows which optional GPUs were left out.
        run: (stageContext, built) => check_kernels.run(optionsFor(String(built.gpus)), stageContext),
    };
}
/** `preset` names a configure preset, which need not have a test preset of the same name. */
function cmakeTestStage(inputs, context) {
    const name = 'cmake-test';
    const options = cmake_test.readInputs(inputs.forAction(name), context);
    const run = async (stageContext) => {
        const exists = options.preset !== undefined && (await (0,presets/* hasTestPreset */.O)(options.preset, options.source, stageContext));
        return cmake_test.run(exists ? options : { ...options, preset: undefined }, stageContext);
    };
    return { name, run };
}


/***/ }),

/***/ 64383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readInputs: () => (/* binding */ readInputs),
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/core/text.ts + 13 modules
var core_text = __webpack_require__(20652);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
var external_node_path_default = /*#__PURE__*/__webpack_require__.n(external_node_path_);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(74296);
// EXTERNAL MODULE: ./src/system/lock.ts
var lock = __webpack_require__(36714);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/core/version.ts
var core_version = __webpack_require__(83323);
// EXTERNAL MODULE: ./src/dlls/modules.ts
var modules = __webpack_require__(49748);
// EXTERNAL MODULE: ./src/meson/program.ts
var program = __webpack_require__(13494);
// EXTERNAL MODULE: ./src/system/download.ts + 1 modules
var download = __webpack_require__(85038);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/system/unpack.ts


/** Unpacks a `.zip` or `.tar.gz` whose hash has been checked. */
async function unpack(archive, folder, { log }) {
    log.debug(`Unpacking ${archive} into ${folder}`);
    if (archive.endsWith('.zip'))
        return (await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(874)]).then(__webpack_require__.bind(__webpack_require__, 78874))).unzip(archive, folder, external_node_path_default().basename(archive));
    try {
        await (await Promise.all(/* import() */[__webpack_require__.e(942), __webpack_require__.e(838), __webpack_require__.e(88), __webpack_require__.e(805)]).then(__webpack_require__.bind(__webpack_require__, 59805))).extractTar(archive, folder);
    }
    catch (error) {
        throw new errors/* Failure */.HR('damaged-file', `Could not unpack ${external_node_path_default().basename(archive)}: ${(0,errors/* messageOf */.bD)(error)}`);
    }
}

// EXTERNAL MODULE: ./src/toolchain/conda.ts
var conda = __webpack_require__(38672);
// EXTERNAL MODULE: ./src/toolchain/build-tools/tools.ts + 1 modules
var tools = __webpack_require__(91168);
;// CONCATENATED MODULE: ./src/toolchain/build-tools/install.ts












const OLDEST_PYTHON = '3.10';
/** Installs a tool's own release into the tool cache. */
async function installRelease(release, context) {
    const python = release.tool === 'meson' ? await findPython(context) : undefined;
    const root = external_node_path_default().join(context.toolsDir, `${release.tool}-${release.version}-${release.arch}`);
    const programsIn = (folder) => external_node_path_default().join(folder, folderInArchive(release));
    if (!(0,files/* isFolder */.lQ)(root)) {
        await (0,files/* withScratchFolder */.pk)(context, async (scratch) => {
            const archive = external_node_path_default().join(scratch, external_node_path_default().posix.basename(release.urls[0] ?? ''));
            await (0,download/* download */.R)(release, archive, context);
            await (0,files/* createAtomically */.gY)(root, async (folder) => {
                await unpack(archive, folder, context);
                if (python)
                    await writeMesonLaunchers(programsIn(folder));
            });
        });
    }
    const folder = programsIn(root);
    const prepend = { PATH: [folder] };
    return python === undefined
        ? { command: [external_node_path_default().join(folder, release.tool)], environment: { prepend } }
        : { command: [python, external_node_path_default().join(folder, 'meson.py')], environment: { prepend, set: { [program/* MESON_PYTHON */.eo]: python } } };
}
function folderInArchive({ tool, version, urls }) {
    const archiveName = external_node_path_default().posix.basename(urls[0] ?? '', '.zip');
    if (tool === 'cmake')
        return external_node_path_default().join(archiveName, 'bin');
    return tool === 'ninja' ? '' : `${tool}-${version}`;
}
async function findPython(context) {
    for (const python of (0,programs/* findPythons */.np)(context)) {
        const version = await (0,tools/* queryVersion */.HH)([python, '--version'], context);
        if (version !== undefined && (0,core_version/* compareVersions */.Z)(version, OLDEST_PYTHON) >= 0)
            return python;
    }
    throw new errors/* Failure */.HR('tool-missing', `Meson's own release needs Python ${OLDEST_PYTHON} or newer, and PATH has none.`);
}
/** Serves cmd, PowerShell and Git Bash. Python's path is in a variable, since a batch file cannot hold every path. */
async function writeMesonLaunchers(folder) {
    await (0,promises_.writeFile)(external_node_path_default().join(folder, 'meson.cmd'), `@"%${program/* MESON_PYTHON */.eo}%" "%~dp0meson.py" %*\r\n`);
    const script = `#!/bin/sh\nexec "$${program/* MESON_PYTHON */.eo}" "$(dirname "$0")/meson.py" "$@"\n`;
    await (0,promises_.writeFile)(external_node_path_default().join(folder, 'meson'), script, { mode: 0o755 });
}
async function installFromConda({ tool, version }, context) {
    // xxd comes with Vim, whose version is not xxd's and whose dependencies xxd does not need.
    const isXxd = tool.name === 'xxd';
    const release = isXxd ? tool.pinned : (version ?? tool.pinned);
    const prefix = external_node_path_default().join(context.toolsDir, 'conda-tools', `${tool.condaPackage}-${release}`);
    const windows = context.platform === 'win32';
    // A conda prefix cannot be renamed into place. So this folder is made last, and marks the prefix as complete.
    const exposed = external_node_path_default().join(prefix, 'exposed');
    if (!(0,files/* isFolder */.lQ)(exposed)) {
        await (0,files/* removePath */._b)(prefix);
        await (0,conda/* createCondaPrefix */.k)(prefix, [...(isXxd ? ['--no-deps'] : []), `${tool.condaPackage}=${release}`], context);
        await (0,files/* createAtomically */.gY)(exposed, async (folder) => {
            await (0,promises_.mkdir)(folder);
            // On PATH, the prefix's own bin folder would put another Python ahead of the user's.
            for (const program of windows ? [] : [tool.name, ...(tool.name === 'cmake' ? ['ctest', 'cpack'] : [])]) {
                await (0,promises_.symlink)(external_node_path_default().join(prefix, 'bin', program), external_node_path_default().join(folder, program));
            }
        });
    }
    const folder = windows ? external_node_path_default().join(prefix, tool.name === 'meson' ? 'Scripts' : 'Library/bin') : exposed;
    return { command: [external_node_path_default().join(folder, tool.name)], environment: { prepend: { PATH: [folder] } } };
}
/** Copies xxd and its DLLs out of Git's `usr\bin`, which must not lead PATH because it has a GNU `link.exe`. */
async function copyXxdFromGit(context) {
    const original = gitFolders(context)
        .map((git) => external_node_path_default().join(git, 'usr', 'bin', 'xxd.exe'))
        .find(files/* isFile */.fo);
    if (original === undefined)
        throw new errors/* Failure */.HR('tool-missing', 'Git for Windows was not found. xxd comes with it.');
    // The folder's name changes when Git is updated.
    const folder = external_node_path_default().join(context.toolsDir, `xxd-${Math.floor((0,files/* statOf */._N)(original)?.mtimeMs ?? 0)}`);
    if (!(0,files/* isFolder */.lQ)(folder)) {
        await (0,files/* createAtomically */.gY)(folder, async (temporary) => {
            await (0,promises_.mkdir)(temporary);
            for (const { file, name } of withAdjacentDlls(original))
                await (0,promises_.copyFile)(file, external_node_path_default().join(temporary, name));
        });
    }
    return { command: [external_node_path_default().join(folder, 'xxd.exe')], environment: { prepend: { PATH: [folder] } } };
}
function gitFolders(context) {
    // git.exe is in cmd, bin or mingw64\bin.
    const onPath = (0,programs/* findPrograms */.z0)('git', context).flatMap((git) => [external_node_path_default().join(git, '../..'), external_node_path_default().join(git, '../../..')]);
    const programFiles = context.env.get('ProgramFiles');
    return programFiles ? [...onPath, external_node_path_default().join(programFiles, 'Git')] : onPath;
}
function withAdjacentDlls(program) {
    const finder = new modules/* ModuleFinder */.jz();
    return (0,modules/* walkImports */.iH)([(0,modules/* readWindowsModule */.MI)(program)], ({ imports }) => imports, ({ dll }) => finder.find(dll, [external_node_path_default().dirname(program)]));
}

;// CONCATENATED MODULE: ./src/toolchain/build-tools/provide.ts






/** Takes the tool from the first source whose copy runs and has the right version. */
async function provideTool(request, context) {
    const { tool } = request;
    const wanted = `${tool.title} ${request.version ?? ''}`.trim();
    const failures = [];
    for (const [source, obtain] of sourcesFor(request, context)) {
        try {
            const { command, environment } = await (0,lock/* withInstallLock */.hJ)(external_node_path_default().join(context.toolsDir, tool.name), context, obtain);
            const version = await (0,tools/* queryVersion */.HH)([...command, tool.versionFlag], context);
            if (version !== undefined && (0,tools/* satisfies */.ib)(version, request))
                return { tool, version, source, command, environment };
            const fault = version === undefined ? 'does not run' : `is version ${version}`;
            throw new errors/* Failure */.HR('tool-failed', `${command.join(' ')} ${fault}.`);
        }
        catch (error) {
            if (!(error instanceof errors/* Failure */.HR) || context.signal.aborted)
                throw error;
            failures.push(`${source}: ${error.message}`);
            context.log.info(`Could not get ${wanted} from ${source}: ${error.message}`);
        }
    }
    const advice = `Put it on PATH, choose another version, or set "${tool.name}: false".`;
    throw new errors/* Failure */.HR('tool-install-failed', [`Could not provide ${wanted}. ${advice}`, ...failures].join('\n'));
}
function sourcesFor(request, context) {
    const { tool, version = tool.pinned } = request;
    const sources = [];
    // A copy that we installed is not taken from PATH, because only its source knows the environment that it needs.
    const present = (0,programs/* findProgram */.Kp)(tool.name, context);
    if (present !== undefined && !present.startsWith(context.toolsDir + (external_node_path_default()).sep)) {
        sources.push(['PATH', () => Promise.resolve({ command: [present], environment: {} })]);
    }
    if (context.platform === 'win32') {
        if (tool.name === 'xxd')
            return [...sources, ['Git for Windows', () => copyXxdFromGit(context)]];
        const release = (0,tools/* findRelease */.dv)(tool.name, version, context);
        if (release)
            sources.push(['its own release', () => installRelease(release, context)]);
    }
    return [...sources, ['conda-forge', () => installFromConda(request, context)]];
}

;// CONCATENATED MODULE: ./actions/setup-tools.ts



function readInputs(inputs) {
    return tools/* TOOLS */.It.map((tool) => readRequest(tool, inputs)).filter((request) => request !== undefined);
}
async function run(requests, context) {
    const provided = [];
    for (const request of requests)
        provided.push(await provideTool(request, context));
    const versionOf = (wanted) => provided.find(({ tool }) => tool === wanted)?.version ?? '';
    const rows = provided.map(({ tool, version, source }) => [tool.title, version, source]);
    return {
        headline: provided.map(({ tool, version }) => `${tool.title} ${version}`).join(', ') || 'No tool was asked for',
        outputs: Object.fromEntries(tools/* TOOLS */.It.map((tool) => [tool.name, versionOf(tool)])),
        environment: provided.map(({ environment }) => environment),
        details: [{ details: 'Where the tools came from', blocks: [{ columns: ['Tool', 'Version', 'From'], rows }] }],
    };
}
function readRequest(tool, inputs) {
    const typed = inputs.text(tool.name);
    // YAML reads an unquoted 1.0 as 1, which must be treated as a version and not as "true".
    const isWanted = /^\d/.test(typed) ? undefined : (0,core_text/* parseBoolean */.yG)(typed);
    if (isWanted !== undefined)
        return isWanted ? { tool } : undefined;
    const version = /^v?(\d+([.-]\d+){1,2})$/i.exec(typed)?.[1];
    if (version === undefined) {
        throw inputs.invalid(tool.name, 'true, false or a version (in quotes: YAML reads 3.00 as 3)');
    }
    if (!(0,tools/* satisfies */.ib)(version, { tool }))
        throw inputs.invalid(tool.name, `${tool.oldest} or newer`);
    return { tool, version };
}


/***/ })

};
