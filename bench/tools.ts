// The programs that are compared, as jobs. The peers are installed outside the project.

import assert from 'node:assert/strict';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execaSync } from 'execa';
import { BENCH_FOLDER, type Dataset } from './data/index.js';
import type { Job } from './measure.js';

export const CLI = fileURLToPath(new URL('../pkg/cli.cjs', import.meta.url));

const PEERS = ['@tokscale/cli-linux-x64-gnu@4.17.0', 'codeburn@0.9.15'];
const PEER_FOLDER = join(BENCH_FOLDER, 'peers');

/** Cold means that the tool has no cache of its own. */
type State = 'cold' | 'warm';

export function ours(data: Dataset, state: State | 'grown' | 'checkpointed', report = 'models'): Job {
  const check = (stdout: string) => {
    const { totals, diagnostics } = JSON.parse(stdout);
    const { acu, ...counts } = data.truth;
    assert.deepEqual({ ...totals, ...counts }, totals);
    assert.ok(Math.abs(totals.acu - acu) < 1e-6, `${totals.acu} ACUs, and not ${acu}`);
    assert.deepEqual(diagnostics, []);
  };
  const grow = () => {
    data.addCall();
    if (state === 'checkpointed') data.checkpoint();
  };
  const place =
    state === 'cold' || state === 'warm'
      ? inHome(data, state, '.cache/devin-ledger')
      : { home: data.home, prepare: grow };
  return { ...place, command: [process.execPath, CLI, report, '--json'], check };
}

export function tokscale(data: Dataset, state: State): Job {
  const program = installed('@tokscale/cli-linux-x64-gnu/bin/tokscale');
  return {
    ...inHome(data, state, '.config/tokscale/cache'),
    command: [program, 'models', '--json', '-c', 'devin-cli', '--no-spinner'],
    env: { TOKSCALE_PRICING_CACHE_ONLY: '1' },
  };
}

export function codeburn(data: Dataset): Job {
  mkdirSync(join(data.home, '.config', 'codeburn'), { recursive: true });
  writeFileSync(join(data.home, '.config', 'codeburn', 'config.json'), '{ "devin": { "acuUsdRate": 2.25 } }');
  const node22 = execaSync`scripts/with-node22 node --print process.execPath`.stdout;
  const flags = ['--provider', 'devin', '--from', '2020-01-01', '--to', '2030-01-01', '--format', 'json'];
  return {
    ...inHome(data, 'cold', '.cache/codeburn'),
    command: [node22, installed('.bin/codeburn'), 'report', ...flags],
  };
}

function inHome({ home }: Dataset, state: State, cache: string): Pick<Job, 'home' | 'prepare'> {
  return { home, prepare: () => state === 'cold' && rmSync(join(home, cache), { recursive: true, force: true }) };
}

function installed(path: string): string {
  const program = join(PEER_FOLDER, 'node_modules', path);
  if (!existsSync(program)) execaSync`scripts/with-node22 npm install --prefix ${PEER_FOLDER} ${PEERS}`;
  return program;
}
