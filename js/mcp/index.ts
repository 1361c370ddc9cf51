// Serves MCP until the client disconnects or the signal aborts.

import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { Engine } from '../runner/engine.js';
import type { Log } from '../runner/records.js';
import { LOCAL_CALLER } from '../runner/runner.js';
import type { Address } from './http.js';
import { serverFactory } from './server.js';

export interface ServeOptions {
  /** Where to listen. Without it, the client is on stdio. */
  http: Address | undefined;
  stdout: Writable;
  log: Log;
  signal: AbortSignal;
}

export async function serve({ http, stdout, log, signal }: ServeOptions): Promise<void> {
  const stopped = once(signal, 'abort');
  const engine = await Engine.open({ log });
  const transport = new WatchedStdio(process.stdin, stdout);
  let server: { close(): unknown } | undefined;
  try {
    const factory = serverFactory(engine);
    server = http
      ? await (await import('./http.js')).serveHttp(engine, factory, http)
      : serveStdio(() => factory(LOCAL_CALLER), { transport, onerror: (error) => log(error.message) });
    await Promise.race([stopped, transport.closed]);
  } finally {
    await engine.close();
    await server?.close();
  }
}

/** Reports when the client disconnects. `onclose` cannot be used for that, since `serveStdio` overwrites it. */
class WatchedStdio extends StdioServerTransport {
  readonly #closing = new AbortController();
  readonly closed = once(this.#closing.signal, 'abort');

  override close(): Promise<void> {
    this.#closing.abort();
    return super.close();
  }
}
