// Whether the page is in touch with `devin-ledger web`.

import { nearClock } from '../../js/live-text.js';
import type { Outage } from '../state/following.js';
import { Notice } from '../ui/notice.js';

export function LiveMark({ outage }: { outage: Outage | undefined }) {
  return (
    <span class={outage ? 'live-mark lost' : 'live-mark'} title={outage ? undefined : 'The page updates by itself.'}>
      {outage ? 'Offline' : 'Live'}
    </span>
  );
}

/** Sticks to the bottom of the window, so that it is always visible and shifts no content. */
export function OutageNotice({ outage, timezone }: { outage: Outage | undefined; timezone: string }) {
  return (
    <div class="loss-notice" role="status">
      {outage && (
        <Notice severity="warning">
          <strong>Not updated since {nearClock(timezone, new Date().toISOString())(outage.since)}.</strong>{' '}
          {reasonOf(outage)}
        </Notice>
      )}
    </div>
  );
}

function reasonOf({ failure, isOtherServer }: Outage): string {
  if (failure) return `devin-ledger web could not read the usage, and is trying again. ${failure}`;
  return isOtherServer
    ? 'A different devin-ledger web has this port now. Open the address that it printed.'
    : 'The connection to devin-ledger web is lost. If you stopped it, start it again, and the page will catch up.';
}
