// The built MCP server in the test's own process, since loading it anew is most of what a short test costs.

import { PassThrough } from 'node:stream';
import { ReadBuffer, serializeMessage } from '@modelcontextprotocol/client';

/** Gives this process an environment and a directory. Returns the way to give it back its own. */
export function enter(env, directory) {
  const own = [{ ...process.env }, process.cwd()];
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.chdir(directory);
  return () => enter(...own);
}

/** Does what `devin-ledger mcp` does, with a pair of streams for stdio, or with `http`. */
export async function startEmbedded(http) {
  const { serve } = await import('../../pkg/mcp.command.js');
  const [stdin, stdout, stopping] = [new PassThrough(), new PassThrough(), new AbortController()];
  let stderr = '';
  const log = (message) => {
    stderr += `${message}\n`;
  };
  const ended = serve({ http, tools: 'all', stdin, stdout, log, signal: stopping.signal });
  const stop = () => {
    stopping.abort();
    return ended;
  };
  return { transport: transportOver(stdin, stdout, ended), stderr: () => stderr, stop };
}

/** The client's own stdio transport starts a process. This one shares its framing, and so its limit on a message. */
function transportOver(stdin, stdout, ended) {
  const buffer = new ReadBuffer();
  const transport = {
    async start() {
      const close = () => transport.onclose?.();
      ended.then(close, close);
      stdout.on('data', (chunk) => {
        buffer.append(chunk);
        for (let message = buffer.readMessage(); message; message = buffer.readMessage()) transport.onmessage(message);
      });
    },
    send: async (message) => void stdin.write(serializeMessage(message)),
    close: async () => void stdin.end(),
  };
  return transport;
}
