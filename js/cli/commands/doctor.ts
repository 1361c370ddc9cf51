// `doctor`: where the figures come from, and whether Devin's own totals agree with them.

import type { Command } from 'commander';
import { codeburnConfigPath, configPath } from '../../node/locations.js';
import {
  type FormatFlags,
  type InputFlags,
  reportOptions,
  withFormatFlags,
  withInputFlags,
  withPaths,
} from '../flags.js';
import { loadLedger, setExitCode } from '../load.js';
import { writeJson, writeLines } from '../output.js';
import type { Checkup } from '../views/doctor.js';
import { configInForce } from './config.js';

export function addDoctorCommand(program: Command): void {
  withInputFlags(withFormatFlags(withPaths(program.command('doctor')), ['table', 'json']))
    .description("what was read, and checks against Devin's totals")
    .helpGroup('Set-up:')
    .action(printCheckup);
}

async function printCheckup(paths: string[], flags: InputFlags & FormatFlags): Promise<void> {
  // A check must not rest on what an earlier run saw.
  const loaded = await loadLedger(paths, { ...flags, cache: false });
  const { acuUsdRate, pricing, timezone, totals, audit, diagnostics } = loaded.ledger.report(reportOptions(flags));
  const { inputs, checks } = loaded.ledger.inspect();
  const from = flags.rate !== undefined ? '--rate' : flags.demo ? '--demo' : (await configInForce()).ratePath;
  const checkup: Checkup = {
    schema: 'devin-ledger.doctor.v1',
    locations: loaded.locations,
    inputs,
    rate: { acuUsdRate, rates: pricing.rates, from, configFiles: [configPath(), codeburnConfigPath()] },
    timezone,
    totals,
    audit,
    checks,
    diagnostics,
  };
  if (flags.format === 'json') await writeJson(checkup);
  else await writeLines((await import('../views/doctor.js')).renderCheckup(checkup));
  setExitCode(loaded, flags, diagnostics);
}
