// A daily job as a Windows task. A task has the user's own variables, and cannot be given others.

import { join } from 'node:path';
import { LedgerError } from '../../errors.js';
import { markupText } from '../../escape.js';
import { stateFolder } from '../../node/locations.js';
import type { Job, Scheduler } from './scheduler.js';

export function taskScheduler(): Scheduler {
  // Windows copies the definition. Ours stays, so that `--schedule off` finds the task.
  const folder = join(stateFolder(), 'tasks');
  const pathOf = (name: string) => join(folder, `${name}.xml`);
  return {
    noun: 'Windows task',
    folder,
    extensions: ['.xml'],
    files: (job) => [{ path: pathOf(job.name), text: definition(job), encoding: 'utf16le' }],
    start: (name) => [['schtasks', '/Create', '/F', '/TN', name, '/XML', pathOf(name)]],
    stop: (name) => [['schtasks', '/Delete', '/F', '/TN', name]],
    whereToCheck: (name) => `schtasks /Query /V /FO LIST /TN ${name}`,
  };
}

/** The task is defined in XML, the only way to catch up on missed runs and to allow running on battery. */
function definition({ description, command }: Job): string {
  const [program, ...args] = command;
  const variable = command.join(' ').match(/%\w+%/)?.[0];
  if (variable) {
    throw new LedgerError('invalid-option', `Windows would take ${variable} for a variable. Use a name without it.`);
  }
  return `<?xml version="1.0" encoding="UTF-16"?>
<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <RegistrationInfo>
    <Description>${description}</Description>
  </RegistrationInfo>
  <Triggers>
    <CalendarTrigger>
      <StartBoundary>2026-01-01T12:00:00</StartBoundary>
      <ScheduleByDay>
        <DaysInterval>1</DaysInterval>
      </ScheduleByDay>
    </CalendarTrigger>
  </Triggers>
  <Settings>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <StartWhenAvailable>true</StartWhenAvailable>
  </Settings>
  <Actions>
    <Exec>
      <Command>${markupText(quoted(program))}</Command>
      <Arguments>${markupText(args.map(quoted).join(' '))}</Arguments>
    </Exec>
  </Actions>
</Task>
`;
}

/** As Windows programs split a command line: backslashes are special only before a quote. */
function quoted(word: string): string {
  return `"${word.replace(/(\\*)"/g, '$1$1\\"').replace(/\\+$/, '$&$&')}"`;
}
