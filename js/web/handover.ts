// Lets an open page reconnect to the next run of the same command, which has a new token. The new run encrypts its
// address with a key that the page already has. A program that takes the port in between sees only the old token.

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
 * Two runs share a key only if `identity` is the same. It must include the port, or another program could relay the
 * encrypted address to a page and receive the token. Returns `undefined` if the secret cannot be saved.
 */
export function prepareHandover(root: string, identity: (string | Uint8Array)[]): Handover | undefined {
  const secret = quietly(keptSecret);
  if (!secret?.length) return undefined;
  const key = identity.reduce((hmac, piece) => hmac.update(piece), createHmac('sha256', secret)).digest();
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
