import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSite, script } from '../runner/support.js';

const CODE = [
  '```js\nPlease   keep  this;   \n\n\n\nsame\nsame\nsame\n```',
  '````md\n```\nPlease   keep\n```\nPlease   keep\n````',
  '1. ~~~\nPlease   keep\n~~~',
  '    Please   keep  \n\n\n\n    same\n    same\n    same',
  '```\nPlease   keep, unclosed\n\n\n\nto the end',
];

test('optimizePrompt drops courtesies and spare white space', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const prompt = "Please fix   the `a  b` bug.  Kindly add a test  \n\n\n\nIt fails due to the fact that it's slow.";
  await server.ask({ prompt, optimizePrompt: true });
  await server.ask({ prompt });
  const optimized = "fix the `a  b` bug. add a test\n\nIt fails because it's slow.";
  assert.deepEqual(
    site.runs().map((run) => run.prompt),
    [optimized, prompt],
  );
});

test('optimizeResponse leaves code, quotations and every word with a meaning', async (t) => {
  const server = await createSite(t).embed();
  const optimized = async (say) => (await server.ask({ prompt: script({ say }), optimizeResponse: true })).response;
  const literal = [
    'Do not drop the critical, detailed boolean found in the file, and/or line 5.',
    "Print \"Stop.  Please wait\" and 'a.  Please don't  go' and ``a ` b  c``.",
    'Hard to please everyone. Please is a word. Please',
    'x   = 1\ny   = 2',
    '| a   | b   |\n| --- | --- |',
    '> Please   quote me',
    'key:\n  nested:   value',
    'Überprüfe “a  b” 語 🙂',
  ];
  for (const text of [literal.join('\n\n'), ...CODE]) {
    assert.equal(await optimized(`In conclusion, it  works.\n\n\n${text}`), `it works.\n\n${text}`);
  }
});

test('compressResponse folds what repeats, says so, and spares code', async (t) => {
  const site = createSite(t);
  const server = await site.embed();
  const compressed = async (say) => (await server.ask({ prompt: script({ say }), compressResponse: true })).response;
  const log = `${'\x1b[32mcompiling a long name\x1b[0m  \n'.repeat(30)}\n\n\n10%\r55%\r100%\n[[gateway-cr:v1]]\nend\n`;
  const [note, ...lines] = (await compressed(log)).split('\n');
  assert.match(note, /^\[\[gateway-note:v1 folded=2 escaped=1\]\] /);
  assert.deepEqual(lines, [
    'compiling a long name',
    '[[gateway-repeat:v1 lines=1 count=30]]',
    '',
    '100%',
    '[[gateway-cr:v1 frames=3]]',
    '[[gateway-lit:v1]] [[gateway-cr:v1]]',
    'end',
    '',
  ]);
  assert.equal(
    await compressed('{ "b": 1.50,\n  "a": ["x \\" y\\\\", 12345678901234567890] }'),
    '{"b":1.50,"a":["x \\" y\\\\",12345678901234567890]}',
  );
  for (const code of CODE) assert.equal(await compressed(`Text   \n${code}`), `Text\n${code}`);
  for (const same of ['a\na\na\n', `\x1b[2Aup   \n${log}`]) assert.equal(await compressed(same), same);
});

test('compression is off by default, follows config.toml, and is remembered on a job', async (t) => {
  const site = createSite(t);
  const request = { prompt: script({ say: 'Text   \n\x1b[?2004l' }) };
  assert.equal((await (await site.embed()).ask(request)).response, 'Text   \n');
  site.setUp({ compression: { enabled: true } });
  site.write('wrapper/devin', '#!/bin/sh\nprintf "Text   \\n"');
  const server = await site.embed();
  const { response, jobId } = await server.ask(request);
  assert.equal(response, 'Text\n');
  assert.equal((await server.result(jobId)).stdout, 'Text\n');
  assert.equal((await server.result(jobId, { rawOutput: true })).stdout, 'Text   \n\x1b[?2004l');
  assert.equal((await server.ask({ ...request, compressResponse: false })).response, 'Text   \n');

  chmodSync(join(site.home, 'wrapper', 'devin'), 0o755);
  const lenient = await site.embed({ PATH: site.folder('wrapper') });
  assert.equal(
    (await lenient.ask({ prompt: 'Go', providerFlags: { '--output-format': 'json' } })).response,
    'Text   \n',
  );
});
