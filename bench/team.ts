// Times a report over a team's exports: `npx tsx bench/team.ts [PEOPLE] [CALLS_EACH] [VERSION]`, after `npm run build:pkg`.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Job, medians } from './measure.js';
import { CLI } from './tools.js';

const [PEOPLE = 200, CALLS_EACH = 10_000, VERSION = 2] = process.argv.slice(2).map(Number);
const CALLS_PER_SESSION = 50;
const MODELS = ['swe-2-high', 'swe-2-max', 'claude-sonnet-5-5-medium'];
const TOOLS = [['read'], ['exec'], ['read', 'grep'], ['edit']];
const BRANCHES = ['main', 'login', 'fix-totals'];
const SUBJECTS = ['unknown', 'output', 'setup', 'replies', 'result:read'].map((cause) => [cause, null]);
const FIRST_MICROSECOND = Date.UTC(2026, 8, 1) * 1000;

let seed = 1;
function random(below: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % below;
}

function hex(digits: number): string {
  return Array.from({ length: digits / 4 }, () => (0x1000 + random(0xf000)).toString(16)).join('');
}

/** Each call is sent the context of the one before, with its reply and its result. */
function contextsOf(calls: number[][]) {
  const parts = calls.flatMap(([input = 0], at) => {
    const [, reply = 0] = calls[at - 1] ?? [];
    if (at === 0) return [[null, input, 2, 0, null]];
    return [
      [2 * at - 2, reply, 3, at, null],
      [2 * at - 1, input - reply, 4, at - 1, [0, false, false, null]],
    ];
  });
  const contexts = calls.map(([, , carried], at) => [at, 2 * at, at > 0 ? at - 1 : null, carried, 1, 0, null, 4]);
  return { subjects: SUBJECTS, parts, calls: contexts };
}

/** Every other person's account records ACUs, and the others' calls are estimated. */
function exportOf(person: number): { text: string; tokens: number } {
  let tokens = 0;
  const sessions = Array.from({ length: Math.ceil(CALLS_EACH / CALLS_PER_SESSION) }, (_, session) => {
    const createdAt = FIRST_MICROSECOND + random(90 * 86_400) * 1e6;
    const length = Math.min(CALLS_PER_SESSION, CALLS_EACH - session * CALLS_PER_SESSION);
    let context = 0;
    const allCounts = Array.from({ length }, () => {
      const [input, carried] = [1000 + random(4000), context];
      context += input;
      return [input, 1 + random(900), carried, 0];
    });
    const calls = allCounts.map((counts, node) => {
      tokens += counts.reduce((sum, count) => sum + count);
      const [id, time] = [[8, 4, 4, 4, 12].map(hex).join('-'), createdAt + node * 20e6 + random(1e6)];
      const acu = person % 2 === 0 ? String(Math.fround((1 + random(9999)) / 1e5)) : null;
      const identity = ['database', node, id, hex(16), 0, time, time - (time % 1e6)];
      const usage = [session % MODELS.length, 'generation', counts, acu, null, random(TOOLS.length), hex(16)];
      return [...identity, ...usage, ...(VERSION > 1 ? [session % BRANCHES.length] : [])];
    });
    const about = { person: `Person ${person}`, id: `session-${hex(4)}-${session}`, project: `project-${random(40)}` };
    const added = VERSION > 1 && { repo: `example.com/acme/${about.project}`, contexts: contextsOf(allCounts) };
    return { ...about, hidden: false, model: null, createdAt, lastActivityAt: createdAt, calls, ...added };
  });
  const until = Date.now() * 1000;
  const coverage = [{ person: `Person ${person}`, since: null, until, exportedAt: until }];
  const head = { schema: `devin-ledger.export.v${VERSION}`, ...(VERSION > 1 && { coverage, branches: BRANCHES }) };
  return { text: JSON.stringify({ ...head, models: MODELS, tools: TOOLS, sessions }), tokens };
}

const home = mkdtempSync(join(tmpdir(), 'devin-ledger-bench-'));
try {
  const team = join(home, 'team');
  mkdirSync(team);
  let [allTokens, bytes] = [0, 0];
  for (let person = 0; person < PEOPLE; person++) {
    const { text, tokens } = exportOf(person);
    writeFileSync(join(team, `${person}.json`), text);
    [allTokens, bytes] = [allTokens + tokens, bytes + text.length];
  }

  console.log(
    `${PEOPLE} exports of version ${VERSION}, of ${CALLS_EACH.toLocaleString('en')} calls each, ${Math.round(bytes / 1e6)} MB\n`,
  );
  const check = (stdout: string) => {
    const { calls, totalTokens } = JSON.parse(stdout).totals;
    if (calls !== PEOPLE * CALLS_EACH || totalTokens !== allTokens) throw new Error('The report miscounted.');
  };
  const job = (args: string[], keepsCache = false): Job => ({
    home,
    command: [process.execPath, CLI, ...args, team, '--rate', '2.25', '--json'],
    env: { TZ: 'America/New_York' },
    prepare() {
      if (!keepsCache) rmSync(join(home, '.cache'), { recursive: true, force: true });
      // The system would otherwise write out the last run's files during this one.
      spawnSync('sync');
    },
    check,
  });
  const [uncached, first, again] = medians(5, job(['people', '--no-cache']), job(['daily']), job(['daily'], true));
  const rows = { '`people --no-cache`': uncached, '`daily`, first run': first, '`daily`, again': again };
  console.log('| Command | Seconds | Peak memory, MiB |\n|---|--:|--:|');
  for (const [work, { seconds, peakMiB }] of Object.entries(rows)) {
    console.log(`| ${work} | ${seconds.toFixed(1)} | ${Math.round(peakMiB)} |`);
  }
  const share = (again.seconds / first.seconds).toFixed(2);
  console.log(`\nUnchanged exports take ${share} of their first time. The target is 0.33.`);
} finally {
  rmSync(home, { recursive: true, force: true });
}
