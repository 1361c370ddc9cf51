// Windows and macOS: where Devin's files are, and how their paths are taken apart. These run on any system.

import assert from 'node:assert/strict';
import { posix, win32 } from 'node:path';
import { test } from 'node:test';
import { createLedger } from 'devin-ledger';
import { defaultLocations } from 'devin-ledger/node';
import { tsImport } from 'tsx/esm/api';
import { Script } from '../explain/script.js';
import { calls, stepV17, storedReply, transcript } from '../support/records.js';

const { planFile, planFolder } = await tsImport('../../js/layout.ts', import.meta.url);
const { cacheFolder, codeburnConfigPath, configPath, devinCacheFolder } = await tsImport(
  '../../js/node/locations.ts',
  import.meta.url,
);

const windows = (env = {}) => ({ platform: 'win32', home: 'C:\\Users\\Zoë M', env });
const mac = (env = {}) => ({ platform: 'darwin', home: '/Users/zoë m', env });

async function newLedger(t) {
  const ledger = await createLedger();
  t.after(() => ledger.dispose());
  return ledger;
}

test('on Windows, Devin is under APPDATA, and XDG_DATA_HOME is ignored', () => {
  assert.deepEqual(defaultLocations(windows({ APPDATA: 'D:\\Roaming', XDG_DATA_HOME: 'E:\\xdg' })), [
    'D:\\Roaming\\devin\\cli',
    'D:\\Roaming\\devin\\cli-next',
    'D:\\Roaming\\devin\\cli-federal',
    'C:\\Users\\Zoë M\\.llm-cli-gateway\\devin-transcripts',
  ]);
  assert.equal(defaultLocations(windows({ APPDATA: '' }))[0], 'C:\\Users\\Zoë M\\AppData\\Roaming\\devin\\cli');
  assert.equal(defaultLocations(windows({ APPDATA: '\\\\files\\zoe\\' }))[0], '\\\\files\\zoe\\devin\\cli');
});

test("Devin's cache is under LOCALAPPDATA on Windows, and under ~/.cache on macOS", () => {
  assert.equal(devinCacheFolder(windows({ LOCALAPPDATA: 'D:\\Local' })), 'D:\\Local\\devin\\cli');
  assert.equal(devinCacheFolder(windows()), 'C:\\Users\\Zoë M\\AppData\\Local\\devin\\cli');
  assert.equal(devinCacheFolder(mac()), '/Users/zoë m/.cache/devin/cli');
});

test('on macOS, Devin is under ~/.local/share or an absolute XDG_DATA_HOME, and not in Library', () => {
  assert.deepEqual(defaultLocations(mac({ APPDATA: '/ignored' })), [
    '/Users/zoë m/.local/share/devin/cli',
    '/Users/zoë m/.local/share/devin/cli-next',
    '/Users/zoë m/.local/share/devin/cli-federal',
    '/Users/zoë m/.local/share/cognition/cli',
    '/Users/zoë m/.llm-cli-gateway/devin-transcripts',
  ]);
  assert.equal(defaultLocations(mac({ XDG_DATA_HOME: '/Volumes/Data' }))[0], '/Volumes/Data/devin/cli');
  assert.deepEqual(defaultLocations(mac({ XDG_DATA_HOME: 'relative' })), defaultLocations(mac()));
});

test("Devin's own overrides are read as well", () => {
  const added = (system, env) => defaultLocations(system(env)).filter((it) => !defaultLocations(system()).includes(it));
  const onWindows = { DEVIN_SESSIONS_DIR: 'D:/devin data/', CHISEL_SESSION_DB: 'E:\\old.db' };
  assert.deepEqual(added(windows, onWindows), ['D:\\devin data\\cli', 'E:\\old.db']);
  assert.deepEqual(added(mac, { DEVIN_SESSIONS_DIR: '/tmp/devin', DEVIN_HOME: '/ignored' }), ['/tmp/devin/cli']);
});

