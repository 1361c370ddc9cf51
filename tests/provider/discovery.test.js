import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { createDevinProvider } from 'devin-ledger/codeburn';
import { calls, storedReply, transcript } from '../support/records.js';
import { CONFIG, createProviderWorld, paidStep, pluck } from './support.js';

const paid = (session) => transcript(session, [paidStep()]);

test('it has its names with or without a rate, and changes no other name', (t) => {
  rmSync(join(createProviderWorld(t).home, CONFIG));
  const provider = createDevinProvider();
  assert.deepEqual([provider.name, provider.displayName], ['devin', 'Devin']);
  assert.equal(provider.modelDisplayName('claude-opus-4-6'), 'claude-opus-4-6');
  assert.equal(provider.toolDisplayName('read_file'), 'read_file');
});

test('it finds transcripts/*.json in the default folder, as exactly { path, project, provider }', async (t) => {
  const { store, write } = createProviderWorld(t);
  const paths = ['a', 'b'].map((id) => store.writeTranscript(paid(id)));
  for (const name of ['c.md', 'c.json.partial', 'nested/c.json', 'folder.json/c.json', '../c.json']) {
    write(join(store.path, 'transcripts', name), paid('c'));
  }
  const expected = paths.map((path) => ({ path, project: 'devin', provider: 'devin' }));
  assert.deepEqual(await createDevinProvider().discoverSessions(), expected);
});

test('it reads the folder that it is given, and one that is missing has no sessions', async (t) => {
  const { provider, storeAt } = createProviderWorld(t);
  const other = storeAt('another place/cli');
  const path = other.writeTranscript(paid('a'));
  assert.deepEqual(pluck(await createDevinProvider(other.path).discoverSessions(), 'path'), [path]);
  assert.deepEqual(await provider.discoverSessions(), []);
});

test('neither the database nor the file store is a source of usage', async (t) => {
  const { provider, store, parseSteps } = createProviderWorld(t);
  store.addSession('a', calls(2, { acu: 1 }));
  store.writeFileStore('b', calls(2, { acu: 1 }).map(storedReply));
  assert.deepEqual(await provider.discoverSessions(), []);
  assert.deepEqual(await parseSteps([]), []);
});

test("a source's project is its folder's name, then its title, then devin", async (t) => {
  const { provider, store } = createProviderWorld(t);
  store.addSession('a', [], { working_directory: '/work/api/', title: 'Unused' });
  store.addSession('b', [], { working_directory: 'C:\\code\\site' });
  store.addSession('c', [], { working_directory: '', title: 'A title' });
  store.addSession('d', [], { working_directory: null });
  for (const id of 'abcd') store.writeTranscript(paid(id));
  assert.deepEqual(pluck(await provider.discoverSessions(), 'project'), ['api', 'site', 'A title', 'devin']);
});

test("discovery hides a session by the file's name, and parsing by its session_id", async (t) => {
  const { provider, store, parse } = createProviderWorld(t);
  store.addSession('secret', [], { hidden: 1 });
  const namedSo = store.writeTranscript(paid('shown'), 'secret.json');
  const renamed = store.writeTranscript(paid('secret'), 'renamed.json');
  assert.deepEqual(pluck(await provider.discoverSessions(), 'path'), [renamed]);
  assert.deepEqual(await parse(renamed), []);
  assert.equal((await parse(namedSo)).length, 1);
  assert.deepEqual(await parse(store.writeTranscript({ steps: [paidStep()] }, 'secret.json')), []);
});

test('without a positive finite rate there are no sessions and no calls', async (t) => {
  const { provider, store, parse, write, home } = createProviderWorld(t);
  const path = store.writeTranscript(paid('a'));
  const assertOff = async (why) =>
    assert.deepEqual([await provider.discoverSessions(), await parse(path)], [[], []], why);
  const rates = ['0', '-1', '1e999', '"2.25"', 'null', 'true', '[2.25]'];
  const others = ['', '{', '[]', 'null', '{}', '{"devin":2.25}', '{"acuUsdRate":2.25}'];
  for (const text of [...rates.map((rate) => `{"devin":{"acuUsdRate":${rate}}}`), ...others]) {
    write(CONFIG, text);
    await assertOff(text);
  }
  rmSync(join(home, CONFIG));
  await assertOff('no file');
  mkdirSync(join(home, CONFIG));
  await assertOff('a file that cannot be read');
});

