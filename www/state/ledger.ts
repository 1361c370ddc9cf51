// The page's side of the ledger's worker.

import type { Remote } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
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

/** Asks again whenever `subject`, as JSON, changes. Of several changes during one question, only the last is asked. */
export function useAnswer<Answer>(
  subject: unknown,
  question: (ledger: Remote<LedgerApi>) => Promise<Answer>,
): AnswerState<Answer> {
  const key = JSON.stringify(subject);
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
  }, [key]);
  return { ...state, isStale: state.key !== key };
}
