// What the MCP server adds to a run, and whether it loses jobs at its limit. Run it with
// `npx tsx bench/runner.ts [postgres]`. PostgreSQL is on this machine, on a socket, and syncs each commit to the disk.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { stringify } from 'smol-toml';
import { startPostgres } from '../tests/support/postgres.js';

const JOBS = 200;
/** The default of `max_running_jobs_per_provider`. */
const LIMIT = 16;
const TIMED_RUNS = 200;
const TARGET_MS = 50;
const CLI = fileURLToPath(new URL('../pkg/cli.cjs', import.meta.url));

/** A shell script, so that its own start hides nothing. It notes its start and end, and exports one call. */
const STAND_IN = `#!/bin/sh
[ "$1" = --help ] && exit
export=$3
for prompt; do :; done
echo + >> "$HOME/runs"
case $prompt in slow*) sleep 0.5;; esac
echo '{"session_id":"'$prompt'","steps":[{"source":"agent","metrics":{"prompt_tokens":9,"completion_tokens":1}}]}' > "$export"
echo - >> "$HOME/runs"
printf %s "$prompt"
`;

const home = realpathSync(mkdtempSync(join(tmpdir(), 'devin-ledger-bench-')));
const env = { HOME: home, PATH: home + delimiter + process.env.PATH, LLM_GATEWAY_CONFIG: join(home, 'config.toml') };
writeFileSync(join(home, 'devin'), STAND_IN, { mode: 0o755 });
const postgres = process.argv[2] === 'postgres' ? await startPostgres({ fsync: true }) : undefined;
const persistence = postgres ? { backend: 'postgres', dsn: (await postgres.createDatabase()).dsn } : {};
writeFileSync(env.LLM_GATEWAY_CONFIG, stringify({ persistence, limits: { max_queued_jobs: JOBS } }));
const client = new Client({ name: 'bench', version: '1.0.0' });

async function callJson(name: string, args: Record<string, unknown>) {
  const [block] = (await client.callTool({ name, arguments: args })).content;
  return JSON.parse(block?.type === 'text' ? block.text : '');
}

async function timed(run: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

async function runDirectly(prompt: string): Promise<void> {
  const child = spawn('devin', ['-p', '--export', join(home, 'direct.json'), '--', prompt], { env, cwd: home });
  child.stdout.resume();
  assert.deepEqual(await once(child, 'close'), [0, null]);
}

async function runThroughServer(prompt: string): Promise<void> {
  const { content } = await client.callTool({ name: 'devin_request', arguments: { prompt, workingDir: home } });
  assert.deepEqual(content[0], { type: 'text', text: prompt });
}

/** Each pair is timed together, so that a busy moment falls on both. Sorted. */
async function overheads(): Promise<number[]> {
  const added = [];
  for (let run = 0; run < TIMED_RUNS; run++) {
    const prompt = `quick-${run}`;
    added.push((await timed(() => runThroughServer(prompt))) - (await timed(() => runDirectly(prompt))));
  }
  return added.sort((a, b) => a - b);
}

/** Whether the job came back with its own answer, session and usage. */
async function survives(prompt: string): Promise<boolean> {
  let { job, error } = await callJson('devin_request_async', { prompt, workingDir: home });
  while (job && !job.exited) {
    ({ job, error } = await callJson('llm_job_watch', { jobId: job.id, afterProgressSeq: job.progress.nextAfterSeq }));
  }
  const { result } = job ? await callJson('llm_job_result', { jobId: job.id }) : { result: undefined };
  const isWhole = result?.stdout === prompt && result.sessionId === prompt && result.usage?.totalTokens === 10;
  if (!isWhole) console.error(`${prompt} was lost: ${error ?? result?.error ?? JSON.stringify(result?.warnings)}`);
  return isWhole;
}

function mostAtOnce(): number {
  let running = 0;
  const marks = readFileSync(join(home, 'runs'), 'utf8').trim().split('\n');
  return Math.max(...marks.map((mark) => (mark === '+' ? ++running : --running)));
}

try {
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp'], env }));
  const added = await overheads();
  const percentile = (share: number) => added[Math.floor(added.length * share)] ?? Number.NaN;
  const outcomes = await Promise.all(Array.from({ length: JOBS }, (_, index) => survives(`slow-${index}`)));
  const lost = outcomes.filter((isWhole) => !isWhole).length;
  console.log(`| Runner${postgres ? ' on PostgreSQL' : ''} | Measured | Target |
|---|---|---|
| Time added to a run, median of ${TIMED_RUNS} | ${percentile(0.5).toFixed(1)} ms | under ${TARGET_MS} ms |
| The same, 95th percentile | ${percentile(0.95).toFixed(1)} ms | |
| Jobs lost, of ${JOBS} sent at once | ${lost} | 0 |
| Most running at once | ${mostAtOnce()} | at most ${LIMIT} |`);
  if (lost > 0 || mostAtOnce() > LIMIT || percentile(0.5) >= TARGET_MS) process.exitCode = 1;
} finally {
  await client.close();
  await postgres?.remove();
  rmSync(home, { recursive: true, force: true });
}
