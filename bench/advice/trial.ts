// Asks for advice on a history with a planted waste, and compares it with what mending that waste really saves.

import type { Conversation } from '../../js/demo/conversation.js';
import { sessionFiles } from '../../js/demo/files.js';
import type { AdviceKind, Ledger } from '../../js/index.js';
import { dollarsOf, MODELS, ordinarySessions, PRICES, plantedSessions, type Size, WASTES } from './histories.js';

export interface Outcome {
  /** Its place in the advice, from 0, or -1 if it is not there. */
  place: number;
  /** The true saving, as a share of the history's cost. */
  share: number;
  /** The figure for the planted sessions over the true saving, less 1. */
  error: number | undefined;
}

/** Gives a ledger the ordinary sessions of a seed. Returns a function that tries one waste among them. */
export function trials(ledger: Ledger, seed: number): (kind: AdviceKind, size: Size) => Outcome {
  const add = (sessions: Conversation[]) => {
    const files = sessions.flatMap(sessionFiles);
    for (const { path, text } of files) ledger.addFile(path, text, { origin: 'trial' });
    return files;
  };
  ledger.configure({ prices: Object.fromEntries(MODELS.map((model) => [model, PRICES])) });
  add(ordinarySessions(seed));
  return (kind, size) => {
    const planted = plantedSessions(kind, size, seed, false);
    const saving = dollarsOf(planted) - dollarsOf(plantedSessions(kind, size, seed, true));
    const files = add(planted);
    const { advice, totals } = ledger.advice();
    for (const { path } of files) ledger.remove(path);
    const place = advice.findIndex(
      (it) => it.kind === kind && [it.subject, ...it.names].includes(WASTES[kind].subject),
    );
    const figure = advice[place]?.occurrences.reduce(
      (sum, it) => sum + (it.session.startsWith('planted') ? (it.usd ?? 0) : 0),
      0,
    );
    return { place, share: saving / (totals.estimatedUsd ?? Number.NaN), error: figure && figure / saving - 1 };
  };
}
