import type { DiskInput } from './find.js';
export interface Progress {
    bytesRead: number;
    totalBytes: number;
}
export interface Reading {
    /** Whether to pass over the messages of databases. */
    sessionsOnly: boolean;
    cache: boolean;
    onProgress: ((progress: Progress) => void) | undefined;
}
export declare function totalSize(inputs: readonly DiskInput[]): number;
