// Builds the MCP server and its tools, for stdio and HTTP alike.

import { homedir } from 'node:os';
import { McpServer } from '@modelcontextprotocol/server';
import manifest from '../../package.json' with { type: 'json' };
import type { Engine } from '../runner/engine.js';
import { CallerRunner } from '../runner/runner.js';
import { numberFromEnvironment } from '../runner/settings.js';
import type { Caller } from '../runner/types.js';
import { addJobTools } from './job-tools.js';
import { addLedgerTools } from './ledger-tools.js';
import { addRequestTools } from './request-tools.js';
import { addSessionTools } from './session-tools.js';
import type { Cancellable } from './tool.js';
import { addWorkspaceTools } from './workspace-tools.js';

const DEFAULT_SYNC_DEADLINE_MS = 45_000;

/** What the transport knows of the caller. */
export interface ConnectionInfo {
  /** The scopes of the caller's OAuth token. */
  scopes?: string[];
  /** Set if the SDK's abort signal may mean a dropped connection rather than a cancellation. */
  cancellation?: ((server: McpServer) => Cancellable) | undefined;
}

export type ServerFactory = (caller: Caller, connection?: ConnectionInfo) => McpServer;

const bySdkSignal: Cancellable = ({ mcpReq }, work) => work(mcpReq.signal);

export function serverFactory(engine: Engine): ServerFactory {
  const syncDeadlineMs = numberFromEnvironment('SYNC_DEADLINE_MS') ?? DEFAULT_SYNC_DEADLINE_MS;
  return (caller, { scopes = [], cancellation } = {}) => {
    const server = newServer();
    const runner = new CallerRunner(engine, caller);
    const redactPaths = (text: string) => runner.redactPaths(text);
    const cancellable = cancellation?.(server) ?? bySdkSignal;
    const tools = { server, runner, redactPaths, syncDeadlineMs, scopes, cancellable };
    addRequestTools(tools);
    if (engine.keepsJobs) addJobTools(tools);
    addSessionTools(tools);
    addWorkspaceTools(tools);
    if (!caller.isRemote || engine.settings.http.allow_ledger_tools) addLedgerTools(tools);
    return server;
  };
}

/** Serves the tools that only read. It has no runner, so it starts nothing and keeps no jobs. */
export function ledgerServer(caller: Caller): McpServer {
  const server = newServer();
  addLedgerTools({ server, redactPaths: (text) => (caller.isRemote ? text.replaceAll(homedir(), '<home>') : text) });
  return server;
}

function newServer(): McpServer {
  return new McpServer({ name: manifest.name, version: manifest.version });
}
