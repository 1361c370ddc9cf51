// Reads the files that were found.

import { core } from '../core.js';
import { Cache, filesOf, settledStamp } from './cache.js';
import { cachedDocument, type Document, documentOf, readDocument } from './documents.js';
import { closing, DatabaseOnDisk, type OnRead, quietly, statsOf } from './files.js';
import type { DiskInput } from './find.js';
import { Helper } from './helper.js';

export interface Progress {
  bytesRead: number;
  totalBytes: number;
}

/** @internal */
export interface Reading {
  /** Whether to pass over the messages of databases. */
  sessionsOnly: boolean;
  /** Whether to measure text, for causes and advice. */
  measures: boolean;
  cache: boolean;
  /** Whether to leave calls in the cache until a query needs them. */
  lazy: boolean;
  onProgress: ((progress: Progress) => void) | undefined;
  /** Called with each input before a `LocalLedger` adds it. */
  onInput?(input: DiskInput, parsed: core.CoreInput): void;
}

/**
 * Yields each input once it is parsed, with the stamp that it had before. The caller adds it to a ledger, or frees it.
 * @internal
 */
export function* readInputs(
  found: readonly DiskInput[],
  reading: Reading,
): Generator<[input: DiskInput, parsed: core.CoreInput, stamp: string | undefined]> {
  for (const input of found) {
    const { skipped } = input;
    if (!skipped) continue;
    yield [input, core.CoreInput.ofSkipped(skipped.path, skipped.code, skipped.message), settledStamp(filesOf(input))];
  }
  const inputs = found.filter(({ skipped }) => !skipped);
  const cache = reading.cache ? new Cache(reading.measures) : undefined;
  const onRead = reading.onProgress && countBytes(inputs, reading.onProgress);
  for (const input of inputs.filter(({ isDatabase }) => isDatabase)) {
    const stamp = settledStamp(filesOf(input));
    yield [input, readDatabase(input, reading, cache, onRead), stamp];
  }
  const unread: Document[] = [];
  for (const document of inputs.filter(({ isDatabase }) => !isDatabase).map(documentOf)) {
    const cached = cachedDocument(document, cache, reading.lazy);
    if (cached) yield [document.input, cached, document.stamp];
    else unread.push(document);
  }
  for (const [{ input, stamp }, parsed] of readDocuments(unread, reading, cache, onRead)) yield [input, parsed, stamp];
}

function readDatabase(input: DiskInput, { sessionsOnly, lazy, measures }: Reading, cache?: Cache, onRead?: OnRead) {
  const { path } = input.file;
  if (input.onlyIfFamiliar && closing(new DatabaseOnDisk(path), core.isOtherDatabase))
    return core.CoreInput.ofNothing();
  const store = cache?.storeFor(path, () => settledStamp(filesOf(input)));
  return closing(new DatabaseOnDisk(path, onRead), (database) =>
    closing(new Helper({ databasePath: path, measures }, onRead), (helper) =>
      sessionsOnly
        ? core.CoreInput.ofDatabaseSessions(path, database)
        : core.CoreInput.ofDatabase(path, database, helper, store, lazy, measures),
    ),
  );
}

function* readDocuments(
  documents: Document[],
  { measures }: Reading,
  cache?: Cache,
  onRead?: OnRead,
): Generator<[Document, core.CoreInput]> {
  const helper = new Helper({ documents, cache: cache !== undefined, measures }, onRead);
  // A pipe can be read only once, and both threads may come to the same file.
  if (!documents.some(({ isPipe }) => isPipe)) helper.start(documents.reduce((sum, { size }) => sum + size, 0));
  try {
    for (let [first, last] = [0, documents.length - 1]; first <= last; ) {
      const encoded = helper.take();
      const document = documents[encoded ? last-- : first++] as Document;
      yield [document, encoded ? core.CoreInput.decode(encoded) : readDocument(document, cache, measures, onRead)];
    }
  } finally {
    helper.close();
  }
}

function countBytes(inputs: readonly DiskInput[], onProgress: (progress: Progress) => void): OnRead {
  let [bytesRead, totalBytes] = [0, 0];
  return (bytes) => {
    totalBytes ||= totalSize(inputs);
    bytesRead = Math.min(bytesRead + bytes, totalBytes);
    onProgress({ bytesRead, totalBytes });
  };
}

export function totalSize(inputs: readonly DiskInput[]): number {
  return inputs.flatMap(filesOf).reduce((sum, path) => sum + Number(quietly(() => statsOf(path)?.size) ?? 0), 0);
}
