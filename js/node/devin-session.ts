// Describes a session of Devin to the core, which decides the budgets that bind it.

import { resolve } from 'node:path';
import type { Activity } from '../generated/internal/Activity.js';
import { realPathOf } from './files.js';

/** A session of Devin on this machine, which may have yet to start. Where a budget cannot tell, it binds. */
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
