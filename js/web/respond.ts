import type { ServerResponse } from 'node:http';

export function send(response: ServerResponse, type: string, body: string | Uint8Array, status = 200): void {
  response.writeHead(status, { 'Content-Type': type, 'Content-Length': Buffer.byteLength(body) }).end(body);
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
  send(response, 'text/plain; charset=utf-8', reason, status);
}
