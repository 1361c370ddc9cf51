import type { ExportChoice } from "./ExportChoice.js";
import type { WorktreeChoice } from "./WorktreeChoice.js";
/**
 * The parameters of `devin_request`. docs/devin-request.md says what each does.
 */
export type DevinRequest = {
    prompt: string;
    model?: string | null;
    transport?: 'cli' | 'acp' | null;
    permissionMode?: 'auto' | 'accept-edits' | 'smart' | 'dangerous' | null;
    promptFile?: string | null;
    config?: string | null;
    sandbox?: boolean | null;
    exportSession?: ExportChoice | null;
    respectWorkspaceTrust?: boolean | null;
    agentConfig?: string | null;
    providerFlags?: Record<string, boolean | number | string | string[]> | null;
    agentType?: 'summarizer' | 'review' | null;
    sessionId?: string | null;
    resumeLatest?: boolean | null;
    createNewSession?: boolean | null;
    workingDir?: string | null;
    workspace?: string | null;
    worktree?: WorktreeChoice | null;
    idleTimeoutMs?: number | null;
    forceRefresh?: boolean | null;
    correlationId?: string | null;
    approvalStrategy?: 'legacy' | 'mcp_managed' | null;
    approvalPolicy?: 'strict' | 'balanced' | 'permissive' | null;
    optimizePrompt?: boolean | null;
    optimizeResponse?: boolean | null;
    compressResponse?: boolean | null;
};
