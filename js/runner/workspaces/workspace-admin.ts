// Adds workspaces to config.toml, under the roots that it allows.

import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse, stringify } from 'smol-toml';
import { updateFile } from '../../node/save.js';
import type { Locks, Log } from '../records.js';
import { describeIssues, readToml } from '../settings.js';
import { initRepository } from './git.js';
import {
  ALIAS,
  findWorkspace,
  isInside,
  isSecret,
  type Registry,
  readRegistry,
  realDirectory,
  refuseWorkspace,
  type Workspace,
} from './workspaces.js';

type NewEntry = Pick<Workspace, 'alias' | 'path' | 'kind'>;

/** Finds or makes the directory of a new workspace. */
export type DirectoryProvider = (registry: Registry) => Promise<Omit<NewEntry, 'alias'>>;

export function addWorkspace(
  { path, locks, log }: { path: string; locks: Locks; log: Log },
  { alias, setDefault }: { alias: string; setDefault: boolean },
  provide: DirectoryProvider,
): Promise<Workspace> {
  return locks.holding(`settings ${path}`, async () => {
    const { error } = ALIAS.safeParse(alias);
    if (error) refuseWorkspace(`${describeIssues(error)}.`);
    const registry = readRegistry(path);
    refuseTakenAlias(alias, path);
    const entry = { alias, ...(await provide(registry)) };
    // The lock above holds only among the servers of one state folder.
    const withWorkspace = (old: Buffer | undefined) => {
      refuseTakenAlias(alias, path);
      return withEntry(old?.toString() ?? '', entry, setDefault);
    };
    await updateFile(path, withWorkspace, log);
    return findWorkspace(readRegistry(path), alias);
  });
}

function refuseTakenAlias(alias: string, path: string): void {
  const { repos = [] } = Object(readToml(path).tables.workspaces);
  if ([repos].flat().some((entry) => entry.alias === alias)) {
    refuseWorkspace(`The alias "${alias}" is taken. Choose another.`);
  }
}

export function newDirectory(rootAlias: string, slug: string, kind: Workspace['kind']): DirectoryProvider {
  return async ({ roots }) => {
    const root = roots.find(({ alias }) => alias === rootAlias);
    if (!root) refuseWorkspace(`There is no allowed root "${rootAlias}". workspace_list shows them.`);
    if (!root.allow_create_directories || (kind === 'git' && !root.allow_init_git_repos)) {
      const needed = `allow_create_directories${kind === 'git' ? ' and allow_init_git_repos' : ''}`;
      refuseWorkspace(`The root "${rootAlias}" does not allow this. It needs ${needed} in config.toml.`);
    }
    const parts = slug.split('/');
    if (parts.length > root.max_create_depth || !parts.every((part) => /^\w[\w.-]{0,127}$/.test(part))) {
      refuseWorkspace(`The slug must be a relative path of at most ${root.max_create_depth} plain names.`);
    }
    let path = root.path;
    for (const part of parts) {
      path = join(path, part);
      if (!existsSync(path)) mkdirSync(path);
      if (realDirectory(path) !== path) refuseWorkspace('The slug passes through a link or a file. Choose another.');
    }
    if (readdirSync(path).length > 0) refuseWorkspace('That directory exists and is not empty. Choose another slug.');
    if (kind === 'git') await initRepository(path);
    return { path, kind };
  };
}

export function existingRepository(given: string): DirectoryProvider {
  return async ({ roots }) => {
    for (const root of roots.filter((allowed) => allowed.allow_register_existing_git_repos)) {
      const path = realDirectory(isAbsolute(given) ? given : resolve(root.path, given));
      if (path && isInside(root.path, path) && !isSecret(path) && existsSync(join(path, '.git'))) {
        return { path, kind: 'git' };
      }
    }
    return refuseWorkspace('The path must be a git repository under a root with allow_register_existing_git_repos.');
  };
}

/** Adds lines, which keeps the user's comments. Only if that does not give the right tables is the file written anew. */
function withEntry(text: string, entry: NewEntry, setDefault: boolean): string {
  const tables = structuredClone(parse(text));
  const workspaces = Object(tables.workspaces);
  const repos = [...[workspaces.repos ?? []].flat(), entry];
  const wanted = { ...tables, workspaces: { ...workspaces, repos, ...(setDefault && { default: entry.alias }) } };
  const appended = `${text}\n[[workspaces.repos]]\n${stringify(entry)}\n`;
  const edited = setDefault ? withDefault(appended, entry.alias) : appended;
  try {
    if (isDeepStrictEqual(structuredClone(parse(edited)), wanted)) return edited;
  } catch {
    // The workspaces are written as inline tables, to which nothing can be appended.
  }
  return stringify(wanted);
}

function withDefault(text: string, alias: string): string {
  const line = `default = "${alias}"`;
  const section = /^([ \t]*\[workspaces\].*\r?\n)((?:(?![ \t]*\[).*\r?\n)*)/m;
  if (!section.test(text)) return `${text}\n[workspaces]\n${line}\n`;
  return text.replace(section, (_, head, body) => `${head}${line}\n${body.replace(/^[ \t]*default\s*=.*\r?\n/m, '')}`);
}
