// One small app, served in four ways, gives the JSON that the command gives: in its page, and in a worker.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import * as vite from 'vite';
import webpack from 'webpack';
import { newPage } from '../support/browser.js';
import { createProject } from './project.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
const STRICT_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'";

const project = createProject();
const expected = project.expected();
const inProject = (...parts) => join(project.folder, ...parts);
const viteOptions = { root: project.folder, configFile: false, logLevel: 'warn' };

/** Serves a folder on loopback, under a strict policy and a sub-path. */
async function serve(t, folder, policy = STRICT_POLICY) {
  const server = createServer(async (request, response) => {
    const path = join(folder, request.url.replace(/^\/app\//, '').replace(/^$/, 'index.html'));
    const body = await readFile(path).catch(() => undefined);
    const headers = { 'Content-Type': TYPES[extname(path)] ?? 'text/plain', 'Content-Security-Policy': policy };
    response.writeHead(body ? 200 : 404, headers).end(body);
  }).listen(0, '127.0.0.1');
  t.after(() => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}/app/`;
}

async function outcomeAt(t, url) {
  const page = await newPage(t);
  return new Promise((resolve, reject) => {
    page.on('pageerror', reject);
    page.on('response', (response) => {
      if (response.request().resourceType() === 'script' && response.status() >= 400) reject(new Error(response.url()));
    });
    page
      .exposeFunction('report', resolve)
      .then(() => page.goto(url))
      .catch(reject);
  });
}

async function assertAnswersAt(t, url) {
  assert.deepEqual(await outcomeAt(t, url), { page: expected, worker: expected });
}

/** The app with no build: its imports name the package's file. */
function plainSite() {
  cpSync(inProject('public'), inProject('plain'), { recursive: true });
  cpSync(inProject('node_modules/devin-ledger/pkg'), inProject('plain/pkg'), { recursive: true });
  for (const name of ['index.html', 'page.js', 'worker.js', 'answers.js']) {
    project.write(`plain/${name}`, readFileSync(inProject(name), 'utf8').replace("'devin-ledger'", "'./pkg/index.js'"));
  }
  return inProject('plain');
}

test('a plain module script', async (t) => {
  await assertAnswersAt(t, await serve(t, plainSite()));
});

test('a policy that forbids wasm is named as the cause', async (t) => {
  const { error } = await outcomeAt(t, await serve(t, plainSite(), "default-src 'self'"));
  assert.match(error, /The wasm file could not be loaded .*Content Security/i);
});

test("Vite's development server", async (t) => {
  const server = await vite.createServer({ ...viteOptions, server: { host: '127.0.0.1', port: 0, watch: null } });
  t.after(() => server.close());
  await assertAnswersAt(t, (await server.listen()).resolvedUrls.local[0]);
});

test("Vite's build, with no warning", async (t) => {
  const warnings = [];
  const note = (warning) => warnings.push(warning);
  const customLogger = { ...vite.createLogger('silent'), warn: note, warnOnce: note };
  await vite.build({ ...viteOptions, customLogger, base: './', build: { outDir: 'by-vite' } });
  assert.deepEqual(warnings, []);
  await assertAnswersAt(t, await serve(t, inProject('by-vite')));
});

test("webpack's build, with no warning", async (t) => {
  const output = { path: inProject('by-webpack'), filename: 'page.js' };
  // Any wasm file is past webpack's advice on sizes.
  const options = { context: project.folder, entry: './page.js', mode: 'production', performance: false, output };
  const { errors, warnings } = (await promisify(webpack)(options)).toJson('errors-warnings');
  assert.deepEqual([...errors, ...warnings], []);
  cpSync(inProject('public'), output.path, { recursive: true });
  project.write('by-webpack/index.html', '<!doctype html><script src="page.js"></script>');
  await assertAnswersAt(t, await serve(t, output.path));
});
