import type { Progress } from '../node/index.js';

const DELAY_MS = 1000;
const FRAME_MS = 100;
const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[K';

/** A bar on stderr, for a read that takes over a second. There is none unless stderr is a terminal. */
export function progressBar(): { update(progress: Progress): void; clear(): void } | undefined {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return undefined;
  let [nextFrameAt, isShown] = [Date.now() + DELAY_MS, false];
  return {
    update({ bytesRead, totalBytes }) {
      if (Date.now() < nextFrameAt) return;
      [nextFrameAt, isShown] = [Date.now() + FRAME_MS, true];
      const share = bytesRead / (totalBytes || 1);
      const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      process.stderr.write(
        `${CLEAR_LINE}Reading ${bar} ${Math.floor(share * 100)}% of ${Math.ceil(totalBytes / 1e6)} MB`,
      );
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE);
    },
  };
}
