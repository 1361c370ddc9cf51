import type { ProviderUsage } from "./ProviderUsage.js";
/**
 * The calls that follow one message of the user's. The message can be long, so it is not repeated for each.
 */
export type ProviderTurn = {
    userMessage: string;
    calls: Array<ProviderUsage>;
};
