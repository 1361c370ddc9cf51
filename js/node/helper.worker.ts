// The other side of helper.ts.

import { type MessagePort, workerData } from 'node:worker_threads';
import { core, freeing } from '../core.js';
import { Cache } from './cache.js';
import { readDocument } from './documents.js';
import { closing, DatabaseOnDisk } from './files.js';
import type { Delivery, HelperRequest } from './helper.js';

const port: MessagePort = workerData;
let bytesRead = 0;

function onRead(bytes: number): void {
  bytesRead += bytes;
}

function deliver(encoded: Uint8Array): void {
  port.postMessage({ encoded, bytesRead } satisfies Delivery, [encoded.buffer as ArrayBuffer]);
  bytesRead = 0;
}

port.once('message', ({ work, module }: HelperRequest) => {
  core.initSync({ module });
  if ('databasePath' in work) {
    const path = work.databasePath;
    closing(new DatabaseOnDisk(path, onRead), (database) =>
      core.scanFromTheEnd(path, database, deliver, work.measures),
    );
  } else {
    const cache = work.cache ? new Cache(work.measures) : undefined;
    for (const document of work.documents.toReversed()) {
      deliver(freeing(readDocument(document, cache, work.measures, onRead), (parsed) => parsed.encode()));
    }
  }
});
