// One session's text stays in the worker. The page gets an outline, and the text of one step at a time.

import stripAnsi from 'strip-ansi';
import type { ExplainedCall, ExplainSettings, Explanation, Finding, Turn } from '../../js/generated/types.js';
import type { Ledger } from '../../js/ledger.js';
import { hasMatch } from '../ui/search-pattern.js';
import type { Input } from './inputs.js';
import { type ShownCall, shownCall, shownTurn, textsOf } from './shown-text.js';
import { inputsOf, withText } from './text-inputs.js';
import { mainArgument } from './tool-arguments.js';

const GIST_LENGTH = 200;

export type OutlineCall = Omit<ExplainedCall, 'message' | 'reasoning' | 'preceding' | 'toolCalls'> & {
  gist: string;
  tools: { name: string; gist: string; resultTokens: number | null }[];
};
/** `gist` is of the tool call that it is about, if any. */
export type OutlineFinding = Finding & { gist: string };
export type Outline = Omit<Explanation, 'calls' | 'findings'> & {
  calls: OutlineCall[];
  findings: OutlineFinding[];
  /** Changes each time that a session is read. */
  opening: number;
};

/** The indexes of the turns and calls that match a search. */
export interface Matches {
  turns: number[];
  calls: number[];
}

export function explainFromInputs(ledger: Ledger, key: string, inputs: Input[], options: ExplainSettings): Explanation {
  const needed = inputsOf(ledger, key, inputs);
  return withText(needed, 'its text cannot be shown', (text) => ledger.explain(key, { ...options, ...text }));
}

let openings = 0;

export class OpenSession {
  readonly #explanation: Explanation;
  #callTexts: (string | null)[][] | undefined;

  constructor(explanation: Explanation) {
    this.#explanation = explanation;
  }

  outline(): Outline {
    const { turns, calls, findings } = this.#explanation;
    const toolOf = ({ inherited, call, toolCall }: Finding) => inherited ?? calls[call]?.toolCalls[toolCall ?? -1];
    return {
      ...this.#explanation,
      opening: ++openings,
      findings: findings.map((finding) => ({
        ...finding,
        gist: gistOf(mainArgument(toolOf(finding)?.arguments ?? '')),
      })),
      turns: turns.map((turn) => ({ ...turn, prompt: turn.prompt && gistOf(turn.prompt) })),
      calls: calls.map(({ message, reasoning, preceding: _, toolCalls, ...call }) => ({
        ...call,
        gist: gistOf(message || reasoning || ''),
        tools: toolCalls.map(({ name, resultTokens, arguments: json }) => ({
          name,
          resultTokens,
          gist: gistOf(mainArgument(json ?? '')),
        })),
      })),
    };
  }

  call(index: number): ShownCall | undefined {
    const call = this.#explanation.calls[index];
    return call && shownCall(call);
  }

  turn(index: number): Turn | undefined {
    const turn = this.#explanation.turns[index];
    return turn && shownTurn(turn);
  }

  find(pattern: RegExp): Matches {
    const { turns, calls } = this.#explanation;
    this.#callTexts ??= calls.map((call) => textsOf(shownCall(call)));
    return {
      turns: turns.filter((turn) => hasMatch(shownTurn(turn).prompt, pattern)).map(({ index }) => index),
      calls: this.#callTexts.flatMap((texts, index) => (texts.some((text) => hasMatch(text, pattern)) ? index : [])),
    };
  }
}

function gistOf(text: string): string {
  return stripAnsi(text.trimStart().slice(0, GIST_LENGTH)).replace(/\s+/g, ' ');
}
