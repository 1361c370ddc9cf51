// What the schedulers of the three systems have in common.

/** Every job's name starts with this. */
export const JOB_PREFIX = 'devin-ledger-export-';

/** A command to run once a day. */
export interface Job {
  name: string;
  description: string;
  command: Command;
  env: Record<string, string>;
}

export type Command = [program: string, ...args: string[]];

export interface JobFile {
  path: string;
  text: string;
  /** Default: UTF-8. */
  encoding?: 'utf16le';
}

export interface Scheduler {
  /** What the system calls a job, such as "systemd timer". */
  noun: string;
  /** Where the files of its jobs lie. Each has the job's name, and one of the extensions. */
  folder: string;
  extensions: string[];
  files(job: Job): JobFile[];
  /** Run once the files are saved. */
  start(name: string): Command[];
  /** Run while the files are still there. */
  stop(name: string): Command[];
  /** Where to see how the last run went. */
  whereToCheck(name: string): string;
}
