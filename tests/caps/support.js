// A site whose calls are of this moment, and ways to ask its hook.

import { spawnSync } from 'node:child_process';
import { createSite } from '../runner/support.js';
import { call } from '../support/records.js';
import { CLI } from '../support/world.js';

/** Fixed days, so that no test minds midnight. */
export const ENFORCED = { since: '2020-01-01', enforce: true };
/** At this rate the stand-in's calls cost a dollar each. */
export const RATE = { acuUsdRate: 2 };
export const DOLLAR = { acu: 0.5 };

export const now = (count, fields = DOLLAR) =>
  Array.from({ length: count }, () => call({ time: new Date().toISOString(), ...fields }));

export function createCappedSite(t, options) {
  const site = createSite(t, options);
  return Object.assign(site, {
    /** Sends the hook one event, as Devin does. */
    hook(session, { event = 'UserPromptSubmit', folder = site.project, flags = ['--timeout', '600'], input } = {}) {
      input ??= JSON.stringify({ hook_event_name: event, session_id: session });
      const env = { ...site.env, DEVIN_PROJECT_DIR: folder };
      return spawnSync(process.execPath, [CLI, 'hook', ...flags], { cwd: site.home, env, input, encoding: 'utf8' });
    },

    /** The reason for which the hook refuses, or `null`. */
    refusal(...event) {
      const { status, stderr } = site.hook(...event);
      if (status !== 0 && status !== 2) throw new Error(`The hook exited with ${status}: ${stderr}`);
      return status === 2 ? stderr : null;
    },
  });
}
