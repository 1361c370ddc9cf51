import type { CrossCheck } from "./CrossCheck.js";
import type { InputSummary } from "./InputSummary.js";
/**
 * The inputs, and how the ledger's totals compare with Devin's own.
 */
export type Inspection = {
    /**
     * In the order of their paths.
     */
    inputs: Array<InputSummary>;
    /**
     * One for each total that Devin recorded.
     */
    checks: Array<CrossCheck>;
};
