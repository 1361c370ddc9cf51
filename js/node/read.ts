// Reads the files that were found.

import { core, freeing } from '../core.js';
import { Cache } from './cache.js';
import { type Document, documentOf, readDocument } from './documents.js';
import { closing, DatabaseOnDisk, type OnRead, quietly, statsOf } from './files.js';
import type { DiskInput, Found } from './find.js';
import { Helper } from './helper.js';

export interface Progress {
  bytesRead: number;
  totalBytes: number;
}

export interface Reading {
  /** Whether to pass over the messages of databases. */
  sessionsOnly: boolean;
  cache: boolean;
  onProgress: ((progress: Progress) => void) | undefined;
}

/**
 * Hands over the facts of each input in turn. `take` must add them to a ledger, or free them.
 * @internal
 */
export function readFacts(
  inputs: readonly DiskInput[],
  { sessionsOnly, cache: mayCache, onProgress }: Reading,
  take: (input: DiskInput, facts: core.CoreFacts) => void,
): void {
  const [cache, onRead] = [new Cache(), onProgress && countBytes(inputs, onProgress)];
  for (const input of inputs.filter(({ isDatabase }) => isDatabase)) {
    const { path } = input.file;
    const read = (database: HostDatabase) =>
      sessionsOnly || !mayCache
        ? core.CoreFacts.ofDatabase(path, database, sessionsOnly)
        : closing(cache, () => core.CoreFacts.ofRememberedDatabase(path, database, cache.memoryOf(path)));
    take(input, closing(hostDatabase(path, onRead), read));
  }
  for (const [{ input }, facts] of readDocuments(documentsAmong(inputs, mayCache), cache, onRead)) take(input, facts);
}

/**
 * Fills the ledger with sums in place of calls, for the most part from the cache. Says whether it could.
 * @internal
 */
export function readSums(found: Found, onProgress: Reading['onProgress'], ledger: core.CoreLedger): boolean {
  const documents = documentsAmong(found.inputs, true);
  if (documents.some(({ isPipe }) => isPipe)) return false;
  const [cache, onRead] = [new Cache(), onProgress && countBytes(found.inputs, onProgress)];
  const readAgain = (document: Document) => {
    const facts = readDocument(document, cache, onRead);
    if (documentOf(document.input, true).key === document.key) return facts;
    facts.free();
    return undefined;
  };
  return closing(cache, () => {
    const memory = cache.memoryOf(JSON.stringify(found.locations.map(({ path }) => path)));
    return freeing(new core.CoreSumming(memory), (summing) => {
      for (const { file, origin } of found.inputs.filter(({ isDatabase }) => isDatabase)) {
        const add = (files: HostDatabase) => summing.addDatabase(file.path, origin, files, cache.memoryOf(file.path));
        closing(hostDatabase(file.path, onRead), add);
      }
      const isRecalled = (it: Document) =>
        it.key !== undefined && summing.recallFile(it.key, it.input.origin, { facts: () => readAgain(it) });
      const others = documents.filter((document) => !isRecalled(document));
      for (const [{ key, input }, facts] of readDocuments(others, cache, onRead)) {
        if (!summing.addFile(key, input.origin, facts)) break;
      }
      return summing.finish(memory, ledger);
    });
  });
}

type HostDatabase = ReturnType<typeof hostDatabase>;

function hostDatabase(path: string, onRead?: OnRead) {
  const [onDisk, helper] = [new DatabaseOnDisk(path, onRead), new Helper({ databasePath: path }, onRead)];
  const close = () => {
    onDisk.close();
    helper.close();
  };
  return { open: () => onDisk.open(), stamp: () => onDisk.stamp(), helper, close };
}

function documentsAmong(inputs: readonly DiskInput[], mayCache: boolean): Document[] {
  return inputs.filter(({ isDatabase }) => !isDatabase).map((input) => documentOf(input, mayCache));
}

function* readDocuments(documents: Document[], cache: Cache, onRead?: OnRead): Generator<[Document, core.CoreFacts]> {
  const helper = new Helper({ documents }, onRead);
  const delivered = new Map<number, Uint8Array>();
  let nextDelivery = documents.length - 1;
  let mayStartHelper = !documents.some(({ isPipe }) => isPipe);
  try {
    for (const [index, document] of documents.entries()) {
      for (let encoded = helper.take(); encoded; encoded = helper.take()) delivered.set(nextDelivery--, encoded);
      const encoded = delivered.get(index);
      if (encoded) {
        delivered.delete(index);
        helper.close();
        yield [document, core.CoreFacts.decode(encoded)];
        continue;
      }
      // What comes from the cache needs no help. Loose files may be exports, whose facts are as large as they are.
      const onMiss = () => {
        if (!mayStartHelper) return;
        mayStartHelper = false;
        const devins = documents.slice(index + 1).filter(({ input }) => input.origin !== undefined);
        helper.start(devins.reduce((sum, { size }) => sum + size, 0));
      };
      yield [document, readDocument(document, cache, onRead, onMiss)];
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
  const paths = inputs.flatMap(({ file, isDatabase }) => (isDatabase ? [file.path, `${file.path}-wal`] : [file.path]));
  return paths.reduce((sum, path) => sum + Number(quietly(() => statsOf(path)?.size) ?? 0), 0);
}
