// Loads the Rust core, once for the whole process, and translates what comes back from it.

import { LedgerError, messageOf } from './errors.js';
import instantiate, * as core from './generated/core.js';
import type { WasmSource } from './sources.js';

export { core };

let loading: Promise<unknown> | undefined;

export async function loadCore(wasm?: WasmSource): Promise<void> {
  loading ??= load(wasm);
  try {
    await loading;
  } catch (cause) {
    loading = undefined;
    const remedy = 'Pass its bytes or URL as createLedger({ wasm }); the package exports it as devin-ledger/wasm.';
    throw new LedgerError('wasm-unavailable', `The wasm file could not be loaded (${messageOf(cause)}). ${remedy}`, {
      cause,
    });
  }
}

async function load(wasm: WasmSource = new URL('./devin-ledger.wasm', import.meta.url)): Promise<unknown> {
  const isFile = (typeof wasm === 'string' || wasm instanceof URL) && String(wasm).startsWith('file:');
  // Node's fetch takes no file: URL. Asking for fs this way keeps it out of a browser's bundle.
  const fs = isFile ? globalThis.process?.getBuiltinModule?.('node:fs') : undefined;
  // The other way in mentions `Response`, and Node takes 30 ms to load that.
  return fs ? core.initSync({ module: fs.readFileSync(new URL(String(wasm))) }) : instantiate({ module_or_path: wasm });
}

/** Runs a call into the core. What the core refuses is thrown as a `LedgerError`. */
export function callCore<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    const isRefusal = thrown instanceof Error && thrown.name === 'CoreError' && 'code' in thrown;
    throw isRefusal ? new LedgerError(String(thrown.code), thrown.message) : thrown;
  }
}

/** Like `callCore`, for an answer that comes as JSON. */
export function askCore<T>(call: () => string): T {
  return JSON.parse(callCore(call));
}

/** Frees an object of the core after `use`. */
export function freeing<Owned extends { free(): void }, T>(owned: Owned, use: (owned: Owned) => T): T {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}
