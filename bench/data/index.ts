// The benchmark's Devin folders, each in a home folder of its own, and their true totals. They are made once.

import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { cacheFolder } from '../../js/node/locations.js';
import { type Call, callsFrom, sessions } from './sessions.js';
import { Store } from './store.js';

export const BENCH_FOLDER = `${cacheFolder()}-bench`;

export interface Shape {
  sessions: number;
  /** Without it, most sessions are in both stores, and some transcripts are compacted. */
  only?: 'database' | 'transcripts';
  /** How many of the last sessions are in the WAL alone. */
  inWal?: number;
  /** Tells a folder that calls are added to from one of the same shape that stays as it is. */
  name?: string;
}

export class Dataset {
  readonly home: string;
  readonly folder: string;
  truth = { calls: 0, inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheCreationTokens: 0, acu: 0 };
  readonly #truthPath: string;
  #writer: Store | undefined;

  constructor(shape: Shape) {
    this.home = join(BENCH_FOLDER, Object.values(shape).join('-'));
    this.folder = join(this.home, '.local', 'share', 'devin', 'cli');
    this.#truthPath = join(this.home, 'truth.json');
    if (existsSync(this.#truthPath)) this.truth = JSON.parse(readFileSync(this.#truthPath, 'utf8'));
    else this.#generate(shape);
  }

  /** Adds a call to one session as a running Devin does: it stays in the WAL until `checkpoint`. */
  addCall(): void {
    this.#writer ??= new Store(this.folder);
    this.#writer.database.pragma('journal_mode = WAL');
    const calls = callsFrom(Date.now(), 1).map((call) => ({ ...call, id: crypto.randomUUID() }));
    this.#writer.addMessages('session-100', calls);
    this.#count(calls);
    this.#saveTruth();
  }

  /** Moves the WAL's pages into the database, as Devin does on exit. */
  checkpoint(): void {
    this.#writer?.database.close();
    this.#writer = undefined;
  }

  #generate({ sessions: count, only, inWal = 0 }: Shape): void {
    console.error(`Generating ${this.home}`);
    rmSync(this.home, { recursive: true, force: true });
    mkdirSync(this.home, { recursive: true });
    const store = new Store(this.folder);
    for (const session of sessions(count)) {
      const { id, number, calls } = session;
      if (number === count - inWal) store.database.exec('PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0');
      const isStored = only ? only === 'database' : number % 20 !== 2;
      const isExported = only ? only === 'transcripts' : number % 20 !== 9;
      store.addRow(session);
      if (isStored) store.addMessages(id, calls);
      if (isExported) store.writeTranscript(id, calls.slice(isStored && number % 4 === 0 ? calls.length >> 1 : 0));
      if (!session.isHidden) this.#count(session.ownCalls);
    }
    // Closing folds the WAL into the database, so both are put back as they were.
    const kept = inWal > 0 ? [store.database.name, `${store.database.name}-wal`] : [];
    for (const path of kept) copyFileSync(path, `${path}.kept`);
    store.database.close();
    for (const path of kept) renameSync(`${path}.kept`, path);
    this.#saveTruth();
    // Writing gigabytes back to disk would otherwise slow the first runs.
    execaSync`sync`;
  }

  #count(calls: Call[]): void {
    for (const call of calls) {
      this.truth.calls += 1;
      this.truth.inputTokens += call.input;
      this.truth.outputTokens += call.output;
      this.truth.cacheReadTokens += call.cacheRead;
      this.truth.cacheCreationTokens += call.cacheWrite;
      this.truth.acu += Math.fround(call.microAcu / 1e6);
    }
  }

  #saveTruth(): void {
    writeFileSync(this.#truthPath, JSON.stringify(this.truth));
  }
}
