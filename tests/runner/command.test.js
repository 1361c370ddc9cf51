import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertHas, CLI, ROOT } from '../support/world.js';
import { createSite, eventually, isGone, script } from './support.js';

const TRUST = ['--respect-workspace-trust', 'false'];

test('run prints the answer, and apart from it the session and its cost', (t) => {
  const site = createSite(t);
  site.configure({ acuUsdRate: 2 });
  const prompt = script({ say: 'Done.', calls: [{ acu: 1.5 }] });
  const { status, stdout, stderr } = site.run('run', ...TRUST, '--', prompt);
  assert.deepEqual([status, stdout, site.runs()[0].cwd], [0, 'Done.\n', site.home]);
  const [, session] = stderr.match(/^session (\S+) · 1 call · 110 tokens · 1\.50 ACUs · \$3\.00\n$/);
  assert.match(site.run('run', ...TRUST, '--', prompt).stderr, /identical run.*--force-refresh/);

  const flags = [
    '--resume',
    session,
    '--model',
    'opus',
    '--no-export',
    '--flag=--verbosity=2',
    '--working-dir',
    site.project,
  ];
  const result = JSON.parse(site.run('run', '--json', ...flags, '--', '--two', 'words').stdout);
  assertHas(result, { schema: 'devin-ledger.run-result.v1', response: 'You said: --two words', deduplicated: false });
  const expected = `-p --model opus --process-model in-process --resume ${session} --verbosity 2 --`;
  assert.deepEqual(site.runs()[1].args, [...expected.split(' '), '--two words']);
});

test("a warning of Devin's is labelled once", (t) => {
  const { stderr } = createSite(t).run('run', ...TRUST, '--', script({ stderr: 'Warning: the mode is ignored\n' }));
  assert.match(stderr, /^warning: the mode is ignored$/m);
});

test('run exits with 1 when Devin fails, and with 2 for a bad request', (t) => {
  const site = createSite(t);
  const untrusted = site.run('run', '--', 'Go');
  assert.equal(untrusted.status, 1);
  assert.match(untrusted.stderr, /does not trust this directory/);
  for (const args of [
    [],
    ['--idle-timeout-ms', '5', '--', 'Go'],
    ['--worktree', '--', 'Go'],
    ['--unknown', '--', 'Go'],
  ]) {
    assert.equal(site.run('run', ...args).status, 2);
  }
});

test('a run whose final record cannot be saved prints its answer, and exits with 1', (t) => {
  const site = createSite(t);
  const shell = `cd ${site.state}/runner/jobs/* && until rm -f job.json && mkdir job.json; do :; done`;
  const { status, stdout, stderr } = site.run('run', ...TRUST, '--', script({ shell, say: 'Done.' }));
  assert.deepEqual([status, stdout], [1, 'Done.\n']);
  assert.match(stderr, /result could not be saved.*job\.json/);
});

test('a prompt file is enough', (t) => {
  const site = createSite(t);
  const long = 'x'.repeat(150_000);
  const runOn = (text, ...words) => site.run('run', ...TRUST, '--prompt-file', site.write('brief.md', text), ...words);
  assertHas(runOn(`\ufeff${long}\r\n`), { status: 0, stdout: `You said: ${long}\n` });
  assertHas(runOn('Brief.\n', '--', 'Go'), { status: 0, stdout: 'You said: Brief.\n\nGo\n' });
  assertHas(runOn(' \n'), { status: 2, stderr: 'error: --prompt-file is empty. Write in it what Devin is to do.\n' });
});

test("messages name run's own flags, and leave the user's text as it is", (t) => {
  const site = createSite(t);
  const cases = [
    [[], /pass --respect-workspace-trust false,/],
    [['--idle-timeout-ms', '5'], /^error: --idle-timeout-ms must be/],
    [['--model', '-x'], /^error: --model may not start/],
    [['--working-dir', 'no/sessionId'], /^error: --working-dir no\/sessionId is not a directory/],
    [['--flag=workingDir'], /The --flag key "workingDir" is not a flag/],
    [['--flag=--export'], /Use the flag that sets it/],
    [['--resume', 'gw-1'], /Use the session id of a finished run's result, or --continue\./],
    [['--worktree', '--working-dir', '.'], /--worktree and --working-dir cannot be combined.*leave --working-dir out/],
    [['--worktree', '--resume', 'a'], /Name one in --workspace,/],
    [
      ['--transport', 'acp', '--sandbox', '--config', 'a', '--force-refresh'],
      /--transport acp does not take: --config, --sandbox, --force-refresh\..*use --transport cli/,
    ],
  ];
  for (const [flags, pattern] of cases) assert.match(site.run('run', ...flags, '--', 'Go').stderr, pattern);
  const refused = script({ stderr: 'warning: rejected a tool call\n' });
  assert.match(site.run('run', ...TRUST, '--', refused).stderr, /Choose a --permission-mode that/);
});

test('Ctrl-C stops Devin too', async (t) => {
  const site = createSite(t);
  const child = spawn(process.execPath, [CLI, 'run', '--', script({ until: 'never' })], {
    cwd: site.project,
    env: site.env,
  });
  const { pid } = await site.waiting('never');
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit'), [130, null]);
  assert.ok(isGone(pid));
});

test('a script that is killed without closing its runner leaves no Devin behind', async (t) => {
  const site = createSite(t);
  const code = `import { createRunner } from 'devin-ledger/runner';
    await (await createRunner()).run({ prompt: process.argv[1], workingDir: ${JSON.stringify(site.project)} });`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', code, script({ until: 'never' })], {
    cwd: ROOT,
    env: site.env,
  });
  const { pid } = await site.waiting('never');
  child.kill('SIGTERM');
  await eventually(() => isGone(pid));
});

test('a report loads nothing of the runner or the MCP server', (t) => {
  const site = createSite(t);
  const list = join(site.home, 'loaded');
  const hooks = site.write(
    'hooks.mjs',
    `import { appendFileSync } from 'node:fs';
    export const load = (url, context, next) => (appendFileSync(${JSON.stringify(list)}, url + '\\n'), next(url, context));`,
  );
  const register = site.write(
    'register.mjs',
    `(await import('node:module')).register(${JSON.stringify(`file://${hooks}`)});`,
  );
  const loadsRunner = (...args) => {
    site.write(list, '');
    assert.equal(spawnSync(process.execPath, ['--import', register, CLI, ...args], { env: site.env }).status, 0);
    const files = readFileSync(list, 'utf8').match(/^file:.*/gm);
    return files.some((url) =>
      /max_job_output_bytes|llm_job_status|tools\/call/.test(readFileSync(new URL(url), 'utf8')),
    );
  };
  assert.deepEqual([loadsRunner('daily', '--demo'), loadsRunner('sessions'), loadsRunner('mcp')], [false, false, true]);
});
