import { LedgerError } from './errors.js';
import type { Ledger } from './ledger.js';

export type ExplainArguments = [inputs?: object];
export type Explained = never;

export function explainSession(_ledger: Ledger, _sessionId: string, ..._rest: ExplainArguments): Explained {
  throw new LedgerError('internal', 'explain is not built yet.');
}
