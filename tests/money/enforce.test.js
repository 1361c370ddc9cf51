// Which runs an enforced budget binds. They run against the stand-in for Devin.

import { test } from 'node:test';
import { createSite } from '../runner/support.js';
import { call } from '../support/records.js';

const SPENT = { acu: 2, since: '2020-01-01', enforce: true };

async function siteWithTwoAcus(t) {
  const site = createSite(t);
  site.store.addSession('costly', [call({ acu: 2 })], { working_directory: site.project });
  return { site, server: await site.serve() };
}

test('a budget for a project binds only the runs there', async (t) => {
  const { site, server } = await siteWithTwoAcus(t);
  site.configure({ budgets: [{ ...SPENT, name: 'Pilot', project: 'project' }] });
  await server.refused({ prompt: 'One', workingDir: site.project }, /Pilot: 2\.00 ACUs.*2\.00 ACUs used.*config\.json/);
  await server.ask({ prompt: 'Two', workingDir: site.folder('trusted/other') });
});

test('a budget per session binds only a resume of that session', async (t) => {
  const { site, server } = await siteWithTwoAcus(t);
  site.configure({ budgets: [{ ...SPENT, perSession: true }] });
  await server.refused({ prompt: 'One', workingDir: site.project, sessionId: 'costly' }, /per session/);
  await server.ask({ prompt: 'Two', workingDir: site.project });
});

test('a budget that is not enforced, or whose days are past, binds nothing', async (t) => {
  const { site, server } = await siteWithTwoAcus(t);
  site.store.addSession('old', [call({ acu: 9, time: '2020-06-01T00:00:00Z' })]);
  site.configure({
    budgets: [
      { ...SPENT, enforce: false },
      { ...SPENT, until: '2020-12-31' },
    ],
  });
  await server.ask({ prompt: 'One', workingDir: site.project });
});

test('an enforced budget that cannot be read refuses every run', async (t) => {
  const { site, server } = await siteWithTwoAcus(t);
  site.configure({ budgets: [{ acus: 100, enforce: true }] });
  await server.refused({ prompt: 'One', workingDir: site.project }, /devin\.budgets\[0\]\.acus/);
  site.write(site.configPath, '{"devin": {"budgets": [{"acu": 100, "enforce": true}}}');
  await server.refused({ prompt: 'Two', workingDir: site.project }, /config\.json/);
});
