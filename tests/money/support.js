import assert from 'node:assert/strict';
import { createLedger } from 'devin-ledger';
import { stepV14, transcript } from '../support/records.js';

/** A ledger with one transcript for each entry of `sessions`, which maps ids to calls. */
export async function ledgerOf(t, sessions, settings = {}) {
  const ledger = await createLedger();
  t.after(() => ledger.dispose());
  ledger.configure(settings);
  for (const [id, made] of Object.entries(sessions)) {
    ledger.addFile(`${id}.json`, JSON.stringify(transcript(id, made.map(stepV14))));
  }
  return ledger;
}

/** Noon in UTC on a day of 2026, such as `12-20`. */
export function on(day) {
  return `2026-${day}T12:00:00Z`;
}

/** The output as one line, since a terminal's lines break anywhere. */
export function prose(text) {
  return text.replace(/\s+/g, ' ');
}

export function assertFits(text) {
  for (const line of text.split('\n')) assert.ok(line.length <= 80, line);
}

/** Exports a folder, which must succeed, and returns the file's path. */
export function exportOf(world, store, name, file, ...flags) {
  return world.json('export', store.path, '--as', name, '-o', file, ...flags).path;
}

export function column(rows, key) {
  return Object.fromEntries(rows.map((row) => [row.key, row[key]]));
}
