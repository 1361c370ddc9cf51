// Runs the `notify` commands of the budgets.

import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { atThisMoment } from '../clock.js';
import { messageOf } from '../errors.js';
import { inertJson } from '../escape.js';
import type { DueAlerts } from '../generated/internal/DueAlerts.js';
import type { Alert, CountingOptions } from '../generated/types.js';
import type { Ledger } from '../ledger.js';
import { describeAlert } from '../money-text.js';
import { quietly } from './files.js';
import { sentAlertsPath } from './locations.js';

export interface AlertOptions extends CountingOptions {
  /** Whether to wait for each command to end, and so to hear if it fails. Default: true. */
  waits?: boolean | undefined;
}

/**
 * Runs each budget's `notify` command once for each newly reached threshold, even across processes. Resolves with the
 * error messages.
 */
export async function sendAlerts(ledger: Ledger, { waits = true, ...options }: AlertOptions = {}): Promise<string[]> {
  const [path, counting] = [sentAlertsPath(), atThisMoment(options)];
  const dueAfter = (record = '') => ledger.ask<DueAlerts>((core) => core.dueAlerts(record, counting));
  // Usually no alert is due, so return before the slow imports.
  if (dueAfter(quietly(() => readFileSync(path, 'utf8'))).alerts.length === 0) return [];
  const [{ makeFolder, updateFile }, { notify }] = await Promise.all([import('./save.js'), import('./notify.js')]);
  let alerts: Alert[] = [];
  const claim = (old: Buffer | undefined) => {
    const due = dueAfter(old?.toString());
    alerts = due.alerts;
    return alerts.length > 0 ? due.text : undefined;
  };
  try {
    makeFolder(dirname(path), 0o700);
    await updateFile(path, claim, () => {});
  } catch (error) {
    return [`No alert was sent, since it would be sent again at every check. ${messageOf(error)}`];
  }
  const problems: string[] = [];
  for (const alert of alerts) {
    const message = describeAlert(alert);
    const problem = await notify(alert.budget.notify ?? [], `${inertJson({ ...alert, message })}\n`, waits);
    if (problem) problems.push(`A budget's notify command ${problem}. It was to say: ${message}`);
  }
  return problems;
}
