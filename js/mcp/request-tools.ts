// `devin_request` and `devin_request_async`.

import {
  type CallToolResult,
  fromJsonSchema,
  type JsonSchemaType,
  type JsonSchemaValidator,
} from '@modelcontextprotocol/server';
import { callCore, core } from '../core.js';
import type { DevinRequest } from '../generated/types.js';
import { failureOf, refuse } from '../runner/failures.js';
import { pageOfText } from '../runner/jobs/pages.js';
import type { Job, RunResult, StartedJob } from '../runner/types.js';
import { shownJob } from './job-tools.js';
import { asJson, DESTRUCTIVE, sendProgress, type ToolContext } from './tool.js';

const INLINE_CHARACTERS = 200_000;
/** With no job to page through, as much as fits twice in the 10 MB message that clients accept. */
const INLINE_CHARACTERS_WITHOUT_JOBS = 1_000_000;
const HEARTBEAT_MS = 10_000;
const ONLY_SYNCHRONOUS = ['transport', 'agentType', 'optimizeResponse'];
const annotations = { ...DESTRUCTIVE, openWorldHint: true };
const mcpServers = { requested: [] };

export function addRequestTools(tools: ToolContext): void {
  const { server, runner, syncDeadlineMs } = tools;
  const description =
    'Runs a prompt with the Devin CLI in print mode (devin -p), and gives its answer, its session id and what the run cost. A run that outlasts the sync deadline answers with a job to poll instead, unless jobs are off.';
  const about = { title: 'Run Devin', description, annotations, inputSchema: requestSchema() };
  server.registerTool('devin_request', about, async (given, context) => {
    const request = withCorrelationId(given);
    let beats = 0;
    const heartbeat = setInterval(() => sendProgress(context, ++beats, 'Devin is working.'), HEARTBEAT_MS);
    try {
      const signal = tools.abortCancels ? context.mcpReq.signal : undefined;
      const result = await runner.run(request, { waitMs: syncDeadlineMs || undefined, signal });
      if (result.response === null) return deferred(result);
      return result.job.status === 'completed' ? succeeded(tools, result, result.response) : failed(tools, result);
    } catch (error) {
      const structuredContent = refusal(tools, request, error);
      return { content: [{ type: 'text', text: structuredContent.response }], structuredContent, isError: true };
    } finally {
      clearInterval(heartbeat);
    }
  });
  if (runner.engine.keepsJobs) addAsyncTool(tools);
}

function addAsyncTool(tools: ToolContext): void {
  const description = 'Starts a run like devin_request, and answers at once with a job to poll with llm_job_status.';
  const about = { title: 'Start Devin', description, annotations, inputSchema: requestSchema(ONLY_SYNCHRONOUS) };
  tools.server.registerTool('devin_request_async', about, async (given) => {
    const request = withCorrelationId(given);
    try {
      if (request.transport === 'acp') refuse('Transport acp has no jobs. Use devin_request for it.');
      const { job, ...started } = await tools.runner.start(request);
      const progress = await tools.runner.watch(job.id, { waitMs: 0 });
      const fields = { ...sessionFields(job), worktreePath: job.worktreePath, approval: null, mcpServers };
      return asJson({ success: true, job: shownJob(progress), ...started, ...fields });
    } catch (error) {
      const structuredContent = refusal(tools, request, error);
      const { response, ...details } = structuredContent;
      return { ...asJson({ success: false, error: response, ...details }), structuredContent, isError: true };
    }
  });
}

/** The core both describes and checks the parameters, so the SDK is told to accept anything. */
function requestSchema(leftOut: string[] = []) {
  const schema = callCore<JsonSchemaType & { properties: Record<string, unknown> }>(core.requestSchema);
  for (const name of leftOut) delete schema.properties[name];
  const getValidator =
    <T>(): JsonSchemaValidator<T> =>
    (input: unknown) => ({ valid: true, data: input as T, errorMessage: undefined });
  return fromJsonSchema<DevinRequest>(schema, { getValidator });
}

