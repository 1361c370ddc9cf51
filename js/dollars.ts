import { callCore, core } from './core.js';

/** Reads dollars as people type them, such as `$2.25` or `2,25`. `name` goes in the error. The core must be loaded. */
export function parseDollars(name: string, typed: string | undefined): number | undefined {
  return typed === undefined ? undefined : callCore(() => core.parseDollars(name, typed));
}
