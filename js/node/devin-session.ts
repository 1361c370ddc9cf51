// Describes a session of Devin to the core, which decides the budgets that bind it.

import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Activity } from '../generated/internal/Activity.js';
import { quietly } from './files.js';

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
  const real = quietly(() => realpathSync(folder)) ?? resolve(folder);
  return [...new Set([real, resolve(folder)])];
}
