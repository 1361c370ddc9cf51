// What the two halves of the stand-in share: their log, their sessions, and the script in a prompt.

import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const SESSIONS = join(homedir(), 'stand-in-sessions');

export function log(entry) {
  appendFileSync(join(homedir(), 'stand-in.jsonl'), `${JSON.stringify({ pid: process.pid, ...entry })}\n`);
}

export function newSession() {
  return { id: `brave-${randomBytes(4).toString('hex')}`, cwd: process.cwd(), steps: [] };
}

export function saveSession(session) {
  mkdirSync(SESSIONS, { recursive: true });
  // Another run may be reading all the sessions.
  const draft = `${SESSIONS}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ ...session, savedAt: Date.now() }));
  renameSync(draft, join(SESSIONS, session.id));
}

export function loadSession(id) {
  return existsSync(join(SESSIONS, id)) ? JSON.parse(readFileSync(join(SESSIONS, id), 'utf8')) : undefined;
}

export function newestSession() {
  const all = existsSync(SESSIONS) ? readdirSync(SESSIONS).map(loadSession) : [];
  return all.filter(({ cwd }) => cwd === process.cwd()).sort((a, b) => b.savedAt - a.savedAt)[0];
}

/** A prompt that is a JSON object says what to do. The name of a skill may come before it. */
export function scriptOf(prompt) {
  const rest = prompt.replace(/^\/\w+ /, '');
  return rest.startsWith('{') ? JSON.parse(rest) : {};
}

/** The steps of a script that hold a run up: `grandchild`, `stubborn` and `until`, a file in the home folder. */
export async function linger({ grandchild, stubborn, until }) {
  if (stubborn) process.on('SIGTERM', () => {});
  if (grandchild) {
    const code = `${stubborn ? "process.on('SIGTERM', () => {});" : ''} process.send(''); setTimeout(() => {}, 120_000)`;
    const child = spawn(process.execPath, ['-e', code], { stdio: ['ignore', 'inherit', 'inherit', 'ipc'] });
    await new Promise((resolve) => child.once('message', resolve));
    child.disconnect();
    child.unref();
    log({ grandchild: child.pid, time: Date.now() });
  }
  if (!until) return;
  log({ waiting: until });
  while (existsSync(homedir()) && !existsSync(join(homedir(), until))) await sleep(10);
}
