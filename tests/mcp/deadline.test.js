import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createSite, eventually, script } from '../runner/support.js';

/** Gives a server a clock that stands at the number in the file `clock`, and logs each reading. */
const CLOCK = `
  const { appendFileSync, readFileSync } = require('node:fs');
  performance.now = () => {
    const time = Number(readFileSync(__dirname + '/clock', 'utf8'));
    appendFileSync(__dirname + '/readings', time + '\\n');
    return time;
  };`;

test('by default a call is deferred after 45 seconds, before the minute at which clients give up', async (t) => {
  const site = createSite(t);
  delete site.env.SYNC_DEADLINE_MS;
  site.write('clock', '0');
  const readings = site.write('readings', '');
  const server = await site.serve({ NODE_OPTIONS: `--require ${JSON.stringify(site.write('clock.cjs', CLOCK))}` });
  let answer;
  const asking = server.call('devin_request', { prompt: script({ until: 'go', say: 'Done.' }) }).then((result) => {
    answer = JSON.parse(result.content[0].text);
  });
  await site.waiting('go');

  site.write('clock', '44999');
  await eventually(() => answer || readFileSync(readings, 'utf8').includes('44999\n'.repeat(3)));
  await server.toolNames();
  assert.equal(answer, undefined);

  site.write('clock', '45000');
  await asking;
  assert.equal(answer.status, 'deferred');
  site.release('go');
  assert.equal((await server.result(answer.jobId)).stdout, 'Done.');
});
