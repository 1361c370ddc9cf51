// Reads a page of a job's output, and little else of it. Callers count characters and stores count bytes, so a job's
// record has marks that give both counts at places along its output.

const BYTES_BETWEEN_MARKS = 256 * 1024;

/** Devin switches terminal modes, such as bracketed paste, even on a pipe. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character is what it looks for
const TERMINAL_MODE = /\x1b\[\?[\d;]+[hl]/g;
/** In bytes read as Latin-1: the start of a terminal mode, or of a UTF-8 character, that more bytes may continue. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: as above
const UNFINISHED = /(\x1b(\[(\?[\d;]*)?)?|[\xc0-\xff][\x80-\xbf]{0,2})$/;
const LONGEST_UNFINISHED = 1024;

/** How much output lies before a place. `plainChars` leaves out terminal modes. */
export type Mark = [bytes: number, chars: number, plainChars: number];
const START: Mark = [0, 0, 0];

export interface Page {
  text: string;
  /** The length of the whole text that this is a page of. */
  totalChars: number;
  /** Whether that text is exactly what was written. */
  isRaw: boolean;
}

export interface MarkedOutput {
  marks: Mark[];
  size: number;
  read(start: number, end: number): Buffer | Promise<Buffer>;
}

/** Makes the marks of one stream as it is written. */
export class Marker {
  readonly marks: Mark[] = [];
  #unmarked: Buffer[] = [];
  #size = 0;

  add(chunk: Buffer): void {
    this.#unmarked.push(chunk);
    this.#size += chunk.length;
    if (this.#size < BYTES_BETWEEN_MARKS) return;
    const bytes = Buffer.concat(this.#unmarked);
    this.#size = UNFINISHED.exec(bytes.toString('latin1', bytes.length - LONGEST_UNFINISHED))?.[0].length ?? 0;
    const end = bytes.length - this.#size;
    this.marks.push(advance(this.marks.at(-1) ?? START, bytes.subarray(0, end)));
    this.#unmarked = [bytes.subarray(end)];
  }
}

export function withoutTerminalModes(text: string): string {
  return text.replace(TERMINAL_MODE, '');
}

/** With `isPlain`, the page is of the text without its terminal modes. */
export async function readPage(output: MarkedOutput, start: number, length: number, isPlain = false): Promise<Page> {
  const { marks, size, read } = output;
  const charsAt = (mark: Mark) => mark[isPlain ? 2 : 1];
  const last = marks.at(-1) ?? START;
  const from = marks.findLast((mark) => charsAt(mark) <= start) ?? START;
  const to = marks.find((mark) => charsAt(mark) > start + length);
  const bytes = await read(from[0], to?.[0] ?? size);
  const end = to ? advance(last, await read(last[0], size)) : advance(from, bytes);
  const text = isPlain ? withoutTerminalModes(bytes.toString()) : bytes.toString();
  const page = pageOfText(text, start - charsAt(from), length);
  return { text: page.text, totalChars: charsAt(end), isRaw: charsAt(end) === end[1] };
}

/** At most `length` characters from `start`, which never end in half a surrogate pair. */
export function pageOfText(whole: string, start: number, length: number, isRaw = true): Page {
  const text = whole.slice(start, start + length);
  const isCut = start + length < whole.length;
  return { text: isCut ? text.replace(/[\ud800-\udbff]$/, '') : text, totalChars: whole.length, isRaw };
}

function advance([bytes, chars, plainChars]: Mark, more: Buffer): Mark {
  const text = more.toString();
  return [bytes + more.length, chars + text.length, plainChars + withoutTerminalModes(text).length];
}
