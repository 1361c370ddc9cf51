// Jobs whose server is gone, and the Devin that such a job may have left running.
//
// The orphaned status is worked out at each read and never stored, so a server that was only asleep can still finish.

import { endGroup } from '../transports/process-group.js';
import type { Job } from '../types.js';
import type { JobRecord, JobStore, StoredJob } from './job-store.js';
import { GRACE_MS } from './live-job.js';
import { isOnThisMachine, isRunning } from './processes.js';

/** A Devin that cannot be looked up counts as running for as long as a run may last. */
const LONGEST_RUN_MS = 3_600_000;

export interface CurrentJob extends JobRecord {
  /** For an orphan: its Devin is still running on this machine, or may be on another. */
  leftover?: 'here' | 'elsewhere' | undefined;
  /** Whether it is an orphan that no caller has been told of. */
  isUnreported?: boolean;
}

export function current(stored: StoredJob): CurrentJob {
  const { record } = stored;
  if (!stored.isAbandoned) return record;
  const leftover = leftoverOf(stored);
  const ended = { exited: true, finishedAt: lastEventTime(record), errorCategory: 'cli_error' };
  return {
    ...record,
    job: { ...record.job, ...ended, ...verdict(stored, leftover) },
    leftover,
    isUnreported: isUnreported(stored),
  };
}

/** Whether a job's Devin may be at work, with or without its server. */
export function holdsSession(stored: StoredJob): boolean {
  return stored.isAbandoned
    ? leftoverOf(stored) !== undefined && !stored.flags.includes('released')
    : stored.hasProcess;
}

/** Whether an orphan may have done its work, and nobody has been warned to check that. */
export function isUnreported({ record, flags }: StoredJob): boolean {
  return record.job.status === 'running' && !flags.includes('reported') && !flags.includes('cancel');
}

/** Stops this machine's orphans that anyone has canceled, and tells other machines of those that are gone. */
export async function reapOrphans(store: JobStore): Promise<void> {
  const reap = async ({ record: { job, server, process }, isAbandoned, flags }: StoredJob) => {
    if (!isAbandoned || !process || !isOnThisMachine(server)) return;
    if (flags.includes('cancel') && isRunning(process)) await endGroup(process.pid, () => GRACE_MS);
    if (!isRunning(process)) await store.forgetProcess(job.id);
  };
  await Promise.all((await store.withProcess()).map(reap));
}

function leftoverOf({ record, hasProcess, ageMs }: StoredJob): CurrentJob['leftover'] {
  if (!hasProcess || !record.process) return undefined;
  if (isOnThisMachine(record.server)) return isRunning(record.process) ? 'here' : undefined;
  // The record's times are by another machine's clock, so only their difference means anything here.
  const silentMs = ageMs - (Date.parse(lastEventTime(record)) - Date.parse(record.job.startedAt));
  return silentMs < LONGEST_RUN_MS ? 'elsewhere' : undefined;
}

function verdict({ record, flags, hasProcess }: StoredJob, leftover: CurrentJob['leftover']): Partial<Job> {
  const isSeenGone = record.process && !leftover && (!hasProcess || isOnThisMachine(record.server));
  if (isSeenGone && flags.includes('cancel')) {
    return { status: 'canceled', errorReason: 'canceled', error: 'The job was canceled, after its server had gone.' };
  }
  const orphaned = (error: string) => ({ status: 'orphaned', errorReason: 'orphaned', error }) as const;
  if (record.job.status === 'queued') {
    return {
      ...orphaned('The server that held this job is gone. Devin had not started, so ask again.'),
      retryable: true,
    };
  }
  const remedy = `Cancel job ${record.job.id} to stop it, and check its work before asking again`;
  const state = {
    here: `is still running. ${remedy}`,
    elsewhere: `may still be running on that machine. ${remedy}`,
    gone: 'may have carried on. Check its work before asking again',
  };
  return orphaned(`The server that ran this job is gone, and Devin ${state[leftover ?? 'gone']}.`);
}

function lastEventTime({ job, events }: JobRecord): string {
  return events.at(-1)?.ts ?? job.startedAt;
}
