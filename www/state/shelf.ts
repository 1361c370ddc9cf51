// Remembers what was picked. A browser tells only the end of a path, so two machines' folders are both `cli`.

import type { PickedFile } from '../workers/inputs.js';

export interface Placed {
  /** What to put before the paths. It is empty unless other files already have them. */
  place: string;
  files: PickedFile[];
  /** Is called once the files are in the ledger. */
  keep(): void;
}

export class Shelf {
  #places: Map<string, File>[] = [];

  /** Files go where they displace nothing but earlier states of themselves. */
  async place(picked: PickedFile[]): Promise<Placed> {
    let index = 0;
    while (await clashes(picked, this.#places[index])) index++;
    const known = this.#places[index] ?? new Map<string, File>();
    const files = [...picked, ...partners(picked, known)];
    const keep = () => {
      for (const { path, file } of files) known.set(path, file);
      this.#places[index] = known;
    };
    return { place: index === 0 ? '' : `(${index + 1})`, files, keep };
  }

  clear(): void {
    this.#places = [];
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

function isUnchanged(file: File): Promise<boolean> {
  const firstByte = file.slice(0, 1).arrayBuffer();
  return firstByte.then(
    ({ byteLength }) => byteLength > 0,
    () => false,
  );
}

/** A database and its WAL may be picked one after the other, and are read together. */
function partners(picked: PickedFile[], known: Map<string, File>): PickedFile[] {
  const paths = new Set(picked.map(({ path }) => path));
  return [...paths].flatMap((path) => {
    const isWal = path.endsWith('-wal');
    const partner = isWal ? path.slice(0, -'-wal'.length) : `${path}-wal`;
    const file = known.get(partner);
    // An earlier WAL is of an earlier state of the database, if that was there too.
    const isWanted = !paths.has(partner) && !path.includes('/') && (isWal || !known.has(path));
    return file && isWanted ? [{ path: partner, file }] : [];
  });
}
