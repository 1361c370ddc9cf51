// The examples, run against the packed package. Electron itself is not run: its two conditions are.

import assert from 'node:assert/strict';
import { cpSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { newPage } from '../support/browser.js';
import { ROOT } from '../support/world.js';
import { createProject, TOOLS } from './project.js';

const project = createProject();
const { report, explanation } = JSON.parse(project.expected());
const lineOf = ({ key, calls, totalTokens }) => `${key}: ${calls} calls, ${totalTokens} tokens`;
const latest = report.rows.find(({ key }) => key === 'calm-otter');
cpSync(join(ROOT, 'examples'), join(project.folder, 'examples'), { recursive: true });

test('the Node script', () => {
  const [first, ...findings] = project.run(process.execPath, ['examples/costliest-session.js']).split('\n');
  assert.equal(first, `calm-otter: ${latest.totalTokens} tokens, 0.07 ACUs`);
  assert.deepEqual(
    findings.map((line) => line.replace(/^\d+% /, '')),
    explanation.findings.map((it) => it.message),
  );
});

test('the rows of sql.js', () => {
  symlinkSync(join(ROOT, 'node_modules', 'sql.js'), join(project.folder, 'node_modules', 'sql.js'));
  const printed = project.run(process.execPath, ['examples/sqljs-rows.js', project.world.store.databasePath]);
  assert.equal(printed, `${lineOf(latest)}, "Réparez le test 😀"`);
});

describe('the Electron app', () => {
  const app = join(project.world.home, 'packaged');

  before(() => {
    const cwd = join(project.folder, 'examples', 'electron');
    const env = { ...project.env, PATH: project.env.PATH + delimiter + TOOLS };
    for (const script of ['bundle:main', 'bundle:renderer']) project.run('npm', ['run', script], { cwd, env });
    // Away from the project, the bundles cannot lean on the installed package.
    cpSync(cwd, app, { recursive: true });
  });

  test('its bundled main process passes wasm itself, here to a stand-in for the electron module', () => {
    const standIn = `
      exports.ipcMain = { handle: async (_, answer) => console.log(JSON.stringify(await answer())) };
      exports.app = { whenReady: () => new Promise(() => {}), on() {} };`;
    project.world.write(join(app, 'node_modules', 'electron', 'index.js'), standIn);
    assert.equal(project.run(process.execPath, ['.'], { cwd: app }), JSON.stringify(report));
  });

  test('its renderer works from a file, with no Node and under a strict policy', async (t) => {
    const page = await newPage(t);
    const complaints = [];
    page.on('console', (message) => complaints.push(message.text())).on('pageerror', (error) => complaints.push(error));
    await page.exposeFunction('readUsage', () => ({ rows: [], diagnostics: [{ message: 'From the main process.' }] }));
    await page.goto(pathToFileURL(join(app, 'index.html')).href);
    await page.getByText('From the main process.').waitFor();
    await page.setInputFiles('input', project.world.store.databasePath);
    assert.equal(await page.getByText('calm-otter').textContent(), lineOf(latest));
    assert.deepEqual(await page.evaluate(() => ['process', 'require', 'Buffer'].filter((name) => name in window)), []);
    assert.deepEqual(complaints, []);
  });
});
