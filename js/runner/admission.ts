// Turns a resolved request into a job, or finds the job of an identical request.

import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { callCore, core } from '../core.js';
import { messageOf } from '../errors.js';
import type { RunPlan } from '../generated/internal/RunPlan.js';
import type { RunSetting } from '../generated/internal/RunSetting.js';
import type { DevinRequest } from '../generated/types.js';
import { runExportFolder } from '../node/locations.js';
import { guarded, type OnReports } from './caps/guarded.js';
import { refuse } from './failures.js';
import type { JobKey, JobRecord, StoredJob } from './jobs/job-store.js';
import type { LiveJob, Outcome } from './jobs/live-job.js';
import { current, holdsSession, isUnreported } from './jobs/orphans.js';
import { enforceBudgets } from './reading.js';
import type { ResolvedRequest } from './resolve-request.js';
import { SessionTransaction } from './sessions/transaction.js';
import { runCli } from './transports/cli-run.js';
import type { Caller } from './types.js';
import { inDirectory, locationWarnings } from './workspaces/location.js';

const MAX_PROMPT_FILE_BYTES = 16 * 1024 * 1024;

export interface Admitted {
  record: JobRecord;
  deduplicated: boolean;
}

interface Transport {
  prompt: string;
  compress: boolean;
  /** Devin's id for the session that it resumes, if that is known. */
  resumedId: string | null;
  continues: boolean;
  /** Why budgets cannot be enforced on this run, or `null` if they can. */
  outOfReach: string | null;
  run(live: LiveJob, transaction: SessionTransaction, onReports: OnReports): Promise<Outcome>;
}

export async function admit(resolved: ResolvedRequest): Promise<Admitted> {
  if (resolved.request.transport === 'acp')
    return { record: await submit(resolved, acpTransport(resolved)), deduplicated: false };
  return admitUnlessDuplicate(resolved);
}

async function admitUnlessDuplicate(resolved: ResolvedRequest): Promise<Admitted> {
  const { engine, request } = resolved;
  const setting = settingOf(resolved);
  const plan = planOf(request, setting);
  const start = async (...keys: JobKey[]) => ({
    record: await submit(resolved, cliTransport(resolved, setting, plan), keys),
    deduplicated: false,
  });
  if (!engine.keepsJobs || engine.settings.persistence.dedupWindowMs === 0) return start();

  const { jobs, locks } = engine.store;
  const key = ['request', plan.dedupKey];
  return locks.holding(key.join(' '), async () => {
    const earlier = request.forceRefresh ? undefined : await jobs.follow(key);
    if (earlier && (await canJoin(resolved, plan, earlier))) {
      await jobs.link(correlationKey(resolved.caller, resolved.correlationId), earlier.record.job.id);
      return { record: current(earlier), deduplicated: true };
    }
    // Cancel a queued orphan: its server may only be suspended, and must not start it alongside its replacement.
    const isWaitingOrphan = earlier?.isAbandoned && earlier.record.job.status === 'queued';
    if (isWaitingOrphan) await jobs.setFlag(earlier.record.job.id, 'cancel');
    return start(key);
  });
}

async function canJoin({ engine, caller }: ResolvedRequest, plan: RunPlan, earlier: StoredJob): Promise<boolean> {
  const { owner, job } = earlier.record;
  if (owner !== caller.id || earlier.ageMs >= engine.settings.persistence.dedupWindowMs) return false;
  // Rerun an orphan only after its Devin has ended and a caller has been told to check its work.
  if (earlier.isAbandoned) return holdsSession(earlier) || isUnreported(earlier);
  // A finished resume is never reused: sending "continue" twice asks for two turns.
  return job.exited ? job.status === 'completed' && !plan.resumes : engine.jobs.share(earlier);
}

export function correlationKey(caller: Caller, correlationId: string): JobKey {
  return ['correlation', caller.id, correlationId];
}

