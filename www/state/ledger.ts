// The page's side of the ledger's worker.

import type { Remote } from 'comlink';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../js/errors.js';
import type { LedgerApi } from '../workers/ledger.worker.js';
import { startLedger } from '../workers/start.js';

const worker = startLedger();
export const compiledCore = worker.ask((ledger) => ledger.start());

export async function ask<Answer>(question: (ledger: Remote<LedgerApi>) => Promise<Answer>): Promise<Answer> {
  await compiledCore;
  return worker.ask(question);
}

export interface AnswerState<Answer> {
  /** The last answer, which stays on show while the next is worked out. */
  answer?: Answer | undefined;
  problem?: string;
  isStale: boolean;
}

const onUpdate = new Set<() => void>();

/** Reruns every query after a background update. Answers are not marked stale, so nothing flickers. */
export function askAllAgain(): void {
  for (const listener of onUpdate) listener();
}

function useUpdates(): number {
  const [updates, setUpdates] = useState(0);
  useLayoutEffect(() => {
    const listener = () => setUpdates((count) => count + 1);
    onUpdate.add(listener);
    return () => void onUpdate.delete(listener);
  }, []);
  return updates;
}

/**
 * Runs the query whenever `subject`'s JSON changes. Of several changes during one query, only the last is run. It also
 * reruns, without marking the answer stale, when `edition` changes or, if there is none, when the ledger does.
 */
export function useAnswer<Answer>(
  subject: unknown,
  question: (ledger: Remote<LedgerApi>) => Promise<Answer>,
  edition?: number,
): AnswerState<Answer> {
  const [key, updates] = [JSON.stringify(subject), useUpdates()];
  const [state, setState] = useState<{ key?: string; answer?: Answer; problem?: string }>({});
  const asking = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    asking.current = asking.current.then(async () => {
      if (!isWanted) return;
      const outcome = await ask(question).then(
        (answer) => ({ answer }),
        (error) => ({ problem: messageOf(error) }),
      );
      if (isWanted) setState({ key, ...outcome });
    });
    return () => {
      isWanted = false;
    };
  }, [key, edition ?? updates]);
  return { ...state, isStale: state.key !== key };
}
