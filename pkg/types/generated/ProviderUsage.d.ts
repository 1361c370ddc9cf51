import type { Amount } from "./Amount.js";
/**
 * One step, in the shape that codeburn expects of every provider, less its `userMessage`.
 */
export type ProviderUsage = {
    /**
     * Always `devin`.
     */
    provider: string;
    /**
     * The step's model, or else the transcript's or the session's.
     */
    model: string;
    /**
     * Fresh input: what no cache served or stored.
     */
    inputTokens: number;
    /**
     * What the model wrote.
     */
    outputTokens: number;
    /**
     * Input that was written to the cache.
     */
    cacheCreationInputTokens: number;
    /**
     * Input that the cache served.
     */
    cacheReadInputTokens: number;
    /**
     * The same as `cacheReadInputTokens`.
     */
    cachedInputTokens: number;
    /**
     * Always 0: Devin does not count them apart.
     */
    reasoningTokens: number;
    /**
     * Always 0: Devin does not count them.
     */
    webSearchRequests: number;
    /**
     * The step's ACUs at the configured rate, so 0 for a step that has only tokens.
     */
    costUSD: Amount;
    /**
     * The names of the tools that it called.
     */
    tools: Array<string>;
    /**
     * Always empty.
     */
    bashCommands: Array<string>;
    /**
     * Empty if unknown.
     */
    timestamp: string;
    /**
     * Always `standard`.
     */
    speed: 'standard';
    /**
     * `devin:<session id>:<step id>`.
     */
    deduplicationKey: string;
    /**
     * The transcript's `session_id`, or else its file's name.
     */
    sessionId: string;
    /**
     * The name of the session's folder, or else its title, or else the source's project.
     */
    project: string;
    /**
     * The session's working directory, if the database has it.
     */
    projectPath?: string;
};
