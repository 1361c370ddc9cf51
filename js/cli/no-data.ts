// What to say when no usage was found: where it looked, and the likely reasons.

import { inert } from '../escape.js';
import { SEARCH_DEPTH } from '../layout.js';
import type { Location } from '../node/find.js';
import { type System, thisSystem } from '../node/locations.js';

export const CLOUD_HINT =
  "If you use only Devin's cloud sessions, there is nothing to count: they leave no usage here.";

export function noDataNote(locations: Location[], isNamed: boolean): string {
  const named = `Folders are searched ${SEARCH_DEPTH} levels deep, apart from hidden ones and node_modules.`;
  return [
    'No Devin data was found. It looked in:',
    ...locations.map(({ path }) => `  ${path}`),
    ...(isNamed ? [named] : likelyReasons()),
    'Give the path of a Devin cli folder or a transcript, or try --demo.',
  ]
    .map(inert)
    .join('\n');
}

/** Why the default locations may be empty. The other side of WSL is not probed, since that would start a stopped WSL. */
export function likelyReasons({ platform, env }: System = thisSystem()): string[] {
  if (platform === 'win32') {
    const path = String.raw`\\wsl.localhost\<distribution>\home\<user>\.local\share\devin\cli`;
    return [CLOUD_HINT, 'If Devin runs in WSL, its data is on the Linux side. Give this path:', `  ${path}`];
  }
  if (!env.WSL_DISTRO_NAME && !env.WSL_INTEROP) return [CLOUD_HINT];
  // WSL adds Windows' PATH to its own, and that names the user's folder wherever the drive is mounted.
  const appData = env.PATH?.match(/[^:]*\/AppData(?=\/)/)?.[0] ?? '/mnt/c/Users/<user>/AppData';
  const path = `"${appData}/Roaming/devin/cli"`;
  return [CLOUD_HINT, 'This is WSL. If Devin runs on Windows, its data is on that side. Give this path:', `  ${path}`];
}
