// Plays out a made-up session, and keeps its token counts true to its text.

import { DEMO_SETUP, type Setup } from './setup.js';

export interface ToolUse {
  name: string;
  arguments: Record<string, string>;
  result: string;
  exitCode?: number;
  /** Plays the subagent that this tool runs. */
  subagent?: { profile: string; play(): void };
}

export interface Reply {
  requestId: string;
  model: string;
  tokens: { input: number; output: number; cacheRead: number };
  acu: number | undefined;
  tools: (ToolUse & { id: string })[];
}

export interface Message {
  id: number;
  parent: number | null;
  role: 'system' | 'user' | 'assistant' | 'tool';
  time: Date;
  text: string;
  reply?: Reply;
  toolCallId?: string;
  exitCode?: number | undefined;
  /** The subagent that this is the result of, and its newest message. */
  subagent?: { profile: string; tip: number | null } | undefined;
}

export interface SessionPlan {
  id: string;
  title: string;
  project: string;
  model: string;
  start: Date;
  /** Some accounts record no ACUs. */
  recordsAcus: boolean;
  hidden?: boolean;
  /** What it is sent before the first prompt, and how many tokens that is. Default: the demo's. */
  setup?: Setup & { tokens: number };
  /** How its model counts a text. */
  tokensIn?: (text: string) => number;
}

const SYSTEM_TOKENS = 13_400;
const SUBAGENT_SYSTEM_TOKENS = 6200;
const CACHE_LIFE_MS = 5 * 60_000;
const ACUS_PER_MILLION = { input: 2.2, output: 11, cacheRead: 0.22 };

export class Conversation {
  readonly plan: SessionPlan;
  readonly messages: Message[] = [];
  /** The newest message of the live conversation. */
  tip: number | null = null;
  #now: number;
  readonly setup: Setup & { tokens: number };
  readonly #tokensIn: (text: string) => number;
  #context = 0;
  #cached = { tokens: 0, at: 0 };

  constructor(plan: SessionPlan) {
    this.plan = plan;
    this.#now = plan.start.getTime();
    this.setup = plan.setup ?? { ...DEMO_SETUP, tokens: SYSTEM_TOKENS };
    this.#tokensIn = plan.tokensIn ?? ((text) => Math.ceil(text.length / 3.6));
    this.#begin();
  }

  /** The live conversation, oldest first. */
  get chain(): Message[] {
    const chain: Message[] = [];
    for (let at = this.messages[this.tip ?? -1]; at; at = this.messages[at.parent ?? -1]) chain.unshift(at);
    return chain;
  }

  loseCache(): void {
    this.#cached.tokens = 0;
  }

  wait(seconds: number): void {
    this.#now += seconds * 1000;
  }

  prompt(text: string): void {
    this.#append('user', text);
    this.#context += this.#tokensIn(text);
  }

  reply(text: string, thinkingTokens: number, uses: ToolUse[] = [], model = this.plan.model): void {
    this.wait(2 + Math.round(thinkingTokens / 60));
    const requestId = `demo-${this.plan.id}-${this.messages.length}`;
    const cacheRead = this.#now - this.#cached.at < CACHE_LIFE_MS ? this.#cached.tokens : 0;
    const output = thinkingTokens + this.#tokensIn(text);
    const tokens = { input: this.#context - cacheRead, output, cacheRead };
    const { input: perInput, output: perOutput, cacheRead: perRead } = ACUS_PER_MILLION;
    const acu = Math.round(tokens.input * perInput + output * perOutput + cacheRead * perRead) / 1e6;
    const tools = uses.map((use, index) => ({ ...use, id: `${requestId}-${index}` }));
    const reply = { requestId, model, tokens, acu: this.plan.recordsAcus ? acu : undefined, tools };
    this.#append('assistant', text, { reply });
    this.#cached = { tokens: this.#context - (this.#context % 32), at: this.#now };
    this.#context += output;
    for (const { id, result, exitCode, subagent } of tools) {
      const ran = subagent && { profile: subagent.profile, tip: this.#aside(() => this.#delegate(subagent.play)) };
      this.wait(3);
      this.#append('tool', result, { toolCallId: id, exitCode, subagent: ran });
      this.#context += this.#tokensIn(result);
    }
  }

  /** Plays `branch`, and goes back to before it, as /revert does. */
  reverted(branch: () => void): void {
    this.#aside(branch);
  }

  /** Has the context summarised, and goes on from the summary under a new root. */
  compact(summary: string): void {
    this.reply(summary, 1800, [], 'compactor');
    this.#begin();
    [this.#context, this.#cached.tokens] = [this.setup.tokens + 1900, this.setup.tokens - 200];
    this.#append('system', `You are continuing work from a previous conversation thread. ${summary}`);
  }

  #begin(): void {
    [this.tip, this.#context] = [null, this.setup.tokens];
    for (const text of this.setup.messages) this.#append('system', text);
  }

  /** Runs `play`, and then restores the conversation. Returns the last message that `play` added. */
  #aside(play: () => void): number | null {
    const [tip, context, cached] = [this.tip, this.#context, this.#cached.tokens];
    play();
    const last = this.tip;
    [this.tip, this.#context, this.#cached.tokens] = [tip, context, cached];
    return last;
  }

  /** A subagent has a root and a context of its own. */
  #delegate(play: () => void): void {
    [this.tip, this.#context, this.#cached.tokens] = [null, SUBAGENT_SYSTEM_TOKENS, 0];
    this.#append('system', 'You are a subagent. (Synthetic demo data.)');
    play();
  }

  #append(role: Message['role'], text: string, more: Partial<Message> = {}): void {
    const id = this.messages.length;
    this.messages.push({ id, parent: this.tip, role, time: new Date(this.#now), text, ...more });
    this.tip = id;
  }
}
