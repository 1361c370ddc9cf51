// Files as people's editors and shells save them give what the clean ones do, or a message that names the cause.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readLedger } from 'devin-ledger/node';
import { enter } from '../library/support.js';
import { calls, stepV14, stepV17, storedReply, transcript, userStep } from '../support/records.js';
import { createWorld } from '../support/world.js';

const made = calls(3, { acu: 0.25, cacheRead: 1200, model: 'modèle', tools: ['exec'] });
const toolDefinitions = [{ description: 'A tool. '.repeat(6000) }];
const TRANSCRIPT = transcript('café', [userStep('Héllo 😀'), stepV14(made[0]), ...made.slice(1).map(stepV17)], {
  agent: { name: 'devin', tool_definitions: toolDefinitions },
});
const CONFIG = { owner: 'Zoë', devin: { acuUsdRate: 2.25 } };

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const crlf = (text) => `${text}\n`.replaceAll('\n', '\r\n');

const encodings = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  "PowerShell's UTF-16": (text) => utf16(crlf(text)),
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  CRLF: crlf,
  'blank lines around it': (text) => `\n\n${text}\n\n`,
  'escapes for all but ASCII': (text) =>
    text.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
};

function withKeys(order) {
  const reorder = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(order(Object.entries(value))) : value;
  return (text) => JSON.stringify(JSON.parse(text), reorder, 4);
}

const layouts = {
  'no white space': (text) => JSON.stringify(JSON.parse(text)),
  tabs: (text) => JSON.stringify(JSON.parse(text), null, '\t'),
  'sorted keys': withKeys((members) => members.sort(([one], [other]) => one.localeCompare(other))),
  'reversed keys': withKeys((members) => members.reverse()),
};

async function reportOf(...paths) {
  const ledger = await readLedger({ paths, cache: false });
  try {
    return ledger.report({ by: 'call' });
  } finally {
    ledger.dispose();
  }
}

async function exportOf(world) {
  const ledger = await readLedger({ paths: [world.write('source.json', TRANSCRIPT)], cache: false });
  const { text } = ledger.export({ as: 'Zoë' });
  ledger.dispose();
  return text;
}

/** Each kind of file: its clean text, and how to save it and get a report that depends on it. */
const kinds = {
  'a transcript': {
    text: () => JSON.stringify(TRANSCRIPT, null, 2),
    report: (world, content) => reportOf(world.write('saved.txt', content)),
  },
  'a transcript in a folder of other files': {
    text: () => JSON.stringify(TRANSCRIPT, null, 2),
    report(world, content) {
      world.write('folder/notes.md', '# Notes');
      return reportOf(join(world.write('folder/export.md', content), '..'));
    },
  },
  'an export': { text: exportOf, report: (world, content) => reportOf(world.write('team.json', content)) },
  'a log': {
    isLines: true,
    text: (world) => readFileSync(world.store.writeFileStore('a', made.map(storedReply)), 'utf8'),
    report: (world, content) => reportOf(world.write('sessions/a/log.jsonl', content)),
  },
  'our config': { text: () => JSON.stringify(CONFIG, null, 2), report: configuredIn('devin-ledger') },
  "codeburn's config": { text: () => JSON.stringify(CONFIG, null, 2), report: configuredIn('codeburn') },
};

function configuredIn(folder) {
  return async (world, content) => {
    world.write(`.config/${folder}/config.json`, content);
    return reportOf(world.write('a.json', TRANSCRIPT));
  };
}

for (const [kind, { text, report, isLines }] of Object.entries(kinds)) {
  test(`${kind} reads the same however it is saved`, async (t) => {
    const world = enter(t, createWorld(t));
    const clean = await text(world);
    const expected = await report(world, clean);
    const costUsd = kind.endsWith('config') ? 1.6875 : null;
    assert.deepEqual([expected.totals.calls, expected.totals.costUsd, expected.diagnostics], [3, costUsd, []]);
    for (const [way, save] of Object.entries(isLines ? encodings : { ...encodings, ...layouts })) {
      assert.deepEqual(await report(world, save(clean)), expected, way);
    }
  });

  test(`${kind} that is no longer JSON is named in a message`, async (t) => {
    const world = enter(t, createWorld(t));
    const clean = await text(world);
    // A config may have one comma at the end.
    const commas = kind.endsWith('config') ? ',,' : ',';
    for (const spoilt of [clean.replace(/}\s*$/, `${commas}}\n`), clean.slice(0, -9)]) {
      const { diagnostics } = await report(world, spoilt);
      const names = ({ path, message }) => path.startsWith(world.home) && /JSON|line/.test(message);
      assert.ok(diagnostics.some(names), JSON.stringify(diagnostics));
    }
  });
}

test('an encoding that nothing marks is refused, and not guessed', async (t) => {
  const world = enter(t, createWorld(t));
  const { totals, diagnostics } = await reportOf(world.write('a.json', utf16(JSON.stringify(TRANSCRIPT)).subarray(2)));
  assert.deepEqual([totals.calls, diagnostics[0].code], [0, 'unrecognised-file']);
});

test('folders and files may have spaces, accents and signs in their names', (t) => {
  const world = createWorld(t);
  const store = world.storeAt("Mes données/Zoë's 100% #1 ?/cli");
  store.addSession('stored', made, { working_directory: '/home/zoë/mon projet' });
  store.writeFileStore('séance 1', calls(1).map(storedReply), { working_directory: 'C:\\Users\\Zoë\\日本語' });
  store.writeTranscript({ steps: [stepV14(calls(1)[0])] }, 'copie (2) de é.json');
  const { rows, diagnostics } = world.json('sessions', store.path);
  const projects = Object.fromEntries(rows.map((row) => [row.key, row.projectLabel]));
  assert.deepEqual(projects, { stored: 'mon projet', 'séance 1': '日本語', 'copie (2) de é': 'devin' });
  assert.deepEqual(diagnostics, []);
});
