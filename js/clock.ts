// The core has no clock and no environment, so the host tells it the time and the zone.

import { LedgerError } from './errors.js';

export function inSystemZone<Options extends { timezone?: string | undefined }>(options: Options): Options {
  return { ...checked(options), timezone: options.timezone ?? systemZone() };
}

export function withNow<Options extends { now?: string | undefined }>(options: Options): Options {
  return { ...checked(options), now: options.now ?? new Date().toISOString() };
}

export function atThisMoment<Options extends { timezone?: string | undefined; now?: string | undefined }>(
  options: Options,
): Options {
  return withNow(inSystemZone(options));
}

function checked<Options>(options: Options): Options {
  if (typeof options === 'object' && options !== null) return options;
  throw new LedgerError('invalid-option', "Options must be an object, such as { by: 'day' }.");
}

function systemZone(): string {
  const zone: string | undefined = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return !zone || zone === 'Etc/Unknown' ? 'UTC' : zone;
}
