// What a job and the thread that follows its spend say to each other.

import type { RunOrder } from '../../generated/internal/RunOrder.js';
import type { RunState } from '../../generated/internal/RunState.js';

export type ToFollower =
  | { type: 'admit'; id: string; order: RunOrder }
  /** What an ACP agent has said so far. */
  | { type: 'reports'; sessionId: string; reports: object }
  | { type: 'end'; sessionId: string | null };

/** The answer to `admit`, then every change, then the answer to `end`. */
export interface FromFollower {
  type: 'admitted' | 'changed' | 'ended';
  state: RunState;
  /** Reasons why the run's limits may not be enforced. */
  warnings: string[];
}
