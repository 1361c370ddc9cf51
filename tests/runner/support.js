// A scratch home with the stand-in for Devin on its PATH, and the official MCP client to drive the real server.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { parse, stringify } from 'smol-toml';
import { assertHas, CLI, createWorld, ROOT } from '../support/world.js';
import { enter, startEmbedded } from './embedded.js';
import { helpOf } from './stand-in/arguments.js';

/** Every server asks for the help, so that is given without starting Node. */
const STAND_IN = `#!/bin/sh
[ "$1" = --help ] || exec '${process.execPath}' '${join(ROOT, 'tests', 'runner', 'stand-in', 'devin.js')}' "$@"
if [ "$STAND_IN_VERSION" = older ]; then echo '${helpOf('older')}'; else echo '${helpOf('current')}'; fi
`;

/** A prompt that tells the stand-in what to do. */
export const script = JSON.stringify;

/** If the test has a `database`, as stores.js gives it, the site's servers keep their state there. */
export function createSite(t, { settings, env } = {}) {
  const closers = [];
  // The last to start is the first to stop, and all stop before the world deletes the folder that they use.
  t.after(async () => {
    for (const close of closers.reverse()) await close();
  });
  const world = createWorld(t);
  const folder = (name) => {
    mkdirSync(join(world.home, name), { recursive: true });
    return join(world.home, name);
  };
  writeFileSync(join(folder('bin'), 'devin'), STAND_IN, { mode: 0o755 });
  // A deadline that no loaded machine misses. Tests of deferral set their own.
  Object.assign(world.env, { PATH: folder('bin') + delimiter + world.env.PATH, SYNC_DEADLINE_MS: '600000' }, env);

  const site = {
    ...world,
    folder,
    onEnd: (close) => closers.push(close),
    /** The stand-in trusts what is under this. */
    project: folder('trusted/project'),
    state: join(world.home, '.local', 'state', 'devin-ledger'),
    exports: join(world.home, '.llm-cli-gateway', 'devin-transcripts'),
    database: t.database,
    setUp(given) {
      const text = typeof given === 'string' ? given : stringify(given);
      return world.write('.llm-cli-gateway/config.toml', t.database ? withDatabase(text, t.database) : text);
    },

    /** The entries of the stand-in's log that have this key. */
    logged(key) {
      const path = join(world.home, 'stand-in.jsonl');
      const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
      return lines.map((line) => JSON.parse(line)).filter((entry) => key in entry);
    },
    runs: () => site.logged('args'),
    /** The run that waits for this file, once it does. */
    waiting: (file) => eventually(() => site.logged('waiting').findLast(({ waiting }) => waiting === file)),
    release: (file) => world.write(file, ''),

    git: (cwd, ...args) =>
      execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
        cwd,
        env: world.env,
        encoding: 'utf8',
        stdio: 'pipe',
      }).trim(),

    repository(name, files = { 'README.md': 'Hello\n' }) {
      const path = folder(name);
      site.git(path, 'init', '--quiet', '--initial-branch=main');
      for (const [file, text] of Object.entries(files)) world.write(join(path, file), text);
      site.git(path, 'add', '.');
      site.git(path, 'commit', '--quiet', '--message=First');
      return path;
    },

    /** Moves this process into the site, until the test ends. */
    enter: (moreEnv) => site.onEnd(enter({ ...world.env, ...moreEnv }, world.home)),

    /**
     * A server in this process. All such servers share the latest one's environment, and the thread that reads the
     * ledger. So a test of reports or budgets needs `serve`, as does one that signals its server.
     */
    async embed(moreEnv) {
      site.enter(moreEnv);
      const { transport, stderr, stop } = await startEmbedded();
      site.onEnd(stop);
      return { ...(await connect(site, transport)), stderr, stop };
    },

    /** A server in a process of its own. */
    async serve(moreEnv = {}, ...flags) {
      const options = { command: process.execPath, args: [CLI, 'mcp', ...flags], cwd: world.home, stderr: 'pipe' };
      const transport = new StdioClientTransport({ ...options, env: { ...world.env, ...moreEnv } });
      let stderr = '';
      transport.stderr.on('data', (chunk) => {
        stderr += chunk;
      });
      const server = await connect(site, transport);
      // The client's own close() kills a server that takes a few seconds to exit, and then does not wait for it.
      const child = transport._process;
      let isClosed = false;
      child.once('close', () => {
        isClosed = true;
      });
      const endInput = () => {
        child.stdin.end();
        return eventually(() => isClosed).finally(() => child.kill('SIGKILL'));
      };
      site.onEnd(endInput);
      return { ...server, pid: child.pid, stderr: () => stderr, endInput };
    },
  };
  if (settings || t.database) site.setUp(settings ?? {});
  return site;
}

