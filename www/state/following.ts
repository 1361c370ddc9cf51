// Keeps the page up to date with `devin-ledger web`.

import { useEffect, useState } from 'preact/hooks';
import { ServerFailure } from '../workers/read-served.js';
import { ask } from './ledger.js';
import type { Loader } from './loading.js';
import { fetchUpdate, OtherServer } from './server.js';

/** An update is followed by a pause this many times as long as it took, so that the page has time for the user. */
const PAUSE_FACTOR = 3;
const MIN_PAUSE_MS = 500;
const RETRY_MS = 2000;

/** Why the page is not being updated. */
export interface Outage {
  /** When the page was last known to be up to date. */
  since: string;
  isOtherServer: boolean;
  /** What the server said, if it answered that it could not read. */
  failure: string | undefined;
}

/** A hidden page does not follow, since a browser has only six connections to one server for all its tabs. */
export function useFollowing(isWanted: boolean, loader: Loader, handoverKey: string | undefined): Outage | undefined {
  const [outage, setOutage] = useState<Outage>();
  const isVisible = useIsVisible();
  const [current] = useState({ at: Date.now() });

  async function follow(signal: AbortSignal): Promise<void> {
    const onCurrent = () => {
      current.at = Date.now();
    };
    for (let waits = false; !signal.aborted; ) {
      try {
        const after = await ask((ledger) => ledger.servedVersion());
        const update = await fetchUpdate({ after, waits, handoverKey, signal, onCurrent });
        const start = performance.now();
        if (update.version !== after) await loader.updateServed(after, update);
        setOutage(undefined);
        waits = true;
        await pause(MIN_PAUSE_MS / 2);
        // The worker answers in order, so this waits for the views' questions too.
        await ask((ledger) => ledger.servedVersion());
        await pause(Math.max((performance.now() - start - MIN_PAUSE_MS / 2) * PAUSE_FACTOR, MIN_PAUSE_MS / 2));
      } catch (error) {
        if (signal.aborted) return;
        const failure = error instanceof ServerFailure ? error.message : undefined;
        setOutage({ since: new Date(current.at).toISOString(), isOtherServer: error instanceof OtherServer, failure });
        waits = false;
        await pause(RETRY_MS);
      }
    }
  }

  useEffect(() => {
    const stopping = new AbortController();
    if (isWanted && isVisible) void follow(stopping.signal);
    return () => stopping.abort();
  }, [isWanted, isVisible]);
  return isWanted ? outage : undefined;
}

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const update = () => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', update);
    update();
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return isVisible;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
