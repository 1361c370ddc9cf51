import { LedgerError } from '../errors.js';
import type { Status } from '../generated/types.js';
import type { StatusOptions } from '../ledger.js';
import type { LocalLedger } from './local-ledger.js';

/** Failing to save the quota reading only affects later estimates, so it is a warning, not an error. */
export async function statusAndKeepQuota(ledger: LocalLedger, options: StatusOptions): Promise<Status> {
  const status = ledger.status(options);
  try {
    await ledger.keepQuota();
  } catch (error) {
    if (!(error instanceof LedgerError)) throw error;
    const message = `The reading of the quota was not kept for estimates. ${error.message}`;
    status.diagnostics.push({ severity: 'warning', code: 'quota-not-kept', path: null, message });
  }
  return status;
}