async function submit(resolved: ResolvedRequest, transport: Transport, keys: JobKey[] = []): Promise<JobRecord> {
  const { engine, caller, request, location } = resolved;
  const { prompt, compress, resumedId, continues } = transport;
  const session = {
    workingDirectory: location.directory,
    sessionId: resumedId ?? undefined,
    model: request.model ?? undefined,
  };
  await enforceBudgets(caller, session);
  const transaction = await SessionTransaction.begin(resolved);
  try {
    return await engine.jobs.submit({
      job: {
        id: resolved.jobId,
        transport: request.transport ?? 'cli',
        correlationId: resolved.correlationId,
        model: request.model ?? 'default',
        warnings: locationWarnings(location, request),
        ...transaction.jobFields(),
      },
      owner: caller.id,
      prompt,
      compress,
      claim: { directory: transaction.location.directory, sessionId: resumedId, continues },
      keys: engine.keepsJobs ? [...keys, correlationKey(caller, resolved.correlationId)] : [],
      work: (live) =>
        inDirectory(transaction.location, () => {
          const run = { ...transport, session, directory: transaction.location.directory };
          return guarded(resolved, run, live, (onReports) => transport.run(live, transaction, onReports));
        }),
      settle: (outcome) => transaction.commit(outcome),
    });
  } catch (error) {
    await engine.store.whenAvailable(() => transaction.rollBack());
    throw error;
  }
}

function cliTransport({ engine, request, location }: ResolvedRequest, setting: RunSetting, first: RunPlan): Transport {
  return {
    prompt: first.prompt,
    compress: first.compress,
    resumedId: first.sessionId,
    continues: first.resumes && first.sessionId === null,
    outOfReach: first.outOfReach,
    async run(live, transaction) {
      // `devin --help` runs only now, so that a refused request starts no process at all.
      const plan = planOf(request, { ...setting, hasProcessModel: await engine.hasProcessModel() });
      live.signal.throwIfAborted();
      const limitMs = Number(request.idleTimeoutMs);
      const where = { directory: transaction.location.directory, project: location.directory };
      return runCli({ command: engine.command, plan, setting, ...where, limitMs }, live);
    },
  };
}

function acpTransport({ engine, request, session }: ResolvedRequest): Transport {
  return {
    prompt: request.prompt,
    compress: false,
    resumedId: session?.acp?.sessionId ?? null,
    continues: false,
    outOfReach: null,
    async run(live, transaction, onReports) {
      const { runAcp } = await import('./transports/acp-run.js');
      const onPrompted = (sessionId: string) => {
        transaction.acp = { sessionId, model: request.model ?? session?.acp?.model ?? null };
      };
      const { directory } = transaction.location;
      return runAcp(
        { request, settings: engine.settings.acp, directory, resumed: session?.acp, onPrompted, onReports },
        live,
      );
    },
  };
}

function settingOf({ engine, caller, request, location, jobId }: ResolvedRequest): RunSetting {
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  return {
    platform: process.platform,
    owner: caller.id,
    directory: location.isScratch ? null : location.directory,
    promptFileText: request.promptFile ? readPromptFile(resolve(location.directory, request.promptFile)) : null,
    privatePromptPath: engine.store.jobs.promptPath(jobId),
    defaultExportPath: join(runExportFolder(), `${time}-${jobId}.json`),
    compressByDefault: engine.settings.compression.enabled,
    hasProcessModel: false,
  };
}

function planOf(request: DevinRequest, setting: RunSetting): RunPlan {
  return callCore(() => core.planRun(request, setting));
}

function readPromptFile(path: string): string {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_PROMPT_FILE_BYTES) return readFileSync(path, 'utf8');
  } catch (error) {
    refuse(`promptFile ${path} could not be read (${messageOf(error)}). Check the path.`);
  }
  return refuse(`promptFile ${path} must be a regular file of at most ${MAX_PROMPT_FILE_BYTES} bytes.`);
}
