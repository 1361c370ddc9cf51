// A worker can read a Blob in pieces, so a file's size does not matter.

import { createLedger } from 'devin-ledger';
import { answers } from './answers.js';

const inPieces = (blob) => ({
  size: blob.size,
  read(into, offset) {
    const piece = new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(offset, offset + into.length)));
    into.set(piece);
    return piece.length;
  },
});

self.onmessage = ({ data: { fixture, blobs } }) =>
  createLedger()
    .then((ledger) => answers(ledger, fixture, (_, index) => inPieces(blobs[index])))
    .then((json) => self.postMessage(json), reportError);
