// Writes pkg/types: the declarations of the package's entries, and of what they mention.

import { cpSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execaSync } from 'execa';
import manifest from '../../package.json' with { type: 'json' };

const EMITTED = 'build/types';
const SHIPPED = './pkg/types/';

export function writeDeclarations(): void {
  rmSync(EMITTED, { recursive: true, force: true });
  execaSync({ stdio: 'inherit', preferLocal: true })`tsc --project scripts/build/tsconfig.types.json`;
  const entries = Object.values(manifest.exports).flatMap((entry) => (typeof entry === 'string' ? [] : [entry.types]));
  const reached = new Set(entries.map((path) => path.slice(SHIPPED.length)));
  for (const file of reached) {
    cpSync(join(EMITTED, file), join(SHIPPED, file));
    for (const [, module] of readFileSync(join(EMITTED, file), 'utf8').matchAll(/['"](\.\.?\/[^'"]+)\.js['"]/g)) {
      reached.add(join(dirname(file), `${module}.d.ts`));
    }
  }
}
