// Remembers what was picked. A browser gives only the end of a path, so two machines' `cli` folders need prefixes.

import type { PickedFile } from '../workers/inputs.js';

export interface PrefixedFiles {
  /** What to put before the paths. It is empty unless other files already have them. */
  prefix: string;
  files: PickedFile[];
  /** Call this once the files are in the ledger. */
  remember(): void;
}

export class PickedFiles {
  #byPrefix: Map<string, File>[] = [];

  /** Chooses the first prefix under which the files replace nothing but older versions of themselves. */
  async assignPrefix(picked: PickedFile[]): Promise<PrefixedFiles> {
    let index = 0;
    while (await clashes(picked, this.#byPrefix[index])) index++;
    const known = this.#byPrefix[index] ?? new Map<string, File>();
    const files = [...picked, ...walPartners(picked, known)];
    const remember = () => {
      for (const { path, file } of files) known.set(path, file);
      this.#byPrefix[index] = known;
    };
    return { prefix: index === 0 ? '' : `(${index + 1})`, files, remember };
  }

  clear(): void {
    this.#byPrefix = [];
  }
}

async function clashes(picked: PickedFile[], known: Map<string, File> | undefined): Promise<boolean> {
  for (const { path, file } of picked) {
    const earlier = known?.get(path);
    const differs = earlier && (earlier.size !== file.size || earlier.lastModified !== file.lastModified);
    if (differs && (await isUnchanged(earlier))) return true;
  }
  return false;
}

/** A browser refuses to read a picked file that has changed on disk since. */
function isUnchanged(file: File): Promise<boolean> {
  const firstByte = file.slice(0, 1).arrayBuffer();
  return firstByte.then(
    ({ byteLength }) => byteLength > 0,
    () => false,
  );
}

/** A database and its WAL may be picked one after the other, and are read together. */
function walPartners(picked: PickedFile[], known: Map<string, File>): PickedFile[] {
  const paths = new Set(picked.map(({ path }) => path));
  return [...paths].flatMap((path) => {
    const isWal = path.endsWith('-wal');
    const partner = isWal ? path.slice(0, -'-wal'.length) : `${path}-wal`;
    const file = known.get(partner);
    // When a database is picked again, the WAL that was picked earlier is out of date.
    const isWanted = !paths.has(partner) && !path.includes('/') && (isWal || !known.has(path));
    return file && isWanted ? [{ path: partner, file }] : [];
  });
}
