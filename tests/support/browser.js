// One real Chromium for each test file.

import { execFileSync } from 'node:child_process';
import { after } from 'node:test';
import { chromium } from 'playwright-core';

const DISABLED_FEATURES = [
  // Chromium loads its address bar's pop-ups in every new context, which takes a second of CPU.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup'],
  // This list replaces Playwright's. Of that one, these would use the network or hold back input.
  ...['AimEnabled', 'MediaRouter', 'NetworkTimeServiceQuerying', 'OptimizationHints', 'PreconnectToSearch'],
  ...['HttpsUpgrades', 'PaintHolding', 'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose'],
];
const args = [`--disable-features=${DISABLED_FEATURES}`];

let launching;
after(async () => (await launching)?.close());

export function programPath(name) {
  return execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim();
}

/** A page in a context of its own, which closes when the test ends. */
export async function newPage(t, options) {
  launching ??= chromium.launch({ executablePath: process.env.CHROMIUM || programPath('chromium'), args });
  const page = await (await launching).newPage(options);
  t.after(() => page.close());
  // The limit only keeps a failure from hanging.
  page.setDefaultTimeout(120_000);
  return page;
}
