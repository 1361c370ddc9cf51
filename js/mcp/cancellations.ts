// Cancellation over HTTP for protocol versions before 2026. The notification is a separate request, so it reaches a
// different McpServer than the call did.

import type { McpServer, RequestId } from '@modelcontextprotocol/server';
import type { Cancellable } from './tool.js';

interface Call {
  client: string;
  requestId: RequestId;
  cancel(): void;
}

export class Cancellations {
  readonly #calls = new Set<Call>();

  /** Handles `client`'s cancel notifications on `server`. Returns a wrapper that makes a call cancellable. */
  attach(server: McpServer, client: string): Cancellable {
    server.server.setNotificationHandler('notifications/cancelled', ({ params }) => {
      const named = [...this.#calls].filter((call) => call.client === client && call.requestId === params.requestId);
      // Clients that send no session id cannot be told apart, and a guess could stop another's run.
      if (named.length === 1) named[0]?.cancel();
    });
    return async ({ mcpReq }, work) => {
      const cancelling = new AbortController();
      const cancel = () => {
        cancelling.abort();
        // A cancelled request gets no answer, so its stream is closed.
        server.close().catch(() => {});
      };
      const call = { client, requestId: mcpReq.id, cancel };
      this.#calls.add(call);
      try {
        return await work(cancelling.signal);
      } finally {
        this.#calls.delete(call);
      }
    };
  }
}
