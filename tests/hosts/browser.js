import { after } from 'node:test';
import { chromium } from 'playwright-core';

let launching;
after(async () => (await launching)?.close());

/** A page of a real Chromium, in a context of its own. */
export async function newPage(t) {
  launching ??= chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
  const page = await (await launching).newPage();
  t.after(() => page.close());
  page.setDefaultTimeout(120_000);
  return page;
}
