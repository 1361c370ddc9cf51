// What `devin-ledger web` and the page say to each other. Both are of one build, so none of this is public.

import type { Diagnostic, ReportOptions, Settings } from '../generated/types.js';

/** The server writes this into the page's `data-launch`. */
export interface Launch {
  demo: boolean;
  hasConfiguredRate: boolean;
  options: Pick<ReportOptions, 'timezone' | 'acuUsdRate'>;
}

/** Relative to the page. */
export const ROUTES = {
  /** One `UsageLine` of JSON a line. */
  usage: 'data/usage',
  /** `?path=&offset=&length=`: bytes of a file that `usage` named. */
  bytes: 'data/bytes',
  /** `?path=`: its `FileState`. */
  state: 'data/state',
};

export type UsageLine =
  | { type: 'progress'; bytesRead: number; totalBytes: number }
  /** `facts` is in base64. `isDevins` says whether the file turned out to be of a known kind. */
  | { type: 'input'; path: string; origin: string | undefined; isDatabase: boolean; isDevins: boolean; facts: string }
  /** `accountPrices` goes from one core to the other as it is. */
  | { type: 'end'; settings: Settings; accountPrices: unknown; notes: Diagnostic[] }
  | { type: 'failure'; message: string };

export interface FileState {
  /** `null` if there is no such file. */
  size: number | null;
  stamp: string;
}

export const MAX_READ_BYTES = 8 << 20;
