// The progress bar while files load, and the notices afterwards.

import { formatCount } from '../../js/format.js';
import type { Loader, Notices } from '../state/loading.js';
import { Diagnostics, Notice } from '../ui/notice.js';
import type { Progress } from '../workers/inputs.js';
import type { Contents } from '../workers/ledger.worker.js';
import { WhichDatabase } from './sources.js';

const SHOWN_WARNINGS = 4;
const SHOWN_OUTCOMES = 3;

export function LoadProgress({
  progress: { bytesRead, totalBytes },
  onCancel,
}: {
  progress: Progress;
  onCancel(): void;
}) {
  const megabytes = (bytes: number) => formatCount(Math.ceil(bytes / 1e6));
  return (
    <section class="card reading" aria-label="Reading">
      <p>
        <strong role="status">Reading…</strong>
        {totalBytes > 0 && ` ${megabytes(bytesRead)} of ${megabytes(totalBytes)} MB`}
      </p>
      {totalBytes > 0 ? (
        <progress key="known" aria-label="Read so far" max={totalBytes} value={bytesRead} />
      ) : (
        <progress aria-label="Read so far" />
      )}
      <button type="button" class="button" onClick={onCancel}>
        Cancel
      </button>
    </section>
  );
}

interface NoticesProps {
  notices: Notices;
  /** Leave it undefined to hide the questions about sources, as when the list of sources already asks them. */
  contents: Contents | undefined;
  loader: Loader;
}

/** Floats at the bottom of the window, since files can be dropped at any scroll position. */
export function LoadNotices({ notices: { outcomes = [], warnings = [], problem }, contents, loader }: NoticesProps) {
  const undecided = contents?.sources.filter(({ databases }) => databases.length > 0) ?? [];
  if (!problem && outcomes.length + warnings.length + undecided.length === 0) return null;
  const more = outcomes.length - SHOWN_OUTCOMES;
  return (
    <section class="card load-notices" aria-label="Notices">
      <div class="notices" role="alert">
        {problem && <Notice severity="error">{problem}</Notice>}
        {outcomes.length > 0 && (
          <Notice severity="info">
            {outcomes.slice(0, SHOWN_OUTCOMES).join(' ')}
            {more > 0 && ` And ${formatCount(more)} more.`}
          </Notice>
        )}
        {undecided.map((source) => (
          <WhichDatabase key={source.path} source={source} loader={loader} />
        ))}
        <Diagnostics diagnostics={warnings} limit={SHOWN_WARNINGS} />
      </div>
      <div class="row">
        {outcomes.length > 0 && (
          <button type="button" class="button" onClick={() => loader.undo()}>
            Undo
          </button>
        )}
        <button type="button" class="button" onClick={() => loader.dismiss()}>
          Dismiss
        </button>
      </div>
    </section>
  );
}
