// What the hook adds to each of Devin's tool calls, and how far a run gets past its limit before it is stopped.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'smol-toml';
import { Dataset } from './data/index.js';
import { type Job, medians } from './measure.js';
import { CLI } from './tools.js';

const STAND_IN = fileURLToPath(new URL('../tests/runner/stand-in/devin.js', import.meta.url));
/** The stand-in would make 100 calls of a dollar each, at this pace. A real call takes seconds. */
const PACE_MS = 250;
const LIMIT_USD = 5;
const ACP = { acp: { enabled: true, providers: { devin: { enabled: true, runtime_enabled: true } } } };

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

function configure(home: string, budgets: object[]): void {
  write(join(home, '.config', 'devin-ledger', 'config.json'), JSON.stringify({ devin: { acuUsdRate: 2, budgets } }));
}

function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function timeHook(sessions: number): void {
  const data = new Dataset({ sessions, only: 'database', name: 'caps' });
  const event = join(data.home, 'event.json');
  write(event, JSON.stringify({ hook_event_name: 'PreToolUse', session_id: 'session-100', tool_name: 'exec' }));
  // Both go through a shell, as Devin runs a hook.
  const job = (...args: string[]): Job => ({
    home: data.home,
    command: ['sh', '-c', 'exec "$@" < "$0"', event, process.execPath, ...args],
    prepare: () => data.addCall(),
  });
  const ms = ({ seconds }: { seconds: number }) => `${Math.round(seconds * 1000)} ms`;
  try {
    const [idle, node] = medians(11, job(CLI, 'hook'), job('-e', '0'));
    configure(data.home, [{ usd: 1e9, enforce: true }]);
    const [hook, status] = medians(11, job(CLI, 'hook'), job(CLI, 'status'));
    const ratio = `${(hook.seconds / status.seconds).toFixed(2)}×`;
    row(
      `\`hook\` after one more call, ${sessions} sessions`,
      `${ms(hook)}: ${ratio} \`status\` (${ms(status)})`,
      '1.2×',
    );
    row('The same with no enforced budget', `${ms(idle)}, and \`node -e 0\` takes ${ms(node)}`, '');
  } finally {
    data.checkpoint();
    rmSync(data.home, { recursive: true, force: true });
  }
}

/** The calls that each run's stand-in made, with `count` commands at once in one folder. */
async function callsUntilStopped(count: number, transport: string, isShared: boolean): Promise<number[]> {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'devin-ledger-bench-')));
  const cwd = join(home, 'trusted');
  mkdirSync(cwd);
  symlinkSync(STAND_IN, join(home, 'devin'));
  write(join(home, '.llm-cli-gateway', 'config.toml'), stringify(ACP));
  configure(home, isShared ? [{ usd: LIMIT_USD, enforce: true }] : []);
  const prompt = JSON.stringify({ spend: { calls: 100, each: { acu: 0.5 }, paceMs: PACE_MS } });
  const flags = [...(transport === 'acp' ? ['--transport', 'acp'] : ['--force-refresh'])];
  if (!isShared) flags.push('--max-usd', String(LIMIT_USD));
  const env = { HOME: home, PATH: home + delimiter + process.env.PATH };
  const run = () => spawn(process.execPath, [CLI, 'run', ...flags, '--', prompt], { cwd, env, stdio: 'ignore' });
  try {
    const exits = await Promise.all(Array.from({ length: count }, () => once(run(), 'exit')));
    assert.deepEqual(exits, Array(count).fill([3, null]));
    const log = readFileSync(join(home, 'stand-in.jsonl'), 'utf8').trim().split('\n');
    const sessions: string[] = log.flatMap((line) => JSON.parse(line).spent ?? []);
    return [...new Set(sessions)].map((session) => sessions.filter((other) => other === session).length);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

row('Work', 'Result', 'Target');
row('---', '---', '---');
timeHook(Number(process.env.BENCH_SESSIONS ?? 300));
const target = `at most ${LIMIT_USD + 2}`;
for (const transport of ['cli', 'acp']) {
  for (const count of [1, 8]) {
    const most = Math.max(...(await callsUntilStopped(count, transport, false)));
    row(`Calls of $1 under a cap of $${LIMIT_USD}: ${transport}, ${count} at once`, `${most} at most`, target);
  }
  const total = (await callsUntilStopped(8, transport, true)).reduce((sum, calls) => sum + calls);
  row(`The same under one budget of $${LIMIT_USD}: ${transport}, 8 at once`, `${total} in all`, target);
}
