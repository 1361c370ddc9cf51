// Finds the session that a valid request resumes, and the directory that it runs in.

import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { DevinRequest } from '../generated/types.js';
import type { Engine } from './engine.js';
import { refuse } from './failures.js';
import { type SessionRecord, unknownSession } from './sessions/sessions.js';
import type { Caller } from './types.js';
import { chooseLocation, type RunLocation } from './workspaces/location.js';

export interface ResolvedRequest {
  engine: Engine;
  caller: Caller;
  request: DevinRequest;
  jobId: string;
  correlationId: string;
  location: RunLocation;
  session: SessionRecord | undefined;
}

export async function resolveRequest(engine: Engine, caller: Caller, given: DevinRequest): Promise<ResolvedRequest> {
  if (given.transport === 'acp') checkAcpIsOn(engine);
  if (given.worktree && !engine.files) {
    const reason = 'A worktree belongs to one machine, so it cannot be used while sessions are kept in PostgreSQL';
    refuse(
      `${reason}. Leave worktree out, or use a server whose [persistence] backend is "sqlite".`,
      'worktree-refused',
    );
  }
  const { sessionId } = given;
  let session = sessionId ? await engine.sessions.forRequest({ owner: caller.id, id: sessionId }) : undefined;
  const isUsable = given.transport === 'acp' ? session?.acp : session || !caller.isRemote;
  if (sessionId && !isUsable) unknownSession(sessionId);
  const location = chooseLocation(given, caller, session, engine.settings.path);
  let request = location.isScratch ? withAbsolutePaths(given) : given;
  if (caller.isRemote && request.resumeLatest) {
    session = await newestOwnSession(engine, caller, location);
    request = { ...request, sessionId: session.id, resumeLatest: null };
  }
  const correlationId = request.correlationId || randomUUID();
  return { engine, caller, request, jobId: randomUUID(), correlationId, location, session };
}

function checkAcpIsOn({ settings: { acp } }: Engine): void {
  const switches = {
    '[acp] enabled': acp.enabled,
    '[acp.providers.devin] enabled': acp.providers.devin.enabled,
    '[acp.providers.devin] runtime_enabled': acp.providers.devin.runtime_enabled,
  };
  const off = Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [] : [name]));
  if (off.length > 0) {
    refuse(
      `Transport acp is disabled. Set to true in config.toml: ${off.join(', ')}. Or use transport cli.`,
      'acp-disabled',
    );
  }
}

/** Callers share a workspace, so Devin's `--continue` could carry on another's conversation. */
async function newestOwnSession(engine: Engine, caller: Caller, location: RunLocation): Promise<SessionRecord> {
  const isResumable = ({ id, directory }: SessionRecord) => directory === location.directory && !id.startsWith('gw-');
  const session = (await engine.sessions.list(caller.id)).find(isResumable);
  return session ?? refuse('You have no session in this directory for resumeLatest to resume.', 'unknown-session');
}

/** A scratch directory starts empty and is deleted, so relative paths are taken from the server's directory. */
function withAbsolutePaths(request: DevinRequest): DevinRequest {
  const keys = ['promptFile', 'config', 'agentConfig', 'exportSession'] as const;
  const paths = keys.flatMap((key) => (typeof request[key] === 'string' ? [[key, resolve(request[key])]] : []));
  return { ...request, ...Object.fromEntries(paths) };
}
