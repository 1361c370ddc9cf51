// Runs a program in a process group of its own, so that stopping it stops its children too.

import { type ChildProcess, spawn } from 'node:child_process';
import { constants } from 'node:os';
import { Readable, type Writable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { endLeftovers, endTree, findProgram, IS_WINDOWS } from './windows.js';

const POLL_MS = 20;
/** SIGKILL takes a moment. The wait has a limit, since a zombie that nothing reaps stays in the group for ever. */
const KILL_WAIT_MS = 500;
/** How long output may go on once the group is gone. Only a process that left the group can hold the pipes then. */
const DRAIN_MS = 1000;
/** Devin Desktop's terminals set the first, and it makes Devin ignore the stored login. */
const NEVER_INHERITED = /^(ACP_BACKEND|LLM_GATEWAY_AUTH_TOKEN)$/;
const REDIRECTING = /^(https?|all|ftp|no)_proxy$|_(base_url|api_url|api_base|endpoint)$/i;

export interface Exit {
  /** For a signal, 128 and its number, as in a shell. */
  code: number;
  signal?: string;
  /** The error code, if it could not be spawned. */
  startError?: string;
}

export interface ProcessGroup {
  /** Undefined if it could not be spawned. */
  pid: number | undefined;
  stdin: Writable | null;
  stdout: Readable;
  stderr: Readable;
  /** The exit of the program itself, whatever its children do. */
  exited: Promise<Exit>;
  /** SIGTERM, then SIGKILL once the grace is over. Resolves when all output has been read. */
  end(graceMs: () => number): Promise<void>;
}

/** No shell is ever involved, so the arguments arrive as they are. */
export function startGroup(command: string, args: string[], cwd: string, stdin: 'pipe' | 'ignore'): ProcessGroup {
  try {
    const env = { ...inheritedEnvironment(), PWD: cwd };
    const options = { cwd, env, detached: !IS_WINDOWS, windowsHide: true };
    return groupOf(Date.now(), spawn(findProgram(command), args, { ...options, stdio: [stdin, 'pipe', 'pipe'] }));
  } catch (error) {
    const exited = Promise.resolve(startFailure(error));
    const [stdout, stderr] = [Readable.from([]), Readable.from([])];
    return { pid: undefined, stdin: null, stdout, stderr, exited, end: async () => {} };
  }
}

function groupOf(startedAt: number, child: ChildProcess): ProcessGroup {
  const { pid, stdin } = child;
  // They are missing if the system has run out of file descriptors.
  const [stdout, stderr] = [child.stdout ?? Readable.from([]), child.stderr ?? Readable.from([])];
  let exitedAt: number | undefined;
  const exited = new Promise<Exit>((resolve) => {
    child.on('error', (error) => resolve(startFailure(error)));
    child.once('exit', (code, signal) => {
      exitedAt = Date.now();
      resolve(signal ? { code: 128 + constants.signals[signal], signal } : { code: code ?? 1 });
    });
  });
  const closed = new Promise((resolve) => child.once('close', resolve));
  // A write fails once the program has gone, and its exit says why.
  stdin?.on('error', () => {});

  const kill = () => {
    if (!IS_WINDOWS) signalGroup(pid, 'SIGKILL');
    else if (pid !== undefined && exitedAt === undefined) endTree(pid);
  };
  const forget = onExit(kill);
  const end = async (graceMs: () => number) => {
    if (!IS_WINDOWS) {
      await endGroup(pid, graceMs);
    } else if (pid !== undefined) {
      kill();
      child.kill();
      await endLeftovers({ pid, startedAt, exitedAt: exitedAt ?? Date.now() });
    }
    forget();
    await Promise.race([closed, timeToRead(DRAIN_MS)]);
    for (const stream of [stdin, stdout, stderr]) stream?.destroy();
  };
  return { pid, stdin, stdout, stderr, exited, end };
}

/** Waits `ms` and one more event loop turn, so that pending output is read even if the process was stalled. */
export async function timeToRead(ms: number): Promise<void> {
  await sleep(ms, undefined, { ref: false });
  await nextTurn();
}

function startFailure(error: unknown): Exit {
  return { code: 127, startError: Object(error).code ?? 'unknown' };
}

/** Resolves with the exit, or with nothing if the signal comes first. */
export function exitOrAbort(group: ProcessGroup, signal: AbortSignal): Promise<Exit | undefined> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener('abort', () => resolve(undefined), { once: true });
    void group.exited.then(resolve);
  });
}

/** SIGTERM, then SIGKILL once the grace is over. Windows has neither groups nor SIGTERM, and ends the tree at once. */
export async function endGroup(pid: number | undefined, graceMs: () => number): Promise<void> {
  if (pid === undefined) return;
  if (IS_WINDOWS) endTree(pid);
  else if (await survives(pid, 'SIGTERM', graceMs)) await survives(pid, 'SIGKILL', () => KILL_WAIT_MS);
}

/** Signals the group and waits for it to be gone. Returns true if it is still there at the limit. */
async function survives(pid: number | undefined, signal: NodeJS.Signals, limitMs: () => number): Promise<boolean> {
  const since = performance.now();
  let isAlive = signalGroup(pid, signal);
  while (isAlive && performance.now() - since < limitMs()) {
    await sleep(POLL_MS);
    isAlive = signalGroup(pid, 0);
  }
  return isAlive;
}

/** Returns whether the group still had a process. */
function signalGroup(pid: number | undefined, signal: NodeJS.Signals | 0): boolean {
  if (pid === undefined) return false;
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

function inheritedEnvironment(): NodeJS.ProcessEnv {
  const isIsolated = /^(1|true)$/i.test(process.env.LLM_GATEWAY_ISOLATE_SPAWN_ENV ?? '');
  const isKept = (name: string) => !NEVER_INHERITED.test(name) && !(isIsolated && REDIRECTING.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
}
