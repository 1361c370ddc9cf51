// The hook, as a stand-in for Devin runs it, and the commands that install it.

import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { script } from '../runner/support.js';
import { assertHas, CLI, ROOT } from '../support/world.js';
import { deleteSession } from '../teams/support.js';
import { createCappedSite, DOLLAR, ENFORCED, now, RATE } from './support.js';

const DEVINS_CONFIG = '.config/devin/config.json';
const OTHER_HOOKS = `// Mine.
{
  "permission_mode": "auto",
  "hooks": {
    "PreToolUse": [
      // The linter.
      { "matcher": "edit", "hooks": [{ "type": "command", "command": "true", "timeout": 5 }] }
    ]
  }
}
`;

function converse(site, prompts, ...args) {
  const options = { cwd: site.project, env: site.env, input: prompts.join('\n'), encoding: 'utf8' };
  const { status, stderr } = spawnSync('devin', args, options);
  assert.equal(status, 0, stderr);
}

test('a Devin that would spend $100 gets no tool call or prompt after $5, until more is granted', (t) => {
  const site = createCappedSite(t);
  site.write(DEVINS_CONFIG, OTHER_HOOKS);
  site.configure(RATE);
  site.run('budget', 'set', '--usd', '5', '--since', ENFORCED.since, '--enforce');
  site.run('hook', 'install');
  const prompt = script({ spend: { calls: 100, each: DOLLAR, retries: 1 } });
  converse(site, [prompt, prompt]);
  const counts = () => ['spent', 'ran', 'refused', 'withheld'].map((key) => site.logged(key).length);
  assert.deepEqual(counts(), [6, 4, 2, 1]);
  assert.match(site.logged('refused')[0].refused, /^Stop now\./);

  const [, remedy] = site.logged('withheld')[0].withheld.match(/\$6\.00 used\. To go on, run `devin-ledger (.*?)`/);
  assert.equal(remedy, 'budget allow --usd 2');
  assert.match(site.run(...remedy.split(' ')).stdout, /Granted \$2\.00 more .* leaves \$1\.00/);
  converse(site, [script({ spend: { calls: 100, each: DOLLAR } })], '--resume', site.logged('session')[0].session);
  assert.deepEqual(counts(), [7, 4, 3, 1]);
  assert.match(site.run('doctor').stdout, /Installed for the user[\s\S]*It last ran at 20/);
});

test('only prompts and tool calls are refused, and nothing is without an enforced budget', (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(2));
  assertHas(site.hook('a'), { status: 0, stdout: '', stderr: '' });
  site.configure({ budgets: [{ acu: 1, ...ENFORCED, enforce: false }] });
  assertHas(site.hook('a'), { status: 0, stdout: '', stderr: '' });
  assert.ok(!existsSync(join(site.home, '.cache')), 'it read usage for nothing');

  for (const budget of [{ acu: 1 }, { acus: 1 }]) {
    site.configure({ budgets: [{ ...budget, ...ENFORCED, notify: 'true' }] });
    const events = ['UserPromptSubmit', 'PreToolUse', 'Stop', 'PostToolUse', 'PermissionRequest', 'SessionStart'];
    assert.deepEqual(
      events.map((event) => site.hook('a', { event }).status),
      [2, 2, 0, 0, 0, 0],
    );
  }
  assertHas(site.hook('a', { input: 'not JSON' }), { status: 1 });
});

test('a long event is read whole, and stdin need not be closed', async (t) => {
  const site = createCappedSite(t);
  site.store.addSession('a', now(2));
  site.configure({ budgets: [{ acu: 1, ...ENFORCED, perSession: true }] });
  const child = spawn(process.execPath, [CLI, 'hook', '--timeout', '600'], { env: site.env });
  const event = { tool_input: { text: 'é}'.repeat(200_000) }, hook_event_name: 'PreToolUse', session_id: 'a' };
  child.stdin.write(`${JSON.stringify(event)}\n`);
  assert.deepEqual(await once(child, 'exit'), [2, null]);
});

test('install keeps all else, twice changes nothing, and uninstall gives the file back', (t) => {
  const site = createCappedSite(t);
  const path = site.write(DEVINS_CONFIG, OTHER_HOOKS);
  const planned = site.run('hook', 'install', '--dry-run').stdout;
  assert.equal(readFileSync(path, 'utf8'), OTHER_HOOKS);
  assertHas(site.json('hook', 'status'), { installed: false, lastRunAt: null });

  site.run('hook', 'install');
  assert.equal(readFileSync(path, 'utf8'), planned);
  assert.match(planned, /^\/\/ Mine\.[\s\S]*\/\/ The linter\./);
  const { hooks } = JSON.parse(planned.replace(/\/\/ .*/g, ''));
  assert.deepEqual(Object.keys(hooks), ['PreToolUse', 'UserPromptSubmit']);
  const { ino } = statSync(path);
  assert.match(site.run('hook', 'install').stderr, /already/);
  assert.equal(statSync(path).ino, ino);
  assertHas(site.json('doctor').hook, { installed: true });

  site.run('hook', 'uninstall');
  assert.equal(readFileSync(path, 'utf8'), OTHER_HOOKS);
  assert.deepEqual(readdirSync(join(path, '..')), ['config.json']);
});

