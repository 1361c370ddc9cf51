// Builds www/ into pkg/page/, a folder that needs nothing outside itself.

import { copyFileSync } from 'node:fs';
import { build } from 'esbuild';

const FOLDER = 'pkg/page';

/** Returns the files that went in. */
export async function buildPage(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: {
      page: 'www/main.tsx',
      style: 'www/styles/index.css',
      'ledger.worker': 'www/workers/ledger.worker.ts',
      'reader.worker': 'www/workers/reader.worker.ts',
    },
    outdir: FOLDER,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome123', 'firefox128', 'safari17.5'],
    legalComments: 'none',
    metafile: true,
    logLevel: 'warning',
  });
  for (const name of ['index.html', 'icon.svg']) copyFileSync(`www/${name}`, `${FOLDER}/${name}`);
  copyFileSync('pkg/devin-ledger.wasm', `${FOLDER}/devin-ledger.wasm`);
  return Object.keys(metafile.inputs);
}
