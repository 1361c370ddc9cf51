import assert from 'node:assert/strict';
import { createLedger, LedgerError } from 'devin-ledger';

/** A ledger that is disposed of when the test ends. */
export async function ledgerFor(t) {
  const ledger = await createLedger();
  t.after(() => ledger.dispose());
  return ledger;
}

/** The number of calls of each row, by its key. */
export function callsBy(ledger, by, options = {}) {
  return Object.fromEntries(ledger.report({ by, timezone: 'UTC', ...options }).rows.map((row) => [row.key, row.calls]));
}

export function codesOf(ledger) {
  return ledger.report().diagnostics.map(({ code }) => code);
}

/** For `assert.throws` and `assert.rejects`. */
export function refusal(code, message = /./) {
  return (error) => {
    assert.ok(error instanceof LedgerError, error);
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  };
}

/** Gives this process the world's environment until the test ends. */
export function enter(t, world) {
  const before = { ...process.env };
  const become = (env) => {
    for (const name of Object.keys(process.env)) delete process.env[name];
    Object.assign(process.env, env);
  };
  become({ ...world.env, USERPROFILE: world.home });
  t.after(() => become(before));
  return world;
}
