// Brings the config files, and the prices that Devin cached, to the core, which knows what they mean.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { core } from '../core.js';
import { ACCOUNT_PRICES_NAME } from '../layout.js';
import { type ByteSource, toByteSource } from '../sources.js';
import { isMissing, quietly } from './files.js';
import { codeburnConfigPath, configPath, devinCacheFolder } from './locations.js';

/** All that dollars rest on: the settings, and the account's prices. The caller frees it. */
export function readConfig(): core.CoreConfig {
  const [config, folder] = [readSettings(), devinCacheFolder()];
  const names = quietly(() => readdirSync(folder)) ?? [];
  for (const path of names.filter((name) => ACCOUNT_PRICES_NAME.test(name)).map((name) => join(folder, name))) {
    const file = configFile(path);
    if (file) config.addAccountPrices(path, file);
  }
  return config;
}

/** The settings of our file, and the rate of codeburn's. The caller frees it. */
export function readSettings(): core.CoreConfig {
  const [own, codeburn] = [configPath(), codeburnConfigPath()];
  return new core.CoreConfig(own, configFile(own), codeburn, configFile(codeburn));
}

/** A file that exists and cannot be read fails when the core reads it, so that the core can say so. */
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
