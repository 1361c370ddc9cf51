// A daily job as a systemd user timer.

import { join } from 'node:path';
import { systemdUserFolder } from '../../node/locations.js';
import type { Job, Scheduler } from './scheduler.js';

export function systemd(): Scheduler {
  const folder = systemdUserFolder();
  return {
    noun: 'systemd timer',
    folder,
    extensions: ['.service', '.timer'],
    files: (job) => [
      { path: join(folder, `${job.name}.service`), text: service(job) },
      { path: join(folder, `${job.name}.timer`), text: timer(job) },
    ],
    start: (name) => [
      ['systemctl', '--user', 'daemon-reload'],
      ['systemctl', '--user', 'enable', '--now', `${name}.timer`],
    ],
    stop: (name) => [['systemctl', '--user', 'disable', '--now', `${name}.timer`]],
    whereToCheck: (name) => `journalctl --user -u ${name}`,
  };
}

function service({ description, command: [program, ...args], env }: Job): string {
  // systemd expands variables in the arguments but not in the program, so `$` is escaped only there.
  const words = [program, ...args.map((arg) => arg.replaceAll('$', '$$$$'))];
  const variables = Object.entries(env).map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}\n`);
  return `[Unit]
Description=${description}

[Service]
Type=oneshot
Nice=10
${variables.join('')}ExecStart=${words.map(quoted).join(' ')}
`;
}

/** `Persistent` makes up for a run that was missed while the machine was off. */
function timer({ description }: Job): string {
  return `[Unit]
Description=${description}

[Timer]
OnCalendar=*-*-* 12:00
RandomizedDelaySec=15min
Persistent=true

[Install]
WantedBy=timers.target
`;
}

/** systemd reads the escapes that JSON writes, and takes `%` for a specifier. */
function quoted(word: string): string {
  return JSON.stringify(word).replaceAll('%', '%%');
}
