// Pages of a long output: they join up to the whole, and each reads only its own part.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { testOnEachStore } from '../runner/stores.js';
import { createSite, script } from '../runner/support.js';
import { assertHas } from '../support/world.js';

const MODE = '\x1b[?2004h';
/** Of an odd length, so that marks fall inside characters, broken characters and terminal modes. */
const PIECE = Buffer.concat([Buffer.from(`é🙂${MODE}€\0a`), Buffer.from([0xf0, 0x9f, 0x62, 0x80])]);
const OUTPUT = Buffer.concat(Array.from({ length: 130_000 }, () => PIECE));

async function finishedJob(t) {
  const site = createSite(t);
  site.write('output', OUTPUT);
  const server = await site.embed();
  const jobId = await server.start({ prompt: script({ sayFile: 'output' }) });
  await server.result(jobId, { maxChars: 1000 });
  const page = async (paging) => (await server.json('llm_job_result', { jobId, ...paging })).result;
  return { site, server, jobId, page };
}

testOnEachStore('pages join up to the output, whatever bytes it has', async (t) => {
  const { page } = await finishedJob(t);
  const whole = OUTPUT.toString();
  let joined = '';
  for (let stdoutOffsetChars = 0; stdoutOffsetChars !== null; ) {
    const result = await page({ rawOutput: true, stdoutOffsetChars, maxChars: 190_001 });
    assert.ok(result.stdout.isWellFormed());
    assert.equal(result.stdoutTotalChars, whole.length);
    joined += result.stdout;
    stdoutOffsetChars = result.stdoutNextOffsetChars;
  }
  assert.ok(joined === whole);
  assertHas(await page({ rawOutput: true, stdoutOffsetChars: whole.length + 5 }), { stdout: '' });

  const plain = whole.replaceAll(MODE, '');
  const { stdout, ...counts } = await page({ maxChars: 300_000 });
  assertHas(counts, { stdoutTotalChars: plain.length, stdoutTruncated: true, stdoutNextOffsetChars: 0 });
  assert.ok(stdout.length >= 299_999 && plain.startsWith(stdout));
});

testOnEachStore('a page does not depend on the output that lies far from it', async (t) => {
  const { site, jobId, page } = await finishedJob(t);
  const ask = () =>
    Promise.all([{}, { rawOutput: true, stdoutOffsetChars: 2_000_000 }].map((at) => page({ ...at, maxChars: 1000 })));
  const before = await ask();
  // Either of these changes the count of characters, for a reader that goes through them.
  const [from, to] = [1_000_000, 1_500_000];
  if (site.database) {
    const statement = 'delete from devin_ledger.job_output where start between $1 and $2 returning start';
    assert.notEqual((await site.database.query(statement, [from, to])).length, 0);
  } else {
    const path = join(site.state, 'runner', 'jobs', jobId, 'stdout');
    writeFileSync(path, readFileSync(path).fill('x', from, to));
  }
  assert.deepEqual(await ask(), before);
});
