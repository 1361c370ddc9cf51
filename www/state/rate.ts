import { useState } from 'preact/hooks';
import type { Launch } from '../../js/web/protocol.js';

const STORAGE_KEY = 'devin-ledger.v1.acuUsdRate';

export interface Rate {
  text: string;
  /** Undefined unless the text is a positive number. */
  value: number | undefined;
  set(text: string): void;
}

/** The dollars per ACU that the user typed, which this browser remembers. `--rate` and the config come first. */
export function useRate(launch: Launch | undefined): Rate {
  const remembered = () => (launch?.hasConfiguredRate ? null : withStorage((storage) => storage.getItem(STORAGE_KEY)));
  const [text, setText] = useState(() => String(launch?.options.acuUsdRate ?? remembered() ?? ''));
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
