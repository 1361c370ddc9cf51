// budget set, budget remove, budget allow, and alerts.

import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { eventually } from '../runner/support.js';
import { assertHas, CLI } from '../support/world.js';
import { createCappedSite, ENFORCED, now, RATE } from './support.js';

const saved = (site) => JSON.parse(site.run('config', 'get', 'budgets').stdout);

function alertsOf(site) {
  const path = join(site.home, 'alerts');
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

test('set adds a budget or changes what is given of one, and keeps comments', (t) => {
  const site = createCappedSite(t);
  site.write(
    site.configPath,
    '{"devin": {"budgets": [{\n  // Agreed in May.\n  "name": "Team", "acu": 9, "enforce": true}]}}',
  );
  site.run('budget', 'set', 'Team', '--usd', '$1,200.50', '--period', 'week', '--warn-at', '50%,90');
  site.run('budget', 'set', '--usd', '5', '--project', '.', '--enforce', '--notify', 'true');
  site.run('budget', 'set', '--usd', '7', '--project', site.home, '--period', 'month', '--no-notify');
  assert.deepEqual(saved(site), [
    { name: 'Team', usd: 1200.5, period: 'week', enforce: true, warnAt: [50, 90] },
    { usd: 7, project: site.home, period: 'month', enforce: true },
  ]);
  assert.match(readFileSync(site.configPath, 'utf8'), /Agreed in May/);

  for (const flags of [
    [],
    ['--usd', '0'],
    ['--usd', '.50'],
    ['--usd', '1', '--acu', '1'],
    ['--acu', '1', '--since', '7d'],
  ]) {
    assert.equal(site.run('budget', 'set', ...flags).status, 2, flags.join(' '));
  }
  assert.match(site.run('budget', 'remove').stderr, /1 is .*Team.*; 2 is /);
  site.run('budget', 'remove', '2');
  assert.equal(saved(site).length, 1);
  site.run('budget', 'remove', 'Team');
  assert.deepEqual(saved(site), []);
});

test('remove takes out a budget that is not valid', (t) => {
  const site = createCappedSite(t);
  site.configure({ budgets: [{ acus: 1, enforce: true }] });
  assert.ok(site.refusal('a'));
  site.run('budget', 'remove');
  assert.equal(site.refusal('a'), null);
});

test('a grant goes to the budget that is spent, is recorded, and ends with its period', (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(5));
  const budgets = [5, 50].map((usd) => ({ name: `Up to ${usd}`, usd, ...ENFORCED }));
  site.configure({ ...RATE, budgets });
  assert.match(site.refusal('a'), /budget allow "Up to 5" --usd 1`/);
  assert.equal(site.run('budget', 'allow', '--acu', '5').status, 2);
  site.run('budget', 'allow', '--usd', '3');
  const [small, large] = site.json('budget').budgets;
  assertHas(small, { limit: 5, granted: 3, left: 3, blocks: false });
  assertHas(large, { granted: 0, grants: [] });
  assertHas(site.json('status').budgets[0], { usedPercent: 62.5 });

  const path = join(site.state, 'grants.json');
  const record = readFileSync(path, 'utf8');
  site.write(path, record.replace(/\d{4}-/, '2019-'));
  assert.ok(site.refusal('a'));
  site.write(path, record.slice(0, -9));
  assert.ok(site.refusal('a'));
  assert.match(site.run('budget', 'allow', '--usd', '3').stderr, /grants\.json was left as it is/);
});

test("a session's grant is for it alone, under either kind of budget", (t) => {
  const site = createCappedSite(t);
  for (const id of ['a', 'b']) site.store.addSession(id, now(2));
  const refused = () => ['a', 'b'].filter((id) => site.refusal(id));
  site.configure({ ...RATE, budgets: [{ usd: 2, perSession: true, ...ENFORCED }] });
  assert.match(site.refusal('a'), /budget allow --usd 1 --session a`/);
  assert.equal(site.run('budget', 'allow', '--usd', '2', '--session', 'typo').status, 2);
  site.run('budget', 'allow', '--usd', '2', '--session', 'a');
  assert.deepEqual(refused(), ['b']);

  site.configure({ ...RATE, budgets: [{ usd: 4, ...ENFORCED }] });
  site.run('budget', 'allow', '--usd', '2', '--session', 'a');
  assert.deepEqual(refused(), ['b']);
  site.run('budget', 'allow', '--usd', '2', '--session', 'b');
  site.store.addCalls('a', now(2));
  assert.deepEqual(refused(), ['a']);
});

