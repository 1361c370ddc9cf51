import type { CrossCheck } from "./CrossCheck.js";
import type { InputSummary } from "./InputSummary.js";
export type Inspection = {
    inputs: Array<InputSummary>;
    checks: Array<CrossCheck>;
};
