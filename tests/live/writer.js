// Stands in for a running Devin: node writer.js CLI_FOLDER PAUSE_MS JOURNAL_MODE. It stops when its parent tells it to.
// Sessions named "steady-…" always have the same calls, though their rows and their transcripts are rewritten.

import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { calls } from '../support/records.js';
import { Store } from '../support/store.js';

const [folder, pause] = [process.argv[2], Number(process.argv[3])];
const store = new Store(folder);
const { database } = store;
// Any lock that a reader held would be an error at once.
database.pragma('busy_timeout = 0');
database.pragma(`journal_mode = ${process.argv[4]}`);
// Pages then reach the disk before their transaction ends.
database.pragma('cache_size = 5');

const steady = database.prepare("SELECT id FROM sessions WHERE id LIKE 'steady-%'").pluck().all();
const remove = database.prepare('DELETE FROM message_nodes WHERE session_id = ?');

const saveAgain = database.transaction((id) => {
  const columns = 'session_id, node_id, parent_node_id, chat_message, created_at';
  const rows = database.prepare(`SELECT ${columns} FROM message_nodes WHERE session_id = ?`).raw().all(id);
  remove.run(id);
  const insert = database.prepare(`INSERT INTO message_nodes (${columns}) VALUES (?, ?, ?, ?, ?)`);
  for (const row of rows) insert.run(row);
});

const churn = database.transaction((round) => {
  const made = calls(3, { model: 'churn', text: 'x'.repeat(5000) });
  store.addSession(
    `churn-${round}`,
    made.map((call, index) => ({ ...call, id: `churn-${round}-${index}` })),
  );
  remove.run(`churn-${round - 5}`);
  database.prepare('DELETE FROM sessions WHERE id = ?').run(`churn-${round - 5}`);
});

let [rounds, isStopped] = [0, false];
process.on('message', () => {
  isStopped = true;
});
process.send('ready');
for (; !isStopped; rounds++) {
  saveAgain(steady[(rounds * 7) % steady.length]);
  churn(rounds);
  if (rounds % 3 === 0) {
    const [{ busy }] = database.pragma(`wal_checkpoint(${['PASSIVE', 'RESTART', 'TRUNCATE'][(rounds / 3) % 3]})`);
    if (busy) throw new Error('A reader held up a checkpoint.');
  }
  const transcript = join(folder, 'transcripts', 'exported.json');
  writeFileSync(`${transcript}.partial`, readFileSync(transcript));
  renameSync(`${transcript}.partial`, transcript);
  await (pause > 0 ? setTimeout(pause) : setImmediate());
}
process.send(rounds);
process.disconnect();