test("a budget that is set through a link to a project's folder holds there", (t) => {
  const site = createCappedSite(t);
  const [folder, link] = [site.folder('api'), join(site.home, 'current')];
  symlinkSync(folder, link);
  site.store.addSession('a', now(3), { working_directory: folder });
  site.run('budget', 'set', '--acu', '1', '--project', link, '--since', ENFORCED.since, '--enforce');
  assert.match(site.refusal('a', { folder }) ?? '', /1\.50 ACUs used/);
});

test('each threshold is told of once, whichever of budget, hook and watch comes to it', async (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(4));
  site.configure({
    ...RATE,
    budgets: [{ usd: 10, since: ENFORCED.since, notify: 'cat >> alerts', warnAt: [0.5, 0.8, 1] }],
  });
  const thresholds = () => alertsOf(site).map(({ threshold }) => threshold);
  site.run('budget');
  assert.deepEqual(thresholds(), []);

  site.store.addCalls('a', now(1));
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, [CLI, 'budget'], { env: site.env })));
  assertHas(alertsOf(site)[0], { schema: 'devin-ledger.alert.v1', threshold: 50, used: 5, limit: 10 });
  assert.match(alertsOf(site)[0].message, /50% of a budget .*\$5\.00 used/);

  site.store.addCalls('a', now(3));
  assert.equal(site.refusal('a'), null);
  await eventually(() => thresholds().includes(80));

  const watch = spawn(process.execPath, [CLI, 'watch', '--model', 'another'], { env: site.env });
  site.onEnd(() => watch.kill() && once(watch, 'exit'));
  await once(watch.stdout, 'data');
  site.store.addCalls('a', now(2));
  await eventually(() => thresholds().includes(100));
  site.run('budget');
  assert.deepEqual(thresholds(), [50, 80, 100]);
});

test('a threshold of 1% is not taken for the whole', (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(4));
  site.configure({ ...RATE, budgets: [{ name: 'Team', usd: 10, since: ENFORCED.since, notify: 'cat >> alerts' }] });
  site.run('budget', 'set', 'Team', '--warn-at', '1%,50%');
  site.run('budget');
  assert.deepEqual(
    alertsOf(site).map(({ threshold }) => threshold),
    [1],
  );
});

test('a title stays text, old sessions are not told of, and a command that fails is reported', (t) => {
  const site = createCappedSite(t);
  const title = '"; touch made; $(touch made) `touch made`';
  site.store.addSession('a', now(2), { title });
  site.store.addSession('old', now(2, { acu: 1, time: '2021-01-01T00:00:00Z' }));
  const budget = { acu: 1, perSession: true, since: ENFORCED.since };
  const notifies = ['cat >> alerts', 'exit 7', ['no-such-program']];
  site.configure({ budgets: notifies.map((notify) => ({ ...budget, notify })) });
  const { stderr } = site.run('budget');
  assert.deepEqual(
    alertsOf(site).map((alert) => [alert.session, alert.title, alert.threshold]),
    [80, 100].map((threshold) => ['a', title, threshold]),
  );
  assert.ok(!existsSync(join(site.home, 'made')));
  assert.match(stderr, /failed \(exit code 7\)[\s\S]*could not be started/);
});

test('the hook does not wait for a command that hangs', async (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(2));
  const notify = 'while [ -d "$HOME" ] && [ ! -e go ]; do sleep 0.05; done; cat >> alerts';
  site.configure({ budgets: [{ acu: 1, ...ENFORCED, notify, warnAt: [100] }] });
  assert.ok(site.refusal('a'));
  site.release('go');
  await eventually(() => alertsOf(site).length === 1);
});
