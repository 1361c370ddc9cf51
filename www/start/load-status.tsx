// The progress bar while files load, and the notices afterwards.

import { useState } from 'preact/hooks';
import { formatCount } from '../../js/format.js';
import { Diagnostics, Notice } from '../ui/notice.js';
import type { Progress } from '../workers/inputs.js';
import type { Contents } from '../workers/ledger.worker.js';

const SHOWN_NOTICES = 4;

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

export function LoadNotices({ contents, problem }: { contents: Contents | undefined; problem: string | undefined }) {
  const [isDismissed, setDismissed] = useState(false);
  return (
    <>
      {problem && <Notice severity="error">{problem}</Notice>}
      {contents && contents.news.length > 0 && !isDismissed && (
        <div class="load-notices" role="alert">
          <Diagnostics diagnostics={contents.news} limit={SHOWN_NOTICES} />
          <button type="button" class="link" onClick={() => setDismissed(true)}>
            Dismiss
          </button>
        </div>
      )}
    </>
  );
}
