// Tells V8 which of the core's functions to optimise. Only the command line has V8 read this: see js/cli/engine.ts.

import { readFileSync, writeFileSync } from 'node:fs';

/** These step over Devin's bytes. To optimise any more takes longer than it saves in a cold run. */
const HOT_FUNCTIONS = [
  'quick::Cursor::has_member',
  'quick::Cursor::skip',
  'quick::string_length',
  'skim::end_of_text',
  'skim::skim_into',
  'checksum::with_page',
];

const SECTION_NAME = 'compilationHints';
const [CUSTOM_SECTION, CODE_SECTION, HEADER_BYTES] = [0, 10, 8];
/** A hint has two bits each for when to compile, with which compiler at first, and with which in the end. */
const [LAZY, BASELINE, OPTIMISED] = [1, 1, 2];
const hint = (lastTier: number) => LAZY | (BASELINE << 2) | (lastTier << 4);

/** `names` has a line for each function, as `wasm-opt --symbolmap` writes it. Without it, none is optimised. */
export function addTierHints(path: string, names?: string): void {
  const bytes = readFileSync(path);
  const [start, count] = findCode(bytes);
  const hints = Buffer.alloc(count, hint(BASELINE));
  if (names) {
    // Imports come first, and have no hints.
    const defined = names.trimEnd().split('\n').slice(-count);
    for (const name of HOT_FUNCTIONS) {
      const index = defined.findIndex((line) => line.includes(`${name}::h`));
      if (index < 0) throw new Error(`The core has no function ${name}. If it was renamed, rename it here too.`);
      hints[index] = hint(OPTIMISED);
    }
  }
  const section = withLength(Buffer.concat([withLength(Buffer.from(SECTION_NAME)), withLength(hints)]));
  writeFileSync(
    path,
    Buffer.concat([bytes.subarray(0, start), Buffer.of(CUSTOM_SECTION), section, bytes.subarray(start)]),
  );
}

/** Where the code section starts, which the hints must come just before, and how many functions it has. */
function findCode(bytes: Buffer): [start: number, count: number] {
  let start = HEADER_BYTES;
  for (;;) {
    const [length, content] = readNumber(bytes, start + 1);
    if (bytes[start] === CODE_SECTION) return [start, readNumber(bytes, content)[0]];
    start = content + length;
  }
}

/** Wasm writes a number seven bits at a time, lowest first. */
function readNumber(bytes: Buffer, at: number): [number: number, end: number] {
  const byte = bytes.readUInt8(at);
  const [higher, end] = byte < 0x80 ? [0, at + 1] : readNumber(bytes, at + 1);
  return [higher * 0x80 + (byte % 0x80), end];
}

function withLength(bytes: Buffer): Buffer {
  const digits = (number: number): number[] =>
    number < 0x80 ? [number] : [0x80 | (number % 0x80), ...digits(number >> 7)];
  return Buffer.concat([Buffer.from(digits(bytes.length)), bytes]);
}
