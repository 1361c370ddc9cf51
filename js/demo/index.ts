// The demo: four made-up weeks, written as Devin's own files and read by the real readers.

import type { Ledger } from '../ledger.js';
import { type DemoFile, sessionFiles } from './files.js';
import { addDemoRepositories, DEMO_GROUPS } from './repositories.js';
import { demoSessions } from './sessions.js';

export type { DemoFile };
export const DEMO_ORIGIN = 'demo';
export const DEMO_RATE = 2.25;

/** The same sessions in every run, on the 28 days before `today`. */
export function demoFiles(today = new Date()): DemoFile[] {
  return demoSessions(today).flatMap(sessionFiles);
}

export function addDemo(ledger: Ledger, files = demoFiles()): void {
  for (const { path, text } of files) ledger.addFile(path, text, { origin: DEMO_ORIGIN });
  addDemoRepositories(ledger.core, files);
  ledger.configure({ acuUsdRate: DEMO_RATE, groups: DEMO_GROUPS });
  const message = `This is the demo: the data is synthetic, and so is its rate of $${DEMO_RATE}.`;
  ledger.note({ severity: 'info', code: 'demo-data', path: null, message });
}
