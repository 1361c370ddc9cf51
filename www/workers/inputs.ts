// What the reader hands to the ledger.

import type { Diagnostic, Settings } from '../../js/generated/types.js';

/** A file as it came from a drop or a picker. Its path starts with the folder that was chosen, if any. */
export interface PickedFile {
  path: string;
  file: File;
}

/** One of Devin's files, and where to read it again for the text of a session. */
export interface Input {
  path: string;
  origin: string | undefined;
  isDatabase: boolean;
  /** With none, `devin-ledger web` serves it. */
  picked?: { main: File; wal: File | undefined };
}

export interface ReadInput extends Input {
  /** Its usage, as the core encodes it. */
  encoded: Uint8Array;
}

export interface Batch {
  inputs: ReadInput[];
  /** About what could not be read. */
  notes: Diagnostic[];
  settings?: Settings;
  /** As the core of `devin-ledger web` gave them. */
  accountPrices?: unknown;
}

export interface Progress {
  bytesRead: number;
  totalBytes: number;
}

export type OnProgress = (progress: Progress) => void;
