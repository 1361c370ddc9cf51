// Our side of an ACP connection: handles the agent's updates, and answers its requests.

import {
  type ClientApp,
  client,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionNotification,
} from '@agentclientprotocol/sdk';
import { callCore, core } from '../../core.js';
import type { RunWarning } from '../../generated/types.js';
import type { LiveJob } from '../jobs/live-job.js';
import type { Settings } from '../settings.js';

const MAX_LISTED_DENIALS = 20;
const SUBAGENT = 'cognition.ai/subagent_context';

export class AcpClient {
  /** Until the prompt is sent, the agent's updates are replayed history. */
  isInTurn = false;
  /** Set once the session is in an allowed mode. Devin announces its own starting mode before that. */
  isModeSet = false;
  sessionId = '';
  /** What the agent said about usage, for src/request/acp.rs. */
  readonly reports: { before?: unknown; updates: unknown[]; stopped?: unknown } = { updates: [] };
  /** Is called when `reports` has grown. */
  onUsage = () => {};
  readonly #toolCalls = new Map<string, { kinds: Set<string>; title: string }>();
  readonly #denied: string[] = [];
  readonly #settings: Settings['acp'];
  readonly #live: LiveJob;
  /** The latest message of the answer. */
  #message: { id: string | null | undefined; ending: string; isInterrupted: boolean } | undefined;

  constructor(settings: Settings['acp'], live: LiveJob) {
    this.#settings = settings;
    this.#live = live;
  }

  /** The modes that the write setting allows, in order of preference. Devin starts in one that edits without asking. */
  get modes(): string[] {
    return this.#settings.allow_write_host_services ? ['accept-edits', 'ask', 'plan'] : ['ask', 'plan'];
  }

  /** The SDK answers any other request, such as for a file or a terminal, with "method not found". */
  app(): ClientApp {
    const onStopped = ({ params }: { params: unknown }) => {
      const { sessionId = this.sessionId } = Object(params);
      if (this.isInTurn && sessionId === this.sessionId) this.reports.stopped = params;
    };
    return client({ name: 'devin-ledger' })
      .onNotification('session/update', ({ params }) => this.#update(params))
      .onNotification('_cognition.ai/agent_stopped', (params: unknown) => params, onStopped)
      .onRequest('session/request_permission', ({ params }) => this.#decide(params));
  }

  warnings(): RunWarning[] {
    if (this.#denied.length === 0) return [];
    const listed = this.#denied.slice(0, MAX_LISTED_DENIALS).join('; ');
    const remedy = '[acp] allow_write_host_services and allow_terminal_host_services in config.toml allow more';
    return [
      { code: 'tool_call_rejected', message: `Tool calls denied: ${this.#denied.length} (${listed}). ${remedy}.` },
    ];
  }

  #update({ sessionId, update, _meta }: SessionNotification): void {
    const isOwn = sessionId === this.sessionId && !(update._meta?.[SUBAGENT] ?? _meta?.[SUBAGENT]);
    if (update.sessionUpdate === 'current_mode_update') {
      this.#enforceMode(update.currentModeId);
    } else if (update.sessionUpdate === 'config_option_update') {
      const modes = update.configOptions.filter(({ id, category }) => id === 'mode' || category === 'mode');
      for (const { currentValue } of modes) this.#enforceMode(String(currentValue));
    } else if (!this.isInTurn) {
      if (update.sessionUpdate === 'usage_update' && isOwn) this.reports.before = update._meta;
    } else if (update.sessionUpdate === 'usage_update') {
      // The calls of other sessions are paid for too, but their running totals are not this session's.
      this.reports.updates.push({ ...update._meta, ...(!isOwn && { [SUBAGENT]: {} }) });
      this.onUsage();
    } else if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') {
      if (isOwn && !this.#toolCalls.has(keyOf(sessionId, update))) this.#interruptMessage();
      this.#remember(sessionId, update);
    } else if (isOwn && update.sessionUpdate === 'agent_thought_chunk') {
      this.#interruptMessage();
    } else if (isOwn && update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
      this.#say(update.content.text, update.messageId);
    }
  }

  /** A blank line parts two messages. Where chunks have no message id, a thought or a tool call ends a message. */
  #say(text: string, id: string | null | undefined): void {
    if (text === '') return;
    const last = this.#message;
    const isNew = last && (id && last.id ? id !== last.id : last.isInterrupted);
    const newlines = isNew ? (last.ending.match(/\n*$/)?.[0].length ?? 0) + text.search(/[^\n]|$/) : 2;
    const piece = '\n'.repeat(Math.max(0, 2 - newlines)) + text;
    this.#message = { id, ending: ((last?.ending ?? '') + piece).slice(-2), isInterrupted: false };
    this.#live.write('stdout', Buffer.from(piece));
  }

  #interruptMessage(): void {
    if (this.#message) this.#message.isInterrupted = true;
  }

  /** A prompt can be a command that switches the mode. A mode that is not known may allow anything. */
  #enforceMode(mode: string): void {
    if (!this.isModeSet || this.modes.includes(mode)) return;
    const message = `Devin was stopped for switching to the mode "${mode}", which [acp] in config.toml does not allow.`;
    this.#live.stop({ category: 'cli_error', reason: 'mode-refused', message });
  }

  #remember(sessionId: string, toolCall: RequestPermissionRequest['toolCall']) {
    const { toolCallId, kind, title, _meta } = toolCall;
    const key = keyOf(sessionId, toolCall);
    const call = this.#toolCalls.get(key) ?? { kinds: new Set(), title: toolCallId };
    if (kind) call.kinds.add(kind);
    if (_meta?.['cognition.ai/editableCommand']) call.kinds.add('execute');
    call.title = title ?? call.title;
    this.#toolCalls.set(key, call);
    return call;
  }

  /** Devin's request may hold only the id of a tool call that an earlier update described. */
  #decide({ sessionId, toolCall, options }: RequestPermissionRequest): RequestPermissionResponse {
    // `cancelled` tells the agent that the whole turn is being stopped, so it is no way to deny one call.
    if (this.#live.signal.aborted) return { outcome: { outcome: 'cancelled' } };
    const { kinds, title } = this.#remember(sessionId, toolCall);
    const { allow_write_host_services: allowWrite, allow_terminal_host_services: allowTerminal } = this.#settings;
    const question = { kinds: [...kinds], options, allowWrite, allowTerminal };
    const grant = this.isInTurn ? callCore(() => core.acpGrant(question)) : undefined;
    if (grant === undefined) this.#denied.push(title.replace(/\s+/g, ' ').slice(0, 100));
    const optionId = grant ?? callCore(() => core.acpDenial(question));
    return { outcome: optionId === undefined ? { outcome: 'cancelled' } : { outcome: 'selected', optionId } };
  }
}

/** A tool call's id is unique only within its session. */
function keyOf(sessionId: string, { toolCallId }: { toolCallId: string }): string {
  return JSON.stringify([sessionId, toolCallId]);
}
