// `npm run bench [-- PART...]`: prints the tables of docs/performance.md. It needs Linux, GNU time and 30 GB of disk.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { execaSync } from 'execa';
import { Dataset } from './data/index.js';
import { type Measured, medians } from './measure.js';
import { CLI, codeburn, ours, tokscale } from './tools.js';

const MEMORY_LIMIT_MIB = 300;

const time = ({ seconds }: Measured) => `${seconds.toFixed(2)} s`;
const memory = ({ peakMiB }: Measured) => `${Math.round(peakMiB)} MiB`;
const ratio = (one: Measured, other: Measured) => one.seconds / other.seconds;

function row(work: string, measured: string, target: string, isMet?: boolean): void {
  console.log(`| ${work} | ${measured} | ${target} | ${isMet === undefined ? '' : isMet ? 'yes' : '**no**'} |`);
}

function race(work: string, us: Measured, peerName: string, peer: Measured, target: number): void {
  const measured = `${time(us)}, ${memory(us)}; ${peerName} ${time(peer)}, ${memory(peer)}: ${ratio(peer, us).toFixed(1)}×`;
  row(work, measured, `${target}× as fast`, ratio(peer, us) >= target);
}

function sizeOf({ folder }: Dataset, only?: string): string {
  const paths = only ? [only] : readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const bytes = paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
  return bytes < 1e9 ? `${Math.round(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

const PARTS: Record<string, () => void> = {
  database() {
    const data = new Dataset({ sessions: 300, only: 'database' });
    const [cold, warm, peerCold, peerWarm] = medians(
      11,
      ours(data, 'cold'),
      ours(data, 'warm'),
      tokscale(data, 'cold'),
      tokscale(data, 'warm'),
    );
    race(`${sizeOf(data)} database, cold`, cold, 'tokscale', peerCold, 3);
    race('The same again, unchanged', warm, 'tokscale', peerWarm, 2);
    const peerCalls = JSON.parse(peerCold.stdout).totalMessages;
    row('Calls counted there', `${data.truth.calls}, which is right; tokscale ${peerCalls}`, '');
  },

  transcripts() {
    const data = new Dataset({ sessions: 300, only: 'transcripts' });
    const [cold, peer] = medians(5, ours(data, 'cold'), codeburn(data));
    race(`${sizeOf(data)} of transcripts, cold`, cold, 'codeburn', peer, 15);
  },

  growth() {
    const data = new Dataset({ sessions: 3000, only: 'database' });
    const explain = { home: data.home, command: [process.execPath, CLI, 'session', 'session-100', '--json'] };
    const [cold, grown, explained] = medians(5, ours(data, 'cold'), ours(data, 'grown'), explain);
    const measured = `${time(grown)}; cold ${time(cold)}: 1/${ratio(cold, grown).toFixed(1)}`;
    row(`${sizeOf(data)} database, after one session grew`, measured, 'a tenth of cold', ratio(cold, grown) >= 10);
    row('`session ID` there', time(explained), '');
  },

  scale() {
    const [small, large] = [new Dataset({ sessions: 300 }), new Dataset({ sessions: 3000 })];
    const [once, tenfold, again] = medians(3, ours(small, 'cold'), ours(large, 'cold'), ours(large, 'warm'));
    row(`${sizeOf(small)} folder with both stores, cold`, `${time(once)}, ${memory(once)}`, '');
    const measured = `${time(tenfold)}, ${memory(tenfold)}: ${ratio(tenfold, once).toFixed(1)}× the time`;
    const isMet = ratio(tenfold, once) <= 11 && tenfold.peakMiB < MEMORY_LIMIT_MIB;
    row(`Ten times that (${sizeOf(large)}), cold`, measured, `at most 11×, under ${MEMORY_LIMIT_MIB} MiB`, isMet);
    row('The same again, unchanged', `${time(again)}, ${memory(again)}`, '');
  },

  huge() {
    const data = new Dataset({ sessions: 5600, only: 'database', inWal: 1150 });
    const [cold] = medians(1, ours(data, 'cold'));
    const work = `${sizeOf(data, 'sessions.db')} database with a ${sizeOf(data, 'sessions.db-wal')} WAL, cold`;
    const target = `right totals, under ${MEMORY_LIMIT_MIB} MiB`;
    row(work, `${time(cold)}, ${memory(cold)}`, target, cold.peakMiB < MEMORY_LIMIT_MIB);
  },

  largest() {
    const data = new Dataset({ sessions: 9300, only: 'database' });
    const [cold, grown] = medians(3, ours(data, 'cold'), ours(data, 'grown'));
    row(`${sizeOf(data)} database, cold`, `${time(cold)}, ${memory(cold)}`, '');
    row('The same after one session grew', `${time(grown)}, ${memory(grown)}`, '');
  },

  size() {
    const bytes = gzipSync(readFileSync('pkg/devin-ledger.wasm'), { level: 9 }).length;
    row('The wasm file, gzipped', `${(bytes / 1e6).toFixed(3)} MB`, 'under 1 MB', bytes < 1e6);
  },

  team: () => runScript('bench/team.ts'),
  runner: () => runScript('bench/runner.ts'),
};

function runScript(path: string): void {
  console.log();
  execaSync({ stdio: 'inherit', preferLocal: true })`tsx ${path}`;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (wanted.some((name) => !(name in PARTS))) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);
console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log('| Work | Measured | Target | Met |\n|---|---|---|---|');
for (const name of wanted) PARTS[name]?.();
