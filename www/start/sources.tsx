// The list of what was added, where each can be removed.

import { useRef } from 'preact/hooks';
import { formatCount, plural } from '../../js/format.js';
import { useAnswer } from '../state/ledger.js';
import type { Loader } from '../state/loading.js';
import { BROWSER_ZONE } from '../state/scope.js';
import { formatTime } from '../ui/dates.js';
import { Icon } from '../ui/icon.js';
import { Diagnostics, Notice } from '../ui/notice.js';
import { ShowMore, useShown } from '../ui/show-more.js';
import { useTitle } from '../ui/title.js';
import type { Contents } from '../workers/ledger.worker.js';
import type { SourceSummary } from '../workers/source-list.js';

const SHOWN_SOURCES = 50;
const SHOWN_WARNINGS = 3;
const ICONS = { folder: 'folder', file: 'files', served: 'computer' } as const;

interface Props {
  contents: Contents;
  loader: Loader;
}

export function needsAttention({ warnings, databases }: SourceSummary): boolean {
  return databases.length > 0 || warnings.some(({ severity }) => severity !== 'info');
}

export function SourcesView({ canReadServed, ...props }: Props & { canReadServed: boolean }) {
  useTitle('Sources');
  return (
    <>
      <h1 class="visually-hidden">Sources</h1>
      {canReadServed && <ReadServed loader={props.loader} />}
      <Sources {...props} />
      <p class="footnote">
        Each source shows the calls that it has by itself. In the totals, a call that is in several sources counts once.
        Removing a source changes nothing on your disk.
      </p>
    </>
  );
}

export function Sources({ contents: { sources, revision }, loader }: Props) {
  const { answer: calls } = useAnswer([revision], (ledger) => ledger.callCounts());
  const rows = useShown(sources, SHOWN_SOURCES);
  const heading = useRef<HTMLHeadingElement>(null);
  const remove = (path: string) => {
    // The button is about to go, and would take the focus with it.
    heading.current?.focus({ preventScroll: true });
    loader.remove(path);
  };
  return (
    <section class="card sources" aria-label="Sources">
      <div class="card-head">
        <h2 ref={heading} tabIndex={-1}>
          Sources <span class="count">{formatCount(sources.length)}</span>
        </h2>
        <button type="button" class="button" onClick={() => loader.startOver()}>
          Start over
        </button>
      </div>
      <ul>
        {rows.items.map((source) => (
          <li key={source.path}>
            <div class="source">
              <Icon name={ICONS[source.kind]} />
              <strong>{source.path}</strong>
              <span class="muted">{describeSource(source, calls?.get(source.path))}</span>
              <button
                type="button"
                class="link"
                aria-label={`Remove ${source.path}`}
                onClick={() => remove(source.path)}
              >
                Remove
              </button>
            </div>
            <WhichDatabase source={source} loader={loader} />
            <Diagnostics diagnostics={source.warnings} limit={SHOWN_WARNINGS} />
          </li>
        ))}
      </ul>
      <ShowMore list={rows} itemSelector="li" />
    </section>
  );
}

function describeSource({ kind, files, hasPrices }: SourceSummary, calls: number | undefined): string {
  if (files === 0) return hasPrices ? "Your account's prices" : 'Nothing is counted';
  if (calls === undefined) return 'Counting…';
  return kind === 'file' ? plural(calls, 'call') : `${plural(calls, 'call')} in ${plural(files, 'file')}`;
}

/** Asks which database a `-wal` or `-journal` file belongs to, if its name is ambiguous. */
export function WhichDatabase({ source: { path, databases }, loader }: { source: SourceSummary; loader: Loader }) {
  if (databases.length === 0) return null;
  return (
    <Notice severity="warning">
      Which database does <strong>{path}</strong> belong to? It is not counted until you choose.
      <span class="row">
        {databases.map(({ path: database, modifiedAt }) => (
          <button
            key={database}
            type="button"
            class="button"
            onClick={() => loader.join({ companion: path, database })}
          >
            {database}
            <span class="muted">changed {formatTime(new Date(modifiedAt).toISOString(), BROWSER_ZONE, 'minute')}</span>
          </button>
        ))}
      </span>
    </Notice>
  );
}

/** For when the reading by `devin-ledger web` was cancelled, or its source removed. */
export function ReadServed({ loader }: { loader: Loader }) {
  return (
    <Notice severity="info">
      This machine's own Devin data is not loaded.{' '}
      <button type="button" class="link" onClick={() => loader.addServed()}>
        Read it now
      </button>
    </Notice>
  );
}
