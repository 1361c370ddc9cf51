// Whether the hook is installed, for `hook status` and `doctor`.

import type { HookStatus } from '../hook/files.js';

export function hookLines({ installed, files, lastRunAt }: HookStatus, isEnforced: boolean): string[] {
  const isAnywhere = files.some(({ commands }) => commands.length > 0);
  const lines = files.flatMap(({ path, scope, commands, problems }) => [
    commands.length > 0 && `Installed for ${scope === 'user' ? 'the user' : 'this project'}, in ${path}`,
    ...problems.map((problem) => `${path}: ${problem}`),
  ]);
  return [
    ...lines,
    !isAnywhere && 'Not installed, so no budget binds a Devin that you start yourself.',
    !installed && `To ${isAnywhere ? 'repair' : 'install'} it: devin-ledger hook install`,
    lastRunAt === null ? isAnywhere && 'It has not run yet.' : `It last ran at ${lastRunAt}.`,
    isAnywhere && !isEnforced && 'No budget is enforced, so it stops nothing.',
  ].filter((line) => line !== false);
}
