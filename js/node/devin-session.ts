// Describes a Devin session to the core, which decides which budgets apply to it.

import { resolve } from 'node:path';
import type { Activity } from '../generated/internal/Activity.js';
import { realPathOf } from './files.js';

/** A Devin session on this machine, perhaps not yet started. If it is unclear whether a budget applies, it does. */
export interface DevinSession {
  workingDirectory?: string | undefined;
  sessionId?: string | undefined;
  model?: string | undefined;
}

/** @internal */
export function activityOf({ workingDirectory, sessionId, model }: DevinSession): Activity {
  return { folders: workingDirectory ? spellingsOf(workingDirectory) : [], sessionId, model };
}

function spellingsOf(folder: string): string[] {
  const path = resolve(folder);
  return [...new Set([realPathOf(path), path])];
}
