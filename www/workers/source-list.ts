// The user's sources, and a ledger that always holds exactly their inputs. The last change can be undone.

import { core } from '../../js/core.js';
import type { Diagnostic, Report } from '../../js/generated/types.js';
import { Ledger } from '../../js/ledger.js';
import type { ServedConfig } from '../../js/web/protocol.js';
import { matchesOf } from './companions.js';
import type { ReadInput, Source } from './inputs.js';

const LACKS_WAL =
  'It came without its -wal file, so recent sessions may be missing. If there is one beside it, add that too. ' +
  'There is none once Devin has exited, and then nothing is missing.';

export interface SourceSummary extends Pick<Source, 'path' | 'kind'> {
  /** How many of Devin's files it has. */
  files: number;
  hasPrices: boolean;
  warnings: Diagnostic[];
  /** For a companion file: the databases that it may belong to. */
  databases: { path: string; modifiedAt: number }[];
  /** Whether it came or changed with the last change. */
  isNew: boolean;
}

export class SourceList {
  readonly ledger = new Ledger();
  /** What is wrong with the files of the quota. */
  quotaNotes: Diagnostic[] = [];
  #sources: Source[] = [];
  #before: Source[] = [];
  #servedPrices: unknown;

  get sources(): readonly Source[] {
    return this.#sources;
  }

  get inputs(): ReadInput[] {
    return inputsOf(this.#sources);
  }

  /** It stays in force if the served source is removed. */
  configure({ settings, accountPrices, repositories, notes, quotaReadings, quotaNotes }: ServedConfig): void {
    this.ledger.configure(settings);
    this.#servedPrices = accountPrices;
    this.ledger.core.useRepositories(repositories);
    this.ledger.core.clearNotes();
    for (const note of notes) this.ledger.note(note);
    this.ledger.core.clearQuota();
    this.ledger.addQuota('quota.json', quotaReadings);
    this.quotaNotes = quotaNotes;
  }

  get served(): Source | undefined {
    return this.#sources.find(({ kind }) => kind === 'served');
  }

  /** Starts a change, which may have several steps. `undo` goes back to here. */
  begin(): void {
    this.#before = this.#sources;
  }

  undo(): void {
    this.#set(this.#before);
  }

  isNew(source: Source): boolean {
    return !this.#before.includes(source);
  }

  /**
   * Sources with the same name may be from different machines, so a new one replaces an old one only if no usage is
   * lost. Returns the messages to show.
   */
  add(added: Source[]): string[] {
    const pairs = added.flatMap((source) =>
      this.#sources
        .filter((old) => old.name === source.name && !old.companion)
        .map((old) => ({ old, source, isReplaced: old.kind === 'served' || covers(source, old) })),
    );
    const replaced = new Set(pairs.filter(({ isReplaced }) => isReplaced).map(({ old }) => old));
    this.#set([...this.#sources.filter((old) => !replaced.has(old)), ...added]);
    const priced = added.filter(hasPrices).map(({ path }) => `${path} has your account's prices, for estimates.`);
    const paired = pairs
      .filter(({ old, source }) => old.path !== source.path && (source.inputs.length > 0 || !hasPrices(source)))
      .map(({ old, source, isReplaced }) =>
        isReplaced
          ? `${source.path} has every call of ${old.path}, and took its place.`
          : `${source.path} was added beside ${old.path}. A call that is in both counts once.`,
      );
    return [...paired, ...priced];
  }

  remove(paths: string[]): void {
    this.#set(this.#sources.filter(({ path }) => !paths.includes(path)));
  }

  /** Puts a new reading of an input in the place of the old one. */
  replaceInput(read: ReadInput): void {
    const isOld = ({ path }: ReadInput) => path === read.path;
    const updated = (source: Source) => ({ ...source, inputs: source.inputs.map((old) => (isOld(old) ? read : old)) });
    this.#set(this.#sources.map((source) => (source.inputs.some(isOld) ? updated(source) : source)));
  }

  /** Applies an update from the server. It is not an undo step, and `undo` does not revert it. */
  update(old: Source, source: Source): void {
    const swapped = (sources: Source[]) => sources.map((other) => (other === old ? source : other));
    this.#before = swapped(this.#before);
    this.#set(swapped(this.#sources));
  }

  /** `diagnostics` are the ledger's. */
  summaries(diagnostics: Diagnostic[]): SourceSummary[] {
    const lacksWal = new Set(this.ledger.inputs().flatMap(({ path, lacksWal }) => (lacksWal ? path : [])));
    const warnings = diagnostics.filter(({ severity }) => severity !== 'info');
    return this.#sources.map((source) => {
      const { path, kind, inputs, companion } = source;
      const paths = new Set<string | null>(inputs.map(({ path }) => path));
      const databases = matchesOf(source, this.#sources);
      // Mention a missing WAL only for picked files. The server finds the WAL by itself.
      const noWal = inputs
        .filter(({ path, picked }) => picked && lacksWal.has(path))
        .map(({ path }): Diagnostic => ({ severity: 'info', code: 'no-wal', path, message: LACKS_WAL }));
      const waiting = companion && databases.length === 0 ? [companion.note] : [];
      return {
        path,
        kind,
        files: inputs.filter(({ isDevins }) => isDevins).length,
        hasPrices: hasPrices(source),
        warnings: [...warnings.filter(({ path }) => paths.has(path)), ...noWal, ...waiting],
        databases: databases.map(({ path, picked }) => ({ path, modifiedAt: picked.main.lastModified })),
        isNew: this.isNew(source),
      };
    });
  }

