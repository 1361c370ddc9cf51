// Reads a picked file in pieces.

import type { Diagnostic } from '../../js/generated/types.js';
import type { ByteSource, DatabaseFiles } from '../../js/sources.js';
import { buffered } from './buffered.js';
import type { InputFiles } from './inputs.js';

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

export interface Watcher {
  onRead?(bytes: number): void;
  /** A browser refuses to read a file that has changed or gone since it was picked. */
  onRefused(): void;
}

export function pickedSource(file: File, watcher: Watcher): ByteSource {
  const source = buffered(file.size, (start, end) => {
    try {
      return new FileReaderSync().readAsArrayBuffer(file.slice(start, end));
    } catch (error) {
      watcher.onRefused();
      throw error;
    }
  });
  return {
    size: source.size,
    read(into, offset) {
      const count = source.read(into, offset);
      watcher.onRead?.(count);
      return count;
    },
  };
}

export function pickedDatabase({ main, wal, journal }: InputFiles, watcher: Watcher): DatabaseFiles {
  const source = (file: File) => pickedSource(file, watcher);
  return { main: source(main), wal: wal && source(wal), journal: journal && source(journal) };
}

export function changedFile(path: string, consequence: string): Diagnostic & { path: string } {
  const message =
    `It changed or moved after you picked it, or may not be read. A browser refuses such a file, so ${consequence}. ` +
    'Add it again. If Devin is running, quit it first, or run `devin-ledger web`, which reads while Devin writes.';
  return { severity: 'error', code: 'file-changed', path, message };
}
