// Reads the config files and Devin's cached prices, and passes them to the core to parse.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { core } from '../core.js';
import { ACCOUNT_PRICES_NAME } from '../layout.js';
import { type ByteSource, toByteSource } from '../sources.js';
import { isMissing, quietly } from './files.js';
import { codeburnConfigPath, configPath, devinCacheFolder, grantsPath } from './locations.js';

/** The settings, the account's prices and the grants to budgets. The caller frees it. */
export function readConfig(): core.CoreConfig {
  const config = readSettings();
  for (const path of devinCacheFiles(ACCOUNT_PRICES_NAME)) {
    const file = configFile(path);
    if (file) config.addAccountPrices(path, file);
  }
  const grants = configFile(grantsPath());
  if (grants) config.addGrants(grantsPath(), grants);
  return config;
}

/** The files that `readConfig` reads, or would if they were there. */
export function configPaths(): string[] {
  return [configPath(), codeburnConfigPath(), grantsPath(), ...devinCacheFiles(ACCOUNT_PRICES_NAME)];
}

/** The files of Devin's cache folder that have a name of this pattern. */
export function devinCacheFiles(pattern: RegExp): string[] {
  const folder = devinCacheFolder();
  const names = quietly(() => readdirSync(folder)) ?? [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** The settings of our file, and the rate of codeburn's. The caller frees it. */
export function readSettings(): core.CoreConfig {
  const [own, codeburn] = [configPath(), codeburnConfigPath()];
  return new core.CoreConfig(own, configFile(own), codeburn, configFile(codeburn));
}

/** An unreadable file gives a source that throws when read, so that the core reports the error. */
export function configFile(path: string): ByteSource | undefined {
  try {
    return toByteSource(readFileSync(path));
  } catch (error) {
    const read = () => {
      throw error;
    };
    return isMissing(error) ? undefined : { size: 1, read };
  }
}
