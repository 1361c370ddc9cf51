// The hosts that are programs: Node, the MCP server and native Rust give the JSON that the command gives.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { buildSync } from 'esbuild';
import { ROOT } from '../support/world.js';
import { createProject } from './project.js';

const project = createProject();
const expected = project.expected();
/** The scripts that provide tools keep them under the real home. */
const withTools = (script, ...command) =>
  project.run(join(ROOT, 'scripts', script), command, { cwd: ROOT, env: process.env });

const NODES = {
  'this Node': () => [process.execPath, process.versions.node],
  'Node 22': () => [withTools('with-node22', 'node', '--print', 'process.execPath'), '22.'],
};

for (const [name, find] of Object.entries(NODES)) {
  test(`${name}: import and require, with given files and with found ones`, () => {
    const [node, version] = find();
    for (const script of ['esm.mjs', 'require.cjs']) {
      const [given, found, entries] = project.run(node, [script]).split('\n');
      assert.equal(given, expected, script);
      assert.equal(found, expected, script);
      assert.ok(entries.startsWith(`devin function ${version}`), entries);
    }
    const printed = project.run(node, ['node_modules/devin-ledger/pkg/cli.js', 'sessions', '--json', '--no-cache']);
    assert.deepEqual(JSON.parse(printed), JSON.parse(expected).report);
  });
}

test('a bundle with no wasm file beside it says what to pass, and then works with each form of it', () => {
  const contents = `
    import { readFileSync } from 'node:fs';
    import { pathToFileURL } from 'node:url';
    import { createLedger } from 'devin-ledger';
    import fixture from './public/data/fixture.json';
    import { answers } from './answers.js';
    const [form, path] = process.argv.slice(2);
    const bytes = readFileSync(path);
    const forms = { path, url: pathToFileURL(path), bytes, module: new WebAssembly.Module(bytes) };
    createLedger().catch(async (error) => {
      console.log(error.code, error.message);
      console.log(await answers(await createLedger({ wasm: forms[form] }), fixture, (path) => readFileSync(path)));
    });`;
  const outfile = join(project.world.home, 'elsewhere', 'main.cjs');
  buildSync({ stdin: { contents, resolveDir: project.folder }, bundle: true, platform: 'node', outfile });
  const wasm = join(project.folder, 'node_modules/devin-ledger/pkg/devin-ledger.wasm');
  for (const form of ['path', 'url', 'bytes', 'module']) {
    const [refusal, given] = project.run(process.execPath, [outfile, form, wasm]).split('\n');
    assert.match(refusal, /^wasm-unavailable .*createLedger\({ wasm }\)/);
    assert.equal(given, expected, form);
  }
});

test('over MCP', async (t) => {
  const client = new Client({ name: 'test', version: '1' });
  t.after(() => client.close());
  await client.connect(new StdioClientTransport({ command: 'devin-ledger', args: ['mcp'], env: project.env }));
  const ask = async (name, input) => {
    const { omittedDiagnostics, ...answer } = (await client.callTool({ name, arguments: input })).structuredContent;
    assert.equal(omittedDiagnostics, 0);
    return JSON.stringify(answer);
  };
  assert.equal(await ask('devin_usage', { by: 'session' }), JSON.stringify(JSON.parse(expected).report));
  const withoutText = project.answer('session', 'latest', '--text-limit', '0');
  assert.equal(await ask('devin_explain_session', { sessionId: 'latest', limit: 50 }), JSON.stringify(withoutText));
});

test('in native Rust', () => {
  const { origin, paths } = project.fixture;
  const cargo = ['cargo', 'run', '--quiet', '--locked', '--example', 'native', '--', origin, ...paths];
  const [report, explanation] = withTools('with-toolchain', ...cargo)
    .split('\n')
    .map((line) => JSON.parse(line));
  assert.equal(JSON.stringify({ report, explanation }), expected);
});
