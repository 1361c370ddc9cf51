// Scans the sessions' folders for git metadata, passes it to the core, and saves the result in the state folder.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { core, freeing } from '../core.js';
import { messageOf } from '../errors.js';
import type { FolderInfo } from '../generated/internal/FolderInfo.js';
import type { FolderToCheck } from '../generated/internal/FolderToCheck.js';
import type { Need } from '../generated/internal/Need.js';
import { Cache } from './cache.js';
import { isMissing, quietly } from './files.js';
import { Disk, RemoteMountError } from './git/disk.js';
import { remoteMounts } from './git/mounts.js';
import { scanRemoteMounts } from './git/remote.js';
import { FolderScanner } from './git/scan.js';
import { stateFolder } from './locations.js';
import { makeFolder, saveFile } from './save.js';

interface Search {
  need: Need | null;
  /** Whether to save what is learnt. What was remembered is used either way. */
  keeps: boolean;
  /** Leaves out the folders on mounts that could hang. */
  onlyLocal?: boolean;
}

/** Gives the ledger the repositories or branches that a query needs. Returns whether every folder was scanned. */
export function findRepositories(ledger: core.CoreLedger, search: Search & { need: Need }): boolean {
  return freeing(new core.CoreRepositories(), (known) => {
    const isComplete = update(known, ledger, search);
    ledger.takeRepositories(known, search.need);
    return isComplete;
  });
}

/**
 * Notes the repositories of new sessions, whose worktrees may be gone by the time that anyone asks. With nothing new,
 * that costs one small read. It starts no process, and touches no mount that could hang.
 */
export function rememberRepositories(ledger: core.CoreLedger, paths: readonly string[]): void {
  const stamp = ledger.foldersStamp(Date.now());
  if (stamp === undefined) return;
  const store = new Cache(false).storeFor(`folders of ${paths.join('\n')}`, () => undefined);
  if (String(store.read('stamp')) === stamp) return;
  freeing(new core.CoreRepositories(), (known) => update(known, ledger, { need: null, keeps: true, onlyLocal: true }));
  store.write('stamp', Buffer.from(stamp));
}

function update(known: core.CoreRepositories, ledger: core.CoreLedger, { need, keeps, onlyLocal }: Search): boolean {
  const saveFolders = open(known, 'repositories.json', (path, text) => known.readFolders(path, text));
  let saveWorktrees: Save | undefined;
  const openWorktrees = () => open(known, 'branches.json', (path, text) => known.readWorktrees(path, text));
  if (need === 'branches') saveWorktrees = openWorktrees();

  const scanner = new FolderScanner(new Disk(remoteMounts()), need, () => known.configPaths());
  let [hasChanged, hasReflogs, isComplete] = [false, false, true];
  const scanAndLearn = (folders: FolderToCheck[]) => {
    const [infos, remote] = scanLocalFolders(scanner, folders, need);
    if (remote.size > 0 && onlyLocal) isComplete = false;
    else if (remote.size > 0) infos.push(...scanRemoteMounts(remote, { need, knownConfigs: known.configPaths() }));
    if (infos.length === 0) return;
    hasReflogs ||= infos.some(({ worktree }) => worktree?.reflogs);
    if (hasReflogs) saveWorktrees ??= openWorktrees();
    hasChanged = known.learn(ledger, JSON.stringify(infos), new Date().toISOString()) || hasChanged;
  };
  const folders: FolderToCheck[] = known.toCheck(ledger, need);
  scanAndLearn(folders.filter((folder) => !scanner.isNewAndMissing(folder)));
  scanAndLearn(folders.filter((folder) => scanner.isNewAndMissing(folder)));
  scanAndLearn(known.unseenOrigins().map((folder) => ({ folder, isNew: false, isIdle: false, unless: null })));

  // Write no file if no repository was found.
  if (keeps && hasChanged && known.configPaths().length > 0) saveFolders(() => known.foldersText());
  if (keeps && hasReflogs) saveWorktrees?.(() => known.worktreesText());
  return isComplete;
}

/** Scans the folders on local disks. Returns the results, and the remaining folders grouped by remote mount. */
function scanLocalFolders(
  scanner: FolderScanner,
  folders: FolderToCheck[],
  need: Need | null,
): [FolderInfo[], Map<string, FolderToCheck[]>] {
  const remote = new Map<string, FolderToCheck[]>();
  const local = folders.flatMap((folder) => {
    try {
      return scanner.scan(folder) ?? [];
    } catch (error) {
      if (!(error instanceof RemoteMountError)) throw error;
      // A shell prompt or a hook may check budgets on every run, so use the saved result for an idle remote folder.
      if (folder.isIdle && need !== 'branches') return [];
      remote.set(error.mount, [...(remote.get(error.mount) ?? []), folder]);
      return [];
    }
  });
  return [local, remote];
}

type Save = (text: () => string) => void;

/** Reads a file of the state folder. It is saved only if it could be read, and nobody else has saved it since. */
function open(known: core.CoreRepositories, name: string, read: (path: string, text: string) => boolean): Save {
  const path = join(stateFolder(), name);
  const warn = (error: unknown) =>
    known.warn('unreadable-repository', path, `Worktrees that are deleted may be forgotten. ${messageOf(error)}`);
  let old: string | undefined;
  try {
    old = readFileSync(path, 'utf8');
    if (!read(path, old)) return () => {};
  } catch (error) {
    if (!isMissing(error)) return () => warn(error);
  }
  return (text) => {
    try {
      if (quietly(() => readFileSync(path, 'utf8')) !== old) return;
      makeFolder(dirname(path), 0o700);
      saveFile(path, text(), { mode: 0o600 });
    } catch (error) {
      warn(error);
    }
  };
}
