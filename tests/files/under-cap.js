// Reads the outsized input that is named, then an ordinary one, and prints what came of them.
// limits.test.js runs it with a cap on the wasm's memory.

import { createLedger } from 'devin-ledger';
import { call, stepV14, transcript } from '../support/records.js';

const MiB = 2 ** 20;
const USAGE = '"metrics":{"prompt_tokens":5}';

/** A file of `size` bytes that takes no memory: `start`, and then `filler` over and over. */
function endless(start, filler, size) {
  const read = (into, offset) => {
    into.fill(filler).set(Buffer.from(start).subarray(offset, offset + into.length));
    return into.length;
  };
  return { size, read };
}

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

const inputs = {
  'a transcript past 1 GiB': () => ['a.json', endless('{"steps":[', 0x20, 1024 * MiB + 1)],
  'a large file of another kind': () => ['film.mov', endless('RIFF', 0xff, 900 * MiB)],
  'a transcript that there is no memory for': () => ['a.json', endless('{"steps":[', 0x20, 900 * MiB)],
  'millions of empty steps': () => ['a.json', `{"steps":[${'{},'.repeat(5e6)}{}]}`],
  'millions of empty steps, cut off': () => ['a.json', `{"steps":[${'0,'.repeat(2e6)}`],
  'millions of tool calls': () => ['a.json', `{"steps":[{"tool_calls":[${'0,'.repeat(2e6)}0]},{${USAGE}}]}`],
  'text nested a million deep': () => ['a.json', `{"steps":[{"message":${nested(1e6)},${USAGE}}]}`],
  'brackets that never close': () => ['a.json', `{"steps":[{${USAGE}},${'['.repeat(1e6)}`],
  'a log that is one endless line': () => ['a/log.jsonl', endless('{"kind":"node","text":"', 0x78, 600 * MiB)],
  'an export nested a million deep': () => ['a.json', `{"schema":"devin-ledger.export.v1","models":${nested(1e6)}}`],
};

const ledger = await createLedger();
ledger.addFile(...inputs[process.argv[2]]());
const { totals, diagnostics } = ledger.report();
ledger.addFile('ordinary.json', JSON.stringify(transcript('ordinary', [stepV14(call())])));
console.log(JSON.stringify({ calls: totals.calls, diagnostics, callsAfter: ledger.report().totals.calls }));
