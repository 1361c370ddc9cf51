// Holds the ledger, and answers the page's questions. Every figure on the page comes from the core through here.

import { expose } from 'comlink';
import { core, loadCore } from '../../js/core.js';
import { addDemo, demoFiles } from '../../js/demo/index.js';
import { parseDollars } from '../../js/dollars.js';
import type {
  CompareOptions,
  Diagnostic,
  ExplainSettings,
  InputSummary,
  PromptMatches,
  ReportOptions,
  Settings,
} from '../../js/generated/types.js';
import { Ledger, type ReportBy, type RowBy, type StatusOptions } from '../../js/ledger.js';
import { statementHtml } from '../../js/statement/index.js';
import type { TextInputs } from '../../js/text-inputs.js';
import type { ServedConfig } from '../../js/web/protocol.js';
import { type Choices, DIMENSIONS, type Dimension } from '../state/dimensions.js';
import { spanOf } from '../ui/dates.js';
import { choicesIn } from './choices.js';
import { certainJoins, type Join, joined } from './companions.js';
import type { ReadInput, Source } from './inputs.js';
import { explainFromInputs, OpenSession } from './open-session.js';
import { type ServedUpdate, updated } from './read-served.js';
import { useServer } from './served-source.js';
import { isOfUse, SourceList, type SourceSummary } from './source-list.js';
import { inputsOf, withText } from './text-inputs.js';

/** What the ledger has, whatever the filters and the rate. */
export interface Contents extends Choices {
  /** Changes with each change by the user, but not with updates from the server. */
  revision: number;
  isDemo: boolean;
  inputs: InputSummary[];
  hasInput: boolean;
  sessionCount: number;
  settings: Settings;
  /** Those that calls can be repriced at. */
  pricedModels: string[];
  /** The user's own, even while the demo is shown. */
  sources: SourceSummary[];
}

/** Each cause has its subjects as its parts. */
export type CausesReport = Omit<ReportBy<'cause'>, 'rows'> & {
  rows: (Omit<RowBy<'cause'>, 'parts'> & { parts: RowBy<'subject'>[] })[];
};

/** Calls over fewer days than this are compared by the week, unless the user says otherwise. */
const MONTHLY_DAYS = 45;
const SEARCH_SLICE_MS = 300;

let own: SourceList;
let demo: { ledger: Ledger; files: ReturnType<typeof demoFiles> } | undefined;
let opened: OpenSession | undefined;
let revision = 0;

/** The ledger that is on show. */
const ledger = () => demo?.ledger ?? own.ledger;
const demoTexts = () => demo?.files.map(({ path, text }) => ({ path, content: text }));

function contents(): Contents {
  revision += 1;
  return currentContents();
}

function currentContents(): Contents {
  const whole = (of: Ledger) => of.report({ by: 'person', includeHidden: true });
  const shown = whole(ledger());
  return {
    revision,
    isDemo: demo !== undefined,
    inputs: ledger().inputs(),
    hasInput: ledger().core.hasInput(),
    sessionCount: shown.totals.sessions,
    settings: ledger().settings(),
    ...choicesIn(ledger()),
    pricedModels: ledger().pricedModels(),
    sources: own.summaries((demo ? whole(own.ledger) : shown).diagnostics),
  };
}

/** Following `devin-ledger web`. */
const following = {
  useServer,
  servedVersion: () => own.served?.version ?? '',

  /** An update is dropped unless it was made for the version that is here, which the user may have removed since. */
  updateServed(after: string, update: ServedUpdate): Contents {
    const { served } = own;
    if (served?.version === after) {
      if (update.config) own.configure(update.config);
      own.update(served, { ...served, inputs: updated(served.inputs, update), version: update.version });
    }
    return currentContents();
  },

  quota(options: StatusOptions) {
    if (demo || !own.served) return undefined;
    const { quota, now, timezone } = own.ledger.status(options);
    return { quota, now, timezone, notes: own.quotaNotes };
  },
};

/** A change of the sources is `begin`, any of the steps after it, and then `contents`. */
const changes = {
  begin: () => own.begin(),
  undo: () => own.undo(),

  add: (sources: Source[]) => ({
    outcomes: own.add(sources),
    isOfUse: sources.some(isOfUse),
    joins: certainJoins(own.sources),
  }),

  addServed(source: Source, config: ServedConfig | undefined): Diagnostic[] {
    if (config) own.configure(config);
    own.add([source]);
    return config?.notes.filter(({ severity }) => severity !== 'info') ?? [];
  },

  remove: (paths: string[]) => own.remove(paths),

  /** The page calls `toJoin`, reads the database again with its companion, and then calls `join`. */
  toJoin: (join: Join) => joined(join, own.sources),
  join({ companion }: Join, database: ReadInput): void {
    own.remove([companion]);
    own.replaceInput(database);
  },
};

