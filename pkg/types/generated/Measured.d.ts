import type { Amount } from "./Amount.js";
/**
 * What is known of the usage in the comparison's measure. Calls that have no figure in it add nothing.
 */
export type Measured = {
    previous: Amount;
    current: Amount;
    change: Amount;
};
