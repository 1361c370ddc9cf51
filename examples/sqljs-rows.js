// Reports on rows that an app has already taken from sessions.db with an SQLite of its own.
//   npm install sql.js
//   node sqljs-rows.js sessions.db
// sql.js loads the whole file, and does not see a -wal file. `ledger.addDatabase` has neither limit.

import { readFileSync } from 'node:fs';
import { createLedger } from 'devin-ledger';
import initSqlJs from 'sql.js';

const { Database } = await initSqlJs();
const database = new Database(readFileSync(process.argv[2]));

const ledger = await createLedger();
ledger.addSessionRows(database.exec('SELECT * FROM sessions'));
ledger.addMessageRows(database.exec('SELECT * FROM message_nodes'));

for (const { sessionId, calls, totalTokens } of ledger.report({ by: 'session' }).rows) {
  const messageRows = database.exec('SELECT * FROM message_nodes WHERE session_id = ?', [sessionId]);
  const { turns } = ledger.explain(sessionId, { messageRows, textLimit: 60 });
  console.log(`${sessionId}: ${calls} calls, ${totalTokens} tokens, ${JSON.stringify(turns[0].prompt)}`);
}
ledger.dispose();
database.close();
