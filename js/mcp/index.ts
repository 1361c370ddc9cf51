// Serves MCP until the client disconnects or the signal aborts.

import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { Engine } from '../runner/engine.js';
import type { Log } from '../runner/records.js';
import { LOCAL_CALLER } from '../runner/runner.js';
import { readSettings, settingsPath } from '../runner/settings.js';
import type { Address } from './http.js';
import { ledgerServer, type ServerFactory, serverFactory } from './server.js';
import { StdioTransport } from './stdio.js';

export interface ServeOptions {
  /** Where to listen. Without it, the client is on stdio. */
  http: Address | undefined;
  /** `ledger` serves only the tools that read. */
  tools: 'all' | 'ledger';
  stdin: Readable;
  stdout: Writable;
  log: Log;
  signal: AbortSignal;
}

export async function serve({ http, tools, stdin, stdout, log, signal }: ServeOptions): Promise<void> {
  const stopped = once(signal, 'abort');
  const engine = tools === 'all' ? await Engine.open({ log }) : undefined;
  let server: { close(): unknown } | undefined;
  try {
    const factory: ServerFactory = engine ? serverFactory(engine) : ledgerServer;
    if (http) {
      const { serveHttp } = await import('./http.js');
      server = await serveHttp({ settings: engine?.settings ?? readSettings(settingsPath(), log), factory, log }, http);
      await stopped;
    } else {
      const transport = new StdioTransport(stdin, stdout);
      server = serveStdio(() => factory(LOCAL_CALLER), { transport, onerror: (error) => log(error.message) });
      await Promise.race([stopped, transport.closed]);
    }
  } finally {
    await engine?.close();
    await server?.close();
  }
}
