// What an enforced budget counts and binds. The hook gives the verdict, which the runner shares.

import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHas } from '../support/world.js';
import { createCappedSite, DOLLAR, ENFORCED, now, RATE } from './support.js';

test('ACUs with no rate never pass a dollar limit, even with onError allow', (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(1, { acu: 0.01 }));
  site.configure({ budgets: [{ usd: 5, ...ENFORCED, onError: 'allow' }] });
  assert.match(site.refusal('a'), /cannot be counted .*config set acuUsdRate/);
  assertHas(site.json('budget').budgets[0], { used: null, atMost: null, blocks: true });
  site.run('config', 'set', 'acuUsdRate', '2');
  assert.equal(site.refusal('a'), null);
});

test('tokens with no price count at the highest prices, and those with one at their own', (t) => {
  const site = createCappedSite(t);
  const prices = { dear: { input: 100, output: 1000, cacheRead: 10 }, partial: { input: 1, output: 2 } };
  site.configure({ prices, budgets: [{ usd: 5, ...ENFORCED }] });
  site.store.addSession('a', now(1, { model: 'partial', input: 1e6, output: 0, cacheRead: 1e5 }));
  site.store.addCalls('a', now(1, { model: 'unheard-of', input: 10_000, output: 1000 }));
  assertHas(site.json('budget').budgets[0], { used: null, atMost: 1 + 1 + 1 + 1, blocks: false });
  assert.equal(site.refusal('a'), null);
  site.store.addCalls('a', now(1, { model: 'unheard-of', input: 0, output: 1000 }));
  assert.match(site.refusal('a'), /up to \$5\.00 used.*unheard-of.*\$100 for input, \$1000 for output/);
  assert.match(site.run('budget').stdout, /BLOCKING[\s\S]*enforced as if \$5\.00/);
});

test('a limit in ACUs or tokens bounds the calls that lack them by the others, and refuses if all do', (t) => {
  const site = createCappedSite(t);
  site.configure({ budgets: [{ acu: 10, ...ENFORCED }] });
  site.store.addSession('a', now(2, {}));
  assert.match(site.refusal('a'), /No call records ACUs/);
  site.store.addCalls('a', now(1, { acu: 3 }));
  assertHas(site.json('budget').budgets[0], { used: 3, atMost: 9, blocks: false });

  site.store.addSession('b', now(2, { acu: 1, input: 0, output: 0, model: 'old' }));
  site.configure({ budgets: [{ tokens: 550, ...ENFORCED }] });
  assert.match(site.refusal('a'), /up to 550 tokens used.*as large as the largest/);
  site.configure({ budgets: [{ tokens: 550, model: 'old', ...ENFORCED }] });
  assert.match(site.refusal('b'), /No call records tokens/);
});

test("a project's budget covers its subfolders, and no folder that only starts alike", (t) => {
  const site = createCappedSite(t);
  const [api, docs] = [site.folder('api'), site.folder('api-docs')];
  site.store.addSession('deep', now(2), { working_directory: join(api, 'server', 'src') });
  site.store.addSession('docs', now(9), { working_directory: docs });
  for (const project of [api, `${api}/`, 'api', '~/api']) {
    site.configure({ ...RATE, budgets: [{ usd: 2, project, ...ENFORCED }] });
    assert.match(site.refusal('new', { folder: join(api, 'web') }), /\$2\.00 used/);
    assert.equal(site.refusal('docs', { folder: docs }), null);
  }
  // Devin names a project's root to a hook, and the session may be below it.
  assert.ok(site.refusal('deep', { folder: site.home }));
});

test("a project's, a repository's and a group's budget cover its worktrees, and a branch's only that one", (t) => {
  const site = createCappedSite(t);
  const [api, other] = [site.repository('api'), site.repository('other')];
  const [fix, idle] = ['fix', 'idle'].map((name) => join(site.home, name));
  for (const path of [fix, idle]) site.git(api, 'worktree', 'add', path);
  site.store.addSession('a', now(2), { working_directory: fix, created_at: Date.now() });
  const refusedUnder = (filter) => {
    site.configure({
      ...RATE,
      groups: [{ name: 'Acme', repos: [api] }],
      budgets: [{ usd: 2, ...ENFORCED, ...filter }],
    });
    return [api, fix, idle, other].filter((folder) => site.refusal('new', { folder }));
  };
  for (const filter of [{ project: api }, { repo: 'api' }, { repo: '~/api' }, { group: 'Acme' }])
    assert.deepEqual(refusedUnder(filter), [api, fix, idle]);
  assert.deepEqual(refusedUnder({ branch: 'fix' }), [fix]);

  site.git(api, 'worktree', 'remove', fix);
  assert.ok(refusedUnder({ project: api }).includes(api), 'the spend went with the worktree');
  site.configure({ budgets: [{ usd: 2, ...ENFORCED, group: 'Acne' }] });
  assert.match(site.refusal('new'), /group "Acne"/);
});

