import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Script, tool, writeDatabase } from '../explain/script.js';
import { createSite } from '../runner/support.js';
import { assertHas } from '../support/world.js';

test('a client gets the causes and the advice that the command line gives, with the first few occurrences', async (t) => {
  const site = createSite(t);
  const run = () => tool('exec', 20_000, { arguments: { command: 'npm test -- --token swordfish' } });
  for (const id of ['a', 'b', 'c', 'd']) writeDatabase(site.store, new Script(id).prompt().reply([run()]).work(4));
  const server = await site.serve();
  assert.deepEqual((await server.json('devin_usage', { by: 'cause' })).rows, site.json('causes').rows);

  const subjects = await server.json('devin_usage', { by: 'subject', limit: 1 });
  assertHas(subjects.rows[0], { subject: 'npm test', uses: 4, sessions: 4 });
  assert.equal(subjects.rows[0].occurrences.length, 3);

  const [[advice], [expected]] = [(await server.json('devin_advice')).advice, site.json('advice').advice];
  assert.deepEqual(advice, { ...expected, subject: 'npm test', occurrences: expected.occurrences.slice(0, 3) });
  assert.doesNotMatch(JSON.stringify([subjects, advice]), /swordfish/);
  assert.deepEqual((await server.json('devin_advice', { session: 'a' })).advice, []);
  assertHas(await server.json('devin_advice', { since: 'soon' }), { errorReason: 'invalid-date' });
});
