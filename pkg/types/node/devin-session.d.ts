/** A session of Devin on this machine, which may have yet to start. Where a budget cannot tell, it binds. */
export interface DevinSession {
    workingDirectory?: string | undefined;
    sessionId?: string | undefined;
    model?: string | undefined;
}
