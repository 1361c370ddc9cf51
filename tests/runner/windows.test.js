// The runner's code for Windows, run here with `process.platform` changed and stand-ins for Windows' own programs.
// An export would get a path with backslashes, so there is none. tests/systems has what can be checked with Windows' Node.

import assert from 'node:assert/strict';
import { chmodSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { createSite, eventually, isGone, script } from './support.js';

/** Lists the stand-in's child, and two older and newer processes whose parents had the same id. */
const POWERSHELL = `
  const { readFileSync } = require('node:fs');
  const log = readFileSync(process.env.HOME + '/stand-in.jsonl', 'utf8').trim().split('\\n').map(JSON.parse);
  const entry = log.find(({ grandchild, pid }) => grandchild && process.argv.at(-1).includes('ParentProcessId=' + pid + "'"));
  const line = (pid, time) => console.log(pid, new Date(time).toISOString().replace('Z', '0000Z') + '\\r');
  if (entry) [['0001', 0], [entry.grandchild, entry.time], ['0002', Date.now() + 60_000]].forEach((row) => line(...row));`;

/** Only a process that the stand-in has logged is really ended. */
const TASKKILL = `echo "$@" >> ~/taskkill.log; if grep -q ":$2[,}]" ~/stand-in.jsonl; then kill -9 "$2"; fi`;

function createWindows(t) {
  const site = createSite(t);
  const program = (path, text) => chmodSync(site.write(path, text), 0o755);
  program('Windows/System32/WindowsPowerShell/v1.0/powershell.exe', `#!/bin/sh\nexec node ~/powershell.cjs "$@"\n`);
  program('Windows/System32/taskkill.exe', `#!/bin/sh\n${TASKKILL}\n`);
  site.write('powershell.cjs', POWERSHELL);
  const pretend = `if (process.argv[2] === 'mcp') Object.defineProperty(process, 'platform', { value: 'win32' });`;
  const NODE_OPTIONS = `--require ${JSON.stringify(site.write('windows.cjs', pretend))}`;
  const serve = () => site.serve({ NODE_OPTIONS, SystemRoot: site.folder('Windows') });
  const install = () => renameSync(join(site.home, 'bin/devin'), join(site.home, 'bin/devin.exe'));
  return { site, program, serve, install };
}

test('on Windows, only an executable on the PATH is run: no batch file, and nothing of the working directory', async (t) => {
  const { site, program, serve, install } = createWindows(t);
  const trap = '#!/bin/sh\ntouch ~/ran\n';
  program(join(site.project, 'devin.exe'), trap);
  const server = await serve();
  const request = { prompt: 'Go', workingDir: site.project, exportSession: false };
  await server.refused(request, /"devin" was not found/);
  program('bin/devin.cmd', trap);
  await server.refused(request, /is a batch file/);
  install();
  assert.equal((await server.ask(request)).response, 'You said: Go');
  assert.ok(!existsSync(join(site.home, 'ran')));
});

test("on Windows, a cancel ends Devin's tree, and its exit ends the children that began during its life", async (t) => {
  const { site, serve, install } = createWindows(t);
  install();
  const server = await serve();
  await server.ask({ prompt: script({ grandchild: true }), exportSession: false });
  const [{ grandchild }] = site.logged('grandchild');
  await eventually(() => isGone(grandchild));

  const jobId = await server.start({ prompt: script({ until: 'never' }) });
  const { pid } = await site.waiting('never');
  await server.json('llm_job_cancel', { jobId });
  const ended = readFileSync(join(site.home, 'taskkill.log'), 'utf8');
  assert.equal(ended, `/pid ${grandchild} /T /F\n/pid ${pid} /T /F\n`);
});
