import { core, freeing } from '../../js/core.js';
import type { PlannedInput } from '../../js/layout.js';
import { toHostDatabase } from '../../js/sources.js';
import type { Batch, OnProgress, PickedFile } from './inputs.js';
import { changedFile, pickedSource, type Watcher } from './picked-source.js';
import { type Entry, planPicked } from './plan.js';

const PROGRESS_MS = 80;

export function readPicked(picked: PickedFile[], place: string, onProgress: OnProgress): Batch {
  const isDatabase = (file: File) => core.isDatabase(pickedSource(file, { onRefused() {} }));
  const { inputs, notes } = planPicked(picked, place, isDatabase);
  const byPath = new Map(picked.map(({ path, file }) => [place ? `${place}/${path}` : path, file]));
  const walOf = (input: PlannedInput<Entry>) => (input.isDatabase ? byPath.get(`${input.file.path}-wal`) : undefined);
  const totalBytes = inputs.reduce((sum, input) => sum + input.file.handle.size + (walOf(input)?.size ?? 0), 0);
  const onRead = countBytes(totalBytes, onProgress);

  const batch: Batch = { inputs: [], notes };
  for (const input of inputs) {
    const { file, origin, isDatabase = false } = input;
    const wal = walOf(input);
    let wasRefused = false;
    const encoded = parse(input, wal, { onRead, onRefused: () => (wasRefused = true) });
    // Part of a database would pass for the whole.
    if (wasRefused) notes.push(changedFile(file.path, 'this copy is not counted'));
    else batch.inputs.push({ path: file.path, origin, isDatabase, encoded, picked: { main: file.handle, wal } });
  }
  return batch;
}

function parse(input: PlannedInput<Entry>, wal: File | undefined, watcher: Watcher): Uint8Array {
  const { file, isDatabase, onlyIfFamiliar = false } = input;
  const main = pickedSource(file.handle, watcher);
  const database = isDatabase && toHostDatabase({ main, wal: wal && pickedSource(wal, watcher) });
  const readDatabase = (files: ReturnType<typeof toHostDatabase>) =>
    onlyIfFamiliar && core.isOtherDatabase(files)
      ? core.CoreInput.ofNothing()
      : core.CoreInput.ofDatabase(file.path, files);
  const parsed = database ? readDatabase(database) : core.CoreInput.ofFile(file.path, main, onlyIfFamiliar);
  return freeing(parsed, () => parsed.encode());
}

function countBytes(totalBytes: number, onProgress: OnProgress): (bytes: number) => void {
  let [bytesRead, nextAt] = [0, 0];
  return (bytes) => {
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + PROGRESS_MS;
    onProgress({ bytesRead, totalBytes });
  };
}
