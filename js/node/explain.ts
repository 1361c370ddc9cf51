import { type ExplainArguments, type Explained, explainSession } from '../explain.js';
import type { LocalLedger } from './index.js';

export function explainFromDisk(ledger: LocalLedger, sessionId: string, ...rest: ExplainArguments): Explained {
  return explainSession(ledger, sessionId, ...rest);
}
