// The registry of workspaces in config.toml. It is read afresh for each use, so an edit needs no restart.

import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, join, relative, sep } from 'node:path';
import * as z from 'zod/mini';
import { refuse } from '../failures.js';
import { count, describeIssues, flag, readToml } from '../settings.js';

const SECRET_FOLDERS = ['.ssh', '.aws', '.azure', '.config', '.gnupg', '.kube', '.password-store', '.llm-cli-gateway'];

export const ALIAS = z
  .string()
  .check(z.regex(/^[A-Za-z][\w.-]{0,63}$/, 'An alias is a letter, then up to 63 letters, digits and "._-"'));

const WORKSPACE = z.object({
  alias: ALIAS,
  path: z.string(),
  providers: z._default(z.array(z.string()), ['devin']),
  allow_worktree: flag(true),
  allow_add_dir: flag(),
  kind: z._default(z.enum(['git', 'folder']), 'git'),
});

const ROOT = z.object({
  alias: ALIAS,
  path: z.string(),
  allow_register_existing_git_repos: flag(),
  allow_create_directories: flag(),
  allow_init_git_repos: flag(),
  max_create_depth: count(2),
});

/** Its `path` has symbolic links resolved. */
export type Workspace = z.infer<typeof WORKSPACE>;
export type AllowedRoot = z.infer<typeof ROOT>;

export interface Registry {
  default: string | null;
  workspaces: Workspace[];
  roots: AllowedRoot[];
  /** The entries that are disabled. The messages hold no path, so that remote callers may see them. */
  problems: { alias: string | null; message: string }[];
}

export function readRegistry(settingsPath: string): Registry {
  const table: Record<string, unknown> = Object(readToml(settingsPath).tables.workspaces);
  const problems: Registry['problems'] = [];
  const entries = <Entry extends { alias: string; path: string }>(
    key: string,
    listed: unknown[],
    shape: z.ZodMiniType<Entry>,
  ) => {
    const usable: Entry[] = [];
    for (const [index, entry] of listed.entries()) {
      const alias = ALIAS.safeParse(Object(entry).alias).data ?? null;
      const found = usable.some((known) => known.alias === alias) ? 'Its alias is taken' : readEntry(entry, shape);
      const name = `Entry ${index + 1}${alias ? ` ("${alias}")` : ''} of [[workspaces.${key}]] in config.toml`;
      if (typeof found === 'string') problems.push({ alias, message: `${name} is disabled. ${found}.` });
      else usable.push(found);
    }
    return usable;
  };
  const workspaces = entries('repos', [table.repos ?? []].flat(), WORKSPACE);
  const roots = entries('allowed_roots', withAliases([table.allowed_roots ?? []].flat()), ROOT);
  const fallback = table.default === undefined ? null : String(table.default);
  if (fallback !== null && ![...workspaces, ...problems].some(({ alias }) => alias === fallback)) {
    problems.push({ alias: fallback, message: `The default workspace "${fallback}" is not in config.toml.` });
  }
  return { default: fallback, workspaces, roots, problems };
}

export function findWorkspace(registry: Registry, alias: string): Workspace {
  const found = registry.workspaces.find((workspace) => workspace.alias === alias);
  if (found) return found;
  const known = registry.workspaces.map((workspace) => workspace.alias).join(', ') || 'none';
  const problem = registry.problems.find((entry) => entry.alias === alias)?.message;
  return refuseWorkspace(problem ?? `There is no workspace "${alias}". Those registered in config.toml are: ${known}.`);
}

/** The real path of a directory inside `root`, which is given as a relative path. */
export function directoryInside(root: string, given: string): string {
  const path = isAbsolute(given) ? undefined : realDirectory(join(root, given));
  // Use one message for every case, so that it does not reveal what exists outside the root.
  if (path === undefined || !isInside(root, path) || isSecret(path)) {
    refuseWorkspace('workingDir must be the relative path of an existing directory inside the workspace.');
  }
  return path;
}

export function realDirectory(path: string): string | undefined {
  try {
    return statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

export function isInside(root: string, path: string): boolean {
  const way = relative(root, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

export function isSecret(path: string): boolean {
  return path.split(sep).some((part) => SECRET_FOLDERS.includes(part.toLowerCase()));
}

export function refuseWorkspace(message: string): never {
  return refuse(message, 'workspace-refused');
}

/** A root needs no alias. It then gets its folder's name, or `root-N` if that is no alias or is taken. */
function withAliases(roots: unknown[]): unknown[] {
  const taken = new Set(roots.map((root) => Object(root).alias));
  return roots.map((root, index) => {
    const { alias, path } = Object(root);
    if (alias !== undefined || typeof path !== 'string') return root;
    const name = basename(path);
    const chosen = ALIAS.safeParse(name).success && !taken.has(name) ? name : `root-${index + 1}`;
    taken.add(chosen);
    return { ...Object(root), alias: chosen };
  });
}

/** Gives the entry, or what is wrong with it. */
function readEntry<Entry extends { path: string }>(entry: unknown, shape: z.ZodMiniType<Entry>): Entry | string {
  const parsed = shape.safeParse(entry);
  if (!parsed.success) return describeIssues(parsed.error);
  const given = parsed.data.path.replace(/^~(?=$|[/\\])/, homedir);
  const path = isAbsolute(given) ? realDirectory(given) : undefined;
  if (path === undefined) return 'Its path must be the absolute path of an existing directory';
  if (isSecret(given) || isSecret(path)) return `Its path may not pass through ${SECRET_FOLDERS.join(', ')}`;
  return { ...parsed.data, path };
}
