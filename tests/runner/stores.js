// Runs a test on PostgreSQL, or on both stores. The tests of a file share one server, and each has its own database.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startPostgres } from '../support/postgres.js';

let starting;
after(async () => (await starting)?.remove());

/** `body` also gets the server, and must leave it running. */
export function testOnPostgres(name, body) {
  test(name, async (t) => {
    starting ??= startPostgres();
    const postgres = await starting;
    t.database = await postgres.createDatabase();
    await body(t, postgres);
  });
}

export function testOnEachStore(name, body) {
  test(`${name} (files)`, (t) => body(t));
  testOnPostgres(`${name} (PostgreSQL)`, body);
}

/** The environment of a server that takes itself for another machine's, with a clock that is off by `skewMs`. */
export function onMachine(site, name, skewMs = 0) {
  const preload = site.write(
    `${name}.cjs`,
    `require('node:os').hostname = () => '${name}';
     const now = ((real) => () => real() + ${skewMs})(Date.now);
     globalThis.Date = class extends Date {
       static now = now;
       constructor(...given) { super(...(given.length > 0 ? given : [now()])); }
     };`,
  );
  return { NODE_OPTIONS: `--require=${preload}`, ...(site.database && { XDG_STATE_HOME: site.folder(name) }) };
}

const recordPath = (site, jobId) => join(site.state, 'runner', 'jobs', jobId, 'job.json');

export async function storedRecord(site, jobId) {
  if (!site.database) return JSON.parse(readFileSync(recordPath(site, jobId), 'utf8'));
  return (await site.database.query('select record from devin_ledger.jobs where id = $1', [jobId]))[0].record;
}

export async function changeRecord(site, jobId, change) {
  const text = JSON.stringify(change(await storedRecord(site, jobId)));
  if (site.database) await site.database.query('update devin_ledger.jobs set record = $2 where id = $1', [jobId, text]);
  else writeFileSync(recordPath(site, jobId), text);
}
