import type { Amount } from "./Amount.js";
/**
 * One step, in the shape that codeburn expects of every provider, less its `userMessage`.
 */
export type ProviderUsage = {
    provider: string;
    model: string;
    inputTokens: number;
    outputTokens: number;
    cacheCreationInputTokens: number;
    cacheReadInputTokens: number;
    cachedInputTokens: number;
    reasoningTokens: number;
    webSearchRequests: number;
    /**
     * 0 for a step that has only tokens.
     */
    costUSD: Amount;
    tools: Array<string>;
    bashCommands: Array<string>;
    /**
     * Empty if unknown.
     */
    timestamp: string;
    speed: 'standard';
    deduplicationKey: string;
    sessionId: string;
    project: string;
    projectPath?: string;
};
