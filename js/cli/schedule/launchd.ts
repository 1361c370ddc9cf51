// A daily job as a launchd agent.

import { homedir } from 'node:os';
import { join } from 'node:path';
import { markupText } from '../../escape.js';
import type { Job, Scheduler } from './scheduler.js';

export function launchd(): Scheduler {
  const [folder, domain] = [join(homedir(), 'Library', 'LaunchAgents'), `gui/${process.getuid?.()}`];
  const pathOf = (name: string) => join(folder, `${name}.plist`);
  return {
    noun: 'launchd agent',
    folder,
    extensions: ['.plist'],
    files: (job) => [{ path: pathOf(job.name), text: plist(job) }],
    start: (name) => [['launchctl', 'bootstrap', domain, pathOf(name)]],
    stop: (name) => [['launchctl', 'bootout', `${domain}/${name}`]],
    whereToCheck: logOf,
  };
}

function logOf(name: string): string {
  return join(homedir(), 'Library', 'Logs', `${name}.log`);
}

/** launchd makes up for a run that was missed in sleep, and `RunAtLoad` for one missed while the machine was off. */
function plist({ name, command, env }: Job): string {
  const string = (text: string) => `<string>${markupText(text)}</string>`;
  const variables = Object.entries(env).map(([key, value]) => `\n    <key>${key}</key>${string(value)}`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>${string(name)}
  <key>ProgramArguments</key>
  <array>${command.map((word) => `\n    ${string(word)}`).join('')}
  </array>
  <key>EnvironmentVariables</key>
  <dict>${variables.join('')}
  </dict>
  <key>StartCalendarInterval</key>
  <dict>
    <key>Hour</key><integer>12</integer>
    <key>Minute</key><integer>0</integer>
  </dict>
  <key>RunAtLoad</key><true/>
  <key>ProcessType</key>${string('Background')}
  <key>StandardErrorPath</key>${string(logOf(name))}
</dict>
</plist>
`;
}
