// Builds pkg/.
//   (no flag)  the release, stamped with the hash of its sources
//   --quick    an unoptimised wasm file, in seconds
//   --js       everything but the Rust, with the wasm file of the last build

import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bundle } from './bundle.js';
import { compileCore, WASM_FILE } from './core.js';
import { writeDeclarations } from './declarations.js';
import { writeNotices } from './notices.js';
import { buildPage } from './page.js';
import { HASH_FILE, sourceHash } from './source-hash.js';

const { values: flags } = parseArgs({ options: { quick: { type: 'boolean' }, js: { type: 'boolean' } } });
const isRelease = !flags.quick && !flags.js;
const hash = sourceHash();

if (!flags.js) compileCore(isRelease ? 'release' : 'quick');
else if (!existsSync(WASM_FILE)) throw new Error('The core has not been built here yet. Run `npm run build:quick`.');
rmSync('pkg', { recursive: true, force: true });
mkdirSync('pkg');
copyFileSync(WASM_FILE, 'pkg/devin-ledger.wasm');
const bundledFiles = [...(await bundle()), ...(await buildPage())];
writeDeclarations();
if (isRelease) {
  writeNotices(bundledFiles);
  writeFileSync(HASH_FILE, `${hash}\n`);
}