  /** What each source would count by itself, by its path. */
  callCounts(): Map<string, number> {
    return new Map(this.#sources.map((source) => [source.path, reportOf([source]).totals.calls]));
  }

  #set(sources: Source[]): void {
    const [had, has] = [new Set(this.inputs), new Set(inputsOf(sources))];
    for (const input of had) if (!has.has(input)) this.ledger.remove(input.path);
    for (const input of has) if (!had.has(input)) put(this.ledger, input);
    this.ledger.core.useAccountPrices(this.#servedPrices);
    for (const { path, bytes } of sources.flatMap(({ prices = [] }) => prices))
      this.ledger.addAccountPrices(path, bytes);
    this.#sources = sources;
  }
}

/** Whether it has any of Devin's files, or a part of a database. A new database has even its tables in the WAL. */
export function isOfUse(source: Source): boolean {
  const isKept = ({ isDevins, isDatabase, onlyIfFamiliar }: ReadInput) => isDevins || (isDatabase && !onlyIfFamiliar);
  return source.companion !== undefined || hasPrices(source) || source.inputs.some(isKept);
}

function hasPrices({ prices = [] }: Source): boolean {
  return prices.length > 0;
}

/** Whether `source` has all the usage of `old`. False for a database with no calls, whose WAL may yet be added. */
function covers(source: Source, old: Source): boolean {
  if (!isOfUse(old)) return true;
  if (hasPrices(old) && !hasPrices(source)) return false;
  const usageOf = (...sources: Source[]) => JSON.stringify(reportOf(sources, true).rows);
  return reportOf([old], true).totals.calls > 0 && usageOf(source, old) === usageOf(source);
}

function reportOf(sources: Source[], includeHidden = false): Report {
  const ledger = new Ledger();
  try {
    for (const input of inputsOf(sources)) put(ledger, input);
    return ledger.report({ by: 'person', includeHidden });
  } finally {
    ledger.dispose();
  }
}

function put(ledger: Ledger, { path, encoded, origin }: ReadInput): void {
  for (const [index, part] of encoded.entries()) {
    if (index === 0) ledger.core.replace(path, core.CoreInput.decode(part), origin);
    else ledger.core.add(core.CoreInput.decode(part), origin);
  }
}

function inputsOf(sources: Source[]): ReadInput[] {
  return sources.flatMap(({ inputs }) => inputs);
}
