// `npm run bench [-- PART...]`: prints the tables of docs/performance.md. It needs Linux, GNU time and 15 GB of disk.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { execaSync } from 'execa';
import { Dataset } from './data/index.js';
import { type Measured, medians } from './measure.js';
import { FOLDERS, repositoryJobs } from './repos.js';
import { CLI, codeburn, ours, tokscale } from './tools.js';

const MONTH = ['2026-09-01', '2026-09-30'] as const;

const time = ({ seconds }: Measured) => `${seconds.toFixed(2)} s`;
const memory = ({ peakMiB }: Measured) => `${Math.round(peakMiB)} MiB`;
const both = (measured: Measured) => `${time(measured)}, ${memory(measured)}`;
const ratio = (one: Measured, other: Measured) => one.seconds / other.seconds;

function row(work: string, measured: string, aim = '', floor = '', verdict = ''): void {
  console.log(`| ${work} | ${measured} | ${aim} | ${floor} | ${verdict} |`);
}

function verdict(meetsAim: boolean, meetsFloor: boolean): string {
  return meetsAim ? 'aim' : meetsFloor ? 'floor' : '**neither**';
}

function race(work: string, us: Measured, peerName: string, peer: Measured, [aim, floor]: number[] = []): void {
  const times = ratio(peer, us);
  const measured = `${time(us)}, ${memory(us)}; ${peerName} ${time(peer)}, ${memory(peer)}: ${times.toFixed(1)}×`;
  if (aim && floor) row(work, measured, `${aim}×`, `${floor}×`, verdict(times >= aim, times >= floor));
  else row(work, measured);
}

function afterOneCall(work: string, grown: Measured, unchanged: Measured): void {
  const times = ratio(grown, unchanged);
  row(work, `${time(grown)}: ${times.toFixed(1)}× unchanged`, '1.3×', '2×', verdict(times <= 1.3, times <= 2));
}

