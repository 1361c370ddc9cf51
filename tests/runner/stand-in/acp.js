// Stands in for `devin acp`, in the shapes that recorded exchanges show. It uses no SDK, so as to share no assumption
// with the client. STAND_IN_ACP, a JSON object, holds what must go wrong before there is a prompt.

import { createInterface } from 'node:readline';
import { linger, loadSession, log, newSession, saveSession, scriptOf } from './world.js';

const MODES = ['accept-edits', 'smart', 'ask', 'plan', 'bypass'];
const MODELS = ['swe-slow', 'claude-opus-4-6'];
const OPTIONS = [
  { optionId: 'switch_bypass', kind: 'allow_always', name: 'Bypass' },
  { optionId: 'plan_bypass', kind: 'allow_once', name: 'Leave plan mode, and bypass' },
  { optionId: 'allow_session', kind: 'allow_always', name: 'For this session' },
  { optionId: 'allow_once', kind: 'allow_once', name: 'Once' },
  { optionId: 'reject_once', kind: 'reject_once', name: 'No' },
];

const faults = JSON.parse(process.env.STAND_IN_ACP ?? '{}');
const awaited = new Map();
let session;
let isCanceled = false;

const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const update = (sessionUpdate, fields) =>
  send({ method: 'session/update', params: { sessionId: session.id, update: { sessionUpdate, ...fields } } });
const say = (text, kind = 'agent_message_chunk') => update(kind, { content: { type: 'text', text } });
const own = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [`cognition.ai/${key}`, value]));

/** The first request has the id 0, and the rest have strings. */
function ask(method, params) {
  const id = awaited.size === 0 ? 0 : `request-${awaited.size}`;
  send({ id, method, params: { sessionId: session.id, ...params } });
  return new Promise((resolve) => awaited.set(id, resolve));
}

function state() {
  const select = (id, values) => ({
    id,
    name: id,
    type: 'select',
    currentValue: session[id],
    options: values.map((value) => ({ value, name: value })),
  });
  const modes = faults.modes ?? MODES;
  return {
    modes: { currentModeId: session.mode, availableModes: modes.map((id) => ({ id, name: id })) },
    configOptions: [select('mode', modes), select('model', MODELS)],
  };
}

export function serve(flags) {
  const methods = {
    initialize: () => ({ protocolVersion: 1, agentCapabilities: { loadSession: true }, authMethods: [] }),
    'session/new': ({ cwd, mcpServers }) => {
      if (cwd !== process.cwd() || !Array.isArray(mcpServers)) throw { code: -32602, message: 'Invalid params' };
      session = { ...newSession(), mode: 'accept-edits', model: flags['--model'] === 'opus' ? MODELS[1] : MODELS[0] };
      send({ method: '_cognition.ai/mcp/serversChanged', params: {} });
      update('current_mode_update', { currentModeId: session.mode });
      return { sessionId: session.id, ...state() };
    },
    'session/load': ({ sessionId, cwd }) => {
      session = loadSession(sessionId);
      if (session?.cwd !== cwd) throw { code: -32016, message: 'Session not found' };
      for (const [prompt, answer] of session.steps) {
        say(prompt, 'user_message_chunk');
        say(answer);
      }
      if (session.lastUsage) update('usage_update', session.lastUsage);
      return state();
    },
    'session/set_config_option': ({ configId, value }) => {
      if (!faults.keepsMode) session[configId] = value;
      return { configOptions: state().configOptions };
    },
    'session/prompt': ({ prompt: [{ text }] }) => takeTurn(text),
  };
  createInterface({ input: process.stdin }).on('line', async (line) => {
    const { id, method, params, ...reply } = JSON.parse(line);
    if (!method) return awaited.get(id)(reply);
    log({ method, params });
    process.stderr.write(`${'log '.repeat(20_000)}\n`);
    if (method === 'session/cancel') isCanceled = true;
    if (method === 'session/cancel') for (const letter of faults.lastWords ?? '') say(letter);
    if (id === undefined || faults.hang === method) return;
    try {
      if (faults.fail?.method === method) throw faults.fail.error;
      if (!methods[method]) throw { code: -32601, message: 'Method not found' };
      send({ id, result: await methods[method](params) });
    } catch (error) {
      send({ id, error });
    }
  });
  // When it hangs it reads all that was sent, however busy the machine.
  if (faults.hang) process.on('SIGTERM', () => {});
  // Some builds do not exit when their input ends.
  if (faults.outlivesInput) setTimeout(() => {}, 120_000);
}

async function spendAndReport(text, { early = '', spend: plan }) {
  const { spend } = await import('./spend.js');
  say(early);
  await spend(session, text, plan, ({ input, output, acu }) => {
    session.totalAcuCost = (session.totalAcuCost ?? 0) + (acu ?? 0);
    const meta = { inputTokens: input, outputTokens: output, totalAcuCost: session.totalAcuCost };
    session.lastUsage = { used: input, size: 200_000, _meta: own(meta) };
    saveSession(session);
    update('usage_update', session.lastUsage);
    return !isCanceled;
  });
}

async function takeTurn(text) {
  const script = scriptOf(text);
  log({ turn: text, mode: session.mode, model: session.model });
  say('Thinking.', 'agent_thought_chunk');
  if (script.switchTo) update('current_mode_update', { currentModeId: script.switchTo });
  for (const [sessionId, fields] of script.send ?? [])
    send({ method: 'session/update', params: { sessionId: sessionId ?? session.id, update: fields } });
  await linger(script);
  if (script.spend) await spendAndReport(text, script);
  if (script.exit) process.exit(script.exit);
  for (const [index, { kind, asked, options }] of (script.permissions ?? []).entries()) {
    const toolCallId = `call-${index}`;
    if (kind) update('tool_call', { toolCallId, title: `A ${kind} call`, kind });
    const offered = OPTIONS.filter(({ optionId }) => options?.includes(optionId) ?? true);
    const { result } = await ask('session/request_permission', {
      toolCall: { toolCallId, ...asked },
      options: offered,
    });
    log({ permission: result.outcome.optionId ?? result.outcome.outcome });
  }
  for (const method of script.requests ?? [])
    log({ refused: (await ask(method, { path: '/a', command: 'ls' })).error.code });

  const answer = script.say ?? `You said: ${text}`;
  for (const piece of answer.match(/.{1,7}/gs) ?? []) say(piece);
  for (const meta of script.updates ?? []) {
    session.lastUsage = { used: 1, size: 200_000, _meta: own(meta) };
    update('usage_update', session.lastUsage);
  }
  const metric = ([uid, value]) => ({ uid, kind: { type: 'cumulativeMetric', value } });
  const stats = { acuCost: script.acuCost, responseDimensions: Object.entries(script.totals ?? {}).map(metric) };
  send({ method: '_cognition.ai/agent_stopped', params: { cause: 'complete', stats, sessionId: session.id } });
  saveSession({ ...session, steps: [...session.steps, [text, answer]] });
  return { stopReason: script.stopReason ?? 'end_turn', usage: script.usage };
}
