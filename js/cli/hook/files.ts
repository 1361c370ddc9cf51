// Finds Devin's hook config files, and our hook's entries in them.

import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { callCore, core } from '../../core.js';
import { messageOf } from '../../errors.js';
import type { FoundHook } from '../../generated/internal/FoundHook.js';
import { configFile } from '../../node/config.js';
import { quietly } from '../../node/files.js';
import { devinConfigPath, hookRunPath } from '../../node/locations.js';
import { lastingNodePath } from '../node-path.js';

export const DEFAULT_TIMEOUT_SECONDS = 30;
/** We install into the first, which is not shared with the team, since our command has this machine's paths. */
const PROJECT_FILES = ['config.local.json', 'config.json', 'hooks.v1.json'];

export interface HookFile {
  path: string;
  scope: 'user' | 'project';
  /** There are none if the hook is not in this file. */
  commands: string[];
  /** Why it would not work. */
  problems: string[];
}

export interface HookStatus {
  /** Whether any file has a working entry for the hook. */
  installed: boolean;
  /** The user's file, and those of the project that exist. */
  files: HookFile[];
  lastRunAt: string | null;
}

/** The command uses absolute paths, since Devin Desktop does not have a terminal's PATH. */
export function thisHook() {
  const [node, script] = [lastingNodePath(), fileURLToPath(import.meta.url)].map(quoted) as [string, string];
  return { command: `${node} ${script} hook`, script, timeoutSeconds: DEFAULT_TIMEOUT_SECONDS };
}

/** The user's file, or else those of a project. */
export function hookPaths(project?: string): string[] {
  return project === undefined ? [devinConfigPath()] : PROJECT_FILES.map((name) => join(project, '.devin', name));
}

/** The core must be loaded. */
export function hookStatus(project: string): HookStatus {
  const ofProject = hookPaths(project).filter(existsSync);
  const files = [inspect(devinConfigPath(), 'user'), ...ofProject.map((path) => inspect(path, 'project'))];
  return {
    installed: files.some(({ commands, problems }) => commands.length > 0 && problems.length === 0),
    files,
    lastRunAt: quietly(() => statSync(hookRunPath()).mtime.toISOString()) ?? null,
  };
}

function inspect(path: string, scope: HookFile['scope']): HookFile {
  try {
    const { commands, missingEvents } = callCore<FoundHook>(() => core.findHook(thisHook(), path, configFile(path)));
    const gone = commands.flatMap(pathsIn).filter((program) => !existsSync(program));
    const problems = [
      ...gone.map((program) => `It runs ${program}, which is gone, so nothing is stopped.`),
      ...(commands.length > 0 ? missingEvents : []).map((event) => `It is not run for every ${event}.`),
    ];
    return { path, scope, commands, problems };
  } catch (error) {
    return { path, scope, commands: [], problems: [messageOf(error).replace(/^.* because it/, 'It')] };
  }
}

/** Forward slashes and double quotes mean the same to cmd.exe and to Git's bash. */
function quoted(path: string): string {
  const isWindows = process.platform === 'win32';
  const slashed = isWindows ? path.replaceAll('\\', '/') : path;
  if (/^[\w/.:@+-]+$/.test(slashed)) return slashed;
  return isWindows ? `"${slashed}"` : `'${path.replaceAll("'", `'\\''`)}'`;
}

function pathsIn(command: string): string[] {
  const words = command.match(/(?:'[^']*'|"[^"]*"|\\'|[^\s'"])+/g) ?? [];
  const unquoted = words.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(')/g, '$1$2$3'));
  return unquoted.filter((word) => /^(\/|[a-z]:[/\\])/i.test(word));
}
