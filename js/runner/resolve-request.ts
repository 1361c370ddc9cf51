// Finds the session that a valid request resumes, and the directory that it runs in.

import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { DevinRequest } from '../generated/types.js';
import type { Engine } from './engine.js';
import { refuse } from './failures.js';
import { type SessionRecord, unknownSession } from './sessions/sessions.js';
import type { Caller } from './types.js';
import { choosePlace, type Place } from './workspaces/place.js';

export interface Placed {
  engine: Engine;
  caller: Caller;
  request: DevinRequest;
  jobId: string;
  correlationId: string;
  place: Place;
  session: SessionRecord | undefined;
}

export async function resolveRequest(engine: Engine, caller: Caller, given: DevinRequest): Promise<Placed> {
  if (given.transport === 'acp') checkAcpIsOn(engine);
  const { sessionId } = given;
  let session = sessionId ? await engine.sessions.forRequest({ owner: caller.id, id: sessionId }) : undefined;
  const isUsable = given.transport === 'acp' ? session?.acp : session || !caller.isRemote;
  if (sessionId && !isUsable) unknownSession(sessionId);
  const place = choosePlace(given, caller, session, engine.settings.path);
  let request = place.isScratch ? withAbsolutePaths(given) : given;
  if (caller.isRemote && request.resumeLatest) {
    session = await newestOwnSession(engine, caller, place);
    request = { ...request, sessionId: session.id, resumeLatest: null };
  }
  const correlationId = request.correlationId || randomUUID();
  return { engine, caller, request, jobId: randomUUID(), correlationId, place, session };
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
async function newestOwnSession(engine: Engine, caller: Caller, place: Place): Promise<SessionRecord> {
  const isResumable = ({ id, directory }: SessionRecord) => directory === place.directory && !id.startsWith('gw-');
  const session = (await engine.sessions.list(caller.id)).find(isResumable);
  return session ?? refuse('You have no session in this directory for resumeLatest to resume.', 'unknown-session');
}

/** In an empty temporary directory a relative path would find nothing, and keep nothing. */
function withAbsolutePaths(request: DevinRequest): DevinRequest {
  const keys = ['promptFile', 'config', 'agentConfig', 'exportSession'] as const;
  const paths = keys.flatMap((key) => (typeof request[key] === 'string' ? [[key, resolve(request[key])]] : []));
  return { ...request, ...Object.fromEntries(paths) };
}
