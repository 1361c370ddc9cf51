import type { ExportChoice } from "./ExportChoice.js";
import type { WorktreeChoice } from "./WorktreeChoice.js";
/**
 * The parameters of `devin_request`. docs/devin-request.md says what each does.
 */
export type DevinRequest = {
    /**
     * What Devin is to do. It is needed even with `promptFile`.
     */
    prompt: string;
    /**
     * A model's name or alias. `latest` and `default` leave the choice to Devin.
     */
    model?: string | null;
    /**
     * `cli`, the default, runs `devin -p`, and `acp` talks to `devin acp`.
     */
    transport?: 'cli' | 'acp' | null;
    /**
     * What Devin may do unasked. Default: Devin's own setting.
     */
    permissionMode?: 'auto' | 'accept-edits' | 'smart' | 'dangerous' | null;
    /**
     * A file whose text goes before the prompt. Local callers only.
     */
    promptFile?: string | null;
    /**
     * A Devin config file to use in place of the user's. Local callers only.
     */
    config?: string | null;
    /**
     * Confines Devin's shell commands.
     */
    sandbox?: boolean | null;
    /**
     * Where the transcript goes. Default: a new private file, from which usage is read.
     */
    exportSession?: ExportChoice | null;
    /**
     * Whether Devin checks that the directory is trusted.
     */
    respectWorkspaceTrust?: boolean | null;
    /**
     * An agent config file, which Devin rejects from 3000.4.16 on. Local callers only.
     */
    agentConfig?: string | null;
    /**
     * Further flags, spelt as Devin spells them. Local callers only.
     */
    providerFlags?: Record<string, boolean | number | string | string[]> | null;
    /**
     * The kind of agent, with transport `acp`.
     */
    agentType?: 'summarizer' | 'review' | null;
    /**
     * The session to resume: Devin's own id with `cli`, and the `gw-` id with `acp`.
     */
    sessionId?: string | null;
    /**
     * Resumes the newest session of the working directory.
     */
    resumeLatest?: boolean | null;
    /**
     * Starts a new session, whatever `sessionId` and `resumeLatest` say.
     */
    createNewSession?: boolean | null;
    /**
     * Where Devin works. With neither this nor a workspace, it gets an empty temporary directory.
     */
    workingDir?: string | null;
    /**
     * The alias of a registered workspace.
     */
    workspace?: string | null;
    /**
     * Works in the session's own git worktree. It needs `sessionId` and a workspace.
     */
    worktree?: WorktreeChoice | null;
    /**
     * The limit on the run's whole time, from 30 seconds to the default of 1 hour.
     */
    idleTimeoutMs?: number | null;
    /**
     * Stops the run once it has used this many dollars, of cost and estimate together.
     */
    maxUsd?: number | null;
    /**
     * Stops the run once it has used this many ACUs.
     */
    maxAcu?: number | null;
    /**
     * Stops the run once it has used this many tokens, of all four kinds.
     */
    maxTokens?: number | null;
    /**
     * Runs again even if an identical request ran recently.
     */
    forceRefresh?: boolean | null;
    /**
     * Your own id for the request, which the result repeats. Default: a new UUID.
     */
    correlationId?: string | null;
    /**
     * Only `legacy` works, and `mcp_managed` is refused.
     */
    approvalStrategy?: 'legacy' | 'mcp_managed' | null;
    /**
     * Has no effect with `cli`, and is refused with `acp`.
     */
    approvalPolicy?: 'strict' | 'balanced' | 'permissive' | null;
    /**
     * Drops courtesies and spare white space from the prompt.
     */
    optimizePrompt?: boolean | null;
    /**
     * Drops filler and spare white space from an answer that comes inline.
     */
    optimizeResponse?: boolean | null;
    /**
     * Folds repeated lines, progress bars and colour codes in the answer.
     */
    compressResponse?: boolean | null;
};
