// Reads what was dropped or picked, with one source for each item.

import { core, freeing } from '../../js/core.js';
import { companionOf, companionPaths, type Skipped } from '../../js/layout.js';
import { toHostDatabase } from '../../js/sources.js';
import { isPriceFile, readPrices } from './account-prices.js';
import type { Input, InputFiles, OnProgress, PickedItem, ReadInput, Source } from './inputs.js';
import { changedFile, pickedDatabase, pickedSource } from './picked-source.js';
import { freePlace, type ItemPlan, pathUnder, planItem } from './plan.js';

const PROGRESS_MS = 80;
const NOTHING_IN_FOLDER =
  "There is nothing of Devin's in this folder. Add its cli folder, or a folder of transcripts or team exports.";

export type PickedInput = Input & { picked: InputFiles };
type OnRead = (bytes: number) => void;

/** `takenPaths` are those of the sources that the page already has. */
export function readPicked(items: PickedItem[], takenPaths: string[], onProgress: OnProgress): Promise<Source[]> {
  const isDatabase = (file: File) => core.isDatabase(pickedSource(file, { onRefused() {} }));
  const taken = new Set(takenPaths);
  const planned = items.map((item) => {
    const place = freePlace(item.name, taken);
    const path = pathUnder(place, item.name);
    const plan = planItem({ ...item, files: item.files.filter((file) => !isPriceFile(file)) }, place, isDatabase);
    taken.add(path);
    return { item, place, path, plan, inputs: inputsOf(plan) };
  });
  const onRead = countBytes(
    planned.flatMap(({ inputs }) => inputs),
    onProgress,
  );
  const sources = planned.map(async ({ item, place, path, plan, inputs }): Promise<Source> => {
    const { name } = item;
    const [file, skipped] = [plan.files.get(path), plan.skipped[0]];
    const role = companionOf(name)?.role;
    if (file && skipped && (role === 'wal' || role === 'journal')) {
      return { path, name, kind: 'file', inputs: [], companion: { file, note: { severity: 'warning', ...skipped } } };
    }
    const read = inputs.map((input) => readInput(input, onRead));
    const { prices, skipped: badPrices } = await readPrices(item, place);
    const isEmpty =
      !item.files.some(isPriceFile) && read.every(({ isDevins, onlyIfFamiliar }) => !isDevins && onlyIfFamiliar);
    const kind = item.files.some((file) => file.path.includes('/')) ? 'folder' : 'file';
    const empty = kind === 'folder' && isEmpty ? [{ path, code: 'empty-folder', message: NOTHING_IN_FOLDER }] : [];
    const warnings = [...plan.skipped, ...badPrices, ...empty].map(warningAsInput);
    return { path, name, kind, inputs: [...read, ...warnings], prices };
  });
  return Promise.all(sources);
}

/** For a database that has been given a companion. */
export function readAgain(input: PickedInput, onProgress: OnProgress): ReadInput {
  const read = readInput(input, countBytes([input], onProgress));
  if (!read.picked) throw new Error(`${input.path}: ${changedFile(input.path, 'it cannot be read again').message}`);
  return read;
}

function inputsOf({ inputs, files }: ItemPlan): PickedInput[] {
  return inputs.map(({ file: { path, handle }, origin, isDatabase = false, onlyIfFamiliar }) => {
    const { wal, journal } = companionPaths(path);
    const companions = isDatabase && { wal: files.get(wal), journal: files.get(journal) };
    return { path, origin, isDatabase, onlyIfFamiliar, picked: { main: handle, ...companions } };
  });
}

function readInput(input: PickedInput, onRead: OnRead): ReadInput {
  const { path, isDatabase, picked, onlyIfFamiliar = false } = input;
  let wasRefused = false;
  const watcher = { onRead, onRefused: () => (wasRefused = true) };
  const parse = () => {
    if (!isDatabase) return core.CoreInput.ofFile(path, pickedSource(picked.main, watcher), onlyIfFamiliar, true);
    const files = toHostDatabase(pickedDatabase(picked, watcher));
    const isPassedOver = onlyIfFamiliar && core.isOtherDatabase(files);
    return isPassedOver
      ? core.CoreInput.ofNothing()
      : core.CoreInput.ofDatabase(path, files, undefined, undefined, false, true);
  };
  const read = { ...input, ...encode(parse()) };
  // Discard a partial read, which would look complete.
  return wasRefused ? warningAsInput(changedFile(path, 'this copy is not counted')) : read;
}

/** Wraps a warning as an input, so that removing its source removes the warning too. */
function warningAsInput({ path, code, message }: Skipped): ReadInput {
  return { path, origin: undefined, isDatabase: false, ...encode(core.CoreInput.ofSkipped(path, code, message)) };
}

function encode(parsed: core.CoreInput): Pick<ReadInput, 'isDevins' | 'encoded'> {
  return freeing(parsed, () => ({ isDevins: parsed.kind() !== null, encoded: [parsed.encode()] }));
}

function countBytes(inputs: PickedInput[], onProgress: OnProgress): OnRead {
  const files = inputs.flatMap(({ picked: { main, wal, journal } }) => [main, wal, journal]);
  const totalBytes = files.reduce((sum, file) => sum + (file?.size ?? 0), 0);
  let [bytesRead, nextAt] = [0, 0];
  return (bytes) => {
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + PROGRESS_MS;
    onProgress({ bytesRead, totalBytes });
  };
}
