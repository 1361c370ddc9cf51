// Several writers of one file, some of which are suspended or killed.

import assert from 'node:assert/strict';
import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmdirSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';
import { createSite, eventually } from '../runner/support.js';
import { assertAlone, exporting, read, run, start, WRITERS } from './support.js';

const peopleIn = (site, path) => Object.fromEntries(site.json('people', path).rows.map((row) => [row.key, row.calls]));

test('eight settings that are saved at once are all kept', async (t) => {
  const site = createSite(t);
  const prices = Object.fromEntries(Array.from({ length: 8 }, (_, at) => [`m${at}`, { input: at + 1 }]));
  const setting = ([model, price]) => run(t, site, ['config', 'set', `prices.${model}`, JSON.stringify(price)]);
  for (const { status, stderr } of await Promise.all(Object.entries(prices).map(setting))) {
    assert.equal(status, 0, stderr);
  }
  assert.deepEqual(JSON.parse(read(site.configPath)), { devin: { prices } });
  assertAlone(site.configPath);
});

test("eight writers that all find a killed one's lock lose nothing", async (t) => {
  const site = createSite(t);
  const { path, args } = WRITERS.export(site);
  await run(t, site, args, { fault: { at: 1, fault: 'SIGKILL' } });
  assert.ok(existsSync(`${path}.lock`));
  const names = [...'CDEFGHIJ'];
  await Promise.all(names.map((name) => run(t, site, exporting(site, name, path))));
  assert.deepEqual(peopleIn(site, path), Object.fromEntries(['Ada', ...names].map((name) => [name, 40])));
  assertAlone(path);
});

test('whoever may write in a shared folder may clear the lock there', async (t) => {
  const site = createSite(t);
  const { path, args } = WRITERS.export(site);
  chmodSync(dirname(path), 0o775);
  await run(t, site, args, { fault: { at: 1, fault: 'SIGKILL' } });
  const [claim] = readdirSync(`${path}.lock`);
  for (const folder of ['', claim]) assert.equal(statSync(join(`${path}.lock`, folder)).mode & 0o777, 0o775);
});

// Each of these sits out a lock's lease.
describe('a lock that shows no sign of life', { concurrency: true }, () => {
  for (const step of ['create', 'write', 'sync', 'rename']) {
    test(`an export that is suspended at its ${step} adds to what another saved meanwhile`, async (t) => {
      const site = createSite(t);
      const { path, args } = WRITERS.export(site);
      const suspended = start(t, site, args, { fault: { step, at: 1, fault: 'SIGSTOP' } });
      await suspended.struck();
      const { status, stderr } = await run(t, site, exporting(site, 'Cy', path));
      assert.equal(status, 0);
      assert.match(stderr, new RegExp(`^note: Waiting for process ${suspended.child.pid} on .*all\\.json`));
      assert.deepEqual(peopleIn(site, path), { Ada: 40, Cy: 40 });

      suspended.child.kill('SIGCONT');
      assert.equal((await suspended.ended).status, 0);
      assert.deepEqual(peopleIn(site, path), { Ada: 40, Bob: 40, Cy: 40 });
      assertAlone(path);
    });
  }

  test("another machine's is waited for, whatever its process ids and its clock say", async (t) => {
    const site = createSite(t);
    const { path, args } = WRITERS.export(site);
    await run(t, site, args, { fault: { at: 1, fault: 'SIGKILL' } });
    const lock = `${path}.lock`;
    const [claim] = readdirSync(lock);
    renameSync(join(lock, claim), join(lock, claim.replace(/@.*@/, '@laptop@00000000@')));
    utimesSync(lock, new Date('2099-01-01'), new Date('2099-01-01'));
    const { status, stderr } = await run(t, site, args);
    assert.deepEqual([status, peopleIn(site, path)], [0, { Ada: 40, Bob: 40 }]);
    assert.match(stderr, /Waiting for process \d+ on laptop/);
    assertAlone(path);
  });

  test('a folder of that name with other files in it is named, and kept', async (t) => {
    const site = createSite(t);
    const { path, args } = WRITERS['config set'](site);
    const notes = site.write(`${path}.lock/notes.txt`, 'Mine');
    const { status, stderr } = await run(t, site, args);
    assert.deepEqual([status, read(notes)], [1, 'Mine']);
    assert.match(stderr, /config\.json\.lock is in the way.*Delete it/);
  });
});

test('the empty lock of version 0.1.0 is waited for, and what was saved under it is kept', async (t) => {
  const site = createSite(t);
  const { path, args } = WRITERS['config set'](site);
  mkdirSync(`${path}.lock`);
  const { output, ended } = start(t, site, args);
  await eventually(() => output.stderr.includes('Waiting for another process'));
  site.configure({ cycleStartDay: 3 });
  rmdirSync(`${path}.lock`);
  assert.equal((await ended).status, 0);
  assert.deepEqual(JSON.parse(read(path)), { devin: { cycleStartDay: 3, acuUsdRate: 2.25 } });
});
