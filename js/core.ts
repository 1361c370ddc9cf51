// Loads the Rust core, once for the whole process, and translates its errors.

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
    const remedy =
      'Pass its bytes, URL or path as createLedger({ wasm }); the package exports it as devin-ledger/wasm.';
    throw new LedgerError('wasm-unavailable', `The wasm file could not be loaded (${messageOf(cause)}). ${remedy}`, {
      cause,
    });
  }
}

async function load(wasm: WasmSource = new URL('./devin-ledger.wasm', import.meta.url)): Promise<unknown> {
  const file = fileOf(wasm);
  // Node's fetch cannot read files. `getBuiltinModule` keeps fs out of browser bundles.
  const bytes = file && globalThis.process?.getBuiltinModule?.('node:fs').readFileSync(file);
  // Prefer `initSync`: the async loader touches `Response`, which Node takes 30 ms to load.
  return bytes ? core.initSync({ module: bytes }) : instantiate({ module_or_path: wasm });
}

function fileOf(wasm: WasmSource): URL | string | undefined {
  if (typeof wasm !== 'string' && !(wasm instanceof URL)) return undefined;
  const name = String(wasm);
  if (name.startsWith('file:')) return new URL(name);
  // In a page, a name with no scheme is a relative URL. One letter is no scheme, but a Windows drive.
  return 'location' in globalThis || /^[a-z][a-z\d+.-]+:/i.test(name) ? undefined : name;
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

/** Frees an object of the core after `use`. */
export function freeing<Owned extends { free(): void }, T>(owned: Owned, use: (owned: Owned) => T): T {
  try {
    return use(owned);
  } finally {
    owned.free();
  }
}
