// What the tools share: their context, and the JSON form of their answers.

import type { CallToolResult, McpServer, ServerContext, ToolAnnotations } from '@modelcontextprotocol/server';
import * as z from 'zod';
import { LedgerError, messageOf } from '../errors.js';
import type { CallerRunner } from '../runner/runner.js';

/** What the transport knows of the caller. */
export interface Link {
  /** Of the caller's OAuth token. */
  scopes: string[];
  /** Whether an aborted call is the caller's wish, and not perhaps a broken connection. */
  abortCancels: boolean;
}

export interface Tools extends Link {
  server: McpServer;
  runner: CallerRunner;
  /** 0 for none. */
  syncDeadlineMs: number;
}

export const READS: ToolAnnotations = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
export const ADDS: ToolAnnotations = { ...READS, readOnlyHint: false, idempotentHint: false };
export const DESTROYS: ToolAnnotations = { ...ADDS, destructiveHint: true };

interface Definition<Shape extends z.ZodRawShape> {
  description: string;
  annotations: ToolAnnotations;
  input: Shape;
  /** What a failure says beside `success` and `error`. */
  onFailure?(input: z.output<z.ZodObject<Shape>>, message: string): object;
}

/** Adds a tool that answers with JSON in one text block. `structured` picks its `structuredContent`, if it has any. */
export function addJsonTool<Shape extends z.ZodRawShape, Answer extends object>(
  { server, runner }: Tools,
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
      const error = runner.conceal(messageOf(thrown));
      const errorReason = thrown instanceof LedgerError ? thrown.code : 'internal';
      return { ...asJson({ success: false, error, errorReason, ...onFailure?.(checked, error) }), isError: true };
    }
  });
}

export function asJson(value: object): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(value) }] };
}

/** Does nothing unless the request has a progress token. `progress` must grow with each call. */
export async function sendProgress({ mcpReq }: ServerContext, progress: number, message: string): Promise<void> {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return;
  await mcpReq
    .notify({ method: 'notifications/progress', params: { progressToken, progress, message } })
    .catch(() => {});
}

/** At most `length` characters from `start`, which never end in half a surrogate pair. */
export function pageOf(text: string, start: number, length: number): string {
  const page = text.slice(start, start + length);
  return start + length < text.length ? page.replace(/[\ud800-\udbff]$/, '') : page;
}