const api = {
  ...changes,
  ...following,
  contents,

  /** Call this first. Resolves to the compiled core, for the reader workers. */
  async start(): Promise<WebAssembly.Module> {
    await loadCore();
    own = new SourceList();
    return core.compiledModule();
  },

  /** The demo has a ledger of its own, so it never mixes with the user's. */
  showDemo(isShown: boolean): Contents {
    demo?.ledger.dispose();
    demo = isShown ? { ledger: new Ledger(), files: demoFiles() } : undefined;
    if (demo) addDemo(demo.ledger, demo.files);
    return contents();
  },

  callCounts: () => own.callCounts(),

  /** Parses a rate as the command line does. Throws if it is invalid. */
  parseRate(typed: string): number | undefined {
    const acuUsdRate = parseDollars('The rate', typed);
    const empty = new Ledger();
    try {
      empty.report({ acuUsdRate });
      return acuUsdRate;
    } finally {
      empty.dispose();
    }
  },

  report: (options: ReportOptions) => ledger().report(options),

  tables: (options: ReportOptions, dimensions: Dimension[]) => ({
    // A report by branch also tells of the repositories that could not be read.
    diagnostics: ledger().report({ ...options, by: 'branch' }).diagnostics,
    sessions: ledger().report({ ...options, by: 'session' }),
    tools: ledger().report({ ...options, by: 'tool' }).rows,
    rowsBy: new Map(dimensions.map((by) => [by, ledger().report({ ...options, by }).rows])),
  }),

  causes: (options: ReportOptions) => ({
    report: ledger().report({ ...options, by: 'cause', splitBy: 'subject' }) as CausesReport,
    advice: ledger().advice(options).advice,
  }),

  /** The current period is that of the last call, not of today, so that old files have something to compare. */
  compare(options: CompareOptions, dimensions: Dimension[]) {
    const { timezone, includeHidden } = options;
    const { last, days } = spanOf(ledger().report({ by: 'session', timezone, includeHidden }).rows);
    const period = options.since ? undefined : (options.period ?? (days < MONTHLY_DAYS ? 'week' : 'month'));
    const compare = (measure?: 'usd') => {
      const asked = { ...options, period, measure, now: last };
      const whole = ledger().compare(asked);
      // The core makes one of the rarer breakdowns at a time.
      for (const splitBy of dimensions) {
        const { list } = DIMENSIONS[splitBy];
        whole[list] ??= ledger().compare({ ...asked, splitBy })[list] ?? [];
      }
      return whole;
    };
    const comparison = compare();
    // ACUs with no rate cannot be ranked against estimates, so the estimates are compared apart.
    const hidesEstimates = comparison.measure === 'acu' && comparison.change.estimatedUsd !== null;
    return { comparison, period, inDollars: hidesEstimates ? compare('usd') : undefined };
  },

  download(format: 'csv' | 'json' | 'html', options: ReportOptions): Blob {
    if (format === 'html') return new Blob([statementHtml(ledger(), options)], { type: 'text/html' });
    if (format === 'csv') return new Blob([...ledger().lines('csv', options)], { type: 'text/csv' });
    return new Blob([JSON.stringify(ledger().report(options), null, 2), '\n'], { type: 'application/json' });
  },

  latestSessions(options: ReportOptions): string[] {
    const { rows } = ledger().report({ ...options, by: 'session', sort: 'time' });
    return rows.map(({ key }) => key);
  },

  /** Searches as many of the sessions as it can in a moment, and at least one. */
  searchPrompts(search: string, sessions: string[]): Map<string, PromptMatches> {
    const [searched, deadline] = [new Map<string, PromptMatches>(), performance.now() + SEARCH_SLICE_MS];
    for (const session of sessions) {
      const ask = (text: TextInputs) => ledger().searchPrompts({ search, session, includeHidden: true, ...text });
      const read = () => withText(inputsOf(own.ledger, session, own.inputs), 'its prompts were not searched', ask);
      searched.set(session, demo ? ask({ files: demoTexts() }) : read());
      if (performance.now() > deadline) break;
    }
    return searched;
  },

  openSession(key: string, options: ExplainSettings) {
    const files = demoTexts();
    opened = new OpenSession(
      files ? ledger().explain(key, { ...options, files }) : explainFromInputs(own.ledger, key, own.inputs, options),
    );
    return opened.outline();
  },

  /** These three are of the session that was opened last. */
  call: (index: number) => opened?.call(index),
  turn: (index: number) => opened?.turn(index),
  find: (pattern: RegExp) => opened?.find(pattern),
};

export type LedgerApi = typeof api;
expose(api);
