// pkg/ is committed, so it holds a hash of its sources. Run by itself, this fails if pkg/ is stale.

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const HASH_FILE = 'pkg/source-hash.txt';

const FOLDERS = ['.cargo', 'js', 'scripts/build', 'src', 'www'];
const FILES = ['Cargo.lock', 'Cargo.toml', 'package-lock.json', 'package.json', 'tsconfig.json'];

export function sourceHash(): string {
  const inFolders = FOLDERS.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => posix.join(folder, ...path.split(sep))),
  );
  const isSource = (path: string) => !/^js\/generated|\/\.[^/]*$/.test(path) && statSync(path).isFile();
  const hash = createHash('sha256');
  for (const path of [...FILES, ...inFolders].filter(isSource).sort()) {
    hash.update(`${path}\0`).update(readFileSync(path));
  }
  return hash.digest('hex');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!existsSync(HASH_FILE) || readFileSync(HASH_FILE, 'utf8').trim() !== sourceHash()) {
    console.error('pkg/ is older than its sources. Run `npm run build:pkg`, and commit pkg/.');
    process.exitCode = 1;
  }
}
