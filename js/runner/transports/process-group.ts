// Runs a program in a process group of its own, so that stopping it stops its children too.

import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa, execaSync } from 'execa';
import { onExit } from 'signal-exit';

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

export function startGroup(command: string, args: string[], cwd: string, stdin: 'pipe' | 'ignore'): ProcessGroup {
  const child = execa(command, args, {
    cwd,
    stdin,
    env: { ...inheritedEnvironment(), PWD: cwd },
    extendEnv: false,
    detached: process.platform !== 'win32',
    buffer: false,
    reject: false,
  });
  const exited = new Promise<Exit>((resolve) => {
    child.once('exit', (code, signal) =>
      resolve(signal ? { code: 128 + constants.signals[signal], signal } : { code: code ?? 1 }),
    );
    void child.then(({ code }) => resolve({ code: 127, startError: code ?? 'unknown' }));
  });
  const { pid, stdout, stderr } = child;
  const forget = onExit(() => void signalGroup(pid, 'SIGKILL'));

  const end = async (graceMs: () => number) => {
    await endGroup(pid, graceMs);
    forget();
    await Promise.race([child, sleep(DRAIN_MS, undefined, { ref: false })]);
    for (const stream of [child.stdin, stdout, stderr]) stream?.destroy();
  };
  return { pid, stdin: child.stdin, stdout, stderr, exited, end };
}

/** Resolves with the exit, or with nothing if the signal comes first. */
export function exitOrAbort(group: ProcessGroup, signal: AbortSignal): Promise<Exit | undefined> {
  return new Promise((resolve) => {
    if (signal.aborted) resolve(undefined);
    signal.addEventListener('abort', () => resolve(undefined), { once: true });
    void group.exited.then(resolve);
  });
}

/** SIGTERM, then SIGKILL once the grace is over. */
export async function endGroup(pid: number | undefined, graceMs: () => number): Promise<void> {
  if (await survives(pid, 'SIGTERM', graceMs)) await survives(pid, 'SIGKILL', () => KILL_WAIT_MS);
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
    if (process.platform !== 'win32') return process.kill(-pid, signal);
    // Windows has neither groups nor SIGTERM.
    process.kill(pid, 0);
    execaSync('taskkill', ['/pid', String(pid), '/T', '/F']);
  } catch {
    // It has already gone.
  }
  return false;
}

function inheritedEnvironment(): NodeJS.ProcessEnv {
  const isIsolated = /^(1|true)$/i.test(process.env.LLM_GATEWAY_ISOLATE_SPAWN_ENV ?? '');
  const isKept = (name: string) => !NEVER_INHERITED.test(name) && !(isIsolated && REDIRECTING.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => isKept(name)));
}
