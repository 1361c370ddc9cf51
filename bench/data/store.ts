// Writes made-up sessions as Devin's files.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { type Call, type Session, text, uuid } from './sessions.js';

const SCHEMA = readFileSync(new URL('../../tests/support/schema.sql', import.meta.url), 'utf8');
const SESSION_INDEX = 'CREATE INDEX IF NOT EXISTS idx_message_nodes_session ON message_nodes (session_id)';
const SYSTEM_PROMPT = text(20_000);
const TOOL_DEFINITIONS = Array.from({ length: 28 }, (_, index) => ({ name: `tool_${index}`, description: text(1500) }));
const PROMPT = 'Make the build pass.';
const ARGUMENTS = { command: 'npm test' };

export class Store {
  readonly database: Database.Database;
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    mkdirSync(join(folder, 'transcripts'), { recursive: true });
    this.database = new Database(join(folder, 'sessions.db'));
    this.database.exec(`PRAGMA synchronous = OFF; ${SCHEMA}; ${SESSION_INDEX}`);
  }

  addRow({ id, number, start, isHidden, calls }: Session): void {
    const columns = 'id, working_directory, model, created_at, last_activity_at, hidden';
    this.database
      .prepare(`INSERT INTO sessions (${columns}) VALUES (?, ?, 'adaptive', ?, ?, ?)`)
      .run(id, `/work/project-${number % 12}`, seconds(start), seconds(calls.at(-1)?.time ?? start), Number(isHidden));
  }

  /** Each reply is stored twice, as Devin does. */
  addMessages(id: string, calls: Call[]): void {
    const last = this.database.prepare('SELECT max(node_id) FROM message_nodes WHERE session_id = ?').pluck().get(id);
    const columns = 'session_id, node_id, parent_node_id, chat_message, created_at';
    const insert = this.database.prepare(`INSERT INTO message_nodes (${columns}) VALUES (?, ?, ?, ?, ?)`);
    let node = Number(last ?? 0);
    const add = (time: number, message: object, copies = 1) => {
      const [parent, json] = [node || null, JSON.stringify(message)];
      for (let copy = 0; copy < copies; copy++) insert.run(id, ++node, parent, json, seconds(time));
    };
    this.database.transaction(() => {
      const start = calls[0]?.time ?? 0;
      if (node === 0) add(start, message('system', SYSTEM_PROMPT, start));
      add(start, message('user', PROMPT, start));
      for (const call of calls) {
        add(call.time, reply(call), 2);
        add(call.time, { ...message('tool', call.result, call.time), tool_call_id: toolCallId(call) });
      }
    })();
  }

  writeTranscript(id: string, calls: Call[]): void {
    const opening = [
      { source: 'system', message: SYSTEM_PROMPT },
      { source: 'user', message: PROMPT },
    ];
    const steps = [...opening, ...calls.map(step)].map((fields, index) => ({ step_id: index + 1, ...fields }));
    const agent = { name: 'devin', version: '3000.11.3', model_name: 'SWE-2 High', tool_definitions: TOOL_DEFINITIONS };
    const document = { schema_version: 'ATIF-v1.7', session_id: id, agent, steps };
    writeFileSync(join(this.#folder, 'transcripts', `${id}.json`), JSON.stringify(document, null, 2));
  }
}

function message(role: string, content: string, time: number): object {
  const metadata = { is_user_input: role === 'user' || null, metrics: null, created_at: microseconds(time) };
  return { message_id: uuid(), role, content, metadata };
}

function reply(call: Call): object {
  const metrics = {
    ttft_ms: 900,
    total_time_ms: 2000,
    input_tokens: call.input,
    output_tokens: call.output,
    cache_read_tokens: call.cacheRead || null,
    cache_creation_tokens: call.cacheWrite || null,
  };
  return {
    ...message('assistant', call.text, call.time),
    tool_calls: [{ id: toolCallId(call), name: call.tool, arguments: ARGUMENTS, index: 0 }],
    metadata: {
      num_tokens: call.output,
      is_user_input: null,
      request_id: call.id,
      metrics,
      finish_reason: 'tool_calls',
      created_at: microseconds(call.time),
      ...costOf(call),
    },
  };
}

function step(call: Call): object {
  return {
    timestamp: microseconds(call.time - 2000).replace('Z', '+00:00'),
    source: 'agent',
    message: call.text,
    tool_calls: [{ tool_call_id: toolCallId(call), function_name: call.tool, arguments: ARGUMENTS }],
    observation: { results: [{ source_call_id: toolCallId(call), content: call.result }] },
    model_name: call.model,
    metrics: {
      prompt_tokens: call.input + call.cacheRead + call.cacheWrite,
      completion_tokens: call.output,
      cached_tokens: call.cacheRead,
      extra: call.cacheWrite ? { cache_creation_input_tokens: call.cacheWrite } : undefined,
    },
    extra: costOf(call),
  };
}

/** Devin's ACUs are 32-bit floats, written with all their digits. */
function costOf({ model, microAcu }: Call): object {
  return { generation_model: model, committed_acu_cost: Math.fround(microAcu / 1e6) };
}

function toolCallId({ id }: Call): string {
  return `call_${id.replaceAll('-', '').slice(0, 24)}`;
}

function microseconds(time: number): string {
  return new Date(time).toISOString().replace('Z', '417Z');
}

function seconds(time: number): number {
  return Math.floor(time / 1000);
}
