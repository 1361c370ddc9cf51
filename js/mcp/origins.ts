// Which web pages may call the HTTP server, and the CORS headers without which a browser would not let them.

import type { IncomingMessage, ServerResponse } from 'node:http';
import { originValidation } from '@modelcontextprotocol/node';

const PREFLIGHT_SECONDS = 600;

/**
 * An entry of `allowed` is a host name, or a whole origin such as `https://app.example.com:8443`. The check returns
 * false if it has answered the request itself, as it does a refused origin and a preflight.
 */
export function originCheck(allowed: string[]): (request: IncomingMessage, response: ServerResponse) => boolean {
  const isHostNameAllowed = originValidation(allowed);
  const origins = allowed.flatMap((entry) => (/^https?:/i.test(entry) && URL.parse(entry)?.origin) || []);
  return (request, response) => {
    const { origin, 'access-control-request-headers': askedHeaders = '' } = request.headers;
    response.setHeader('vary', 'Origin');
    if (!origin) return true;
    if (!origins.includes(origin) && !isHostNameAllowed(request, response)) return false;
    response.setHeader('access-control-allow-origin', origin);
    response.setHeader('access-control-expose-headers', 'Mcp-Session-Id, WWW-Authenticate');
    if (request.method !== 'OPTIONS') return true;
    // A preflight never carries the token.
    const granted = {
      'access-control-allow-methods': 'GET, POST, DELETE',
      'access-control-allow-headers': askedHeaders,
      'access-control-max-age': String(PREFLIGHT_SECONDS),
    };
    response.writeHead(204, granted).end();
    return false;
  };
}
