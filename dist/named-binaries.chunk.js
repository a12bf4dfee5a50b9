export const id = 582;
export const ids = [582];
export const modules = {

/***/ 22582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ readSubjects)
/* harmony export */ });
/* harmony import */ var _build_directories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45277);
/* harmony import */ var _kernels_subjects_build_directory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96020);
/* harmony import */ var _kernels_subjects_subject_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84930);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_globs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83646);





/** Reads what the input `path` names. Archives are unpacked below `scratch`. */
async function readSubjects(patterns, scanner, scratch, context) {
    const subjects = [];
    const { paths, isExcluded } = await (0,_system_globs_js__WEBPACK_IMPORTED_MODULE_4__/* .selectPaths */ .LO)(patterns, context);
    const exclusions = patterns.filter((pattern) => pattern.startsWith('!'));
    for (const match of paths) {
        const name = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .showPath */ .P8)(match, context);
        const targets = (await (0,_build_directories_js__WEBPACK_IMPORTED_MODULE_0__/* .findReader */ .Zc)(match)?.readTargets(match))?.filter(({ file }) => !isExcluded(file));
        if (targets)
            subjects.push((0,_kernels_subjects_build_directory_js__WEBPACK_IMPORTED_MODULE_1__/* .buildSubject */ .D)(match, targets, scanner, context));
        else if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(match))
            subjects.push((0,_kernels_subjects_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .folderSubject */ .$W)(match, name, scanner, isExcluded));
        else if (/\.(zip|whl)$/i.test(match))
            subjects.push(await (0,_kernels_subjects_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .archiveSubject */ .xH)(match, name, exclusions, scratch, scanner));
        else
            subjects.push((0,_kernels_subjects_subject_js__WEBPACK_IMPORTED_MODULE_2__/* .fileSubject */ .zV)(match, scanner));
    }
    return subjects;
}


/***/ })

};
