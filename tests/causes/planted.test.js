import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { tsImport } from 'tsx/esm/api';

const { WASTES } = await tsImport('../../bench/advice/histories.ts', import.meta.url);
const { trials } = await tsImport('../../bench/advice/trial.ts', import.meta.url);

test('each planted waste comes first among ordinary work, with about the saving that mending it brings', async (t) => {
  const ledger = await createLedger();
  t.after(() => ledger.dispose());
  // The docs' table does not use this seed.
  const attempt = trials(ledger, 11);
  for (const kind of Object.keys(WASTES)) {
    const { place, error } = attempt(kind, 'medium');
    assert.ok(place === 0 && Math.abs(error) < 0.25, `${kind} has place ${place} and an error of ${error}`);
  }
});
