// Looks at the folders of mounts that could hang. A process for each does that, since a thread could not be left behind.

import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../errors.js';
import type { FolderInfo } from '../../generated/internal/FolderInfo.js';
import type { FolderToCheck } from '../../generated/internal/FolderToCheck.js';
import type { Need } from '../../generated/internal/Need.js';
import { quietly } from '../files.js';

/** How long a mount may take over one folder. */
const PATIENCE_MS = 5000;
const POLL_MS = 5;
/** A ledger that follows changes asks often, and must not wait for a dead mount each time. */
const RETRY_MS = 300_000;
const silentSince = new Map<string, number>();

export interface Errand {
  folders: FolderToCheck[];
  need: Need | null;
  knownConfigs: string[];
}

export function lookFromAfar(byMount: Map<string, FolderToCheck[]>, common: Omit<Errand, 'folders'>): FolderInfo[] {
  let scratch: string | undefined;
  try {
    const folder = mkdtempSync(join(tmpdir(), 'devin-ledger-'));
    scratch = folder;
    const started = [...byMount].map(([mount, folders], index) =>
      start(mount, { ...common, folders }, join(folder, `${index}`)),
    );
    return started.flatMap((finish) => finish());
  } catch (error) {
    const problem = `Its repositories could not be read (${messageOf(error)}). Check the temporary folder.`;
    return [...byMount.keys()].map((folder) => ({ folder, problem }));
  } finally {
    quietly(() => scratch && rmSync(scratch, { recursive: true, force: true }));
  }
}

/** The answers come through a file, a line for each folder, since a question to a ledger cannot wait for events. */
function start(mount: string, errand: Errand, path: string): () => FolderInfo[] {
  if (Date.now() - (silentSince.get(mount) ?? 0) < RETRY_MS) return () => [noAnswer(mount)];
  writeFileSync(`${path}.json`, JSON.stringify(errand));
  const answers = openSync(path, 'w');
  const script = fileURLToPath(new URL('./git-look.worker.js', import.meta.url));
  const child = process.getBuiltinModule('node:child_process').spawn(process.execPath, [script, `${path}.json`], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['ignore', answers, 'ignore'],
    windowsHide: true,
  });
  child.on('error', () => {}).unref();
  closeSync(answers);
  let [size, deadline] = [0, Date.now() + PATIENCE_MS];
  return () => {
    let lines: string[] = [];
    for (; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)) {
      const grown = statSync(path).size;
      if (grown > size) {
        [size, deadline] = [grown, Date.now() + PATIENCE_MS];
        lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
      }
      if (lines.length === errand.folders.length || Date.now() > deadline) break;
    }
    child.kill('SIGKILL');
    const facts = lines.flatMap((line): FolderInfo[] => JSON.parse(line) ?? []);
    if (lines.length === errand.folders.length) return facts;
    silentSince.set(mount, Date.now());
    return [...facts, noAnswer(mount)];
  };
}

function noAnswer(mount: string): FolderInfo {
  const loss = 'so its folders have only the repositories and branches that were remembered';
  return { folder: mount, problem: `It gave no answer in ${PATIENCE_MS / 1000} seconds, ${loss}. Mount it again.` };
}
