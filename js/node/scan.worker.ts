// Reads a large database from its end, while the thread that started it reads from the start.

import { type MessagePort, workerData } from 'node:worker_threads';
import { core } from '../core.js';
import { DatabaseOnDisk } from './files.js';
import type { Delivery } from './helper.js';

const { path, module, port }: { path: string; module: WebAssembly.Module; port: MessagePort } = workerData;
core.initSync({ module });

let bytesRead = 0;
const database = new DatabaseOnDisk(path, (bytes) => {
  bytesRead += bytes;
});
core.readFromTheEnd(path, database, (stretch: Uint8Array<ArrayBuffer>) => {
  port.postMessage({ stretch, bytesRead } satisfies Delivery, [stretch.buffer]);
  bytesRead = 0;
});
database.close();
