// Reads git's files without ever waiting: a pipe is not read, and a mount that could hang is not touched.

import { constants, fstatSync, lstatSync, openSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isMissing } from '../files.js';
import { withDescriptor } from '../write.js';

const MOST_LINKS = 40;

/** Thrown when a path is on a remote mount, which could hang. */
export class RemoteMountError extends Error {
  readonly mount: string;

  constructor(mount: string) {
    super(`${mount} is not a local disk`);
    this.mount = mount;
  }
}

export interface Found {
  /** The real path, with symlinks resolved. */
  path: string;
  /** Absent if there is nothing there. */
  stats: Stats | undefined;
}

export class Disk {
  readonly #remoteMountOf: (path: string) => string | undefined;
  readonly #found = new Map<string, Found>();

  constructor(remoteMountOf: (path: string) => string | undefined = () => undefined) {
    this.#remoteMountOf = remoteMountOf;
  }

  /** Links are followed one by one, since any of them may lead onto another mount. */
  find(path: string, links = 0): Found {
    const known = this.#found.get(path);
    if (known) return known;
    const parent = dirname(path) === path ? undefined : this.find(dirname(path), links);
    const real = parent ? join(parent.path, basename(path)) : path;
    let found = { path: real, stats: !parent || parent.stats?.isDirectory() ? this.statsOf(real) : undefined };
    if (found.stats?.isSymbolicLink()) {
      if (links === MOST_LINKS) throw new Error(`${real} is in a circle of links`);
      found = this.find(resolve(dirname(real), readlinkSync(real)), links + 1);
    }
    this.#found.set(path, found);
    return found;
  }

  /** For a path that is known to have no links. */
  statsOf(path: string): Stats | undefined {
    const mount = this.#remoteMountOf(path);
    if (mount !== undefined) throw new RemoteMountError(mount);
    try {
      return lstatSync(path, { throwIfNoEntry: false });
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  /** `undefined` if there is no such file. */
  text(...parts: string[]): string | undefined {
    const { path, stats } = this.find(join(...parts));
    if (!stats) return undefined;
    let text = '';
    withDescriptor(openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), (descriptor) => {
      if (!fstatSync(descriptor).isFile()) throw new Error(`${path} is not a file`);
      text = readFileSync(descriptor, 'utf8');
    });
    return text;
  }
}

/** Changes whenever the file does. Git replaces its config with a new file. */
export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : 'missing';
}
