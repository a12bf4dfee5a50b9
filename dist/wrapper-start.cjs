/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	// The require scope
/******/ 	var __nccwpck_require__ = {};
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
var external_node_module_default = /*#__PURE__*/__nccwpck_require__.n(external_node_module_namespaceObject);
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
var external_node_path_default = /*#__PURE__*/__nccwpck_require__.n(external_node_path_namespaceObject);
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: ./src/wrapper-start.ts
// Starts link-wrapper.cjs, which lies beside it. Compiling that is a third of what the wrapper adds to a command, so V8's
// code is kept from a role's first command for the others. V8 itself refuses the code of another Node.
// Node's own enableCompileCache needs Node 22, and the benchmark of CMake's links misses its target without this.




const [, script = '', role = ''] = process.argv;
const folder = external_node_path_default().dirname(script);
const filename = external_node_path_default().join(folder, 'link-wrapper.cjs');
const codeFile = external_node_path_default().join(folder, `${role}.v8`);
const cachedData = ifPossible(() => (0,external_node_fs_namespaceObject.readFileSync)(codeFile));
const wrapper = new external_node_vm_namespaceObject.Script(external_node_module_default().wrap((0,external_node_fs_namespaceObject.readFileSync)(filename, 'utf8')), { filename, cachedData });
/** The file may be absent, or another wrapper may be replacing it. A failure only makes a command slower. */
function ifPossible(work) {
    try {
        return work();
    }
    catch {
        return undefined;
    }
}
function keepCode() {
    (0,external_node_fs_namespaceObject.writeFileSync)(`${codeFile}.${process.pid}`, wrapper.createCachedData());
    (0,external_node_fs_namespaceObject.renameSync)(`${codeFile}.${process.pid}`, codeFile);
}
// The build system's probes run in other folders, and reach little of the code.
const isInBuildDirectory = external_node_path_default().relative('.', external_node_path_default().join(folder, '..', '..')) === '';
if (isInBuildDirectory && wrapper.cachedDataRejected !== false)
    process.on('exit', () => ifPossible(keepCode));
wrapper.runInThisContext()({}, require, {}, filename, folder);

module.exports = __webpack_exports__;
/******/ })()
;