import type { ReportOptions } from '../generated/types.js';
import type { Ledger } from '../ledger.js';
/** The filters choose its calls. `by` adds a table before the usual ones, to which the options of rows apply. */
export declare function statementHtml(ledger: Ledger, options?: ReportOptions): string;
