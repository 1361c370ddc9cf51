// Serves the page on loopback. Only a request with the right Host and the token in its path gets an answer.

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, resolve } from 'node:path';
import { LedgerError, messageOf } from '../errors.js';
import { defaultLocations } from '../node/locations.js';
import { DataRoutes } from './data.js';
import { prepareHandover } from './handover.js';
import { HANDOVER_HEADER, type Launch } from './protocol.js';
import { refuse, send } from './respond.js';
import type { Reading } from './usage.js';

const LOOPBACK = '127.0.0.1';
/** Used if it is free, since the page's saved rate is in localStorage, which is per port. */
const USUAL_PORT = 23846;
/** Any port passes, since one that is forwarded, as by `ssh -L`, may have another number. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const PAGE_FOLDER = new URL('./page/', import.meta.url);
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
/** The rest of the Content Security Policy is in index.html, so that it applies on static hosts too. */
const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['Content-Security-Policy', "frame-ancestors 'none'"],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
]);

export interface ServeOptions {
  port: number | undefined;
  launch: Launch;
  /** Undefined for the demo, which serves none of the user's files. */
  reading: Reading | undefined;
}

/** Resolves to the page's address. */
export async function servePage({ port, launch, reading }: ServeOptions): Promise<string> {
  const root = `/${randomBytes(16).toString('hex')}/`;
  const server = await listenOn(port);
  const ownPort = (server.address() as AddressInfo).port;
  const files = pageFiles();
  // A page may reconnect only to a run with the same data and the same build.
  const places = (reading?.paths.length ? reading.paths : defaultLocations()).map((path) => resolve(path));
  const identity = [JSON.stringify([ownPort, places, launch.options]), ...files.values()];
  const handover = reading && prepareHandover(root, identity);
  const page = withLaunch(files, { ...launch, handoverKey: handover?.key });
  const data = reading && new DataRoutes(reading);

  function answer({ headers, method, url = '' }: IncomingMessage, response: ServerResponse): void {
    if (!OWN_HOST.test(headers.host ?? '') || !startsWithSecret(url, root)) {
      if (handover) response.setHeader(HANDOVER_HEADER, handover.sealedRoot);
      refuse(response, 403, 'Open the whole address that devin-ledger web printed. It is new at each start.');
      return;
    }
    const [route = '', query] = url.slice(root.length).split('?');
    const name = route || 'index.html';
    const file = page.get(name);
    if (method !== 'GET') refuse(response, 405, 'This server only answers GET.');
    else if (file) send(response, CONTENT_TYPES[extname(name)] ?? 'text/plain', file);
    else if (!data?.answer(route, new URLSearchParams(query), response))
      refuse(response, 404, 'There is no such page.');
  }

  server.on('request', (request, response) => {
    try {
      answer(request, response.setHeaders(HEADERS));
    } catch (error) {
      refuse(response, 500, messageOf(error));
    }
  });
  return `http://${LOOPBACK}:${ownPort}${root}`;
}

async function listenOn(port: number | undefined): Promise<Server> {
  const server = createServer();
  const listen = (at: number) => once(server.listen(at, LOOPBACK), 'listening');
  await (port === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port)).catch((cause) => {
    const message = `Port ${port ?? USUAL_PORT} cannot be used (${messageOf(cause)}). Give another --port, or none for a free one.`;
    throw new LedgerError('port-unavailable', message, { cause });
  });
  return server;
}

type Files = Map<string, Buffer | string>;

function pageFiles(): Files {
  return new Map(readdirSync(PAGE_FOLDER).map((name) => [name, readFileSync(new URL(name, PAGE_FOLDER))]));
}

function withLaunch(files: Files, launch: Launch): Files {
  const attribute = `data-launch="${encodeURIComponent(JSON.stringify(launch))}"`;
  return new Map(files).set('index.html', String(files.get('index.html')).replace('data-launch=""', attribute));
}

function startsWithSecret(text: string, secret: string): boolean {
  const [start, expected] = [Buffer.from(text.slice(0, secret.length)), Buffer.from(secret)];
  return start.length === expected.length && timingSafeEqual(start, expected);
}
