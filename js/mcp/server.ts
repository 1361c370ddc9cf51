// Builds the MCP server and its tools, for stdio and HTTP alike.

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
import type { ConnectionInfo } from './tool.js';
import { addWorkspaceTools } from './workspace-tools.js';

const DEFAULT_SYNC_DEADLINE_MS = 45_000;

export type ServerFactory = (caller: Caller, connection?: ConnectionInfo) => McpServer;

export function serverFactory(engine: Engine): ServerFactory {
  const syncDeadlineMs = numberFromEnvironment('SYNC_DEADLINE_MS') ?? DEFAULT_SYNC_DEADLINE_MS;
  return (caller, connection = { scopes: [], abortCancels: true }) => {
    const server = new McpServer({ name: manifest.name, version: manifest.version });
    const tools = { server, runner: new CallerRunner(engine, caller), syncDeadlineMs, ...connection };
    addRequestTools(tools);
    if (engine.keepsJobs) addJobTools(tools);
    addSessionTools(tools);
    addWorkspaceTools(tools);
    if (!caller.isRemote || engine.settings.http.allow_ledger_tools) addLedgerTools(tools);
    return server;
  };
}