test("our own files follow each system's separators", () => {
  const ours = (system) => [configPath, codeburnConfigPath, cacheFolder].map((find) => find(system));
  assert.deepEqual(ours(windows({ XDG_CACHE_HOME: 'D:\\cache' })), [
    'C:\\Users\\Zoë M\\.config\\devin-ledger\\config.json',
    'C:\\Users\\Zoë M\\.config\\codeburn\\config.json',
    'D:\\cache\\devin-ledger',
  ]);
  assert.deepEqual(ours(mac({ XDG_CONFIG_HOME: '/etc/zoe' })), [
    '/etc/zoe/devin-ledger/config.json',
    '/Users/zoë m/.config/codeburn/config.json',
    '/Users/zoë m/.cache/devin-ledger',
  ]);
});

/** A folder from an object, in which `null` is a file. */
function folderOf(rules, path, tree) {
  const entries = Object.entries(tree).map(([name, inside]) => ({ name, path: rules.join(path, name), inside }));
  const folders = entries.filter(({ inside }) => inside).map((it) => folderOf(rules, it.path, it.inside));
  return { name: rules.basename(path), path, list: () => ({ files: entries.filter((it) => !it.inside), folders }) };
}

for (const [rules, devin] of [
  [win32, 'C:\\Users\\Zoë M\\AppData\\Roaming\\devin'],
  [win32, '\\\\files\\zoe\\devin'],
  [win32, '\\\\?\\C:\\devin'],
  [posix, '/Volumes/My Disk/devin'],
]) {
  test(`the files under ${devin} have one origin, whether found or named, and the system's litter is left`, () => {
    const litter = { '.DS_Store': null, '._a.json': null, 'Thumbs.db': null, 'desktop.ini': null };
    const sessions = { a: { 'log.jsonl': null, ...litter } };
    const cli = { 'sessions.db': null, transcripts: { 'A.JSON': null, ...litter }, sessions, ...litter };
    const { inputs: planned, skipped } = planFolder(
      folderOf(rules, devin, { cli, 'credentials.toml': null }),
      () => false,
    );
    assert.deepEqual(skipped, []);
    const origin = rules.join(devin, 'cli');
    const found = planned.map((input) => [input.file.name, input.origin]);
    assert.deepEqual(
      found,
      ['sessions.db', 'A.JSON', 'log.jsonl'].map((name) => [name, origin]),
    );
    for (const { file } of [planned[0], planned[2]]) assert.equal(planFile(file).origin, origin);
  });
}

test("a session's id is taken from a Windows path, for reports and for explanations", async (t) => {
  const ledger = await newLedger(t);
  const { session_id: _id, ...nameless } = new Script().prompt('Hello.').work(1).transcript();
  const line = { kind: 'node', node: { id: 1, message: storedReply(calls(1)[0]) } };
  const files = {
    'C:\\My.Exports\\calm-otter.json': JSON.stringify(nameless),
    'C:\\devin\\cli\\sessions\\brisk-heron\\log.jsonl': `${JSON.stringify(line)}\r\n`,
  };
  for (const [path, content] of Object.entries(files)) ledger.addFile(path, content);
  assert.deepEqual(
    ledger.report({ by: 'session' }).rows.map(({ key }) => key),
    ['calm-otter', 'brisk-heron'],
  );
  assert.equal(ledger.explain('calm', { files }).turns[0].prompt, 'Hello.');
  assert.equal(ledger.explain('brisk', { files }).calls[0].message, 'Done.');
});

test("a project's label and filter take either separator", async (t) => {
  const ledger = await newLedger(t);
  const projects = ['C:\\work\\api', 'D:\\old\\api\\', '\\\\files\\team\\site', '/Users/zoë m/app'];
  for (const [index, working_directory] of projects.entries()) {
    ledger.addSessionRows([{ id: `s${index}`, working_directory }]);
    const steps = calls(1, { input: 1000 - index }).map(stepV17);
    ledger.addFile(`s${index}.json`, JSON.stringify(transcript(`s${index}`, steps)));
  }
  const labels = (project) => ledger.report({ by: 'project', project }).rows.map(({ label }) => label);
  assert.deepEqual(labels(), ['work/api', 'old/api', 'site', 'app']);
  assert.deepEqual(['api', 'D:\\old\\api', 'C:\\work\\api\\'].map(labels), [
    ['work/api', 'old/api'],
    ['old/api'],
    ['work/api'],
  ]);
});
