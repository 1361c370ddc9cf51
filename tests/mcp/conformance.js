// The official MCP conformance scenarios that apply. The others need tools, prompts or resources of the suite's own.
// They need Node 22: scripts/with-node22 node --test tests/mcp/conformance.js

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { createSite } from '../runner/support.js';
import { ROOT } from '../support/world.js';
import { serveHttp, TOKEN } from './http-support.js';

const SUITE = join(ROOT, 'node_modules', '.bin', 'conformance');
const SCENARIOS = ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection'];

/** The suite cannot send a token, so this adds one. Every other header passes as it is. */
async function startProxy(site, target) {
  const proxy = createServer((incoming, response) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${TOKEN}` };
    const forward = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(target, { method: incoming.method, headers }, forward).on('error', () => response.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  site.onEnd(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}${target.pathname}`;
}

test('MCP conformance', async (t) => {
  const site = createSite(t);
  const url = await startProxy(site, (await serveHttp(site, { LLM_GATEWAY_AUTH_TOKEN: TOKEN })).url);
  for (const scenario of SCENARIOS) {
    await t.test(scenario, async () => {
      const args = [SUITE, 'server', '--url', url, '--scenario', scenario];
      const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: site.home });
      assert.match(stdout, /Passed: ([1-9]\d*)\/\1, 0 failed/);
    });
  }
});
