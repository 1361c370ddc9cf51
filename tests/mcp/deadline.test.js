// In a file of its own, so that the other tests run while this one waits.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createSite, script } from '../runner/support.js';

test('by default a call is deferred after 45 seconds, before the minute at which clients give up', async (t) => {
  const site = createSite(t);
  delete site.env.SYNC_DEADLINE_MS;
  const server = await site.serve();
  const since = performance.now();
  const request = { prompt: script({ until: 'go', say: 'Done.' }) };
  const { content } = await server.call('devin_request', request, { timeout: 60_000 });
  assert.ok(performance.now() - since > 44_900);
  const { status, jobId } = JSON.parse(content[0].text);
  assert.equal(status, 'deferred');
  site.release('go');
  assert.equal((await server.result(jobId)).stdout, 'Done.');
});
