import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { call, storedReply } from '../support/records.js';

/** Has the library in this process use the world's folders. */
export function useHome(world) {
  process.env.HOME = world.home;
  for (const name of Object.keys(process.env)) if (/^(XDG_|DEVIN_|CHISEL_)/.test(name)) delete process.env[name];
  return world;
}

/** A repository with a remote. `switches` maps the times at which it was switched to new branches to their names. */
export function repository(world, folder, remote, switches = {}) {
  const path = join(world.home, folder);
  const git = (time, ...args) => {
    const env = { ...world.env, GIT_CONFIG_NOSYSTEM: '1', GIT_COMMITTER_DATE: time, GIT_AUTHOR_DATE: time };
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', '-C', path, ...args], {
      env,
      stdio: 'pipe',
    });
  };
  const start = '2026-01-01T00:00:00Z';
  mkdirSync(path, { recursive: true });
  git(start, 'init', '-b', 'main');
  git(start, 'commit', '--allow-empty', '-m', 'Start');
  if (remote) git(start, 'remote', 'add', 'origin', remote);
  for (const [time, name] of Object.entries(switches)) git(time, 'switch', '-c', name);
  return path;
}

/** A stored session in which each call runs a command or reads a file, and is sent all that came before. */
export function addWork(store, id, times, columns = {}) {
  store.addSession(id, [], columns);
  store.addNode(id, { message_id: `${id}-prompt`, role: 'user', content: 'A secret task.' });
  times.forEach((time, index) => {
    const made = call({ id: `${id}-${index}`, time, acu: 0.5, input: 6010, cacheRead: 6010 * index, tools: ['exec'] });
    const reply = storedReply(made);
    const [name, given] =
      index % 2 ? ['read', { file_path: '/secret/notes.md' }] : ['exec', { command: 'secret-build' }];
    Object.assign(reply.tool_calls[0], { name, arguments: given });
    store.addNode(id, reply);
    const content = 'secret '.repeat(3400);
    store.addNode(id, { message_id: `${made.id}-result`, role: 'tool', tool_call_id: reply.tool_calls[0].id, content });
  });
}

export function deleteSession(store, id) {
  store.database.prepare('DELETE FROM message_nodes WHERE session_id = ?').run(id);
  store.database.prepare('DELETE FROM sessions WHERE id = ?').run(id);
}

/** What a report's rows come to. */
export function figures({ rows }) {
  return rows.map(({ key, calls, sessions, totalTokens, acu }) => [key, calls, sessions, totalTokens, acu]);
}
