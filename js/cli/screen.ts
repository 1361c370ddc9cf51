// The whole terminal, for a view that is drawn again and again. log-update writes only the lines that changed.

import { emitKeypressEvents, type Key } from 'node:readline';
import ansi from 'ansi-escapes';
import { createLogUpdate } from 'log-update';
import sliceAnsi from 'slice-ansi';
import { terminalWidth } from './text.js';

const DEFAULT_ROWS = 24;

export class Screen {
  readonly #update = createLogUpdate(process.stdout);
  #render: (rows: number) => string[] = () => [];
  readonly #listeners = [
    [process.stdout, 'resize', () => this.#redraw()],
    [process.stdin, 'keypress', (_: unknown, key?: Key) => this.#onKey(key)],
    [process, 'exit', () => this.#leave()],
    // If the terminal hangs up, there is nothing to restore, so just exit.
    ...[process.stdin, process.stdout].map((stream) => [stream, 'error', () => process.exit()] as const),
  ] as const;

  constructor() {
    emitKeypressEvents(process.stdin);
    for (const [emitter, event, listener] of this.#listeners) (emitter as NodeJS.EventEmitter).on(event, listener);
    this.#enter();
  }

  /** `render` is called again when the terminal is resized. */
  show(render: (rows: number) => string[]): void {
    this.#render = render;
    // The cursor rests on the last row.
    const rows = Math.max((process.stdout.rows || DEFAULT_ROWS) - 1, 1);
    const lines = render(rows).map((line) => sliceAnsi(line, 0, terminalWidth()));
    this.#update(lines.slice(0, rows).join('\n'));
  }

  close(): void {
    this.#leave();
    for (const [emitter, event, listener] of this.#listeners) (emitter as NodeJS.EventEmitter).off(event, listener);
    process.stdin.pause();
  }

  #enter(): void {
    if (process.stdin.isTTY) process.stdin.setRawMode(true);
    process.stdout.write(ansi.enterAlternativeScreen);
    this.#redraw();
  }

  #leave(): void {
    this.#update.done();
    process.stdout.write(ansi.exitAlternativeScreen);
    if (process.stdin.isTTY) process.stdin.setRawMode(false);
  }

  /** Redraws everything, since a resize wraps or moves the old lines. */
  #redraw(): void {
    this.#update.done();
    process.stdout.write(ansi.cursorTo(0, 0) + ansi.eraseDown);
    this.show(this.#render);
  }

  /** Raw mode turns off the signals of Ctrl-C and Ctrl-Z, so they are handled here. */
  #onKey({ name, ctrl }: Key = {}): void {
    if (name === 'q' || (ctrl && name === 'c')) process.emit('SIGINT', 'SIGINT');
    if (!ctrl || name !== 'z' || process.platform === 'win32') return;
    this.#leave();
    // Suspend the whole process group, as the terminal would. This returns once it is resumed.
    process.kill(0, 'SIGTSTP');
    this.#enter();
  }
}
