// The renderer has no Node. It shows what the main process read, and reads a picked file by itself.

import { createLedger } from 'devin-ledger';
import wasm from 'devin-ledger/wasm';

function show({ rows, diagnostics }) {
  const lines = rows.map((row) => `${row.key}: ${row.calls} calls, ${row.totalTokens} tokens`);
  document.querySelector('pre').textContent = [...lines, ...diagnostics.map(({ message }) => message)].join('\n');
}

document.querySelector('input').addEventListener('change', async ({ target }) => {
  const ledger = await createLedger({ wasm });
  for (const file of target.files) ledger.addFile(file.name, await file.arrayBuffer());
  show(ledger.report({ by: 'session' }));
  ledger.dispose();
});

window.readUsage().then(show);
