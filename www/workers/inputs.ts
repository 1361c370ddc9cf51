// What the page hands to the reader, and the reader to the ledger.

import type { Diagnostic } from '../../js/generated/types.js';

/** A file as it came from a drop or a picker. Its path starts with the folder that was chosen, if any. */
export interface PickedFile {
  path: string;
  file: File;
}

/** One folder with the files in it, or one loose file. A loose database has the companions that came with it. */
export interface PickedItem {
  name: string;
  files: PickedFile[];
}

/** A file, with the companions that it has if it is a database. */
export interface InputFiles {
  main: File;
  wal?: File | undefined;
  journal?: File | undefined;
}

/** One of Devin's files, and where to read it again for the text of a session. */
export interface Input {
  path: string;
  origin: string | undefined;
  isDatabase: boolean;
  /** The file was only found in an added folder, so it is skipped silently unless it looks like Devin's. */
  onlyIfFamiliar?: boolean | undefined;
  /** Absent if `devin-ledger web` serves the file, or if the input only carries a warning. */
  picked?: InputFiles;
}

export interface ReadInput extends Input {
  /** Whether it turned out to be of a known kind. */
  isDevins: boolean;
  /** Its usage, as the core encodes it, in one part or several. */
  encoded: Uint8Array[];
  /** What `devin-ledger web` calls those parts. */
  partIds?: string[];
}

/** An account's prices, as Devin cached them. */
export interface PriceFile {
  path: string;
  bytes: Uint8Array;
}

/** What the user adds and removes as one. */
export interface Source {
  /** Is unique. It is the name, under a numbered folder such as `(2)/` if another source had that name. */
  path: string;
  name: string;
  kind: 'folder' | 'file' | 'served';
  inputs: ReadInput[];
  /** Of the usage that `devin-ledger web` served. */
  version?: string;
  prices?: PriceFile[];
  /** Set for a `-wal` or `-journal` file that waits for its database, with the warning that says so. */
  companion?: { file: File; note: Diagnostic };
}

export interface Progress {
  bytesRead: number;
  totalBytes: number;
}

export type OnProgress = (progress: Progress) => void;
