// Reads each folder's git metadata, from which the core works out its repository and branches.

import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { messageOf } from '../../errors.js';
import type { FolderInfo } from '../../generated/internal/FolderInfo.js';
import type { FolderToCheck } from '../../generated/internal/FolderToCheck.js';
import type { Need } from '../../generated/internal/Need.js';
import type { Reflogs } from '../../generated/internal/Reflogs.js';
import { quietly } from '../files.js';
import { gitConfigPaths } from '../locations.js';
import { type Disk, RemoteMountError, stampOf } from './disk.js';
import { isReftable, reflogsOf } from './reflogs.js';
import { folderInMain, linkedWorktrees, type Worktree, worktreeOf } from './worktree.js';

/** One scan of some folders. Reflogs that they share are read once, and returned with the first folder. */
export class FolderScanner {
  readonly #disk: Disk;
  readonly #need: Need | null;
  readonly #knownConfigs: () => string[];
  readonly #worktreesRead = new Set<string>();
  readonly #clonesRead = new Set<string>();
  #userConfigs: string[] | undefined;
  #linked: Worktree[] | undefined;

  /** `knownConfigs` lists the config files of known clones, which are searched for deleted worktrees. */
  constructor(disk: Disk, need: Need | null, knownConfigs: () => string[]) {
    this.#disk = disk;
    this.#need = need;
    this.#knownConfigs = knownConfigs;
  }

  /** `undefined` if nothing has changed. It throws only a `RemoteMountError`. */
  scan({ folder, isNew, unless }: FolderToCheck): FolderInfo | undefined {
    try {
      if (unless && stampOf(this.#disk.statsOf(unless[0])) === unless[1]) return undefined;
      if (!isAbsolute(folder)) return { folder };
      const { path, stats } = this.#disk.find(resolve(folder));
      const mayBeListed = isNew || this.#need === 'branches';
      const own = stats ? worktreeOf(this.#disk, path) : mayBeListed ? this.#listedWorktree(path) : undefined;
      if (own) return this.#infoOf(folder, path, own);
      const around = stats ? undefined : worktreeOf(this.#disk, path);
      // Ignore a repository at the home folder or the root, such as one for dotfiles: it contains every project.
      const isItsOwn =
        around && dirname(around.root) !== around.root && around.root !== this.#disk.find(homedir()).path;
      return { folder, isGone: !stats, worktree: isItsOwn ? this.#cloneInfo(path, around) : undefined };
    } catch (error) {
      if (error instanceof RemoteMountError) throw error;
      return { folder, problem: problem('repository', error) };
    }
  }

  /** Whether the folder is new and already deleted. Scan those last, as another folder's clone may list them. */
  isNewAndMissing({ folder, isNew }: FolderToCheck): boolean {
    return isNew && quietly(() => this.#disk.find(resolve(folder)).stats === undefined) === true;
  }

  #infoOf(folder: string, path: string, worktree: Worktree): FolderInfo {
    const clone = this.#cloneInfo(path, worktree);
    try {
      return { folder, worktree: { ...clone, reflogs: this.#reflogs(worktree) } };
    } catch (error) {
      if (error instanceof RemoteMountError) throw error;
      return { folder, worktree: clone, problem: this.#need === 'branches' ? problem('branches', error) : undefined };
    }
  }

  #cloneInfo(path: string, worktree: Worktree) {
    const { root, main, commonDir } = worktree;
    const [clone, config] = [this.#disk.find(commonDir).stats, this.#disk.find(join(commonDir, 'config'))];
    this.#userConfigs ??= gitConfigPaths().flatMap((path) => quietly(() => this.#disk.text(path)) ?? []);
    return {
      root,
      main,
      folderInMain: folderInMain(worktree, path),
      cloneId: `${clone?.ino} ${clone?.birthtimeMs}`,
      configPath: config.path,
      configStamp: stampOf(config.stats),
      configs: [...this.#userConfigs, this.#disk.text(config.path) ?? ''],
    };
  }

  /** A linked worktree's reflog is deleted with it, so read it before it is needed, unless that means running git. */
  #reflogs(worktree: Worktree): Reflogs | undefined {
    const { root, main, commonDir } = worktree;
    const isWanted = this.#need === 'branches' || (root !== main && !isReftable(this.#disk, worktree));
    if (!isWanted || this.#worktreesRead.has(root)) return undefined;
    this.#worktreesRead.add(root);
    const reflogs = reflogsOf(this.#disk, worktree, !this.#clonesRead.has(commonDir));
    this.#clonesRead.add(commonDir);
    return reflogs;
  }

  #listedWorktree(path: string): Worktree | undefined {
    const linkedTo = (config: string) => quietly(() => linkedWorktrees(this.#disk, dirname(config))) ?? [];
    this.#linked ??= [...new Set(this.#knownConfigs())].flatMap(linkedTo);
    return this.#linked.find(({ root }) => path === root || path.startsWith(root + sep));
  }
}

function problem(what: string, error: unknown): string {
  return `Its ${what} could not be read (${messageOf(error)}). Check that git works in that folder.`;
}
