import type { DevinRequest, RunWarning, Usage } from '../generated/types.js';
/** Who is asking. Each caller sees only their own jobs and sessions. */
export interface Caller {
    id: string;
    /** A remote caller is held inside a workspace, and neither gives nor sees paths of the host. */
    isRemote: boolean;
}
export type JobStatus = 'queued' | 'running' | 'completed' | 'failed' | 'canceled' | 'orphaned';
export interface Job {
    id: string;
    cli: 'devin';
    transport: 'cli' | 'acp';
    status: JobStatus;
    /** Whether it has ended, in whatever way. */
    exited: boolean;
    correlationId: string;
    /** `default` if none was asked for. */
    model: string;
    /** When the request was admitted. */
    startedAt: string;
    finishedAt: string | null;
    durationMs: number | null;
    exitCode: number | null;
    error: string | null;
    errorCategory?: string;
    errorReason?: string;
    retryable?: boolean;
    stdoutBytes: number;
    stderrBytes: number;
    /** Whether Devin was stopped for writing more than the limit. */
    outputTruncated: boolean;
    /** Devin's own id once that is known. Until then, and with ACP, it is the `gatewaySessionId`. */
    sessionId: string | null;
    gatewaySessionId?: string;
    /** Whether a request can resume `sessionId`. */
    resumable: boolean;
    /** Of this run alone. `null` if it is not known. */
    usage: Usage | null;
    warnings: RunWarning[];
    worktreePath?: string;
    exportPath?: string;
}
export interface JobEvent {
    seq: number;
    ts: string;
    phase: JobStatus;
    kind: 'lifecycle' | 'output';
    message: string;
    source: 'gateway' | 'provider';
}
export interface JobProgress {
    job: Job;
    /** The latest ones. `seq` counts from 1, so it shows how many were dropped. */
    events: JobEvent[];
}
export interface JobOutput {
    job: Job;
    /** The answer for display: stdout, with the transforms and the first line that the request called for. */
    response: string;
    stdout: string;
    stderr: string;
    prompt: string;
}
export interface StartedJob {
    job: Job;
    /** Whether an identical request had already started this job. */
    deduplicated: boolean;
    /** This request's id. A deduplicated job keeps the id of the request that started it. */
    correlationId: string;
}
export interface RunResult extends StartedJob {
    /** `null` while the job has not ended. */
    response: string | null;
}
export interface WaitOptions {
    /** How long to wait at most. Default: no limit. */
    waitMs?: number | undefined;
    signal?: AbortSignal | undefined;
}
export interface RunnerSession {
    id: string;
    cli: 'devin';
    description: string;
    createdAt: string;
    lastUsedAt: string;
    isActive: boolean;
    metadata: {
        gatewaySessionId?: string | undefined;
        workspaceAlias?: string | undefined;
        worktreePath?: string | undefined;
        worktreeName?: string | undefined;
        /** This and the next two are for local callers only. */
        workingDirectory?: string | undefined;
        worktreeOwnerHostname?: string | undefined;
        acp?: {
            sessionId: string;
        } | undefined;
    };
}
/** What became of a deleted session's worktree. */
export interface WorktreeRemoval {
    /** The branch, if it has commits that no other has. */
    keptBranch?: string;
    /** The worktree is still there, and the next start tries again. */
    cleanupPending?: true;
    message?: string;
}
export interface DeletedSession extends WorktreeRemoval {
    session: RunnerSession;
}
export interface CallerSessions {
    /** Makes a record with an id of its own. Devin does not know that id, and cannot resume it. */
    create(options?: {
        description?: string | undefined;
        setAsActive?: boolean | undefined;
    }): Promise<RunnerSession>;
    /** The last used first. */
    list(): Promise<RunnerSession[]>;
    get(id: string): Promise<RunnerSession>;
    /** A mark for the caller's own use. Requests ignore it. */
    setActive(id: string | null): Promise<string | null>;
    /** Forgets the session and removes its worktree. Devin's own record of it stays. */
    delete(id: string): Promise<DeletedSession>;
    clear(): Promise<DeletedSession[]>;
}
export interface RunnerOptions {
    /** Default: `LLM_GATEWAY_CONFIG`, or `~/.llm-cli-gateway/config.toml`. */
    configPath?: string | undefined;
    /** The program of the CLI transport. Default: `devin`, on the PATH. */
    command?: string | undefined;
    /** Receives messages that belong to no request, such as a bad workspace entry. */
    log?: ((message: string) => void) | undefined;
}
/** Runs Devin. A refused request throws a `LedgerError`; a run that fails is a job whose status says so. */
export interface Runner {
    /** Starts a job and waits for it. The signal cancels the job, unless another request has joined it. */
    run(request: DevinRequest, options?: WaitOptions): Promise<RunResult>;
    start(request: DevinRequest): Promise<StartedJob>;
    /** Waits until the job has ended, or has an event after `afterSeq` if that is given. */
    watch(jobId: string, options?: WaitOptions & {
        afterSeq?: number | undefined;
    }): Promise<JobProgress>;
    /** What the job has written so far. */
    readOutput(jobId: string): Promise<JobOutput>;
    /** The job of the latest request with this correlation id. */
    lookUpJob(correlationId: string): Promise<Job>;
    /** `readOutput` without the promise. It throws if jobs are kept in PostgreSQL. */
    output(jobId: string): JobOutput;
    /** `lookUpJob` without the promise. It throws if jobs are kept in PostgreSQL. */
    findJob(correlationId: string): Job;
    /** Resolves once Devin and all that it started are gone. */
    cancel(jobId: string): Promise<Job>;
    readonly sessions: CallerSessions;
    /** Cancels the jobs that are left. */
    close(): Promise<void>;
}
