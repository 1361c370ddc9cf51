// The core has no clock and no environment, so the host tells it the time and the zone.

import { LedgerError } from './errors.js';
import type { CountingOptions } from './generated/types.js';

export function inSystemZone<Options extends { timezone?: string | undefined }>(options: Options): Options {
  if (typeof options !== 'object' || options === null) {
    throw new LedgerError('invalid-option', "Options must be an object, such as { by: 'day' }.");
  }
  return { ...options, timezone: options.timezone ?? systemZone() };
}

export function atThisMoment(options: CountingOptions): CountingOptions {
  return { ...inSystemZone(options), now: options.now ?? new Date().toISOString() };
}

function systemZone(): string {
  const zone: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return !zone || zone === 'Etc/Unknown' ? 'UTC' : zone;
}