/** Assigns the id before validation, so that a refused request has one too. */
function withCorrelationId(request: DevinRequest): DevinRequest {
  return { ...request, correlationId: request.correlationId ?? crypto.randomUUID() };
}

function deferred({ job, correlationId, deduplicated }: StartedJob): CallToolResult {
  const message = `${deduplicated ? 'An identical request started this job, which' : 'The job'} is still ${job.status}. Poll it, then collect its result.`;
  return asJson({
    status: 'deferred',
    jobId: job.id,
    cli: job.cli,
    correlationId,
    message,
    ...sessionFields(job),
    worktreePath: job.worktreePath,
    deduplicated,
    pollWith: 'llm_job_status',
    collectWith: 'llm_job_result',
    cancelWith: 'llm_job_cancel',
  });
}

function succeeded(tools: ToolContext, result: RunResult, whole: string): CallToolResult {
  const { job, deduplicated } = result;
  const { keepsJobs } = tools.runner.engine;
  const warnings = [...job.warnings];
  let response = pageOfText(whole, 0, keepsJobs ? INLINE_CHARACTERS : INLINE_CHARACTERS_WITHOUT_JOBS).text;
  const isCut = response.length < whole.length;
  if (isCut) {
    const rest = keepsJobs
      ? `llm_job_result with jobId ${job.id} and rawOutput has all of it`
      : 'No job keeps the rest';
    const message = `The answer is truncated at ${response.length} of ${whole.length} characters. ${rest}.`;
    warnings.push({ code: 'output_truncated', message });
    response += `\n[gateway] warning: ${message}`;
  }
  if (deduplicated) {
    const message = `This is the result of an identical request of ${job.startedAt}. Pass forceRefresh to run again.`;
    warnings.push({ code: 'deduplicated', message });
  }
  const flags = {
    ...(warnings.some(({ code }) => code === 'empty_output') && { emptyOutput: true }),
    ...(isCut && { outputTruncated: true }),
  };
  return {
    content: [response, ...refusedCallsNotice(job)].map((text) => ({ type: 'text', text })),
    structuredContent: { response, ...resultFields(tools, result), retryCount: 0, ...flags, warnings },
    ...sessionFields(job),
    mcpServers,
    ...(warnings.length > 0 && { warnings }),
  };
}

/** Some clients show the model only the text. Without this notice, refused work would look like success. */
function refusedCallsNotice({ warnings, transport }: Job): string[] {
  const first = warnings.find(({ code }) => code === 'tool_call_rejected');
  return first && transport === 'cli' ? [`[gateway] Devin refused tool calls. The first: ${first.message}`] : [];
}

function failed(tools: ToolContext, result: RunResult): CallToolResult {
  const { error, errorCategory, errorReason, retryable, warnings, outputTruncated, exitCode } = result.job;
  const details = { errorCategory, errorReason, retryable, warnings, outputTruncated, exitCode: exitCode ?? 1 };
  const structuredContent = { response: error, ...resultFields(tools, result), ...details };
  return { content: [{ type: 'text', text: error ?? '' }], structuredContent, isError: true };
}

function refusal({ runner }: ToolContext, { correlationId }: DevinRequest, thrown: unknown) {
  const { message, category: errorCategory, reason: errorReason, retryable } = failureOf(thrown);
  const response = runner.redactPaths(message);
  return { response, correlationId, cli: 'devin', exitCode: 1, errorCategory, errorReason, retryable };
}

function resultFields({ runner }: ToolContext, { job, correlationId, deduplicated }: RunResult) {
  const { model, cli, transport, durationMs, exitCode, usage, worktreePath, exportPath } = job;
  const run = { model, cli, transport, durationMs, exitCode, usage, worktreePath, exportPath };
  const jobId = runner.engine.keepsJobs ? job.id : undefined;
  return { ...run, ...sessionFields(job), correlationId, jobId, deduplicated };
}

function sessionFields({ sessionId, gatewaySessionId, resumable }: Job) {
  return { sessionId, gatewaySessionId, resumable };
}
