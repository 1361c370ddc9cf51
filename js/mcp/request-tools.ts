// `devin_request` and `devin_request_async`.

import {
  type CallToolResult,
  fromJsonSchema,
  type JsonSchemaType,
  type JsonSchemaValidator,
} from '@modelcontextprotocol/server';
import { callCore, core } from '../core.js';
import { inertJson } from '../escape.js';
import type { DevinRequest } from '../generated/types.js';
import { failureOf, refuse } from '../runner/failures.js';
import { pageOfText } from '../runner/jobs/pages.js';
import type { Job, RunResult, StartedJob } from '../runner/types.js';
import { shownJob } from './job-tools.js';
import { fitted } from './message-size.js';
import { asJson, DESTRUCTIVE, sendProgress, type ToolContext } from './tool.js';

const INLINE_CHARACTERS = 200_000;
const INLINE_CHARACTERS_WITHOUT_JOBS = 1_000_000;
const OUTPUT_SO_FAR_CHARACTERS = 50_000;
const HEARTBEAT_MS = 10_000;
const ONLY_SYNCHRONOUS = ['transport', 'agentType', 'optimizeResponse'];
const annotations = { ...DESTRUCTIVE, openWorldHint: true };
const mcpServers = { requested: [] };

export function addRequestTools(tools: ToolContext): void {
  const { server, runner, syncDeadlineMs } = tools;
  const description =
    'Runs a prompt with Devin: gives its answer, sessionId and cost, or a job to poll. Set workingDir, and a permissionMode to let it edit. Call it with {} for help on each parameter.';
  const about = { description, annotations, inputSchema: requestSchema() };
  server.registerTool('devin_request', about, async (given, context) => {
    const request = withCorrelationId(given);
    let beats = 0;
    const heartbeat = setInterval(() => sendProgress(context, ++beats, 'Devin is working.'), HEARTBEAT_MS);
    try {
      const waitMs = syncDeadlineMs || undefined;
      const result = await tools.cancellable(context, (signal) => runner.run(request, { waitMs, signal }));
      const { job, response } = result;
      if (response === null) return deferred(result);
      if (job.status !== 'completed') return failed(tools, result);
      const maxChars = runner.engine.keepsJobs ? INLINE_CHARACTERS : INLINE_CHARACTERS_WITHOUT_JOBS;
      return await fitted(maxChars, (length) => succeeded(tools, result, response, length));
    } catch (error) {
      return { ...asProse({ ...refusal(tools, request, error), ...helpFor(given) }), isError: true };
    } finally {
      clearInterval(heartbeat);
    }
  });
  if (runner.engine.keepsJobs) addAsyncTool(tools);
}

function addAsyncTool(tools: ToolContext): void {
  const description = 'devin_request as a job to poll.';
  const about = { description, annotations, inputSchema: requestSchema(ONLY_SYNCHRONOUS) };
  tools.server.registerTool('devin_request_async', about, async (given) => {
    const request = withCorrelationId(given);
    try {
      if (request.transport === 'acp') refuse('Transport acp has no jobs. Use devin_request for it.');
      const { job, ...started } = await tools.runner.start(request);
      const progress = await tools.runner.firstProgress(job.id);
      const fields = { ...sessionFields(job), worktreePath: job.worktreePath, approval: null, mcpServers };
      return asJson({ success: true, job: shownJob(progress), ...started, ...fields });
    } catch (error) {
      const { response, ...details } = refusal(tools, request, error);
      const answer = { success: false, error: response, ...details, ...helpFor(given) };
      return { ...asJson(answer, { response }), isError: true };
    }
  });
}

function describedSchema() {
  return callCore<JsonSchemaType & { properties: Record<string, { description?: string }> }>(core.requestSchema);
}

/**
 * A call with no arguments gets the parameters' descriptions. In the tool list they would cost tokens on every call.
 */
function helpFor(given: DevinRequest) {
  if (Object.keys(given).length > 0) return {};
  const described = Object.entries(describedSchema().properties).map(([name, { description }]) => [name, description]);
  return { parameters: Object.fromEntries(described) };
}

/** The core both describes and checks the parameters, so the SDK is told to accept anything. */
function requestSchema(leftOut: string[] = []) {
  const schema = describedSchema();
  for (const name of leftOut) delete schema.properties[name];
  for (const property of Object.values(schema.properties)) delete property.description;
  const getValidator =
    <T>(): JsonSchemaValidator<T> =>
    (input: unknown) => ({ valid: true, data: input as T, errorMessage: undefined });
  return fromJsonSchema<DevinRequest>(schema, { getValidator });
}

/** Assigns the id before validation, so that a refused request has one too. */
function withCorrelationId(request: DevinRequest): DevinRequest {
  return { ...request, correlationId: request.correlationId ?? crypto.randomUUID() };
}

/** The reply for an unfinished job. It has no `structuredContent`, so programs can tell it from a result. */
function deferred({ job, correlationId, deduplicated }: StartedJob): CallToolResult {
  const message = `${deduplicated ? 'An identical request started this job, which' : 'The job'} is still ${job.status}. Poll it, then collect its result.`;
  const { content } = asJson({
    status: 'deferred',
    jobId: job.id,
    cli: job.cli,
    correlationId,
    message,
    ...sessionFields(job),
    worktreePath: job.worktreePath,
    deduplicated,
    warnings: job.warnings,
    pollWith: 'llm_job_status',
    collectWith: 'llm_job_result',
    cancelWith: 'llm_job_cancel',
  });
  return { content };
}

function succeeded(tools: ToolContext, result: RunResult, whole: string, maxChars: number): CallToolResult {
  const { job, deduplicated } = result;
  const { keepsJobs } = tools.runner.engine;
  const warnings = [...job.warnings];
  let response = pageOfText(whole, 0, maxChars).text;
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
    ...asProse(
      { response, ...resultFields(tools, result), retryCount: 0, ...flags, warnings },
      refusedCallsNotice(job),
    ),
    ...sessionFields(job),
    mcpServers,
    ...(warnings.length > 0 && { warnings }),
  };
}

/** The answer is a text block of its own. The last block has the other keys, for clients that show only text. */
function asProse(
  structuredContent: { response: string; [key: string]: unknown },
  notices: string[] = [],
): CallToolResult {
  const { response, ...details } = structuredContent;
  const texts = [response, ...notices, `[gateway] ${inertJson(details)}`];
  return { content: texts.map((text) => ({ type: 'text', text })), structuredContent };
}

/** A run with refused tool calls looks successful, so the warning is repeated in the text. */
function refusedCallsNotice({ warnings, transport }: Job): string[] {
  const first = warnings.find(({ code }) => code === 'tool_call_rejected');
  return first && transport === 'cli' ? [`[gateway] Devin refused tool calls. The first: ${first.message}`] : [];
}

function failed(tools: ToolContext, result: RunResult): CallToolResult {
  const { error, errorCategory, errorReason, retryable, warnings, outputTruncated, exitCode } = result.job;
  const details = { errorCategory, errorReason, retryable, warnings, outputTruncated, exitCode: exitCode ?? 1 };
  // A run stopped by a limit did useful work, so include the end of its output. The job has the rest.
  const soFar = errorCategory === 'budget_exceeded' && {
    output: result.response?.slice(-OUTPUT_SO_FAR_CHARACTERS).replace(/^[\udc00-\udfff]/, ''),
  };
  return { ...asProse({ response: error ?? '', ...resultFields(tools, result), ...details, ...soFar }), isError: true };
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
