// Our side of an ACP connection: handles the agent's updates, and answers its requests.

import {
  type ClientApp,
  client,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionUpdate,
} from '@agentclientprotocol/sdk';
import { callCore, core } from '../../core.js';
import type { RunWarning } from '../../generated/types.js';
import type { LiveJob } from '../jobs/live-job.js';
import type { Settings } from '../settings.js';

const MAX_LISTED_DENIALS = 20;

export class AcpClient {
  /** Until the prompt is sent, the agent's updates are replayed history. */
  isInTurn = false;
  /** What the agent said about usage, for src/request/acp.rs. */
  readonly reports: { before?: unknown; updates: unknown[]; stopped?: unknown } = { updates: [] };
  readonly #toolCalls = new Map<string, { kinds: Set<string>; title: string }>();
  readonly #denied: string[] = [];
  readonly #settings: Settings['acp'];
  readonly #live: LiveJob;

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
      if (this.isInTurn) this.reports.stopped = params;
    };
    return client({ name: 'devin-ledger' })
      .onNotification('session/update', ({ params }) => this.#update(params.update))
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

  #update(update: SessionUpdate): void {
    if (!this.isInTurn) {
      if (update.sessionUpdate === 'usage_update') this.reports.before = update._meta;
    } else if (update.sessionUpdate === 'agent_message_chunk' && update.content.type === 'text') {
      this.#live.write('stdout', Buffer.from(update.content.text));
    } else if (update.sessionUpdate === 'tool_call' || update.sessionUpdate === 'tool_call_update') {
      this.#remember(update);
    } else if (update.sessionUpdate === 'usage_update') {
      this.reports.updates.push(update._meta ?? {});
    } else if (update.sessionUpdate === 'current_mode_update') {
      this.#enforceMode(update.currentModeId);
    }
  }

  /** A prompt can be a command that switches the mode. */
  #enforceMode(mode: string): void {
    if (this.modes.includes(mode) || !['accept-edits', 'smart', 'bypass'].includes(mode)) return;
    const message = `Devin was stopped for switching to the mode "${mode}", which [acp] in config.toml does not allow.`;
    this.#live.stop({ category: 'cli_error', reason: 'mode-refused', message });
  }

  #remember({ toolCallId, kind, title, _meta }: RequestPermissionRequest['toolCall']) {
    const call = this.#toolCalls.get(toolCallId) ?? { kinds: new Set(), title: toolCallId };
    if (kind) call.kinds.add(kind);
    if (_meta?.['cognition.ai/editableCommand']) call.kinds.add('execute');
    call.title = title ?? call.title;
    this.#toolCalls.set(toolCallId, call);
    return call;
  }

  /** Devin's request may hold only the id of a tool call that an earlier update described. */
  #decide({ toolCall, options }: RequestPermissionRequest): RequestPermissionResponse {
    const { kinds, title } = this.#remember(toolCall);
    const { allow_write_host_services: allowWrite, allow_terminal_host_services: allowTerminal } = this.#settings;
    const optionId = callCore(() => core.acpGrant({ kinds: [...kinds], options, allowWrite, allowTerminal }));
    if (optionId !== undefined && this.isInTurn && !this.#live.signal.aborted) {
      return { outcome: { outcome: 'selected', optionId } };
    }
    this.#denied.push(title.replace(/\s+/g, ' ').slice(0, 100));
    return { outcome: { outcome: 'cancelled' } };
  }
}
