// A lock between processes, which may run on several machines that share a folder.
//
// The lock on PATH is the folder PATH.lock, since making a folder is atomic on network file systems too. In it the
// holder has a folder of its own, its claim, where it drafts what it saves. To take a lock over is to delete the claim.
// So a holder that was only suspended has no draft to rename when it wakes, and cannot undo what was saved meanwhile.

import { createHash, randomBytes } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { LedgerError, messageOf } from '../errors.js';
import { quietly, stampOf, statsOf } from './files.js';
import { hasCode, unwritable, whenNotBusy } from './write.js';

const POLL_MS = 25;
const RENEW_MS = 2000;
/** A lock that shows no sign of life for this long is taken over. */
const LEASE_MS = 10_000;
const SAY_WAITING_AFTER_MS = 1000;
/** A longer gap between polls means that this process was suspended, and perhaps the holder was too. */
const LONGEST_POLL_MS = 500;
const CLAIM = /^(?<pid>\d+)@(?<host>.*)@(?<pidSpace>[0-9a-f]{8})@[0-9a-f]{8}$/;

export interface LockOptions {
  signal?: AbortSignal | undefined;
  /** Is told once who holds the lock, if the wait is long enough to notice. */
  onWait?: ((holder: string) => void) | undefined;
  /** Is told if the lock turns out to have been taken over. */
  onLost?: (() => void) | undefined;
}

export interface Lock {
  /** Where to write a file before renaming it into place. Once the lock is lost, both steps fail with ENOENT. */
  draft: string;
}

export async function withLock<T>(path: string, options: LockOptions, use: (lock: Lock) => T | Promise<T>): Promise<T> {
  const claim = await acquire(path, options);
  const renewal = setInterval(() => {
    try {
      for (const folder of [claim, dirname(claim)]) utimesSync(folder, new Date(), new Date());
    } catch (error) {
      if (!hasCode(error, 'ENOENT')) return;
      clearInterval(renewal);
      options.onLost?.();
    }
  }, RENEW_MS).unref();
  const forget = onExit(() => release(claim));
  try {
    return await use({ draft: join(claim, 'draft') });
  } finally {
    clearInterval(renewal);
    release(claim);
    forget();
  }
}

export function isLocked(path: string): boolean {
  const folder = `${path}.lock`;
  const renewedAt = statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - renewedAt < LEASE_MS && !areDead(claimsIn(folder));
}

export function processExists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, 'EPERM');
  }
}

/** Returns the claim. The lease is timed by our own clock, since another machine's may be wrong. */
async function acquire(path: string, { signal, onWait }: LockOptions): Promise<string> {
  const folder = `${path}.lock`;
  let [lastSign, lastPoll, silentMs, waitedMs] = ['', performance.now(), 0, 0];
  for (;;) {
    signal?.throwIfAborted();
    const claim = tryToClaim(folder, path);
    if (claim) return claim;

    const claims = claimsIn(folder);
    const sign = signOfLife(folder, claims);
    const elapsedMs = Math.min(performance.now() - lastPoll, LONGEST_POLL_MS);
    silentMs = sign === lastSign ? silentMs + elapsedMs : 0;
    [lastSign, lastPoll] = [sign, performance.now()];
    if (areDead(claims) || silentMs >= LEASE_MS) takeOver(folder, claims, path);
    if (waitedMs < SAY_WAITING_AFTER_MS && waitedMs + elapsedMs >= SAY_WAITING_AFTER_MS) onWait?.(holderOf(claims));
    waitedMs += elapsedMs;
    await sleep(POLL_MS * (0.5 + Math.random()));
  }
}

function tryToClaim(folder: string, path: string): string | undefined {
  try {
    makeSharedFolder(folder);
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return undefined;
    throw unwritable(path, error);
  }
  const host = hostname().replace(/[^\w.-]/g, '_');
  const claim = join(folder, [process.pid, host, pidSpace(), randomBytes(4).toString('hex')].join('@'));
  // Another process may have replaced the empty folder with its own. So the lock is ours only if ours is the sole
  // claim.
  try {
    makeSharedFolder(claim);
    if (readdirSync(folder).filter((name) => CLAIM.test(name)).length === 1) return claim;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return undefined;
    release(claim);
    throw unwritable(path, error);
  }
  release(claim);
  return undefined;
}

/** With its parent's group and mode, so that whoever may save the file may also take the lock over. */
function makeSharedFolder(folder: string): void {
  const { gid, mode } = statSync(dirname(folder));
  whenNotBusy(() => mkdirSync(folder));
  quietly(() => chownSync(folder, -1, gid));
  quietly(() => chmodSync(folder, (mode & 0o7777) | 0o700));
}

/** What cannot be removed now is taken over by the next process. */
function release(claim: string): void {
  quietly(() => rmSync(claim, { recursive: true, force: true }));
  quietly(() => rmdirSync(dirname(claim)));
}

function takeOver(folder: string, claims: string[], path: string): void {
  try {
    for (const claim of claims) whenNotBusy(() => rmSync(join(folder, claim), { recursive: true, force: true }));
    whenNotBusy(() => rmdirSync(folder));
  } catch (error) {
    const entries = quietly(() => readdirSync(folder)) ?? [];
    const isOvertaken = hasCode(error, 'ENOTEMPTY', 'EEXIST') && entries.every((name) => CLAIM.test(name));
    if (isOvertaken || hasCode(error, 'ENOENT')) return;
    const problem = `${folder} is in the way, and could not be removed (${messageOf(error)})`;
    throw new LedgerError('unwritable-file', `${path} was left as it is. ${problem}. Delete it, and try again.`);
  }
}

function claimsIn(folder: string): string[] {
  return quietly(() => readdirSync(folder))?.filter((name) => CLAIM.test(name)) ?? [];
}

/** Changes when the lock is renewed or changes hands, and while a draft grows. */
function signOfLife(folder: string, claims: string[]): string {
  const paths = [folder, ...claims.flatMap((claim) => [join(folder, claim), join(folder, claim, 'draft')])];
  return paths.map((path) => stampOf(quietly(() => statsOf(path)))).join();
}

function areDead(claims: string[]): boolean {
  const isDead = (claim: string) => {
    const holder = CLAIM.exec(claim)?.groups;
    return holder?.pidSpace === pidSpace() && !processExists(Number(holder.pid));
  };
  return claims.length > 0 && claims.every(isDead);
}

function holderOf([claim = '']: string[]): string {
  const holder = CLAIM.exec(claim)?.groups;
  return holder ? `process ${holder.pid} on ${holder.host}` : 'another process';
}

/**
 * Identifies this PID namespace. The host name is not enough: a container or WSL can share it and have its own PIDs.
 */
export function pidSpace(): string {
  const namespace = quietly(() => readlinkSync('/proc/self/ns/pid'));
  return createHash('sha256').update([hostname(), process.platform, namespace].join()).digest('hex').slice(0, 8);
}