function sizeOf({ folder }: Dataset, only?: string): string {
  const paths = only ? [only] : readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const bytes = paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

const PARTS: Record<string, () => void> = {
  database() {
    const data = new Dataset({ sessions: 300, only: 'database' });
    const growing = new Dataset({ sessions: 300, only: 'database', name: 'growing' });
    const [cold, warm, inWal, checkpointed, peerCold, peerWarm] = medians(
      11,
      ours(data, 'cold'),
      ours(data, 'warm'),
      ours(growing, 'grown'),
      ours(growing, 'checkpointed'),
      tokscale(data, 'cold'),
      tokscale(data, 'warm'),
    );
    race(`${sizeOf(data)} database, cold`, cold, 'tokscale', peerCold, [4, 3]);
    race('The same, unchanged', warm, 'tokscale', peerWarm, [2.5, 1.5]);
    afterOneCall('The same, after one more call', inWal, warm);
    afterOneCall('The same, after one more call and a checkpoint', checkpointed, warm);
    const peerCalls = JSON.parse(peerCold.stdout).totalMessages;
    row('Calls counted there', `${data.truth.calls}, which is right; tokscale ${peerCalls}`);
  },

  transcripts() {
    const data = new Dataset({ sessions: 300, only: 'transcripts' });
    const [cold, peer] = medians(3, ours(data, 'cold'), codeburn(data));
    race(`${sizeOf(data)} of transcripts, cold`, cold, 'codeburn', peer);
  },

  scale() {
    const [small, large] = [new Dataset({ sessions: 300 }), new Dataset({ sessions: 3000 })];
    const command = (...args: string[]) => ({ home: large.home, command: [process.execPath, CLI, ...args, '--json'] });
    const [once, tenfold, again, month, explained, inWal, checkpointed] = medians(
      3,
      ours(small, 'cold'),
      ours(large, 'cold'),
      ours(large, 'warm'),
      command('daily', '--since', MONTH[0], '--until', MONTH[1]),
      command('session', 'session-100'),
      ours(large, 'grown'),
      ours(large, 'checkpointed'),
    );
    row(`${sizeOf(small)} folder with both stores, cold`, both(once));
    const isWithin = (times: number, MiB: number) => ratio(tenfold, once) <= times && tenfold.peakMiB <= MiB;
    const measured = `${both(tenfold)}: ${ratio(tenfold, once).toFixed(1)}× the time`;
    const met = verdict(isWithin(10, 300), isWithin(11, 350));
    row(`Ten times that (${sizeOf(large)}), cold`, measured, '10×, 300 MiB', '11×, 350 MiB', met);
    row('The same, unchanged', both(again));
    row(
      `The same, for one month of ${JSON.parse(month.stdout).totals.calls} of its ${large.truth.calls} calls`,
      both(month),
    );
    row('The same, `session ID`', both(explained));
    row('The same, after one more call', both(inWal));
    row('The same, after one more call and a checkpoint', both(checkpointed));
  },

  causes() {
    const [small, large] = [new Dataset({ sessions: 300 }), new Dataset({ sessions: 3000 })];
    // A cold run empties the cache, so each warm one comes straight after the cold one that fills its entries.
    const pair = (data: Dataset, report: string) => [ours(data, 'cold', report), ours(data, 'warm', report)] as const;
    const [dailyCold, dailyWarm, cold, warm, advice] = medians(
      5,
      ...pair(small, 'daily'),
      ...pair(small, 'causes'),
      ours(small, 'warm', 'advice'),
    );
    const beside = (work: string, us: Measured, daily: Measured, most: number) => {
      const measured = `${both(us)}; \`daily\` ${time(daily)}: ${ratio(us, daily).toFixed(1)}×`;
      row(work, measured, '', `${most}×, 200 MiB`, verdict(false, ratio(us, daily) <= most && us.peakMiB <= 200));
    };
    beside(`\`causes\` on the ${sizeOf(small)} folder, cold`, cold, dailyCold, 2);
    beside('The same, unchanged', warm, dailyWarm, 1.5);
    row('`advice` there, unchanged', both(advice));
    const [tenfold] = medians(1, ours(large, 'cold', 'causes'));
    const [work, times] = [`\`causes\` on ten times that (${sizeOf(large)}), cold`, ratio(tenfold, cold)];
    row(work, `${both(tenfold)}: ${times.toFixed(1)}× the time`, '10×', '11×', verdict(times <= 10, times <= 11));
  },

  huge() {
    const data = new Dataset({ sessions: 5600, only: 'database', inWal: 1150 });
    const [cold] = medians(1, ours(data, 'cold'));
    const work = `${sizeOf(data, 'sessions.db')} database with a ${sizeOf(data, 'sessions.db-wal')} WAL, cold`;
    row(work, both(cold));
  },

  repos() {
    const [projects, repos, branches] = medians(11, ...repositoryJobs());
    const against = (one: Measured) => `${time(one)}: ${ratio(one, projects).toFixed(2)}× \`projects\``;
    const met = verdict(false, ratio(repos, projects) <= 1.3);
    row(`\`repos\` over ${FOLDERS} folders, unchanged`, against(repos), '', '1.3×', met);
    row('`branches` over the same', against(branches));
  },

  size() {
    const bytes = gzipSync(readFileSync('pkg/devin-ledger.wasm'), { level: 9 }).length;
    row('The wasm file, gzipped', `${(bytes / 1e6).toFixed(2)} MB`, '', '1.5 MB', verdict(false, bytes <= 1.5e6));
  },

  live: () => runScript('bench/live.ts'),
  advice: () => runScript('bench/advice/index.ts'),
  caps: () => runScript('bench/caps.ts'),
  team: () => runScript('bench/team.ts'),
  runner: () => runScript('bench/runner.ts'),
  postgres: () => runScript('bench/runner.ts', 'postgres'),
};

function runScript(...args: string[]): void {
  console.log();
  execaSync({ stdio: 'inherit', preferLocal: true })`tsx ${args}`;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((name) => !(name in PARTS))) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log('| Work | Measured | Aim | Floor | Met |\n|---|---|---|---|---|');
for (const name of wanted) PARTS[name]?.();
