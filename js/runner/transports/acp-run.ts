// One turn over ACP, in a `devin acp` process of its own.

import { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type AgentRequestMethod,
  type AgentRequestParamsByMethod,
  type AgentRequestResponsesByMethod,
  type ClientContext,
  type LoadSessionResponse,
  ndJsonStream,
  PROTOCOL_VERSION,
  type PromptResponse,
  RequestError,
} from '@agentclientprotocol/sdk';
import { callCore, core, freeing } from '../../core.js';
import { LedgerError, messageOf } from '../../errors.js';
import type { RunFailure } from '../../generated/internal/RunFailure.js';
import type { DevinRequest, Usage } from '../../generated/types.js';
import { readConfig } from '../../node/config.js';
import type { OnReports } from '../caps/guarded.js';
import { type Failure, failureOf, isOverLimit, refuse } from '../failures.js';
import type { LiveJob, Outcome } from '../jobs/live-job.js';
import type { SessionRecord } from '../sessions/sessions.js';
import type { Settings } from '../settings.js';
import { AcpClient } from './acp-client.js';
import { explainExit } from './cli-run.js';
import { type Exit, startGroup, timeToRead } from './process-group.js';

const METHOD_NOT_FOUND = -32601;
/** How long the agent gets to exit once its stdin is closed. */
const EXIT_WAIT_MS = 500;
/** A shorter wait when over a limit, since an agent that ignores the cancel keeps spending. */
const EXIT_WAIT_OVER_LIMIT_MS = 50;
/** How long the messages of an agent that is gone may take to be handled. */
const BACKLOG_WAIT_MS = 5000;

export interface AcpRun {
  request: DevinRequest;
  settings: Settings['acp'];
  directory: string;
  /** The session to load. */
  resumed: SessionRecord['acp'];
  /** Called with Devin's session id when the prompt is sent. Devin does not save a session that has no prompt. */
  onPrompted(sessionId: string): void;
  onReports: OnReports;
}

export async function runAcp(run: AcpRun, live: LiveJob): Promise<Outcome> {
  const { command, args } = run.settings.providers.devin;
  const { agentType, model } = run.request;
  const flags = [...(agentType ? ['--agent-type', agentType] : []), ...(model ? ['--model', model] : [])];
  const group = startGroup(command, [...args, ...flags], run.directory, 'pipe');
  live.noteProcess(group.pid);
  group.stderr.on('data', (chunk) => live.write('stderr', chunk));
  const { stdin } = group;
  if (group.pid === undefined || !stdin) {
    await group.end(() => 0);
    return { failure: explainExit(command, await group.exited, live) };
  }
  const client = new AcpClient(run.settings, live);
  const stream = ndJsonStream(Writable.toWeb(stdin), Readable.toWeb(group.stdout) as ReadableStream);
  const connection = client.app().connect(stream);
  // The agent's child processes may keep the pipes open after it has exited.
  void group.exited.then(() => timeToRead(EXIT_WAIT_MS)).then(() => group.stdout.readableEnded || connection.close());

  const turn = new Turn(connection.agent, client, run, live);
  const reportsSoFar = () => ({ ...client.reports, model: turn.model, isNewSession: !run.resumed });
  client.onUsage = () => run.onReports(client.sessionId, reportsSoFar());
  const [result] = await Promise.allSettled([turn.run()]);
  const waitMs = isOverLimit(live.signal.reason) ? EXIT_WAIT_OVER_LIMIT_MS : EXIT_WAIT_MS;
  const exitWait = () => sleep(waitMs, undefined, { ref: false });
  // When stopped, keep reading until the agent exits, since messages may still be in flight.
  if (live.signal.aborted) await Promise.race([turn.cancel(), exitWait()]);
  else connection.close();
  stdin.end();
  const ownExit = await Promise.race([group.exited, exitWait()]);
  await group.end(() => live.graceMs);
  // The SDK handles one message at a time, and closing it would drop those that still wait. It closes itself after the last.
  await Promise.race([connection.closed, timeToRead(BACKLOG_WAIT_MS)]);
  connection.close();

  // The protocol's stable version has no such field, but Devin sends it.
  const lastCall = result.status === 'fulfilled' && 'usage' in result.value ? result.value.usage : undefined;
  const reports = { ...reportsSoFar(), result: lastCall };
  const usage = freeing(readConfig(), (config) => callCore<Usage | null>(() => core.acpTurnUsage(reports, config)));
  const warnings = client.warnings();
  if (result.status === 'rejected') {
    return { usage, warnings, exitCode: ownExit?.code || 1, failure: explain(result.reason, command, ownExit, live) };
  }
  if (result.value.stopReason !== 'end_turn') {
    warnings.push({ code: 'incomplete_turn', message: `Devin's turn ended with ${result.value.stopReason}.` });
  }
  if (live.text('stdout').trim() === '') warnings.push({ code: 'empty_output', message: "Devin's turn was empty." });
  return { usage, warnings, exitCode: 0 };
}

function explain(error: unknown, command: string, exit: Exit | undefined, live: LiveJob): Failure {
  if (error instanceof LedgerError) return { ...failureOf(error), category: 'cli_error' };
  if (!(error instanceof RequestError) && exit) return explainExit(command, exit, live);
  const details = error instanceof RequestError && error.data ? ` ${JSON.stringify(error.data)}` : '';
  return callCore<RunFailure>(() => core.runFailure(undefined, '', messageOf(error) + details));
}

