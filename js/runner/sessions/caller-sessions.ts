// One caller's view of the sessions.

import { randomUUID } from 'node:crypto';
import { relative } from 'node:path';
import type { Caller, CallerSessions, DeletedSession, RunnerSession } from '../types.js';
import { type Worktree, worktreePath } from '../workspaces/worktrees.js';
import { type SessionRecord, type Sessions, unknownSession } from './sessions.js';

export function sessionsOf(caller: Caller, sessions: Sessions, redactPaths: (text: string) => string): CallerSessions {
  const owner = caller.id;
  const show = async (record: SessionRecord) => shown(record, caller, await sessions.activeId(owner));
  const find = async (id: string) => {
    const records = await sessions.list(owner);
    return records.find((record) => [record.id, record.gatewaySessionId].includes(id)) ?? unknownSession(id);
  };
  const remove = async (record: SessionRecord): Promise<DeletedSession> => {
    const { message, ...removal } = await sessions.delete(record);
    return { session: await show(record), ...removal, ...(message && { message: redactPaths(message) }) };
  };
  return {
    async create({ description, setAsActive = true } = {}) {
      const record = await sessions.use({ owner, id: randomUUID() }, () => (description ? { description } : {}));
      if (setAsActive) await sessions.setActive(owner, record.id);
      return show(record);
    },
    async list() {
      const records = await sessions.list(owner);
      const activeId = await sessions.activeId(owner);
      return records.map((record) => shown(record, caller, activeId));
    },
    get: async (id) => show(await find(id)),
    async setActive(id) {
      const activeId = id === null ? null : (await find(id)).id;
      await sessions.setActive(owner, activeId);
      return activeId;
    },
    delete: async (id) => remove(await find(id)),
    async clear() {
      const deleted = [];
      for (const record of await sessions.list(owner)) deleted.push(await remove(record));
      return deleted;
    },
  };
}

export function shownWorktreePath(worktree: Worktree, caller: Caller): string {
  return caller.isRemote ? relative(worktree.repository, worktreePath(worktree)) : worktreePath(worktree);
}

function shown(record: SessionRecord, caller: Caller, activeId: string | null): RunnerSession {
  const { id, description, createdAt, lastUsedAt, worktree, acp } = record;
  const metadata = {
    gatewaySessionId: record.gatewaySessionId,
    workspaceAlias: record.workspace,
    worktreePath: worktree && shownWorktreePath(worktree, caller),
    worktreeName: worktree?.name,
    ...(!caller.isRemote && {
      workingDirectory: record.directory,
      worktreeOwnerHostname: worktree?.host,
      acp: acp && { sessionId: acp.sessionId },
    }),
  };
  return { id, cli: 'devin', description, createdAt, lastUsedAt, isActive: id === activeId, metadata };
}
