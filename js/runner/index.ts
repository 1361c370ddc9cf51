// `devin-ledger/runner`: runs the Devin CLI as the MCP server does, and says what each run cost.

import { refuseUnknownOptions } from '../errors.js';
import { Engine } from './engine.js';
import { CallerRunner, LOCAL_CALLER } from './runner.js';
import type { Runner, RunnerOptions } from './types.js';

export { LedgerError } from '../errors.js';
export type { DevinRequest, RunWarning, Usage } from '../generated/types.js';
export type * from './types.js';

export async function createRunner(options: RunnerOptions = {}): Promise<Runner> {
  refuseUnknownOptions(options, ['configPath', 'command', 'log']);
  return new CallerRunner(await Engine.open(options), LOCAL_CALLER);
}
