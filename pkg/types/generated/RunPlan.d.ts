export type RunPlan = {
    args: Array<string>;
    /**
     * All that Devin is told.
     */
    prompt: string;
    /**
     * Whether the host must write the prompt to the private path.
     */
    usesPromptFile: boolean;
    /**
     * `null` if there is no export, or Devin chooses its place.
     */
    exportPath: string | null;
    /**
     * Whether it carries on a conversation, and which one if that is known.
     */
    resumes: boolean;
    sessionId: string | null;
    compress: boolean;
    dedupKey: string;
};
