import { useState } from 'preact/hooks';
import type { Launch } from '../../js/web/protocol.js';

const STORAGE_KEY = 'devin-ledger.v1.acuUsdRate';

export interface Rate {
  value: number | undefined;
  set(value: number | undefined): void;
}

/**
 * The dollars per ACU that the user typed, which this browser remembers. `--rate` and the config come first.
 * A rate that is typed in the demo is the demo's alone.
 */
export function useRate(launch: Launch | undefined, isDemo: boolean): Rate {
  const remembered = () => (launch?.hasConfiguredRate ? undefined : storedRate());
  const [own, setOwn] = useState(() => launch?.options.acuUsdRate ?? remembered());
  const [inDemo, setInDemo] = useState(launch?.options.acuUsdRate);
  const set = (value: number | undefined) => {
    setOwn(value);
    withStorage((storage) => (value ? storage.setItem(STORAGE_KEY, String(value)) : storage.removeItem(STORAGE_KEY)));
  };
  return isDemo ? { value: inDemo, set: setInDemo } : { value: own, set };
}

function storedRate(): number | undefined {
  const rate = Number(withStorage((storage) => storage.getItem(STORAGE_KEY)));
  return rate > 0 && Number.isFinite(rate) ? rate : undefined;
}

/** A browser may be set to refuse storage. The rate then lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
