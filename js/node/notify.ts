// Runs the user's notify command. All data goes to its stdin, so no shell ever sees a title or a path.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { homedir } from 'node:os';
import { finished } from 'node:stream/promises';
import { messageOf } from '../errors.js';
import type { NotifyCommand } from '../generated/types.js';

/** A command that takes longer is left to run. */
const WAIT_MS = 30_000;

/** Resolves with how it failed, if it did. Without `waits`, it outlives this process. */
export async function notify(command: NotifyCommand, input: string, waits: boolean): Promise<string | undefined> {
  const [program = '', ...args] = [command].flat();
  try {
    // Do not share our output: Devin waits until the hook's output is closed. Run in the home folder, since Windows
    // searches the working folder for the program.
    const child = spawn(program, args, {
      shell: typeof command === 'string',
      cwd: homedir(),
      stdio: ['pipe', 'ignore', 'ignore'],
      detached: !waits,
      windowsHide: true,
    });
    await once(child, 'spawn');
    const ended = waits ? once(child, 'exit', { signal: AbortSignal.timeout(WAIT_MS) }).catch(() => [0]) : [0];
    // It need not read its input.
    await finished(child.stdin.end(input), { readable: false }).catch(() => {});
    const [code, signal] = await ended;
    child.unref();
    return code === 0 ? undefined : `failed (${signal ?? `exit code ${code}`})`;
  } catch (error) {
    return `could not be started (${messageOf(error)})`;
  }
}
