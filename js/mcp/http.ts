// Streamable HTTP. It keeps no state for a session: each request is authenticated, and gets a server of its own.

import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { hostHeaderValidation, toNodeHandler } from '@modelcontextprotocol/node';
import {
  bearerAuthChallengeResponse,
  createMcpHandler,
  getOAuthProtectedResourceMetadataUrl,
  localhostAllowedHostnames,
  type McpServer,
  verifyBearerToken,
} from '@modelcontextprotocol/server';
import { LedgerError, messageOf } from '../errors.js';
import type { Log } from '../runner/records.js';
import { numberFromEnvironment, type Settings } from '../runner/settings.js';
import { type Credentials, readCredentials, tokenVerifier } from './authentication.js';
import { Cancellations } from './cancellations.js';
import { originCheck } from './origins.js';
import type { ServerFactory } from './server.js';
import { ADMIN_SCOPE } from './workspace-tools.js';

const MAX_BODY_BYTES = 8 * 1024 * 1024;
const SESSION_HEADER = 'mcp-session-id';
const METADATA_PATH = '/.well-known/oauth-protected-resource';

export interface Address {
  host?: string | undefined;
  port?: number | undefined;
}

interface Service {
  settings: Settings;
  factory: ServerFactory;
  log: Log;
}

export async function serveHttp(service: Service, address: Address): Promise<{ close(): void }> {
  const credentials = readCredentials(service.settings);
  const host = address.host || process.env.LLM_GATEWAY_HTTP_HOST || '127.0.0.1';
  const port = address.port ?? numberFromEnvironment('LLM_GATEWAY_HTTP_PORT') ?? 3333;
  const server = createServer().listen(port, host);
  await once(server, 'listening').catch((error) => {
    throw new LedgerError('cannot-listen', `${messageOf(error)}. Choose another --host or --port.`);
  });
  const url = new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`);
  url.pathname = process.env.LLM_GATEWAY_HTTP_PATH || '/mcp';
  const route = router(service, credentials, url);
  server.on('request', (request, response) =>
    route(request, response).catch((error) => {
      service.log(`An HTTP request failed: ${messageOf(error)}`);
      response.destroy();
    }),
  );
  service.log(`Listening on ${url}`);
  return { close: () => server.close().closeAllConnections() };
}

function router({ settings: { http }, factory, log }: Service, credentials: Credentials, url: URL) {
  const resource = new URL(http.public_url ?? url);
  const ownNames = [...localhostAllowedHostnames(), resource.hostname].filter(
    (name) => !['0.0.0.0', '[::]'].includes(name),
  );
  const isHostAllowed = hostHeaderValidation([...ownNames, ...http.allowed_hosts]);
  const checkOrigin = originCheck([...ownNames, ...http.allowed_origins]);
  const verifier = tokenVerifier(credentials, resource, log);
  const resourceMetadataUrl = credentials.oauth && getOAuthProtectedResourceMetadataUrl(resource);
  const metadataPaths = resourceMetadataUrl ? [METADATA_PATH, new URL(resourceMetadataUrl).pathname] : [];
  const limit = { maxRequestBodySize: MAX_BODY_BYTES };
  const cancellations = new Cancellations();
  const mcp = createMcpHandler(({ authInfo, era, requestInfo }) => {
    if (!authInfo) throw new Error('The request was not authenticated.');
    const client = JSON.stringify([authInfo.clientId, requestInfo?.headers.get(SESSION_HEADER)]);
    // Closing the stream cancels a request only in the protocol versions from 2026 on.
    const cancellation = era === 'modern' ? undefined : (server: McpServer) => cancellations.attach(server, client);
    return factory({ id: authInfo.clientId, isRemote: true }, { scopes: authInfo.scopes, cancellation });
  }, limit);
  const serve = toNodeHandler(mcp, limit);

  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    if (!isHostAllowed(request, response) || !checkOrigin(request, response)) return;
    const [path = ''] = (request.url ?? '').split('?');
    if (path === '/healthz') return send(response, Response.json({ ok: true }));
    if (metadataPaths.includes(path)) return send(response, Response.json(metadataOf(resource, credentials)));
    if (path !== url.pathname) return send(response, Response.json({ error: 'not_found' }, { status: 404 }));
    // The body is read only after this, so an unauthenticated caller cannot make the server buffer one.
    const auth = await verifyBearerToken(request.headers.authorization, { verifier }).catch((error) =>
      bearerAuthChallengeResponse(error, { resourceMetadataUrl }),
    );
    if (auth instanceof Response) return send(response, auth);
    // The session id only distinguishes one caller's clients, whose request ids may collide. Protocol versions from
    // 2026 on, which send Mcp-Method, have no sessions.
    if (!request.headers[SESSION_HEADER] && !request.headers['mcp-method']) {
      response.setHeader(SESSION_HEADER, crypto.randomUUID());
    }
    return serve(Object.assign(request, { auth }), response);
  };
}

/** RFC 9728. */
function metadataOf(resource: URL, { oauth }: Credentials) {
  return {
    resource: resource.href,
    resource_name: 'devin-ledger',
    authorization_servers: [oauth?.issuer],
    bearer_methods_supported: ['header'],
    ...(process.env.LLM_GATEWAY_WORKSPACE_ADMIN === '1' && { scopes_supported: [ADMIN_SCOPE] }),
  };
}

async function send(response: ServerResponse, answer: Response): Promise<void> {
  response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
}
