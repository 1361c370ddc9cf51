// `devin-ledger hook`: answers one of Devin's events. Devin goes on unless this exits with 2, so it must not crash,
// and must not outlast Devin's timeout.

import { readFileSync, readSync, utimesSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../errors.js';
import { inert } from '../../escape.js';
import { isMissing, quietly } from '../../node/files.js';
import { configPath, hookRunPath } from '../../node/locations.js';
import { EXIT, printNote, printProblem } from '../output.js';

const BLOCK = 2;
/** The events that can be blocked. `Stop` is not one: blocking it would make Devin keep working. */
const REFUSED_EVENTS = ['UserPromptSubmit', 'PreToolUse'];
/** The share of Devin's timeout that we use. The rest is left for starting and exiting. */
const TIMEOUT_SHARE = 0.8;
/** The core also blocks on `enforce` with one typing error, and such a word still has one of its two ends. */
const MAY_ENFORCE_OR_NOTIFY = /enf|rce|notify/i;
const TO_THE_MODEL =
  'Stop now. Every tool call will be refused, so do not retry or try another tool. End your turn, and tell the user this:';

export async function answerHook(timeoutSeconds: number): Promise<void> {
  const deadline = timeoutSeconds * 1000 * TIMEOUT_SHARE;
  const event = readEvent(deadline);
  if (typeof event?.hook_event_name !== 'string') {
    printProblem('error', "hook reads one of Devin's events, as JSON, on stdin. `hook install` sets that up.");
    process.exitCode = EXIT.failed;
    return;
  }
  const noted = noteRun();
  const mayRefuse = REFUSED_EVENTS.includes(event.hook_event_name);
  if (!configMentions(mayRefuse ? MAY_ENFORCE_OR_NOTIFY : /notify/)) return noted;

  const isInTurn = event.hook_event_name === 'PreToolUse';
  const session = {
    workingDirectory: process.env.DEVIN_PROJECT_DIR || quietly(process.cwd),
    sessionId: typeof event.session_id === 'string' ? event.session_id : undefined,
  };
  const answer = (refusal: string | null) => {
    if (refusal === null || !mayRefuse) return;
    process.exitCode = BLOCK;
    printNote(inert(isInTurn ? `${TO_THE_MODEL} ${refusal}` : refusal));
  };
  try {
    await (await import('./check.js')).checkBudgets(session, { isInTurn, deadline, answer });
  } catch (error) {
    const remedy = `Install devin-ledger again, or run \`devin-ledger hook uninstall\`.`;
    if (configMentions(/"enforce"\s*:\s*true/)) answer(`Budgets cannot be checked: ${messageOf(error)} ${remedy}`);
  }
  await noted;
}

/** It stops at the end of the JSON, and so does not depend on stdin being closed. */
function readEvent(deadline: number): Record<string, unknown> | undefined {
  const chunks: Buffer[] = [];
  while (performance.now() < deadline || chunks.length === 0) {
    const chunk = Buffer.allocUnsafe(65_536);
    try {
      const length = readSync(0, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      if (/}\s*$/.test(chunk.toString('latin1', 0, length).slice(-8)))
        return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
    } catch (error) {
      if (error instanceof SyntaxError) continue;
      if (Object(error).code !== 'EAGAIN' || performance.now() > deadline) break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  return undefined;
}

/** A cheap check that saves most users from loading the core. An unreadable config counts as a match. */
function configMentions(word: RegExp): boolean {
  try {
    // Dropping NUL bytes lets the pattern match UTF-16 files too.
    return word.test(readFileSync(configPath(), 'latin1').replaceAll('\0', ''));
  } catch (error) {
    return !isMissing(error);
  }
}

/** Records the run in a file's modification time, which avoids waiting for a disk write. */
async function noteRun(): Promise<void> {
  const path = hookRunPath();
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    const { makeFolder, saveFile } = await import('../../node/save.js');
    try {
      makeFolder(dirname(path), 0o700);
      saveFile(path, '');
    } catch {
      // `hook status` then says that it has not run.
    }
  }
}
