// Compiles the Rust core to wasm, and writes js/generated: its glue, and its types as TypeScript.

import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { addTierHints } from './tier-hints.js';

const GENERATED = 'js/generated';
export const WASM_FILE = `${GENERATED}/core_bg.wasm`;

const TARGET = 'wasm32-unknown-unknown';
const NAMES_FILE = `target/${TARGET}/function-names.txt`;
/** Level "s" alone inlines too little of our code, and too much of the standard library's. */
const INLINING = ['-C', 'llvm-args=-inline-threshold=60 -inlinehint-threshold=110'];
const WASM_OPT_FLAGS = [
  // Small functions are inlined. Larger ones stay apart: the engine compiles only the functions that are called.
  ...['-O3', '--one-caller-inline-max-function-size=20'],
  // Like functions then lie together, where gzip finds them.
  ...['--reorder-functions-by-name', `--symbolmap=${NAMES_FILE}`, '--strip-debug', '--strip-producers'],
];
const withToolchain = execaSync({ stdio: 'inherit' });

export function compileCore(profile: 'release' | 'quick'): void {
  withToolchain`scripts/with-toolchain cargo fetch --quiet --locked`;
  // Panic messages hold source paths, which must not name the machine that built the file.
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), '.cargo');
  const registries = readdirSync(join(cargoHome, 'registry', 'src'));
  const remaps = registries.map((name) => `--remap-path-prefix=${join(cargoHome, 'registry', 'src', name)}=crates`);
  const config = `target.${TARGET}.rustflags=${JSON.stringify(remaps)}`;
  // Cargo skips link-time optimisation for a crate that is also built as an rlib.
  const flags = profile === 'release' ? ['--crate-type', 'cdylib', '--', ...INLINING] : [];
  withToolchain`scripts/with-toolchain cargo rustc --quiet --locked --lib --profile ${profile} --target ${TARGET} --config ${config} ${flags}`;

  rmSync(GENERATED, { recursive: true, force: true });
  mkdirSync(GENERATED);
  writeTypes();
  const compiled = withSingleResults(`target/${TARGET}/${profile}/devin_ledger.wasm`);
  withToolchain`scripts/with-toolchain wasm-bindgen ${compiled} --target web --omit-default-module-path --out-dir ${GENERATED} --out-name core`;
  if (profile === 'release') {
    withToolchain`scripts/with-toolchain wasm-opt ${WASM_FILE} ${WASM_OPT_FLAGS} -o ${WASM_FILE}`;
  }
  addTierHints(WASM_FILE, profile === 'release' ? readFileSync(NAMES_FILE, 'utf8') : undefined);
  const hash = createHash('sha256').update(readFileSync(WASM_FILE)).digest('hex').slice(0, 16);
  writeFileSync(`${GENERATED}/core-hash.ts`, `export const CORE_HASH = '${hash}';\n`);
}

/**
 * wasm-bindgen has exports return several values if the file's list of features allows that, and the standard library
 * puts it there. V8 compiles a wrapper for each kind of such export at every start, which doubles the time to load.
 */
function withSingleResults(path: string): string {
  const [bytes, copy] = [readFileSync(path), path.replace(/wasm$/, 'single.wasm')];
  const feature = bytes.lastIndexOf('+\nmultivalue');
  if (feature >= 0) bytes.write('-', feature);
  writeFileSync(copy, bytes);
  return copy;
}

/** ts-rs writes each type from a test of its own. Those that it puts in `internal/` are not the library's. */
function writeTypes(): void {
  execaSync({
    stdout: 'pipe',
    stderr: 'inherit',
  })`scripts/with-toolchain cargo test --quiet --locked --lib export_bindings`;
  const files = readdirSync(GENERATED).filter((name) => name.endsWith('.ts'));
  const exports = files.sort().map((name) => `export type * from './${name.replace(/ts$/, 'js')}';\n`);
  writeFileSync(`${GENERATED}/types.ts`, exports.join(''));
}
