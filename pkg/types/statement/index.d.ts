import type { ReportOptions } from '../generated/types.js';
import type { Ledger } from '../ledger.js';
/** The filters select the calls. `by` adds a first table, and options such as `sort` and `limit` apply only to that. */
export declare function statementHtml(ledger: Ledger, options?: ReportOptions): string;
