// Brings the config files to the core, which knows what they mean.

import { readFileSync } from 'node:fs';
import { core } from '../core.js';
import { type ByteSource, toByteSource } from '../sources.js';
import { isMissing } from './files.js';
import { codeburnConfigPath, configPath } from './locations.js';

/** The settings of our file, and the rate of codeburn's. The caller frees it. */
export function readConfig(): core.CoreConfig {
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
