import type { WasmSource } from './sources.js';
/** What a bundler makes of the wasm file, such as its bytes or its URL. It is for `createLedger({ wasm })`. */
declare const wasm: WasmSource;
export default wasm;
