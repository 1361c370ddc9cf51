/**
 * A line for the system's shell, or a program and its arguments, which need no shell.
 */
export type NotifyCommand = string | Array<string>;
