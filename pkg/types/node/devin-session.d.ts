/** A Devin session on this machine, perhaps not yet started. If it is unclear whether a budget applies, it does. */
export interface DevinSession {
    workingDirectory?: string | undefined;
    sessionId?: string | undefined;
    model?: string | undefined;
}
