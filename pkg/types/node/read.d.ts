import type { DiskInput } from './find.js';
export interface Progress {
    bytesRead: number;
    totalBytes: number;
}
export declare function totalSize(inputs: readonly DiskInput[]): number;
