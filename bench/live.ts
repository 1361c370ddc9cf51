// `status` and `watch` on the 293 MB database and on ten times that, while a writer adds calls as Devin does.
// BENCH_SESSIONS (default 300,3000) gives other sizes, and BENCH_CHANGES another number of changes.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { BENCH_FOLDER, Dataset } from './data/index.js';
import { type Job, medians } from './measure.js';
import { CLI } from './tools.js';

const LATENCY_COMMITS = 100;
const IDLE_SECONDS = 60;
const CHANGES = Number(process.env.BENCH_CHANGES ?? 10_000);
/** Linux counts a process's time in these. */
const TICKS_PER_SECOND = 100;

class Watch {
  readonly #data: Dataset;
  readonly #child;
  readonly #lines: AsyncIterator<string>;

  constructor(data: Dataset) {
    this.#data = data;
    const env = { PATH: process.env.PATH, HOME: data.home };
    this.#child = spawn(process.execPath, [CLI, 'watch', '--format', 'jsonl'], {
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  /** Waits for totals that have every call. */
  async caughtUp(): Promise<void> {
    for (let next = await this.#lines.next(); !next.done; next = await this.#lines.next()) {
      if (JSON.parse(next.value).totals?.calls === this.#data.truth.calls) return;
    }
    throw new Error('watch ended before its totals were right.');
  }

  cpuSeconds(): number {
    const [user, system] = this.#about('stat').split(') ')[1]?.split(' ').slice(11, 13) ?? [];
    return (Number(user) + Number(system)) / TICKS_PER_SECOND;
  }

  residentMiB(): number {
    return Math.round(Number(this.#about('status').match(/VmRSS:\s*(\d+)/)?.[1]) / 1024);
  }

  async stop(): Promise<void> {
    this.#child.kill();
    await once(this.#child, 'exit');
  }

  #about(file: string): string {
    return readFileSync(`/proc/${this.#child.pid}/${file}`, 'utf8');
  }
}

function statusAfterOneCall(data: Dataset): Job {
  const check = (stdout: string) => {
    if (!/^today .* context/.test(stdout)) throw new Error(`status printed: ${stdout}`);
  };
  return { home: data.home, command: [process.execPath, CLI, 'status'], prepare: () => data.addCall(), check };
}

async function follow(data: Dataset) {
  const watch = new Watch(data);
  const change = async () => {
    data.addCall();
    const start = performance.now();
    await watch.caughtUp();
    return performance.now() - start;
  };
  try {
    await watch.caughtUp();
    const latencies: number[] = [];
    for (let commit = 0; commit < LATENCY_COMMITS; commit++) latencies.push(await sleep(200).then(change));
    await sleep(2000);
    const busySeconds = watch.cpuSeconds();
    await sleep(IDLE_SECONDS * 1000);
    const idleShare = (watch.cpuSeconds() - busySeconds) / IDLE_SECONDS;
    const memory = [watch.residentMiB()];
    for (let made = 1; made <= CHANGES; made++) {
      await change();
      if (made === CHANGES >> 1 || made === CHANGES) memory.push(watch.residentMiB());
    }
    const latency = latencies.sort((one, other) => one - other)[Math.ceil(LATENCY_COMMITS * 0.95) - 1] ?? Number.NaN;
    return { latency, idleShare, memory };
  } finally {
    await watch.stop();
  }
}

const sizes = (process.env.BENCH_SESSIONS ?? '300,3000').split(',').map(Number);
const datasets = sizes.map((sessions) => new Dataset({ sessions, only: 'database', name: 'live' }));
try {
  const bare = { home: BENCH_FOLDER, command: [process.execPath, '-e', '0'] };
  const [node, ...statuses] = medians(11, bare, ...datasets.map(statusAfterOneCall));
  const watched = [];
  for (const data of datasets) watched.push(await follow(data));
  const ms = (seconds: number) => `${Math.round(seconds * 1000)} ms`;
  const row = (work: string, cells: string[], target: string) =>
    console.log(`| ${work} | ${cells.join(' | ')} | ${target} |`);
  row(
    'Work',
    sizes.map((sessions) => `${sessions} sessions`),
    'Target',
  );
  row(
    '---',
    sizes.map(() => '---'),
    '---',
  );
  row(
    '`status` after one more call',
    statuses.map(({ seconds }) => `${ms(seconds)}: ${(seconds / (statuses[0]?.seconds ?? seconds)).toFixed(1)}×`),
    `${ms(2 * node.seconds + 0.1)}, which is twice \`node -e 0\` and 100 ms; then 1.5×`,
  );
  row(
    'From a commit to its event, 95th percentile',
    watched.map(({ latency }) => ms(latency / 1000)),
    '300 ms; then 600 ms',
  );
  row(
    '`watch` when idle, of a core',
    watched.map(({ idleShare }) => `${(idleShare * 100).toFixed(2)}%`),
    'under 1%',
  );
  row(
    `Its memory after 0, ${CHANGES >> 1} and ${CHANGES} more changes`,
    watched.map(({ memory }) => `${memory.join(', ')} MiB`),
    'grows only with the calls',
  );
} finally {
  // Today's calls would slow the next run's status.
  for (const data of datasets) {
    data.checkpoint();
    rmSync(data.home, { recursive: true, force: true });
  }
}
