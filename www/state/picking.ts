// Turns a drop or a choice in a picker into a list of items. Nothing is read here.

import { companionOf, DEEPEST_FOLDER, maySearch } from '../../js/layout.js';
import type { PickedFile, PickedItem } from '../workers/inputs.js';

export function itemsOfInput(input: HTMLInputElement): PickedItem[] {
  const items = new Map<string | File, PickedItem>();
  for (const file of input.files ?? []) {
    const path = file.webkitRelativePath || file.name;
    const [name = path] = path.split('/');
    // Key loose files by identity: two with the same name can be picked together from search results.
    const key = file.webkitRelativePath ? name : file;
    const item = items.get(key) ?? { name, files: [] };
    items.set(key, item);
    item.files.push({ path, file });
  }
  return withCompanionsJoined([...items.values()]);
}

export async function itemsOfDrop({ items }: DataTransfer): Promise<PickedItem[]> {
  // The items are gone once the event is over, so all are taken before the first wait.
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const listing = dropped.map(async ({ entry, file }) => {
    if (entry?.isDirectory) return { name: entry.name, files: await filesUnder(entry, entry.name, DEEPEST_FOLDER + 1) };
    return { name: file?.name ?? '', files: file ? [{ path: file.name, file }] : [] };
  });
  return withCompanionsJoined((await Promise.all(listing)).filter(({ files }) => files.length > 0));
}

/** A loose companion goes with the loose database of its name, unless there are two of either. */
function withCompanionsJoined(items: PickedItem[]): PickedItem[] {
  const isLoose = ({ name, files }: PickedItem) => files[0]?.path === name;
  const onlyFile = (name: string) => {
    const found = items.filter((item) => item.name === name && isLoose(item));
    return found.length === 1 ? found[0] : undefined;
  };
  return items.filter((item) => {
    const companion = isLoose(item) ? companionOf(item.name) : undefined;
    // It holds no data, and is often picked along with the WAL.
    if (companion?.role === 'shm') return items.length === 1;
    const database = companion && onlyFile(item.name) && onlyFile(companion.database);
    database?.files.push(...item.files);
    return !database;
  });
}

async function filesUnder(entry: FileSystemEntry, path: string, depth: number): Promise<PickedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File | undefined>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
    );
    // An empty stand-in for a file that has gone, so that the reader names it if it is one of Devin's.
    return [{ path, file: file ?? new File([], entry.name) }];
  }
  if (depth === 0) return [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextEntries = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const lists: Promise<PickedFile[]>[] = [];
  for (let entries = await nextEntries(); entries.length > 0; entries = await nextEntries()) {
    const wanted = entries.filter((child) => child.isFile || maySearch(child.name));
    lists.push(...wanted.map((child) => filesUnder(child, `${path}/${child.name}`, depth - 1)));
  }
  return (await Promise.all(lists)).flat();
}
