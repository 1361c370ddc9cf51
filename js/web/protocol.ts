// What `devin-ledger web` and the page say to each other. Both are of one build, so none of this is public.

import type { Diagnostic, ReportOptions, Settings } from '../generated/types.js';

/** The server writes this into the page's `data-launch`. */
export interface Launch {
  demo: boolean;
  hasConfiguredRate: boolean;
  options: Pick<ReportOptions, 'timezone' | 'acuUsdRate'>;
  /** Decrypts the `HANDOVER_HEADER` of a later run of the same command. */
  handoverKey?: string | undefined;
}

/** Relative to the page. */
export const ROUTES = {
  /** One `UsageLine` of JSON a line. With `?after=VERSION`, only what is newer, and with `&wait=1`, not until something is. */
  usage: 'data/usage',
  /** `?path=&offset=&length=`: bytes of a file that `usage` named. */
  bytes: 'data/bytes',
  /** `?path=`: its `FileState`. */
  state: 'data/state',
};

/** Sent with a refusal. It has this run's root path, encrypted with AES-GCM: the IV, ciphertext and tag, in hex. */
export const HANDOVER_HEADER = 'Devin-Ledger-Handover';
export const HANDOVER_IV_BYTES = 12;
/** A request that waits gets a `heartbeat` this often. */
export const HEARTBEAT_MS = 2000;

export interface InputHead {
  path: string;
  origin: string | undefined;
  isDatabase: boolean;
  /** Whether the file turned out to be of a known kind. */
  isDevins: boolean;
}

/** What the server found of the user's config and quota. */
export interface ServedConfig {
  settings: Settings;
  /** Opaque: passed unchanged from the server's core to the page's. */
  accountPrices: unknown;
  /** The repositories and branches of the sessions' folders. Also opaque. */
  repositories: string;
  notes: Diagnostic[];
  /** In our saved format, which has nothing else from Devin's file. */
  quotaReadings: string;
  quotaNotes: Diagnostic[];
}

export interface UsageEnd {
  version: string;
  /** Whether this is a full snapshot rather than an update. */
  isWhole: boolean;
  removed: string[];
  /** Only if it has changed. */
  config: ServedConfig | undefined;
}

export type UsageLine =
  | { type: 'progress'; bytesRead: number; totalBytes: number }
  | { type: 'heartbeat' }
  /** `facts` is the parsed input as the core encodes it, in base64. It is omitted if the page already has the part. */
  | { type: 'input'; head: InputHead; parts: { id: string; facts?: string }[] }
  | ({ type: 'end' } & UsageEnd)
  | { type: 'failure'; message: string };

export interface FileState {
  /** `null` if there is no such file. */
  size: number | null;
  stamp: string;
}

export const MAX_READ_BYTES = 8 << 20;
