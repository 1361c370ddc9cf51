import type { Runner, RunnerOptions } from './types.js';
export { LedgerError } from '../errors.js';
export type { DevinRequest, RunWarning, Usage } from '../generated/types.js';
export type * from './types.js';
export declare function createRunner(options?: RunnerOptions): Promise<Runner>;
