// Passes quota readings to the core, and saves them.

import { dirname } from 'node:path';
import { callCore, type core } from '../core.js';
import { toByteSource } from '../sources.js';
import { configFile, devinCacheFiles } from './config.js';
import { keptQuotaPath } from './locations.js';

/** There is one for each account, with a digest of its identity in the name. */
const DEVINS_NAME = /^user_status\..+\.bin$/;

/** Percentages as the user typed them. */
export interface TypedQuota {
  daily?: string | undefined;
  weekly?: string | undefined;
}

export function quotaPaths(): string[] {
  return [keptQuotaPath(), ...devinCacheFiles(DEVINS_NAME)];
}

export function readQuota(ledger: core.CoreLedger): void {
  ledger.clearQuota();
  for (const path of quotaPaths()) {
    const file = configFile(path);
    if (file) ledger.addQuota(path, file);
  }
}

/** Adds the ledger's readings, and one that was typed, to those that are kept. */
export async function keepQuota(ledger: core.CoreLedger, typed?: TypedQuota): Promise<void> {
  // Most runs have nothing to save, and this takes a while to load.
  const { makeFolder, updateFile } = await import('./save.js');
  const [path, reading] = [keptQuotaPath(), typed && { ...typed, now: new Date().toISOString() }];
  const withReadings = (old?: Buffer) => callCore(() => ledger.keptQuota(path, old && toByteSource(old), reading));
  makeFolder(dirname(path), 0o700);
  await updateFile(path, withReadings, () => {});
}