function withDatabase(text, { dsn }) {
  const tables = parse(text);
  return stringify({ ...tables, persistence: { backend: 'postgres', dsn, ...tables.persistence } });
}

export async function connect(site, transport, options) {
  const client = new Client({ name: 'test', version: '1.0.0' }, options);
  site.onEnd(() => client.close());
  await client.connect(transport);
  const call = async (name, args = {}, more = {}) => {
    const result = await client.callTool({ name, arguments: args }, { timeout: 300_000, ...more });
    assertWhole(name, result);
    return result;
  };
  const server = {
    client,
    call,
    toolNames: async () => (await client.listTools()).tools.map(({ name }) => name),

    /** The JSON of a companion tool's answer. */
    async json(name, args) {
      const result = await call(name, args);
      const answer = JSON.parse(result.content[0].text);
      assert.equal(Boolean(result.isError), answer.success === false, result.content[0].text);
      return answer;
    },

    /** The `structuredContent` of a `devin_request` that must succeed. */
    async ask(request) {
      const { isError, content, structuredContent } = await call('devin_request', request);
      assert.ok(!isError, content[0].text);
      assert.equal(structuredContent.response, content[0].text);
      return structuredContent;
    },

    /** The same of one that must fail, with a message like `pattern`. */
    async refused(request, pattern) {
      const { isError, content, structuredContent } = await call('devin_request', request);
      assert.ok(isError, `${JSON.stringify(request).slice(0, 200)} was not refused`);
      assert.match(content[0].text, pattern);
      assert.equal(structuredContent.response, content[0].text);
      return structuredContent;
    },

    async start(request) {
      const answer = await server.json('devin_request_async', request);
      assert.ok(answer.success, answer.error);
      return answer.job.id;
    },
    status: async (jobId) => (await server.json('llm_job_status', { jobId })).job.status,

    /** The job's result, once it has ended. */
    async result(jobId, paging = {}) {
      for (let afterProgressSeq = 0; ; ) {
        const { job } = await server.json('llm_job_watch', { jobId, afterProgressSeq });
        if (job.exited) return (await server.json('llm_job_result', { jobId, ...paging })).result;
        afterProgressSeq = job.progress.nextAfterSeq;
      }
    },
  };
  return server;
}

/** Every answer in every test is whole both for a client that reads only text and for one that prefers the rest. */
function assertWhole(tool, { content, structuredContent }) {
  if (structuredContent === undefined) return;
  const [first, last] = [content[0].text, content.at(-1).text];
  const inText =
    tool === 'devin_request' ? { response: first, ...JSON.parse(last.replace('[gateway] ', '')) } : JSON.parse(first);
  assertHas(structuredContent, inText);
  // A key that only `structuredContent` has must repeat something of the text.
  const { result, request, error } = inText;
  const repeated = { response: error, jobId: result?.id, ...result, ...request, ...inText };
  assertHas(repeated, structuredContent);
}

/** The first value that is true. The limit only keeps a failure from hanging. */
export async function eventually(look) {
  for (const deadline = Date.now() + 120_000; Date.now() < deadline; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`Never true: ${look}`);
}

/** A zombie counts as gone: in a container nothing may reap it. */
export function isGone(pid) {
  const { stdout, error } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  assert.ifError(error);
  return /^\s*(Z|$)/.test(stdout);
}

/** The codes of the warnings, but for the one that every request without a directory gets. */
export const codesOf = ({ warnings }) => warnings.map(({ code }) => code).filter((code) => code !== 'empty_directory');
