// The user's own history, which outlasts Devin's: an export for each month, in the state folder.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { freeing } from '../core.js';
import { LedgerError } from '../errors.js';
import type { Config } from '../generated/internal/Config.js';
import type { Ledger } from '../ledger.js';
import { toByteSource } from '../sources.js';
import { readSettings } from './config.js';
import { isMissing, quietly, statsOf } from './files.js';
import { archiveFolder } from './locations.js';

const FILE_NAME = /^(\d{4}-\d\d|undated)(\.\d+)?\.json$/;
/** The least time between saves for frequent callers, such as a status line. Each save rewrites a whole month. */
const FREQUENT_PAUSE_MS = 5 * 60_000;

/** Runs the slow part of saving a month. It may throw, to give that up. */
export type Limit = <Result>(work: () => Result) => Result;

/** The files to read beside Devin's, if the config asks for that and there are any. The core must be loaded. */
export function archiveFiles(): string[] {
  const files = filesIn(archiveFolder());
  return files.length > 0 && freeing(readSettings(), (config) => (config.summary() as Config).archive) ? files : [];
}

/**
 * Adds the ledger's new calls to the archive, if that is enabled. The ledger must be of the default locations. A
 * failure becomes a ledger warning. Callers that run every few seconds pass `isFrequent`.
 */
export async function keepArchive(ledger: Ledger, isFrequent: boolean, limit: Limit = (work) => work()): Promise<void> {
  if (!ledger.settings().archive) return;
  const folder = archiveFolder();
  const ageMs = Math.abs(Date.now() - Number(quietly(() => statsOf(folder)?.mtimeMs) ?? 0));
  if (isFrequent && ageMs < FREQUENT_PAUSE_MS) return;
  for (const month of ledger.core.unarchivedMonths()) {
    try {
      await saveMonth(ledger, folder, month, limit);
    } catch (error) {
      if (!(error instanceof LedgerError)) throw error;
      const message = `The newest calls are not archived, and would go with their sessions. ${error.message}`;
      ledger.note({ severity: 'warning', code: 'archive-not-saved', path: null, message });
    }
  }
}

/** A damaged file is never overwritten: the month continues in a new, numbered file. */
async function saveMonth(ledger: Ledger, folder: string, month: string, limit: Limit, number = 1): Promise<void> {
  const { makeFolder, updateFile } = await import('./save.js');
  const path = join(folder, number === 1 ? `${month}.json` : `${month}.${number}.json`);
  const merge = (old: Buffer | undefined) =>
    limit(() => ledger.ask((core) => core.archiveOfMonth(month, path, old && toByteSource(old))));
  makeFolder(folder, 0o700);
  try {
    await updateFile(path, merge, () => {});
  } catch (error) {
    if (!(error instanceof LedgerError && error.code.endsWith('-export'))) throw error;
    await saveMonth(ledger, folder, month, limit, number + 1);
  }
}

/** If the folder cannot be listed, returns the folder itself, so that reading it reports the error. */
function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) => (FILE_NAME.test(name) ? join(folder, name) : []));
  } catch (error) {
    return isMissing(error) ? [] : [folder];
  }
}
