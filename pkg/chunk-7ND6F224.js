import {
  LedgerError,
  __export,
  messageOf
} from "./chunk-SKGIFPCM.js";

// js/generated/core.js
var core_exports = {};
__export(core_exports, {
  CoreConfig: () => CoreConfig,
  CoreExplainer: () => CoreExplainer,
  CoreFacts: () => CoreFacts,
  CoreLedger: () => CoreLedger,
  CoreLines: () => CoreLines,
  CoreSumming: () => CoreSumming,
  acpGrant: () => acpGrant,
  acpTurnUsage: () => acpTurnUsage,
  checkRequest: () => checkRequest,
  codeburnCalls: () => codeburnCalls,
  codeburnSources: () => codeburnSources,
  compiledModule: () => compiledModule,
  compressText: () => compressText,
  configWithImportedPrices: () => configWithImportedPrices,
  configWithSetting: () => configWithSetting,
  default: () => __wbg_init,
  exportedRun: () => exportedRun,
  initSync: () => initSync,
  isDatabase: () => isDatabase,
  optimizeText: () => optimizeText,
  planRun: () => planRun,
  readFromTheEnd: () => readFromTheEnd,
  requestSchema: () => requestSchema,
  runFailure: () => runFailure,
  runWarnings: () => runWarnings,
  writeLines: () => writeLines
});
var CoreConfig = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    CoreConfigFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_coreconfig_free(ptr, 0);
  }
  /**
   * @returns {string}
   */
  json() {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreconfig_json(this.__wbg_ptr);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @param {string} own_path
   * @param {{ size: number; read(into: Uint8Array, offset: number): number } | null | undefined} own
   * @param {string} codeburn_path
   * @param {{ size: number; read(into: Uint8Array, offset: number): number } | null} [codeburn]
   */
  constructor(own_path, own, codeburn_path, codeburn) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(own_path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(codeburn_path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.coreconfig_new(ptr0, len0, isLikeNone(own) ? 0 : addToExternrefTable0(own), ptr1, len1, isLikeNone(codeburn) ? 0 : addToExternrefTable0(codeburn));
    this.__wbg_ptr = ret;
    CoreConfigFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
};
if (Symbol.dispose) CoreConfig.prototype[Symbol.dispose] = CoreConfig.prototype.free;
var CoreExplainer = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    CoreExplainerFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_coreexplainer_free(ptr, 0);
  }
  /**
   * @param {string} path
   * @param {{ open(): object; stamp(): string }} files
   */
  addDatabase(path, files) {
    const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    wasm.coreexplainer_addDatabase(this.__wbg_ptr, ptr0, len0, files);
  }
  /**
   * @param {string} path
   * @param {{ size: number; read(into: Uint8Array, offset: number): number }} file
   */
  addFile(path, file) {
    const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    wasm.coreexplainer_addFile(this.__wbg_ptr, ptr0, len0, file);
  }
  /**
   * @param {Array<any>} rows
   */
  addMessageRows(rows) {
    wasm.coreexplainer_addMessageRows(this.__wbg_ptr, rows);
  }
  /**
   * Answers, and frees the explainer.
   * @returns {string}
   */
  finish() {
    let deferred2_0;
    let deferred2_1;
    try {
      const ptr = this.__destroy_into_raw();
      const ret = wasm.coreexplainer_finish(ptr);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @param {CoreLedger} ledger
   * @param {string} session
   * @param {any} settings
   */
  constructor(ledger, session, settings) {
    _assertClass(ledger, CoreLedger);
    const ptr0 = passStringToWasm0(session, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.coreexplainer_new(ledger.__wbg_ptr, ptr0, len0, settings);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    this.__wbg_ptr = ret[0];
    CoreExplainerFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @param {string} path
   * @param {string} reason
   */
  noteUnreadable(path, reason) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(reason, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.coreexplainer_noteUnreadable(this.__wbg_ptr, ptr0, len0, ptr1, len1);
  }
  /**
   * @returns {string}
   */
  paths() {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreexplainer_paths(this.__wbg_ptr);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
};
if (Symbol.dispose) CoreExplainer.prototype[Symbol.dispose] = CoreExplainer.prototype.free;
var CoreFacts = class _CoreFacts {
  static __wrap(ptr) {
    const obj = Object.create(_CoreFacts.prototype);
    obj.__wbg_ptr = ptr;
    CoreFactsFinalization.register(obj, obj.__wbg_ptr, obj);
    return obj;
  }
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    CoreFactsFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_corefacts_free(ptr, 0);
  }
  /**
   * @param {Uint8Array | number[]} bytes
   * @returns {CoreFacts}
   */
  static decode(bytes) {
    const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.corefacts_decode(ptr0, len0);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return _CoreFacts.__wrap(ret[0]);
  }
  /**
   * For another instance of the same build.
   * @returns {Uint8Array}
   */
  encode() {
    const ret = wasm.corefacts_encode(this.__wbg_ptr);
    var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    return v1;
  }
  /**
   * @param {string} key
   * @param {Uint8Array | number[]} bytes
   * @returns {CoreFacts | undefined}
   */
  static fromCache(key, bytes) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(key, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.corefacts_fromCache(ptr0, len0, ptr1, len1);
    return ret === 0 ? void 0 : _CoreFacts.__wrap(ret);
  }
  /**
   * @param {string} path
   * @param {{ open(): object; stamp(): string }} files
   * @param {boolean} sessions_only
   * @returns {CoreFacts}
   */
  static ofDatabase(path, files, sessions_only) {
    const val2 = +sessions_only;
    const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.corefacts_ofDatabase(ptr0, len0, files, val2);
    return _CoreFacts.__wrap(ret);
  }
  /**
   * @param {string} path
   * @param {{ size: number; read(into: Uint8Array, offset: number): number }} file
   * @param {boolean} only_if_familiar
   * @returns {CoreFacts}
   */
  static ofFile(path, file, only_if_familiar) {
    const val2 = +only_if_familiar;
    const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.corefacts_ofFile(ptr0, len0, file, val2);
    return _CoreFacts.__wrap(ret);
  }
  /**
   * @param {Array<any>} rows
   * @returns {CoreFacts}
   */
  static ofMessageRows(rows) {
    const ret = wasm.corefacts_ofMessageRows(rows);
    return _CoreFacts.__wrap(ret);
  }
  /**
   * @param {string} path
   * @param {{ open(): object; stamp(): string }} files
   * @param {object} memory
   * @returns {CoreFacts}
   */
  static ofRememberedDatabase(path, files, memory) {
    const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.corefacts_ofRememberedDatabase(ptr0, len0, files, memory);
    return _CoreFacts.__wrap(ret);
  }
  /**
   * @param {Array<any>} rows
   * @returns {CoreFacts}
   */
  static ofSessionRows(rows) {
    const ret = wasm.corefacts_ofSessionRows(rows);
    return _CoreFacts.__wrap(ret);
  }
  /**
   * For a file or folder that the host could not open.
   * @param {string} path
   * @param {string} reason
   * @returns {CoreFacts}
   */
  static ofUnreadable(path, reason) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(reason, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.corefacts_ofUnreadable(ptr0, len0, ptr1, len1);
    return _CoreFacts.__wrap(ret);
  }
  /**
   * @param {string} key
   * @returns {Uint8Array | undefined}
   */
  toCache(key) {
    const ptr0 = passStringToWasm0(key, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.corefacts_toCache(this.__wbg_ptr, ptr0, len0);
    let v2;
    if (ret[0] !== 0) {
      v2 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v2;
  }
};
if (Symbol.dispose) CoreFacts.prototype[Symbol.dispose] = CoreFacts.prototype.free;
var CoreLedger = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    CoreLedgerFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_coreledger_free(ptr, 0);
  }
  /**
   * Takes over the facts, and says what kind of input they are of.
   * @param {CoreFacts} facts
   * @param {string | null} [origin]
   * @returns {string}
   */
  add(facts, origin) {
    let deferred4_0;
    let deferred4_1;
    try {
      let ptr0, ptr1, len1;
      try {
        _assertClass(facts, CoreFacts);
        ptr0 = facts.__destroy_into_raw();
        ptr1 = isLikeNone(origin) ? 0 : passStringToWasm0(origin, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len1 = WASM_VECTOR_LEN;
      } catch (e) {
        if (ptr1) {
          wasm.__wbindgen_free(ptr1, len1 * 1, 1);
        }
        if (ptr0) wasm.__wbg_corefacts_free(ptr0, 1);
        throw e;
      }
      const ret = wasm.coreledger_add(this.__wbg_ptr, ptr0, ptr1, len1);
      var ptr3 = ret[0];
      var len3 = ret[1];
      if (ret[3]) {
        ptr3 = 0;
        len3 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred4_0 = ptr3;
      deferred4_1 = len3;
      return getStringFromWasm0(ptr3, len3);
    } finally {
      wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
    }
  }
  /**
   * @param {any} options
   * @returns {string}
   */
  budget(options) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreledger_budget(this.__wbg_ptr, options);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @param {any} options
   * @returns {string}
   */
  compare(options) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreledger_compare(this.__wbg_ptr, options);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @param {CoreConfig} config
   */
  configure(config) {
    _assertClass(config, CoreConfig);
    wasm.coreledger_configure(this.__wbg_ptr, config.__wbg_ptr);
  }
  /**
   * @param {any} options
   * @param {string} earlier_path
   * @param {{ size: number; read(into: Uint8Array, offset: number): number } | null} [earlier]
   * @returns {string}
   */
  export(options, earlier_path, earlier) {
    let deferred3_0;
    let deferred3_1;
    try {
      const ptr0 = passStringToWasm0(earlier_path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.coreledger_export(this.__wbg_ptr, options, ptr0, len0, isLikeNone(earlier) ? 0 : addToExternrefTable0(earlier));
      var ptr2 = ret[0];
      var len2 = ret[1];
      if (ret[3]) {
        ptr2 = 0;
        len2 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred3_0 = ptr2;
      deferred3_1 = len2;
      return getStringFromWasm0(ptr2, len2);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  /**
   * @returns {boolean}
   */
  hasInput() {
    const ret = wasm.coreledger_hasInput(this.__wbg_ptr);
    return ret !== 0;
  }
  /**
   * @returns {string}
   */
  inputs() {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreledger_inputs(this.__wbg_ptr);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @returns {string}
   */
  inspect() {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreledger_inspect(this.__wbg_ptr);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @param {any} format
   * @param {any} options
   * @returns {CoreLines}
   */
  lines(format, options) {
    const ret = wasm.coreledger_lines(this.__wbg_ptr, format, options);
    if (ret[2]) {
      throw takeFromExternrefTable0(ret[1]);
    }
    return CoreLines.__wrap(ret[0]);
  }
  constructor() {
    const ret = wasm.coreledger_new();
    this.__wbg_ptr = ret;
    CoreLedgerFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @param {any} diagnostic
   */
  note(diagnostic) {
    const ret = wasm.coreledger_note(this.__wbg_ptr, diagnostic);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
  /**
   * @param {string} path
   * @param {{ size: number; read(into: Uint8Array, offset: number): number }} file
   * @param {any} options
   * @returns {string}
   */
  reconcile(path, file, options) {
    let deferred3_0;
    let deferred3_1;
    try {
      const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.coreledger_reconcile(this.__wbg_ptr, ptr0, len0, file, options);
      var ptr2 = ret[0];
      var len2 = ret[1];
      if (ret[3]) {
        ptr2 = 0;
        len2 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred3_0 = ptr2;
      deferred3_1 = len2;
      return getStringFromWasm0(ptr2, len2);
    } finally {
      wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
  }
  /**
   * @param {any} options
   * @returns {string}
   */
  report(options) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreledger_report(this.__wbg_ptr, options);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @returns {string}
   */
  settings() {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreledger_settings(this.__wbg_ptr);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @param {any} run
   * @returns {string}
   */
  spentBudgets(run) {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.coreledger_spentBudgets(this.__wbg_ptr, run);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
  /**
   * @param {any} settings
   */
  useSettings(settings) {
    const ret = wasm.coreledger_useSettings(this.__wbg_ptr, settings);
    if (ret[1]) {
      throw takeFromExternrefTable0(ret[0]);
    }
  }
};
if (Symbol.dispose) CoreLedger.prototype[Symbol.dispose] = CoreLedger.prototype.free;
var CoreLines = class _CoreLines {
  static __wrap(ptr) {
    const obj = Object.create(_CoreLines.prototype);
    obj.__wbg_ptr = ptr;
    CoreLinesFinalization.register(obj, obj.__wbg_ptr, obj);
    return obj;
  }
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    CoreLinesFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_corelines_free(ptr, 0);
  }
  /**
   * @returns {string | undefined}
   */
  nextChunk() {
    const ret = wasm.corelines_nextChunk(this.__wbg_ptr);
    let v1;
    if (ret[0] !== 0) {
      v1 = getStringFromWasm0(ret[0], ret[1]);
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
  }
  /**
   * @returns {string}
   */
  summary() {
    let deferred2_0;
    let deferred2_1;
    try {
      const ret = wasm.corelines_summary(this.__wbg_ptr);
      var ptr1 = ret[0];
      var len1 = ret[1];
      if (ret[3]) {
        ptr1 = 0;
        len1 = 0;
        throw takeFromExternrefTable0(ret[2]);
      }
      deferred2_0 = ptr1;
      deferred2_1 = len1;
      return getStringFromWasm0(ptr1, len1);
    } finally {
      wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
  }
};
if (Symbol.dispose) CoreLines.prototype[Symbol.dispose] = CoreLines.prototype.free;
var CoreSumming = class {
  __destroy_into_raw() {
    const ptr = this.__wbg_ptr;
    this.__wbg_ptr = 0;
    CoreSummingFinalization.unregister(this);
    return ptr;
  }
  free() {
    const ptr = this.__destroy_into_raw();
    wasm.__wbg_coresumming_free(ptr, 0);
  }
  /**
   * @param {string} path
   * @param {string | null | undefined} origin
   * @param {{ open(): object; stamp(): string }} files
   * @param {object} memory
   */
  addDatabase(path, origin, files, memory) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(origin) ? 0 : passStringToWasm0(origin, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    wasm.coresumming_addDatabase(this.__wbg_ptr, ptr0, len0, ptr1, len1, files, memory);
  }
  /**
   * Says whether to go on.
   * @param {string | null | undefined} key
   * @param {string | null | undefined} origin
   * @param {CoreFacts} facts
   * @returns {boolean}
   */
  addFile(key, origin, facts) {
    let ptr0, len0, ptr1, len1, ptr2;
    try {
      ptr0 = isLikeNone(key) ? 0 : passStringToWasm0(key, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(origin) ? 0 : passStringToWasm0(origin, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
      _assertClass(facts, CoreFacts);
      ptr2 = facts.__destroy_into_raw();
    } catch (e) {
      if (ptr2) wasm.__wbg_corefacts_free(ptr2, 1);
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.coresumming_addFile(this.__wbg_ptr, ptr0, len0, ptr1, len1, ptr2);
    return ret !== 0;
  }
  /**
   * Gives the ledger its inputs, and says whether it could.
   * @param {object} memory
   * @param {CoreLedger} into
   * @returns {boolean}
   */
  finish(memory, into) {
    _assertClass(into, CoreLedger);
    const ret = wasm.coresumming_finish(this.__wbg_ptr, memory, into.__wbg_ptr);
    return ret !== 0;
  }
  /**
   * @param {object} memory
   */
  constructor(memory) {
    const ret = wasm.coresumming_new(memory);
    this.__wbg_ptr = ret;
    CoreSummingFinalization.register(this, this.__wbg_ptr, this);
    return this;
  }
  /**
   * @param {string} key
   * @param {string | null | undefined} origin
   * @param {{ facts(): CoreFacts | undefined }} file
   * @returns {boolean}
   */
  recallFile(key, origin, file) {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(key, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = isLikeNone(origin) ? 0 : passStringToWasm0(origin, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.coresumming_recallFile(this.__wbg_ptr, ptr0, len0, ptr1, len1, file);
    return ret !== 0;
  }
};
if (Symbol.dispose) CoreSumming.prototype[Symbol.dispose] = CoreSumming.prototype.free;
function acpGrant(question) {
  const ret = wasm.acpGrant(question);
  if (ret[3]) {
    throw takeFromExternrefTable0(ret[2]);
  }
  let v1;
  if (ret[0] !== 0) {
    v1 = getStringFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
  }
  return v1;
}
function acpTurnUsage(reports, config) {
  let deferred2_0;
  let deferred2_1;
  try {
    _assertClass(config, CoreConfig);
    const ret = wasm.acpTurnUsage(reports, config.__wbg_ptr);
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function checkRequest(json, is_remote) {
  let deferred4_0;
  let deferred4_1;
  try {
    const val2 = +is_remote;
    const ptr0 = passStringToWasm0(json, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.checkRequest(ptr0, len0, val2);
    var ptr3 = ret[0];
    var len3 = ret[1];
    if (ret[3]) {
      ptr3 = 0;
      len3 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred4_0 = ptr3;
    deferred4_1 = len3;
    return getStringFromWasm0(ptr3, len3);
  } finally {
    wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
  }
}
function codeburnCalls(config, path, project, file, database) {
  let deferred4_0;
  let deferred4_1;
  try {
    _assertClass(config, CoreConfig);
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(project, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.codeburnCalls(config.__wbg_ptr, ptr0, len0, ptr1, len1, file, database);
    var ptr3 = ret[0];
    var len3 = ret[1];
    if (ret[3]) {
      ptr3 = 0;
      len3 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred4_0 = ptr3;
    deferred4_1 = len3;
    return getStringFromWasm0(ptr3, len3);
  } finally {
    wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
  }
}
function codeburnSources(config, paths, database) {
  let deferred3_0;
  let deferred3_1;
  try {
    _assertClass(config, CoreConfig);
    const ptr0 = passArrayJsValueToWasm0(paths, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.codeburnSources(config.__wbg_ptr, ptr0, len0, database);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function compiledModule() {
  const ret = wasm.compiledModule();
  return ret;
}
function compressText(answer) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ptr0 = passStringToWasm0(answer, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.compressText(ptr0, len0);
    deferred2_0 = ret[0];
    deferred2_1 = ret[1];
    return getStringFromWasm0(ret[0], ret[1]);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function configWithImportedPrices(path, file, list_path, list) {
  let deferred4_0;
  let deferred4_1;
  try {
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(list_path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.configWithImportedPrices(ptr0, len0, isLikeNone(file) ? 0 : addToExternrefTable0(file), ptr1, len1, list);
    var ptr3 = ret[0];
    var len3 = ret[1];
    if (ret[3]) {
      ptr3 = 0;
      len3 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred4_0 = ptr3;
    deferred4_1 = len3;
    return getStringFromWasm0(ptr3, len3);
  } finally {
    wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
  }
}
function configWithSetting(path, file, key, value) {
  let deferred5_0;
  let deferred5_1;
  try {
    let ptr0, len0, ptr1, len1, ptr2, len2;
    try {
      ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(key, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
      ptr2 = isLikeNone(value) ? 0 : passStringToWasm0(value, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len2 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr2) {
        wasm.__wbindgen_free(ptr2, len2 * 1, 1);
      }
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.configWithSetting(ptr0, len0, isLikeNone(file) ? 0 : addToExternrefTable0(file), ptr1, len1, ptr2, len2);
    var ptr4 = ret[0];
    var len4 = ret[1];
    if (ret[3]) {
      ptr4 = 0;
      len4 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred5_0 = ptr4;
    deferred5_1 = len4;
    return getStringFromWasm0(ptr4, len4);
  } finally {
    wasm.__wbindgen_free(deferred5_0, deferred5_1, 1);
  }
}
function exportedRun(_export, turn, config) {
  let deferred3_0;
  let deferred3_1;
  try {
    _assertClass(config, CoreConfig);
    const ptr0 = passArray8ToWasm0(_export, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.exportedRun(ptr0, len0, turn, config.__wbg_ptr);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function isDatabase(file) {
  const ret = wasm.isDatabase(file);
  return ret !== 0;
}
function optimizeText(prose) {
  let deferred2_0;
  let deferred2_1;
  try {
    const ptr0 = passStringToWasm0(prose, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.optimizeText(ptr0, len0);
    deferred2_0 = ret[0];
    deferred2_1 = ret[1];
    return getStringFromWasm0(ret[0], ret[1]);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function planRun(checked_json, setting) {
  let deferred3_0;
  let deferred3_1;
  try {
    const ptr0 = passStringToWasm0(checked_json, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.planRun(ptr0, len0, setting);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function readFromTheEnd(path, files, deliver) {
  const ptr0 = passStringToWasm0(path, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
  const len0 = WASM_VECTOR_LEN;
  wasm.readFromTheEnd(ptr0, len0, files, deliver);
}
function requestSchema() {
  let deferred2_0;
  let deferred2_1;
  try {
    const ret = wasm.requestSchema();
    var ptr1 = ret[0];
    var len1 = ret[1];
    if (ret[3]) {
      ptr1 = 0;
      len1 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred2_0 = ptr1;
    deferred2_1 = len1;
    return getStringFromWasm0(ptr1, len1);
  } finally {
    wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
  }
}
function runFailure(exit_code, stdout, stderr) {
  let deferred5_0;
  let deferred5_1;
  try {
    const val3 = +(isLikeNone(exit_code) ? Number.MAX_SAFE_INTEGER : exit_code >> 0);
    let ptr0, len0, ptr1, len1;
    try {
      ptr0 = passStringToWasm0(stdout, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len0 = WASM_VECTOR_LEN;
      ptr1 = passStringToWasm0(stderr, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      len1 = WASM_VECTOR_LEN;
    } catch (e) {
      if (ptr1) {
        wasm.__wbindgen_free(ptr1, len1 * 1, 1);
      }
      if (ptr0) {
        wasm.__wbindgen_free(ptr0, len0 * 1, 1);
      }
      throw e;
    }
    const ret = wasm.runFailure(val3, ptr0, len0, ptr1, len1);
    var ptr4 = ret[0];
    var len4 = ret[1];
    if (ret[3]) {
      ptr4 = 0;
      len4 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred5_0 = ptr4;
    deferred5_1 = len4;
    return getStringFromWasm0(ptr4, len4);
  } finally {
    wasm.__wbindgen_free(deferred5_0, deferred5_1, 1);
  }
}
function runWarnings(stderr) {
  let deferred3_0;
  let deferred3_1;
  try {
    const ptr0 = passStringToWasm0(stderr, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.runWarnings(ptr0, len0);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function writeLines(objects, format) {
  let deferred3_0;
  let deferred3_1;
  try {
    const ptr0 = passStringToWasm0(objects, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.writeLines(ptr0, len0, format);
    var ptr2 = ret[0];
    var len2 = ret[1];
    if (ret[3]) {
      ptr2 = 0;
      len2 = 0;
      throw takeFromExternrefTable0(ret[2]);
    }
    deferred3_0 = ptr2;
    deferred3_1 = len2;
    return getStringFromWasm0(ptr2, len2);
  } finally {
    wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
  }
}
function __wbg_get_imports() {
  const import0 = {
    __proto__: null,
    __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
      const ret = typeof arg0 === "function";
      return ret;
    },
    __wbg___wbindgen_is_symbol_f846131a047725ea: function(arg0) {
      const ret = typeof arg0 === "symbol";
      return ret;
    },
    __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
      const ret = arg0 === void 0;
      return ret;
    },
    __wbg___wbindgen_memory_17a1178bc3328ea3: function() {
      const ret = wasm.memory;
      return ret;
    },
    __wbg___wbindgen_module_2e98e71e8e96b4ac: function() {
      const ret = wasmModule;
      return ret;
    },
    __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "number" ? obj : void 0;
      getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
    },
    __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
      const obj = arg1;
      const ret = typeof obj === "string" ? obj : void 0;
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
      throw new Error(getStringFromWasm0(arg0, arg1));
    },
    __wbg_buffer_0eaa216bac6b8749: function(arg0) {
      const ret = arg0.buffer;
      return ret;
    },
    __wbg_call_a410eb4b59ed5965: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.call(arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_close_564efaf68760931e: function(arg0) {
      arg0.close();
    },
    __wbg_construct_8670bb4c2b062969: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.construct(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_entries_7bb1459bd9b5c2b9: function(arg0) {
      const ret = Object.entries(arg0);
      return ret;
    },
    __wbg_facts_3904746d13fb7011: function() {
      return handleError(function(arg0) {
        const ret = arg0.facts();
        let ptr1 = 0;
        if (!isLikeNone(ret)) {
          _assertClass(ret, CoreFacts);
          ptr1 = ret.__destroy_into_raw();
        }
        return ptr1;
      }, arguments);
    },
    __wbg_getRandomValues_7f89711918eef24b: function() {
      return handleError(function(arg0) {
        globalThis.crypto.getRandomValues(arg0);
      }, arguments);
    },
    __wbg_getTimezoneOffset_87127d92c2c117e9: function(arg0) {
      const ret = arg0.getTimezoneOffset();
      return ret;
    },
    __wbg_get_2080c49015e35254: function() {
      return handleError(function(arg0, arg1) {
        const ret = Reflect.get(arg0, arg1);
        return ret;
      }, arguments);
    },
    __wbg_get_d7176cfb76d71114: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
      const ret = arg0[arg1 >>> 0];
      return ret;
    },
    __wbg_helper_9897c2e4d7405730: function(arg0) {
      const ret = arg0.helper;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_instanceof_Object_97e16a01fd368661: function(arg0) {
      let result;
      try {
        result = arg0 instanceof Object;
      } catch (_) {
        result = false;
      }
      const ret = result;
      return ret;
    },
    __wbg_key_924d73f42c4ff3f3: function(arg0, arg1) {
      const ret = arg1.key;
      const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      const len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_length_186163212ffe79c3: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_length_b03a0fabb109b1e9: function(arg0) {
      const ret = arg0.length;
      return ret;
    },
    __wbg_main_d9efd6edee4bb841: function(arg0) {
      const ret = arg0.main;
      return ret;
    },
    __wbg_new_37eb45aaf5eeb820: function() {
      const ret = new Array();
      return ret;
    },
    __wbg_new_3e95cd7386bb9a6c: function(arg0) {
      const ret = new Date(arg0);
      return ret;
    },
    __wbg_new_68957d2a912dfa0a: function(arg0) {
      const ret = new Int32Array(arg0);
      return ret;
    },
    __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
      const ret = new Error(getStringFromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_from_slice_b8daf545a41c6aa0: function(arg0, arg1) {
      const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
      return ret;
    },
    __wbg_new_with_length_01b143a7e5dd5a3e: function(arg0) {
      const ret = new Uint8Array(arg0 >>> 0);
      return ret;
    },
    __wbg_now_463ac581d2fc7ea3: function() {
      const ret = Date.now();
      return ret;
    },
    __wbg_of_027eb15371aac932: function(arg0) {
      const ret = Array.of(arg0);
      return ret;
    },
    __wbg_open_2c290f446c45948b: function(arg0, arg1, arg2) {
      const ret = arg0.open(getStringFromWasm0(arg1, arg2));
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_open_7209c6d693d6770f: function() {
      return handleError(function(arg0) {
        const ret = arg0.open();
        return ret;
      }, arguments);
    },
    __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
      Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
    },
    __wbg_random_df36b90cd78a7d54: function() {
      const ret = Math.random();
      return ret;
    },
    __wbg_read_70ad48c73a8598e6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = arg0.read(arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_set_2793479888329cb6: function() {
      return handleError(function(arg0, arg1, arg2) {
        const ret = Reflect.set(arg0, arg1, arg2);
        return ret;
      }, arguments);
    },
    __wbg_set_name_822e3903f3184979: function(arg0, arg1, arg2) {
      arg0.name = getStringFromWasm0(arg1, arg2);
    },
    __wbg_size_0d4f8ff017ef24d3: function(arg0) {
      const ret = arg0.size;
      return ret;
    },
    __wbg_stamp_67b567f2ec58d38d: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg1.stamp();
        const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_stamp_9373330850d3136f: function(arg0, arg1) {
      const ret = arg1.stamp();
      var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
      var len1 = WASM_VECTOR_LEN;
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
      getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
    },
    __wbg_start_79ad4fe0d277c573: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg0.start(arg1);
        return ret;
      }, arguments);
    },
    __wbg_static_accessor_GLOBAL_THIS_003ee833af9699fc: function() {
      const ret = typeof globalThis === "undefined" ? void 0 : globalThis;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_GLOBAL_e4293fb22cbe77da: function() {
      const ret = typeof global === "undefined" ? void 0 : global;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_SELF_53bb20457401453d: function() {
      const ret = typeof self === "undefined" ? void 0 : self;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_static_accessor_WINDOW_b5e0810bfecb7feb: function() {
      const ret = typeof window === "undefined" ? void 0 : window;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_stringify_0a0fbf2ef722380a: function() {
      return handleError(function(arg0) {
        const ret = JSON.stringify(arg0);
        return ret;
      }, arguments);
    },
    __wbg_take_b99078858821c2a2: function() {
      return handleError(function(arg0, arg1) {
        const ret = arg1.take();
        var ptr1 = isLikeNone(ret) ? 0 : passArray8ToWasm0(ret, wasm.__wbindgen_malloc);
        var len1 = WASM_VECTOR_LEN;
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
        getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
      }, arguments);
    },
    __wbg_wait_e2865064bee94744: function() {
      return handleError(function(arg0, arg1, arg2, arg3) {
        const ret = Atomics.wait(arg0, arg1 >>> 0, arg2, arg3);
        return ret;
      }, arguments);
    },
    __wbg_wal_45b0fd06cc939dce: function(arg0) {
      const ret = arg0.wal;
      return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
    },
    __wbg_write_042d0529ba5c7897: function(arg0, arg1, arg2, arg3, arg4, arg5) {
      arg0.write(getStringFromWasm0(arg1, arg2), getArrayU8FromWasm0(arg3, arg4), arg5 !== 0);
    },
    __wbindgen_generic_0000000000000001: function(arg0) {
      const ret = arg0;
      return ret;
    },
    __wbindgen_generic_0000000000000002: function(arg0, arg1) {
      const ret = getArrayU8FromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_generic_0000000000000003: function(arg0, arg1) {
      const ret = getStringFromWasm0(arg0, arg1);
      return ret;
    },
    __wbindgen_init_externref_table: function() {
      const table = wasm.__wbindgen_externrefs;
      table.set(0, void 0);
      table.set(1024, void 0);
      table.set(1025, null);
      table.set(1026, true);
      table.set(1027, false);
    }
  };
  return {
    __proto__: null,
    "./core_bg.js": import0
  };
}
var CoreConfigFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_coreconfig_free(ptr, 1));
var CoreExplainerFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_coreexplainer_free(ptr, 1));
var CoreFactsFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_corefacts_free(ptr, 1));
var CoreLedgerFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_coreledger_free(ptr, 1));
var CoreLinesFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_corelines_free(ptr, 1));
var CoreSummingFinalization = typeof FinalizationRegistry === "undefined" ? { register: () => {
}, unregister: () => {
} } : new FinalizationRegistry((ptr) => wasm.__wbg_coresumming_free(ptr, 1));
function addToExternrefTable0(obj) {
  const idx = wasm.__externref_table_alloc();
  wasm.__wbindgen_externrefs.set(idx, obj);
  return idx;
}
function _assertClass(instance, klass) {
  if (!(instance instanceof klass)) {
    throw new Error(`expected instance of ${klass.name}`);
  }
}
function getArrayU8FromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}
var cachedDataViewMemory0 = null;
function getDataViewMemory0() {
  if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
    cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
  }
  return cachedDataViewMemory0;
}
function getStringFromWasm0(ptr, len) {
  ptr = ptr >>> 0;
  return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}
var cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
  if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
    cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
  }
  return cachedUint8ArrayMemory0;
}
function handleError(f, args) {
  try {
    return f.apply(this, args);
  } catch (e) {
    const idx = addToExternrefTable0(e);
    wasm.__wbindgen_exn_store(idx);
  }
}
function isLikeNone(x) {
  return x === void 0 || x === null;
}
function passArray8ToWasm0(arg, malloc) {
  const ptr = malloc(arg.length * 1, 1) >>> 0;
  getUint8ArrayMemory0().set(arg, ptr / 1);
  WASM_VECTOR_LEN = arg.length;
  return ptr;
}
function passArrayJsValueToWasm0(array, malloc) {
  const ptr = malloc(array.length * 4, 4) >>> 0;
  for (let i = 0; i < array.length; i++) {
    const add = addToExternrefTable0(array[i]);
    getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
  }
  WASM_VECTOR_LEN = array.length;
  return ptr;
}
function passStringToWasm0(arg, malloc, realloc) {
  if (realloc === void 0) {
    const buf = cachedTextEncoder.encode(arg);
    const ptr2 = malloc(buf.length, 1) >>> 0;
    getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
    WASM_VECTOR_LEN = buf.length;
    return ptr2;
  }
  let len = arg.length;
  let ptr = malloc(len, 1) >>> 0;
  const mem = getUint8ArrayMemory0();
  let offset = 0;
  for (; offset < len; offset++) {
    const code = arg.charCodeAt(offset);
    if (code > 127) break;
    mem[ptr + offset] = code;
  }
  if (offset !== len) {
    if (offset !== 0) {
      arg = arg.slice(offset);
    }
    ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
    const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
    const ret = cachedTextEncoder.encodeInto(arg, view);
    offset += ret.written;
    ptr = realloc(ptr, len, offset, 1) >>> 0;
  }
  WASM_VECTOR_LEN = offset;
  return ptr;
}
function takeFromExternrefTable0(idx) {
  const value = wasm.__wbindgen_externrefs.get(idx);
  wasm.__externref_table_dealloc(idx);
  return value;
}
var cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
cachedTextDecoder.decode();
var MAX_SAFARI_DECODE_BYTES = 2146435072;
var numBytesDecoded = 0;
function decodeText(bytes) {
  numBytesDecoded += bytes.length;
  if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
    cachedTextDecoder = new TextDecoder("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    numBytesDecoded = bytes.length;
  }
  return cachedTextDecoder.decode(bytes);
}
var cachedTextEncoder = new TextEncoder();
if (!("encodeInto" in cachedTextEncoder)) {
  cachedTextEncoder.encodeInto = function(arg, view) {
    const buf = cachedTextEncoder.encode(arg);
    view.set(buf);
    return {
      read: arg.length,
      written: buf.length
    };
  };
}
var WASM_VECTOR_LEN = 0;
var wasmModule;
var wasmInstance;
var wasm;
function __wbg_finalize_init(instance, module) {
  wasmInstance = instance;
  wasm = instance.exports;
  wasmModule = module;
  cachedDataViewMemory0 = null;
  cachedUint8ArrayMemory0 = null;
  wasm.__wbindgen_start();
  return wasm;
}
async function __wbg_load(module, imports) {
  if (typeof Response === "function" && module instanceof Response) {
    if (!module.ok) {
      throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
    }
    if (typeof WebAssembly.instantiateStreaming === "function") {
      try {
        return await WebAssembly.instantiateStreaming(module, imports);
      } catch (e) {
        const validResponse = expectedResponseType(module.type);
        if (validResponse && module.headers.get("Content-Type") !== "application/wasm") {
          console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);
        } else {
          throw e;
        }
      }
    }
    const bytes = await module.arrayBuffer();
    return await WebAssembly.instantiate(bytes, imports);
  } else {
    const instance = await WebAssembly.instantiate(module, imports);
    if (instance instanceof WebAssembly.Instance) {
      return { instance, module };
    } else {
      return instance;
    }
  }
  function expectedResponseType(type) {
    switch (type) {
      case "basic":
      case "cors":
      case "default":
        return true;
    }
    return false;
  }
}
function initSync(module) {
  if (wasm !== void 0) return wasm;
  if (module !== void 0) {
    if (Object.getPrototypeOf(module) === Object.prototype) {
      ({ module } = module);
    } else {
      console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (!(module instanceof WebAssembly.Module)) {
    module = new WebAssembly.Module(module);
  }
  const instance = new WebAssembly.Instance(module, imports);
  return __wbg_finalize_init(instance, module);
}
var __wbg_init_promise;
async function __wbg_init(module_or_path) {
  if (wasm !== void 0) return wasm;
  if (__wbg_init_promise === void 0) {
    __wbg_init_promise = __wbg_init_once(module_or_path);
    __wbg_init_promise.catch(() => {
      __wbg_init_promise = void 0;
    });
  }
  return __wbg_init_promise;
}
async function __wbg_init_once(module_or_path) {
  if (module_or_path !== void 0) {
    if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
      ({ module_or_path } = module_or_path);
    } else {
      console.warn("using deprecated parameters for the initialization function; pass a single object instead");
    }
  }
  const imports = __wbg_get_imports();
  if (typeof module_or_path === "string" || typeof Request === "function" && module_or_path instanceof Request || typeof URL === "function" && module_or_path instanceof URL) {
    module_or_path = fetch(module_or_path);
  }
  const { instance, module } = await __wbg_load(await module_or_path, imports);
  return __wbg_finalize_init(instance, module);
}

// js/core.ts
var loading;
async function loadCore(wasm2) {
  loading ??= load(wasm2);
  try {
    await loading;
  } catch (cause) {
    loading = void 0;
    const remedy = "Pass its bytes, URL or path as createLedger({ wasm }); the package exports it as devin-ledger/wasm.";
    throw new LedgerError("wasm-unavailable", `The wasm file could not be loaded (${messageOf(cause)}). ${remedy}`, {
      cause
    });
  }
}
async function load(wasm2 = new URL("./devin-ledger.wasm", import.meta.url)) {
  const file = fileOf(wasm2);
  const bytes = file && globalThis.process?.getBuiltinModule?.("node:fs").readFileSync(file);
  return bytes ? initSync({ module: bytes }) : __wbg_init({ module_or_path: wasm2 });
}
function fileOf(wasm2) {
  if (typeof wasm2 !== "string" && !(wasm2 instanceof URL)) return void 0;
  const name = String(wasm2);
  if (name.startsWith("file:")) return new URL(name);
  return "location" in globalThis || /^[a-z][a-z\d+.-]+:/i.test(name) ? void 0 : name;
}
function callCore(call) {
  try {
    return call();
  } catch (thrown) {
    const isRefusal = thrown instanceof Error && thrown.name === "CoreError" && "code" in thrown;
    throw isRefusal ? new LedgerError(String(thrown.code), thrown.message) : thrown;
  }
}
function askCore(call) {
  return JSON.parse(callCore(call));
}
function freeing(owned, use) {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}

export {
  core_exports,
  loadCore,
  callCore,
  askCore,
  freeing
};
