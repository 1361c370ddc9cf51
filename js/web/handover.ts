// Lets an open page go on with the next run of the same command, although each run has a new token. The new run seals
// its address with a key that the page was given. So whoever takes the port in between sees only a token that is spent.

import { createCipheriv, createHmac, randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { quietly } from '../node/files.js';
import { stateFolder } from '../node/locations.js';
import { makeFolder, saveFile } from '../node/save.js';
import { HANDOVER_IV_BYTES } from './protocol.js';

/** Both are in hex. */
export interface Handover {
  /** For this run's pages. */
  key: string;
  /** For the pages of earlier runs. */
  sealedRoot: string;
}

/**
 * Two runs have one key only if `likeness` is the same. That must include the port, or another program could pass
 * the sealed address on to a page, and be sent the token. There is no handover if the secret cannot be kept.
 */
export function prepareHandover(root: string, likeness: (string | Uint8Array)[]): Handover | undefined {
  const secret = quietly(keptSecret);
  if (!secret?.length) return undefined;
  const key = likeness.reduce((hmac, piece) => hmac.update(piece), createHmac('sha256', secret)).digest();
  const iv = randomBytes(HANDOVER_IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, iv);
  const sealed = Buffer.concat([iv, cipher.update(root), cipher.final(), cipher.getAuthTag()]);
  return { key: key.toString('hex'), sealedRoot: sealed.toString('hex') };
}

function keptSecret(): Buffer {
  const path = join(stateFolder(), 'web.key');
  if (!existsSync(path)) {
    makeFolder(stateFolder(), 0o700);
    saveFile(path, randomBytes(32), { mode: 0o600 });
  }
  return readFileSync(path);
}