test("another person's budget binds nobody here, and a model's only the sessions that may use it", (t) => {
  const site = createCappedSite(t);
  site.store.addSession('dear', now(5, { ...DOLLAR, model: 'claude-opus-4-6' }), { model: 'claude-opus-4-6' });
  site.store.addSession('cheap', now(1, { ...DOLLAR, model: 'adaptive' }), { model: 'adaptive' });
  site.store.addSession('switched', now(1, { ...DOLLAR, model: 'claude-opus-4-6' }), { model: 'adaptive' });
  site.store.addSession('alias', [], { model: 'opus' });
  const budgets = [{ model: 'claude-opus-4-6' }, { person: 'Ada' }].map((it) => ({ usd: 5, ...ENFORCED, ...it }));
  site.configure({ ...RATE, budgets });
  const isRefused = (id, event) => site.refusal(id, { event }) !== null;
  assert.deepEqual(
    ['dear', 'cheap', 'switched', 'alias'].map((id) => isRefused(id, 'UserPromptSubmit')),
    [true, false, false, true],
  );
  assert.ok(isRefused('switched', 'PreToolUse'));
});

test('a hidden session is held to what it has spent', (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(5), { hidden: 1 });
  site.configure({ ...RATE, budgets: [{ usd: 5, ...ENFORCED }] });
  assert.match(site.refusal('a'), /\$5\.00 used/);
  assert.equal(site.refusal('b'), null);
});

test('a budget that is mistyped still blocks, unless it allows errors or is not enforced', (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(1));
  const blocking = [
    '{"devin": {"budgets": [{"acu": 9, "enforce": true}]}',
    '{"devin": {"budgets": [{"acu": 9, "enforce": true}, {"acu": 1, "onError": "allow"}]}',
    '{"devin": {"budgets": [{acu: 9, enforce: true}]}}',
    ...['enforced', 'enfroce', 'enofrce', 'inforce', 'enforc'].map(
      (key) => `{"devin": {"budgets": [{"acu": 9, "${key}": true}]}}`,
    ),
    '{"devin": {"budgets": [{"acu": 9, "enforce": "yes"}]}}',
    '{"devin": {"budget": [{"acu": 9, "enforce": true}]}}',
    '{"devin": {"budgets": {"acu": 9, "enforce": true}}}',
    '{"budgets": [{"acu": 9, "enforce": true}]}',
    Buffer.from('\ufeff{"devin": {"budgets": [{"acu": 0.1, "enforce": true}]}}', 'utf16le'),
  ];
  for (const text of blocking) {
    site.write(site.configPath, text);
    assert.match(site.refusal('a') ?? '', /config\.json/, String(text));
  }
  const passing = [
    '{"acus": 9, "enforce": false}',
    '{"acu": 9, "enfroce": false}',
    '{"acu": 9, "perSesion": true}',
    '{"acus": 9, "enforce": true, "onError": "allow"}',
  ];
  for (const budget of passing) {
    site.write(site.configPath, `{"devin": {"budgets": [${budget}]}}`);
    assert.equal(site.refusal('a'), null);
  }
  rmSync(site.configPath);
  mkdirSync(site.configPath);
  assert.match(site.refusal('a'), /config\.json.*could not be read/);
});

test('usage that cannot be read blocks, with the remedy, unless the budget allows errors', (t) => {
  const site = createCappedSite(t);
  const check = (pattern, ...event) => {
    site.configure({ budgets: [{ acu: 9, ...ENFORCED }] });
    assert.match(site.refusal(...event) ?? '', pattern);
    site.configure({ budgets: [{ acu: 9, ...ENFORCED, onError: 'allow' }] });
    assert.equal(site.refusal(...event), null);
  };
  check(/none of its files were found/, 'a', { event: 'PreToolUse' });

  site.store.addSession('a');
  site.store.addNode('a', { role: 'assistant', content: 'Hi', metadata: { finish_reason: 'stop', usage_v2: 5 } });
  check(/no token counts or cost.*update devin-ledger/, 'a');
  check(/took too long.*devin-ledger budget/, 'b', { flags: ['--timeout', '0.001'] });

  site.store.close();
  writeFileSync(site.store.databasePath, 'This is no database.'.repeat(500));
  check(/sessions\.db.*"onError": "allow"/, 'a');
});
