// The forms in which callers hand over bytes.

import { LedgerError, refuseUnknownOptions } from './errors.js';

/** The wasm file: its bytes, its URL, its path in Node, or a compiled `WebAssembly.Module`. */
export type WasmSource = ArrayBuffer | Uint8Array | URL | string | object;

/** A file that is read in pieces, so that its size does not matter. */
export interface ByteSource {
  readonly size: number;
  /** Fills `into` from `offset`, and returns how many bytes it read. It must not keep `into`, or call the ledger. */
  read(into: Uint8Array, offset: number): number;
}

export type FileContent = string | Uint8Array | ArrayBuffer | ByteSource;

/** A database that nothing is writing to, with its `-wal` file if it has one. */
export interface DatabaseFiles {
  main: FileContent;
  wal?: FileContent | undefined;
  /** The `-journal` file, if a write was cut short. What that write had changed is then not counted. */
  journal?: FileContent | undefined;
}

/** A database that Devin may be writing to. Whatever was read while it changed is read again. */
export interface LiveDatabase {
  /** The files as they are now. Those of an earlier call are no longer used. */
  open(): DatabaseFiles;
  /** Any text that changes whenever the main file does. */
  stamp(): string;
}

export function toByteSource(content: FileContent): ByteSource {
  const bytes = toBytes(content);
  if (bytes) {
    return {
      size: bytes.length,
      read(into, offset) {
        const piece = bytes.subarray(offset, offset + into.length);
        into.set(piece);
        return piece.length;
      },
    };
  }
  const source = content as Partial<ByteSource> | null | undefined;
  if (typeof source?.read !== 'function' || !Number.isSafeInteger(source.size) || Number(source.size) < 0) {
    const forms = 'text, a Uint8Array, an ArrayBuffer or { size, read(into, offset) }';
    throw new LedgerError('invalid-argument', `A file's content must be ${forms}.`);
  }
  return { size: Number(source.size), read: (into, offset) => countOf(source.read?.(into, offset), into) };
}

/** A `read` that returns no count is assumed to have filled the buffer. */
function countOf(returned: unknown, into: Uint8Array): number {
  if (returned instanceof Promise) throw new Error('read(into, offset) must not be asynchronous');
  return typeof returned === 'number' ? returned : into.length;
}

function toBytes(content: FileContent): Uint8Array | undefined {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  // Not instanceof: a buffer may come from another realm, as in Electron and test runners.
  const isBuffer = Object.prototype.toString.call(content) === '[object ArrayBuffer]';
  return isBuffer ? new Uint8Array(content as ArrayBuffer) : undefined;
}

/** Any form of database, as src/wasm/host.rs expects it. */
export function toHostDatabase(database: DatabaseFiles | LiveDatabase): LiveDatabase {
  const toSources = (files: DatabaseFiles | undefined) => ({
    main: toByteSource(files?.main as FileContent),
    wal: files?.wal ? toByteSource(files.wal) : undefined,
    journal: files?.journal ? toByteSource(files.journal) : undefined,
  });
  if (typeof (database as Partial<LiveDatabase> | undefined)?.open === 'function') {
    const live = database as LiveDatabase;
    return { open: () => toSources(live.open()), stamp: () => live.stamp() };
  }
  const files = toSources(database as DatabaseFiles);
  refuseUnknownOptions(database, ['main', 'wal', 'journal']);
  return { open: () => files, stamp: () => '' };
}