test("the rate comes from codeburn's own file alone", async (t) => {
  const { provider, store, write, configure, setRate, home } = createProviderWorld(t);
  store.writeTranscript(paid('a'));
  setRate(undefined);
  configure({ acuUsdRate: 3 });
  write('xdg/codeburn/config.json', { devin: { acuUsdRate: 3 } });
  Object.assign(process.env, { XDG_CONFIG_HOME: join(home, 'xdg'), DEVIN_ACU_USD_RATE: '3' });
  assert.deepEqual(await provider.discoverSessions(), []);
});

test("the rest of codeburn's file is not its business", async (t) => {
  const { write, parseSteps } = createProviderWorld(t);
  write(CONFIG, { currency: { code: 'EUR' }, devin: { acuUsdRate: 2, budgets: 'odd', unknown: 1 } });
  assert.deepEqual(pluck(await parseSteps([paidStep()]), 'costUSD'), [2]);
});

test('nothing is cached: the rate, the database and the transcript are read at each call', async (t) => {
  const { provider, store, parse, setRate, home } = createProviderWorld(t);
  store.addSession('a');
  const path = store.writeTranscript(paid('a'));
  const seen = async () => (await parse(path)).flatMap((call) => [call.costUSD, call.project]);
  assert.deepEqual(await seen(), [2.25, 'api']);
  setRate(4);
  store.database.exec("UPDATE sessions SET working_directory = '/work/moved'");
  store.writeTranscript(transcript('a', [paidStep({ committed_acu_cost: 2 })]));
  assert.deepEqual(await seen(), [8, 'moved']);
  assert.equal((await provider.discoverSessions()).length, 1);
  store.database.exec('UPDATE sessions SET hidden = 1');
  assert.deepEqual([await provider.discoverSessions(), await seen()], [[], []]);
  assert.deepEqual(readdirSync(home).sort(), ['.config', '.local']);
});

test('a database that cannot be opened enriches nothing and costs nothing', async (t) => {
  const { provider, store, parse, write } = createProviderWorld(t);
  const path = store.writeTranscript(paid('a'));
  for (const spoil of [
    () => write(store.databasePath, ''),
    () => write(store.databasePath, 'Not a database. '.repeat(400)),
    () => write(store.databasePath, `SQLite format 3\0${'~'.repeat(5000)}`),
    () => mkdirSync(store.databasePath),
  ]) {
    spoil();
    assert.deepEqual(await provider.discoverSessions(), [{ path, project: 'devin', provider: 'devin' }]);
    assert.deepEqual(pluck(await parse(path), 'project'), ['of-the-source']);
    rmSync(store.databasePath, { recursive: true });
  }
});

test('a missing column costs only itself', async (t) => {
  const { provider, store } = createProviderWorld(t);
  store.addSession('a');
  store.addSession('secret', [], { hidden: 1 });
  store.database.exec('ALTER TABLE sessions DROP title; ALTER TABLE sessions DROP model; DROP TABLE message_nodes');
  for (const id of ['a', 'secret']) store.writeTranscript(paid(id));
  const sources = await provider.discoverSessions();
  assert.deepEqual(
    sources.flatMap(({ path, project }) => [basename(path), project]),
    ['a.json', 'api'],
  );
});

test("Devin's folder is left as it was", async (t) => {
  const { provider, store, parse } = createProviderWorld(t);
  store.addSession('a');
  store.close();
  const path = store.writeTranscript(paid('a'));
  const snapshot = () => [readdirSync(store.path, { recursive: true }), readFileSync(store.databasePath)];
  const before = snapshot();
  await provider.discoverSessions();
  assert.deepEqual(pluck(await parse(path), 'project'), ['api']);
  assert.deepEqual(snapshot(), before);
});
