export const id = 248;
export const ids = [248];
export const modules = {

/***/ 24248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** Returns a quoted argument of the CMake language. The items of a list stay apart. */
function quote(value) {
    const text = typeof value === 'string' ? value : value.join(';');
    return `"${text.replace(/["$\\]/g, '\\$&')}"`;
}


/***/ })

};
