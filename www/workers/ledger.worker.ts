// Holds the ledger, and answers the page's questions. Every figure on the page comes from the core through here.

import { expose } from 'comlink';
import { core, loadCore } from '../../js/core.js';
import { addDemo, demoFiles } from '../../js/demo/index.js';
import type {
  By,
  CompareOptions,
  Diagnostic,
  ExplainSettings,
  InputSummary,
  Report,
  ReportOptions,
  Settings,
} from '../../js/generated/types.js';
import { Ledger } from '../../js/ledger.js';
import { spanOf } from '../ui/dates.js';
import type { Batch, ReadInput } from './inputs.js';
import { explainFromInputs, OpenSession } from './open-session.js';
import { NOTHING_IN_FOLDER } from './plan.js';

export interface Choice {
  key: string;
  label: string;
}

/** What the ledger has, whatever the filters and the rate. Choices come with the most tokens first. */
export interface Contents {
  /** Is new with every change. */
  revision: number;
  isDemo: boolean;
  inputs: InputSummary[];
  hasInput: boolean;
  settings: Settings;
  projects: Choice[];
  models: Choice[];
  people: Choice[];
  /** What the last batch had to say of its files. */
  news: Diagnostic[];
}

const LACKS_WAL =
  'It came without its -wal file, so recent sessions may be missing. If there is one beside it, add that too. ' +
  'There is none once Devin has exited, and then nothing is missing.';

const REPLACES =
  'It takes the place of the one that you added before, which has changed since. ' +
  'If they are of two machines, add the other again too.';
/** Calls over fewer days than this are compared by the week, unless the user says otherwise. */
const MONTHLY_DAYS = 45;

let ledger: Ledger;
let demo: ReturnType<typeof demoFiles> | undefined;
let settings: Settings | undefined;
let accountPrices: unknown;
let opened: OpenSession | undefined;
let revision = 0;
const inputs = new Map<string, ReadInput>();
let notes: Diagnostic[] = [];

/** Makes a new ledger of the usage that was kept, since notes and the demo cannot be taken out of one. */
async function rebuild(): Promise<void> {
  await loadCore();
  ledger?.dispose();
  ledger = new Ledger();
  opened = undefined;
  if (demo) return addDemo(ledger, demo);
  if (settings) ledger.configure(settings);
  ledger.core.useAccountPrices(accountPrices);
  for (const { encoded, origin } of inputs.values()) ledger.core.add(core.CoreInput.decode(encoded), origin);
  for (const note of notes) ledger.note(note);
  for (const { path, lacksWal } of ledger.inputs()) {
    // The server looks for the file itself, but a user may have left it behind.
    if (lacksWal && inputs.get(path)?.picked)
      ledger.note({ severity: 'info', code: 'no-wal', path, message: LACKS_WAL });
  }
}

function contents(isNew: (diagnostic: Diagnostic) => boolean): Contents {
  const all = (by: By) => ledger.report({ by, includeHidden: true });
  const choices = ({ rows }: Report) =>
    rows.toSorted((one, other) => other.totalTokens - one.totalTokens).map(({ key, label }) => ({ key, label }));
  const models = all('model');
  const isNotable = ({ severity, code }: Diagnostic) => severity !== 'info' || code === 'no-wal';
  return {
    revision: ++revision,
    isDemo: demo !== undefined,
    inputs: ledger.inputs(),
    hasInput: ledger.core.hasInput(),
    settings: ledger.settings(),
    projects: choices(all('project')),
    models: choices(models),
    people: choices(all('person')),
    news: models.diagnostics.filter((diagnostic) => isNotable(diagnostic) && isNew(diagnostic)),
  };
}

function replacesDatabase({ path, isDatabase, picked }: ReadInput): boolean {
  const earlier = inputs.get(path)?.picked;
  return isDatabase && earlier !== undefined && earlier.main.lastModified !== picked?.main.lastModified;
}

const api = {
  /** Real files take the demo's place, and a file takes that of its earlier self. */
  async add(batch: Batch): Promise<Contents> {
    const paths = new Set([...batch.inputs, ...batch.notes].map(({ path }) => path));
    const isAnswered = ({ path }: Diagnostic) => paths.has(path) || paths.has(path?.replace(/-(wal|shm)$/, '') ?? null);
    const replacing = batch.inputs.filter(replacesDatabase);
    for (const input of batch.inputs) inputs.set(input.path, input);
    notes = [...notes.filter((note) => !isAnswered(note)), ...batch.notes];
    settings = batch.settings ?? settings;
    accountPrices = batch.accountPrices ?? accountPrices;
    demo = undefined;
    await rebuild();
    const added = contents(({ path }) => paths.has(path));
    const wasAllPassedOver = added.news.length === 0 && !added.inputs.some(({ path }) => paths.has(path));
    if (wasAllPassedOver && !batch.settings) {
      added.news.push({ severity: 'warning', code: 'empty-folder', path: null, message: NOTHING_IN_FOLDER });
    }
    for (const { path } of replacing) added.news.push({ severity: 'info', code: 'replaced', path, message: REPLACES });
    return added;
  },

  async showDemo(): Promise<Contents> {
    demo = demoFiles();
    await rebuild();
    return contents(() => false);
  },

  async clear(): Promise<void> {
    inputs.clear();
    [demo, notes] = [undefined, []];
    await rebuild();
  },

  report: (options: ReportOptions) => ledger.report(options),

  tables: (options: ReportOptions) => ({
    sessions: ledger.report({ ...options, by: 'session' }),
    projects: ledger.report({ ...options, by: 'project' }).rows,
    models: ledger.report({ ...options, by: 'model' }).rows,
    tools: ledger.report({ ...options, by: 'tool' }).rows,
    people: ledger.report({ ...options, by: 'person' }).rows,
  }),

  /** "This period" is that of the last call, so that files of some time ago have something to compare. */
  compare(options: CompareOptions) {
    const { timezone, includeHidden } = options;
    const { last, days } = spanOf(ledger.report({ by: 'session', timezone, includeHidden }).rows);
    const period = options.since ? undefined : (options.period ?? (days < MONTHLY_DAYS ? 'week' : 'month'));
    return { ...ledger.compare({ ...options, period, now: last }), period };
  },

  download(format: 'csv' | 'json', options: ReportOptions): Blob {
    if (format === 'csv') return new Blob([...ledger.lines('csv', options)], { type: 'text/csv' });
    return new Blob([JSON.stringify(ledger.report(options), null, 2), '\n'], { type: 'application/json' });
  },

  openSession(key: string, options: ExplainSettings) {
    opened = new OpenSession(
      demo
        ? ledger.explain(key, { ...options, files: demo.map(({ path, text }) => ({ path, content: text })) })
        : explainFromInputs(ledger, key, [...inputs.values()], options),
    );
    return opened.outline();
  },

  /** These two are of the session that was opened last. */
  call: (index: number) => opened?.explanation.calls[index],
  turn: (index: number) => opened?.explanation.turns[index],
  find: (text: string) => opened?.find(text),
};

export type LedgerApi = typeof api;
expose(api);
