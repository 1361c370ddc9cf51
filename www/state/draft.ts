// Keeps typed text apart from the applied value, so that an update never overwrites a field that is being edited.

import { useEffect, useRef, useState } from 'preact/hooks';
import { useOnNavigate } from './route.js';

const PAUSE_MS = 300;

export interface Draft<Value> {
  /** What was typed. While it is undefined, the field shows what is applied. */
  value: Value | undefined;
  /** Why it was not applied. */
  problem: string | undefined;
  /** It is applied after a pause. */
  type(value: Value): void;
  /** Applies it now, as when the field is left. A draft with a problem stays, so that it can be mended. */
  finish(): void;
}

/**
 * `apply` returns a problem if it refuses the value. `run` is what it passes to `navigate`: any other navigation, such
 * as Back, drops the draft.
 */
export function useDraft<Value>(
  run: string,
  apply: (value: Value) => string | undefined | Promise<string | undefined>,
): Draft<Value> {
  const [shown, setShown] = useState<{ value: Value; problem?: string | undefined }>();
  const current = useRef<{ value: Value; timer: ReturnType<typeof setTimeout> }>(undefined);
  const latestApply = useRef(apply);
  latestApply.current = apply;

  const drop = () => {
    clearTimeout(current.current?.timer);
    current.current = undefined;
    setShown(undefined);
  };
  const settle = async (isFinished: boolean) => {
    const typed = current.current;
    if (!typed) return;
    clearTimeout(typed.timer);
    const problem = await latestApply.current(typed.value);
    if (current.current !== typed) return;
    if (isFinished && !problem) drop();
    else setShown({ value: typed.value, problem });
  };
  useOnNavigate((navigation) => navigation.run === run || drop());
  useEffect(() => () => clearTimeout(current.current?.timer), []);

  return {
    value: shown?.value,
    problem: shown?.problem,
    type(value) {
      clearTimeout(current.current?.timer);
      current.current = { value, timer: setTimeout(() => settle(false), PAUSE_MS) };
      setShown({ value });
    },
    finish: () => void settle(true),
  };
}
