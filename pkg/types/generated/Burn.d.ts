import type { Amount } from "./Amount.js";
import type { Usage } from "./Usage.js";
/**
 * The usage of the last minutes, as a rate. A rate is `null` where no call of those minutes has such a figure.
 */
export type Burn = {
    /**
     * How far back it looks.
     */
    minutes: number;
    /**
     * Cost and estimate together.
     */
    usdPerHour: Amount | null;
    /**
     * As Devin recorded them.
     */
    acuPerHour: Amount | null;
    /**
     * Input, output, cache read and cache write tokens together.
     */
    tokensPerHour: Amount | null;
    /**
     * The usage of those minutes.
     */
    usage: Usage;
};
