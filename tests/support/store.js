// A Devin `cli/` folder, written with real SQLite.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { NOON, storedReply } from './records.js';

export const SCHEMA = readFileSync(new URL('./schema.sql', import.meta.url), 'utf8');

export function seconds(time) {
  return Math.floor(Date.parse(time) / 1000);
}

export class Store {
  #database;

  constructor(path) {
    this.path = path;
    this.databasePath = join(path, 'sessions.db');
  }

  /** Made on first use. It stays open, as Devin's does, so its rows are in the WAL until `close`. */
  get database() {
    if (!this.#database) {
      mkdirSync(this.path, { recursive: true });
      this.#database = new Database(this.databasePath);
      this.#database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF; ${SCHEMA}`);
    }
    return this.#database;
  }

  /** Adds a row of `sessions`, with any other `columns`, and a chain of its calls, each stored `copies` times. */
  addSession(id, made = [], { copies = 1, ...columns } = {}) {
    const times = { created_at: seconds(NOON), last_activity_at: seconds(NOON) };
    this.#insert('sessions', { id, working_directory: '/work/api', ...times, ...columns });
    this.addCalls(id, made, copies);
  }

  addCalls(session, made, copies = 1) {
    for (const reply of made.map(storedReply)) {
      const parent = this.#lastNode(session);
      for (let copy = 0; copy < copies; copy++) this.addNode(session, reply, { parent_node_id: parent });
    }
  }

  /** Adds a message, as an object or as text, after the session's last. Returns its node id. */
  addNode(session, message, columns = {}) {
    const parent = this.#lastNode(session);
    const row = { session_id: session, node_id: (parent ?? 0) + 1, parent_node_id: parent, ...columns };
    const json = typeof message === 'string' ? message : JSON.stringify(message);
    this.#insert('message_nodes', { created_at: seconds(NOON), chat_message: json, ...row });
    this.database.prepare('UPDATE sessions SET main_chain_id = ? WHERE id = ?').run(row.node_id, session);
    return row.node_id;
  }

  writeTranscript(document, name = `${document.session_id}.json`) {
    return this.#write(join('transcripts', name), JSON.stringify(document, null, 2));
  }

  /** Writes a session of the file store. Returns the path of its log. */
  writeFileStore(id, messages, meta = {}) {
    const row = { v: 1, id, working_directory: '/work/api', last_activity_at: seconds(NOON), ...meta };
    this.#write(join('sessions', id, 'meta.json'), JSON.stringify({ main_chain_id: messages.length, ...row }));
    const node = (message, index) => ({ id: index + 1, parent_id: index || null, message });
    const line = (message, index) => JSON.stringify({ kind: 'node', at: seconds(NOON), node: node(message, index) });
    return this.#write(join('sessions', id, 'log.jsonl'), `${messages.map(line).join('\n')}\n`);
  }

  close() {
    this.#database?.close();
    this.#database = undefined;
  }

  #lastNode(session) {
    return this.database.prepare('SELECT max(node_id) FROM message_nodes WHERE session_id = ?').pluck().get(session);
  }

  #insert(table, row) {
    const columns = Object.keys(row);
    const marks = columns.map(() => '?');
    this.database.prepare(`INSERT INTO ${table} (${columns}) VALUES (${marks})`).run(Object.values(row));
  }

  #write(path, text) {
    const target = join(this.path, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
    return target;
  }
}
