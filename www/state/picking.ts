// Turns a drop or a choice in a picker into a list of files. Nothing is read here.

import { DEEPEST_FOLDER, maySearch } from '../../js/layout.js';
import type { PickedFile } from '../workers/inputs.js';

export function filesOfInput(input: HTMLInputElement): PickedFile[] {
  return [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

export async function filesOfDrop({ items }: DataTransfer): Promise<PickedFile[]> {
  // The items are gone once the event is over, so all are taken before the first wait.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const lists = dropped.map(({ entry, file }) =>
    entry?.isDirectory ? filesUnder(entry, DEEPEST_FOLDER + 1) : file ? [{ path: file.name, file }] : [],
  );
  return (await Promise.all(lists)).flat();
}

async function filesUnder(entry: FileSystemEntry, depth: number): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File | undefined>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
    );
    // An empty stand-in for a file that has gone, so that the reader names it if it is one of Devin's.
    return [{ path: entry.fullPath.slice(1), file: file ?? new File([], entry.name) }];
  }
  if (depth === 0) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextEntries = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const lists: Promise<PickedFile[]>[] = [];
  for (let entries = await nextEntries(); entries.length > 0; entries = await nextEntries()) {
    const wanted = entries.filter((child) => child.isFile || maySearch(child.name));
    lists.push(...wanted.map((child) => filesUnder(child, depth - 1)));
  }
  return (await Promise.all(lists)).flat();
}