test("the user's own commands stay though they name the program, and so does a timeout", (t) => {
  const site = createCappedSite(t);
  const group = (command, timeout = 5) => ({ hooks: [{ type: 'command', command, timeout }] });
  const own = [
    './audit.sh && devin-ledger hook',
    'XDG_CONFIG_HOME=/work devin-ledger hook',
    '/src/devin-ledger/scripts/lint.sh hook',
    '~/bin/devin-ledger.sh hook',
    'devin-ledger hook --timeout 5; ./audit.sh',
  ].map((command) => group(command));
  const copies = ['npx -y devin-ledger@latest hook', '"C:/a b/node.exe" C:/devin-ledger/pkg/cli.cjs hook'];
  const path = site.write(DEVINS_CONFIG, {
    hooks: {
      PreToolUse: [...own, ...copies.map((command) => group(command))],
      UserPromptSubmit: [group('devin-ledger hook --timeout 120', 120)],
    },
  });
  const hooks = () => JSON.parse(readFileSync(path, 'utf8')).hooks;
  site.run('hook', 'install');
  const command = `${process.execPath} ${CLI} hook`;
  assert.deepEqual(hooks(), {
    PreToolUse: [...own, group(command, 30)],
    UserPromptSubmit: [group(`${command} --timeout 120`, 120)],
  });
  assert.match(site.run('hook', 'install').stderr, /already/);
  site.run('hook', 'uninstall');
  assert.deepEqual(hooks(), { PreToolUse: own });
});

test('with an archive, deleting the session that only the hook saw does not free its budget', (t) => {
  const site = createCappedSite(t);
  site.configure({ archive: true, budgets: [{ acu: 2, ...ENFORCED }] });
  site.store.addSession('a', now(1));
  assert.equal(site.refusal('a'), null);
  site.store.addCalls('a', now(3));
  assert.ok(site.refusal('a'));
  deleteSession(site.store, 'a');
  assert.match(site.refusal('b') ?? '', /2\.00 ACUs used/);

  const archive = join(site.state, 'archive');
  for (const name of readdirSync(archive)) truncateSync(join(archive, name), 300);
  assert.match(site.refusal('b') ?? '', /could not be read.*archive/);
});

test('a config that cannot be understood is left as it is', (t) => {
  const site = createCappedSite(t);
  for (const text of ['{"hooks": ', '[]', '{"hooks": []}', '{"hooks": {"PreToolUse": "x"}}']) {
    const path = site.write(DEVINS_CONFIG, text);
    const { status, stderr } = site.run('hook', 'install');
    assert.equal(status, 1, text);
    assert.match(stderr, /config\.json was left as it is/);
    assert.equal(readFileSync(path, 'utf8'), text);
  }
  site.write(DEVINS_CONFIG, Buffer.from('// André\n{}', 'latin1'));
  assert.match(site.run('hook', 'install').stderr, /left as it is, because it is not UTF-8/);
});

test("a project's hook works from a path that needs quoting, and status sees when that copy is gone", (t) => {
  const site = createCappedSite(t);
  const copy = site.folder("Ada's $tools/devin-ledger");
  for (const name of ['pkg', 'package.json']) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  const install = [join(copy, 'pkg', 'cli.cjs'), 'hook', 'install', '--project'];
  spawnSync(process.execPath, install, { cwd: site.project, env: site.env });
  assert.ok(!existsSync(join(site.home, DEVINS_CONFIG)));
  site.store.addSession('a', now(2));
  site.configure({ budgets: [{ acu: 1, ...ENFORCED }] });
  converse(site, ['Hello']);
  assert.equal(site.logged('withheld').length, 1);
  const status = () => site.json('hook', 'status', '--project', site.project);
  assertHas(status(), { installed: true });

  rmSync(copy, { recursive: true });
  assert.match(status().files[1].problems.join(), /Ada's \$tools.*is gone/);
  site.run('hook', 'install', '--project', site.project);
  assertHas(status().files[1], { problems: [], commands: [`${process.execPath} ${CLI} hook`] });
});
