// The tools that poll, collect and cancel jobs.

import * as z from 'zod';
import { refuse } from '../runner/failures.js';
import type { JobPages } from '../runner/runner.js';
import type { Job, JobProgress } from '../runner/types.js';
import { addJsonTool, DESTRUCTIVE, READ_ONLY, sendProgress, type ToolContext } from './tool.js';

const MAX_WATCH_MS = 30_000;
const EVENTS_PER_PAGE = 32;

const jobId = z.string();
const maxChars = z.int().min(1000).max(2_000_000).default(200_000);
const offset = z.int().min(0).default(0);
const statusInput = {
  jobId,
  afterProgressSeq: z.int().min(0).default(0),
  progressLimit: z.int().min(1).max(64).default(EVENTS_PER_PAGE),
};
const onFailure = (input: { jobId: string }) => ({ jobId: input.jobId });

export function addJobTools(tools: ToolContext): void {
  const { runner } = tools;

  addJsonTool(
    tools,
    'llm_job_status',
    { description: "A job's status.", annotations: READ_ONLY, input: statusInput, onFailure },
    async (input) => ({ success: true, job: shownJob(await runner.watch(input.jobId, { waitMs: 0 }), input) }),
  );

  addJsonTool(
    tools,
    'llm_job_watch',
    {
      description: "Waits for a job's next event.",
      annotations: READ_ONLY,
      input: { ...statusInput, waitMs: z.int().min(0).max(MAX_WATCH_MS).default(MAX_WATCH_MS) },
      onFailure,
    },
    async (input, context) => {
      const wait = { waitMs: input.waitMs, afterSeq: input.afterProgressSeq, signal: context.mcpReq.signal };
      const job = shownJob(await runner.watch(input.jobId, wait), input);
      for (const { seq, message } of job.progress.events) await sendProgress(context, seq, message);
      return { success: true, job };
    },
  );

  addJsonTool(
    tools,
    'llm_job_result',
    {
      description: "A job's answer and cost. Offsets need rawOutput.",
      annotations: READ_ONLY,
      input: {
        jobId,
        maxChars,
        stdoutOffsetChars: offset,
        stderrOffsetChars: offset,
        rawOutput: z.boolean().default(false),
      },
      onFailure,
    },
    async (input) => {
      if (!input.rawOutput && input.stdoutOffsetChars + input.stderrOffsetChars > 0) {
        refuse('Offsets count characters of the raw output. Pass rawOutput: true with them.');
      }
      const output = await runner.pages(input.jobId);
      return { success: true, result: { ...shownJob(output), ...(await pages(output, input)) } };
    },
    ({ result }) => costFields(result),
  );

  addJsonTool(
    tools,
    'llm_job_cancel',
    {
      description: 'Stops a job.',
      annotations: DESTRUCTIVE,
      input: { jobId },
      onFailure: (input, reason) => ({ ...onFailure(input), reason }),
    },
    async (input) => ({ success: true, jobId: input.jobId, status: (await runner.cancel(input.jobId)).status }),
  );

  addJsonTool(
    tools,
    'llm_request_result',
    {
      description: "An earlier request's answer.",
      annotations: READ_ONLY,
      input: { correlationId: z.string(), maxChars, includePrompt: z.boolean().default(false) },
      onFailure: ({ correlationId }) => ({ correlationId }),
    },
    async ({ correlationId, maxChars: length, includePrompt }) => {
      const { job, page } = await runner.pages((await runner.lookUpJob(correlationId)).id);
      const first = async (name: 'response' | 'prompt') => {
        const { text, totalChars } = await page(name, 0, length);
        return { [name]: text, [`${name}Chars`]: totalChars, [`${name}Truncated`]: totalChars > length };
      };
      const texts = { ...(await first('response')), ...(includePrompt && (await first('prompt'))) };
      return { success: true, request: { ...job, jobId: job.id, correlationId, ...texts } };
    },
    ({ request }) => costFields(request),
  );
}

export function shownJob({ job, events }: JobProgress, page = { afterProgressSeq: 0, progressLimit: EVENTS_PER_PAGE }) {
  const later = events.filter(({ seq }) => seq > page.afterProgressSeq);
  const shown = later.slice(0, page.progressLimit);
  const lastSeq = events.at(-1)?.seq ?? 0;
  const progress = {
    capability: 'activity_only',
    lastActivityAt: events.at(-1)?.ts ?? job.startedAt,
    lastSeq,
    highWaterSeq: lastSeq,
    nextAfterSeq: shown.at(-1)?.seq ?? page.afterProgressSeq,
    hasMore: later.length > shown.length,
    droppedCount: lastSeq - events.length,
    events: shown,
  };
  return { ...job, progress };
}

function costFields({ id, status, sessionId, resumable, usage, warnings }: Job) {
  return { jobId: id, status, sessionId, resumable, usage, warnings };
}

async function pages(
  output: JobPages,
  input: { maxChars: number; stdoutOffsetChars: number; stderrOffsetChars: number; rawOutput: boolean },
) {
  const page = async (stream: 'stdout' | 'stderr', start: number) => {
    const part = stream === 'stdout' && !input.rawOutput ? 'response' : stream;
    const { text, totalChars, isRaw } = await output.page(part, start, input.maxChars);
    const isCut = start + text.length < totalChars;
    // An offset in the transformed text does not apply to the raw text, so paging restarts at 0.
    const next = isRaw ? start + text.length : 0;
    return {
      [stream]: text,
      [`${stream}Truncated`]: isCut,
      [`${stream}OffsetChars`]: start,
      [`${stream}TotalChars`]: totalChars,
      [`${stream}NextOffsetChars`]: isCut ? next : null,
    };
  };
  return { ...(await page('stdout', input.stdoutOffsetChars)), ...(await page('stderr', input.stderrOffsetChars)) };
}
