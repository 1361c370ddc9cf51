// The `workspace_*` tools. They are for remote callers, and so show no path.

import * as z from 'zod';
import {
  addWorkspace,
  type DirectoryProvider,
  existingRepository,
  newDirectory,
} from '../runner/workspaces/workspace-admin.js';
import { findWorkspace, readRegistry, refuseWorkspace, type Workspace } from '../runner/workspaces/workspaces.js';
import { ADDITIVE, addJsonTool, READ_ONLY, type ToolContext } from './tool.js';

export const ADMIN_SCOPE = 'workspace:admin';

const alias = z.string();
const setDefault = z.boolean().default(false);

export function addWorkspaceTools(tools: ToolContext): void {
  const { caller, engine } = tools.runner;
  const { path } = engine.settings;
  const registry = () => {
    if (caller.isRemote) return readRegistry(path);
    return refuseWorkspace('The workspace tools are for remote callers. A local caller passes workingDir instead.');
  };
  const add = async (entry: { alias: string; setDefault: boolean }, provide: DirectoryProvider) => {
    registry();
    if (process.env.LLM_GATEWAY_WORKSPACE_ADMIN !== '1' || !tools.scopes.includes(ADMIN_SCOPE)) {
      const needs = `a server with LLM_GATEWAY_WORKSPACE_ADMIN=1, and an OAuth token with the scope ${ADMIN_SCOPE}`;
      refuseWorkspace(`Adding a workspace needs ${needs}.`);
    }
    return {
      success: true,
      workspace: shown(await addWorkspace({ path, locks: engine.locks, log: engine.log }, entry, provide)),
    };
  };

  addJsonTool(
    tools,
    'workspace_list',
    {
      description: 'HTTP only: the workspaces.',
      annotations: READ_ONLY,
      input: {},
    },
    () => {
      const { workspaces, roots, ...rest } = registry();
      const lists = { workspaces: workspaces.map(shown), allowed_roots: roots.map(shown) };
      return { success: true, enabled: workspaces.length + roots.length > 0, ...rest, ...lists };
    },
  );

  addJsonTool(
    tools,
    'workspace_get',
    { description: 'HTTP only: one workspace.', annotations: READ_ONLY, input: { alias } },
    (input) => ({ success: true, workspace: shown(findWorkspace(registry(), input.alias)) }),
  );

  addJsonTool(
    tools,
    'workspace_create',
    {
      description: 'HTTP admin: makes root/slug.',
      annotations: ADDITIVE,
      input: {
        alias,
        root: z.string(),
        slug: z.string(),
        kind: z.enum(['git', 'folder']).default('git'),
        setDefault,
      },
    },
    (input) => add(input, newDirectory(input.root, input.slug, input.kind)),
  );

  addJsonTool(
    tools,
    'workspace_register_existing_repo',
    {
      description: 'HTTP admin: adds a repository.',
      annotations: ADDITIVE,
      input: { alias, path: z.string(), setDefault },
    },
    (input) => add(input, existingRepository(input.path)),
  );
}

function shown<Entry extends Pick<Workspace, 'path'>>({ path, ...rest }: Entry) {
  return rest;
}
