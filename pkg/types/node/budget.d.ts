import type { Ledger } from '../ledger.js';
import { type DevinSession } from './devin-session.js';
/** Whether a budget is enforced, or was meant to be. The core must be loaded. */
export declare function hasEnforcedBudget(): boolean;
/** Why an enforced budget forbids a session another prompt, and how to go on, or `null`. */
export declare function budgetRefusal(ledger: Ledger, session?: DevinSession): string | null;
