// Sorts what was picked into inputs, by the same rules as the command line.

import type { Diagnostic, Severity } from '../../js/generated/types.js';
import { type FileEntry, type Folder, NEVER_READ, type PlannedInput, planFile, planFolder } from '../../js/layout.js';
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
  const plan: Plan = { inputs: [], notes: [] };
  const note = (severity: Severity, code: string, { path }: FileEntry, message: string) =>
    plan.notes.push({ severity, code, path, message });

  for (const folder of folders) {
    const inputs = planFolder(folder);
    plan.inputs = plan.inputs.concat(inputs);
    if (inputs.length === 0) note('warning', 'empty-folder', folder, NOTHING_IN_FOLDER);
  }
  for (const file of files) {
    const [, companionOf] = file.name.match(/^(.+)-(wal|shm)$/) ?? [];
    if (NEVER_READ.test(file.name)) {
      note('warning', 'never-read', file, 'It holds no usage, and is never read. Add the cli folder instead.');
    } else if (companionOf === undefined) {
      plan.inputs.push(planFile(file, isDatabase(file.handle)));
    } else if (!files.some(({ name }) => name === companionOf)) {
      note('warning', 'lone-wal', file, `It is of no use without ${companionOf}. Add that too, or the cli folder.`);
    }
  }
  return plan;
}

export const NOTHING_IN_FOLDER =
  "There is nothing of Devin's in this folder. Add its cli folder, or a folder of transcripts or team exports.";
