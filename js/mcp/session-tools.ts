// The `session_*` tools.

import * as z from 'zod';
import { ADDITIVE, addJsonTool, DESTRUCTIVE, READ_ONLY, type ToolContext } from './tool.js';

const cli = z.enum(['devin']);
const sessionId = z.string();
const onFailure = (input: { sessionId: string | null }) => ({ sessionId: input.sessionId });

export function addSessionTools(tools: ToolContext): void {
  const { sessions } = tools.runner;

  addJsonTool(
    tools,
    'session_create',
    {
      description: 'Adds a record that Devin cannot resume.',
      annotations: ADDITIVE,
      input: { cli, description: z.string().max(4096).optional(), setAsActive: z.boolean().default(true) },
    },
    async (input) => ({ success: true, session: await sessions.create(input) }),
  );

  addJsonTool(
    tools,
    'session_list',
    { description: 'Your sessions.', annotations: READ_ONLY, input: { cli: cli.optional() } },
    async () => {
      const all = await sessions.list();
      const activeSessions = { devin: all.find(({ isActive }) => isActive)?.id ?? null };
      return { total: all.length, sessions: all, activeSessions };
    },
  );

  addJsonTool(
    tools,
    'session_get',
    {
      description: 'One session.',
      annotations: READ_ONLY,
      input: { sessionId },
      onFailure,
    },
    async (input) => ({ success: true, session: await sessions.get(input.sessionId) }),
  );

  addJsonTool(
    tools,
    'session_set_active',
    {
      description: 'Sets a mark that requests ignore.',
      annotations: { ...ADDITIVE, idempotentHint: true },
      input: { cli, sessionId: sessionId.nullable().default(null) },
      onFailure,
    },
    async (input) => ({ success: true, cli: input.cli, activeSessionId: await sessions.setActive(input.sessionId) }),
  );

  addJsonTool(
    tools,
    'session_delete',
    {
      description: 'Deletes a session and its worktree, uncommitted work too.',
      annotations: DESTRUCTIVE,
      input: { sessionId },
      onFailure,
    },
    async (input) => {
      const { session, ...removal } = await sessions.delete(input.sessionId);
      const deletedSession = { id: session.id, cli: session.cli, description: session.description };
      return { success: true, deletedSession, ...removal };
    },
  );

  addJsonTool(
    tools,
    'session_clear_all',
    {
      description: 'session_delete for all.',
      annotations: DESTRUCTIVE,
      input: { cli: cli.optional() },
    },
    async (input) => {
      const deleted = await sessions.clear();
      const worktrees = deleted.flatMap(({ session, ...removal }) =>
        removal.message ? [{ sessionId: session.id, ...removal }] : [],
      );
      return { success: true, deletedCount: deleted.length, cli: input.cli ?? 'all', worktrees };
    },
  );
}
