// Sorts what was picked into inputs, by the same rules as the command line.

import { type FileEntry, type Folder, type Plan, planFiles, planFolder } from '../../js/layout.js';
import type { PickedItem } from './inputs.js';

export type Entry = FileEntry & { handle: File };

export interface ItemPlan extends Plan<Entry> {
  /** Every file of the item, by its path. */
  files: Map<string, File>;
}

class PickedFolder implements Folder<Entry> {
  readonly files: Entry[] = [];
  readonly folders = new Map<string, PickedFolder>();
  readonly name: string;
  readonly path: string;

  constructor(name: string, path: string) {
    this.name = name;
    this.path = path;
  }

  list() {
    return { files: this.files, folders: [...this.folders.values()] };
  }

  add([name = '', ...below]: string[], handle: File): void {
    const path = pathUnder(this.path, name);
    if (below.length === 0) {
      this.files.push({ name, path, handle });
      return;
    }
    const folder = this.folders.get(name) ?? new PickedFolder(name, path);
    this.folders.set(name, folder);
    folder.add(below, handle);
  }
}

/** Every path is put under `place`, which may be empty. */
export function planItem(item: PickedItem, place: string, isDatabase: (file: File) => boolean): ItemPlan {
  const top = new PickedFolder('', place);
  for (const { path, file } of item.files) top.add(path.split('/'), file);
  const folder = top.folders.get(item.name);
  const isDatabaseFile = ({ handle }: Entry) => isDatabase(handle);
  return {
    ...(folder ? planFolder(folder, isDatabaseFile) : planFiles(top.files, isDatabaseFile)),
    files: new Map(item.files.map(({ path, file }) => [pathUnder(place, path), file])),
  };
}

/** A browser gives only the end of a path, so a second `cli` goes under `(2)`, and a third under `(3)`. */
export function freePlace(name: string, takenPaths: Set<string>): string {
  let place = '';
  for (let number = 2; takenPaths.has(pathUnder(place, name)); number++) place = `(${number})`;
  return place;
}

export function pathUnder(place: string, path: string): string {
  return place ? `${place}/${path}` : path;
}
