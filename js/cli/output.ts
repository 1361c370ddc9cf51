// Data goes to stdout, and everything else to stderr.

import type { Writable } from 'node:stream';
import { inert, inertJson } from '../escape.js';
import type { Diagnostic, Severity } from '../generated/types.js';
import { isReaderGone, stdout, stdoutError } from './stdout.js';
import { styled } from './text.js';

export const EXIT = { ok: 0, failed: 1, usage: 2, overBudget: 3 } as const;

const MAX_PRINTED_DIAGNOSTICS = 20;
const SEVERITY_STYLES = { error: 'red', warning: 'yellow', info: 'dim' } as const;

/** Resolves to false once the reader has gone, as `head` does. That is no error. */
export function write(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    withoutErrorEvents(stdout()).write(text, (error) => {
      if (error && !isReaderGone(error)) reject(stdoutError(error));
      else resolve(!error);
    });
  });
}

export function writeLines(lines: string[]): Promise<boolean> {
  return write(`${lines.join('\n')}\n`);
}

export function writeJson(answer: unknown): Promise<boolean> {
  return write(`${inertJson(answer, 2)}\n`);
}

export function printNote(text: string): void {
  withoutErrorEvents(process.stderr).write(`${text}\n`);
}

export function printProblem(severity: Severity, message: string): void {
  const label = styled(SEVERITY_STYLES[severity], `${severity === 'info' ? 'note' : severity}:`, process.stderr);
  // Devin's or git's message may already start with this label, so do not repeat it.
  printNote(`${label} ${inert(message.replace(new RegExp(`^${severity}:\\s*`, 'i'), ''))}`);
}

export function printDiagnostics(diagnostics: Diagnostic[]): void {
  for (const { severity, path, message } of diagnostics.slice(0, MAX_PRINTED_DIAGNOSTICS)) {
    printProblem(severity, path === null ? message : `${path}: ${message}`);
  }
  const unprinted = diagnostics.length - MAX_PRINTED_DIAGNOSTICS;
  if (unprinted > 0) printProblem('info', `There are ${unprinted} more. \`devin-ledger doctor\` lists them all.`);
}

function withoutErrorEvents(stream: Writable): Writable {
  return stream.listeners('error').includes(ignore) ? stream : stream.on('error', ignore);
}

function ignore(): void {}
