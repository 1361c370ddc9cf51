// Scans folders on remote mounts, which could hang. Each mount gets a child process, since a hung thread would keep
// this process from exiting.

import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../errors.js';
import type { FolderInfo } from '../../generated/internal/FolderInfo.js';
import type { FolderToCheck } from '../../generated/internal/FolderToCheck.js';
import type { Need } from '../../generated/internal/Need.js';
import { quietly } from '../files.js';

/** The timeout for each folder. */
const TIMEOUT_MS = 5000;
const POLL_MS = 5;
/** How long to skip a mount after it times out, so that a watch does not wait for it on every refresh. */
const RETRY_MS = 300_000;
const timedOutAt = new Map<string, number>();

export interface ScanRequest {
  folders: FolderToCheck[];
  need: Need | null;
  knownConfigs: string[];
}

export function scanRemoteMounts(
  byMount: Map<string, FolderToCheck[]>,
  common: Omit<ScanRequest, 'folders'>,
): FolderInfo[] {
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

/** Starts the child, and returns a function that waits for it. Ledger queries are synchronous, so that polls a file. */
function start(mount: string, request: ScanRequest, path: string): () => FolderInfo[] {
  if (Date.now() - (timedOutAt.get(mount) ?? 0) < RETRY_MS) return () => [noAnswer(mount)];
  writeFileSync(`${path}.json`, JSON.stringify(request));
  const answers = openSync(path, 'w');
  const script = fileURLToPath(new URL('./git-scan.worker.js', import.meta.url));
  const child = process.getBuiltinModule('node:child_process').spawn(process.execPath, [script, `${path}.json`], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    stdio: ['ignore', answers, 'ignore'],
    windowsHide: true,
  });
  child.on('error', () => {}).unref();
  closeSync(answers);
  let [size, deadline] = [0, Date.now() + TIMEOUT_MS];
  return () => {
    let lines: string[] = [];
    for (; ; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS)) {
      const grown = statSync(path).size;
      if (grown > size) {
        [size, deadline] = [grown, Date.now() + TIMEOUT_MS];
        lines = readFileSync(path, 'utf8').split('\n').slice(0, -1);
      }
      if (lines.length === request.folders.length || Date.now() > deadline) break;
    }
    child.kill('SIGKILL');
    const infos = lines.flatMap((line): FolderInfo[] => JSON.parse(line) ?? []);
    if (lines.length === request.folders.length) return infos;
    timedOutAt.set(mount, Date.now());
    return [...infos, noAnswer(mount)];
  };
}

function noAnswer(mount: string): FolderInfo {
  const loss = 'so its folders have only the repositories and branches that were remembered';
  return { folder: mount, problem: `It gave no answer in ${TIMEOUT_MS / 1000} seconds, ${loss}. Mount it again.` };
}
