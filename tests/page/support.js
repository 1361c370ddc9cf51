// A real Chromium, the page on a plain static host, and `devin-ledger web`.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, request } from 'node:http';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import axe from 'axe-core';
import { newPage } from '../support/browser.js';
import { CLI, createWorld, ROOT } from '../support/world.js';

const SUB_PATH = '/some/sub path/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
/** It only keeps a failure from hanging. */
export const PATIENCE_MS = 120_000;
export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true };

const pagesByTest = new WeakMap();

/** Stops a server when the test ends. Its pages close first, since an open page may still ask for its icon. */
function stopAtEnd(t, stop) {
  t.after(async () => {
    for (const page of pagesByTest.get(t) ?? []) await page.close();
    await stop();
  });
}

/** Listens on loopback until the test ends. Resolves to the origin. */
export async function listen(t, answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  stopAtEnd(t, () => server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Passes a request on to a port of this machine, as a tunnel does. */
export function forward(path, port, response) {
  const onAnswer = (answer) => pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {});
  request({ host: '127.0.0.1', port, path, agent: false }, onAnswer)
    .on('error', () => response.destroy())
    .end();
}

/** A host that sends no policy of its own, and does not even know the type of a wasm file. */
export async function staticHost(t) {
  const origin = await listen(t, async (request, response) => {
    const path = decodeURIComponent(request.url);
    const name = path.slice(SUB_PATH.length) || 'index.html';
    const body = path.startsWith(SUB_PATH) && (await readFile(join(ROOT, 'pkg', 'page', name)).catch(() => false));
    const headers = { 'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream', 'Cache-Control': 'no-store' };
    response.writeHead(body ? 200 : 404, headers).end(body || '');
  });
  return { url: origin + SUB_PATH };
}

export function startWeb(t, world, ...args) {
  return startWebAndBrowser(t, world, '--no-open', ...args);
}

export async function startWebAndBrowser(t, world, ...args) {
  const child = spawn(process.execPath, [CLI, 'web', ...args], { cwd: world.home, env: world.env });
  const exited = once(child, 'exit');
  const stop = () => child.kill() && exited;
  stopAtEnd(t, stop);
  for await (const url of createInterface({ input: child.stdout })) return { url, stop, child };
  assert.fail(`It printed no address: ${child.stderr.read()}`);
}

/** The test fails if the page throws, breaks its own policy, or asks another origin for anything. */
export async function openPage(t, url, { expected = /^$/, ...options } = {}) {
  const settings = { viewport: { width: 1280, height: 800 }, timezoneId: 'UTC', locale: 'en-US', ...options };
  const page = await newPage(t, settings);
  pagesByTest.set(t, [...(pagesByTest.get(t) ?? []), page]);
  const context = page.context();
  const problems = [];
  context.on('weberror', (error) => problems.push(String(error.error())));
  context.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) problems.push(`A request for ${request.url()}`);
  });
  t.after(() => {
    assert.deepEqual(
      problems.filter((problem) => !expected.test(problem)),
      [],
    );
  });
  await page.goto(url);
  await page.locator('header').waitFor();
  return page;
}

export async function openStatic(t, fragment = '', options = {}) {
  return openPage(t, (await staticHost(t)).url + fragment, options);
}

/** Opens the page at the session of a transcript. */
export async function openSession(t, document, fragment = '', options = {}) {
  const path = createWorld(t).write('session.json', document);
  const page = await openStatic(t, `#session=${document.session_id}${fragment}`, options);
  await pickFiles(page, path);
  await page.getByRole('listbox').waitFor();
  return page;
}

/** The open step or turn. */
export function detailOf(page, name) {
  return page.getByRole('region', { name, exact: true });
}

export function pickFiles(page, ...paths) {
  return page.getByLabel(/^(Choose|Add) files$/).setInputFiles(paths);
}

export function pickFolder(page, path) {
  return page.getByLabel(/^(Choose a|Add) folder$/).setInputFiles(path);
}

/** Drops files and folders as the system's file manager would. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

/**
 * Holds back the page's next request of this name to one of its workers, which `act` must lead to. Resolves, once the
 * request waits, to a function that lets it go on.
 */
export async function holdRequest(page, name, act) {
  await page.evaluate((name) => {
    const { postMessage } = Worker.prototype;
    globalThis.release = undefined;
    Worker.prototype.postMessage = function (...args) {
      if (args[0].path?.[0] !== name) return postMessage.apply(this, args);
      Worker.prototype.postMessage = postMessage;
      globalThis.release = () => postMessage.apply(this, args);
    };
  }, name);
  await act();
  await page.waitForFunction(() => globalThis.release !== undefined);
  return () => page.evaluate(() => globalThis.release());
}

/** Types over what a text field holds, key by key. */
export async function typeOver(field, text) {
  await field.selectText();
  await (text ? field.pressSequentially(text) : field.press('Backspace'));
}

/** The rows of the list of sources, each as its path and what it says of its calls. */
export function sourceRows(page) {
  const describe = (rows) => rows.map(({ children }) => `${children[1].textContent}: ${children[2].textContent}`);
  return page.locator('.source').evaluateAll(describe);
}

export function openView(page, name) {
  return page.getByRole('navigation').getByRole('link', { name }).click();
}

/** Waits until the start of an element is on the screen, with nothing over it. */
export async function isInSight(locator) {
  const uncovered = (element) => {
    const [{ x, y }] = element.getClientRects();
    return element.contains(document.elementFromPoint(x + 4, y + 4));
  };
  await eventually(() => locator.evaluate(uncovered), true);
}

export function hasFocus(locator) {
  return eventually(() => locator.evaluate((element) => element === document.activeElement), true);
}

/** Waits until `read` gives what is expected. */
export async function eventually(read, expected) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await new Promise((resolve) => setTimeout(resolve, 30))) {
    const actual = await read();
    try {
      return expected instanceof RegExp ? assert.match(actual, expected) : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Waits for one of the large figures to have a value. */
export function showsFigure(page, title, value) {
  const figure = page.locator('.figure:visible', { has: page.getByText(title, { exact: typeof title === 'string' }) });
  return eventually(() => figure.locator('.value').allTextContents(), [value]);
}

export function shows(page, text) {
  return page.getByText(text).locator('visible=true').first().waitFor();
}

/** The texts of a table's column, from the top. */
export function column(page, table, title) {
  return page.getByRole('table', { name: table }).evaluate(({ rows }, title) => {
    const index = [...rows[0].cells].findIndex((cell) => cell.textContent === title);
    return [...rows].slice(1).map((row) => row.cells[index].textContent);
  }, title);
}

export async function download(page, name) {
  await page.getByRole('button', { name: 'Download' }).click();
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFile(await file.path(), 'utf8');
}

/** axe finds nothing, and the page is no wider than the window. */
export async function assertUsable(page) {
  // A view is faded while it waits for an answer, and axe would measure that as poor contrast.
  await eventually(() => page.locator('[aria-busy=true], .waiting').count(), 0);
  await eventually(() => page.evaluate(() => document.getAnimations().length), 0);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'], preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  assert.deepEqual(found, []);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  assert.ok(overflow <= 0, `The page is ${overflow} pixels too wide.`);
}
