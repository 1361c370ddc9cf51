// A session's text in the form that the page shows. The search reads the same form, so it finds what the user sees.

import stripAnsi from 'strip-ansi';
import type { ExplainedCall, ExplainedToolCall, Turn } from '../../js/generated/types.js';
import { namedArguments } from './tool-arguments.js';

export type ShownTool = Omit<ExplainedToolCall, 'arguments'> & { arguments: [name: string, text: string][] | null };
export type ShownCall = Omit<ExplainedCall, 'toolCalls'> & { toolCalls: ShownTool[] };

export function shownCall(call: ExplainedCall): ShownCall {
  return {
    ...call,
    preceding: call.preceding.map((message) => ({ ...message, text: plain(message.text) })),
    reasoning: plain(call.reasoning),
    message: plain(call.message),
    toolCalls: call.toolCalls.map((tool) => ({
      ...tool,
      arguments:
        tool.arguments === null ? null : namedArguments(tool.arguments).map(([name, text]) => [name, stripAnsi(text)]),
      result: plain(tool.result),
    })),
  };
}

export function shownTurn(turn: Turn): Turn {
  return { ...turn, prompt: plain(turn.prompt) };
}

/** Every text that an open step shows. */
export function textsOf({ model, subagent, preceding, reasoning, message, toolCalls }: ShownCall): (string | null)[] {
  const ofTools = toolCalls.flatMap((tool) => [tool.name, ...(tool.arguments ?? []).flat(), tool.result]);
  return [model, subagent, ...preceding.map(({ text }) => text), reasoning, message, ...ofTools];
}

/** Leaves out a terminal's colour codes. */
function plain(text: string | null): string | null {
  return text && stripAnsi(text);
}
