// One session's text stays in the worker. The page gets an outline, and the text of one step at a time.

import type { ExplainedCall, ExplainSettings, Explanation } from '../../js/generated/types.js';
import type { Ledger } from '../../js/ledger.js';
import type { ByteSource, DatabaseFiles, LiveDatabase } from '../../js/sources.js';
import type { Input } from './inputs.js';
import { changedFile, pickedSource } from './picked-source.js';
import { servedDatabase, servedFile } from './served-source.js';
import { tellingArgument } from './tool-arguments.js';

const GIST_LENGTH = 200;

export type OutlineCall = Omit<ExplainedCall, 'message' | 'reasoning' | 'preceding' | 'toolCalls'> & {
  gist: string;
  tools: { name: string; gist: string }[];
};
export type Outline = Omit<Explanation, 'calls'> & {
  calls: OutlineCall[];
  /** Is new each time that a session is read. */
  opening: number;
};

/** The indexes of what has some text. */
export interface Matches {
  turns: number[];
  calls: number[];
}

export function explainFromInputs(ledger: Ledger, key: string, inputs: Input[], options: ExplainSettings): Explanation {
  const paths = new Set(ledger.explain(key, { top: 1 }).session.paths);
  const needed = inputs.filter(({ path }) => paths.has(path));
  const changed = new Set<string | null>();
  const read = (file: File, path: string) => pickedSource(file, { onRefused: () => changed.add(path) });
  const files = new Map<string, ByteSource>();
  const databases = new Map<string, DatabaseFiles | LiveDatabase>();
  for (const { path, isDatabase, picked } of needed) {
    if (!isDatabase) files.set(path, picked ? read(picked.main, path) : servedFile(path));
    else if (!picked) databases.set(path, servedDatabase(path));
    else databases.set(path, { main: read(picked.main, path), wal: picked.wal && read(picked.wal, path) });
  }
  const explanation = ledger.explain(key, { ...options, files, databases });
  const diagnostics = [
    ...[...changed].map((path) => changedFile(String(path), 'its text cannot be shown')),
    ...explanation.diagnostics.filter(({ path }) => !changed.has(path)),
  ];
  return { ...explanation, diagnostics };
}

let openings = 0;

export class OpenSession {
  readonly explanation: Explanation;

  constructor(explanation: Explanation) {
    this.explanation = explanation;
  }

  outline(): Outline {
    const { turns, calls } = this.explanation;
    return {
      ...this.explanation,
      opening: ++openings,
      turns: turns.map((turn) => ({ ...turn, prompt: turn.prompt && gistOf(turn.prompt) })),
      calls: calls.map(({ message, reasoning, preceding: _, toolCalls, ...call }) => ({
        ...call,
        gist: gistOf(message || reasoning || ''),
        tools: toolCalls.map((tool) => ({ name: tool.name, gist: gistOf(tellingArgument(tool.arguments ?? '')) })),
      })),
    };
  }

  find(text: string): Matches {
    const wanted = text.toLowerCase();
    const has = (...texts: (string | null)[]) => texts.some((own) => own?.toLowerCase().includes(wanted));
    const isMatch = ({ message, reasoning, model, toolCalls }: ExplainedCall) =>
      has(message, reasoning, model) || toolCalls.some((tool) => has(tool.name, tool.arguments, tool.result));
    return {
      turns: this.explanation.turns.filter(({ prompt }) => has(prompt)).map(({ index }) => index),
      calls: this.explanation.calls.filter(isMatch).map(({ index }) => index),
    };
  }
}

function gistOf(text: string): string {
  return text.trimStart().slice(0, GIST_LENGTH).replace(/\s+/g, ' ');
}
