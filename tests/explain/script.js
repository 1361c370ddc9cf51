// Plays a session whose token counts follow from its text, at four characters a token, and writes it to any store.

import { readLedger } from 'devin-ledger/node';
import { call, NOON, stepV14, stepV17, storedReply, transcript } from '../support/records.js';
import { createWorld } from '../support/world.js';

export const SYSTEM_TOKENS = 12_000;
export const OUTPUT_TOKENS = 100;
export const SUMMARY = 'You are continuing work from a previous conversation thread. Tests fail.';

let serial = 0;

/** A text of this many tokens that no other equals. */
export function text(tokens) {
  serial += 1;
  return `${serial} `.padEnd(tokens * 4, 'x');
}

export function tool(name, resultTokens = 200, fields = {}) {
  return { name, arguments: { path: text(2) }, result: text(resultTokens), ...fields };
}

export class Script {
  nodes = [];
  tip = null;
  context = 0;
  cached = 0;
  model = 'test-model';
  #now = Date.parse(NOON);

  constructor(id = 'calm-otter') {
    this.id = id;
    this.say('system', text(SYSTEM_TOKENS));
  }

  say(role, content, metadata = {}, fields = {}) {
    serial += 1;
    const about = { created_at: this.#time(), is_user_input: role === 'user' || null, ...metadata };
    this.#append({ message: { message_id: `message-${serial}`, role, content, ...fields, metadata: about } });
    this.context += Math.ceil(content.length / 4);
    return this;
  }

  prompt(content = text(10)) {
    return this.say('user', content);
  }

  /** One model call, and the results of its tools. `fields` overrides what is recorded of it. */
  reply(tools = [], fields = {}) {
    this.wait(5);
    const counts = { input: this.context - this.cached, cacheRead: this.cached, output: OUTPUT_TOKENS };
    const names = tools.map(({ name }) => name);
    const made = call({ time: this.#time(), model: this.model, acu: 0.01, ...counts, tools: names, ...fields });
    const message = storedReply(made);
    for (const [index, stored] of message.tool_calls.entries()) stored.arguments = tools[index].arguments;
    this.#append({ message, made, tools });
    [this.cached, this.context] = [this.context, this.context + made.output];
    for (const [index, { result, extensions }] of tools.entries()) {
      this.say('tool', result, { extensions: extensions?.() }, { tool_call_id: `${made.id}-${index}` });
    }
    return this;
  }

  /** Calls that each use a tool with a small result. */
  work(calls) {
    for (let done = 0; done < calls; done++) this.reply([tool('read')]);
    return this;
  }

  wait(seconds) {
    this.#now += seconds * 1000;
    return this;
  }

  dropCache() {
    this.cached = 0;
    return this;
  }

  /** Plays something that leaves the conversation as it was. Returns its newest node. */
  aside(play) {
    const { tip, context, cached } = this;
    play();
    const head = this.tip;
    Object.assign(this, { tip, context, cached });
    return head;
  }

  newRoot(systemTokens = SYSTEM_TOKENS) {
    Object.assign(this, { tip: null, context: 0, cached: 0 });
    return this.say('system', text(systemTokens));
  }

  /** Plays a conversation of its own, as a subagent has. Returns its newest node. */
  separately(calls) {
    return this.aside(() => this.newRoot(6000).prompt('Look around.').work(calls));
  }

  compact() {
    this.aside(() => this.reply([], { model: 'compactor' }));
    return this.wait(5).newRoot().say('system', SUMMARY);
  }

  /** Appends copies of nodes, as Devin does under a new root. */
  copy(nodes) {
    for (const { id: _id, parent: _parent, ...node } of nodes) this.#append(node);
    return this;
  }

  get mainChain() {
    const chain = [];
    for (let node = this.nodes[this.tip - 1]; node; node = this.nodes[node.parent - 1]) chain.push(node);
    return chain.reverse();
  }

  /** The nodes as a store has them: a reply twice, and the conversation going on from the second. */
  get storedNodes() {
    return this.nodes.flatMap(({ id, parent, message, made, metadata }) =>
      (made ? [id * 2 - 1, id * 2] : [id * 2]).map((id) => ({
        id,
        parent_id: parent && parent * 2,
        message,
        metadata,
      })),
    );
  }

  get rows() {
    return this.storedNodes.map(({ id, parent_id, message, metadata }) => ({
      session_id: this.id,
      node_id: id,
      parent_node_id: parent_id,
      chat_message: JSON.stringify(message),
      metadata: JSON.stringify(metadata ?? null),
    }));
  }

  transcript(toStep = stepV17) {
    const steps = this.mainChain.filter(({ message }) => message.role !== 'tool');
    const step = ({ message: { role, content, metadata }, made, tools }) => {
      if (!made) return { source: role, timestamp: metadata.created_at, message: content };
      const written = toStep(made);
      for (const [index, used] of written.tool_calls.entries()) used.arguments = tools[index].arguments;
      const results = tools.map(({ result }, index) => ({ source_call_id: `${made.id}-${index}`, content: result }));
      return { ...written, observation: { results: results.reverse() } };
    };
    return transcript(this.id, steps.map(step));
  }

  #append(node) {
    this.nodes.push({ id: this.nodes.length + 1, parent: this.tip, ...node });
    this.tip = this.nodes.length;
  }

  #time() {
    return new Date(this.#now).toISOString();
  }
}

export function writeDatabase(store, script, columns = {}) {
  store.database.transaction(() => {
    store.addSession(script.id, [], columns);
    for (const { session_id, chat_message, ...row } of script.rows) store.addNode(session_id, chat_message, row);
    store.database.prepare('UPDATE sessions SET main_chain_id = ? WHERE id = ?').run(script.tip * 2, script.id);
  })();
}

export function writeFileStore(store, script, world) {
  const log = store.writeFileStore(script.id, [], { main_chain_id: script.tip * 2 });
  return world.write(log, script.storedNodes.map((node) => `${JSON.stringify({ kind: 'node', node })}\n`).join(''));
}

export function writeTranscript(store, script) {
  return store.writeTranscript(script.transcript());
}

/** The stores that keep what is off the main chain. */
export const FORESTS = {
  'the database': (store, script) => writeDatabase(store, script),
  'the file store': writeFileStore,
  'all three stores': (store, script, world) => {
    writeDatabase(store, script);
    writeFileStore(store, script, world);
    writeTranscript(store, script);
  },
};

export const STORES = {
  'a v1.7 transcript': writeTranscript,
  'a v1.4 transcript': (store, script) => store.writeTranscript(script.transcript(stepV14)),
  ...FORESTS,
};

export async function read(t, ...paths) {
  const ledger = await readLedger({ paths, cache: false });
  t.after(() => ledger.dispose());
  return ledger;
}

export async function explained(t, script, write = FORESTS['the database']) {
  const world = createWorld(t);
  write(world.store, script, world);
  return (await read(t, world.store.path)).explain(script.id);
}

export function sumOf(rows, key = 'totalTokens') {
  return rows.reduce((sum, row) => sum + row[key], 0);
}
