// Turns a resolved request into a job, or finds the job of an identical request.

import { readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { askCore, core } from '../core.js';
import { messageOf } from '../errors.js';
import type { RunPlan } from '../generated/internal/RunPlan.js';
import type { RunSetting } from '../generated/internal/RunSetting.js';
import type { DevinRequest } from '../generated/types.js';
import { runExportFolder } from '../node/locations.js';
import { refuse } from './failures.js';
import type { JobRecord } from './jobs/job-store.js';
import type { LiveJob, Outcome } from './jobs/live-job.js';
import { enforceBudgets } from './reading.js';
import type { Placed } from './resolve-request.js';
import { SessionVisit } from './sessions/session-visit.js';
import { runCli } from './transports/cli-run.js';
import { within } from './workspaces/place.js';

const MAX_PROMPT_FILE_BYTES = 16 * 1024 * 1024;

export interface Admitted {
  record: JobRecord;
  deduplicated: boolean;
}

/** What differs between the transports. */
interface Transport {
  prompt: string;
  compress: boolean;
  /** Devin's id for the session that it resumes, if that is known. */
  resumedId: string | null;
  continues: boolean;
  run(live: LiveJob, visit: SessionVisit): Promise<Outcome>;
}

export async function admit(placed: Placed): Promise<Admitted> {
  if (placed.request.transport === 'acp') return { record: await submit(placed, overAcp(placed)), deduplicated: false };
  return admitOnce(placed);
}

async function admitOnce(placed: Placed): Promise<Admitted> {
  const { engine, request } = placed;
  const setting = settingOf(placed);
  const plan = planOf(request, setting);
  const start = async () => ({ record: await submit(placed, overCli(placed, setting, plan)), deduplicated: false });
  const { dedupWindowMs } = engine.settings.persistence;
  if (!engine.keepsJobs || dedupWindowMs === 0) return start();

  const key = ['request', plan.dedupKey];
  return engine.locks.holding(key.join(' '), async () => {
    const twin = request.forceRefresh ? undefined : engine.jobs.store.follow(key);
    const isRecent = twin?.owner === setting.owner && Date.now() - Date.parse(twin.job.startedAt) < dedupWindowMs;
    // To say "continue" twice is to ask for two turns.
    const isReusable =
      isRecent && (twin.job.exited ? twin.job.status === 'completed' && !plan.resumes : engine.jobs.share(twin));
    if (isReusable) return { record: twin, deduplicated: true };
    const started = await start();
    engine.jobs.store.link(key, placed.jobId);
    return started;
  });
}

async function submit(placed: Placed, transport: Transport): Promise<JobRecord> {
  const { engine, caller, request, place } = placed;
  const { prompt, compress, resumedId, continues } = transport;
  const checkBudgets = () =>
    enforceBudgets(caller, { workingDirectory: place.directory, sessionId: resumedId ?? undefined });
  await checkBudgets();
  const visit = await SessionVisit.begin(placed);
  try {
    return engine.jobs.submit({
      job: {
        id: placed.jobId,
        transport: request.transport ?? 'cli',
        correlationId: placed.correlationId,
        model: request.model ?? 'default',
        ...visit.jobFields(),
      },
      owner: caller.id,
      prompt,
      compress,
      turn: { directory: visit.place.directory, sessionId: resumedId, continues },
      async work(live, hasWaited) {
        // The runs before it may have spent what was left.
        if (hasWaited) await checkBudgets();
        return within(visit.place, () => transport.run(live, visit));
      },
      settle: (outcome) => visit.end(outcome),
    });
  } catch (error) {
    await visit.undo();
    throw error;
  }
}

function overCli({ engine, request, place }: Placed, setting: RunSetting, first: RunPlan): Transport {
  return {
    prompt: first.prompt,
    compress: first.compress,
    resumedId: first.sessionId,
    continues: first.resumes && first.sessionId === null,
    async run(live, visit) {
      // Devin is asked what it can do only now, so that a refused request starts no process at all.
      const plan = planOf(request, { ...setting, hasProcessModel: await engine.hasProcessModel() });
      live.signal.throwIfAborted();
      const limitMs = Number(request.idleTimeoutMs);
      const where = { directory: visit.place.directory, project: place.directory };
      return runCli({ command: engine.command, plan, setting, ...where, limitMs }, live);
    },
  };
}

function overAcp({ engine, request, session }: Placed): Transport {
  return {
    prompt: request.prompt,
    compress: false,
    resumedId: session?.acp?.sessionId ?? null,
    continues: false,
    async run(live, visit) {
      const { runAcp } = await import('./transports/acp-run.js');
      const onPrompted = (sessionId: string) => {
        visit.acp = { sessionId, model: request.model ?? session?.acp?.model ?? null };
      };
      const { directory } = visit.place;
      return runAcp({ request, settings: engine.settings.acp, directory, resumed: session?.acp, onPrompted }, live);
    },
  };
}

function settingOf({ engine, caller, request, place, jobId }: Placed): RunSetting {
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  return {
    platform: process.platform,
    owner: caller.id,
    directory: place.isScratch ? null : place.directory,
    promptFileText: request.promptFile ? readPromptFile(resolve(place.directory, request.promptFile)) : null,
    privatePromptPath: engine.jobs.store.pathOf(jobId, 'prompt-for-devin'),
    defaultExportPath: join(runExportFolder(), `${time}-${jobId}.json`),
    compressByDefault: engine.settings.compression.enabled,
    hasProcessModel: false,
  };
}

function planOf(request: DevinRequest, setting: RunSetting): RunPlan {
  return askCore(() => core.planRun(JSON.stringify(request), setting));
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
