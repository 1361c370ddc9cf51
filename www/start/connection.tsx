// Whether the page is in touch with `devin-ledger web`.

import { nearClock } from '../../js/live-text.js';
import type { Loss } from '../state/following.js';
import { Notice } from '../ui/notice.js';

export function LiveMark({ loss }: { loss: Loss | undefined }) {
  return (
    <span class={loss ? 'live-mark lost' : 'live-mark'} title={loss ? undefined : 'The page updates by itself.'}>
      {loss ? 'Offline' : 'Live'}
    </span>
  );
}

/** It sticks to the foot of the window, so that it is seen wherever that is scrolled to, and moves nothing. */
export function LossNotice({ loss, timezone }: { loss: Loss | undefined; timezone: string }) {
  return (
    <div class="loss-notice" role="status">
      {loss && (
        <Notice severity="warning">
          <strong>Not updated since {nearClock(timezone, new Date().toISOString())(loss.since)}.</strong>{' '}
          {reasonOf(loss)}
        </Notice>
      )}
    </div>
  );
}

function reasonOf({ failure, isOtherServer }: Loss): string {
  if (failure) return `devin-ledger web could not read the usage, and is trying again. ${failure}`;
  return isOtherServer
    ? 'A different devin-ledger web has this port now. Open the address that it printed.'
    : 'The connection to devin-ledger web is lost. If you stopped it, start it again, and the page will catch up.';
}
