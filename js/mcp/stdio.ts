// The stdio transport. A message that is too large fails alone: the SDK would close the connection, and so end every job.

import { once } from 'node:events';
import { pipeline, type Readable, Transform, type TransformCallback, type Writable } from 'node:stream';
import { INTERNAL_ERROR, INVALID_REQUEST, type JSONRPCMessage, type RequestId } from '@modelcontextprotocol/server';
import { StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { MAX_ANSWER_BYTES, sizeOf } from './message-size.js';

const MAX_REQUEST_BYTES = 10 * 1024 * 1024;
/** How much is kept of each end of a line that is too long. */
const END_BYTES = 1024;
const NEWLINE = 0x0a;

// Only `params` is large, so the id stands before or after it, with at most `jsonrpc` and `method` in between.
const SMALL_MEMBER = String.raw`\s*"(?:jsonrpc|method)"\s*:\s*"[^"]*"\s*`;
const ID_MEMBER = String.raw`\s*"id"\s*:\s*(0|-?[1-9]\d*|"[ !#-[\]-~]*")\s*`;
const LEADING_ID = new RegExp(String.raw`^\s*\{(?:${SMALL_MEMBER},)*${ID_MEMBER},`);
const TRAILING_ID = new RegExp(String.raw`,${ID_MEMBER}(?:,${SMALL_MEMBER})*\}\s*$`);

export class StdioTransport extends StdioServerTransport {
  readonly #closing = new AbortController();
  /** Resolves when the client disconnects. `onclose` cannot be used for that, since `serveStdio` overwrites it. */
  readonly closed = once(this.#closing.signal, 'abort');

  constructor(stdin: Readable, stdout: Writable) {
    const lines = new BoundedLines((id) => this.#refuse(id));
    super(lines, stdout, { maxBufferSize: Number.POSITIVE_INFINITY });
    pipeline(stdin, lines, () => {});
  }

  override send(message: JSONRPCMessage): Promise<void> {
    if ('method' in message || sizeOf(message) <= MAX_ANSWER_BYTES) return super.send(message);
    const problem = `The answer has more than the ${MAX_ANSWER_BYTES} bytes that clients accept. Ask for less.`;
    return super.send({ jsonrpc: '2.0', id: message.id, error: { code: INTERNAL_ERROR, message: problem } });
  }

  override close(): Promise<void> {
    this.#closing.abort();
    return super.close();
  }

  #refuse(id: RequestId | undefined): void {
    const message = `The request has more than ${MAX_REQUEST_BYTES} bytes, and was not read. Put long text in a file.`;
    if (id === undefined) this.onerror?.(new Error(message));
    else this.send({ jsonrpc: '2.0', id, error: { code: INVALID_REQUEST, message } }).catch(() => {});
  }
}

/** Passes on whole lines. Of one that is too long it keeps only the ends, to find the request's id in them. */
class BoundedLines extends Transform {
  readonly #onTooLong: (id: RequestId | undefined) => void;
  #pieces: Buffer[] = [];
  #bytes = 0;
  #head: string | undefined;

  constructor(onTooLong: (id: RequestId | undefined) => void) {
    super();
    this.#onTooLong = onTooLong;
  }

  override _transform(chunk: Buffer, _encoding: string, done: TransformCallback): void {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      this.#add(chunk.subarray(start, end));
      if (chunk[end - 1] === NEWLINE) this.#endLine();
      start = end;
    }
    done();
  }

  #add(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#bytes += piece.length;
    if (this.#bytes <= MAX_REQUEST_BYTES) return;
    const kept = Buffer.concat(this.#pieces);
    this.#head ??= kept.toString('utf8', 0, END_BYTES);
    this.#pieces = [kept.subarray(-END_BYTES)];
  }

  #endLine(): void {
    const [line, head] = [Buffer.concat(this.#pieces), this.#head];
    [this.#pieces, this.#bytes, this.#head] = [[], 0, undefined];
    if (head === undefined) this.push(line);
    else this.#onTooLong(idIn(head, line.toString()));
  }
}

function idIn(head: string, tail: string): RequestId | undefined {
  const id = (LEADING_ID.exec(head) ?? TRAILING_ID.exec(tail))?.[1];
  return id === undefined ? undefined : JSON.parse(id);
}
