// Sorts what was picked into inputs, by the same rules as the command line.

import type { Diagnostic } from '../../js/generated/types.js';
import { type FileEntry, type Folder, type PlannedInput, planFiles, planFolder } from '../../js/layout.js';
import type { PickedFile } from './inputs.js';

export type Entry = FileEntry & { handle: File };

export interface Plan {
  inputs: PlannedInput<Entry>[];
  notes: Diagnostic[];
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
    const path = this.path ? `${this.path}/${name}` : name;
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
export function planPicked(picked: PickedFile[], place: string, isDatabase: (file: File) => boolean): Plan {
  const top = new PickedFolder('', place);
  for (const { path, file } of picked) top.add(path.split('/'), file);
  const { files, folders } = top.list();
  const isDatabaseFile = ({ handle }: Entry) => isDatabase(handle);
  const plans = folders.map((folder) => {
    const plan = planFolder(folder, isDatabaseFile);
    const empty = { path: folder.path, code: 'empty-folder', message: NOTHING_IN_FOLDER };
    return plan.inputs.length > 0 ? plan : { inputs: [], skipped: [...plan.skipped, empty] };
  });
  plans.push(planFiles(files, isDatabaseFile));
  return {
    inputs: plans.flatMap(({ inputs }) => inputs),
    notes: plans.flatMap(({ skipped }) => skipped).map((skipped) => ({ severity: 'warning', ...skipped })),
  };
}

export const NOTHING_IN_FOLDER =
  "There is nothing of Devin's in this folder. Add its cli folder, or a folder of transcripts or team exports.";
