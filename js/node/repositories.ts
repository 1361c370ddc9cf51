// Brings the core the facts about its sessions' folders, and keeps what it makes of them in the state folder.

import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { core, freeing } from '../core.js';
import { messageOf } from '../errors.js';
import type { FolderInfo } from '../generated/internal/FolderInfo.js';
import type { FolderToCheck } from '../generated/internal/FolderToCheck.js';
import type { Need } from '../generated/internal/Need.js';
import { Cache } from './cache.js';
import { isMissing, quietly } from './files.js';
import { Disk, DistantMount } from './git/disk.js';
import { lookFromAfar } from './git/distant.js';
import { Look } from './git/look.js';
import { distantMounts } from './git/mounts.js';
import { stateFolder } from './locations.js';
import { makeFolder, saveFile } from './save.js';

interface Search {
  need: Need | null;
  /** Whether to save what is learnt. What was remembered is used either way. */
  keeps: boolean;
  /** Leaves out the folders on mounts that could hang. */
  onlyNear?: boolean;
}

/** Gives the ledger what a question needs, and says whether every folder was looked at. */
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
  freeing(new core.CoreRepositories(), (known) => update(known, ledger, { need: null, keeps: true, onlyNear: true }));
  store.write('stamp', Buffer.from(stamp));
}

function update(known: core.CoreRepositories, ledger: core.CoreLedger, { need, keeps, onlyNear }: Search): boolean {
  const saveFolders = open(known, 'repositories.json', (path, text) => known.readFolders(path, text));
  let saveWorktrees: Save | undefined;
  const openWorktrees = () => open(known, 'branches.json', (path, text) => known.readWorktrees(path, text));
  if (need === 'branches') saveWorktrees = openWorktrees();

  const look = new Look(new Disk(distantMounts()), need, () => known.configPaths());
  let [hasChanged, hasReflogs, isComplete] = [false, false, true];
  const learnOf = (folders: FolderToCheck[]) => {
    const [facts, distant] = lookNear(look, folders, need);
    if (distant.size > 0 && onlyNear) isComplete = false;
    else if (distant.size > 0) facts.push(...lookFromAfar(distant, { need, knownConfigs: known.configPaths() }));
    if (facts.length === 0) return;
    hasReflogs ||= facts.some(({ worktree }) => worktree?.reflogs);
    if (hasReflogs) saveWorktrees ??= openWorktrees();
    hasChanged = known.learn(ledger, JSON.stringify(facts), new Date().toISOString()) || hasChanged;
  };
  const folders: FolderToCheck[] = known.toCheck(ledger, need);
  learnOf(folders.filter((folder) => !look.isLost(folder)));
  learnOf(folders.filter((folder) => look.isLost(folder)));
  learnOf(known.unseenOrigins().map((folder) => ({ folder, isNew: false, isIdle: false, unless: null })));

  // Someone who uses no git gets no file.
  if (keeps && hasChanged && known.configPaths().length > 0) saveFolders(() => known.foldersText());
  if (keeps && hasReflogs) saveWorktrees?.(() => known.worktreesText());
  return isComplete;
}

/** The facts of the folders on local disks, and the other folders by their mounts. */
function lookNear(
  look: Look,
  folders: FolderToCheck[],
  need: Need | null,
): [FolderInfo[], Map<string, FolderToCheck[]>] {
  const distant = new Map<string, FolderToCheck[]>();
  const near = folders.flatMap((folder) => {
    try {
      return look.at(folder) ?? [];
    } catch (error) {
      if (!(error instanceof DistantMount)) throw error;
      // A budget in a prompt or a hook may ask each time, so what is remembered must do.
      if (folder.isIdle && need !== 'branches') return [];
      distant.set(error.mount, [...(distant.get(error.mount) ?? []), folder]);
      return [];
    }
  });
  return [near, distant];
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
