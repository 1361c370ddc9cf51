// What the tools share: their context, and the JSON form of their answers.

import type {
  CallToolResult,
  McpServer,
  ServerContext,
  StandardSchemaWithJSON,
  ToolAnnotations,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import { LedgerError, messageOf } from '../errors.js';
import { inertJson } from '../escape.js';
import type { CallerRunner } from '../runner/runner.js';
import { fitted } from './message-size.js';

/** Runs `work` with a signal that aborts if the client cancels this call. */
export type Cancellable = <T>(context: ServerContext, work: (signal: AbortSignal) => Promise<T>) => Promise<T>;

/** What every tool needs. */
export interface ToolHost {
  server: McpServer;
  /** Hides the host's paths from a remote caller. */
  redactPaths(text: string): string;
}

/** What the tools that run Devin need. */
export interface ToolContext extends ToolHost {
  runner: CallerRunner;
  /** The scopes of the caller's OAuth token. */
  scopes: string[];
  cancellable: Cancellable;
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

/**
 * Adds a tool that answers with JSON. If the answer is too large to send, a tool that takes `maxChars` is asked again
 * with a smaller one. `alsoStructured` gives keys that `structuredContent` repeats at its top level.
 */
export function addJsonTool<Shape extends z.ZodRawShape, Answer extends object>(
  { server, redactPaths }: ToolHost,
  name: string,
  { input, onFailure, ...about }: Definition<Shape>,
  answer: (input: z.output<z.ZodObject<Shape>>, context: ServerContext) => Answer | Promise<Answer>,
  alsoStructured?: (answer: Answer) => object,
): void {
  server.registerTool(name, { ...about, inputSchema: inputSchemaOf(input) }, async (given, context) => {
    const checked = given as z.output<z.ZodObject<Shape>> & { maxChars?: number };
    const resultOf = async (asked: typeof checked) => {
      const value = await answer(asked, context);
      return asJson(value, alsoStructured?.(value));
    };
    try {
      if (checked.maxChars === undefined) return await resultOf(checked);
      return await fitted(checked.maxChars, (maxChars) => resultOf({ ...checked, maxChars }));
    } catch (thrown) {
      const error = redactPaths(messageOf(thrown));
      const errorReason = thrown instanceof LedgerError ? thrown.code : 'internal';
      return { ...asJson({ success: false, error, errorReason, ...onFailure?.(checked, error) }), isError: true };
    }
  });
}

/** Some clients give the model only the text, and others only `structuredContent`, so each holds the whole answer. */
export function asJson(value: object, alsoStructured?: object): CallToolResult {
  return { content: [{ type: 'text', text: inertJson(value) }], structuredContent: { ...alsoStructured, ...value } };
}

/** The listed schema leaves out `$schema`, which would only name MCP's default dialect once for each tool. */
function inputSchemaOf(shape: z.ZodRawShape): StandardSchemaWithJSON {
  const { jsonSchema, version, vendor, validate } = z.strictObject(shape)['~standard'];
  const input: typeof jsonSchema.input = (options) => {
    const { $schema, ...schema } = jsonSchema.input(options);
    return schema;
  };
  return { '~standard': { version, vendor, validate, jsonSchema: { ...jsonSchema, input } } };
}

/** Does nothing unless the request has a progress token. `progress` must grow with each call. */
export async function sendProgress({ mcpReq }: ServerContext, progress: number, message: string): Promise<void> {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return;
  await mcpReq
    .notify({ method: 'notifications/progress', params: { progressToken, progress, message } })
    .catch(() => {});
}
