// The real HTTP server on loopback, and an issuer of tokens for it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { startEmbedded } from '../runner/embedded.js';
import { connect, eventually } from '../runner/support.js';
import { CLI } from '../support/world.js';

export const TOKEN = 'a-secret-for-tests';

export async function serveHttp(site, env = {}, ...flags) {
  const options = { cwd: site.home, env: { ...site.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] };
  const child = spawn(process.execPath, [CLI, 'mcp', '--http', '--port', '0', ...flags], options);
  const exited = once(child, 'exit');
  const stop = () => {
    child.kill();
    return exited;
  };
  site.onEnd(stop);
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  return reach(site, { stderr: () => stderr, stop });
}

/** The same in this process: see `embed` in ../runner/support.js. */
export async function embedHttp(site, env) {
  site.enter(env);
  const server = await startEmbedded({ port: 0 });
  site.onEnd(server.stop);
  return reach(site, server);
}

async function reach(site, { stderr, stop }) {
  const url = new URL(await eventually(() => stderr().match(/Listening on (\S+)\n/)?.[1]));
  return {
    url,
    stop,

    connect(token, clientOptions) {
      const requestInit = { headers: { authorization: `Bearer ${token}` } };
      return connect(site, new StreamableHTTPClientTransport(url, { requestInit }), clientOptions);
    },

    /** Not `fetch`, which will not send a Host of our choosing. */
    async send({
      token,
      path = url.pathname,
      method = 'POST',
      headers,
      body = { jsonrpc: '2.0', id: 1, method: 'ping' },
    }) {
      const usual = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
      const all = { ...usual, ...(token && { authorization: `Bearer ${token}` }), ...headers };
      const sent = request(new URL(path, url), { method, headers: all, agent: false });
      const [response] = await once(sent.end(method === 'POST' ? JSON.stringify(body) : undefined), 'response');
      sent.on('error', () => {});
      return { status: response.statusCode, headers: response.headers, body: await text(response) };
    },
  };
}

export async function startIssuer(site) {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const keys = [{ ...(await exportJWK(publicKey)), kid: 'key', alg: 'ES256' }];
  const server = createServer(({ url }, response) => {
    const documents = {
      '/realm/.well-known/openid-configuration': { issuer, jwks_uri: `${issuer}/keys` },
      '/realm/keys': { keys },
    };
    response.writeHead(documents[url] ? 200 : 404).end(JSON.stringify(documents[url] ?? {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.onEnd(() => server.close().closeAllConnections());
  const issuer = `http://127.0.0.1:${server.address().port}/realm`;
  const sign = (claims, key = privateKey, alg = 'ES256') => {
    const usual = { iss: issuer, sub: 'ada', exp: Math.floor(Date.now() / 1000) + 3600 };
    return new SignJWT({ ...usual, ...claims }).setProtectedHeader({ alg, kid: 'key' }).sign(key);
  };
  return { issuer, sign };
}
