// The demo's git files: a repository for each project, and a branch for each session.

import { core, freeing } from '../core.js';
import type { FolderInfo } from '../generated/internal/FolderInfo.js';
import type { Group } from '../generated/types.js';
import type { DemoFile } from './files.js';

export const DEMO_GROUPS: Group[] = [
  { name: 'Acme', repos: ['example.com/acme/*'] },
  { name: 'Globex', repos: ['example.com/globex/*'] },
];

const OWNERS: Record<string, string> = { storefront: 'acme', 'billing-api': 'acme', mobile: 'globex' };
const COMMIT = '1'.repeat(40);

interface Meta {
  working_directory: string;
  title: string;
  created_at: number;
}

export function addDemoRepositories(ledger: core.CoreLedger, files: DemoFile[]): void {
  const sessions = files.filter(({ path }) => path.endsWith('/meta.json')).map(({ text }): Meta => JSON.parse(text));
  const folders = new Set(sessions.map((session) => session.working_directory));
  const infos = [...folders].map((folder) => infoOf(folder, sessions));
  freeing(new core.CoreRepositories(), (known) => {
    known.learn(ledger, JSON.stringify(infos), new Date().toISOString());
    ledger.takeRepositories(known, 'branches');
  });
}

function infoOf(folder: string, sessions: Meta[]): FolderInfo {
  let [branch, headLog] = ['main', ''];
  const own = sessions.filter((session) => session.working_directory === folder);
  for (const { title, created_at: time } of own.sort((one, other) => one.created_at - other.created_at)) {
    const next = title
      .toLowerCase()
      .split(' ')
      .filter((word) => !/^(an?|the|on|by|to|for|with|from)$/.test(word))
      .slice(0, 3)
      .join('-');
    headLog += `${COMMIT} ${COMMIT} Demo <demo@example.com> ${time} +0000\tcheckout: moving from ${branch} to ${next}\n`;
    branch = next;
  }
  const name = folder.slice(folder.lastIndexOf('/') + 1);
  const config = `[remote "origin"]\n\turl = git@example.com:${OWNERS[name] ?? 'ops'}/${name}.git\n`;
  const place = { root: folder, main: folder, folderInMain: folder, cloneId: name, configPath: name, configStamp: '' };
  return { folder, worktree: { ...place, configs: [config], reflogs: { head: `ref: refs/heads/${branch}`, headLog } } };
}
