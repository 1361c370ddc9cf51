// Stands in for a Devin that the user starts: it takes a prompt from each line of stdin, and runs hooks as documented.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { spend } from './spend.js';
import { loadSession, log, newSession, scriptOf } from './world.js';

const FILES = [join(homedir(), '.config/devin/config.json'), '.devin/config.json', '.devin/config.local.json'];

export async function converse(resumedId) {
  const session = resumedId ? loadSession(resumedId) : newSession();
  // Hooks are loaded once, at the start.
  const configs = FILES.filter(existsSync).map((path) => readFileSync(path, 'utf8').replace(/^\s*\/\/.*/gm, ''));
  const groups = (event) => configs.flatMap((text) => JSON.parse(text).hooks?.[event] ?? []);

  /** The reason, if a hook blocks. Any other failure, and a timeout, let the action through. */
  const fire = (event, fields) => {
    const input = JSON.stringify({ hook_event_name: event, session_id: session.id, ...fields });
    const env = { ...process.env, DEVIN_PROJECT_DIR: session.cwd };
    const hooks = groups(event).filter(({ matcher = '' }) => new RegExp(matcher).test(fields.tool_name ?? ''));
    const results = hooks
      .flatMap((group) => group.hooks)
      .map(({ command, timeout }) => spawnSync(command, { shell: true, input, env, timeout: timeout * 1000 }));
    return results.find(({ status }) => status === 2)?.stderr.toString();
  };

  for (const prompt of readFileSync(0, 'utf8').split('\n').filter(Boolean)) {
    const withheld = fire('UserPromptSubmit', { prompt });
    if (withheld !== undefined) {
      log({ withheld });
      continue;
    }
    const plan = scriptOf(prompt).spend;
    let refusals = 0;
    await spend(session, prompt, plan, () => {
      const refused = fire('PreToolUse', { tool_name: 'exec', tool_input: { command: 'ls' } });
      log(refused === undefined ? { ran: 'exec' } : { refused });
      // The model gets the reason, and may try again before it gives up.
      return refused === undefined || ++refusals <= (plan.retries ?? 0);
    });
    log({ prolonged: fire('Stop', { stop_hook_active: false }) !== undefined });
  }
}
