import { readlinkSync } from 'node:fs';

/** The system's time zone, if it can be found without `Intl`, which always knows it but takes 15 ms to start. */
export function plainSystemZone(): string | undefined {
  try {
    const name = process.env.TZ ?? readlinkSync('/etc/localtime').split('zoneinfo/')[1];
    return name?.match(/^(?:Etc\/(?=UTC$))?(UTC|[A-Z][a-z]+(?:\/[A-Z][\w+-]*)+)$/)?.[1];
  } catch {
    return undefined;
  }
}
