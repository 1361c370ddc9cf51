// Times whole processes, each with a scratch home and no network.

import { spawnSync } from 'node:child_process';

export interface Job {
  command: string[];
  home: string;
  env?: Record<string, string>;
  /** Runs before each timed run, and is not timed. */
  prepare?(): void;
  /** Throws if the output is wrong. */
  check?(stdout: string): void;
}

export interface Measured {
  seconds: number;
  peakMiB: number;
  stdout: string;
}

/** Without root, a network namespace needs a user namespace too. */
const NO_NETWORK = process.getuid?.() === 0 ? '-n' : '-rn';

/** The clock runs inside the namespace, which takes a while to make. */
const TIMED = ['bash', '-c', 'TIMEFORMAT=%3R; time /usr/bin/time --format=%M "$@"', 'bash'];

function runOnce(job: Job): Measured {
  job.prepare?.();
  const env = { PATH: process.env.PATH, HOME: job.home, ...job.env };
  const args = [NO_NETWORK, ...TIMED, ...job.command];
  const { status, stdout, stderr, error } = spawnSync('unshare', args, { env, encoding: 'utf8', maxBuffer: 1e9 });
  if (status !== 0) throw new Error(`${job.command.join(' ')} failed: ${error?.message ?? stderr}`);
  job.check?.(stdout);
  const [peakKiB, seconds] = stderr.trim().split('\n').slice(-2);
  return { seconds: Number(seconds), peakMiB: Number(peakKiB) / 1024, stdout };
}

/** Runs the jobs in turn, so that a noisy moment hits all alike. The first round fills the system's file cache. */
export function medians<Jobs extends Job[]>(rounds: number, ...jobs: Jobs): { [Index in keyof Jobs]: Measured } {
  const results = Array.from({ length: rounds + 1 }, () => jobs.map(runOnce)).slice(1);
  return jobs.map((_, index) => {
    const runs = results.flatMap((round) => round[index] ?? []).sort((one, other) => one.seconds - other.seconds);
    return { ...runs[runs.length >> 1], peakMiB: Math.max(...runs.map(({ peakMiB }) => peakMiB)) };
  }) as { [Index in keyof Jobs]: Measured };
}
