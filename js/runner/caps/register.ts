// The runs on this machine that may share a budget, one file each, so that those of different processes see each other.

import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import type { Activity } from '../../generated/internal/Activity.js';
import type { OtherRun } from '../../generated/internal/OtherRun.js';
import type { Spend } from '../../generated/internal/Spend.js';
import { quietly, stampOf, statsOf } from '../../node/files.js';
import { budgetedRunsFolder } from '../../node/locations.js';
import { isKnownDead, newServer, type Server } from '../jobs/processes.js';
import { privateFolder, readRecord, writeRecord } from '../records.js';

const RENEW_MS = 5000;
/** A run whose file is not renewed for this long has lost its server. */
const LEASE_MS = 30_000;
/** How long what a run reported goes on counting, if Devin never stores it. */
const KEEP_MS = 3_600_000;

interface Entry extends Omit<OtherRun, 'isAhead'> {
  server: Server;
  hasEnded: boolean;
}

/** Changes when a run starts, reports or ends. */
export function registerStamp(): string {
  return stampOf(quietly(() => statsOf(budgetedRunsFolder())));
}

export class RunEntry {
  readonly #name: string;
  readonly #entry: Entry;
  readonly #onProblem: (error: unknown) => void;
  readonly #renewal = setInterval(() => quietly(() => utimesSync(this.#path, new Date(), new Date())), RENEW_MS);

  constructor(id: string, activity: Activity, onProblem: (error: unknown) => void) {
    [this.#name, this.#onProblem] = [`${id}.json`, onProblem];
    const startedAt = new Date().toISOString();
    this.#entry = { activity, startedAt, reported: null, server: newServer(), hasEnded: false };
    this.#save();
  }

  report(sessionId: string, reported: Spend): void {
    Object.assign(this.#entry, { reported, activity: { ...this.#entry.activity, sessionId } });
    this.#save();
  }

  /** Deletes the files that no longer count. */
  others(): OtherRun[] {
    const names = quietly(() => readdirSync(budgetedRunsFolder())) ?? [];
    return names.flatMap((name) => {
      const path = join(budgetedRunsFolder(), name);
      const isOther = name.endsWith('.json') && name !== this.#name;
      const entry = isOther && quietly(() => readRecord<Entry>(path, () => {}));
      if (!entry) return [];
      const { server, hasEnded, ...run } = entry;
      const ageMs = Date.now() - (quietly(() => statSync(path).mtimeMs) ?? 0);
      const isRunning = !hasEnded && ageMs < LEASE_MS && !isKnownDead(server);
      const isEarlier = run.startedAt + name < this.#entry.startedAt + this.#name;
      if (ageMs < KEEP_MS) return [{ ...run, isAhead: isRunning && isEarlier }];
      quietly(() => rmSync(path));
      return [];
    });
  }

  /** The file stays if the run has reported more calls than Devin has stored. */
  close(storedCalls = 0): void {
    if (this.#entry.hasEnded) return;
    this.#entry.hasEnded = true;
    clearInterval(this.#renewal);
    if ((this.#entry.reported?.calls ?? 0) > storedCalls) this.#save();
    else quietly(() => rmSync(this.#path));
  }

  get #path(): string {
    return join(budgetedRunsFolder(), this.#name);
  }

  #save(): void {
    try {
      privateFolder(budgetedRunsFolder());
      writeRecord(this.#path, this.#entry);
    } catch (error) {
      this.#onProblem(error);
    }
  }
}
