import { useState } from 'preact/hooks';

const STORAGE_KEY = 'devin-ledger.v1.acuUsdRate';

export interface Rate {
  text: string;
  /** There is none while the text is empty, or is no rate. */
  value: number | undefined;
  set(text: string): void;
}

/** The dollars per ACU that the user typed, which this browser remembers. `given` comes from `--rate`. */
export function useRate(given: number | undefined): Rate {
  const [text, setText] = useState(() => String(given ?? withStorage((storage) => storage.getItem(STORAGE_KEY)) ?? ''));
  const value = /^\s*\d*\.?\d*\s*$/.test(text) && Number(text) > 0 ? Number(text) : undefined;
  const set = (typed: string) => {
    setText(typed);
    withStorage((storage) => (typed ? storage.setItem(STORAGE_KEY, typed) : storage.removeItem(STORAGE_KEY)));
  };
  return { text, value, set };
}

/** A browser may be set to refuse storage. The rate then lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
