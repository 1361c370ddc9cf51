// Spends as Devin does: each call is committed to a real sessions.db, in WAL mode, before the next is made.

import { randomUUID } from 'node:crypto';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { call } from '../../support/records.js';
import { Store, seconds } from '../../support/store.js';
import { linger, log, saveSession } from './world.js';

/** No test waits this out. It stands for a model that is still thinking when the run is stopped. */
const LONG_CALL_MS = 60_000;

/**
 * `plan` has the number of `calls`, the fields of `each`, and the `paceMs` of one. Those after `longAfter` take long,
 * and the first waits for the file `until`. With `stores: false` nothing is stored. `onCall` may end the turn with false.
 */
export async function spend(session, prompt, plan, onCall = () => true) {
  const store = plan.stores === false ? undefined : new Store(join(homedir(), '.local/share/devin/cli'));
  const write = (change) => store?.database.transaction(change).immediate();
  const now = () => new Date().toISOString();
  write(() => {
    const isNew = !store.database.prepare('SELECT 1 FROM sessions WHERE id = ?').get(session.id);
    const times = { created_at: seconds(now()), last_activity_at: seconds(now()) };
    if (isNew) store.addSession(session.id, [], { working_directory: session.cwd, ...times });
    store.addNode(session.id, { role: 'user', content: plan.reworded ?? prompt, metadata: { is_user_input: true } });
  });
  saveSession(session);
  log({ session: session.id, of: prompt });
  await linger(plan);
  for (let count = 0; count < plan.calls; count++) {
    await sleep(count >= plan.longAfter ? LONG_CALL_MS : (plan.paceMs ?? 0));
    const made = call({ id: randomUUID(), time: now(), input: 1000 + count, tools: ['exec'], ...plan.each });
    write(() => store.addCalls(session.id, [made], 2));
    log({ spent: session.id });
    if (!(await onCall(made))) break;
  }
}
