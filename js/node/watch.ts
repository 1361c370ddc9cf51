// Follows Devin's files, and says what changes.

import { inSystemZone, withNow } from '../clock.js';
import { callCore, core } from '../core.js';
import { LedgerError } from '../errors.js';
import type { ReportOptions, Status, UsageEvent } from '../generated/types.js';
import { createLedger, type StatusOptions } from '../ledger.js';
import { ChangeFollower } from './changes.js';
import { type LocalLedger, type ReadOptions, readLedger } from './local-ledger.js';
import { statusAndKeepQuota } from './status.js';

export type WatchEvent = UsageEvent | { type: 'status'; status: Status };

/** What to read, as for `readLedger`, and which calls to follow, as for a report. */
export interface WatchOptions
  extends Pick<ReadOptions, 'paths' | 'cache' | 'onProgress' | 'wasm'>,
    Omit<StatusOptions, 'now'>,
    Pick<ReportOptions, 'since' | 'until'> {
  /** Ends the iteration, with no error. */
  signal?: AbortSignal | undefined;
  /** Adds a `status` event after each `totals`, and every 20 seconds, and keeps the readings of the quota. */
  status?: boolean | undefined;
  /** A ledger of `readLedger`'s to keep up to date, in place of `paths`. You can ask it anything, and must dispose of it. */
  ledger?: LocalLedger | undefined;
  /** Is called at the start and after every change, even one that the filters leave out. */
  onChange?: ((ledger: LocalLedger) => void) | undefined;
}

/** A status changes with time alone, so it is resent this often. It divides a minute, so a tick falls on midnight. */
const TICK_MS = 20_000;

/**
 * Yields the totals at the start and after every change, and before those each call that is new. Nothing is read or
 * queued while the caller is busy with an event, and no change is lost meanwhile.
 */
export async function* watchLedger(options: WatchOptions = {}): AsyncGenerator<WatchEvent, void, undefined> {
  const {
    signal,
    status,
    lastCalls,
    ledger: given,
    paths,
    cache,
    onProgress,
    onChange,
    wasm,
    ...filters
  } = inSystemZone(options);
  if (given && paths) throw new LedgerError('invalid-option', 'Give a ledger or paths, not both.');
  // Reject a bad filter before the slow read. `asModel` is checked later, as it needs the config's prices.
  const empty = await createLedger({ wasm });
  empty.report({ ...filters, asModel: undefined });
  empty.dispose();
  if (signal?.aborted) return;
  const ledger = given ?? (await readLedger({ paths, cache, onProgress, source: filters.source, lazy: true }));
  const { since: _since, until: _until, ...statusFilters } = filters;
  const [watch, changes] = [new core.CoreWatch(), new ChangeFollower(ledger)];
  try {
    given?.refresh();
    for (let [revision, tick] = [-1, -1]; !signal?.aborted; await changes.next(signal)) {
      const [lastRevision, lastTick] = [revision, tick];
      [revision, tick] = [ledger.revision, Math.floor(Date.now() / TICK_MS)];
      if (revision === lastRevision && tick === lastTick) continue;
      const report = withNow<ReportOptions>(filters);
      const hasChanged = revision !== lastRevision || callCore(() => watch.isNewDay(report));
      if (hasChanged) onChange?.(ledger);
      for (const event of hasChanged ? ledger.ask<UsageEvent[]>((inner) => watch.update(inner, report)) : []) {
        if (signal?.aborted) return;
        yield event;
      }
      if (status && !signal?.aborted) {
        yield { type: 'status', status: await statusAndKeepQuota(ledger, { ...statusFilters, lastCalls }) };
      }
      await ledger.keepArchive(true);
    }
  } finally {
    changes.close();
    watch.free();
    if (!given) ledger.dispose();
  }
}
