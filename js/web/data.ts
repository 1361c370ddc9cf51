// The user's data, for the page. Usage is read here, where the cache is, so that a large database never crosses
// to the browser. The page asks for bytes only to show the text of one session.

import type { ServerResponse } from 'node:http';
import { companionPaths } from '../layout.js';
import { closing, openFile, stampOf, statsOf } from '../node/files.js';
import { type FileState, type InputHead, MAX_READ_BYTES, ROUTES } from './protocol.js';
import { refuse, send } from './respond.js';
import { type Reading, UsageFeed } from './usage.js';

export class DataRoutes {
  readonly #usage: UsageFeed;
  /** The files that were read and turned out to be Devin's. No other is ever served. */
  readonly #known = new Set<string>();

  constructor(reading: Reading) {
    this.#usage = new UsageFeed(reading, (input) => this.#learn(input));
  }

  /** Returns whether the route is one of these. */
  answer(route: string, query: URLSearchParams, response: ServerResponse): boolean {
    const path = query.get('path') ?? '';
    if (route === ROUTES.usage)
      this.#usage.answer({ after: query.get('after') ?? '', waits: query.has('wait') }, response);
    else if (route !== ROUTES.bytes && route !== ROUTES.state) return false;
    else if (!this.#known.has(path)) refuse(response, 404, "That is not one of Devin's files.");
    else if (route === ROUTES.state) send(response, 'application/json', JSON.stringify(stateOf(path)));
    else sendBytes(response, path, Number(query.get('offset')), Number(query.get('length')));
    return true;
  }

  #learn({ path, isDevins, isDatabase }: InputHead): void {
    if (!isDevins) return;
    for (const known of [path, ...(isDatabase ? Object.values(companionPaths(path)) : [])]) this.#known.add(known);
  }
}

function stateOf(path: string): FileState {
  const stats = statsOf(path);
  return { stamp: stampOf(stats), size: stats ? Number(stats.size) : null };
}

function sendBytes(response: ServerResponse, path: string, offset: number, length: number): void {
  if (![offset, length].every((number) => Number.isSafeInteger(number) && number >= 0) || length > MAX_READ_BYTES) {
    refuse(response, 400, `Give a whole offset, and a length of at most ${MAX_READ_BYTES}.`);
    return;
  }
  const bytes = new Uint8Array(length);
  const count = closing(openFile(path), (file) => file.read(bytes, offset));
  send(response, 'application/octet-stream', bytes.subarray(0, count));
}
