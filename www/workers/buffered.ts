// Each read of a file costs a trip to another process, whatever its size. This makes fewer and larger ones.

import type { ByteSource } from '../../js/sources.js';
import { MAX_READ_BYTES } from '../../js/web/protocol.js';

const MIN_BLOCK_BYTES = 64 << 10;
/** A table and its indexes are read in turns, each in order. */
const KEPT_BLOCKS = 6;

interface Block {
  start: number;
  bytes: Uint8Array;
}

export function buffered(size: number, fetchBytes: (start: number, end: number) => ArrayBuffer): ByteSource {
  let blocks: Block[] = [];

  /** The block size doubles while reads stay sequential. */
  function load(start: number, wanted: number): Block {
    const before = blocks.find((block) => start >= block.start && start <= endOf(block) + MIN_BLOCK_BYTES);
    const length = Math.min(Math.max(wanted, MIN_BLOCK_BYTES, 2 * (before?.bytes.length ?? 0)), MAX_READ_BYTES);
    return { start, bytes: new Uint8Array(fetchBytes(start, Math.min(start + length, size))) };
  }

  return {
    size,
    read(into, offset) {
      if (offset >= size) return 0;
      const block = blocks.find((kept) => offset >= kept.start && offset < endOf(kept)) ?? load(offset, into.length);
      blocks = [block, ...blocks.filter((kept) => kept !== block)].slice(0, KEPT_BLOCKS);
      const piece = block.bytes.subarray(offset - block.start).subarray(0, into.length);
      into.set(piece);
      return piece.length;
    },
  };
}

function endOf({ start, bytes }: Block): number {
  return start + bytes.length;
}
