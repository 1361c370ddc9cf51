import { LedgerError } from '../errors.js';
import type { Status } from '../generated/types.js';
import type { StatusOptions } from '../ledger.js';
import type { LocalLedger } from './local-ledger.js';

/** A reading that cannot be kept costs only later estimates, so that is a warning. */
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
