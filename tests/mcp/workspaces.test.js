import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSite } from '../runner/support.js';

test("the workspace is the named one, then the session's, then the default; a local workingDir needs none", async (t) => {
  const site = createSite(t);
  const [api, web] = [site.repository('trusted/api'), site.folder('trusted/web')];
  const repos = [
    { alias: 'api', path: api },
    { alias: 'web', path: '~/trusted/web', kind: 'folder' },
  ];
  site.setUp({ workspaces: { default: 'api', repos } });
  const server = await site.embed();
  const { sessionId } = await server.ask({ prompt: 'Named', workspace: 'web' });
  await server.ask({ prompt: "The session's", sessionId });
  await server.ask({ prompt: 'Default' });
  await server.ask({ prompt: 'Named again', sessionId, workspace: 'api' });
  await server.ask({ prompt: 'Direct', workingDir: site.project });
  assert.deepEqual(
    site.runs().map(({ cwd }) => cwd),
    [web, web, api, api, site.project],
  );
});

test('workingDir stays inside its workspace once links are resolved', async (t) => {
  const site = createSite(t);
  const [path, inner] = [site.folder('trusted/api'), site.folder('trusted/api/..src')];
  symlinkSync(site.folder('trusted/api-other'), join(path, 'out'));
  symlinkSync(inner, join(path, 'in'));
  site.folder('trusted/api/.ssh');
  site.setUp({ workspaces: { repos: [{ alias: 'api', path }] } });
  const server = await site.embed();
  for (const workingDir of ['..', '../api-other', 'out', inner, 'missing', '.ssh']) {
    await server.refused({ prompt: 'Go', workspace: 'api', workingDir }, /relative path .* inside the workspace/);
  }
  await server.ask({ prompt: 'Go', workspace: 'api', workingDir: 'in' });
  assert.deepEqual(
    site.runs().map(({ cwd }) => cwd),
    [inner],
  );
});

test('a bad entry is reported, and disables only itself', async (t) => {
  const site = createSite(t);
  const bad = {
    gone: [{ path: join(site.home, 'nowhere') }, /existing directory/],
    relative: [{ path: 'trusted' }, /absolute path/],
    secret: [{ path: site.folder('.aws/project') }, /may not pass through/],
    typed: [{ path: site.project, allow_worktree: 'yes' }, /allow_worktree/],
  };
  const repos = [
    ...Object.entries(bad).map(([alias, [entry]]) => ({ alias, ...entry })),
    { alias: '1st', path: site.project },
    { alias: 'good', path: site.project },
    { alias: 'good', path: site.home },
    { alias: 'others', path: site.project, providers: ['claude'] },
  ];
  site.setUp({ workspaces: { default: 'gone', repos } });
  const server = await site.embed();
  await server.ask({ prompt: 'Go', workspace: 'good' });
  assert.equal(site.runs()[0].cwd, site.project);
  for (const [workspace, [, pattern]] of Object.entries(bad))
    await server.refused({ prompt: 'Go', workspace }, pattern);
  await server.refused({ prompt: 'Go' }, /"gone".* is disabled/);
  await server.refused({ prompt: 'Go', workspace: 'others' }, /do not include devin/);
  await server.refused({ prompt: 'Go', workspace: 'unknown' }, /no workspace "unknown".*good, others/);
  await server.stop();
  assert.equal(server.stderr().match(/is disabled/g).length, 6);
});

test('the workspace tools send a local caller to workingDir', async (t) => {
  const server = await createSite(t, { env: { LLM_GATEWAY_WORKSPACE_ADMIN: '1' } }).embed();
  const inputs = {
    list: {},
    get: { alias: 'a' },
    create: { alias: 'a', root: 'r', slug: 's' },
    register_existing_repo: { alias: 'a', path: '/' },
  };
  for (const [name, input] of Object.entries(inputs)) {
    assert.match((await server.json(`workspace_${name}`, input)).error, /remote callers.*workingDir/);
  }
});
