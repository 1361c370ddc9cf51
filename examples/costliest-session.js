// Says what your costliest session cost, and why.
//   node costliest-session.js [PATH...]

import { readLedger } from 'devin-ledger/node';

const ledger = await readLedger({ paths: process.argv.slice(2) });
const { rows, diagnostics } = ledger.report({ by: 'session' });
for (const { severity, path, message } of diagnostics) console.error(`${severity}: ${path ?? ''} ${message}`);

const [costliest] = rows;
if (costliest) {
  console.log(`${costliest.key}: ${costliest.totalTokens} tokens, ${costliest.acu ?? 'unknown'} ACUs`);
  for (const { costShare, share, message } of ledger.explain(costliest.key, { textLimit: 0, top: 5 }).findings) {
    console.log(`${Math.round((costShare ?? share) * 100)}% ${message}`);
  }
} else {
  console.log('No session has a call yet.');
}
ledger.dispose();
