import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { call, stepV14, transcript } from '../support/records.js';
import { ROOT } from '../support/world.js';
import { callsBy, ledgerFor, refusal } from './support.js';

const TEXT = JSON.stringify(transcript('a', [stepV14(call())]));

const mistakes = [
  ['a misspelt option', (ledger) => ledger.report({ timeZone: 'UTC' }), 'invalid-option', /timeZone.*timezone/],
  ['a misspelt grouping', (ledger) => ledger.report({ by: 'daily' }), 'invalid-option', /daily.*day/],
  ['a misspelt source', (ledger) => ledger.report({ source: 'db' }), 'invalid-option', /transcripts/],
  ['options that are no object', (ledger) => ledger.report('day'), 'invalid-option'],
  ['a rate that is text', (ledger) => ledger.report({ acuUsdRate: '2.25' }), 'invalid-option', /2\.25/],
  ['a rate of 0', (ledger) => ledger.report({ acuUsdRate: 0 }), 'invalid-rate', /positive/],
  ['an option that is a function', (ledger) => ledger.report({ since: Date.now }), 'invalid-option'],
  ['a rate that is NaN', (ledger) => ledger.report({ acuUsdRate: Number.NaN }), 'invalid-rate'],
  ['an infinite rate', (ledger) => ledger.report({ acuUsdRate: Number.POSITIVE_INFINITY }), 'invalid-rate'],
  ['a day that does not exist', (ledger) => ledger.report({ since: '2026-02-30' }), 'invalid-date', /2026-02-30/],
  ['an unknown zone', (ledger) => ledger.report({ timezone: 'Mars/Base' }), 'invalid-timezone', /Mars\/Base/],
  ['a misspelt origin', (ledger) => ledger.addFile('b.json', TEXT, { orign: 'x' }), 'invalid-option', /orign/],
  ['a bare origin', (ledger) => ledger.addSessionRows([], 'home'), 'invalid-option', /origin/],
  ['an origin that is no text', (ledger) => ledger.addMessageRows([], { origin: 1 }), 'invalid-argument'],
  ['no path', (ledger) => ledger.addFile(undefined, TEXT), 'invalid-argument', /path/],
  ['a parsed file', (ledger) => ledger.addFile('b.json', JSON.parse(TEXT)), 'invalid-argument', /Uint8Array/],
  ['a source with no size', (ledger) => ledger.addFile('b.json', { read: () => 0 }), 'invalid-argument', /size/],
  ['a database with no main file', (ledger) => ledger.addDatabase('sessions.db', {}), 'invalid-argument'],
  ['a misspelt WAL', (ledger) => ledger.addDatabase('sessions.db', { main: '', WAL: '' }), 'invalid-option', /WAL/],
  ['one row, not in a list', (ledger) => ledger.addSessionRows({ id: 'a' }), 'invalid-argument', /columns/],
  ['no rows', (ledger) => ledger.addMessageRows(), 'invalid-argument'],
];

for (const [mistake, make, code, message] of mistakes) {
  test(`${mistake} is refused as ${code}, and the ledger goes on working`, async (t) => {
    const ledger = await ledgerFor(t);
    ledger.addFile('a.json', TEXT);
    assert.throws(() => make(ledger), refusal(code, message));
    assert.deepEqual(callsBy(ledger, 'session'), { a: 1 });
  });
}

test('an option that is undefined is absent', async (t) => {
  const ledger = await ledgerFor(t);
  ledger.addFile('a.json', TEXT, { origin: undefined });
  assert.deepEqual(ledger.report({ by: undefined, since: undefined, acuUsdRate: undefined }), ledger.report());
});

test('a ledger that is disposed of refuses everything but dispose', async () => {
  const ledger = await createLedger();
  ledger.dispose();
  ledger.dispose();
  assert.throws(() => ledger.report(), refusal('disposed'));
  assert.throws(() => ledger.addFile('a.json', TEXT), refusal('disposed'));
});

test('createLedger refuses a misspelt option', async () => {
  await assert.rejects(createLedger({ wasmUrl: 'x' }), refusal('invalid-option', /wasmUrl/));
});

// The wasm is loaded once, so each way of giving it takes a process.
for (const [form, wasm] of Object.entries({
  bytes: 'readFileSync(url)',
  'a URL': 'url',
  'a compiled module': 'new WebAssembly.Module(readFileSync(url))',
})) {
  test(`the wasm may be ${form}, even after a failure to load it`, () => {
    const script = `
      import { readFileSync } from 'node:fs';
      import { createLedger } from 'devin-ledger';
      const url = new URL(import.meta.resolve('devin-ledger/wasm'));
      const failure = await createLedger({ wasm: new Uint8Array(8) }).catch((error) => error.code);
      const ledger = await createLedger({ wasm: ${wasm} });
      console.log(failure, ledger.report().schema);`;
    const options = { cwd: ROOT, input: script, encoding: 'utf8' };
    const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], options);
    assert.deepEqual([stdout, stderr], ['wasm-unavailable devin-ledger.report.v1\n', '']);
  });
}
