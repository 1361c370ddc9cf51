// Writes the inputs that each target starts from into fuzz/corpus.

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLedger } from 'devin-ledger';
import { call, calls, stepV14, stepV17, storedReply, transcript, userStep } from '../tests/support/records.js';
import { Store } from '../tests/support/store.js';

function seed(target, name, content) {
  const folder = new URL(`corpus/${target}/`, import.meta.url);
  mkdirSync(folder, { recursive: true });
  writeFileSync(new URL(name, folder), content);
}

const made = calls(2, { acu: 0.25, credits: 3, cacheRead: 50, tools: ['read', 'exec'] });
const wordy = call({ text: 'Long, with "quotes", \\ and é. '.repeat(30) });
const steps = [userStep([{ type: 'text', text: 'Go.' }]), stepV14(made[0]), stepV17(made[1]), stepV17(wordy)];
const document = transcript('a', steps, { final_metrics: { total_prompt_tokens: 400, total_steps: 4 } });
seed('transcript', 'plain', JSON.stringify(document));
seed('transcript', 'cut', JSON.stringify(document, null, 1).slice(0, -300));
seed('transcript', 'utf-16', Buffer.from(`\ufeff${JSON.stringify(transcript('a', [stepV17(call())]))}`, 'utf16le'));

const folder = mkdtempSync(join(tmpdir(), 'devin-ledger-seed-'));
const store = new Store(folder);
const counter = { uid: 'input_tokens', kind: { CumulativeMetric: { value: 200 } } };
store.addSession('a', made, { metadata: JSON.stringify({ total_acu_cost: 0.5, response_dimensions: [counter] }) });
store.addSession('fork', [made[0], wordy], { hidden: 1, title: 'A fork' });

const lines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');
const rows = (table) => lines(store.database.prepare(`SELECT * FROM ${table}`).all());
const log = readFileSync(store.writeFileStore('a', made.map(storedReply)), 'utf8');
seed('stored', 'rows', rows('sessions') + rows('message_nodes'));
seed('stored', 'log', lines([transcript('a', made.map(stepV17)), transcript('b', [stepV14(made[0])])]) + log);

const ledger = await createLedger();
ledger.addFile('a.json', JSON.stringify(document));
ledger.addFile('sessions.db', store.database.serialize());
ledger.addFile('b.json', JSON.stringify(transcript('b', [stepV17(call({ time: null }))])));
seed('export', 'plain', ledger.export({ as: 'someone' }).text);

// Small pages give inner pages and overflow chains in few bytes.
store.database.exec('PRAGMA journal_mode = DELETE; PRAGMA page_size = 512; VACUUM');
seed('database', 'plain', readFileSync(store.databasePath));
store.database.exec('PRAGMA journal_mode = WAL');
store.addCalls('a', [call()]);
seed('database', 'wal', Buffer.concat(['', '-wal'].map((suffix) => readFileSync(store.databasePath + suffix))));

store.close();
rmSync(folder, { recursive: true });
