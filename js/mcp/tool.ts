// What the tools share: their context, and the JSON form of their answers.

import type { CallToolResult, McpServer, ServerContext, ToolAnnotations } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { LedgerError, messageOf } from '../errors.js';
import { inertJson } from '../escape.js';
import type { CallerRunner } from '../runner/runner.js';

/** What the transport knows of the caller. */
export interface ConnectionInfo {
  /** The scopes of the caller's OAuth token. */
  scopes: string[];
  /** Whether an aborted call cancels its job. False where an abort may be only a broken connection. */
  abortCancels: boolean;
}

export interface ToolContext extends ConnectionInfo {
  server: McpServer;
  runner: CallerRunner;
  /** How long `devin_request` waits before it answers with a job to poll. 0 means no limit. */
  syncDeadlineMs: number;
}

export const READ_ONLY: ToolAnnotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
export const ADDITIVE: ToolAnnotations = { ...READ_ONLY, readOnlyHint: false, idempotentHint: false };
export const DESTRUCTIVE: ToolAnnotations = { ...ADDITIVE, destructiveHint: true };

interface Definition<Shape extends z.ZodRawShape> {
  description: string;
  annotations: ToolAnnotations;
  input: Shape;
  /** The fields that a failure has besides `success` and `error`. */
  onFailure?(input: z.output<z.ZodObject<Shape>>, message: string): object;
}

/** Adds a tool that answers with JSON in one text block. `structured` picks its `structuredContent`, if it has any. */
export function addJsonTool<Shape extends z.ZodRawShape, Answer extends object>(
  { server, runner }: ToolContext,
  name: string,
  { input, onFailure, ...about }: Definition<Shape>,
  answer: (input: z.output<z.ZodObject<Shape>>, context: ServerContext) => Answer | Promise<Answer>,
  structured?: (answer: Answer) => Record<string, unknown>,
): void {
  const inputSchema: z.ZodType = z.strictObject(input);
  server.registerTool(name, { ...about, inputSchema }, async (given, context) => {
    const checked = given as z.output<z.ZodObject<Shape>>;
    try {
      const value = await answer(checked, context);
      return { ...asJson(value), ...(structured && { structuredContent: structured(value) }) };
    } catch (thrown) {
      const error = runner.redactPaths(messageOf(thrown));
      const errorReason = thrown instanceof LedgerError ? thrown.code : 'internal';
      return { ...asJson({ success: false, error, errorReason, ...onFailure?.(checked, error) }), isError: true };
    }
  });
}

export function asJson(value: object): CallToolResult {
  return { content: [{ type: 'text', text: inertJson(value) }] };
}

/** Does nothing unless the request has a progress token. `progress` must grow with each call. */
export async function sendProgress({ mcpReq }: ServerContext, progress: number, message: string): Promise<void> {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return;
  await mcpReq
    .notify({ method: 'notifications/progress', params: { progressToken, progress, message } })
    .catch(() => {});
}
