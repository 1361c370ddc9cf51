// Identifies a process so that another server can find it later, even if its PID has been reused.

import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { quietly } from '../../node/files.js';
import { pidSpace, processExists } from '../../node/lock.js';

export interface Server {
  host: string;
  pid: number;
  instance: string;
  /** The records of 0.1.0 lack it. */
  pidSpace?: string;
}

export interface ProcessIdentity {
  pid: number;
  /** When it started, in a form that is only good for comparing. */
  start: string;
}

export function newServer(): Server {
  return { host: hostname(), pid: process.pid, instance: randomUUID(), pidSpace: pidSpace() };
}

/** Whether we can look up the ids of this server's process and of its children. */
export function isOnThisMachine(server: Server): boolean {
  return server.pidSpace ? server.pidSpace === pidSpace() : server.host === hostname();
}

/** False does not prove that it is alive: it may be on another machine, or its PID may have been reused. */
export function isKnownDead(server: Server): boolean {
  return isOnThisMachine(server) && !processExists(server.pid);
}

/** `undefined` if the process has ended, and always on Windows, where Node's children die with it. */
export function identify(pid: number): ProcessIdentity | undefined {
  if (process.platform === 'win32') return undefined;
  const [state = '', start] = quietly(() => (process.platform === 'linux' ? fromProc(pid) : fromPs(pid))) ?? [];
  return start && !/^[ZX]/.test(state) ? { pid, start } : undefined;
}

export function isRunning({ pid, start }: ProcessIdentity): boolean {
  return identify(pid)?.start === start;
}

function fromProc(pid: number): string[] {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The program's name, in brackets, may have spaces. After it come the state and, 19 fields on, the ticks since boot.
  const [state = '', ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return [state, `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${fields[18]}`];
}

function fromPs(pid: number): string[] {
  const options = { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' }, stdio: 'pipe' } as const;
  const line = execFileSync('/bin/ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], options);
  const [state = '', ...time] = line.trim().split(/\s+/);
  return [state, time.join(' ')];
}
