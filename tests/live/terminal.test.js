// `watch` and the recipes for prompts, in tmux: a real pseudo-terminal, with a real terminal's screen behind it.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { QUOTA_PATH, quotaFile } from '../support/account-prices.js';
import { calls, minutesAfter, NOON } from '../support/records.js';
import { CLI, createWorld, ROOT } from '../support/world.js';
import { eventually, setClock } from './support.js';

const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[3\\dm`);
const STARSHIP = spawnSync(join(ROOT, 'scripts', 'find-starship'), { encoding: 'utf8' }).stdout.trim();

function recipe(language) {
  return readFileSync(join(ROOT, 'docs', 'live.md'), 'utf8')
    .split(`\`\`\`${language}\n`)[1]
    .split('```')[0];
}

/** Runs `use` with a shell in a terminal of 100 by 24, on a tmux server of its own. */
async function inTerminal(t, use) {
  const world = createWorld(t);
  world.configure({ acuUsdRate: 2, budgets: [{ usd: 10, period: 'day' }] });
  world.store.addSession('brave-otter', calls(1, { acu: 1, cacheWrite: 40_000, tools: ['exec'] }), {
    title: 'Fix \u001b[31mit',
  });
  world.write(QUOTA_PATH, quotaFile({ weekly: [62, '2026-12-27T08:00:00Z'] }, NOON));
  setClock(world, minutesAfter(NOON, 10));
  chmodSync(world.write('bin/devin-ledger', `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`), 0o755);
  const env = { ...world.env, PATH: `${join(world.home, 'bin')}:${world.env.PATH}`, LANG: 'C.UTF-8', SHELL: '/bin/sh' };
  const tmux = (...args) => {
    const options = { env, cwd: world.home, encoding: 'utf8' };
    const { status, stdout, stderr } = spawnSync(
      'tmux',
      ['-S', join(world.home, 'tmux'), '-f', '/dev/null', ...args],
      options,
    );
    assert.equal(status, 0, stderr);
    return stdout;
  };
  const screen = (...flags) => tmux('capture-pane', '-p', '-t', 'main', ...flags);
  const terminal = {
    world,
    tmux,
    screen,
    press: (...keys) => tmux('send-keys', '-t', 'main', ...keys),
    type: (line) => terminal.press(line, 'Enter'),
    shows: (pattern) => eventually(() => assert.match(screen(), pattern)),
    modes: () => tmux('display', '-p', '-t', 'main', 'alternate #{alternate_on}, cursor #{cursor_flag}').trim(),
  };
  tmux('new-session', '-d', '-s', 'main', '-x', '100', '-y', '24', 'HISTFILE= bash --norc --noprofile');
  try {
    await use(terminal);
  } finally {
    tmux('kill-server');
  }
}

test('the view follows Devin, flags a call, fits a resized terminal and leaves it as it was', (t) =>
  inTerminal(t, async ({ world, tmux, screen, press, type, shows, modes }) => {
    type('before=$(stty -g); devin-ledger watch; echo "exit $? $([ "$before" = "$(stty -g)" ] && echo restored)"');
    await shows(/Today +\$2\.00 in 1 call\nBurn +\$8\.00\/h[\s\S]*q quits/);
    assert.match(screen(), /Budget +\$10\.00 a day: 20% used, \$8\.00 left, runs out ~13:1\d at this burn rate/);
    assert.match(screen(), /Quota +weekly: 62% left, read 1\dm ago, resets Sun 27 Dec 08:00/);
    assert.match(screen(), /brave-otter +api +Fix \\u001b\[31mit .* 40\.1K +0% +\$2\.00/);
    assert.equal(modes(), 'alternate 1, cursor 0');

    world.store.addCalls('brave-otter', calls(1, { time: minutesAfter(NOON, 9), acu: 2, cacheWrite: 41_000 }));
    await shows(/Today +\$6\.00 in 2 calls[\s\S]*12:09 .* \$4\.00 +cache miss 40\.1K/);
    assert.match(screen('-e'), COLOUR);

    tmux('resize-window', '-t', 'main', '-x', '50', '-y', '14');
    await shows(/^Today +\$6\.00 in 2 calls\n[\s\S]*\nbrave-otter +api +41\.1K +0% +\$6\.00\n+q quits\n/);
    tmux('resize-window', '-t', 'main', '-x', '120', '-y', '30');
    await shows(/^Today(.*\n){28}q quits\n/);

    press('q');
    await shows(/exit 0 restored/);
    assert.equal(modes(), 'alternate 0, cursor 1');
    assert.doesNotMatch(screen(), /Today/);
  }));

test('it has no colour with NO_COLOR, and gives the terminal back for Ctrl-Z, Ctrl-C and a signal', (t) =>
  inTerminal(t, async ({ world, screen, press, type, shows, modes }) => {
    type('NO_COLOR=1 devin-ledger watch');
    await shows(/runs out[\s\S]*q quits/);
    assert.equal(screen('-e'), screen());
    press('C-z');
    await shows(/Stopped/);
    assert.equal(modes(), 'alternate 0, cursor 1');
    type('fg; echo "exit $?"');
    await shows(/q quits/);
    press('C-c');
    await shows(/exit 0/);

    type(`clear; sh -c 'echo $$ > pid; exec devin-ledger watch'; echo "ended $?"`);
    await shows(/q quits/);
    process.kill(Number(readFileSync(join(world.home, 'pid'), 'utf8')), 'SIGTERM');
    await shows(/ended 0/);
    assert.equal(modes(), 'alternate 0, cursor 1');
  }));

test("the docs' recipe for tmux puts the status in its bar", (t) =>
  inTerminal(t, async ({ world, tmux, type, shows }) => {
    tmux('new-session', '-d', '-s', 'inner', 'cat');
    tmux('source-file', world.write('tmux.conf', recipe('tmux')));
    // Only a client draws the bar, so one is started inside the terminal.
    type('TMUX= tmux -S tmux attach -t inner');
    await shows(/\$2\.00 \$8\.00\/h quota 62% weekly left \(read 1\dm ago\)/);
  }));

test("the docs' recipe for Starship puts a project's status in the prompt", { skip: !STARSHIP }, (t) =>
  inTerminal(t, async ({ world, type, shows }) => {
    const folder = realpathSync(dirname(world.write('shop/README', '')));
    const made = calls(1, { acu: 3, cacheRead: 50_000, time: minutesAfter(NOON, -30) });
    world.store.addSession('here', made, { working_directory: folder });
    world.write('.config/starship.toml', recipe('toml'));
    type(`cd shop; eval "$('${STARSHIP}' init bash)"`);
    // Starship writes \$, which is # in the bash of root.
    await shows(/devin [$#]6\.00 50\.1K quota 62% weekly left \(read 1\dm ago\)/);
  }),
);
