// Where Devin keeps its files, and where we keep ours.

import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** What the locations depend on. */
export interface System {
  platform: string;
  home: string;
  env: Record<string, string | undefined>;
}

export function thisSystem(): System {
  return { platform: process.platform, home: homedir(), env: process.env };
}

/** Every place that is read when no path is given, whether or not it exists. */
export function defaultLocations(system: System = thisSystem()): string[] {
  const { platform, home, env } = system;
  const { join } = pathRules(system);
  const share = join(home, '.local', 'share');
  const data =
    platform === 'win32'
      ? env.APPDATA || join(home, 'AppData', 'Roaming')
      : xdgFolder(system, 'XDG_DATA_HOME', '.local', 'share');
  const override = env.DEVIN_SESSIONS_DIR;
  const locations = [
    ...['cli', 'cli-next', 'cli-federal'].map((name) => join(data, 'devin', name)),
    ...(platform === 'win32' ? [] : [join(data, 'cognition', 'cli'), join(share, 'cognition', 'cli')]),
    override && join(override, 'cli'),
    env.CHISEL_SESSION_DB,
    runExportFolder(system),
  ];
  return [...new Set(locations.filter((location): location is string => Boolean(location)))];
}

/** Where `devin_request` has Devin export its transcripts. */
export function runExportFolder(system: System = thisSystem()): string {
  return pathRules(system).join(system.home, '.llm-cli-gateway', 'devin-transcripts');
}

export function configPath(system: System = thisSystem()): string {
  return pathRules(system).join(xdgFolder(system, 'XDG_CONFIG_HOME', '.config'), 'devin-ledger', 'config.json');
}

export function codeburnConfigPath(system: System = thisSystem()): string {
  return pathRules(system).join(system.home, '.config', 'codeburn', 'config.json');
}

/** Where Devin caches what its server says of the account. */
export function devinCacheFolder(system: System = thisSystem()): string {
  const { platform, home, env } = system;
  const { join } = pathRules(system);
  const caches =
    platform === 'win32'
      ? env.LOCALAPPDATA || join(home, 'AppData', 'Local')
      : xdgFolder(system, 'XDG_CACHE_HOME', '.cache');
  return join(caches, 'devin', 'cli');
}

export function cacheFolder(system: System = thisSystem()): string {
  return pathRules(system).join(xdgFolder(system, 'XDG_CACHE_HOME', '.cache'), 'devin-ledger');
}

export function stateFolder(system: System = thisSystem()): string {
  return pathRules(system).join(xdgFolder(system, 'XDG_STATE_HOME', '.local', 'state'), 'devin-ledger');
}

/** The user's own config files of git. */
export function gitConfigPaths(system: System = thisSystem()): string[] {
  const { join } = pathRules(system);
  return [join(xdgFolder(system, 'XDG_CONFIG_HOME', '.config'), 'git', 'config'), join(system.home, '.gitconfig')];
}

export function archiveFolder(system: System = thisSystem()): string {
  return pathRules(system).join(stateFolder(system), 'archive');
}

export function systemdUserFolder(system: System = thisSystem()): string {
  return pathRules(system).join(xdgFolder(system, 'XDG_CONFIG_HOME', '.config'), 'systemd', 'user');
}

/** Where the readings of the quota are kept. */
export function keptQuotaPath(system: System = thisSystem()): string {
  return pathRules(system).join(stateFolder(system), 'quota.json');
}

/** Where what `budget allow` grants is recorded. */
export function grantsPath(system: System = thisSystem()): string {
  return pathRules(system).join(stateFolder(system), 'grants.json');
}

export function sentAlertsPath(system: System = thisSystem()): string {
  return pathRules(system).join(stateFolder(system), 'alerts.json');
}

/** Has a file for each run that an enforced budget may bind. */
export function budgetedRunsFolder(system: System = thisSystem()): string {
  return pathRules(system).join(stateFolder(system), 'budgeted-runs');
}

/** An empty file, whose time is that of the hook's last run. */
export function hookRunPath(system: System = thisSystem()): string {
  return pathRules(system).join(stateFolder(system), 'hook-ran');
}

/** The user's config file of Devin itself. */
export function devinConfigPath(system: System = thisSystem()): string {
  const { platform, home, env } = system;
  const { join } = pathRules(system);
  const usual =
    platform === 'win32'
      ? env.APPDATA || join(home, 'AppData', 'Roaming')
      : xdgFolder(system, 'XDG_CONFIG_HOME', '.config');
  return join(env.DEVIN_CONFIG_HOME || usual, 'devin', 'config.json');
}

/** Ignores a relative path, as the XDG specification requires. */
function xdgFolder(system: System, variable: string, ...underHome: string[]): string {
  const { isAbsolute, join } = pathRules(system);
  const value = system.env[variable];
  return value && isAbsolute(value) ? value : join(system.home, ...underHome);
}

function pathRules({ platform }: System): typeof posix {
  return platform === 'win32' ? win32 : posix;
}
