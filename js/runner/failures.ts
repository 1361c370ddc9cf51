// The runner's own failures. Devin's failures are classified in src/request/outcome.rs.

import { LedgerError, messageOf } from '../errors.js';
import type { RunFailure } from '../generated/internal/RunFailure.js';

export interface Failure extends RunFailure {
  /** Replaces the process's exit code. The numbers are those of llm-cli-gateway. */
  exitCode?: number;
  retryable?: boolean;
}

/** The error code for a program that only `cmd.exe` can run. */
export const NEEDS_SHELL = 'needs-shell';

const CATEGORIES: Record<string, string> = {
  'request-too-large': 'input_too_large',
  'queue-full': 'saturated',
  'store-unavailable': 'saturated',
  'over-budget': 'budget_exceeded',
  'over-cap': 'budget_exceeded',
};

export function refuse(message: string, code = 'invalid-request'): never {
  throw new LedgerError(code, message);
}

/** Whether the store could not be used just now, so that the same call may work later. */
export function isUnavailable(thrown: unknown): boolean {
  return thrown instanceof LedgerError && thrown.code === 'store-unavailable';
}

/** A `LedgerError` means that the request was refused. A failed save, or any other error, kept it from starting. */
export function failureOf(thrown: unknown): Failure {
  const message = messageOf(thrown);
  const isRefusal = thrown instanceof LedgerError && thrown.code !== 'unwritable-file';
  if (!isRefusal) return { category: 'spawn_error', reason: 'not-started', message };
  const category = CATEGORIES[thrown.code] ?? 'invalid_input';
  return { category, reason: thrown.code, message, retryable: category === 'saturated' };
}

/** Whether a budget or a cap is why a job was stopped. */
export function isOverLimit(reason: Failure | undefined): boolean {
  return reason?.category === 'budget_exceeded';
}

export function canceled(message: string): Failure {
  return { category: 'cli_error', reason: 'canceled', message };
}

export function outOfTime(limitMs: number): Failure {
  const message = `Devin was stopped at its time limit of ${limitMs} ms. Raise idleTimeoutMs, or ask for less at once.`;
  return { category: 'idle_timeout', reason: 'timeout', message, exitCode: 125 };
}

export function tooMuchOutput(limit: number): Failure {
  const remedy = 'The output up to the limit is kept. Raise [limits] max_job_output_bytes in config.toml to get more';
  const message = `Devin was stopped for writing more than ${limit} bytes. ${remedy}.`;
  return { category: 'output_overflow', reason: 'output-overflow', message, exitCode: 126 };
}

export function notStarted(command: string, code: string): Failure {
  if (code === NEEDS_SHELL) {
    const message = `The program "${command}" is a batch file, and a prompt must not pass through a shell. Put the folder of devin.exe on the PATH.`;
    return { category: 'spawn_error', reason: 'not-started', message, exitCode: 127 };
  }
  const isMissing = code === 'ENOENT';
  const message = isMissing
    ? `The program "${command}" was not found. Install the Devin CLI, and put its folder on this server's PATH.`
    : `The program "${command}" could not be started (${code}). Check that it is the Devin CLI, and may be executed.`;
  return { category: 'spawn_error', reason: isMissing ? 'not-installed' : 'not-started', message, exitCode: 127 };
}