class Turn {
  /** The session's model, as the agent names it. */
  model: string | undefined;
  readonly #agent: ClientContext;
  readonly #client: AcpClient;
  readonly #run: AcpRun;
  readonly #live: LiveJob;

  constructor(agent: ClientContext, client: AcpClient, run: AcpRun, live: LiveJob) {
    this.#agent = agent;
    this.#client = client;
    this.#run = run;
    this.#live = live;
  }

  async run(): Promise<PromptResponse> {
    const session = await this.#open();
    await this.#setMode(session);
    this.#client.isModeSet = true;
    await this.#setModel(session);
    this.#client.isInTurn = true;
    this.#run.onPrompted(this.#client.sessionId);
    this.#client.onUsage();
    const prompt = [{ type: 'text' as const, text: this.#run.request.prompt }];
    return this.#request('session/prompt', { sessionId: this.#client.sessionId, prompt }, 'prompt_timeout_ms');
  }

  async cancel(): Promise<void> {
    if (this.#client.isInTurn)
      await this.#agent.notify('session/cancel', { sessionId: this.#client.sessionId }).catch(() => {});
  }

  async #open(): Promise<LoadSessionResponse> {
    const clientCapabilities = { fs: { readTextFile: false, writeTextFile: false }, terminal: false };
    const params = { protocolVersion: PROTOCOL_VERSION, clientCapabilities };
    const { protocolVersion, agentCapabilities } = await this.#request('initialize', params, 'initialize_timeout_ms');
    if (protocolVersion !== PROTOCOL_VERSION) {
      refuse(`The agent speaks ACP ${protocolVersion}, not ${PROTOCOL_VERSION}. Use transport cli.`, 'acp-refused');
    }
    const where = { cwd: this.#run.directory, mcpServers: [] };
    if (!this.#run.resumed) {
      const session = await this.#request('session/new', where);
      this.#client.sessionId = session.sessionId;
      return session;
    }
    if (!agentCapabilities?.loadSession)
      refuse('The agent cannot resume sessions. Leave sessionId out.', 'acp-refused');
    this.#client.sessionId = this.#run.resumed.sessionId;
    return (await this.#request('session/load', { ...where, sessionId: this.#client.sessionId })) ?? {};
  }

  /** The prompt is not sent to a session that has modes and cannot be put in a safe one. */
  async #setMode(session: LoadSessionResponse): Promise<void> {
    const offered = session.modes?.availableModes.map(({ id }) => id) ?? choicesOf(session, 'mode');
    const wanted = this.#client.modes;
    const mode = wanted.find((id) => offered.length === 0 || offered.includes(id));
    const fail = () =>
      refuse(`The session could not be put in the mode ${wanted.join(' or ')}, so no prompt was sent.`, 'mode-refused');
    if (mode === undefined) return fail();
    const sessionId = this.#client.sessionId;
    const result = await this.#request('session/set_config_option', { sessionId, configId: 'mode', value: mode })
      .catch(ifMethodNotFound(() => this.#request('session/set_mode', { sessionId, modeId: mode })))
      .catch(ifMethodNotFound(async () => (offered.length > 0 ? fail() : {})));
    if ((currentOf(result ?? {}, 'mode') ?? mode) !== mode) fail();
  }

  /** `--model` takes aliases, and holds only for a new session. A loaded one takes only the ids that it offers. */
  async #setModel(session: LoadSessionResponse): Promise<void> {
    const { request, resumed } = this.#run;
    this.model = currentOf(session, 'model') ?? request.model ?? undefined;
    if (!resumed || !request.model || [resumed.model, this.model].includes(request.model)) return;
    const offered = choicesOf(session, 'model');
    if (offered.length > 0 && !offered.includes(request.model)) {
      refuse(`A resumed session can switch only to one of these models: ${offered.join(', ')}.`, 'unknown-model');
    }
    await this.#request('session/set_config_option', {
      sessionId: this.#client.sessionId,
      configId: 'model',
      value: request.model,
    });
    this.model = request.model;
  }

  #request<Method extends AgentRequestMethod>(
    method: Method,
    params: AgentRequestParamsByMethod[Method],
    deadline: keyof Settings['acp'] & `${string}_ms` = 'session_new_timeout_ms',
  ): Promise<AgentRequestResponsesByMethod[Method]> {
    const { signal } = this.#live;
    signal.throwIfAborted();
    const limitMs = this.#run.settings[deadline];
    const message = `Devin timed out: it did not answer ${method} in ${limitMs} ms. [acp] ${deadline} is that limit.`;
    const stop = () => this.#live.stop({ category: 'timeout', reason: 'timeout', message, exitCode: 124 });
    const timer = setTimeout(stop, limitMs);
    return new Promise<AgentRequestResponsesByMethod[Method]>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason), { once: true });
      this.#agent.request(method, params).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
  }
}

function ifMethodNotFound<T>(fallback: () => Promise<T>): (error: unknown) => Promise<T> {
  return (error) =>
    error instanceof RequestError && error.code === METHOD_NOT_FOUND ? fallback() : Promise.reject(error);
}

function currentOf({ configOptions }: LoadSessionResponse, id: string): string | undefined {
  const value = configOptions?.find((option) => option.id === id)?.currentValue;
  return typeof value === 'string' ? value : undefined;
}

function choicesOf({ configOptions }: LoadSessionResponse, id: string): string[] {
  const option = configOptions?.find((known) => known.id === id);
  if (option?.type !== 'select') return [];
  return option.options.flatMap((choice) => ('value' in choice ? [choice] : choice.options)).map(({ value }) => value);
}
